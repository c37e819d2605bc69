"""What a teacher sees of a class. It takes the same few queries for a class of any size."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from poker_desk.calculator.questions.progress import FINISHED, Outcome
from poker_desk.classroom.items import SetItem
from poker_desk.classroom.models import ClassSet, Guess, Task
from poker_desk.classroom.reteach import (
    CommonAnswer,
    CommonMistake,
    common_answers,
    common_mistakes,
)
from poker_desk.maths import Chance


@dataclass(frozen=True)
class PupilScore:
    pupil_id: int
    name: str
    dealt: int  # Their number of questions. A listed pupil has none until they use their code.
    started: bool
    finished: int
    first_try: int

    @property
    def joined(self) -> bool:
        return self.dealt > 0


@dataclass(frozen=True)
class QuestionScore:
    """How one question went, among the pupils who have tried it."""

    number: int
    item: SetItem = field(repr=False)  # The page's version is made from the rest.
    unrevealed: bool
    first_try: Chance | None
    opening_guesses: Sequence[str]  # Only if it is guessed first.


@dataclass(frozen=True)
class ClassReport:
    pupils: Sequence[PupilScore]
    questions: Sequence[QuestionScore]
    mistakes: Sequence[CommonMistake]
    wrong_answers: Sequence[CommonAnswer]

    @property
    def joined(self) -> int:
        return sum(pupil.joined for pupil in self.pupils)

    @property
    def started(self) -> int:
        return sum(pupil.started for pupil in self.pupils)

    @property
    def finished(self) -> int:
        return sum(0 < pupil.dealt == pupil.finished for pupil in self.pupils)

    def who_gave(self, error: CommonMistake | CommonAnswer) -> list[str]:
        ids = set(error.pupil_ids)
        return [pupil.name for pupil in self.pupils if pupil.pupil_id in ids]

    @property
    def furthest_first(self) -> list[PupilScore]:
        """The order for hidden names, which the alphabet would give away."""
        return sorted(
            self.pupils, key=lambda p: (-p.finished, -p.first_try, not p.started, not p.joined)
        )


def report_on(class_set: ClassSet) -> ClassReport:
    by_pupil: defaultdict[int, Counter[str]] = defaultdict(Counter)
    by_number: defaultdict[int, Counter[str]] = defaultdict(Counter)
    tasks = Task.objects.filter(pupil__class_set=class_set)
    tried = tasks.exclude(outcome=Outcome.UNTRIED)
    for pupil_id, number, outcome in tried.values_list("pupil", "number", "outcome"):
        by_pupil[pupil_id][outcome] += 1
        by_number[number][outcome] += 1

    pupils = []
    dealt = Counter(tasks.values_list("pupil", flat=True))
    for pupil in sorted(class_set.pupils.all(), key=lambda p: (p.nickname.casefold(), p.namesake)):
        outcomes = by_pupil[pupil.pk]
        finished, first_try = sum(outcomes[each] for each in FINISHED), outcomes[Outcome.FIRST_TRY]
        pupils.append(
            PupilScore(pupil.pk, str(pupil), dealt[pupil.pk], bool(outcomes), finished, first_try)
        )

    questions, guesses = [], opening_guesses(class_set)
    for number, item in enumerate(class_set.items, start=1):
        outcomes, unrevealed = by_number[number], number in class_set.unrevealed
        share = Chance(outcomes[Outcome.FIRST_TRY], outcomes.total()) if outcomes else None
        questions.append(QuestionScore(number, item, unrevealed, share, guesses[number]))
    return ClassReport(pupils, questions, common_mistakes(class_set), common_answers(class_set))


def opening_guesses(class_set: ClassSet) -> defaultdict[int, list[str]]:
    """Each pupil's first guess at each question that is guessed first, by its number."""
    numbers = [n for n, item in enumerate(class_set.items, start=1) if item.guess_first]
    guesses = Guess.objects.filter(task__pupil__class_set=class_set, task__number__in=numbers)
    by_number = defaultdict(list)
    for number, text in guesses.filter(opening=True).values_list("task__number", "text"):
        by_number[number].append(text)
    return by_number
