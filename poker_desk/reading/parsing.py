"""The third stage: every reading of each sentence, and the likeliest ways to combine them."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from importlib import import_module

from poker_desk.maths.work import Work
from poker_desk.reading.chart import Chart, Mark, Reading
from poker_desk.reading.english import table
from poker_desk.reading.facts import Wanted
from poker_desk.reading.lexicon import COMMANDS, OPENING_WORDS
from poker_desk.reading.rules import DOUBTFUL_COST, UNREAD_COST, Role
from poker_desk.reading.words import Token, Words, has_any

MOST_READINGS_OF_A_SENTENCE = 12
STORY_COST = 3
_ASKING = COMMANDS | table("what whats how write (")
_BREAKS = table(", ; and but who which that #preposition (")
_NOT_SIGNS = table("#word #number #money #ordinal #values #card =")

# A module adds its rules as it is imported. Of two readings that cost the same, the earlier leads.
for _module in (
    *("traits", "entries", "labels", "lists", "actions", "afterwards", "contents", "devices"),
    *("definitions", "familiar", "questions", "games", "distributions", "expectations", "ways"),
):
    import_module(f"poker_desk.reading.sentences.{_module}")


def asks(reading: Reading) -> bool:
    """Whether a sentence, so read, asks for a figure."""
    return any(isinstance(fact, Wanted) for fact in reading.value)


def readings_of(words: Words, may_be_story: bool, work: Work) -> list[Reading]:
    """Read a sentence in every way: wholly, as story, or with some or all of it left unread."""
    chart, may_ask = Chart(words, work=work), has_any(words, *_ASKING)
    found = chart.whole("sentence")
    if has_any(words, "#decimal", "percent") and not may_ask:
        found = [each for each in found if not asks(each)]  # That states a probability.
    if not any(map(asks, found)):
        found.append(_passed(words))
        if may_be_story and not any(map(_is_loaded, words)):
            found.append(_passed(words, Role.STORY))
    is_read = any(each.cost < UNREAD_COST and each.value for each in found)
    if not is_read or found[0].cost >= DOUBTFUL_COST:
        found += [each for each in _partly_read(chart) if may_ask or not asks(each)]
    found.sort(key=lambda each: each.cost)
    kept = found[:MOST_READINGS_OF_A_SENTENCE]
    return kept + [each for each in found[len(kept) :] if not each.value][-1:]


def _is_loaded(word: Token) -> bool:
    """Whether a word could change an answer, whatever else its sentence says."""
    is_harmless = word.forms & {"#story", "#small"} or word.stem in OPENING_WORDS
    return bool(word.forms & _NOT_SIGNS) and not is_harmless


def _passed(words: Words, role: Role = Role.UNREAD) -> Reading:
    cost = UNREAD_COST + len(words) if role == Role.UNREAD else STORY_COST
    mark = Mark(words[0].start, words[-1].end, role, is_sentence=True)
    return Reading(len(words), (), cost, (mark,))


def _partly_read(chart: Chart) -> Iterator[Reading]:
    """Read a sentence up to a break, or from one, and leave the other words unread."""
    words = chart.words
    breaks = [at for at, word in enumerate(words) if at and word.forms & _BREAKS]
    starts = [at + 1 for at in breaks if at + 1 < len(words)]
    for start in (0, *starts):
        for reading in chart.readings("sentence", start):
            fits = reading.end == len(words) if start else reading.end in breaks
            if fits and reading.value and reading.cost < DOUBTFUL_COST:
                unread = _passed(words[:start] or words[reading.end :])
                cost, marks = reading.cost + unread.cost, reading.marks + unread.marks
                yield reading._replace(cost=cost, marks=marks)


def combinations(options: Sequence[Sequence[Reading]]) -> Iterator[tuple[int, list[Reading]]]:
    """Give each way to take one reading of every sentence, with its cost, from the lowest."""
    first = (0,) * len(options)
    waiting, met = [(sum(each[0].cost for each in options), first)], {first}
    while waiting:
        cost, taken = heappop(waiting)
        yield cost, [each[at] for each, at in zip(options, taken, strict=True)]
        for place, (readings, at) in enumerate(zip(options, taken, strict=True)):
            onward = (*taken[:place], at + 1, *taken[place + 1 :])
            if at + 1 < len(readings) and onward not in met:
                met.add(onward)
                heappush(waiting, (cost + readings[at + 1].cost - readings[at].cost, onward))
