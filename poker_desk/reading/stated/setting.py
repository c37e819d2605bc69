"""Starts the events of a story: those that a table names, and the words that only set the scene."""

import re
from collections.abc import Iterable
from itertools import pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.doubts import Doubts
from poker_desk.reading.english import table
from poker_desk.reading.stated.binding import Events
from poker_desk.reading.stated.clauses import (
    Description,
    described,
    is_content,
    is_person,
    key,
    keys,
    proper_names,
    without,
)
from poker_desk.reading.stated.fields import Statement
from poker_desk.reading.stated.frames import scenery
from poker_desk.reading.stated.sentences import labelled
from poker_desk.reading.words import Words, has_any, tokens_of, typed

_OCCASION = re.compile(r"\bon a (school|work|working|[A-Z]\w+) (day|morning|evening|night)$")
_TIMES = table("today tomorrow tonight")
# Where one of these is spoken of, “late” and “on time” are not all that can happen.
_THIRDS = table(
    "early inconclusive neutral merit distinction blank unanswered binary cancel medium"
)
# These only lead up to a table's heading, as in “the spinner lands on red”.
LEADING_UP = lexicon.HABITS | table(
    "prefer favourite eat drink land score draw live work base earn sit spinner die ticket group"
)


def first_events(
    start: Statement, clauses: list[Words], story: Words, idle: frozenset[str], doubts: Doubts
) -> Events:
    """Make the events that a table or some notation has named. `idle` words are true of all."""
    named = names_in(start)
    setting = _setting(clauses, story) | idle | (LEADING_UP if start.is_table else set())
    events = Events(doubts, setting, _listed(sum(clauses, ()), story), _partners(story))
    for name, description in named.items():
        if not _denies_another(description, named.values(), start):
            events.add(description, name)
    events.most = _most_in(story)
    events.headings = list(named.values()) * start.is_table
    events.grouped = {name for each in start.properties for name in each}
    return events


def names_in(start: Statement) -> dict[str, Description]:
    """Take apart each name that a table or some notation uses."""
    spelt = {name: name.upper() if len(name) == 1 else name for name in start.names}
    return {name: described(labelled(tokens_of(text))) for name, text in spelt.items()}


def _most_in(story: Words) -> int:
    """Give the size of the story's largest group, such as “three friends” or “Al, Bo and Cy”."""
    shape = "".join(
        "C" if "#capital" in word.forms else word.word[0] if word.word in (",", "and") else "."
        for word in story
    )
    listed = [each.count("C") for each in re.findall("C(?:,C)+,?aC", shape)]
    counted = [
        int(n.value) for n, noun in pairwise(story) if "#count" in n.forms and is_person(noun)
    ]
    return max(listed + counted, default=0)


def _partners(story: Words) -> dict[str, Words]:
    """Give what goes with “first”, and with each of two things that “and” joins."""
    found, said = {"first": tokens_of("second")}, without(story, ("a", "an", "one", "1"))
    for at in (at for at in range(1, len(said) - 1) if said[at].word == "and"):
        shares_noun = at > 1 and has_any(said[at + 2 :][:1], said[at - 1].word)
        start, other = at - 1 - shares_noun, said[at + 1]
        is_third = has_any(said[:start][-1:], ",") and not has_any(said[:start], "2")
        if is_content(said[start]) and is_content(other) and not is_third:
            found |= {key(said[start]): (other,), key(other): (said[start],)}
    return found


def _denies_another(said: Description, others: Iterable[Description], start: Statement) -> bool:
    """Whether a heading such as “Does not swim” only denies the one beside it."""
    alike = [typed(each.words).lower() for each in others if each.keys == said.keys]
    pairs = ({name.lower() for name in each} for each in start.properties)
    return said.is_denied and len(alike) == 2 and set(alike) in pairs


def _setting(clauses: list[Words], story: Words) -> frozenset[str]:
    """Give the words that only set the scene, with the day and the person if there is just one."""
    times = keys(sum(clauses, ())) & _TIMES or keys(story) & _TIMES or {"today"}
    people = proper_names(sum((described(each).subject for each in clauses), ()))
    if any(has_any(each, "he", "she") for each in clauses):
        people |= proper_names(story[:1])  # That is who “she” is.
    occasions = {found[0] for each in clauses if (found := _OCCASION.search(typed(each)))}
    if len(occasions) == 1 and _OCCASION.search(typed(next(filter(None, clauses)))):
        story += tokens_of(occasions.pop())
    return scenery(story).union(*(each for each in (times, people) if len(each) == 1))


def _listed(spoken: Words, story: Words) -> frozenset[str]:
    """Give the words that may be one of three or more outcomes."""
    if has_any(story + spoken, *_THIRDS):
        return keys(story + spoken)
    near = (w for at, w in enumerate(story) if has_any(story[max(at - 3, 0) : at + 2], ","))
    return keys(near) | (keys(story + spoken) & {"draw", "tie"})
