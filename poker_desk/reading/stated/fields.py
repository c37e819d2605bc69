"""Reads the facts desk's boxes: the facts, and an event to ask about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from poker_desk.maths.bags.logic import And, Not, all_of, any_of
from poker_desk.maths.facts.regions import MOST_EVENTS
from poker_desk.maths.facts.stated import (
    ALL,
    Event,
    Exclusive,
    Fact,
    Frequency,
    Independent,
    Probability,
    Property,
    Unknown,
)
from poker_desk.reading.doubts import WordingError
from poker_desk.reading.stated.notation import VALUE, Names, plainly, read_value
from poker_desk.reading.stated.tables import facts_in_table, find_table

LONGEST_FACTS = 10_000
MOST_NAMES = 24
MEASURE = r"(?<![^\W\d])(?:[Pp](?:r|rob)?|n) ?\("
_CALL = re.compile(r"(?P<times>[\d./]*) ?[*×]?(?P<kind>[Pp](?:r|rob)?|n) ?\((?P<inside>.*)\)")
_WHOLE = re.compile(r"(?i)(the )?total|[ξεΩ]|(?-i:[US])")
_SET = re.compile(r"(\S+) ?= ?\{(.*)\}")
# A fact ends at a line's end, a stop, or a comma or “and” that another fact follows.
_NEXT = rf"(?={MEASURE}|\w+ ?= ?[\d{{]|[^,()=\n]* are )"
_BREAK = re.compile(
    r"(?:[Oo]ne of|\w is) ?:?[^\n;=.:]+(?=$|;)|"  # A list may end in numbers: “Year 7, Year 8”.
    rf'"[^"\n]*"|\{{[^}}\n]*\}}|(?P<end>[\n;]|\.(?: |$)|(?<=[\d%}}])(?:,? and |, ?| ){_NEXT}'
    r"|, (?=\d+ [^\W\d](?!r ))|(?<=\d), (?=[^\W\d][^,()=\n]*[ :=][\d.]+%?(?:,|$))"
    rf"|(?:,? and|,) (?={MEASURE}))",
    re.MULTILINE,
)
_RELATION = re.compile(
    r"(?i)(?:(?:the )?(?:events )?(?P<list>.+?) (?:are|is) |they are )?"
    r"(?:(?P<independent>(?:mutually )?independent)(?: of (?P<other>.+?))?"
    r"|(?P<exclusive>(?:mutually )?exclusive|disjoint)?(?: and )?(?P<exhaustive>exhaustive)?)"
    r"(?: events)?(?:,? given (?P<given>.+))?"
)
_TEST = re.compile(r"(?i)(?:are )?(?:the )?(?:events )?(?:they |(?P<pair>.+) )?independent")
_PROPERTY = re.compile(r"(?i)(?:one of:?|[^=:(]+?(?: is|:)(?: one of| either)?) (.+(?:,| or ).+)")
_TOTAL = re.compile(r"(?i)(?:there are |out of )(\d+)(?: \w+)?|(\d+)(?: \w+)? (?:in all|in total)")
_LABELLED = re.compile(rf"(?P<name>[^=:]+?)(?: ?[:=] ?| is | )(?P<value>(?=[\d.]){VALUE})")
_COUNTED = re.compile(rf"(?P<value>(?=[\d.]){VALUE}) (?P<name>[^\W\d]+(?: (?:and|or|only)\b.*)?)")
_HOW_TO = "Write one fact to a line, such as P(late | rain) = 0.4 or n(A and B) = 12."


@dataclass(frozen=True)
class Statement:
    """Some facts, each with the words of its source, and the names that they use."""

    facts: tuple[Fact, ...]
    sources: tuple[str, ...]
    properties: tuple[Property, ...]
    names: tuple[str, ...]
    is_table: bool = False


@dataclass(frozen=True)
class Wanted:
    """What is asked for: the chance or the count of an event, or the value of a letter."""

    event: Event = ALL
    given: Event = ALL
    is_count: bool = False
    letter: str = ""
    tested: tuple[Event, ...] = ()  # Two events whose independence is asked about.


def read_facts(text: str) -> Statement:
    """Read facts in notation, in short sentences or in a table. It does not solve them.

    >>> read_facts("P(rain) = 0.3, P(late | rain) = 40%").facts[1]
    Probability(event='late', value=Fraction(2, 5), given='rain', written='40%')
    """
    if len(text) > LONGEST_FACTS:
        raise WordingError(f"That is over {LONGEST_FACTS:,} characters. Give fewer facts.")
    lines = plainly(text).splitlines()
    span, grid = find_table(lines)
    title = [line for line in lines[: span.start] if not _could_state(line)]
    rest = [line for at, line in enumerate(lines) if at not in span and line not in title]
    pieces = sorted(_pieces("\n".join(rest)), key=lambda piece: not _is_property(piece))
    names = Names()
    for _ in range(2):  # “Only A” and “neither” wait for all the names.
        found = [*facts_in_table(grid, names)] if grid else []
        found += _facts_in_sets(list(filter(None, map(_SET.fullmatch, pieces))), names)
        spare = iter([letter for letter in "xyzkmqw" if not re.search(rf"(\b|\d){letter}\b", text)])
        for piece in pieces:
            found += [(fact, piece) for fact in _facts_in(piece, names, spare)]
        names.is_closed = True
    if not found or not names.known:
        raise WordingError(f"There are no facts about any event. {_HOW_TO}")
    for fact, source in found:
        _check(fact, source)
    facts, sources = zip(*found, strict=True)
    return Statement(facts, sources, tuple(names.properties), tuple(names.known), bool(grid))


def read_asked(text: str, statement: Statement) -> Wanted:
    """Read an event about some facts, such as “rain given late” or “how many only French”."""
    names = Names(list(statement.names), list(statement.properties), is_closed=True)
    text = " ".join(plainly(text).split()).rstrip("?.= ")
    values = (fact.value for fact in statement.facts if isinstance(fact, Probability | Frequency))
    if any(isinstance(each, Unknown) and each.letter == text for each in values):
        return Wanted(letter=text)
    is_a_name = any("independent" in name.lower() for name in statement.names)
    if not is_a_name and (test := _TEST.fullmatch(text)):
        return _independence_of(test["pair"] or " and ".join(statement.names), names)
    is_count = False
    if call := _CALL.fullmatch(text):
        text, is_count = call["inside"] if not call["times"] else text, call["kind"] == "n"
    elif many := re.fullmatch(r"(?i)how many(?: are| have)?(?: in all| in total| (.+))?", text):
        text, is_count = many[1] or "total", True
    if is_count and _WHOLE.fullmatch(text) and not names.find(text):
        return Wanted(is_count=True)
    event, given = names.asked(text)
    return Wanted(event, given, is_count)


def _independence_of(pair: str, names: Names) -> Wanted:
    event, given = names.asked(pair)
    if given != ALL or not isinstance(event, And) or len(event.parts) != 2:
        raise WordingError("Name two events to test, as in “are A and B independent”.")
    return Wanted(event, tested=event.parts)


def _could_state(line: str) -> bool:
    """Whether a line above a table may be more than its title."""
    return bool(re.search(r"(?i)=|\d ?%|\d\.\d|independent|exclusive|one of|total|in all", line))


def _pieces(text: str) -> Iterator[str]:
    """Cut a text into its facts, without their bullets."""
    text = re.sub(r"[^\S\n]+", " ", text)
    cut = _BREAK.sub(lambda match: "\n" if match["end"] else match[0], text)
    for line in cut.split("\n"):
        if piece := re.sub(r"^ ?(?:[-*•]|\d[.)]) ", "", line).strip(" ,."):
            yield piece


def _is_property(piece: str) -> bool:
    unquoted = re.sub('"[^"]*"', "name", piece)
    is_fact = re.search("=|independent|exclusive", unquoted)
    return not is_fact and bool(_PROPERTY.fullmatch(unquoted))


def _facts_in(piece: str, names: Names, spare: Iterator[str]) -> list[Fact]:
    """Read one line. If it cannot be read, the message names it."""
    try:
        if len(names.known) > MOST_NAMES:
            raise WordingError(f"Use at most {MOST_NAMES} names.")
        if _is_property(piece) and (match := _PROPERTY.fullmatch(piece)):
            values = re.findall(r'("[^"]+"|.+?)(?:,? or |, ?|$)', match[1])
            names.add_property(values)
            return []
        if re.search(MEASURE, piece):
            return _equation(piece, names, spare)
        return [] if _SET.fullmatch(piece) else _sentence(piece, names)
    except WordingError as error:
        shown = piece if len(piece) <= 50 else f"{piece[:50]}…"
        raise WordingError(f"In “{shown}”: {error}") from None


def _equation(piece: str, names: Names, spare: Iterator[str]) -> list[Fact]:
    """Read “P(A) = 0.4”, “P(A) = P(B) = 0.4”, or “P(A) = 2P(B)”, which takes a spare letter."""
    sides = [side.strip() for side in re.split(r"(?<![<>])=(?![^(]*\))", piece)]
    calls = [call for side in sides if (call := _CALL.fullmatch(side))]
    texts = [side for side in sides if not _CALL.fullmatch(side)]
    if len(sides) < 2 or not calls or len(texts) > 1:
        raise WordingError(_HOW_TO)
    written = texts[0] if texts else next(spare, "")
    value, facts = read_value(written), list[Fact]()
    multiples = [Fraction(1) if not call["times"] else read_value(call["times"]) for call in calls]
    scale = 1 if texts else max(each for each in multiples if isinstance(each, Fraction))
    for call, multiple in zip(calls, multiples, strict=True):
        if isinstance(multiple, Unknown) or not multiple:
            raise WordingError(_HOW_TO)
        own, shown = _scaled(value, scale / multiple), written if scale == multiple else ""
        facts.append(_fact(call["inside"].strip(), own, shown, call["kind"] == "n", names))
    return facts


def _scaled(value: Fraction | Unknown, by: Fraction) -> Fraction | Unknown:
    if isinstance(value, Unknown):
        return Unknown(value.times * by, value.plus * by, value.letter)
    return value * by


def _fact(text: str, value: Fraction | Unknown, written: str, is_count: bool, names: Names) -> Fact:
    if is_count and _WHOLE.fullmatch(text) and not names.find(text):
        return Frequency(ALL, value)
    event, given = names.asked(text)
    if is_count:
        return Frequency(all_of([given, event]), value)
    return Probability(event, value, given, written)


def _sentence(piece: str, names: Names) -> list[Fact]:
    """Read “A and B are independent”, “45 in all”, “rain: 0.3” or “18 French”."""
    piece = re.sub(r"(?i) cannot (both )?happen( together)?$", " are exclusive", piece)
    match = _RELATION.fullmatch(piece)
    if match and any(match.group("independent", "exclusive", "exhaustive")):
        listed = ", ".join(filter(None, [match["list"], match["other"]]))
        events = tuple(names.listed(listed) if listed.lower() not in ("", "they") else names.events)
        if names.is_closed and len(set(events)) < max(2, len(events)):
            raise WordingError("Name two or more events, as in “A and B are independent”.")
        if match["independent"]:
            given = names.asked(match["given"]).event if match["given"] else ALL
            return [Independent(events, given)]
        if match["given"]:
            raise WordingError(_HOW_TO)
        facts: list[Fact] = [Exclusive(events)] if match["exclusive"] else []
        return [*facts, Probability(any_of(events), 1)] if match["exhaustive"] else facts
    if match := _TOTAL.fullmatch(piece):
        return [Frequency(ALL, read_value(match[1] or match[2]))]
    if match := _LABELLED.fullmatch(piece) or _COUNTED.fullmatch(piece):
        name = re.sub(r"(?i)^(the )?(probability|chance) (of|that) ", "", match["name"])
        is_count = name == match["name"] and not re.search("[./%]", match["value"])
        return [_fact(name, read_value(match["value"]), match["value"], is_count, names)]
    raise WordingError(_HOW_TO)


def _facts_in_sets(matches: list[re.Match[str]], names: Names) -> list[tuple[Fact, str]]:
    """Count the members in each region of some listed sets, such as “A = {2, 4, 6}”."""
    sets = {match[1]: set(re.split(" ?, ?", match[2].strip())) for match in matches}
    if not sets:
        return []
    whole = sets.pop(next(iter(sets)))
    is_listed = not any(re.search(r"[ :|]|\.\.", member) for member in whole)
    are_within = all(map(whole.issuperset, sets.values()))
    if not (is_listed and are_within and 0 < len(sets) <= MOST_EVENTS):
        cure = "List every member of the whole set first, and then those of each event."
        raise WordingError(cure)
    found: list[tuple[Fact, str]] = []
    for way in product((True, False), repeat=len(sets)):
        sides = list(zip(map(names.name, sets), sets.values(), way, strict=True))
        members = [one for one in whole if all((one in each) == is_in for _, each, is_in in sides)]
        region = all_of(name if is_in else Not(name) for name, _, is_in in sides)
        found.append((Frequency(region, len(members)), f"{{{', '.join(sorted(members))}}}"))
    return found


def _check(fact: Fact, source: str) -> None:
    """Refuse a number that no chance, or no count, could be."""
    if not isinstance(fact, Probability | Frequency) or isinstance(fact.value, Unknown):
        return
    if isinstance(fact, Probability) and not 0 <= fact.value <= 1:
        cure = "A probability is from 0 to 1. Write 40% with its sign, and a count as n(A) = 40."
        raise WordingError(f"In “{source}”: {cure}")
    if isinstance(fact, Frequency) and (fact.value < 0 or fact.value.denominator > 1):
        raise WordingError(f"In “{source}”: A count is a whole number, from 0 up.")
