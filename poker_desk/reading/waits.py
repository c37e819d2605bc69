"""Answers a question about the chance that a run of draws takes so long."""

from dataclasses import replace
from fractions import Fraction

from poker_desk.maths.bags.clauses import Count, Event, Every
from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.bags.predicates import Compare
from poker_desk.maths.bags.problem import Problem
from poker_desk.reading import quantities
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.events import are_alike
from poker_desk.reading.facts import Wanted
from poker_desk.reading.game import Game
from poker_desk.reading.rules import wording
from poker_desk.reading.setup import MOST_DRAWS
from poker_desk.reading.values import Stop

_ASK_THE_WAIT = "Ask how many draws it takes, as in “it takes exactly 3 rolls”."

wording("needed", "[that] [<be>] (needed/required/made/taken | it take)")
wording("draws_needed", "[the] [total] number of (#go | #plural <got>) [<needed> | <got>]")
wording(
    "wait",
    """[(it | <person>) [<modal>] (take/need/require/make)] <it:bound> #go [<needed>]
    | ['('] <draws_needed> <be> <it:bound> [')']""",
)


def chance_of_wait(game: Game, wanted: Wanted, inputs: dict[str, str]) -> Fraction:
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
