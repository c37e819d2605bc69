"""Writes an event in the desk's own plain words, which read back as the same event."""

import re
from decimal import Decimal
from itertools import pairwise

from poker_desk.maths.bags import clauses
from poker_desk.maths.bags.clauses import Chosen, Clause, Event
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.logic import And, Not, Or
from poker_desk.maths.bags.predicates import (
    Between,
    Compare,
    FactorOf,
    Has,
    MultipleOf,
    NumberTest,
    Rank,
    Test,
    Whole,
)
from poker_desk.maths.bags.things import Feature, Number
from poker_desk.maths.cards import DECK, RANK_NAMES
from poker_desk.reading.english import ordinal, plural
from poker_desk.reading.scene import Scene

BOUNDS = {"=": "exactly", "<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
COUNTS = BOUNDS | {"<": "fewer than"}
HEIGHTS = {"=": "equal to", "<": "lower than", ">": "higher than"}
HEIGHTS |= {"<=": "no higher than", ">=": "no lower than"}
CARD_NAMES = {str(card): card.name for card in DECK}
CARD_NOUNS = {*RANK_NAMES.values(), "heart", "diamond", "club", "spade", "face card", "number card"}
SET_NAMES = {
    (2,): "one pair",
    (2, 2): "2 pair",
    (3,): "3 of a kind",
    (3, 2): "full house",
    (4,): "4 of a kind",
}
_CONTESTS = {
    "=": "as many {} as {}",
    "<": "fewer {} than {}",
    "<=": "at most as many {} as {}",
    ">": "more {} than {}",
    ">=": "at least as many {} as {}",
}
_FEATURES = {feature: feature.value for feature in Feature} | {Feature.NAME: "result"}


def digits(value: Number) -> str:
    """A number as it is typed."""
    return f"{Decimal(value.numerator) / value.denominator:f}"


def unbracketed(text: str, scene: Scene) -> str:
    """Make plain words easier on the eye. They may then read back as something else."""
    return scene.with_plurals(re.sub(r"\((\w+|\w+ of \w+s|\w+ than \w+)\)", r"\1", text))


def plain(event: Event, experiment: Experiment) -> str:
    """Write an event in words that the desk reads back as the same event.

    >>> from poker_desk.maths.bags.things import Bag
    >>> plain(clauses.Count(Has("red"), Compare(">=", 1)), Experiment(Bag.of(red=7, blue=5), 2))
    'at least one red'
    """
    match event:
        case Chosen(bag):
            return f"{ordinal(bag)} bag"
        case Not(clauses.Different(Feature.RANK, places=())) if experiment.length > 2:
            return "at least one pair"
        case Not(part):
            return f"not ({plain(part, experiment)})"
        case And(parts) | Or(parts):
            words = [plain(part, experiment) for part in parts]
            words = [
                f"({each})" if isinstance(part, And | Or | Not) or " in the " in each else each
                for part, each in zip(parts, words, strict=True)
            ]
            return (" and " if isinstance(event, And) else " or ").join(words)
    if isinstance(event, clauses.Every) and len(event.places) == 1:
        return f"{ordinal(event.places[0])} is {_enclosed(event.test)}"
    places = event.places or range(1, experiment.length + 1)
    if isinstance(event, clauses.Order) and (len(places) == 2 or event.sign not in ("<", ">")):
        if len(places) == 1:
            raise TypeError(event)
        pairs = pairwise(map(ordinal, places))
        return " and ".join(f"{one} {HEIGHTS[event.sign]} {other}" for one, other in pairs)
    if isinstance(event, clauses.Straight):
        said = f"consecutive {'ranks' if experiment.bag.parts[0].thing.card else 'numbers'}"
    else:
        said = _clause(event, len(places))
    return f"{said} {scope(event.places, experiment)}" if event.places else said


def _clause(clause: Clause, draws: int) -> str:
    match clause:
        case clauses.Every(test) if draws == 1:
            return plain_test(test)
        case clauses.Every(test):
            return f"{'both' if draws == 2 else 'all'} {_enclosed(test, many=True)}"
        case clauses.Count(test, wanted):
            return _counting(wanted, _enclosed(test), _enclosed(test, many=True))
        case clauses.InARow(test, length):
            return f"{length} {_enclosed(test, many=True)} in a row"
        case clauses.Contest(left, sign, right):
            return _CONTESTS[sign].format(_enclosed(left, many=True), _enclosed(right, many=True))
        case clauses.Same(feature):
            return "all the same" if feature == Feature.NAME else f"same {feature}"
        case clauses.Different(feature):
            return "all different" if feature == Feature.NAME else f"different {feature}s"
        case clauses.Variety(feature, wanted):
            return _counting(wanted, _FEATURES[feature], f"{_FEATURES[feature]}s")
        case clauses.Sets(Feature.RANK | Feature.NUMBER, sizes) if sizes in SET_NAMES:
            return "exactly one pair" if sizes == (2,) else SET_NAMES[sizes]
        case clauses.Score(measure, wanted):
            return f"{measure} is {_enclosed(wanted)}"
        case clauses.Order(sign):
            return "increasing" if sign == "<" else "decreasing"
    raise TypeError(clause)


def _counting(wanted: NumberTest, one: str, many: str) -> str:
    match wanted:
        case Compare("=", 0):
            return f"no {many}"
        case Compare(sign, 1):
            return f"{COUNTS[sign]} one {one}"
        case Whole.EVEN | Whole.ODD:
            return f"an {wanted.value} number of {many}"
        case Compare() | Between() | And() | Or():
            return f"{_amount(wanted)} {many}"
    raise TypeError(wanted)


def _amount(wanted: NumberTest) -> str:
    match wanted:
        case Compare(sign, value):
            return f"{COUNTS[sign]} {value}"
        case And(parts) | Or(parts):
            return (" and " if isinstance(wanted, And) else " or ").join(map(_amount, parts))
        case Between():
            return plain_test(wanted)
    raise TypeError(wanted)


def scope(places: tuple[int, ...], experiment: Experiment) -> str:
    """Which draws: "in the first 3", "from the second bag"."""
    first, last, length = places[0], places[-1], experiment.length
    if last - first + 1 > len(places) or (len(places) == 1 and not experiment.bag2):
        *earlier, final = map(ordinal, places)
        return f"in the {', '.join(earlier)} and {final}" if earlier else f"in the {final}"
    if experiment.bag2 and not experiment.chooses:
        bags = {(1, experiment.draws): "first", (experiment.draws + 1, length): "second"}
        if (first, last) in bags:
            return f"from the {bags[first, last]} bag"
    if len(places) > 1 and (first == 1 or last == length):
        return f"in the {'first' if first == 1 else 'last'} {len(places)}"
    return f"in draws {first} to {last}"


def _enclosed(test: Test, many: bool = False) -> str:
    """A test that cannot run into the words around it."""
    match test:
        case Has(word) if many and word in CARD_NOUNS:
            return plural(word)
        case Has(word) if word not in CARD_NAMES and word not in RANK_NAMES.values():
            return word
        case Has("jack" | "queen" | "king" | "ace") | Whole():
            return plain_test(test)
        case Compare("=", int(value)) if many and value >= 0:
            return f"{value}s"
    return f"({plain_test(test)})"


def plain_test(test: Test) -> str:
    """Write a test of one thing."""
    match test:
        case Has(word):
            return CARD_NAMES.get(word, word)
        case Whole():
            return test.value
        case Compare("=", value):
            return digits(value)
        case Compare(sign, value):
            return f"{BOUNDS[sign]} {digits(value)}"
        case Between(least, most):
            return f"from {digits(least)} to {digits(most)}"
        case MultipleOf(value) | FactorOf(value):
            return f"{'multiple' if isinstance(test, MultipleOf) else 'factor'} of {value}"
        case Rank(Compare(sign, value)):
            return f"{HEIGHTS[sign]} {rank_word(value)}"
        case Rank(Between(least, most)):
            return f"no lower than {rank_word(least)} and no higher than {rank_word(most)}"
        case Rank(And(parts)):
            return " and ".join(plain_test(Rank(part)) for part in parts)
        case Not(part):
            return f"not {_within(part)}"
        case And(parts) | Or(parts):
            *earlier, last = dict.fromkeys(parts)
            ending = plain_test(last) if isinstance(last, Not) else _within(last)
            joint = " and " if isinstance(test, And) else " or "
            return joint.join([*map(_within, earlier), ending])
    raise TypeError(test)


def _within(test: Test) -> str:
    is_simple = isinstance(test, Whole) or (isinstance(test, Has) and test.word not in CARD_NAMES)
    return plain_test(test) if is_simple else f"({plain_test(test)})"


def rank_word(rank: Number) -> str:
    """Write a rank as “jack” or “7”."""
    return RANK_NAMES[int(rank)] if rank in range(11, 15) else digits(rank)
