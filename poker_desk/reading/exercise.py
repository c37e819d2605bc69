"""Reads a whole pasted question: its parts, what each phrase gave, and any doubt."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.asked import MOST_CHOICES
from poker_desk.reading.chart import Mark, Reading
from poker_desk.reading.doubts import TooTangledError, WordingError, every_reading
from poker_desk.reading.games import GameReader, regrouped
from poker_desk.reading.layout import sentences_of
from poker_desk.reading.outlines import outlines_of
from poker_desk.reading.parsing import asks, readings_of
from poker_desk.reading.passage import Options, Passage
from poker_desk.reading.players import player_answer, poker_desk_for
from poker_desk.reading.problems import Answer, PartlyReadError, Reader
from poker_desk.reading.rules import UNREAD_COST, Role
from poker_desk.reading.stated.exercise import StatedExercise, looks_stated
from poker_desk.reading.weighing import Outcome, outcomes_of
from poker_desk.reading.winners import is_of_the_other_side
from poker_desk.reading.words import Words, tokens_of, typed

LONGEST_TEXT = 2000
MOST_PARTS = 8
COST_OF_A_WORD = 10
MOST_READING_WORK = 180_000  # For all the stages and parts of one text: about half a second.
MOST_OUTLINING_WORK = 20_000

_TOO_MANY_PARTS = f"That has more than {MOST_PARTS} parts. Paste them a few at a time."
_TOO_MUCH_WORK = "That takes too long to read. Paste fewer parts, or set it up at a desk."
_OTHER_SIDE = "It is not clear who wins. Ask about the one whose probability is given."
_UNREAD_POKER = "The desk cannot read this poker question in those words."


@dataclass(frozen=True)
class Doubt:
    """One short question, and the reply for each label. With one reply, the desk is the other."""

    question: str
    replies: dict[str, str]


@dataclass(frozen=True)
class Part:
    """One thing that is asked. It has a `figure` only if it was understood.

    Otherwise it has a `doubt` or a `fault`, and `inputs` holds what was understood.
    """

    label: str
    words: str
    desk: str = "bag"
    inputs: dict[str, str] = field(default_factory=dict)
    figure: str = ""
    fault: str = ""
    doubt: Doubt | None = None
    assumed: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()


@dataclass(frozen=True)
class Exercise:
    """The parts of a text, and what each stretch of it gave. No two `marks` overlap.

    A text that asks nothing has no parts, and `inputs` holds what the bag desk can take from it.
    """

    parts: tuple[Part, ...]
    marks: tuple[Mark, ...]
    inputs: dict[str, str] = field(default_factory=dict)

    @property
    def doubt(self) -> Doubt | None:
        """The one question to ask now."""
        return next((part.doubt for part in self.parts if part.doubt), None)


def read_exercise(text: str, replies: Collection[str] = (), work: Work | None = None) -> Exercise:
    """Read a text, given the replies to its doubts. Past the limits it raises a WordingError.

    >>> text = "A bag has 7 red and 5 blue counters. Two are taken. Find P(both red)."
    >>> read_exercise(text).parts[0].inputs
    {'bag': '7 red, 5 blue counters', 'draws': '2', 'replace': 'no', 'event': 'both red'}
    """
    if len(text) > LONGEST_TEXT:
        raise WordingError(
            f"That is over {LONGEST_TEXT:,} characters. Paste one question at a time."
        )
    work = work or Work(MOST_READING_WORK)
    found: list[Exercise] = []
    for reader in (_exercise, stated_exercise)[:: -1 if looks_stated(text) else 1]:
        with suppress(TooMuchWorkError):
            found += filter(None, [reader(text, replies, work)])
        is_answered = found and found[-1].parts and all(part.figure for part in found[-1].parts)
        if is_answered and not _is_one_draw(found[-1]):
            break
    if not found:
        raise WordingError(_TOO_MUCH_WORK)
    if any(_links_events(each) for each in found):  # One draw from a bag would pass that over.
        found = [each for each in found if not _is_one_draw(each)]
    best = max(found, key=_progress)
    best = replace(best, parts=tuple(_for_one_side(part, text) for part in best.parts))
    if best.doubt or any(part.figure for part in best.parts):
        return best
    words = tokens_of(text)
    if desk := poker_desk_for(words):
        parts = best.parts or (Part("", typed(words)),)
        return Exercise(tuple(Part(p.label, p.words, desk, fault=_UNREAD_POKER) for p in parts), ())
    with suppress(TooMuchWorkError):
        return _outlined(best.parts, words, replies) or best
    return best


def _outlined(parts: tuple[Part, ...], words: Words, replies: Collection[str]) -> Exercise | None:
    """Offer the outline of a text whose parts were not read, if each part has one."""
    outlines = outlines_of(words, Work(MOST_OUTLINING_WORK))
    if not parts or len(outlines) != len(parts):
        return None
    parts = tuple(
        _settled(Part(part.label, part.words), list(every_reading(outline.answer)), replies)
        for part, outline in zip(parts, outlines, strict=True)
    )
    marks = _apart(words, [mark for part in parts for mark in part.marks])
    return None if any(part.fault for part in parts) else Exercise(parts, marks)


def _for_one_side(part: Part, text: str) -> Part:
    """Withdraw an answer that took one side's chance of winning for the other's."""
    if part.figure and is_of_the_other_side(text, part.words, " ".join(part.inputs.values())):
        return replace(part, figure="", fault=_OTHER_SIDE)
    return part


def _links_events(exercise: Exercise) -> bool:
    """Whether a reading found a probability that holds under some condition."""
    return any(" | " in part.inputs.get("facts", "") for part in exercise.parts)


def _is_one_draw(exercise: Exercise) -> bool:
    """Whether a reading is of one draw from things that are given by their shares."""
    return any(
        part.inputs.get("draws") == "1" and "%" in part.inputs["bag"] and "bag2" not in part.inputs
        for part in exercise.parts
    )


def _progress(exercise: Exercise) -> tuple[int, bool, bool, bool]:
    """Rank a reading by its answers, then by facts that link events, a doubt, and any inputs."""
    parts = exercise.parts
    links = any(re.search(r"\||\t|\(.* and ", part.inputs.get("facts", "")) for part in parts)
    links = links or any(re.search("both|neither", part.inputs.get("bag", "")) for part in parts)
    has_inputs = any(any(part.inputs.values()) for part in parts)
    return sum(bool(part.figure) for part in parts), links, bool(exercise.doubt), has_inputs


def stated_exercise(text: str, replies: Collection[str], work: Work) -> Exercise | None:
    """Read a text as stated facts, if it has any."""
    stated = StatedExercise(text, work)
    if not stated.has_facts or not 0 < len(stated.asking) <= MOST_PARTS:
        return None
    parts = []
    for at in stated.asking:
        outcomes: list[Outcome] = []
        with suppress(TooTangledError):
            for result, choices in every_reading(partial(stated.answer, at)):
                # An option with no label takes nothing for granted. Any other must be confirmed.
                outcomes.append((result, [replace(c, options=1) for c in choices if c.label]))
                if isinstance(result, Answer) and not outcomes[-1][1]:
                    break
        fitting = _after_replies(outcomes, replies)
        answers = [each for each in fitting if isinstance(each[0], Answer)]
        answers.sort(key=lambda each: len(each[1]))
        kept = answers[:1] if answers and not answers[0][1] else answers or outcomes[:1]
        sentence = stated.sentences[at]
        parts.append(_settled(Part(sentence.label, typed(sentence.words), "facts"), kept, ()))
    marks = [*(mark for part in parts for mark in part.marks), *stated.likeliest_marks]
    return Exercise(tuple(parts), _apart(stated.shown, marks))


def _exercise(text: str, replies: Collection[str], work: Work) -> Exercise | None:
    """Read a text as a player's question, or else as one about draws."""
    words = tokens_of(text)
    work.spend(COST_OF_A_WORD * len(words))
    sentences, skipped = sentences_of(words)
    labels = {sentence.label for sentence in sentences}
    if len(labels - {""}) > MOST_PARTS:
        raise WordingError(_TOO_MANY_PARTS)
    skips = [Mark(each[0].start, each[-1].end, Role.STORY) for each in skipped]
    kept = tuple(word for word in words if not _marks_over(word.start, skips))
    if len(labels) == 1 and (part := _players_part(kept, replies, work)):
        return Exercise((part,), _apart(words, [*part.marks, *skips]))
    sentences = regrouped(sentences, work)
    options: Options = []
    for sentence in sentences:
        has_begun = any(readings[0].value for readings in options)
        options.append(_readings(sentence.words, not has_begun, work))
    passage, reader = Passage(sentences, options), GameReader(work)
    if len(passage.asking) > MOST_PARTS:
        raise WordingError(_TOO_MANY_PARTS)
    parts = tuple(_part(reader, passage, at, replies) for at in passage.asking)
    marks = [mark for part in parts for mark in part.marks]
    likeliest = [mark for readings in options for mark in readings[0].marks]
    marks += [mark for mark in likeliest if not _overlaps(mark, marks)] + skips
    said = {word for sentence in sentences for word in sentence.words}
    unlabelled = tuple(word for word in words if word in said or _marks_over(word.start, skips))
    inputs = {} if parts and all(part.inputs for part in parts) else _setting(reader, passage)
    parts = tuple(replace(part, inputs=part.inputs or inputs) for part in parts)
    return Exercise(parts, _apart(unlabelled, marks), inputs)


def _players_part(words: Words, replies: Collection[str], work: Work) -> Part | None:
    """Read a short question about a hand of poker or a deck, if that is what this is."""
    with suppress(TooTangledError):
        outcomes = list(every_reading(partial(player_answer, words, work=work)))
        if any(isinstance(result, Answer) for result, _ in outcomes):
            return _settled(Part("", typed(words)), outcomes, replies)
    return None


def _readings(words: Words, may_be_story: bool, work: Work) -> list[Reading]:
    """Read a sentence, or leave it unread if it is too tangled."""
    try:
        return readings_of(words, may_be_story, work)
    except TooTangledError:
        return [Reading(len(words), (), UNREAD_COST, (_unread(words),))]


def _setting(reader: Reader, passage: Passage) -> dict[str, str]:
    """Give the inputs that were understood before anything was asked."""
    stem = slice(min(passage.asking, default=None))
    words = tuple(word for sentence in passage.sentences[stem] for word in sentence.words)
    with suppress(TooMuchWorkError):
        outcomes = outcomes_of(reader, words, passage.options[stem]) if words else []
        return _settled(Part("", ""), outcomes, ()).inputs if outcomes else {}
    return {}


def _part(reader: Reader, passage: Passage, at: int, replies: Collection[str]) -> Part:
    """Read the question in one sentence, with the others that it depends on."""
    sentence = passage.sentences[at]
    part = Part(sentence.label, typed(sentence.words))
    fault = "The desk cannot tell what this asks for. It works out probabilities."
    try:
        if any(map(asks, passage.options[at])):
            return _settled(part, outcomes_of(reader, *passage.needed_for(at)), replies)
    except (WordingError, TooTangledError) as error:
        fault = str(error)
    except TooMuchWorkError:
        fault = _TOO_MUCH_WORK
    return replace(part, fault=fault, marks=(_unread(sentence.words),))


def _settled(part: Part, outcomes: list[Outcome], replies: Collection[str]) -> Part:
    """Fill a part in: with the answer if the readings agree, and otherwise with a doubt."""
    left = _after_replies(outcomes, replies)
    answers = [(result, choices) for result, choices in left if isinstance(result, Answer)]
    if not answers:
        error = left[0][0]
        if isinstance(error, PartlyReadError):
            marks = tuple(_unread((word,)) for word in error.words)
            part = replace(part, inputs=error.inputs, marks=marks)
        return replace(part, fault=str(error) or "The desk cannot read this.")
    first = answers[0][0]
    part = replace(part, desk=first.desk, inputs=dict(first.inputs), marks=first.marks)
    unsettled = [choice for _, choices in left for choice in choices]
    if len(answers) == len(left) and all(answer.agrees_with(first) for answer, _ in answers):
        if any(all(choice.options > 1 for choice in choices) for _, choices in answers):
            return replace(part, figure=first.figure, assumed=first.assumed)
        unsettled = [choice for choice in unsettled if choice.options == 1]
    if not unsettled:
        fault = "That can be read in ways that give different answers. Set it up at the desk."
        return replace(part, fault=fault)
    alike = {each.label: each.reply for each in unsettled if each.key == unsettled[0].key}
    doubt = Doubt(unsettled[0].question, dict(islice(alike.items(), MOST_CHOICES)))
    return replace(part, doubt=doubt)


def _after_replies(outcomes: list[Outcome], replies: Collection[str]) -> list[Outcome]:
    """Keep the outcomes that fit the replies, with the choices that are still open."""
    answered = {reply.partition("-")[0] for reply in replies}
    fitting = [
        (result, [choice for choice in choices if choice.key not in answered])
        for result, choices in outcomes
        if all(choice.key not in answered or choice.reply in replies for choice in choices)
    ]
    return fitting or outcomes


def _unread(words: Words) -> Mark:
    return Mark(words[0].start, words[-1].end, Role.UNREAD)


def _marks_over(place: int, marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.start <= place < mark.end]


def _overlaps(mark: Mark, others: list[Mark]) -> bool:
    return any(other.start < mark.end and mark.start < other.end for other in others)


def _apart(words: Words, marks: list[Mark]) -> tuple[Mark, ...]:
    """Give each token the role of the shortest mark over it, and join neighbours of one role."""
    ranked = sorted(marks, key=lambda mark: (mark.role != Role.UNREAD, mark.end - mark.start))
    joined: list[Mark] = []
    last = None
    for word in words:
        role = next((mark.role for mark in _marks_over(word.start, ranked)), None)
        if role and role == last and not word.starts_line and word.start - joined[-1].end < 3:
            joined[-1] = joined[-1]._replace(end=word.end)
        elif role:
            joined.append(Mark(word.start, word.end, role))
        last = role
    return tuple(joined)
