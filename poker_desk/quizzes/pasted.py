"""A question that a teacher has pasted. It is asked in their words, and marked as it was read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from threading import Condition
from typing import Self

from cachetools import LRUCache, cached
from django.http import QueryDict
from django.urls import reverse

from poker_desk.calculator.ask.form import AskForm, WorkedPart
from poker_desk.calculator.desk import as_query
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.diagrams.cells import Diagram
from poker_desk.maths.work import Work
from poker_desk.quizzes.items import DeskItem, Item, ItemError, within
from poker_desk.reading.exercise import Part
from poker_desk.reading.pieces import Piece, pieces_of
from poker_desk.reading.sheets import tidied

PASTED_LINK = re.compile(r"[^?]*/ask/?\?")
ASKS_NOTHING = "It does not seem to ask for a probability."
_TO_COMPLETE = re.compile(r"\b(?:complete|fill in)\b[^.]*?\b(tree|venn|two-way)\b", re.I)


@dataclass(frozen=True, kw_only=True)
class PartItem(DeskItem):
    """One part of a pasted question. Its link is that of the whole."""

    text: str  # The teacher's stem, and this part.

    @property
    def worded(self) -> Question:
        # The site's picture of what is given may show what the teacher's words leave to be found.
        picture = self.question.picture if self.question.parts else ""
        return replace(self.question, text=self.text, picture=picture)


@dataclass(frozen=True)
class PastedPart:
    """A part as it was typed and as it was read. It has an item only if it can be marked."""

    piece: Piece
    reading: Part
    item: PartItem | None = None
    setting: str = ""  # With `asks`, how the site would put it.
    asks: str = ""
    diagram: Diagram | None = None  # The one that it asks to have completed. A later item marks it.


@dataclass(frozen=True)
class Pasted:
    """A text, the teacher's replies to the reader's doubts, and its parts once it has been read."""

    text: str
    replies: tuple[str, ...] = ()
    parts: Sequence[PastedPart] = field(default=(), compare=False)

    @classmethod
    def of(cls, link: str) -> Self:
        query = QueryDict(link.partition("?")[2].partition("#")[0])
        return cls(tidied(query.get("text", "")), tuple(dict.fromkeys(query.getlist("reply"))))

    @property
    def query(self) -> str:
        return as_query({"text": self.text, "reply": list(self.replies)}) or "text="

    @property
    def link(self) -> str:
        return f"{reverse('ask')}?{self.query}"

    @property
    def items(self) -> Sequence[Item]:
        return [part.item for part in self.parts if part.item]

    def read(self, work: Work) -> "Pasted":
        """Give it with its parts, as part of a quiz's `work`."""
        try:
            with within(work):
                pasted, works = _read(self)
                for each in works:
                    work.include(each)
                return pasted
        except ItemError as error:
            return self.unread(str(error))

    def unread(self, why: str) -> Self:
        """Give it as one part, which says why it cannot be marked."""
        whole = PastedPart(Piece("", "", self.text, self.text), Part("", self.text, fault=why))
        return replace(self, parts=[whole])


# Every page of a quiz reads it again. Pupils who arrive together wait for one reading.
@cached(LRUCache(256), condition=Condition())
def _read(pasted: Pasted) -> tuple[Pasted, list[Work]]:
    form = AskForm(QueryDict(pasted.query))
    if not (form.is_valid() and form.parts):
        why = " ".join(map(str, form.errors.get("text", [ASKS_NOTHING])))
        return pasted.unread(why), form.works
    parts: list[PastedPart] = []
    for piece, worked in zip(pieces_of(form.typed, form.exercise.parts), form.parts, strict=True):
        worked = _by_way_of_a_diagram(worked, parts)
        parts.append(_part(pasted, piece, worked, 1 + sum(bool(each.item) for each in parts)))
    return replace(pasted, parts=parts), form.works


def _by_way_of_a_diagram(worked: WorkedPart, earlier: list[PastedPart]) -> WorkedPart:
    """Ask a part on the diagram that the part before says to complete, and give that part it."""
    wanted = earlier and not earlier[-1].item and _TO_COMPLETE.search(earlier[-1].piece.words)
    if not (wanted and worked.desk and worked.question):
        return worked
    for name, prompt in worked.desk.prompts.items():
        if isinstance(blank := prompt.picture, Diagram) and wanted[1].lower() in blank.noun.lower():
            question = worked.desk.question(name)
            if question.parts and question.answer == worked.question.answer:
                earlier[-1] = replace(earlier[-1], diagram=blank)
                return replace(worked, question=question)
    return worked


def _part(pasted: Pasted, piece: Piece, worked: WorkedPart, place: int) -> PastedPart:
    if not (worked.desk and worked.question):
        return PastedPart(piece, worked.part)
    question = replace(worked.question, figure=worked.bare_figure or worked.question.figure)
    item = PartItem(question, pasted.link, text=piece.alone, part=place, label=piece.label)
    if prompt := worked.desk.prompts.get(question.name):
        setting = prompt.setting or worked.desk.receipt.setting
        return PastedPart(
            piece, worked.part, item, setting, f"{prompt.question} {prompt.instruction}"
        )
    return PastedPart(piece, worked.part, item, asks=question.text)
