"""Sentences that list values with their probabilities: a table, a formula, and their titles."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import partial

from poker_desk.reading.chart import CUES
from poker_desk.reading.doubts import WordingError, refuse_if, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Facts, Size
from poker_desk.reading.formulas import worked_out
from poker_desk.reading.plain import digits
from poker_desk.reading.rules import Role, rule, verbatim, wording
from poker_desk.reading.sentences.games import values_with_sizes
from poker_desk.reading.values import UNLETTERED, Money, Named, Payment
from poker_desk.reading.words import BLANK_CELL, Words, has_any, typed

# Elsewhere these are only story, but in a title they change what the figures mean.
_ALARMING = table("cumulative thousand million stake tax square within exceed over multiply cube")

wording("statement", "<it:listing> | <it:equations> | <it:lead_in>")
CUES["listing"], CUES["equations"] = table("p pr probability prob chance"), table("=")
CUES["lead_in"] = table("table distribution function variable below follow =records")
_listing = partial(rule, "listing", role=Role.THINGS)
_in_symbols = partial(rule, "equations", role=Role.THINGS)

verbatim(
    "title",
    """(#story | #small | #go | #initial | probability/random/randomly/give/show/biased/take/sell
    | selected/chosen/each/any | <sided> | ,/:/£/$/€/₹ | '(' | ')' | on/in 1 (#go | #story))+""",
)
wording("of_x", "[probability [,]] p/pr '(' #initial ['=' #initial] ')' | <probability> | p")
wording("gap", ",/: | '|' | [,] and/or")
wording("row_heading", "[with] [respective/corresponding] <of_x> [<gap> | '=']")


@rule("lead_in", "<title>", "The table shows the distribution of X", cost=1, role=Role.THINGS)
def titled(previous: frozenset[str], following: frozenset[str], title: Words) -> Facts:
    refuse_if(previous or following or has_any(title, *_ALARMING))
    return (Named("", title=title),)


verbatim("takes_values", "<variable> (take | be [equal to] | equal | '=')")


@rule("cell", "(#number | #initial | #money) [#initial] ['/' #count | percent]", "0.3", "2k")
def cell(words: Words) -> str:
    refuse_if(re.search(r" [a-z]", typed(words)) or words[0].text.isupper())
    return typed(words)


verbatim("formula", "(#number | #word | '+' | -/^ | '/' | '*' | '(' | ')')+")
wording("law", "[,] [and] p/pr '(' #initial '=' #initial ')' '=' <it:formula>")


@rule("pair", "p/pr '(' #initial '=' <money> ')' '=' <cell>", "P(X = 1) = 0.2")
@rule("told_pair", "[the value] <money> with [a] <probability> [of] <cell>", "2 with probability k")
@rule("row", "[<gap>] <money> [<gap>] <cell> ['|']")
def pair(money: Money, cell: str) -> tuple[Money, str]:
    return money, cell


@_listing(
    """['|'] <title> ['|' | '='] ((<values:money> [<gap>])+ ('|' | ;/-)* <row_heading>
    <cells:cell> ([<gap>] <cells:cell>)+ ['|' | [,] respectively] | <of_x> <pairs:row>+)""",
    "x 1 2 P(X = x) 0.4 0.6",
)
@_listing("[let] <title:takes_values> <pairs:told_pair> (<and> <pairs:told_pair>)+", cost=1)
@_in_symbols("[<title> (<values:money> [<gap>])* [with/where]] <pairs:pair> (<and> <pairs:pair>)+")
@_in_symbols(
    """([<title>] <law> [,] [for/where] #initial =/∈ ['{'] <numbers> ['}']
    [[,] [and] [be] 0 otherwise]
    | <title> <numbers> [,] [with/where] <law>) [[,] where #initial be a [positive] constant]""",
    "P(X = x) = kx for x = 1, 2, 3",
)
def listed_values(
    words: Words,
    values: list[Money],
    cells: list[str],
    pairs: list[tuple[Money, str]],
    title: Words = (),
    law: Words = (),
    numbers: tuple[int, ...] = (),
) -> Facts:
    if law:
        x = words[words.index(law[0]) - 3].word
        pairs = [(Money(each), typed(law).replace(x, f"({each})")) for each in numbers]
    if pairs:
        require(len(dict(pairs)) == len(pairs) and dict(pairs).keys() <= set(values or dict(pairs)))
        values = values or list(dict(pairs))
        cells = [dict(pairs).get(each, "?") for each in values]
    refuse_if(len(values) != len(cells) or len(cells) < 2 or has_any(title, *_ALARMING))
    names = set(re.findall(r"(?i)\bpr? ?\( ?([a-z])\b", typed(words)))
    names = names or {word.word for word in title[-1:] if "#initial" in word.forms}
    require(len(letters := {name.lower() for name in names}) < 2)
    return *_solved(values, cells), Named(min(letters, default=UNLETTERED), title=title)


def _in_terms_of(letters: list[str], times: Fraction, plus: Fraction, is_decimal: bool) -> str:
    """Write a probability as the facts desk takes it, such as “2k + 0.1”."""
    write = digits if is_decimal else str
    term = f"{'' if times == 1 else write(times)}{letters[0]}" if times else ""
    sign = " - " if plus < 0 else " + "
    return f"{term}{sign}{write(abs(plus))}" if term and plus else term or write(plus)


def _solved(values: list[Money], cells: list[str]) -> Facts:
    """Give each value its probability. One unknown is found from their total of 1."""
    letters = re.findall("[a-z?]", said := " ".join(cells))
    require(len(set(letters)) < 2 and cells.count("?") + cells.count(BLANK_CELL) < 2)

    def chances(k: Fraction | int) -> list[Fraction]:
        return [worked_out(re.sub("[a-z?]", "k", cell), "k", k) for cell in cells]

    fixed, times = sum(chances(0)), sum(chances(1)) - sum(chances(0))
    found = chances(k := Fraction(1 - fixed) / (times or 1))
    is_linear = sum(chances(2)) == fixed + 2 * times and bool(times) == bool(letters)
    if len(set(values)) < len(values) or sum(found) != 1 or min(found) < 0 or not is_linear:
        raise WordingError("Give each value once, with probabilities that add up to 1.")
    is_decimal = bool(re.search("[.%]", said)) and all(10**6 % p.denominator == 0 for p in found)
    sizes: list[Size | None] = [Size(p, 0, True, is_decimal, "%" * ("%" in said)) for p in found]
    own = [at for at, one in enumerate(chances(1)) if one == 1 and not chances(0)[at]]
    terms = (
        _in_terms_of(letters, b - a, a, is_decimal)
        for a, b in zip(chances(0), chances(1), strict=True)
    )
    rows = ("Value", *(digits(each.value) for each in values)), ("Probability", *terms)
    named = [Named(letter, facts="\n".join(map("\t".join, rows))) for letter in letters[:1]]
    if len(letters) == len(own) == 1:
        sizes[own[0]] = None
    elif letters:
        value = digits(k) if is_decimal else k
        step = f"{' + '.join(rows[1][1:])} = 1, so {letters[0]} = {value}"
        named.append(Named("", working=f"The probabilities add up to 1: {step}."))
    return *values_with_sizes(list(zip(values, sizes, strict=True))), *named


@_listing(
    """<prizes> the probability of/that (<labels:title> | these #word) be <cells:cell>
    (<gap> <cells:cell>)+ [[,] respectively]""",
    "She makes £9 if it is dry and £2 if it is wet The probabilities of these days are 0.3 and 0.7",
)
def prizes_then_chances(prizes: tuple[Payment, ...], cells: list[str], labels: Words = ()) -> Facts:
    """Pair some prizes with a list of probabilities, if that names them in the same order."""
    starts = [{word.word[:3] for word in each.words if "#content" in word.forms} for each in prizes]
    owners = [[at for at, own in enumerate(starts) if word.word[:3] in own] for word in labels]
    order = [each[0] for each in owners if len(each) == 1]
    require(len(prizes) == len(cells) and (not labels or order == list(range(len(cells)))))
    facts = _solved([each.amount for each in prizes], cells)
    return *facts, *(replace(each, amount=Money(0), words=(), is_price=True) for each in prizes)
