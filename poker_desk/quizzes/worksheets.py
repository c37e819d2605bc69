"""Sheets that ask the same kinds of question in the same order, each with its own numbers."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice

from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts.diagrams.cells import Diagram
from poker_desk.calculator.receipts.formats import ratio
from poker_desk.calculator.receipts.pictures.picture import Picture
from poker_desk.calculator.receipts.receipt import Figure, Kind, Table
from poker_desk.maths.shuffles import Shuffler
from poker_desk.quizzes.items import MOST_ITEMS, Item, TopicItem
from poker_desk.quizzes.pasted import Pasted
from poker_desk.quizzes.quiz import Quiz, numbered
from poker_desk.reading.pieces import Piece

MOST_SHEETS = 40
MOST_MARKS, MARKS_FOR_A_DIAGRAM = 3, 2
MOST_CELLS = 36  # In a blank diagram, which is filled in by hand.
COLUMNS = 10  # Of answers across the key.
TRIES = 12  # For a sheet or a question that is new.
_BY_HAND = re.compile(
    r"\b(draw|construct|list)\b[^.]*\b(diagram|tree|table|outcomes|space)\b", re.I
)


@dataclass(frozen=True)
class Exercise:
    """A question on a sheet, or a part of one. With no `question`, the teacher must mark it."""

    number: int
    piece: Piece
    source: Item | None = None
    question: Question | None = None
    worked_at: tuple[int, str] | None = None  # The sheet and label where it came before.
    in_words: bool = False  # It is the first from its item, so the key explains it.
    picture: Picture | str = ""
    drawn_before: bool = False  # An earlier part holds its diagram, or has the pupil draw it.

    @property
    def label(self) -> str:
        return numbered(self.number, self.piece.label)


@dataclass(frozen=True)
class Sheet:
    number: int
    items: Sequence[Exercise]
    repeats: bool  # An earlier sheet has all the same numbers.

    @property
    def marks(self) -> int | None:
        """What it is worth in all, if that is known for each part."""
        marks = [item.piece.marks for item in self.items]
        return None if None in marks else sum(filter(None, marks))


class Pool:
    """An item's first so many questions, and then the same ones for ever, shuffled each time."""

    def __init__(self, questions: Iterator[Question], size: int, shuffler: Shuffler) -> None:
        self.seen: list[Question] = []
        self._stream = self._endless(islice(questions, size), shuffler)
        self._spare = islice(questions, MOST_ITEMS)  # For when other items have taken all those.

    def _endless(self, questions: Iterator[Question], shuffler: Shuffler) -> Iterator[Question]:
        for question in questions:
            self.seen.append(question)
            yield question
        while True:
            yield from shuffler.sample(self.seen, len(self.seen))

    def other_than(self, links: set[str]) -> Question | None:
        """Take a question that is none of these, if there is one."""
        for question in chain(islice(self._stream, TRIES), self.seen):
            if question.link not in links:
                return question
        spare = next((question for question in self._spare if question.link not in links), None)
        self.seen += [spare] if spare else []
        return spare


def deal_sheets(quiz: Quiz, seed: int, sheets: int, *, plain: bool = False) -> list[Sheet]:
    """Deal a quiz onto sheets. A seed must give the same sheets in every release.

    The items that vary share the limit on questions from a desk.
    """
    shuffler, uses = Shuffler("sheets", seed), Counter(quiz.items)
    shares = sum(item.varies for item in uses) or 1
    pools = {
        item: Pool(_stream(item, seed), max(item.most_versions // shares, n), shuffler)
        for item, n in uses.items()
    }
    dealt = []
    taken: set[frozenset[str]] = set()
    places: dict[str, tuple[int, str]] = {}
    marks: dict[Item, int] = {}  # From its first question, so that all sheets have one total.
    blanks: dict[str, Diagram | None] | None = None if plain else {}  # Each is drawn only once.
    for sheet in range(1, sheets + 1):
        for _ in range(TRIES):
            questions = _one_sheet(quiz.items, pools)
            links = frozenset(question.link for question in questions if question)
            if links not in taken:
                break
        exercises = []
        for exercise in _laid_out(quiz, iter(questions)):
            if (item := exercise.source) and (question := exercise.question):
                is_first = item not in marks
                worth = marks.setdefault(
                    item, exercise.piece.marks or _marks_for(question, exercise)
                )
                piece, worked_at = replace(exercise.piece, marks=worth), places.get(question.link)
                places.setdefault(question.link, (sheet, exercise.label))
                exercise = replace(exercise, piece=piece, worked_at=worked_at, in_words=is_first)
            exercises.append(exercise)
        dealt.append(Sheet(sheet, list(_with_pictures(exercises, blanks)), links in taken))
        taken.add(links)
    return dealt


def _laid_out(quiz: Quiz, questions: Iterator[Question | None]) -> Iterator[Exercise]:
    """Number one sheet's questions. A pasted one has all of its parts, read or not."""
    numbers = count(1)
    for entry in quiz.usable:
        if isinstance(entry, Pasted):
            number, drawn = next(numbers), False
            for part in entry.parts:
                question = next(questions) if part.item else None
                piece, blank = part.piece, part.diagram or ""
                if blank:
                    piece = replace(piece, marks=piece.marks or MARKS_FOR_A_DIAGRAM)
                yield Exercise(
                    number, piece, part.item, question, picture=blank, drawn_before=drawn
                )
                drawn |= bool(blank or _BY_HAND.search(piece.words))
        elif question := next(questions):
            piece = Piece("", "", question.text, question.text)
            yield Exercise(next(numbers), piece, entry, question)


def _with_pictures(
    exercises: Sequence[Exercise], blanks: dict[str, Diagram | None] | None
) -> Iterator[Exercise]:
    """Add any diagram that is asked for. Pictures that only repeat the words are left out.

    With `blanks` to keep them in, add the empty diagram of the working too: once for the parts of
    a question, and once for questions of one kind.
    """
    drawn = set()
    for exercise in exercises:
        item, picture = exercise.source, exercise.picture
        question = None if exercise.drawn_before else exercise.question
        if question and question.parts:
            picture = question.picture
        elif item and question and blanks is not None:
            blank = blanks.get(question.link) or blanks.setdefault(question.link, _blank(question))
            if blank and (item.link, blank.noun) not in drawn:
                drawn.add((item.link, blank.noun))
                picture = blank
        yield replace(exercise, picture=picture)


def _blank(question: Question) -> Diagram | None:
    diagram = question.diagram
    if isinstance(diagram, Diagram) and len(diagram.cells) <= MOST_CELLS:
        return diagram.emptied()
    return None


def _marks_for(question: Question, exercise: Exercise) -> int:
    """Give a mark for the answer, one for each of the first sums, and more for a diagram."""
    formulas = [step.formula for step in question.steps if step.formula and not question.estimate]
    sums = sum(" " in str(formula.sides[0]) for formula in formulas)  # A lone number is no sum.
    has_diagram = question.parts and not exercise.drawn_before
    return min(1 + sums, MOST_MARKS) + (MARKS_FOR_A_DIAGRAM if has_diagram else 0)


def _stream(item: Item, seed: int) -> Iterator[Question]:
    """A topic has a stream for sheets alone, so that a practice run gives no sheet away."""
    return item.questions(f"sheets {seed}" if isinstance(item, TopicItem) else seed)


def _one_sheet(items: Sequence[Item], pools: Mapping[Item, Pool]) -> list[Question | None]:
    """Take a question for each item, or None for a varied one that could only be a repeat."""
    questions = []
    taken = {item.own.link for item in items if not item.varies}
    for item in items:
        questions.append(question := pools[item].other_than(taken if item.varies else set()))
        taken |= {question.link} if question else set()
    return questions


def answers_tables(sheets: Sequence[Sheet]) -> Iterator[Table]:
    """List every sheet's answers, in tables that each fit across a page."""
    answers = [
        {item.label: _in_brief(item.question) for item in sheet.items if item.question}
        for sheet in sheets
    ]
    labels = list({label: 0 for each in sorted(answers, key=len, reverse=True) for label in each})
    for at in range(0, len(labels), COLUMNS):
        shown = labels[at : at + COLUMNS]
        yield Table(
            "The answers, continued" if at else "The answers, by sheet and question",
            {"sheet": "Sheet"} | {f"question{label}": label for label in shown},
            [(n, *(each.get(label, "") for label in shown)) for n, each in enumerate(answers, 1)],
        )


def _in_brief(question: Question) -> Figure:
    """Give an answer, with its lowest terms where a pupil is likely to have given a fraction."""
    figure, answer = question.figure, question.answer
    if figure.kind is Kind.CHANCE and 1 < answer.denominator < 1000 and "/" not in figure.text:
        return replace(figure, text=f"{figure.text} ({ratio(answer)})")
    return figure
