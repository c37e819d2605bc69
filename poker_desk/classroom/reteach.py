"""What to teach again: the named mistakes and the other wrong answers that pupils share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from statistics import mode

from django.utils.http import urlencode

from poker_desk.calculator.questions.answer_form import section_link
from poker_desk.calculator.questions.guesses import UnreadableError, read_guess
from poker_desk.calculator.questions.marking import Verdict
from poker_desk.calculator.receipts.receipt import Kind
from poker_desk.classroom.models import ClassSet, Guess, Task
from poker_desk.classroom.work import mistake_in, part_and_guess

ANSWERS_SHOWN = 5


@dataclass(frozen=True)
class CommonMistake:
    """Which pupils have made a named mistake, and where to go over it."""

    id: str
    pupil_ids: tuple[int, ...]
    title: str
    lesson_link: str
    projector_link: str


@dataclass(frozen=True)
class CommonAnswer:
    """A wrong answer with no name that several pupils gave to one question, or one part."""

    number: int
    pupil_ids: tuple[int, ...]
    text: str


def common_mistakes(class_set: ClassSet) -> list[CommonMistake]:
    """Find the pupils who made each mistake, the most common first."""
    firsts: dict[str, int] = {}
    makers = defaultdict(list)
    named = Guess.objects.filter(task__pupil__class_set=class_set).exclude(mistake="")
    for pk, mistake, pupil in named.values_list("pk", "mistake_id", "task__pupil"):
        makers[firsts.setdefault(mistake, pk)].append(pupil)
    pupils = dict(sorted(makers.items(), key=lambda made: (-len(set(made[1])), -len(made[1]))))
    examples = Guess.objects.select_related("task").in_bulk(pupils)
    # A pupil may be removed between the two queries.
    return [common_mistake(examples[pk], ids) for pk, ids in pupils.items() if pk in examples]


def common_mistake(example: Guess, pupil_ids: Sequence[int]) -> CommonMistake:
    question, mistake = example.task.asked, mistake_in(example)
    projector = f"{question.link}&{urlencode({'view': 'present', 'mistake': example.mistake})}"
    lesson = section_link(mistake.section)
    pupils = tuple(sorted(set(pupil_ids)))
    return CommonMistake(example.mistake_id, pupils, mistake.title, lesson, projector)


def common_answers(class_set: ClassSet) -> list[CommonAnswer]:
    """Find the wrong answers that most pupils share, however they spelt them."""
    kinds = [item.shared_question and item.shared_question.figure.kind for item in class_set.items]
    alike = defaultdict(list)
    wrong = Guess.objects.filter(task__pupil__class_set=class_set).filter(verdict=Verdict.WRONG)
    for number, pupil, text in wrong.values_list("task__number", "task__pupil", "text"):
        part, guess = part_and_guess(text)
        value = likeliest(guess, kinds[number - 1] or Kind.CHANCE)
        alike[number, part, guess if value is None else value].append((pupil, text))
    shared = []
    for (number, *_), given in alike.items():
        pupils, texts = zip(*given, strict=True)
        if len(set(pupils)) > 1:
            shared.append(CommonAnswer(number, tuple(sorted(set(pupils))), mode(texts)))
    shared.sort(key=lambda each: (-len(each.pupil_ids), each.number))
    return [_worded(answer) for answer in shared[:ANSWERS_SHOWN]]


def _worded(answer: CommonAnswer) -> CommonAnswer:
    """Say which cell an answer was typed in, as the first pupil who gave it saw that cell."""
    tasks = Task.objects.filter(pupil=answer.pupil_ids[0], number=answer.number)
    task = tasks.first() if part_and_guess(answer.text)[0] else None
    return replace(answer, text=task.worded(answer.text)) if task else answer


@lru_cache(maxsize=8192)
def likeliest(text: str, kind: Kind) -> Fraction | None:
    """The likeliest value of a guess, if it has one."""
    try:
        return read_guess(text, kind).sides[0].reading.value
    except UnreadableError:
        return None
