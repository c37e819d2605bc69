"""Records pupils' answers. Each step is safe to do twice, or twice at once.

Each try is stored as a Guess. One at a part has its name before its text: "(c) 6/11".
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from django.db import transaction

from poker_desk.calculator.inputs.spellings import tidy
from poker_desk.calculator.questions.guesses import UnclearError, UnreadableError
from poker_desk.calculator.questions.marking import Verdict
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.progress import Outcome, Progress, Try
from poker_desk.classroom import limits, refusals, sets
from poker_desk.classroom.models import ClassSet, Guess, Task

PROGRESS = ["outcome", "took_hint", "steps_seen", "guided", "parts"]
_AT_A_PART = re.compile(r"\(([a-z][a-z0-9-]*)\) (.*)")


def text_of(tried: Try) -> str:
    return f"({tried.part}) {tidy(tried.guess)}" if tried.part else tidy(tried.guess)


def part_and_guess(text: str) -> tuple[str, str]:
    """Take a stored text apart.

    >>> part_and_guess("(c) 6/11"), part_and_guess("(1/2) × 3")
    (('c', '6/11'), ('', '(1/2) × 3'))
    """
    return (match[1], match[2]) if (match := _AT_A_PART.fullmatch(text)) else ("", text)


def marks_of(tried: Try) -> dict[str, str]:
    """The fields of a Guess that say how it was marked."""
    if not (made := tried.marking.mistake):
        return {"verdict": tried.marking.verdict}
    named = {"mistake": tried.miss, "mistake_id": made.id, "mistake_title": made.title}
    return {"verdict": tried.marking.verdict, **named}


def mistake_in(guess: Guess) -> Mistake:
    """A guess's mistake, as its stored question tells it."""
    return guess.task.asked.all_mistakes[guess.mistake]


def progress_of(task: Task) -> Progress:
    """Work out how a task stands from its tries, with the latest answer to each part."""
    tries = [(part_and_guess(guess.text)[0], guess) for guess in task.guesses.all()]
    misses = tuple(
        guess.mistake or (f"{part}:wrong" if part else "wrong")
        for part, guess in tries
        if guess.verdict not in (Verdict.RIGHT, Verdict.CLOSE)
    )
    if task.outcome:  # Only a task that opened with a part can be under way and still unaided.
        helped = not any(part and guess.opening for part, guess in tries)
    else:  # The answer to a question that is guessed first has been on the board.
        helped = task.pupil.class_set.items[task.number - 1].guess_first
    stored = replace(task.progress, misses=misses, helped=helped)
    return stored.after(task.asked, task.part_guesses | {"guided": task.guided})


@transaction.atomic
def record(task: Task, sent: Mapping[str, Any]) -> Progress:
    """Keep what the pupil's form has just sent. A finished task keeps its outcome."""
    if task.is_unrevealed:
        sets.lock(task.pupil.class_set)  # So that no guess slips in unmarked behind the reveal.
    try:
        task.refresh_from_db(fields=PROGRESS, from_queryset=Task.objects.select_for_update())
    except Task.DoesNotExist:
        raise refusals.not_a_pupil() from None
    if task.is_unrevealed:
        return record_unmarked(task, sent.get("guess", ""))
    before = progress_of(task)
    progress = before.after(task.asked, sent)
    tries = [each for each in progress.tries if each.part or not task.progress.finished]
    record_tries(task, tries, unaided=before.unaided and not progress.helped)
    if not task.progress.finished:
        task.outcome = progress.outcome
        task.took_hint = progress.hint
        task.steps_seen = progress.guide.blank.step + 1 if progress.guide else progress.steps
    task.guided = str(progress.guide or "")
    task.parts |= {each.part: tidy(each.guess) for each in tries if each.part}
    task.save(update_fields=PROGRESS)
    return progress


def record_tries(task: Task, tries: Sequence[Try], *, unaided: bool) -> None:
    """Store the tries that are new. Past the limit, only a box's first right one is kept."""
    earlier = list(task.guesses.values_list("text", "verdict"))
    new: list[Guess] = []
    for each in tries:
        same_box = {text: said for text, said in earlier if part_and_guess(text)[0] == each.part}
        first_right = not each.miss and each.marking.verdict not in same_box.values()
        has_room = first_right or len(same_box) < limits.WRONG_GUESSES_KEPT
        if has_room and text_of(each) not in same_box:
            opening = unaided and not (earlier or new)
            new.append(Guess(task=task, text=text_of(each), opening=opening, **marks_of(each)))
    Guess.objects.bulk_create(new)


def record_unmarked(task: Task, text: str) -> Progress:
    """Keep a pupil's one guess before the reveal, and tell them only whether it can be read."""
    if task.is_waiting:
        return Progress()
    try:
        with suppress(UnclearError):  # It is asked about after the reveal.
            task.asked.mark(text)
    except UnreadableError as error:
        return Progress(guess=text, error=str(error))
    Guess.objects.create(task=task, text=tidy(text), opening=True)
    task.outcome = Outcome.TRYING
    task.save(update_fields=PROGRESS)
    return Progress(guess=text)


@transaction.atomic
def reveal(class_set: ClassSet, number: int) -> None:
    """Mark the guesses that have waited on a question, and let pupils go on with it."""
    sets.lock(class_set)
    if number not in class_set.unrevealed:
        return
    class_set.unrevealed.remove(number)
    class_set.save(update_fields=["unrevealed"])
    question, tasks_by_text = class_set.items[number - 1].shared_question, defaultdict(list)
    assert question, "Only a question that everyone gets is guessed first."
    waiting = Guess.objects.filter(task__pupil__class_set=class_set, task__number=number)
    for text, task in waiting.values_list("text", "task"):
        tasks_by_text[text].append(task)
    for text, tasks in tasks_by_text.items():
        progress = Progress().after(question, {"guess": text})
        for tried in progress.tries:
            Guess.objects.filter(task__in=tasks).update(**marks_of(tried))
            Task.objects.filter(pk__in=tasks).update(outcome=progress.outcome)
