"""Makes the bag desk's inputs for a question about a quantity, a game or a number of ways."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from poker_desk.maths.bags.clauses import Count, Event, Every
from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.bags.predicates import Compare
from poker_desk.maths.bags.problem import Problem
from poker_desk.reading import quantities, ways
from poker_desk.reading.chart import Chart, Reading
from poker_desk.reading.doubts import Doubts, WordingError, require
from poker_desk.reading.events import are_alike
from poker_desk.reading.facts import Valued, Wanted
from poker_desk.reading.game import Game
from poker_desk.reading.moments import moment
from poker_desk.reading.problems import (
    COST_OF_A_TRY,
    Answer,
    PartlyReadError,
    Reader,
    check_passed_over,
)
from poker_desk.reading.regrouping import regrouped as regrouped
from poker_desk.reading.rules import wording
from poker_desk.reading.sentences.definitions import spelt_out
from poker_desk.reading.setup import MOST_DRAWS
from poker_desk.reading.values import Named, Payment, Played, Sought, Stop
from poker_desk.reading.words import Words, has_any, spanning

_ASK_THE_WAIT = "Ask how many draws it takes, as in “it takes exactly 3 rolls”."

wording("draws_needed", "[the] [total] number of (#go | #plural <got>) [<needed> | <got>]")
wording(
    "wait",
    """[(it | <person>) [<modal>] (take/need/require/make)] <it:bound> #go [<needed>]
    | ['('] <draws_needed> <be> <it:bound> [')']""",
)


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
        if wanted.figure == "letter":
            return _unknown(game, wanted.words[0].word)
        if plainer := _as_event(game, wanted):
            asking = [
                each._replace(value=tuple(plainer if f is wanted else f for f in each.value))
                for each in readings
            ]
            answer = super().answer(words, asking, doubts)
        else:
            answer = _answer(game, wanted)
        renamed = (f"What the question calls {each} is called X here." for each in game.letters)
        steps = filter(None, (each.working for each in game.all(Named)))
        return replace(answer, assumed=(*steps, *answer.assumed, *renamed))


def _unknown(game: Game, letter: str) -> Answer:
    """Take “find k” to the facts desk, which solves for it."""
    game.check_unread()
    tables = [each.facts for each in game.all(Named) if each.name == letter]
    if len(tables) != 1 or not tables[0]:
        raise WordingError("The desk cannot tell what that letter stands for.")
    inputs = ("facts", tables[0]), ("event", letter)
    return Answer("facts", inputs, letter, marks=tuple(game.marks))


def _as_event(game: Game, wanted: Wanted) -> Wanted | None:
    """Reword what is asked as a question about an event, if it is one."""
    if game.all(Stop):
        return None
    if not isinstance(wanted, Sought):
        prizes = [each for each in game.all(Payment) if each.words]
        is_of_prizes = prizes and has_any(wanted.words, "win", "lose", "prize", "#money")
        if is_of_prizes and not prizes[1:] and prizes[0].amount.value > 0:
            won = spelt_out(wanted.words, {"win": prizes[0].words})
            said = spanning(" ".join(word.text for word in won), wanted.words)
            if won != wanted.words:
                return replace(wanted, words=said)
        if game.all(Played) or is_of_prizes:
            raise WordingError("Ask about the draws, or about the expected prize.")
        return replace(wanted, words=quantities.without_variable(wanted.words, game.meaning))
    stems, steps = [word.stem for word in wanted.words[:3]], game.story.steps
    is_repeated = any(1 < s.take.times < s.count or s.take.times > MOST_DRAWS for s in steps)
    if wanted.figure == "mean" and stems[:2] == ["number", "of"] and is_repeated:
        require(not wanted.times)
        return Wanted(wanted.words[2 + (stems[2:] == ["time"]) :], "expected")
    return None


def _answer(game: Game, wanted: Wanted) -> Answer:
    """Make the experiment, and work out the figure that is asked for."""
    game.check_unread()
    require(not isinstance(wanted, Sought) or wanted.takings or game.title or not wanted.times)
    if isinstance(wanted, Sought) and wanted.figure == "ways":
        ways.number_the_things(game.story, game.words, wanted)
    setup = game.setup
    check_passed_over(game.words, game.marks, game.story, setup)
    inputs = game.reader.inputs(setup.experiment)
    try:
        if not isinstance(wanted, Sought):
            figure, value = wanted.figure, _chance_of_wait(game, wanted, inputs)
        elif wanted.figure == "ways":
            figure, value = "ways", ways.count_ways(game, wanted, inputs)
        else:
            figure, value = moment(game, wanted, inputs)
    except ValueError as error:
        raise PartlyReadError(str(error), inputs, wanted.words) from None
    filled = tuple((name, text) for name, text in inputs.items() if text)
    is_a_row = isinstance(wanted, Sought) and wanted.arranges  # Nothing in a row could go back.
    assumed = (*(() if is_a_row else setup.assumed), *game.assumed)
    return Answer("bag", filled, figure, value, assumed, tuple(game.marks))


def _chance_of_wait(game: Game, wanted: Wanted, inputs: dict[str, str]) -> Fraction:
    """Put the chance that a run of draws takes so long as an event in that many draws."""
    words = quantities.without_variable(wanted.words, game.meaning)
    found = Chart(words).whole("wait")
    bound = found[0].value if found and wanted.figure == "chance" else None
    places = [word.value for word in words if "#ordinal" in word.forms]
    if not found and places and wanted.figure == "chance":  # “The first six is on the third.”
        bound = Compare("=", max(places))
    if not isinstance(bound, Compare) or game.all(Stop)[1:]:
        raise WordingError(_ASK_THE_WAIT)
    test = quantities.stop_in(game.all(Stop)[0].words, game.setup.experiment, game.event)
    draws = int(bound.value) - (bound.sign in ("<", ">="))
    experiment = replace(game.setup.experiment, draws=draws)
    if not (0 < draws <= MOST_DRAWS and experiment.is_possible and bound.value % 1 == 0):
        raise WordingError("There cannot be that many draws.")
    event: Event = Count(test, Compare("=", 0) if ">" in bound.sign else Compare(">=", 1))
    if bound.sign == "=" and draws > 1:
        misses = Count(test, Compare("=", 0), places=tuple(range(1, draws)))
        event = all_of([misses, Every(test, places=(draws,))])
    if not found and not are_alike(event, game.event(words, experiment), experiment):
        raise WordingError(_ASK_THE_WAIT)
    inputs |= {"draws": str(draws), "event": game.reader.events.written(event, experiment)}
    return Problem(experiment, event).count(game.reader.work)[0].fraction
