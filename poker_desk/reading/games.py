"""Makes the bag desk's inputs for a question about a quantity, a game or a number of ways."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import TypeVar

from propcache import cached_property

from poker_desk.maths.bags.clauses import Count, Event, Every, Measure
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.bags.predicates import Compare, Has
from poker_desk.maths.bags.problem import Problem
from poker_desk.maths.bags.quantities import NumberOf, Profit, Quantity, Until, Ways
from poker_desk.reading import lexicon, quantities, titles, ways
from poker_desk.reading.agreement import check_traits
from poker_desk.reading.asked import Asked
from poker_desk.reading.chart import Chart, Mark, Reading
from poker_desk.reading.doubts import Doubts, WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.events import are_alike
from poker_desk.reading.facts import Entry, Gives, Valued, Wanted
from poker_desk.reading.formulas import function_in, letter_in
from poker_desk.reading.problems import (
    COST_OF_A_TRY,
    Answer,
    PartlyReadError,
    Reader,
    check_passed_over,
    marks_of,
    story_of,
)
from poker_desk.reading.regrouping import regrouped as regrouped
from poker_desk.reading.rules import Role, wording
from poker_desk.reading.sentences.definitions import spelt_out
from poker_desk.reading.setup import MOST_DRAWS, NOT_PUT_BACK, Setup, setup_of
from poker_desk.reading.values import UNLETTERED, Money, Named, Payment, Played, Sought, Stop
from poker_desk.reading.words import Words, has_any, spanning, typed

Kind = TypeVar("Kind", bound=Valued)

_PLAYERS = table(
    """you i we he she they it player contestant person customer someone game ticket spinner prize
    machine bet winner each"""
)
_ORGANISERS = table("company stall organiser organizer house owner charity school operator insurer")
_ORGANISERS |= table("club carnival casino stallholder")
_ASK_THE_WAIT = "Ask how many draws it takes, as in “it takes exactly 3 rolls”."
_OWN = re.compile(r"its \w+ value|value of (a|one) (spin|roll|throw|draw)")
_HOSTING = re.compile(r"\b(run|organi[sz]e|own)s?\b|\b(you|[A-Z]\w*) (sell|charge)|stall")
_STAKING = re.compile(r"\b(i|you) (?:win|lose|get|pay(?! you| me))")
_NO_PRIZE = "Any other result pays nothing."


class GameReader(Reader):
    """Reads questions about quantities too. Any other goes to the reader of events."""

    def answer(self, words: Words, readings: Sequence[Reading], doubts: Doubts) -> Answer:
        facts = [fact for reading in readings for fact in reading.value]
        if not any(isinstance(fact, Valued | Sought) for fact in facts):
            return super().answer(words, readings, doubts)
        self.work.spend(COST_OF_A_TRY + len(words))
        game = Game(self, words, readings, doubts)
        if not (wanted := game.story.wanted):
            return super().answer(words, readings, doubts)
        if plainer := game.as_event(wanted):
            asking = [
                each._replace(value=tuple(plainer if f is wanted else f for f in each.value))
                for each in readings
            ]
            answer = super().answer(words, asking, doubts)
        else:
            answer = game.answer(wanted)
        renamed = (f"What the question calls {each} is called X here." for each in game.letters)
        steps = filter(None, (each.working for each in game.all(Named)))
        return replace(answer, assumed=(*steps, *answer.assumed, *renamed))


class Game:
    """One reading of a question whose results have values."""

    def __init__(
        self, reader: Reader, words: Words, readings: Sequence[Reading], doubts: Doubts
    ) -> None:
        self.reader, self.words, self.doubts = reader, words, doubts
        self.story = story_of(words, readings)
        self.marks = marks_of(readings, self.story.wanted)
        self.assumed: list[str] = []

    def all(self, kind: type[Kind]) -> list[Kind]:
        return [fact for fact in self.story.valued if isinstance(fact, kind)]

    @cached_property
    def title(self) -> Words:
        """All that is said of what some listed values are."""
        title = sum((each.title for each in self.all(Named)), ())
        require(not title or any(each.name and not each.words for each in self.all(Named)))
        return title

    @cached_property
    def variables(self) -> list[Named]:
        """The letters for quantities. A table with none takes its title's, or else is of X."""
        title = titles.letter_of(self.title)
        named = (each for each in self.all(Named) if each.name and each.chance_of is None)
        return [replace(each, name=title) if each.name == UNLETTERED else each for each in named]

    @property
    def letters(self) -> list[str]:
        """The capitals other than X that stand for a distribution, which the desk calls X."""
        own = {each.name.upper() for each in self.variables if not each.words} - {"X"}
        return sorted(own.intersection(word.text for word in self.words))

    def meaning(self, name: str) -> Words:
        """Give the words that a variable's letter stands for."""
        own = [each.words for each in self.variables if each.name == name]
        if name == "x" and self.letters and not own:
            raise WordingError("Say what X stands for.")
        if len({typed(words) for words in own if words}) > 1:
            raise WordingError(f"{name.upper()} is given two meanings.")
        if not own or (any(own) and (all(own) or self.story.steps)):
            return max(own, key=len, default=())
        story = self.story
        is_binomial = any(e.name == ("success",) for s in story.sources for e in s.entries)
        is_alone = len(story.filled) == len({each.name for each in self.variables}) == 1
        is_repeated = story.steps[1:] or any(s.count > 1 and not is_binomial for s in story.steps)
        if not is_alone or is_repeated:
            raise WordingError("The desk works with one variable at a time.")
        return spanning("number of successes" if is_binomial else "total", self.words)

    def as_event(self, wanted: Wanted) -> Wanted | None:
        """Reword what is asked as a question about an event, if it is one."""
        if self.all(Stop):
            return None
        if not isinstance(wanted, Sought):
            prizes = [each for each in self.all(Payment) if each.words]
            is_of_prizes = prizes and has_any(wanted.words, "win", "lose", "prize", "#money")
            if is_of_prizes and not prizes[1:] and prizes[0].amount.value > 0:
                won = spelt_out(wanted.words, {"win": prizes[0].words})
                said = spanning(" ".join(word.text for word in won), wanted.words)
                if won != wanted.words:
                    return replace(wanted, words=said)
            if self.all(Played) or is_of_prizes:
                raise WordingError("Ask about the draws, or about the expected prize.")
            return replace(wanted, words=quantities.without_variable(wanted.words, self.meaning))
        if wanted.figure == "letter":
            values = [n.chance_of for n in self.all(Named) if n.name == wanted.words[0].word]
            if len(values) != 1 or values[0] is None:
                raise WordingError("The desk cannot tell what that letter stands for.")
            return Wanted(spanning(str(Money(values[0])), wanted.words))
        stems, steps = [word.stem for word in wanted.words[:3]], self.story.steps
        is_repeated = any(1 < s.take.times < s.count or s.take.times > MOST_DRAWS for s in steps)
        if wanted.figure == "mean" and stems[:2] == ["number", "of"] and is_repeated:
            require(not wanted.times)
            return Wanted(wanted.words[2 + (stems[2:] == ["time"]) :], "expected")
        return None

    def answer(self, wanted: Wanted) -> Answer:
        self._check_unread()
        require(not isinstance(wanted, Sought) or wanted.takings or self.title or not wanted.times)
        if isinstance(wanted, Sought) and wanted.figure == "ways":
            ways.number_the_things(self.story, self.words, wanted)
        self.setup = setup = self._setup()
        check_passed_over(self.words, self.marks, self.story, setup)
        inputs = self.reader.inputs(setup.experiment)
        try:
            if not isinstance(wanted, Sought):
                figure, value = wanted.figure, self._chance_of_wait(wanted, inputs)
            elif wanted.figure == "ways":
                figure, value = "ways", self._ways(wanted, inputs)
            else:
                figure, value = self._moment(wanted, inputs)
        except ValueError as error:
            raise PartlyReadError(str(error), inputs, wanted.words) from None
        filled = tuple((name, text) for name, text in inputs.items() if text)
        assumed = (*setup.assumed, *self.assumed)
        return Answer("bag", filled, figure, value, assumed, tuple(self.marks))

    def _check_unread(self) -> None:
        """Refuse unread words that could hold a value, and ask about any others."""
        unread = sorted(mark for mark in self.marks if mark.role == Role.UNREAD)
        for mark in unread:
            words = [word for word in self.words if mark.start <= word.start < mark.end]
            if has_any(words, "#number", "#money", *lexicon.QUANTITIES, *lexicon.NEGATIONS):
                raise WordingError(f"The desk cannot read “{typed(words)}”, which may matter.")
            question = f"Does “{typed(words) or 'an earlier part'}” change the answer?"
            self.doubts.confirm(question, "No, it is only the story")

    def _setup(self) -> Setup:
        """Make the experiment. If no draws are stated, each die is thrown once."""
        story = self.story
        thrown = next((each.holder.count or 1 for each in story.sources if each.is_thrown), 1)
        if self.all(Stop):
            if story.steps or thrown > 1 or story.known:
                raise WordingError("The desk draws one thing at a time until it stops.")
            setup = setup_of(story, self.doubts, 2)  # So that putting back is settled.
            if NOT_PUT_BACK in setup.assumed:
                self.doubts.confirm("Is each kept out?", "Yes, each is kept out")
            return replace(setup, experiment=replace(setup.experiment, draws=1))
        if any(each.unit for each in self.all(Named)) and _leaves_some(story.filled[0].entries):
            story.filled[0].entries.append(Entry(Gives.REST, numbers=(0,)))
            self.assumed.append(_NO_PRIZE)
        setup = setup_of(story, self.doubts, thrown)
        if setup.experiment.has_unknown or not setup.experiment.is_possible or setup.seen:
            raise WordingError("Give every count, with enough things for the draws.")
        return replace(setup, has_draws=setup.has_draws or thrown > 1)

    def _sure_event(self, words: Words, experiment: Experiment) -> Event:
        """Read words that must have one meaning, with no condition."""
        meant = self.reader.events.meanings(words, replace(self.setup, experiment=experiment))
        require(not meant.question and not meant.options[0].given)
        check_traits(self.setup.story.traits, words, meant.options[0].event, self.doubts)
        return meant.options[0].event

    def _event(self, words: Words, experiment: Experiment) -> Event:
        """Read an event, and ask about it if need be."""
        setup = replace(self.setup, experiment=experiment)
        meant, unknown = self.reader.events.question(Asked(words, ()), setup, self.doubts)
        self.marks += [Mark(word.start, word.end, Role.UNREAD) for word in unknown]
        if meant.given:
            raise WordingError("The desk cannot take a condition there.")
        return meant.event

    def _moment(self, sought: Sought, inputs: dict[str, str]) -> tuple[str, Fraction]:
        """Fill in the inputs for a mean or a variance, and give its figure and value."""
        if sought.figure not in ("mean", "variance"):
            raise WordingError("A standard deviation is not exact. Ask for the variance.")
        experiment = self.setup.experiment
        if letter := letter_in(formula := typed(sought.words)):
            sought = replace(sought, words=spanning(letter.upper(), sought.words))
        if sought.takings or self.title:
            titles.check_period(self.words, sought.words[0].start)
        if experiment.length == 1 and self._is_of_the_draw(sought):
            sought = replace(sought, words=spanning("value", sought.words), takings="")
        quantity, unit = self._quantity(sought)
        quantity, unit = (function_in(formula, quantity), "") if letter else (quantity, unit)
        known = [self._event(each.words, experiment) for each in self.story.known]
        inputs["event"] = quantities.written(quantity, experiment, unit)
        if known:
            inputs["given"] = self.reader.events.written(all_of(known), experiment)
        measured = quantities.read_sought(experiment, inputs["event"])
        if not isinstance(measured, quantities.Measured) or isinstance(measured.sought, Ways):
            raise WordingError(quantities.ADVICE)
        variable = replace(measured.sought, given=all_of(known) if known else None)
        found, meant = variable.count(self.reader.work), replace(variable, quantity=quantity)
        if meant != variable and meant.count(self.reader.work) != found:
            raise WordingError(quantities.ADVICE)  # The plain words do not read back the same.
        plays = [sought.times] if sought.times else [each.times for each in self.all(Played)]
        if plays and not sought.is_each:
            is_of_all = sought.takings or (sought.times and self.title)
            if sought.figure != "mean" or plays[1:] or not is_of_all:
                raise WordingError("It is not clear whether that is for one game or for all.")
            inputs["times"] = str(plays[0])
            return "expected", found.mean
        return sought.figure, found.mean if sought.figure == "mean" else found.variance

    def _quantity(self, sought: Sought) -> tuple[Quantity, str]:
        """Read what is measured, and give its unit."""
        experiment, words = self.setup.experiment, sought.words
        is_letter = len(words) == 1 and "#initial" in words[0].forms
        if is_letter and not (words := self.meaning(words[0].word)):
            raise WordingError(f"Say what {typed(sought.words)} stands for.")
        if stops := self.all(Stop):
            if not Chart(words).whole("draws_needed") or stops[1:]:
                raise WordingError("Ask for the number of draws that it takes.")
            return Until(quantities.stop_in(stops[0].words, experiment, self._event)), ""
        is_paid = not self.title and any(p.words or p.amount.value for p in self.all(Payment))
        if sought.takings or (is_paid and typed(words[:2]).lower() != "number of"):
            return self._takings(sought)
        valued, unit = quantities.by_worth(experiment, sought.unit)
        quantity = quantities.quantity_in(words, valued, self._sure_event)
        if isinstance(quantity, NumberOf):
            if not self.setup.has_draws:
                raise WordingError("Say how many are drawn.")
            if self.setup.may_overlap and not isinstance(quantity.test, Has):
                raise WordingError("The desk cannot tell whether those groups overlap.")
            return quantity, ""
        if experiment.length > 1 and not self.story.measure and has_any(words[:2], "=score"):
            self.doubts.confirm("Is the score their total?", "Yes, it is the total")
        if not (self.setup.has_draws or self.all(Named) or self.story.filled[0].is_thrown):
            raise WordingError("Say what is drawn at random.")
        return quantity, unit or self._own_unit(sought)

    def _is_of_the_draw(self, sought: Sought) -> bool:
        """Whether the value of the one draw is meant: by its letter, by name, or by default."""
        words, said = sought.words, typed(sought.words)
        if not self.title:
            return not self.story.valued and sought.takings == "either" and bool(_OWN.search(said))
        is_bare = has_any(words[-1:], "variance", "=mean", "value") and not self.all(Payment)
        is_own = {each.name for each in self.variables} == {said.lower()}
        return is_own or is_bare or titles.describes(self.title, words)

    def _own_unit(self, sought: Sought) -> str:
        """Give the unit of values that were listed with their chances."""
        units = {each.unit for each in self.all(Named)} - {""} or titles.units_of(self.title)
        if len(units | {sought.unit} - {None}) > 1:
            raise WordingError("Give all the amounts in one unit.")
        return next(iter(units), "")

    def _takings(self, sought: Sought) -> tuple[Quantity, str]:
        """Make the prize, or the profit of whoever is asked about."""
        experiment, payments = self.setup.experiment, self.all(Payment)
        prizes = [each for each in payments if not each.is_price]
        prizes = prizes if any(each.words or each.amount.value for each in prizes) else []
        prices = [each.amount for each in payments if each.is_price and each.amount.value]
        self._check_one_game(sought, payments, prices)
        paid: Quantity = Measure.TOTAL
        is_in_points = re.search(r"\bworth \d+ point", typed(self.words))
        if prizes:
            unit = quantities.unit_of([*(each.amount for each in prizes), *prices], sought.unit)
            paid = quantities.prizes_in(prizes, unit, experiment, self._event)
            if all(each.words for each in prizes):
                self.assumed.append(_NO_PRIZE)
        elif experiment.length > 1 or not ((unit := self._own_unit(sought)) or is_in_points):
            raise WordingError("Say what each result wins.")
        quantities.unit_of([Money(0, unit), *prices])
        is_of_a_raffle = has_any(self.words, "=tickets") and not (sought.is_each or sought.times)
        refuse_if(is_of_a_raffle and has_any(sought.words, "total", "payout", "money"))
        takings = sought.takings or "either"
        titles.check_takings(self.title, self.words, bool(prices) or takings == "price")
        if takings in ("price", "prize"):
            return paid, unit
        is_organisers = self._is_organiser(sought, payments)
        may_be_own = not prizes and (not prices or has_any(self.words, "lose"))
        refuse_if(is_organisers and (is_of_a_raffle or may_be_own))
        if takings == "either" and prices and not is_organisers:
            labels = "Yes, after paying to play", "No, just the prize"
            question = "Is the price of the game taken off?"
            takings = self.doubts.choose(question, "profit", "prize", labels=labels)
        is_reversed = is_organisers != (takings == "loss")
        if takings == "prize" or not (prices or is_reversed):
            return paid, unit
        if takings == "loss":
            self.assumed.append("One side’s loss is the other side’s profit.")
        return Profit(paid, prices[0].in_unit(unit).value if prices else 0, is_reversed), unit

    def _check_one_game(self, sought: Sought, payments: list[Payment], prices: list[Money]) -> None:
        """Refuse all but a question about one player's game, at one price."""
        names = {each.player - _PLAYERS for each in payments} - {frozenset()}
        are_two = len(set(_STAKING.findall(typed(self.words).lower()))) > 1
        if prices[1:] or are_two or any(one.isdisjoint(other) for one in names for other in names):
            raise WordingError("The desk works a game out for one player and one price.")
        if names and has_any(sought.words, "you", "your") and not has_any(self.words, "=you"):
            raise WordingError("The prizes are told of somebody else. Say what you win.")
        if self.setup.experiment.length > 1 and any(each.is_for_each_draw for each in payments):
            raise WordingError("Give the price of the whole game, and not of each draw.")
        if not sought.takings and not Chart(sought.words).whole("the_game"):
            raise WordingError("Ask for the expected prize, or the expected profit.")

    def _is_organiser(self, sought: Sought, payments: list[Payment]) -> bool:
        """Whether the profit is that of whoever runs the game. In doubt, it asks."""
        whose = sought.whose - {"'s"}
        if whose <= _PLAYERS | {"1"} and has_any(sought.words, "=winnings", "=won"):
            return False
        hosts = frozenset().union(*(each.host for each in payments)) - _PLAYERS
        players = frozenset().union(*(each.player for each in payments))
        if whose & (hosts | _ORGANISERS) and not whose & (players - hosts):
            return True
        has_host = hosts or has_any(self.words, "sell", *_ORGANISERS - players)
        is_named = whose and whose <= players | {"player", "you", "person", "customer"}
        is_own = has_any(sought.words, "your", "my") or has_any(self.words, "buy")
        is_own &= has_any(sought.words, "your", "my", "his", "her", "buy")
        is_own &= not _HOSTING.search(typed(self.words))
        if is_named or (whose <= _PLAYERS and (is_own or not has_host)):
            return False
        labels = "The player", "Whoever runs the game"
        return self.doubts.choose("Whose profit is wanted?", False, True, labels=labels)

    def _chance_of_wait(self, wanted: Wanted, inputs: dict[str, str]) -> Fraction:
        """Put the chance that a run of draws takes so long as an event in that many draws."""
        words = quantities.without_variable(wanted.words, self.meaning)
        found = Chart(words).whole("wait")
        bound = found[0].value if found and wanted.figure == "chance" else None
        places = [word.value for word in words if "#ordinal" in word.forms]
        if not found and places and wanted.figure == "chance":  # “The first six is on the third.”
            bound = Compare("=", max(places))
        if not isinstance(bound, Compare) or self.all(Stop)[1:]:
            raise WordingError(_ASK_THE_WAIT)
        test = quantities.stop_in(self.all(Stop)[0].words, self.setup.experiment, self._event)
        draws = int(bound.value) - (bound.sign in ("<", ">="))
        experiment = replace(self.setup.experiment, draws=draws)
        if not (0 < draws <= MOST_DRAWS and experiment.is_possible and bound.value % 1 == 0):
            raise WordingError("There cannot be that many draws.")
        event: Event = Count(test, Compare("=", 0) if ">" in bound.sign else Compare(">=", 1))
        if bound.sign == "=" and draws > 1:
            misses = Count(test, Compare("=", 0), places=tuple(range(1, draws)))
            event = all_of([misses, Every(test, places=(draws,))])
        if not found and not are_alike(event, self._event(words, experiment), experiment):
            raise WordingError(_ASK_THE_WAIT)
        inputs |= {"draws": str(draws), "event": self.reader.events.written(event, experiment)}
        return Problem(experiment, event).count(self.reader.work)[0].fraction

    def _ways(self, sought: Sought, inputs: dict[str, str]) -> Fraction:
        """Fill in the inputs for a number of ways."""
        experiment, in_order = self.setup.experiment, sought.in_order
        ways.check_one_choice(self.story, experiment, sought, self.doubts)
        are_identical = ways.are_identical(experiment.bag, self.words, sought, self.doubts)
        if in_order is None and ways.may_be_ordered(self.story, self.words, self.marks):
            labels = "No, only which are chosen", "Yes, each order is another way"
            in_order = self.doubts.choose("Does the order matter?", False, True, labels=labels)
        elif in_order is None:
            self.assumed.append(ways.NO_ORDER)
        event = self._event(ways.condition(sought), experiment) if sought.has_event else None
        name = "arrangements" if are_identical else "ways in order" if in_order else "ways"
        wanted = event and self.reader.events.written(event, experiment)
        inputs["event"] = f"{name} to get {wanted}" if wanted else name
        counted = Ways(experiment, event, bool(in_order), are_identical)
        return Fraction(counted.count(self.reader.work))


def _leaves_some(entries: list[Entry]) -> bool:
    """Whether some prizes leave tickets, or a probability, that nothing is said of."""
    sizes = [(entry.size.count, bool(entry.numbers)) for entry in entries if entry.size]
    whole = next((size for size, is_prize in sizes if not is_prize), 1)
    return len(sizes) == len(entries) and sum(size for size, is_prize in sizes if is_prize) < whole


wording("needed", "[that] [<be>] (needed/required/made/taken | it take)")
wording("draws_needed", "[the] [total] number of (#go | #plural <got>) [<needed> | <got>]")
wording(
    "wait",
    """[(it | <person>) [<modal>] (take/need/require/make)] <it:bound> #go [<needed>]
    | ['('] <draws_needed> <be> <it:bound> [')']""",
)
wording("the_game", "[the] (value | [value of] [the/this/a/one] game/ticket/bet/play)")
