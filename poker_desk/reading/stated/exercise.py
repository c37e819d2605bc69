"""Reads a whole exercise of stated facts into the facts desk's inputs, a part at a time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, takewhile

from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading.chart import Mark
from poker_desk.reading.doubts import Doubts, WordingError, every_reading, require
from poker_desk.reading.english import table
from poker_desk.reading.layout import sentences_of
from poker_desk.reading.passage import Passage, check_no_late_condition
from poker_desk.reading.problems import Answer, PartlyReadError
from poker_desk.reading.rules import Role
from poker_desk.reading.stated.asked import UNREAD_QUESTION, inputs_for, with_tries
from poker_desk.reading.stated.binding import UnboundError
from poker_desk.reading.stated.claims import NUMERIC, Claim, Kind
from poker_desk.reading.stated.fields import Statement, read_facts
from poker_desk.reading.stated.fillers import is_of_one_time
from poker_desk.reading.stated.linking import Linker
from poker_desk.reading.stated.listener import Listener
from poker_desk.reading.stated.outcomes import listed_in
from poker_desk.reading.stated.sentences import tokens_around
from poker_desk.reading.stated.solving import solved
from poker_desk.reading.stated.table_checks import check_table
from poker_desk.reading.stated.told import (
    Told,
    is_reminder,
    is_story,
    leads_to,
    may_be_known,
    one_by_one,
    recasts,
    told_by,
)
from poker_desk.reading.stated.writing import Writer
from poker_desk.reading.words import Words, has_any, tokens_of, typed

COST_OF_A_TRY = 600
MOST_WORK_ON_SENTENCES = 50_000
_NOTHING = Statement((), (), (), ())
_STATING = (Kind.NOTATION, Kind.CHOSEN, Kind.INDEPENDENT, Kind.EXCLUSIVE)
_EXCEPTING = table("some few sometimes also both can may other else")  # These may undo a list.
_DESCRIBED_SET = re.compile(r"\S+ *= *\{[a-z]+( [a-z]+)+\}")  # As in “D = {those who dance}”.
_SHARE = re.compile(r"(?i)\b(half|(third|quarter|(four|fif|six|seven|eigh|nin|ten)th)s? of)\b")
_DRAWS = re.compile(r"(?i)\b(bag|spinner|dice?|coins?|replace\w*|counters|distribution)\b")
# The facts are about one person or thing at a time.
_SEVERAL = re.compile(
    r"\breplace|\b(?:cho+se|select|pick|draw|sample|roll|toss)(?:s|ed|ing)? (?:of )?[2-9]\b"
    r"|(?<!of )(?<!the )(?<!year )\b[2-9] (?:[a-z]+ ){0,4}"
    r"(?:chosen|selected|picked|drawn|tossed|rolled)|\beach [a-z]+ [2-9] [a-z]+s\b"
)
_OVERLAP = re.compile(r"\d[^.?\d]*\b(both|neither|all three|one of the two)\b[^?]*[.\n]\s*\S")
_AS_WELL = re.compile(r"\b(probability|chance) that\b.*\b(also|as well|too$)")


def looks_stated(text: str) -> bool:
    """Whether a text is likelier to state facts about events than to draw things from a bag."""
    has_overlap = _OVERLAP.search(text)
    has_chances = len(re.findall(r"%|per ?cent|\.\d|\d/\d|\) ?=", text)) > 1
    is_estimate = re.search(r"\.\d", text) and "estimate" in text.lower()
    has_facts = has_chances or has_overlap or is_estimate or "\t" in text
    return bool(has_facts) and not _DRAWS.search(text)


class StatedExercise:
    """A text, read as stated facts. Its `asking` sentences are its parts."""

    def __init__(self, text: str, work: Work) -> None:
        self.work = work
        self.words, self.table, self.marks = tokens_around(text)
        sentences, self.skipped = sentences_of(self.words)
        self.sentences = [each for sentence in sentences for each in one_by_one(sentence)]
        listener, is_undated = Listener(work), is_of_one_time(self.words)
        self.told: list[Told] = []
        for sentence in self.sentences:
            self.told.append(told_by(sentence, is_undated, self.told, listener))
        asking = Passage(self.sentences, [[told.reading] for told in self.told]).asking
        self.asking = [at for at in asking if at == asking[-1] or not self._leads_in(at)]
        starts = [told.words[0].start for told in self.told if told.has_number]
        starts += [mark.start for mark in self.marks]
        self.begins, self.ends = min(starts, default=0), max(starts, default=0)
        is_of_one = not _SEVERAL.search(" ".join(word.word for word in self.words))
        self.has_facts = is_of_one and (bool(starts) or looks_stated(text))

    @property
    def shown(self) -> Words:
        """The tokens that can be marked, which are all but the labels of parts."""
        said = set(chain(*(each.words for each in self.sentences), *self.skipped))
        table = [replace(self.words[0], start=mark.start, end=mark.end) for mark in self.marks]
        said -= {word for word in said for each in table if each.start <= word.start < each.end}
        kept = (word for word in self.words if word in said)
        return tuple(sorted((*kept, *table), key=lambda word: word.start))

    @property
    def likeliest_marks(self) -> list[Mark]:
        skips = [Mark(each[0].start, each[-1].end, Role.STORY) for each in self.skipped]
        return [*self.marks, *skips, *(mark for told in self.told for mark in told.marks)]

    def answer(self, at: int, doubts: Doubts) -> Answer:
        """Make the inputs for the question in one sentence."""
        self.work.spend(COST_OF_A_TRY)
        check_no_late_condition(self.sentences)
        told = with_tries(list(self._needed_for(at)))
        claims = [claim for each in told for claim in each.claims]
        typed_in, start = self._already_written(claims)
        unread = [each.words for each in told if not each.claims]
        story = [words for words in unread if words[0].start < self.begins or listed_in(words)]
        story += [claim.story for claim in claims]
        story.append(tokens_of(re.split(r"\t|\n|$", self.table)[0]))  # The table's corner.
        linker = Linker(claims, story, start, doubts)
        writer, marks = Writer(linker, start.names), list(self.marks)
        inputs = {"facts": ""}
        try:
            check_table(self.table, claims, doubts)
            linker.bind_facts()
            for each in told:
                marks += [*each.marks, *self._accounted_for(each, linker)]
            questions = sum((self.told[place].words for place in self.asking), ())
            asking = next(each for each in told if each.words is self.told[at].words)
            inputs |= inputs_for(asking, writer, questions)
            self._check_variable(inputs["event"], at)
            is_alone = inputs.keys() == {"facts", "event"} and " and " not in inputs["event"]
            if is_alone and _AS_WELL.search(typed(self.sentences[at].words)):
                raise WordingError("Say what else happens, with “and” or “given that”.")
            inputs["facts"] = "\n".join(typed_in + writer.facts())
            figure, value = solved(inputs, doubts, self.work)
            if "times" in inputs:
                figure, value = "expected", value * int(inputs["times"])
        except WordingError as error:
            words = getattr(error, "words", ())
            sound = list(takewhile(lambda claim: set(claim.said).isdisjoint(words), claims))
            if sound and not writer.facts():  # The claims before the fault may bind without it.
                writer.linker = Linker(sound, story, start, Doubts())
                with suppress(WordingError):
                    writer.linker.bind_facts()
            inputs["facts"] = "\n".join(typed_in + writer.facts())
            raise PartlyReadError(str(error), inputs, words) from None
        return Answer("facts", tuple(inputs.items()), figure, value, writer.assumed, tuple(marks))

    def in_notation(self, doubts: Doubts) -> str:
        """Write the facts of a text that only states some, with a claim in every sentence."""
        claims = [claim for told in self.told for claim in told.claims]
        require(claims and all(told.claims for told in self.told))
        require(not self.asking and not self.table)
        typed_in, start = self._already_written(claims)
        linker = Linker(claims, [claim.story for claim in claims], start, doubts)
        linker.bind_facts()
        for told in self.told:
            list(self._accounted_for(told, linker))
        writer = Writer(linker, start.names)
        require(writer.names_differ)
        return "\n".join(typed_in + writer.facts())

    def _already_written(self, claims: list[Claim]) -> tuple[list[str], Statement]:
        """Give the table and the equations, which the desk takes as typed, and their facts."""
        typed_in = [self.table] if self.table else []
        typed_in += [claim.said[0].text for claim in claims if claim.kind == Kind.NOTATION]
        typed_in = [each for each in typed_in if not _DESCRIBED_SET.fullmatch(each)]
        return typed_in, read_facts("\n".join(typed_in)) if typed_in else _NOTHING

    def _accounted_for(self, told: Told, linker: Linker) -> Iterator[Mark]:
        """Take words that gave no claim as something known, or as story, or else ask about them.

        Any sentence between the last number and the question may tell what has happened.
        """
        events = [each[0].told or each[0].keys for each in linker.events.said.values()]
        is_opening = bool(told.claims) or told.words[0].start < self.begins
        is_last = not is_opening and told.words[0].start > self.ends
        is_after_list = any(each[0].start < told.words[0].start for each in linker.lists)
        may_matter = recasts(self.table, told.whole) or (
            is_after_list and has_any(told.whole, *_EXCEPTING)
        )
        stories = [claim.story for claim in told.claims] or [told.words]
        for equation in (claim for claim in told.claims if claim.kind == Kind.NOTATION):
            if equation.given:  # An equation must hold its own condition.
                raise UnboundError(equation.given[0])
            stories += equation.among
        for words in filter(None, stories):
            role = Role.STORY
            has_figure = has_any(words, "#decimal", "percent", "/", "#equation")
            if has_figure or _SHARE.search(typed(words)):
                raise UnboundError(words)
            if words in linker.lists:
                role = Role.FACTS
            elif not is_opening and may_be_known(words) and linker.knows(words):
                role = Role.KNOWN
            elif is_reminder(words) or (
                not (is_last or may_matter) and leads_to(self.table, words)
            ):
                role = Role.STORY
            elif is_last or may_matter or not is_story(words, is_opening, events):
                role = Role.UNREAD
                question = f"Does “{typed(words)}” change the facts, or what is known?"
                linker.doubts.confirm(question, "No, it is only the story")
            if role != Role.STORY or not told.claims:
                yield Mark(words[0].start, words[-1].end, role)

    def _needed_for(self, at: int) -> Iterator[Told]:
        """Give the sentences that a question depends on, with what earlier ones stated."""
        label = self.sentences[at].label
        for place, (sentence, told) in enumerate(zip(self.sentences, self.told, strict=True)):
            is_between = any(place < other < at for other in self.asking) and place > self.asking[0]
            is_of_another = sentence.is_labelled and not label.startswith(sentence.label)
            if self._is_picked_again(place, at):
                continue
            if place == at:
                asks = any(claim.asks for claim in told.claims)
                yield told if asks else replace(told, claims=(*told.claims, UNREAD_QUESTION))
            elif place in self.asking:
                stated = tuple(c for c in told.claims if c.kind in (*NUMERIC, *_STATING))
                if stated and place == self.asking[0] and not sentence.label:
                    yield replace(told, claims=stated)
            elif place < at and (is_between or is_of_another):
                yield replace(told, claims=(), marks=())  # It may hold for its own part alone.
            elif place < at or place > self.asking[-1]:
                yield told

    def _leads_in(self, at: int) -> bool:
        """Whether a command such as “find each probability” leaves the asking to what follows."""
        kinds = [claim.kind for claim in self.told[at].claims]
        words = self.told[at].words
        if words[0].word == "use" and not has_any(words, "to"):
            return leads_to(self.table, words)
        return kinds == [Kind.CHOSEN] or (kinds == [Kind.SCENE] and not self.table)

    def _check_variable(self, event: str, at: int) -> None:
        """Refuse P(X > 1) if the table is of another letter."""
        before = typed([word for word in self.words if word.start < self.told[at].words[0].start])
        letters = set(re.findall(r"\b[B-HJ-OQ-Z]\b", f"{before} {self.table}")) or {"X"}
        if not letters.issuperset(re.findall(r"\b([A-Z]) ?[<>≤≥=]", event)):
            raise WordingError("Say what that letter stands for.")

    def _is_picked_again(self, place: int, at: int) -> bool:
        """Whether a sentence only chooses somebody for earlier questions, and another follows."""
        picks = [n for n in range(at) if [c.kind for c in self.told[n].claims] == [Kind.CHOSEN]]
        return place in picks and any(place < asked < picks[-1] for asked in self.asking)


def read_written_facts(text: str) -> Statement:
    """Read the facts desk's box: in notation, or else in sentences that leave nothing to ask.

    >>> read_written_facts("If it rains, the chance of being late is 0.4").sources
    ('P(late | rains) = 0.4',)
    """
    try:
        return read_facts(text)
    except WordingError:
        with suppress(WordingError, TooMuchWorkError):
            stated = StatedExercise(".\n".join(text.splitlines()), Work(MOST_WORK_ON_SENTENCES))
            for written, choices in every_reading(stated.in_notation):
                if isinstance(written, str) and not any(choice.label for choice in choices):
                    return read_facts(written)
        raise
