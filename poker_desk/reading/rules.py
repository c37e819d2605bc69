"""Rules, each of which has a name, a pattern, a meaning and examples.

A rule's meaning is a function. It is passed the phrases that its pattern names, for those names
that it has as arguments: all of them if the argument is a list, and otherwise the last. It may also
ask for `scene`, for `words`, which are the tokens that it matched, and for the forms of the
`previous` and `following` tokens. It refuses with a WordingError, or with `require` or `refuse_if`
if the words are only another rule's. An example may have its neighbours: “⟨with⟩ 6 sides”.
"""

import inspect
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

from propcache import cached_property

from poker_desk.reading.patterns import Slot, first_slots

DOUBTFUL_COST = 8  # A reading so dear is a last resort.
UNREAD_COST = 30

Meaning = TypeVar("Meaning", bound=Callable[..., Any])


class Role(StrEnum):
    """What a stretch of a question gives."""

    THINGS = "things"
    DRAWS = "draws"
    FACTS = "facts"
    KNOWN = "known"
    FIND = "find"
    STORY = "story"
    UNREAD = "unread"


@dataclass(frozen=True)
class Either:
    """What a rule gives if its words have several meanings, the likeliest first."""

    question: str
    options: tuple[Hashable, ...]


@dataclass(eq=False)
class Rule:
    """One way to say a phrase of a category. Readings of a lower `cost` are tried first."""

    category: str
    notation: str
    meaning: Callable[..., Any]
    examples: tuple[str, ...] = ()
    cost: int = 0
    role: Role | None = None

    @cached_property
    def first(self) -> list[Slot]:
        return first_slots(self.notation)

    @cached_property
    def openings(self) -> frozenset[str]:
        return frozenset().union(*map(openings, self.first))

    @cached_property
    def arguments(self) -> frozenset[str]:
        return frozenset(inspect.signature(self.meaning).parameters)

    @cached_property
    def lists(self) -> frozenset[str]:
        parameters = inspect.signature(self.meaning).parameters.values()
        return frozenset(p.name for p in parameters if str(p.annotation).startswith("list["))

    @cached_property
    def minds_its_place(self) -> bool:
        return not self.arguments.isdisjoint({"words", "previous", "following"})


RULES: dict[str, list[Rule]] = defaultdict(list)


def rule(
    category: str, pattern: str, *examples: str, cost: int = 0, role: Role | None = None
) -> Callable[[Meaning], Meaning]:
    """Add a rule, whose meaning is the function below it."""

    def add(meaning: Meaning) -> Meaning:
        RULES[category].append(Rule(category, pattern, meaning, examples, cost, role))
        return meaning

    return add


def wording(
    category: str, pattern: str, *examples: str, cost: int = 0, role: Role | None = None
) -> None:
    """Add a rule that means what its phrase named `it` means, or that only has to be there."""
    rule(category, pattern, *examples, cost=cost, role=role)(lambda it=True: it)


def verbatim(category: str, pattern: str, role: Role | None = None) -> None:
    """Add a rule that means its own tokens, which are read later."""
    rule(category, pattern, role=role)(lambda words: words)


def meanings(category: str, patterns: Mapping[Any, str], cost: int = 0) -> None:
    """Add a table of fixed meanings, each with the pattern of its words."""

    def constant(value: object) -> Callable[[], object]:
        return lambda: value

    for value, pattern in patterns.items():
        rule(category, pattern, cost=cost)(constant(value))


@cache
def openings(slot: Slot) -> frozenset[str]:
    """Give the forms that the first token in a slot can have."""
    if not slot.category:
        return slot.forms
    assert slot.category in RULES, f"No rule reads {slot.category}"
    return frozenset().union(*(each.openings for each in RULES[slot.category]))


@cache
def rule_words() -> frozenset[str]:
    """Give every word that some rule names."""
    patterns = " ".join(
        each.notation
        for category, rules in RULES.items()
        for each in rules
        if not category.startswith(("player_", "claim"))
    )
    return frozenset(re.findall(r"(?<![<#:\w])[a-z]+(?![\w:>])", patterns))
