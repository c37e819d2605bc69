"""Reads the words of a quantity, such as “number of red”, and writes them for the bag desk.

A quantity is read by the rules for events: “the total” is whatever “the total is at least 1” tests.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import cast

from poker_desk.maths.bags.clauses import Count, Event, Every, Measure, Score
from poker_desk.maths.bags.experiment import Experiment
from poker_desk.maths.bags.predicates import Compare, Sign, Test
from poker_desk.maths.bags.quantities import (
    NumberOf,
    Prizes,
    Profit,
    Quantity,
    Transformed,
    Until,
    Variable,
    Ways,
)
from poker_desk.maths.bags.things import Number, Part
from poker_desk.maths.work import TooMuchWorkError
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.events import only_question, shortest
from poker_desk.reading.fields import read_question
from poker_desk.reading.formulas import formula_of, function_in, letter_in
from poker_desk.reading.phrases.draws import clause
from poker_desk.reading.phrases.events import Question
from poker_desk.reading.plain import BOUNDS, digits, plain
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.scene import Scene
from poker_desk.reading.sentences.games import money
from poker_desk.reading.values import UNITS, Money, Payment
from poker_desk.reading.words import Token, Words, has_any, spanning, tokens_of, typed

# Reads the words of an event in an experiment, as a field or a story does.
ReadEvent = Callable[[Words, Experiment], Event]

ADVICE = "Write it as in “number of red”, “total”, or “£5 if both red, otherwise £1”."
_LOWEST = -999_999
_QUANTITY_WORDS = table(
    """number total sum product difference highest lowest largest smallest higher lower larger
    smaller maximum minimum value prize score amount"""
)
_OTHER_OPENINGS = table("x y z if for : until way combination permutation arrangement")
_VALUE = re.compile(
    r"(the )?(value|prize|score|number|amount)( (shown|obtained|drawn|rolled|won|scored))?"
    r"( (of|on|for|from) (the( top)?|1|a|a single) \w+( drawn| chosen| picked| taken)?)?"
)


@dataclass(frozen=True)
class Measured:
    """What the desk's event field names in place of an event, and the unit of its values."""

    sought: Variable | Ways
    unit: str = ""


def reworded(words: Words, before: str = "", after: str = "") -> Words:
    """Put more words around some."""
    return (*spanning(before, words[:1]), *words, *spanning(after, words[-1:]))


def quantity_in(words: Words, experiment: Experiment, read: ReadEvent) -> Quantity:
    """Read a count or a measure of all the draws."""
    words = words[1:] if words[0].word == "the" and words[1:] else words
    said = [word.word for word in words]
    if experiment.length == 1 and _VALUE.fullmatch(" ".join(said)):
        return Measure.TOTAL
    counted = words[said.index("of") + 1 :] if "number of" in " ".join(said[:3]) else ()
    if said[0] == "number" and said[2:] and said[1] in ("that", "who", "he", "she", "you"):
        counted = words[1 + (said[1] in ("that", "who")) :]
        tries = [reworded(counted, after="at least once")]
    elif counted and said[0] in ("number", "total"):
        is_times = counted[0].stem == "time" and counted[1:]
        happening = counted[1 + (counted[1].word == "that") :] if is_times else counted
        tries = [reworded(happening, after="at least once"), reworded(counted, "at least one")]
        tries = tries if is_times else [reworded(counted, "number of", "is at least 1"), *tries]
    else:
        tries = [reworded(words, after=f"is at least {_LOWEST}")]
    for each in tries:
        with suppress(WordingError):
            match read(each, experiment):
                case Count(test, Compare(">=", 1), places=()) if counted:
                    return NumberOf(test)
                case Score(measure, Compare(">=", bound), places=()) if bound == _LOWEST:
                    return measure
                case Every(Compare(">=", bound)) if bound == _LOWEST and experiment.length == 1:
                    return Measure.TOTAL
    raise WordingError(f"The desk cannot tell what that measures. {ADVICE}")


def stop_in(words: Words, experiment: Experiment, read: ReadEvent) -> Test:
    """Read what ends a run of draws."""
    kept = tuple(word for word in words if word.word not in ("first", "finally"))
    match kept and read(kept, replace(experiment, draws=1)):
        case Every(test):
            return test
    raise WordingError("Say what the last draw is, as in “until the first six”.")


def unit_of(amounts: list[Money], asked: str | None = None) -> str:
    """Choose the unit for an answer: the one asked for, or the larger of those used."""
    used = [each for each in amounts if each.unit]
    majors = {each.major for each in [*used, *([Money(0, asked)] if asked else [])]}
    if len(majors) > 1:
        raise WordingError("Those amounts are in different currencies. Use one.")
    units = {each.unit for each in used}
    return asked or (units.pop() if len(units) == 1 else next(iter(majors), ""))


def prizes_in(
    paid: Sequence[Payment], unit: str, experiment: Experiment, read: ReadEvent
) -> Prizes:
    """Read the event of each prize."""
    others = {each.amount.in_unit(unit).value for each in paid if not each.words}
    amounts = [(p.amount.in_unit(unit).value, read(p.words, experiment)) for p in paid if p.words]
    if len(others) > 1 or not amounts:
        raise WordingError(f"Give each prize its event, and one for “otherwise”. {ADVICE}")
    return Prizes(tuple(amounts), others.pop() if others else 0)


def by_worth(experiment: Experiment, asked: str | None) -> tuple[Experiment, str]:
    """Number the things of a bag such as “3 10p, 2 £1” by their worth, and give the unit."""
    names = (tokens_of(part.thing.name) for part in experiment.bag.parts)
    worths = [money(name, name[0]) for name in names if name and "#money" in name[0].forms]
    if experiment.bag2 or len(worths) < len(experiment.bag.parts):
        return experiment, ""
    unit = unit_of(worths, asked)
    parts = tuple(
        Part(replace(part.thing, number=worth.in_unit(unit).value), part.count)
        for part, worth in zip(experiment.bag.parts, worths, strict=True)
    )
    return replace(experiment, bag=replace(experiment.bag, parts=parts)), unit


# A variable's name in an event

Bounds = tuple[str, tuple[Compare, ...]]


@rule("bounded", "<name:#initial> [<be>] <bound>", "X >= 5")
def bounded(name: Token, bound: object) -> Bounds:
    if not isinstance(bound, Compare):
        raise WordingError("")
    return name.word, (bound,)


@rule("bounded", "<least:number> <low:sign> <name:#initial> <bound>", "2 < X <= 5")
def between(least: Number, low: Sign, name: Token, bound: object) -> Bounds:
    require(low in ("<", "<="))
    return name.word, (Compare(">" if low == "<" else ">=", least), *bounded(name, bound)[1])


wording("of_variable", "<it:bounded> | p/pr '(' <it:bounded> ')'")


def without_variable(words: Words, meaning: Callable[[str], Words]) -> Words:
    """Rewrite an event such as “P(X ≥ 5)” with what its letter stands for, if it is one."""
    for reading in Chart(words).whole("of_variable")[:1]:
        name, bounds = reading.value
        if said := " ".join(word.text for word in meaning(name)):
            shape = re.sub(r"^the number (?:that|who) (.+)", r"{} \1", said)
            shape = re.sub(r"^the number (s?he \w+)$", r"\1 {}", shape)
            shape = f"({said} is {{}})" if shape == said else f"({shape})"
            each = (shape.replace("{}", f"{BOUNDS[b.sign]} {digits(b.value)}") for b in bounds)
            return spanning(" and ".join(each), words)
    return words


# The desk's field

_measured = partial(clause, category="measured")
meanings("priced", {False: "cost/pay/price [of]", True: "charge"})
wording("in_order", "[,] in order")
wording("mean_of", "[the] <moment> [of] | [the] distribution of")


def _read(words: Words, experiment: Experiment) -> Event:
    meant = only_question(words, Scene(experiment))
    if meant.given:
        raise WordingError("Put the condition under “Given that…”.")
    return meant.event


def _variable(experiment: Experiment, name: str) -> Words:
    """Give what a letter that is none of the things stands for: the successes, or the value."""
    if name not in "xyz" or Scene(experiment).letter(name) is not None:
        return ()
    is_binomial = experiment.bag.shares and experiment.bag.parts[0].thing.name == "success"
    return tokens_of("number of successes" if is_binomial else "total")


@_measured("<prizes> [<and> <priced> <price:money>]", "£5 if both red, otherwise £1, cost £2")
def with_prizes(
    experiment: Experiment,
    words: Words,
    prizes: tuple[Payment, ...],
    priced: bool = False,
    price: Money | None = None,
) -> Measured | None:
    if not (prizes[1:] or price or has_any(words[:2], "#money", "win", "point")):
        return None  # “6 if even” is an event and its condition.
    unit = unit_of([each.amount for each in prizes] + ([price] if price else []))
    paid = prizes_in(prizes, unit, experiment, _read)
    quantity = Profit(paid, price.in_unit(unit).value, priced) if price else paid
    return Measured(Variable(experiment, quantity), unit)


@_measured("[<mean_of>] [[the] number of #word] until <result>", "until the first red", cost=-1)
def waiting(experiment: Experiment, result: Words) -> Measured:
    experiment = replace(experiment, draws=1)
    return Measured(Variable(experiment, Until(stop_in(result, experiment, _read))))


@_measured(
    """[<how_many> | number of] (=ways/=combinations/=permutations/=arrangements) [<in_order>]
    [(to get | with/for/that/of/:) <asked>]""",
    "ways to get exactly 2 red",
    cost=-1,
)
def ways(
    experiment: Experiment, words: Words, in_order: bool = False, asked: Words = ()
) -> Measured:
    are_identical = has_any(words, "=arrangements")
    counted = Ways(experiment, _read(asked, experiment) if asked else None, False, are_identical)
    in_order |= are_identical or has_any(words, "=permutations")
    in_order |= counted.needs_order and not has_any(words, "=combinations")
    return Measured(replace(counted, in_order=in_order))


@_measured(
    "([<mean_of>] <formula:asked> | <operator> '(' <formula:asked> ')') [[,] where x <be> <asked>]",
    "4X - 3, where X is number of red",
)
def function_of(experiment: Experiment, formula: Words, asked: Words = ()) -> Measured | None:
    inner = asked or _variable(experiment, letter_in(typed(formula)) or "?")
    if not (inner and letter_in(typed(formula))):
        return None
    function = function_in(typed(formula), quantity_in(inner, experiment, _read))
    return Measured(Variable(experiment, function))


@_measured(
    """([<mean_of>] <asked> | <operator> '(' <asked> ')') [<in_unit>]
    [<and> <priced> <price:money>]""",
    "number of red",
    cost=1,
)
def counted_or_measured(
    experiment: Experiment,
    asked: Words,
    in_unit: str | None = None,
    priced: bool = False,
    price: Money | None = None,
) -> Measured | None:
    words = (_variable(experiment, asked[0].word) if len(asked) == 1 else ()) or asked
    has_verb = has_any(words, "=is", "=are", "=")
    is_count = "number of" in " ".join(word.word for word in words[:3])
    has_test = has_any(words, "<", ">", "<=", ">=", "even", "odd", "#number") and not is_count
    if has_verb or has_test or not has_any(words[:2], *_QUANTITY_WORDS):
        return None
    valued, unit = by_worth(experiment, in_unit)
    unit = unit or in_unit or (price.unit if price else "")
    quantity = quantity_in(words, valued, _read)
    if isinstance(quantity, NumberOf):
        valued, unit = experiment, ""
    if price:
        quantity = Profit(quantity, price.in_unit(unit).value, priced)
    return Measured(Variable(valued, quantity), unit)


@lru_cache(maxsize=128)
def read_sought(experiment: Experiment, text: str) -> Measured | Question:
    """Read the desk's event field: a quantity, a number of ways, or else an event.

    >>> from poker_desk.maths.bags.things import Bag
    >>> read_sought(Experiment(Bag.of(red=7, blue=5), 2), "number of red").sought.quantity
    NumberOf(test=Has(word='red'))
    """
    words, refusal = tokens_of(text), None
    if has_any(words, *_QUANTITY_WORDS, *_OTHER_OPENINGS):
        with suppress(TooMuchWorkError):
            for reading in Chart(words).whole("measured"):
                try:
                    if measured := reading.value(experiment):
                        return cast(Measured, measured)
                except WordingError as error:
                    refusal = refusal or WordingError(str(error))
    try:
        return read_question(experiment, as_event(text, experiment))
    except WordingError as error:
        raise (error if error.readings else refusal or error) from None


def as_event(text: str, experiment: Experiment) -> str:
    """Spell out the X in an event such as “X ≥ 5”. Any other event is left as it is."""
    words = tokens_of(text)
    plain = without_variable(words, partial(_variable, experiment))
    return text if plain is words else " ".join(word.text for word in plain)


def written(quantity: Quantity, experiment: Experiment, unit: str) -> str:
    """Write a quantity in the desk's own words."""
    scene = Scene(experiment)
    match quantity:
        case NumberOf(test):
            return f"number of {described(test, experiment)}"
        case Until(test):
            return f"until {shortest(Every(test), Scene(replace(experiment, draws=1)))}"
        case Prizes(amounts, otherwise):
            each = (f"{Money(n, unit)} if {shortest(event, scene)}" for n, event in amounts)
            return f"{'; '.join(each)}; otherwise {Money(otherwise, unit)}"
        case Profit(paid, price, is_organisers):
            verb = "charge" if is_organisers else "cost"
            return f"{written(paid, experiment, unit)}; {verb} {Money(price, unit)}"
        case Transformed(inner):
            return f"{formula_of(quantity)}, where X is {written(inner, experiment, '')}"
    name = "value" if experiment.length == 1 else str(quantity)
    return f"{name} in {UNITS[unit]}" if unit in UNITS else name


def described(test: Test, experiment: Experiment) -> str:
    """Write a test of several things: “hearts”, “(more than 4)”."""
    return plain(Count(test, Compare("=", 0)), experiment).removeprefix("no ")
