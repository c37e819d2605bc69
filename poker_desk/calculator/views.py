"""A desk as a page, as the fragment that htmx swaps in, as a slide, in a frame and as data."""

from secrets import randbelow
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from django.conf import settings
from django.forms.utils import ErrorList
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.csrf import csrf_exempt

from poker_desk.addresses import public_url, with_seed
from poker_desk.calculator import dealer
from poker_desk.calculator.board import STATE, show_slide
from poker_desk.calculator.desk import Desk, UnaskableError, as_query
from poker_desk.calculator.inputs.fields import DescribedField
from poker_desk.calculator.inputs.spellings import quoted
from poker_desk.calculator.questions.answer_form import ANSWER_FIELDS, AnswerForm
from poker_desk.calculator.questions.progress import Progress
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.receipts import exports
from poker_desk.calculator.receipts.formats import listed
from poker_desk.calculator.receipts.glossary import POKER_TERMS, TERMS
from poker_desk.calculator.registry import DESKS
from poker_desk.calculator.slide import Slide
from poker_desk.courses import VERSION, chosen_course, site_name

# Query fields that any desk takes beside its own.
OPTIONS = {"table", "view", "ask", "estimate", *ANSWER_FIELDS}


class DraftField(DescribedField):
    @property
    def errors(self) -> ErrorList:
        """In a draft, an empty box has yet to be filled in, and is not at fault."""
        return super().errors if self.data else ErrorList()


def index(request: HttpRequest) -> HttpResponse:
    course = chosen_course(request)
    desks = [desk() for desk in DESKS.values() if desk.course is course]
    return render(request, "calculator/index.html", {"course": course, "desks": desks})


def glossary(request: HttpRequest, poker: bool) -> HttpResponse:
    title, terms = ("Poker words", POKER_TERMS) if poker else ("Glossary", TERMS)
    return render(request, "glossary.html", {"title": title, "terms": terms, "poker": poker})


# A POST to a desk stores nothing, so it needs no CSRF token.
@csrf_exempt
def page(request: HttpRequest, slug: str) -> HttpResponse:
    desk, sent = _bind(request, slug), _sent(request)
    if "draft" in sent:
        desk.bound_field_class = DraftField
    context, view = _context(sent, desk), sent.get("view")
    question = form.question if (form := context["answer_form"]) else None
    if dealer.picks_seed(request.GET):
        return with_seed(request, randbelow(dealer.FRESH_SEEDS))
    if view == "embed":
        return _embed(request, context)
    if request.method == "POST" and desk.is_valid() and desk.link_is_complete:
        return redirect(question.link if question else desk.link)
    if view == "present" and desk.is_valid() and (question or not context["ask"]):
        return _present(request, desk, question)
    return render(request, "calculator/page.html", context)


def ask(request: HttpRequest, slug: str) -> HttpResponse:
    """Lead to a receipt's first question, so that a receipt need not write its questions."""
    desk = _bind(request, slug)
    return redirect(desk.question_link if desk.is_valid() else desk.link)


def share(request: HttpRequest, slug: str) -> HttpResponse:
    if not (desk := _bind(request, slug)).is_valid():
        return redirect(desk.link)
    embed = public_url(request, f"{desk.link}&view=embed")
    return render(request, "calculator/share.html", {"desk": desk, "embed": embed})


def report(request: HttpRequest, slug: str) -> HttpResponse:
    """Prepare a message for the contact, who is at an email or a web address. Nothing is sent."""
    desk, contact, site = _bind(request, slug), settings.CONTACT, site_name()
    link = public_url(request, desk.link)
    message = f"Link: {link}\nVersion: {site} {VERSION}\n\nWhat looks wrong:\n"
    email = {"subject": f"A problem in {site}", "body": message.replace("\n", "\r\n")}
    context = {"desk": desk, "contact": contact, "message": message}
    if not contact.startswith(("http://", "https://")):
        context["mailto"] = f"mailto:{quote(contact, safe='@')}?{urlencode(email, quote_via=quote)}"
    return render(request, "calculator/report.html", context)


@csrf_exempt
def result(request: HttpRequest, slug: str) -> HttpResponse:
    desk, sent = _bind(request, slug), _sent(request)
    context = _context(sent, desk) | {
        "inset": sent.get("view") in ("lesson", "embed"),
        "typing": "typing" in sent,
        "changes": desk.page.changes_template,
        "unfolded": sent.get("unfolded", "").split(),
        "undrawn_folds": True,
    }
    return render(request, "calculator/result.html", context)


def deal(request: HttpRequest, slug: str) -> HttpResponse:
    """The inside of a receipt's “Deal it” fold."""
    desk = _bind(request, slug)
    if not desk.is_valid():
        return render(request, "calculator/problems.html", {"form": desk}, status=400)
    if (trial := desk.receipt.trial) is None:
        raise Http404
    context = {"desk": desk, "dealer": dealer.Dealer(trial, request.GET)}
    return render(request, "calculator/dealt.html", context)


@csrf_exempt
def as_json(request: HttpRequest, slug: str) -> HttpResponse:
    desk = _bind(request, slug)
    if errors := _errors(request, desk):
        return JsonResponse({"errors": errors}, status=400)
    data: dict[str, Any] = {"desk": desk.slug, "inputs": desk.inputs} | exports.as_json(
        desk.receipt
    )
    if form := _answer_form(_sent(request), desk):
        question, marking = form.question, form.progress.marking
        data["ask"] = {"figure": question.name, "question": question.text, "hint": question.hint}
        if marking:
            named = {"mistake": marking.mistake.id} if marking.mistake else {}
            data["ask"]["reply"] = marking.why or "That is right."
            if marking.formula:
                data["ask"]["sum"] = str(marking.formula)
            data["marking"] = {"verdict": marking.verdict, **named}
    return JsonResponse(data)


@csrf_exempt
def as_csv(request: HttpRequest, slug: str) -> HttpResponse:
    desk = _bind(request, slug)
    if errors := _errors(request, desk):
        return JsonResponse({"errors": errors}, status=400)
    name, tables = _sent(request).get("table"), desk.receipt.tables
    if not name:
        return exports.csv_response(exports.figure_rows(desk.receipt), f"{slug}.csv")
    if name not in tables:
        advice = f"Choose {listed(tables, 'or')}." if tables else "Leave the table out."
        message = f"This receipt has no table called {quoted(name)}. {advice}"
        return JsonResponse({"errors": {"table": [message]}}, status=400)
    return exports.csv_response(exports.table_rows(tables[name]), f"{slug}-{name}.csv")


@xframe_options_exempt
def _embed(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    """Show the only page that another site may frame. A desk has nothing to be tricked out of."""
    link, asking = context["desk"].link, context["asking_query"]
    home = f"{link}&{asking}&view=embed" if asking else f"{link}&view=embed"
    return render(request, "calculator/embed.html", context | {"home": home})


def _present(request: HttpRequest, desk: Desk, question: Question | None) -> HttpResponse:
    """Show a receipt or question on a projector. `mistake=NAME` puts up a mistake to find."""
    asked = question.link if question else desk.question_link
    mistake, quiz = request.GET.get("mistake", ""), reverse("quiz-present")
    # With other numbers it becomes a quiz of one question, which `whole` shows as a receipt.
    hidden = {"q": asked, "mistake": mistake, "whole": "" if question else "1"}
    if not (question or desk.offers) and desk.askable:
        hidden["q"] = desk.question(desk.askable[0]).link
    redraw = as_query(hidden | {"numbers": "1"})
    start = request.GET.copy()
    for name in STATE:
        start.pop(name, None)
    slide = Slide(
        desk,
        question,
        mistake_name=mistake,
        form=desk,
        hidden=list(hidden.items()),
        reset=f"{request.path}?{start.urlencode()}",
        redraw=f"{quiz}?{redraw}" if desk.can_vary else "",
        pupil_link=asked,
        way_out=asked,
        media=desk.media,
    )
    return show_slide(request, slide)


def _bind(request: HttpRequest, slug: str) -> Desk:
    if slug not in DESKS:
        raise Http404
    if request.method == "POST":
        return DESKS[slug](request.POST, request.FILES)
    return DESKS[slug](request.GET)


def _sent(request: HttpRequest) -> dict[str, str]:
    return {name: str(value) for name, value in (*request.GET.items(), *request.POST.items())}


def _asking(sent: dict[str, str]) -> dict[str, str]:
    """The fields that make a desk a question. Its form, Reset and examples all keep them."""
    estimate = {"estimate": "1"} if sent.get("estimate") == "1" else {}
    return {"ask": name, **estimate} if (name := sent.get("ask", "").strip()) else {}


def _question(sent: dict[str, str], desk: Desk) -> Question:
    asking = _asking(sent)
    return desk.question(asking.get("ask", ""), estimate="estimate" in asking)


def _context(sent: dict[str, str], desk: Desk) -> dict[str, Any]:
    asking = _asking(sent)
    return {
        "desk": desk,
        "ask": asking.get("ask", ""),
        "asking": asking,
        "draft": "draft" in sent,  # Filled in for someone to finish, so nothing is answered yet.
        "asking_query": urlencode(asking),
        "home": f"{desk.path}?{urlencode(asking)}" if asking else desk.path,
        "answer_form": _answer_form(sent, desk),
    }


def _answer_form(sent: dict[str, str], desk: Desk) -> AnswerForm | None:
    """Put the question that `ask` names, if the desk has one."""
    asking = _asking(sent)
    if not (asking and desk.is_valid() and asking["ask"] in desk.askable):
        return None
    question = _question(sent, desk)
    hidden = [*parse_qsl(desk.query), *asking.items()]
    if view := sent.get("view"):
        hidden.append(("view", view))
    return AnswerForm(question, desk.path, Progress.sent(question, sent), hidden=hidden)


def _errors(request: HttpRequest, desk: Desk) -> dict[str, list[str]]:
    """List what a data route refuses, unknown fields included."""
    errors = {name: [str(message) for message in said] for name, said in desk.errors.items()}
    sent = _sent(request)
    if not errors and (_asking(sent) or "guess" in sent):
        try:
            if error := Progress.sent(_question(sent, desk), sent).error:
                errors["guess"] = [error]
        except UnaskableError as unaskable:
            errors["ask"] = [str(unaskable)]
    for name in desk.unknown(sent, *OPTIONS):
        advice = f"Use {listed(desk.base_fields, 'or')}."
        errors[name] = [f"This desk has no field called {quoted(name)}. {advice}"]
    return errors
