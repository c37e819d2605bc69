"""A run through a quiz, and practice: of one topic, of those to revise, or of one question."""

from collections.abc import Mapping
from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.csrf import csrf_exempt

from poker_desk.addresses import with_seed
from poker_desk.calculator.dealer import LARGEST_SEED
from poker_desk.calculator.inputs.fields import LineField, SiteForm, WholeField
from poker_desk.calculator.questions.answer_form import AnswerForm
from poker_desk.calculator.questions.progress import Progress
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.registry import TOPICS
from poker_desk.quizzes.editing import QuizForm
from poker_desk.quizzes.fields import level_field
from poker_desk.quizzes.items import DeskItem, TopicItem
from poker_desk.quizzes.links import for_desk
from poker_desk.quizzes.memory import Memory, render_with_memory
from poker_desk.quizzes.quiz import Quiz, fresh_seed, read_entry
from poker_desk.quizzes.runs import Run
from poker_desk.quizzes.views.making import show

PRACTICE_LENGTH = 5


class PracticeForm(SiteForm):
    seed = WholeField(0, LARGEST_SEED, label="Set", help_text="The same set has the same questions")
    level = level_field()


class NameForm(SiteForm):
    name = LineField(20, "a first name or a nickname", label="Your first name or nickname")


@csrf_exempt
def practice(request: HttpRequest, slug: str) -> HttpResponse:
    if slug not in TOPICS:
        raise Http404
    if "seed" not in request.GET:
        return with_seed(request, fresh_seed())
    topic, form = TOPICS[slug], PracticeForm(request.GET)
    context = {"title": topic.title, "topic": topic, "form": form}
    if not form.is_valid():
        return render(request, "quizzes/practice.html", context)
    seed, level = form.cleaned_data["seed"], form.cleaned_data["level"]
    questions = Quiz([TopicItem(topic, level)] * PRACTICE_LENGTH).version(seed)
    start = [("seed", seed), ("level", level)]
    run = Run(questions, topic.path, start, topics=[slug] * PRACTICE_LENGTH).resumed(request.GET)
    context |= {
        "item": TopicItem(topic, level),
        "this_item": None if run.finished else TopicItem(topic, level, seed, len(run.done) + 1),
    }
    return _show(request, run, "quizzes/practice.html", context)


@csrf_exempt
def revise(request: HttpRequest) -> HttpResponse:
    """A mixed run. Its link names its topics, so that it stays the same as the memory changes."""
    slugs = [slug for slug in request.GET.getlist("topic") if slug in TOPICS][:PRACTICE_LENGTH]
    form = PracticeForm(request.GET)
    if not (slugs and form.is_valid()):
        chosen = Memory.recall(request).to_revise(PRACTICE_LENGTH)
        query = urlencode([("topic", chosen), ("seed", fresh_seed())], doseq=True)
        return redirect(f"{request.path}?{query}" if chosen else "practice")
    seed = form.cleaned_data["seed"]
    questions = Quiz([TopicItem(TOPICS[slug]) for slug in slugs]).version(seed)
    start = [*(("topic", slug) for slug in slugs), ("seed", seed)]
    run = Run(questions, request.path, start, topics=slugs).resumed(request.GET)
    return _show(request, run, "quizzes/revise.html", {"title": "Revise", "topics": TOPICS})


@csrf_exempt
def forget(request: HttpRequest) -> HttpResponse:
    response = redirect("practice")
    return Memory().save(response) if _is_posted_here(request) else response


def run(request: HttpRequest) -> HttpResponse:
    if "seed" not in request.GET:
        return with_seed(request, fresh_seed())
    quiz = Quiz.read(request.GET)
    if not quiz.items:
        return show(request, QuizForm(quiz))
    questions = quiz.version(quiz.preview_seed)
    run = Run(questions, request.path, quiz.fields, numbering=quiz.labels).resumed(request.GET)
    return _show(request, run, "quizzes/run.html", {"title": quiz.heading, "quiz": quiz})


def like(request: HttpRequest) -> HttpResponse:
    """Put a question like the one that `q` links to, with new numbers."""
    item = read_entry(request.GET.get("q", ""))
    if not isinstance(item, DeskItem):
        return redirect("practice")
    if not (seed := request.GET.get("seed")):
        return with_seed(request, fresh_seed())
    question = _like(item, seed)
    progress = Progress.sent(question, request.GET)
    again = f"{request.path}?{urlencode({'q': item.link})}"
    answer_form = AnswerForm(
        question,
        request.path,
        progress,
        title="New numbers",
        hidden=[("q", item.link), ("seed", seed)],
        onward=("Another like it", again),
        like_follows=True,
    )
    context = {"title": "One like it", "answer_form": answer_form}
    return render(request, "quizzes/like.html", context)


def _like(item: DeskItem, seed: str) -> Question:
    """Change its numbers. If they cannot change, draw from the topic that is most like it."""
    own, varied = item.question, next(item.varied().for_pupil(seed))
    if varied.link != own.link:
        return varied

    def unlikeness(other: Question) -> tuple[bool, int]:
        return other.name != own.name, len(set(other.all_mistakes) ^ set(own.all_mistakes))

    drawn = (each for topic in for_desk(item.desk) for each in islice(topic.questions(seed), 2))
    return min((each for each in drawn if each.answer != own.answer), key=unlikeness, default=own)


def _show(
    request: HttpRequest, run: Run, template: str, context: Mapping[str, object]
) -> HttpResponse:
    answer_form = None if run.finished else run.answer_form(request.GET)
    context = {**context, "run": run, "answer_form": answer_form}
    if not (run.finished and run.topics):
        return render(request, template, context)
    name_form = NameForm(request.POST if _is_posted_here(request) else None)
    if not name_form.is_valid():
        return render_with_memory(request, template, {**context, "name_form": name_form})
    memory, name = Memory.recall(request), name_form.cleaned_data["name"]
    if name != memory.name or "someone_else" in request.POST:
        memory = Memory(name)
    results = zip(run.topics, (each.first_try for each in run.done), strict=True)
    return memory.with_run(run.from_the_start.link, results).save(redirect(f"{run.link}#memory"))


def _is_posted_here(request: HttpRequest) -> bool:
    """Whether a page of this site posted it. A CSRF token would set a cookie for every pupil."""
    return request.method == "POST" and request.headers.get("Sec-Fetch-Site") != "cross-site"
