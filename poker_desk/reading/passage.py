"""Finds the sentences of a text that ask something, and the others that each one depends on."""

import re
from dataclasses import dataclass

from propcache import cached_property

from poker_desk.reading.chart import Reading
from poker_desk.reading.doubts import WordingError, refuse_if
from poker_desk.reading.english import table
from poker_desk.reading.facts import Fact, Holds, Known, PutBack, Take, Wanted
from poker_desk.reading.layout import Sentence
from poker_desk.reading.lexicon import COMMANDS
from poker_desk.reading.parsing import asks
from poker_desk.reading.rules import DOUBTFUL_COST, UNREAD_COST
from poker_desk.reading.words import Words, typed

Options = list[list[Reading]]  # The readings of each sentence, the likeliest first.

_CHANGING = table("add remove replace put eat lose now")
_ONLY_STATES = re.compile(
    r"(?i)(?!.*\b(find|whats?|how|calculate|compute|determine|evaluate|obtain|work)\b)"
    r".*\) ?= ?[\w.(]"
)
_FOR_EVERY_PART = re.compile(r"(?i)(?=.*\b(given|if|assuming)\b).*\bin (each|both|all) cases?")
_UNCLEAR_SEQUEL = "It is not clear whether this part goes on from the one before."


def check_no_late_condition(sentences: list[Sentence]) -> None:
    """Refuse “given that … in each case” in the last part, which the earlier ones need too."""
    if sentences[-1].label and _FOR_EVERY_PART.search(typed(sentences[-1].words)):
        raise WordingError("A condition comes after the parts. Put it in each, or before them.")


@dataclass(frozen=True)
class Passage:
    """Some sentences, with their readings. A sentence goes by its place in the list."""

    sentences: list[Sentence]
    options: Options

    @cached_property
    def asking(self) -> list[int]:
        """The sentences that ask something. Every labelled part asks, if only in its last."""
        found = [at for at in range(len(self.sentences)) if self._asks(at)]
        lasts = {each.label: at for at, each in enumerate(self.sentences) if each.label}
        asked = {self.sentences[at].label for at in found}
        for label, at in lasts.items():
            has_subparts = any(other.startswith(f"{label} ") for other in lasts)
            if label not in asked and not has_subparts:
                found.append(at)
        return sorted(found)

    def needed_for(self, at: int) -> tuple[Words, Options]:
        """Give the words that a question depends on, and the readings to choose from."""
        check_no_late_condition(self.sentences)
        last = self._facts(*[each for each in self.asking if each < at][-1:])
        if any(getattr(fact, "has_event", False) for fact in last):  # “These” are only some.
            refuse_if(re.search("many of (these|those)", typed(self.sentences[at].words)))
        before = self._told_before(at)
        after = list(range(self.asking[-1] + 1, len(self.sentences)))
        is_told_since = any(each > self.asking[0] for each in before)
        options = [
            *map(self._statements, before),
            *([] if is_told_since else self._carried_to(at)),
            list(filter(asks, self.options[at])),
            *map(self._statements, after),
        ]
        words = (word for each in (*before, at, *after) for word in self.sentences[each].words)
        return tuple(words), options

    def _asks(self, at: int) -> bool:
        """Whether a sentence reads as a question, or looks like one and reads badly otherwise."""
        sentence, best = self.sentences[at], self.options[at][0]
        if _ONLY_STATES.match(typed(sentence.words)):
            return False
        if asks(best) and best.cost < UNREAD_COST:
            return True
        is_poorly_read = best.cost >= DOUBTFUL_COST or not best.value
        is_command = sentence.words[0].word in COMMANDS | {"estimate"}
        return sentence.asks and (sentence.ends_asking or is_command or is_poorly_read)

    def _statements(self, at: int) -> list[Reading]:
        """Give the readings of a sentence that ask nothing, or else its least likely."""
        return [each for each in self.options[at] if not asks(each)] or self.options[at][-1:]

    def _facts(self, *places: int) -> list[Fact]:
        """Give the facts in the likeliest readings of some sentences."""
        return [fact for at in places for fact in self.options[at][0].value]

    def _told_before(self, at: int) -> list[int]:
        """Choose the earlier statements that still hold for a question."""
        last_question = max((each for each in self.asking if each < at), default=None)
        told = [each for each in range(at) if each not in self.asking]
        if last_question is None:
            return told
        old = [each for each in told if each < last_question]
        new = [each for each in told if each > last_question]
        new_takes = [fact for fact in self._facts(*new, at) if isinstance(fact, Take)]
        if new_takes and any(isinstance(fact, Take) for fact in self._facts(*old)):
            if new_takes[0].is_further or any(take.count for take in new_takes):
                raise WordingError(_UNCLEAR_SEQUEL)
            # A new throw starts again, as the last one left everything as it was.
            return [each for each in old if not self._only_acts(each)] + new
        if new and any(self.sentences[each].is_labelled for each in old):
            raise WordingError(_UNCLEAR_SEQUEL)
        return told

    def _only_acts(self, at: int) -> bool:
        """Whether a sentence draws or puts back, and lists no things."""
        facts = self._facts(at)
        has_list = any(isinstance(fact, Holds) and fact.entries for fact in facts)
        return not has_list and any(isinstance(fact, Take | PutBack) for fact in facts)

    def _carried_to(self, at: int) -> Options:
        """Give what earlier questions set up or may have changed in their own sentences."""
        earlier = [each for each in self.asking if each < at]
        carried = [self.options[each][:1] for each in earlier if self._may_change(each)]
        setting_up = [self.options[each][0] for each in earlier if len(self._facts(each)) > 1]
        if not setting_up or len(self._facts(at)) > 1:
            return carried
        last = setting_up[-1]
        facts = tuple(fact for fact in last.value if not isinstance(fact, Known | Wanted))
        has_condition = len(facts) < len(last.value) - 1
        if has_condition and not self.sentences[at].label:
            raise WordingError(_UNCLEAR_SEQUEL)
        return [*carried, [last._replace(value=facts, marks=())]]

    def _may_change(self, at: int) -> bool:
        """Whether a sentence is unread, and has a word for changing the bag."""
        stems = {word.stem for word in self.sentences[at].words}
        return not self._facts(at) and not stems.isdisjoint(_CHANGING)
