"""Predicates: tests that are true or false of one thing, or of one number."""

import operator
from dataclasses import dataclass
from enum import Enum
from math import cbrt, isqrt
from typing import Literal, TypeAlias

from poker_desk.maths.bags.logic import And, Not, Or, is_true
from poker_desk.maths.bags.things import Number, Thing

Sign = Literal["=", "<", "<=", ">", ">="]
SIGNS = {"=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


@dataclass(frozen=True)
class Compare:
    """A number that equals a value, or lies to one side of it."""

    sign: Sign
    value: Number


@dataclass(frozen=True)
class Between:
    """A number from `least` to `most`, both included."""

    least: Number
    most: Number


@dataclass(frozen=True)
class MultipleOf:
    value: int


@dataclass(frozen=True)
class FactorOf:
    value: int


class Whole(Enum):
    """The kinds of whole number that have a name."""

    EVEN = "even"
    ODD = "odd"
    PRIME = "prime"
    SQUARE = "square"
    CUBE = "cube"


@dataclass(frozen=True)
class Has:
    """A thing that has this among its words."""

    word: str


@dataclass(frozen=True)
class Rank:
    """A playing card whose rank, from 2 to 14 for the ace, passes a test."""

    test: "NumberTest"


PlainNumberTest: TypeAlias = Compare | Between | MultipleOf | FactorOf | Whole
NumberTest: TypeAlias = "PlainNumberTest | Not[NumberTest] | And[NumberTest] | Or[NumberTest]"
Test: TypeAlias = "Has | Rank | PlainNumberTest | Not[Test] | And[Test] | Or[Test]"

ANY_NUMBER: NumberTest = And(())  # A clause that wants this only observes its number.


def passes(thing: Thing, test: Test) -> bool:
    """Whether a thing passes a test. One without a number fails every plain test of a number.

    >>> passes(Thing("red 7", ("red",), number=7), And((Has("red"), Not(Whole.EVEN))))
    True
    """
    if isinstance(test, Has):
        return test.word in thing.words
    match test:
        case Rank(of_rank):
            return thing.card is not None and fits(thing.card.rank, of_rank)
        case Not() | And() | Or():
            return is_true(test, lambda leaf: passes(thing, leaf))
    return thing.number is not None and fits(thing.number, test)


def fits(number: Number, test: NumberTest) -> bool:
    """Whether a number passes a test.

    >>> [number for number in range(13) if fits(number, Or((Whole.PRIME, FactorOf(8))))]
    [1, 2, 3, 4, 5, 7, 8, 11]
    """
    match test:
        case Compare(sign, value):
            return bool(SIGNS[sign](number, value))
        case Between(least, most):
            return least <= number <= most
        case MultipleOf(value):
            return number % value == 0 if value else number == 0
        case FactorOf(value):
            return number.denominator == 1 and number > 0 and value % number == 0
        case Whole():
            return number.denominator == 1 and _is_kind(int(number), test)
    return is_true(test, lambda leaf: fits(number, leaf))


def _is_kind(number: int, kind: Whole) -> bool:
    match kind:
        case Whole.EVEN:
            return number % 2 == 0
        case Whole.ODD:
            return number % 2 == 1
        case Whole.PRIME:
            return _is_prime(number)
        case Whole.SQUARE:
            return number >= 0 and isqrt(number) ** 2 == number
        case Whole.CUBE:
            return round(cbrt(number)) ** 3 == number


# The Miller-Rabin test with these is exact below 3 × 10²⁴, and with the first two below a million.
_WITNESSES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)


def _is_prime(number: int) -> bool:
    if number < 2 or any(number % witness == 0 for witness in _WITNESSES):
        return number in _WITNESSES
    twos = ((number - 1) & (1 - number)).bit_length() - 1
    odd = (number - 1) >> twos
    return all(
        pow(witness, odd, number) == 1
        or any(pow(witness, odd << times, number) == number - 1 for times in range(twos))
        for witness in (_WITNESSES[:2] if number < 10**6 else _WITNESSES)
    )
