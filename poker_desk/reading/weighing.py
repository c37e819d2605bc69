"""Tries the ways to read a part's sentences together, and keeps the likeliest that make sense."""

import re
from functools import partial
from itertools import chain, islice

from poker_desk.reading.chart import Reading
from poker_desk.reading.doubts import Choice, WordingError, every_reading
from poker_desk.reading.facts import Holds
from poker_desk.reading.parsing import asks, combinations
from poker_desk.reading.passage import Options
from poker_desk.reading.problems import Answer, PartlyReadError, Reader
from poker_desk.reading.rules import UNREAD_COST, Role
from poker_desk.reading.setup import NO_SOURCE, UNCLEAR_TRIES
from poker_desk.reading.words import Words

MOST_COMBINATIONS = 60
COST_OF_GUESSING = 3  # So much dearer a reading is still tried, if the likeliest guesses at words.

Outcome = tuple[Answer | WordingError, list[Choice]]


def outcomes_of(reader: Reader, words: Words, options: Options) -> list[Outcome]:
    """Give every outcome of the likeliest readings that make sense, or else the first refusal.

    If a likelier reading was refused for a stated reason, that may be the true one. So an answer
    from another must be confirmed, unless it only takes a sentence for story or leaves it unread.
    """
    found: list[tuple[int, list[Outcome]]] = []
    refused: list[tuple[list[Reading], WordingError]] = []
    for cost, readings in islice(combinations(options), MOST_COMBINATIONS):
        if any(own + COST_OF_GUESSING * _guesses(each) < cost for own, each in found):
            break
        outcomes = list(every_reading(partial(reader.answer, words, readings)))
        likelier = [error for its, error in refused if _holds_likelier(its, readings)]
        for result, choices in outcomes:
            if isinstance(result, WordingError):
                refused.append((readings, result))
            elif cost < UNREAD_COST and any(_differs(e, dict(result.inputs)) for e in likelier):
                choices.append(_confirmation(dict(result.inputs)))
        is_outdone = found and found[0][0] < cost and _guesses(outcomes)
        if _answers(outcomes) and not is_outdone:
            found.append((cost, outcomes))
    errors = [error for _, error in refused]
    kept = _without_needless_guesses([outcomes for _, outcomes in found])
    return kept or [(next(filter(str, errors), errors[0]), [])]


def _answers(outcomes: list[Outcome]) -> list[Answer]:
    return [result for result, _ in outcomes if isinstance(result, Answer)]


def _guesses(outcomes: list[Outcome]) -> bool:
    """Whether a reading had to take unknown words in the event for the story's own."""
    marks = (mark for answer in _answers(outcomes) for mark in answer.marks)
    return any(mark.role == Role.UNREAD and not mark.is_sentence for mark in marks)


def _without_needless_guesses(readings: list[list[Outcome]]) -> list[Outcome]:
    """Join the outcomes of some readings. One that guesses gives way to another with its bag."""
    sure = {bag for each in readings if not _guesses(each) for bag in _bags(each)}
    needed = (each for each in readings if not (_guesses(each) and _bags(each) <= sure))
    return list(chain(*needed))


def _bags(outcomes: list[Outcome]) -> set[str]:
    return {dict(answer.inputs).get("bag", "") for answer in _answers(outcomes)}


def _holds_likelier(refused: list[Reading], readings: list[Reading]) -> bool:
    """Whether a refused reading says more plainly what there is to draw from, and says otherwise.

    It does not count if one of its sentences is now taken for story.
    """
    pairs = list(zip(refused, readings, strict=True))
    if any(one.value and not other.value for one, other in pairs):
        return False
    told = ((one, other) for one, other in pairs if not _only_says_where_from(other))
    return sum(one.cost - other.cost for one, other in told if _held(one) != _held(other)) < 0


def _only_says_where_from(reading: Reading) -> bool:
    """Whether a question names a bag, as in “a ball from the second bag”, and lists nothing."""
    held = _held(reading)
    return asks(reading) and bool(held) and not any(each.entries for each in held)


def _held(reading: Reading) -> list[Holds]:
    return [fact for fact in reading.value if isinstance(fact, Holds)]


def _differs(refusal: WordingError, inputs: dict[str, str]) -> bool:
    """Whether a refused reading had something to draw from, and other counts than these."""
    if not isinstance(refusal, PartlyReadError):
        return str(refusal) not in ("", NO_SOURCE, UNCLEAR_TRIES)
    one, other = (
        sorted(re.findall(r"\d+", each.get("bag", ""))) for each in (refusal.inputs, inputs)
    )
    return one != other


def _confirmation(inputs: dict[str, str]) -> Choice:
    """Ask whether the bags were read rightly."""
    bags = " and ".join(f"“{inputs[name]}”" for name in ("bag", "bag2") if name in inputs)
    return Choice(f"Is it drawn from {bags}?", 0, 1, "Yes, that is right")
