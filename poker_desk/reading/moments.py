"""Answers a question about a mean or a variance."""

import re
from dataclasses import replace
from fractions import Fraction

from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.bags.predicates import Has
from poker_desk.maths.bags.quantities import NumberOf, Quantity, Until, Ways
from poker_desk.reading import quantities, titles
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.formulas import function_in, letter_in
from poker_desk.reading.game import Game
from poker_desk.reading.takings import own_unit, takings_of
from poker_desk.reading.values import Named, Payment, Played, Sought, Stop
from poker_desk.reading.words import has_any, spanning, typed

_OWN = re.compile(r"its \w+ value|value of (a|one) (spin|roll|throw|draw)")
_BARE = "variance", "=mean", "value"  # A question that ends so does not say what it is of.
_THE_LIST = re.compile(r"(the|this) (following )?(probability )?distribution( below| shown)?")
_MONEY_DRAWN = re.compile(
    r"(the )?(total )?(amount|value)( of money)?( of the (two |three )?(coins|bills|notes))?"
    r"( (taken( out)?|drawn|chosen|obtained|s?he (gets|takes)))?"
)


def moment(game: Game, sought: Sought, inputs: dict[str, str]) -> tuple[str, Fraction]:
    """Fill in the inputs for a mean or a variance, and give its figure and value."""
    if sought.figure not in ("mean", "variance"):
        raise WordingError("A standard deviation is not exact. Ask for the variance.")
    experiment = game.setup.experiment
    if letter := letter_in(formula := typed(sought.words)):
        sought = replace(sought, words=spanning(letter.upper(), sought.words))
    if sought.takings or game.title:
        titles.check_period(game.words, sought.words[0].start)
    if implied := _implied(game, sought):
        sought = replace(sought, words=spanning(implied, sought.words), takings="")
    quantity, unit = _quantity(game, sought)
    quantity, unit = (function_in(formula, quantity), "") if letter else (quantity, unit)
    known = [game.event(each.words, experiment) for each in game.story.known]
    inputs["event"] = quantities.written(quantity, experiment, unit)
    if known:
        inputs["given"] = game.reader.events.written(all_of(known), experiment)
    measured = quantities.read_sought(experiment, inputs["event"])
    if not isinstance(measured, quantities.Measured) or isinstance(measured.sought, Ways):
        raise WordingError(quantities.ADVICE)
    variable = replace(measured.sought, given=all_of(known) if known else None)
    found, meant = variable.count(game.reader.work), replace(variable, quantity=quantity)
    if meant != variable and meant.count(game.reader.work) != found:
        raise WordingError(quantities.ADVICE)  # The plain words do not read back the same.
    plays = [sought.times] if sought.times else [each.times for each in game.all(Played)]
    if plays and not sought.is_each:
        is_of_all = sought.takings or (sought.times and game.title)
        if sought.figure != "mean" or plays[1:] or not is_of_all:
            raise WordingError("It is not clear whether that is for one game or for all.")
        inputs["times"] = str(plays[0])
        return "expected", found.mean
    return sought.figure, found.mean if sought.figure == "mean" else found.variance


def _quantity(game: Game, sought: Sought) -> tuple[Quantity, str]:
    """Read what is measured, and give its unit."""
    experiment, words = game.setup.experiment, sought.words
    is_letter = len(words) == 1 and "#initial" in words[0].forms
    if is_letter and not (words := game.meaning(words[0].word)):
        raise WordingError(f"Say what {typed(sought.words)} stands for.")
    if stops := game.all(Stop):
        if not Chart(words).whole("draws_needed") or stops[1:]:
            raise WordingError("Ask for the number of draws that it takes.")
        return Until(quantities.stop_in(stops[0].words, experiment, game.event)), ""
    is_paid = not game.title and any(p.words or p.amount.value for p in game.all(Payment))
    if sought.takings or (is_paid and typed(words[:2]).lower() != "number of"):
        return takings_of(game, sought)
    valued, unit = quantities.by_worth(experiment, sought.unit)
    quantity = quantities.quantity_in(words, valued, game.sure_event)
    if isinstance(quantity, NumberOf):
        if not game.setup.has_draws:
            raise WordingError("Say how many are drawn.")
        if game.setup.may_overlap and not isinstance(quantity.test, Has):
            raise WordingError("The desk cannot tell whether those groups overlap.")
        return quantity, ""
    if experiment.length > 1 and not game.story.measure and has_any(words[:2], "=score"):
        game.doubts.confirm("Is the score their total?", "Yes, it is the total")
    if not (game.setup.has_draws or game.all(Named) or game.story.filled[0].is_thrown):
        raise WordingError("Say what is drawn at random.")
    return quantity, unit or own_unit(game, sought)


def _implied(game: Game, sought: Sought) -> str:
    """Name the quantity, if it is the one draw's value, the money drawn or the only variable."""
    experiment, names = game.setup.experiment, {each.name for each in game.variables}
    if experiment.length == 1 and _is_of_the_draw(game, sought):
        return "value"
    if _MONEY_DRAWN.fullmatch(typed(sought.words)) and not game.story.valued:
        return "total" if quantities.by_worth(experiment, None)[1] else ""
    is_bare = has_any(sought.words[-1:], *_BARE) and not (game.title or game.all(Payment))
    return names.pop().upper() if is_bare and len(names) == 1 else ""


def _is_of_the_draw(game: Game, sought: Sought) -> bool:
    """Whether the value of the one draw is meant: by its letter, by name, or by default."""
    words, said = sought.words, typed(sought.words)
    if not game.title:
        return not game.story.valued and sought.takings == "either" and bool(_OWN.search(said))
    is_bare = has_any(words[-1:], *_BARE) or _THE_LIST.fullmatch(said)
    is_own = {each.name for each in game.variables} == {said.lower()}
    return is_own or bool(is_bare and not game.all(Payment)) or titles.describes(game.title, words)
