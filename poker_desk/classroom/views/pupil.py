"""A pupil's questions, and their overview of them."""

from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django_htmx.http import HttpResponseClientRefresh

from poker_desk.calculator.questions.answer_form import AnswerForm
from poker_desk.calculator.questions.mistakes import Mistake
from poker_desk.calculator.questions.progress import Progress
from poker_desk.classroom import access, refusals, work
from poker_desk.classroom.access import FORM, READ, for_pupil
from poker_desk.classroom.models import Guess, Pupil, Task
from poker_desk.classroom.work import mistake_in, part_and_guess, progress_of
from poker_desk.quizzes.quiz import place_among


def standing_of(pupil: Pupil, tasks: list[Task]) -> dict[str, object]:
    """What a pupil and their teacher are both shown of their work."""
    return {
        "class_set": pupil.class_set,
        "pupil": pupil,
        "tasks": tasks,
        "right": sum(task.progress.right for task in tasks),
        "first_try": sum(task.progress.first_try for task in tasks),
    }


def overview(request: HttpRequest, pupil: Pupil) -> HttpResponse:
    class_set, tasks = pupil.class_set, tasks_of(pupil)
    context = standing_of(pupil, tasks) | {
        "next": next((task for task in tasks if task.is_to_do), None),
        "started": any(task.outcome for task in tasks),
        "finished": all(task.progress.finished for task in tasks),
        "mistakes": mistakes_of(pupil),
        "path": f"{class_set.get_absolute_url()}?key={access.key_of(request, pupil)}",
    }
    return render(request, "classroom/overview.html", context)


def tasks_of(pupil: Pupil) -> list[Task]:
    return list(pupil.tasks.defer("question").order_by("number"))


def mistakes_of(pupil: Pupil) -> list[tuple[Task, Mistake]]:
    """List each mistake once, with the question in which it was first made."""
    first: dict[str, Guess] = {}
    made = Guess.objects.filter(task__pupil=pupil).exclude(mistake="")
    for guess in made.select_related("task"):
        guess.task.pupil = pupil  # Its label then needs no more queries.
        first.setdefault(guess.mistake_id, guess)
    return [(guess.task, mistake_in(guess)) for guess in first.values()]


@for_pupil(FORM)
def question(request: HttpRequest, pupil: Pupil, number: int) -> HttpResponse:
    class_set, tasks = pupil.class_set, tasks_of(pupil)
    if not (task := next((each for each in tasks if each.number == number), None)):
        raise Http404
    place, labels = tasks.index(task), [item.label for item in class_set.items]
    if request.method == "POST":
        if not class_set.is_open:
            raise refusals.closed()
        progress = work.record(task, request.POST)
        # Back cannot return to the reply to a POST, so one is given only if it says more.
        if task.is_waiting or (not access.is_htmx(request) and is_stored(progress, task)):
            return redirect(task)
    else:
        progress = as_left(task, request.GET.get("estimates", ""))
    answer_form = AnswerForm(
        task.asked,
        request.path,
        progress,
        title=f"Question {place_among(task.label, labels)}" if labels[1:] else "Question",
        hidden=[("pupil", pupil.pk)],
        onward=way_on(task, [*tasks[place + 1 :], *tasks[:place]]),
        csrf_token=get_token(request),
    )
    context = standing_of(pupil, tasks) | {"task": task, "form": answer_form}
    return render(request, "classroom/question.html", context)


def as_left(task: Task, estimates: str) -> Progress:
    """Show only what is stored, apart from the estimates' line, which comes from the address."""
    tries = map(part_and_guess, task.guesses.order_by("-pk").values_list("text", flat=True))
    last = next((guess for part, guess in tries if not part), None)
    if task.is_unrevealed:
        return Progress(guess=last)
    stored = progress_of(task)
    shown = stored.after(task.asked, task.part_guesses | {"guess": last, "estimates": estimates})
    return replace(shown, outcome=stored.outcome)


def is_stored(progress: Progress, task: Task) -> bool:
    """Whether a fresh visit to the task would show the same replies and help."""
    left = as_left(task, "")
    return replace(left, misses=progress.misses, helped=progress.helped) == progress


def way_on(task: Task, others: list[Task]) -> tuple[str, str] | None:
    """Lead to the next task that is still to do, or after the last to the overview."""
    if other := next((other for other in others if other.is_to_do), None):
        label = "Come back to this one later" if task.is_to_do else "Next question"
        return label, other.get_absolute_url()
    return ("See how it went", task.pupil.get_absolute_url()) if task.progress.finished else None


@for_pupil(READ)
def wait(request: HttpRequest, pupil: Pupil, number: int) -> HttpResponse:
    """Answer a waiting page's poll, and have it reload once the question is revealed."""
    revealed = number not in pupil.class_set.unrevealed
    return HttpResponseClientRefresh() if revealed else HttpResponse(status=204)
