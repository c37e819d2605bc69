"""Finds a story's list of all that can happen, as in “it can win, draw or lose”."""

from itertools import pairwise

from poker_desk.maths.bags.logic import And, Not
from poker_desk.maths.facts.stated import Event
from poker_desk.reading import lexicon
from poker_desk.reading.chart import Chart
from poker_desk.reading.english import table
from poker_desk.reading.rules import wording
from poker_desk.reading.stated.binding import Events
from poker_desk.reading.stated.clauses import described, is_content, key, keys, place_of
from poker_desk.reading.words import Words, has_any

MOST_OUTCOMES = 6
_RIVALS = (*lexicon.FAMILIES, table("early late punctual"))

wording(
    "claim_just_one_of",
    """either | (contain/hold | there be) only | only contain/hold | can land on
    | (1 | [exactly] 1 of [the] #count) #story [#story] : | exactly 1 of | =chooses""",
)


def listed_in(words: Words) -> list[Words]:
    """Give the items of a list of which a sentence says that just one happens."""
    chart = Chart(words)
    ends = [
        each.end for at in range(len(words)) for each in chart.readings("claim_just_one_of", at)
    ]
    start = max(ends, default=place_of(words, "can", "will", "=is", "=arrives") + 1)
    is_sort = has_any(words[:1], "each", "every") and has_any(words[start : start + 1], "a", "an")
    ends += [start] * (is_sort or has_any(words[start : start + 1], "=be"))
    joint = place_of(words, "or", "and", start=start)
    cuts = [at for at in range(start, joint) if words[at].word == ","]
    bounds = pairwise([start - 1, *cuts, joint, len(words)])
    items = [item for one, other in bounds if (item := words[one + 1 : other])]
    if not 1 < len(items) <= MOST_OUTCOMES or not words[joint:]:
        return []
    if has_any(items[-1], "or", "and", ",", *lexicon.QUANTITIES, *lexicon.NEGATIONS):
        return []
    if words[joint].word == "and" and not has_any(words[:start], "only", ":"):
        return []
    has_object = described(items[-1]).families or has_any(items[0], "#determiner")
    shared = keys(items[0]) & keys(items[-1])  # The “beads” of “red beads and blue beads in a jar”.
    items = [
        item[: next((n for n, w in enumerate(item) if n and key(w) in shared), None)]
        for item in items
    ]
    if all(len(keys(item)) == 1 for item in items[:-1]) and not has_object:
        items[-1] = tuple(filter(is_content, items[-1]))[:1]  # The rest is said of them all.
    are_rivals = any(all(has_any(each, *family) for each in items) for family in _RIVALS)
    return items if all(map(keys, items)) and (ends or are_rivals) else []


def named_among(items: list[Words], events: Events, nouns: frozenset[str]) -> tuple[str, ...]:
    """Give the event of each item, and add those that no fact names. It needs one that is known."""
    said = [described(item, nouns) for item in items]
    found = [[n for n in events.said if _agree(each.keys, events[n].told)] for each in said]
    names = [name for each in found for name in each]
    if not all(each.keys for each in said) or not 0 < len(names) == len(set(names)):
        return ()
    if any(len(each) > 1 for each in found):
        return ()
    return tuple(
        each[0] if each else events.add(own) for own, each in zip(said, found, strict=True)
    )


def crossed(groups: list[Words], events: Events, nouns: frozenset[str]) -> list[Event]:
    """Read “old cats, young cats, old dogs, young dogs” as the cells of a two-way table."""
    said = [described(each, nouns) for each in groups]
    if len(said) != 4 or any(has_any(each, "and", "or", "but", "only") for each in groups):
        return []
    rows = [said[0].keys & said[1].keys, said[2].keys & said[3].keys]
    columns = [(each.keys - rows[at // 2], each.is_denied) for at, each in enumerate(said)]
    is_one_and_not = all(row for row in rows) and columns[0][1] != columns[1][1]
    if is_one_and_not:  # “With a roof” and “without a roof” share their words with all four.
        shared = rows[0] & rows[1]
        rows, columns = [row - shared for row in rows], [(shared, each.is_denied) for each in said]
    if (
        not all([*rows, columns[0][0], columns[1][0]])
        or rows[0] & rows[1]
        or columns[:2] != columns[2:]
    ):
        return []

    def add(own: frozenset[str], at: int) -> str:
        return events.add(described(tuple(word for word in groups[at] if key(word) in own)))

    first, second = add(rows[0], 0), add(rows[1], 2)
    one = add(columns[0][0], 0)
    sides: list[Event] = (
        [Not(one) if denied else one for _, denied in columns[:2]]
        if is_one_and_not
        else [one, add(columns[1][0], 1)]
    )
    return [And((row, side)) for row in (first, second) for side in sides]


def _agree(item: frozenset[str], event: frozenset[str]) -> bool:
    return bool(event) and (item <= event or event <= item)
