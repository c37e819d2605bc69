"""Reads a whole exercise of stated facts into the facts desk's inputs, a part at a time."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, pairwise, takewhile

from poker_desk.maths.bags.logic import all_of
from poker_desk.maths.facts.solver import ClashError, Facts
from poker_desk.maths.facts.stated import ALL, Probability
from poker_desk.maths.work import TooMuchWorkError, Work
from poker_desk.reading import lexicon
from poker_desk.reading.chart import Mark, Reading
from poker_desk.reading.doubts import Doubts, WordingError, every_reading, require
from poker_desk.reading.english import table
from poker_desk.reading.facts import Wanted
from poker_desk.reading.layout import Sentence, sentences_of
from poker_desk.reading.passage import Passage, check_no_late_condition
from poker_desk.reading.problems import Answer, PartlyReadError
from poker_desk.reading.rules import UNREAD_COST, Role
from poker_desk.reading.stated.binding import UnboundError
from poker_desk.reading.stated.claims import NUMERIC, Claim, Claims, Kind
from poker_desk.reading.stated.clauses import keys, place_of, verb_at, without
from poker_desk.reading.stated.fields import Statement, read_asked, read_facts
from poker_desk.reading.stated.lines import both
from poker_desk.reading.stated.linking import Linker, is_settled
from poker_desk.reading.stated.notation import written_name
from poker_desk.reading.stated.sentences import Listener, labelled, tokens_around, without_fillers
from poker_desk.reading.stated.writing import Writer, related
from poker_desk.reading.words import Words, has_any, typed

COST_OF_A_TRY = 600
MOST_WORK_ON_SENTENCES = 50_000
_NOTHING = Statement((), (), (), ())
FEW = 5
MOST_TRIES = 1_000_000
_NUMERIC = (*NUMERIC, Kind.NOTATION)
# Before any number is given, only these words could change what it means.
_NARROWING = table(
    "if given already only twice times again same depend dependent unless today just now"
)
_DRAWS = re.compile(r"(?i)\b(bag|spinner|dice?|coins?|replace\w*|counters)\b")
# The facts are about one person or thing at a time.
_SEVERAL = re.compile(
    r"\breplace|\b(?:cho+se|select|pick|draw|sample|roll|toss)(?:s|ed|ing)? (?:of )?[2-9]\b"
    r"|(?<!of )(?<!the )\b[2-9] (?:[a-z]+ ){0,4}(?:chosen|selected|picked|drawn|tossed|rolled)"
)
_AS_WELL = re.compile(r"\b(probability|chance) that\b.*\b(also|as well|too$)")
_OF_A_TABLE = re.compile(
    r"(?i)some( of the)? (entries|numbers|values) are missing"
    r"|(the|this) (two-way )?table( below)? (shows|gives|summari[sz]es) (how|the results of)"
    r"(?!.*\b(not|only|except|some|half|thousands?|hundreds?)\b).*"
)
_SERVED = re.compile(r"\bserve[sd] \d+ (customers|people|guests)\b")
_ASKED = table("ask survey interview question poll table record")


@dataclass(frozen=True)
class Told:
    """A sentence's words, its claims if it was read, and what each stretch of it gave."""

    words: Words
    claims: Claims
    marks: tuple[Mark, ...]

    @property
    def has_number(self) -> bool:
        return any(claim.kind in _NUMERIC for claim in self.claims)

    @property
    def reading(self) -> Reading:
        """As much of a reading as it takes to find the sentences that ask."""
        value = (Wanted(self.words),) if any(claim.asks for claim in self.claims) else self.claims
        return Reading(0, value, 0 if self.claims else UNREAD_COST)


def looks_stated(text: str) -> bool:
    """Whether a text is likelier to state facts about events than to draw things from a bag."""
    has_overlap = re.search(r"\d[^.?]*\b(both|neither|all three)\b[^?]*[.\n]\s*\S", text)
    has_chances = len(re.findall(r"%|per ?cent|\.\d|\d/\d|\) ?=", text)) > 1
    return bool(has_chances or has_overlap or "\t" in text) and not _DRAWS.search(text)


class StatedExercise:
    """A text, read as stated facts. Its `asking` sentences are its parts."""

    def __init__(self, text: str, work: Work) -> None:
        self.work = work
        self.words, self.table, self.marks = tokens_around(text)
        sentences, self.skipped = sentences_of(self.words)
        self.sentences = [each for sentence in sentences for each in _one_by_one(sentence)]
        listener = Listener(work)
        self.told: list[Told] = []
        for sentence in self.sentences:
            self.told.append(_told(sentence, self.told, listener))
        self.asking = Passage(self.sentences, [[told.reading] for told in self.told]).asking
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
        told = list(self._needed_for(at))
        claims = [claim for each in told for claim in each.claims]
        typed_in, start = self._already_written(claims)
        opening = [each for each in told if not each.claims and each.words[0].start < self.begins]
        story = sum([each.words for each in opening] + [claim.story for claim in claims], ())
        linker = Linker(claims, story, start, doubts)
        writer, marks = Writer(linker, start.names), list(self.marks)
        inputs = {"facts": ""}
        try:
            linker.bind_facts()
            for each in told:
                marks += [*each.marks, *self._accounted_for(each, linker)]
            questions = sum((self.told[place].words for place in self.asking), ())
            inputs |= _asked(self.told[at], writer, questions)
            is_alone = inputs.keys() == {"facts", "event"} and " and " not in inputs["event"]
            if is_alone and _AS_WELL.search(typed(self.sentences[at].words)):
                raise WordingError("Say what else happens, with “and” or “given that”.")
            inputs["facts"] = "\n".join(typed_in + writer.facts())
            figure, value = self._solved(inputs, doubts)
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
        linker = Linker(claims, sum((claim.story for claim in claims), ()), start, doubts)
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
        return typed_in, read_facts("\n".join(typed_in)) if typed_in else _NOTHING

    def _accounted_for(self, told: Told, linker: Linker) -> Iterator[Mark]:
        """Take words that gave no claim as something known, or as story, or else ask about them.

        Any sentence between the last number and the question may tell what has happened.
        """
        events = [each[0].told or each[0].keys for each in linker.events.said.values()]
        is_opening = bool(told.claims) or told.words[0].start < self.begins
        is_last = not is_opening and told.words[0].start > self.ends
        stories = [claim.story for claim in told.claims] or [told.words]
        for equation in (claim for claim in told.claims if claim.kind == Kind.NOTATION):
            if equation.given:  # An equation must hold its own condition.
                raise UnboundError(equation.given[0])
            stories += equation.among
        for words in filter(None, stories):
            role = Role.STORY
            if has_any(words, "#decimal", "percent", "/", "#equation"):
                raise UnboundError(words)
            if not is_opening and _may_be_known(words) and linker.knows(words):
                role = Role.KNOWN
            elif self.table and not is_last and _OF_A_TABLE.fullmatch(typed(words)):
                role = Role.STORY
            elif is_last or not _is_story(words, is_opening, events):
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
            if place == at:
                yield told if told.claims else replace(told, claims=(Claim(Kind.WHAT_CHANCE),))
            elif place in self.asking:
                stated = tuple(c for c in told.claims if c.kind in (*_NUMERIC, Kind.CHOSEN))
                if stated and place == self.asking[0] and not sentence.label:
                    yield replace(told, claims=stated)
            elif place < at and (is_between or is_of_another):
                yield replace(told, claims=(), marks=())  # It may hold for its own part alone.
            elif place < at or place > self.asking[-1]:
                yield told

    def _solved(self, inputs: dict[str, str], doubts: Doubts) -> tuple[str, Fraction]:
        """Read the inputs as the desk will. If a fact is missing, ask how the events are linked."""
        statement = read_facts(inputs["facts"])
        wanted = read_asked(inputs["event"], statement)
        known = read_asked(inputs["given"], statement).event if "given" in inputs else ALL
        given = all_of([wanted.given, known])
        try:
            facts = Facts(statement.facts, statement.properties, self.work)
        except ClashError as error:
            sources = (statement.sources[statement.facts.index(fact)] for fact in error.facts)
            raise WordingError(f"These facts cannot all be true: {'; '.join(sources)}.") from None
        except TooMuchWorkError:
            raise
        except ValueError as error:
            raise WordingError(str(error)) from None
        shares = [each for each in statement.facts if isinstance(each, Probability)]
        sizes = (facts.count(each.event) for each in shares if each.given == ALL)
        if any(size and size.denominator > 1 for size in sizes):
            raise WordingError("One of those shares is not a whole number of them. Check it.")
        value = facts.count(wanted.event) if wanted.is_count else facts.chance(wanted.event, given)
        if value is not None and (not wanted.is_count or value.denominator == 1):
            return "count" if wanted.is_count else "chance", value
        names = [written_name(each[0]) for each in facts.properties if len(each) < 3]
        is_linked = facts.has_counts or " are " in inputs["facts"] or "|" in inputs["facts"]
        if len(names) < 2 or is_linked:
            raise WordingError("The facts that were read do not settle this.")
        apart = "No two can happen together" if len(names) > 2 else "They cannot both happen"
        labels = ["They are independent", apart]
        question = f"Nothing says how {related([f'“{n}”' for n in names], 'linked')}. Which is so?"
        how = doubts.choose(question, "independent", "mutually exclusive", labels=labels)
        inputs["facts"] += f"\n{related(names, how)}"
        return self._solved(inputs, doubts)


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


def _one_by_one(sentence: Sentence) -> list[Sentence]:
    """Make a sentence for each thing that “find P(B) and P(A | B)” asks for."""
    words = sentence.words
    start = place_of(words, "#notation")
    wanted = without(words[start:], (",", "and"))
    if not wanted or not all("#notation" in word.forms for word in wanted):
        return [sentence]
    return [replace(sentence, words=(*words[:start], each)) for each in wanted]


def _asked(told: Told, writer: Writer, questions: Words) -> dict[str, str]:
    """Write what a sentence asks for, and ask about facts that none of the `questions` use."""
    asked = next((claim for claim in told.claims if claim.asks), None)
    if not asked:
        raise WordingError("The desk cannot tell what this asks for. It works out probabilities.")
    event, given = writer.linker.question()
    known = {"given": writer.event(given)} if given != ALL else {}
    if not writer.names_differ or is_settled(event, given):
        raise UnboundError(told.words)
    for claim in writer.linker.asides(both(event, given), questions):
        question = f"Does “{typed(claim.said)}” change what there is to choose from?"
        writer.linker.doubts.confirm(question, "No, it only describes them")
    if asked.kind == Kind.HOW_MANY:
        return {"event": f"how many {writer.event(both(given, event))}".strip()}
    if has_any(asked.said, "#notation"):
        return {"event": asked.said[0].text, **known}
    if event == ALL:
        raise UnboundError(told.words)
    return {"event": writer.event(event), **known, **_new_tries(asked, writer.linker)}


def _new_tries(asked: Claim, linker: Linker) -> dict[str, str]:
    """Give the 150 of “the next 150 days”, if the facts are the probabilities for one of those."""
    if not asked.value:
        return {}
    has_counts = any(line.claim.kind == Kind.COUNT for line in linker.stated)
    is_known = keys(asked.among[0]) <= linker.world.nouns | linker.world.told
    if has_counts or not is_known or asked.value > MOST_TRIES:
        raise UnboundError(asked.among[0])
    return {"times": str(asked.value)}


def _told(sentence: Sentence, before: list[Told], listener: Listener) -> Told:
    words = labelled(sentence.words)
    plain = without_fillers(words, sentence.asks or has_any(words, "what", "find", "calculate"))
    claims, marks = listener.reading(plain)
    first = claims[0] if claims else Claim(Kind.KNOWN)
    is_vague = first.is_sweeping and not has_any(plain, "or", "both", "least", "neither")
    is_first = not any(each.claims for each in before)
    is_of_kinds = is_first and first.kind == Kind.COUNT and first.value < FEW
    if len(claims) == 1 and (is_vague or is_of_kinds):
        claims, marks = (), ()  # “Each bolt is checked” and “a firm has 3 machines” set the scene.
    sizes = [at for at in range(len(plain)) if _is_size(plain, at)]
    is_asked = has_any(plain, *_ASKED) or _SERVED.search(typed(plain))
    if is_first and len(claims) < 2 and len(sizes) == 1 and is_asked:
        claims, marks = _surveyed(plain, sizes[0]) or (claims, marks)
    elif first.kind == Kind.COUNT and has_any(first.said[:3], *_ASKED):
        claims = (replace(first, said=(), story=first.said), *claims[1:])
    if has_any(words, "independently") and not has_any(words, *lexicon.NEGATIONS):
        claims += (Claim(Kind.INDEPENDENT, story=() if claims else plain),)
    claims = tuple(replace(claim, sentence=len(before)) for claim in claims)
    return Told(plain or words, claims, marks)


def _is_size(words: Words, at: int) -> bool:
    """Whether a word could count a group, as those in “Year 10” and “10%” could not."""
    is_other = has_any(words[at - 1 : at], "#capital") or has_any(words[at + 1 :][:1], "percent")
    return "#count" in words[at].forms and words[at].value >= FEW and not is_other


def _surveyed(words: Words, at: int) -> tuple[Claims, tuple[Mark, ...]] | None:
    """Find the total in “a teacher asked 60 pupils what they drink”, given its number's place."""
    end = place_of(words, "#plural", start=at + 1) + 1
    if end > min(at + 4, len(words)):
        return None
    total = Claim(Kind.COUNT, among=(words[at + 1 : end],), value=Fraction(words[at].value))
    total = replace(total, story=without(words[:at] + words[end:], ["if"]))
    return (total,), (Mark(words[at].start, words[end - 1].end, Role.FACTS),)


def _may_be_known(words: Words) -> bool:
    """Whether a sentence says that something has happened, and to one person or thing."""
    at = verb_at(words)
    is_general = has_any(words[:at], "#plural", "they", "every", "each")
    is_unsure = has_any(words[at:], "will", "may", "might", "can", "could")
    return bool(at) and not (is_general or is_unsure)


def _is_story(words: Words, is_opening: bool, events: list[frozenset[str]]) -> bool:
    """Whether some words can be passed over: they change nothing, and tell of no one event."""
    told = keys(words[: place_of(words, "for", "whether", "about")])  # The rest is only a topic.
    if not is_opening:
        spoken = (word for word in words if word.forms & {"#word", "#number"})
        is_plain = all(word.forms & {"#story", "#small", "#label", "sell"} for word in spoken)
        return is_plain and not any(told & each for each in events)
    pairs = pairwise(words[:1] + words)
    is_denied = any(w.word in lexicon.NEGATIONS and before.word != "or" for before, w in pairs)
    is_many = any(word.value >= FEW and "#ordinal" not in word.forms for word in words)
    named = [each for each in events if each <= told and not "".join(each).isdigit()]
    is_of_one = len(named) == 1 and not has_any(words, "or", "=types", "=kinds")
    own = (w for w, on in pairwise(words + words[:1]) if w.word != "only" or on.value < 2)
    return not (is_denied or is_many or is_of_one or has_any(own, *_NARROWING))
