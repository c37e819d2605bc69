"""Finds a story's list of all that can happen, as in “it can win, draw or lose”."""

from itertools import pairwise

from poker_desk.reading import lexicon
from poker_desk.reading.chart import Chart
from poker_desk.reading.rules import wording
from poker_desk.reading.stated.binding import Events
from poker_desk.reading.stated.clauses import described, is_content, key, keys, place_of
from poker_desk.reading.words import Words, has_any

MOST_OUTCOMES = 6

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
    start = max(ends, default=place_of(words, "can", "will", "=is") + 1)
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
    are_rivals = any(all(has_any(each, *family) for each in items) for family in lexicon.FAMILIES)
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


def _agree(item: frozenset[str], event: frozenset[str]) -> bool:
    return bool(event) and (item <= event or event <= item)
