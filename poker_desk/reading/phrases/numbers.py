"""Numbers, shares, and bounds such as “at least 3”."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from poker_desk.maths.bags.logic import And
from poker_desk.maths.bags.predicates import Between, Compare, NumberTest, Sign, Whole
from poker_desk.maths.bags.things import Number
from poker_desk.maths.quoting import quoted
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import ORDINALS
from poker_desk.reading.phrases.lists import Join, joined
from poker_desk.reading.rules import Either, meanings, rule, wording
from poker_desk.reading.words import Token, Words, says

LARGEST_NUMBER = 1_000_000
HALF = Fraction(1, 2)


@rule("number", "<token:#number>", "7", "-1.5", "twenty-two")
@rule("count", "<token:#count>", "7", "a dozen")
def number(token: Token) -> Number:
    if not -LARGEST_NUMBER <= token.value <= LARGEST_NUMBER:
        raise WordingError(f"{quoted(token.text)} is too large. Go up to {LARGEST_NUMBER:,}.")
    return token.value


# Shares

meanings("denominator", {2: "half", 4: "quarter"})
meanings("denominator", {n: f"{ORDINALS[n]}/={ORDINALS[n]}s" for n in (3, 4, 5, 10)})
meanings("denominator", {n: f"={ORDINALS[n]}s" for n in (6, 7, 8, 9)})


@rule("share", "<top:count> '/' <bottom:count>", "3/4")
@rule("share", "[<top:count> | a] <bottom:denominator>", "half", "two thirds")
@rule("rate", "<top:count> (in | out of) [every] <bottom:count>", "1 in 4", "9 out of every 10")
def fraction(bottom: int, top: int = 1) -> Fraction:
    if not bottom:
        raise WordingError(f"“{top}/0” divides by zero.")
    return Fraction(top, bottom)


@rule("percentage", "(<number> | 1 half [of 1] | half a | 1 '/' 2) (percent | per cent)", "30%")
def percentage(number: Number = HALF) -> Fraction:
    return Fraction(number) / 100


wording("share", "<it:percentage>", "2.5 per cent", "half a percent")


@rule("share", "<token:#decimal>", "0.35")
def decimal(token: Token) -> Fraction:
    if not 0 <= token.value <= 1:
        raise WordingError(f"{quoted(token.text)} cannot be a count. Use a whole number.")
    return Fraction(token.value)


# Bounds

wording("up", "more/greater/higher/bigger/larger")
wording("down", "less/lesser/fewer/lower/smaller")
meanings(
    "sign",
    {
        ">": "[strictly] <up> than | over | above | exceed | in excess of | '>'",
        "<": "[strictly] <down> than | under | below | '<'",
        ">=": """at least | atleast | [a] minimum/min [of] | no <down> than | '>='
            | <up> [than] or equal [to] | equal to or <up> than""",
        "<=": """at [the] most | atmost | [a] maximum/max [of] | no <up> than | '<=' | up to | upto
            | <down> [than] or equal [to] | equal to or <down> than""",
        "=": "exactly | precisely | just | only | [exactly] equal [to] | '=' | one and only",
    },
)
meanings(
    "beyond",
    {">=": "or/and (<up> | over/above/better/up) | '+'", "<=": "or/and (<down> | under/below)"},
)
meanings(
    "ends",
    {
        True: "[,] [both] inclusive/inclusively/included | '(' [both] inclusive/included ')'",
        False: "[,] (exclusive | both excluded) | '(' exclusive ')'",
    },
)


@rule("bound", "<number>", "7")
@rule("bound", "<sign> [a/an | [the] =number] <number>", "at least 3", "higher than a 4")
@rule("bound", "<number> <sign:beyond>", "6 or more", "15+")
def compared(number: Number, sign: Sign = "=") -> NumberTest:
    return Compare(sign, number)


@rule("bound", "[from] <least:number> (to | through | '-' | ..) <most:number> [<ends>]", "3 to 7")
def span(least: Number, most: Number, ends: bool = True) -> NumberTest:
    if least > most:
        raise WordingError(f"Put the lower number first, as in “from {most} to {least}”.")
    return Between(least, most) if ends else And((Compare(">", least), Compare("<", most)))


@rule("bound", "[lying] [strictly] between <a:number> and <b:number> [<ends>]", "between 1 and 3")
def between(words: Words, a: Number, b: Number, ends: bool | None = None) -> object:
    least, most = sorted((a, b))
    if ends is None and not says(words, "strictly"):
        options = span(least, most), span(least, most, ends=False)
        return Either("Does “between” include the two ends?", options)
    return span(least, most, bool(ends))


@rule("bound", "<least:number> <low:sign> x/n <high:sign> <most:number>", "5 < x <= 12")
def window(least: Number, low: Sign, high: Sign, most: Number) -> NumberTest:
    if not {low, high} <= {"<", "<="}:
        raise WordingError("Write it as in “5 < x < 12”.")
    return And((Compare(">" if low == "<" else ">=", least), Compare(high, most)))


# How many of the draws


@dataclass(frozen=True)
class Amount:
    """How many: as `wanted`, or so compared with a `share` of the draws, or all but so many."""

    wanted: NumberTest
    is_bare: bool = False  # It is only a number.
    share: Fraction | None = None
    all_but: bool = False

    def among(self, draws: int) -> NumberTest:
        """Give the test of a count, out of so many draws."""
        if not isinstance(self.wanted, Compare) or not (self.share or self.all_but):
            return self.wanted
        sign = self.wanted.sign
        if not self.share:
            return Compare("=", draws - self.wanted.value)
        bound = self.share * draws
        if sign == "=" and bound.denominator > 1:
            share = "Half" if self.share == HALF else "That share"
            raise WordingError(f"{share} of {draws} is not a whole number. Give the count instead.")
        return Compare(sign, floor(bound) if sign in (">", "<=") else ceil(bound))


NONE, ONE, SOME = Compare("=", 0), Compare("=", 1), Compare(">=", 1)
meanings(
    "amount",
    {
        Amount(NONE): "no/none/neither | not (a single | even one | one single) | without [any]",
        Amount(SOME): "one or both | any | either | some",
        Amount(Whole.EVEN): "[an] even number of",
        Amount(Whole.ODD): "[an] odd number of",
        Amount(Compare(">", 0), share=HALF): "[a/the] majority | most | mostly",
    },
)
wording("limit", "<it:bound>")


@rule("limit", "not <bound>", "not more than 2")
def opposite_bound(bound: NumberTest) -> NumberTest:
    opposites: dict[str, Sign] = {">": "<=", "<": ">=", ">=": "<", "<=": ">"}
    if not isinstance(bound, Compare) or bound.sign == "=":
        raise WordingError("Say how many there are, as in “no red” or “2 or more red”.")
    return Compare(opposites[bound.sign], bound.value)


@rule("amount", "[either | a total of] <limits:limit> (<joins:join> <limits:limit>)*", "1 or 2")
def counted(words: Words, limits: list[NumberTest], joins: list[Join]) -> Amount:
    is_exact = any(isinstance(each, Compare) and each.sign == "=" for each in limits)
    if joins and joins[-1] != Join.OR and (is_exact or joins[-1] == Join.COMMA):
        raise WordingError("Say what each number counts.")
    if any("#decimal" in word.forms for word in words):
        raise WordingError("A count is a whole number.")
    return Amount(joined(limits, joins), is_bare=len(words) == 1)


@rule("amount", "[<sign>] (half | <share:percentage>) [<sign:beyond>]", "at least half")
@rule("graded", "<sign> <share:percentage> | <share:percentage> <sign:beyond>", "70% or more")
def share_of_them(sign: Sign = "=", share: Fraction = HALF) -> Amount:
    require(0 < share <= 1)
    return Amount(Compare(sign, 0), share=share)


@rule("amount", "all but/except <count>", "all but one")
def all_but(count: int) -> Amount:
    return Amount(Compare("=", count), all_but=True)


meanings("multiple", {1: "once", 2: "twice", 3: "thrice"})


@rule("times", "[<sign>] <count:multiple> [<sign:beyond>]", "twice", "at least once")
def so_often(words: Words, count: int, sign: Sign = "=") -> Amount:
    return Amount(Compare(sign, count), is_bare=len(words) == 1)


wording("times", "<it:amount> time", "3 or more times")
