"""Giving a quiz out: on a projector, on paper, and as a file."""

from dataclasses import replace

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from poker_desk.addresses import with_seed
from poker_desk.calculator.board import show_slide
from poker_desk.calculator.inputs.fields import SiteForm, WholeField
from poker_desk.quizzes import exports, fields, my_quiz
from poker_desk.quizzes.editing import QuizForm
from poker_desk.quizzes.quiz import Quiz
from poker_desk.quizzes.slides import slide_of
from poker_desk.quizzes.views.making import show
from poker_desk.quizzes.worksheets import MOST_SHEETS, answers_tables, deal_sheets

FILES = {
    "moodle.xml": (exports.moodle, "application/xml"),
    "qti.zip": (exports.qti, "application/zip"),
}


class PrintForm(SiteForm):
    sheets = WholeField(1, MOST_SHEETS, label="Different sheets")
    part = forms.CharField(required=False)  # "sheets" or "key", for one alone.
    plain = forms.BooleanField(label="No blank diagrams", required=False)


class ExportForm(SiteForm):
    versions = fields.versions_field()


def present(request: HttpRequest) -> HttpResponse:
    quiz = Quiz.read(request.GET)
    if not quiz.items:
        return show(request, QuizForm(quiz))
    return show_slide(request, slide_of(quiz, request.GET))


def print_quiz(request: HttpRequest) -> HttpResponse:
    quiz = Quiz.read(request.GET)
    if "seed" not in request.GET and my_quiz.fits(quiz):
        # Never a fresh one: the key may be printed on a later visit, and must be for these sheets.
        return with_seed(request, quiz.preview_seed)
    if quiz.faults or not quiz.usable:
        return show(request, QuizForm(quiz))
    form = PrintForm({"sheets": 1, **request.GET.dict()})
    wanted = form.cleaned_data["sheets"] if form.is_valid() else 1
    sheets = deal_sheets(quiz, quiz.preview_seed, wanted, plain=form.cleaned_data["plain"])
    context = {
        "quiz": quiz,
        "varies": any(item.varies for item in quiz.items),
        "sheets": sheets,
        "versions": sum(not sheet.repeats for sheet in sheets),
        "short": any(sheet.items[-1].number < len(quiz.usable) for sheet in sheets),
        "answers": answers_tables(sheets),
        "form": form,
        "hidden": [pair for pair in request.GET.lists() if pair[0] not in form.fields],
        "media": quiz.media,
    }
    return render(request, "quizzes/worksheets.html", context)


def export(request: HttpRequest, name: str) -> HttpResponse:
    """Send a file, unless something would be missing from it, which a file cannot say."""
    form, quiz = ExportForm(request.GET), Quiz.read(request.GET)
    if form.errors or quiz.problems or not quiz.items:
        refused = replace(quiz, faults=[*quiz.faults, *form.refusals])
        return show(request, QuizForm(refused), status=400)
    write, content_type = FILES[name]
    content = write(quiz, form.cleaned_data["versions"] or form["versions"].initial)
    disposition = content_disposition_header(True, f"{slugify(quiz.title) or 'quiz'}-{name}")
    return HttpResponse(content, content_type, headers={"Content-Disposition": str(disposition)})
