"""The teacher's view of a class's work: on the page, on the board and in files."""

from dataclasses import replace
from hashlib import sha256
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify

from poker_desk.calculator.questions.catalogue import TITLES
from poker_desk.calculator.questions.progress import RIGHT, Outcome
from poker_desk.calculator.receipts.exports import csv_response
from poker_desk.classroom import spreadsheets, work
from poker_desk.classroom.access import READ, WRITE, for_teacher
from poker_desk.classroom.dot_plot import DotPlot
from poker_desk.classroom.models import ClassSet, Guess
from poker_desk.classroom.report import report_on
from poker_desk.classroom.views.display import Display
from poker_desk.classroom.work import mistake_in
from poker_desk.quizzes.mistakes import quiz_on


def results_context(request: HttpRequest, class_set: ClassSet) -> dict[str, Any]:
    report, display, plots = report_on(class_set), Display.of(request, class_set), []
    for score in report.questions:
        if (item := score.item).guess_first and item.shared_question:
            shown = score.number in display.revealed
            plot = DotPlot(item.shared_question, score.opening_guesses, shown)
            toggled = display.with_answer(score.number, shown=not shown)
            plots.append((score, item, plot, toggled))
    return {
        "class_set": class_set,
        "report": report,
        "display": display,
        "pupils": report.pupils if display.names else report.furthest_first,
        "plots": plots,
        "version": sha256(repr(report).encode()).hexdigest()[:16],
    }


@for_teacher(READ)
def results(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    response = render(request, "classroom/results.html", results_context(request, class_set))
    if "names" in request.GET or "anonymous" in request.GET:
        Display.of(request, class_set).remember(response, class_set)
    return response


@for_teacher(READ)
def progress(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    """Answer the results page's poll, with no content when there is no news."""
    context = results_context(request, class_set)
    if request.GET.get("seen") == context["version"]:
        return HttpResponse(status=204)
    return render(request, "classroom/progress.html", context)


@for_teacher(WRITE)
def reveal(request: HttpRequest, class_set: ClassSet, number: int) -> HttpResponse:
    if not 1 <= number <= len(class_set.items):
        raise Http404
    work.reveal(class_set, number)
    display = Display.of(request, class_set).with_answer(number, shown=True)
    return redirect(f"{display.link}#guesses-{number}")


@for_teacher(READ)
def teach_again(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    """Lead to a new quiz on one of the class's mistakes."""
    wanted = request.GET.get("mistake")
    guesses = Guess.objects.filter(task__pupil__class_set=class_set)
    if wanted in TITLES and (example := guesses.filter(mistake_id=wanted).first()):
        item, asked = class_set.items[example.task.number - 1], example.task.asked
        if item.guess_first:
            asked = replace(asked, estimate=item.asks_for_estimate)  # This time they work it out.
        return redirect(quiz_on(mistake_in(example), asked).link)
    return redirect(Display.of(request, class_set).link)


@for_teacher(READ)
def board(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    return render(request, "classroom/board.html", {"class_set": class_set})


@for_teacher(READ)
def answers(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    return csv_response(spreadsheets.answers(class_set), f"{file_name(class_set)}.csv")


@for_teacher(READ)
def marks(request: HttpRequest, class_set: ClassSet) -> HttpResponse:
    if (layout := request.GET.get("layout", "")) not in spreadsheets.LAYOUTS:
        raise Http404
    scoring, ending = RIGHT, "marks"
    if "first_try" in request.GET:
        scoring, ending = {Outcome.FIRST_TRY}, "first-tries"
    rows = spreadsheets.LAYOUTS[layout](spreadsheets.marks_in(class_set, scoring), class_set)
    name = "-".join(filter(None, [file_name(class_set), ending, layout]))
    return csv_response(rows, f"{name}.csv")


def file_name(class_set: ClassSet) -> str:
    return slugify(class_set.title) or class_set.code
