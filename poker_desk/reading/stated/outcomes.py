"""Finds a story's list of all that can happen, as in “it can win, draw or lose”."""

from itertools import pairwise

from poker_desk.maths.bags.logic import And, Not
from poker_desk.maths.facts.stated import Event
from poker_desk.reading import lexicon
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import require
from poker_desk.reading.english import table
from poker_desk.reading.rules import wording
from poker_desk.reading.stated.binding import Events
from poker_desk.reading.stated.clauses import DENYING, described, is_content, key, keys, place_of
from poker_desk.reading.words import Words, has_any

MOST_OUTCOMES = 6
FEW = 5  # A smaller number in a story, as in “two bags”, is not taken for a count.
_HEDGES = table("some most many few usually often sometimes normally mostly when if may might")
_RIVALS = (*lexicon.FAMILIES, table("early late punctual"))

wording(
    "claim_just_one_of",
    """either | (contain/hold | there be) only | only contain/hold | can land on
    | (1 | [exactly] 1 of [the] #count) #story [#story] : | exactly 1 of | =chooses""",
)


def listed_in(words: Words) -> list[Words]:
    """Give the items of a list of which a sentence says that just one happens."""
    if has_any(words, *_HEDGES, *lexicon.NEGATIONS):
        return []
    start, is_cued = _start_of_list(words)
    joint = place_of(words, "or", "and", start=start)
    cuts = [at for at in range(start, joint) if words[at].word == ","]
    bounds = pairwise([start - 1, *cuts, joint, len(words)])
    items = [item for one, other in bounds if (item := words[one + 1 : other])]
    if not 1 < len(items) <= MOST_OUTCOMES or not words[joint:]:
        return []
    if has_any(items[-1], "or", "and", ",", *lexicon.QUANTITIES):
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
    has_count = any(
        word.value >= FEW for word in set(words).difference(*(i for i in items if not i[1:]))
    )
    return items if not has_count and all(map(keys, items)) and (is_cued or are_rivals) else []


def _start_of_list(words: Words) -> tuple[int, bool]:
    """Give the place where a list may start, and whether the wording makes it one of outcomes."""
    chart, joint = Chart(words), place_of(words, "or")
    cues = (each for at in range(len(words)) for each in chart.readings("claim_just_one_of", at))
    if ends := [each.end for each in cues]:
        return max(ends), True
    if has_any(echo := words[joint + 1 : joint + 2], "#preposition") and not has_any(words, ","):
        start = place_of(words, echo[0].word, start=max(joint - 3, 0))  # “By car or by bike”.
        return start, start < joint
    start = place_of(words, "can", "will", "=is", "=arrives") + 1
    is_sort = has_any(words[:1], "each", "every") and has_any(words[start:][:1], "a", "an")
    return start, is_sort or has_any(words[start:][:1], "=be")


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
    if any(sum(word.word in DENYING for word in each) > 1 for each in groups):
        return []
    common = frozenset.intersection(*(each.keys for each in said))
    rows = [(said[at].keys & said[at + 1].keys) - common for at in (0, 2)]
    columns = [(each.keys - rows[at // 2], each.is_denied) for at, each in enumerate(said)]
    (one, is_denied), (other, _) = columns[:2]
    if not (all(rows) and one and other) or columns[:2] != columns[2:] or columns[0] == columns[1]:
        return []

    def add(own: frozenset[str], at: int) -> str:
        return events.add(described(tuple(word for word in groups[at] if key(word) in own)))

    name = add(one, 0)
    if one == other:  # “With a roof” and “without a roof”.
        sides: list[Event] = [Not(name), name] if is_denied else [name, Not(name)]
    else:
        require(not any(each.is_denied for each in said))
        sides = [name, add(other, 1)]
    return [And((row, side)) for row in (add(rows[0], 0), add(rows[1], 2)) for side in sides]


def _agree(item: frozenset[str], event: frozenset[str]) -> bool:
    return bool(event) and (item <= event or event <= item)
