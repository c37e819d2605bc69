"""The pages that lead into the site, the lessons, and the plans for teaching them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from lessons.catalogue import lessons, lessons_by_course, lessons_of, plans
from lessons.markup import article
from poker_desk.calculator.registry import DESKS, listed_desks
from poker_desk.courses import COURSES, POKER, chosen_course
from poker_desk.quizzes.memory import render_with_memory


def home(request: HttpRequest) -> HttpResponse:
    return render(request, "home.html", {"sample": DESKS["outs" if POKER.listed else "bag"]()})


def index(request: HttpRequest) -> HttpResponse:
    return render(request, "lessons/index.html", _course(request))


def practice(request: HttpRequest) -> HttpResponse:
    return render_with_memory(request, "lessons/practice.html", _course(request))


def page(request: HttpRequest, slug: str, is_plan: bool = False) -> HttpResponse:
    if not (lesson := (plans() if is_plan else lessons()).get(slug)):
        raise Http404
    context = {
        "lesson": lesson,
        "article": article(lesson),
        "parts": article(lesson).answering(request.GET),
        "course": COURSES[lesson.course],
    }
    return render(request, "lessons/plan.html" if is_plan else "lessons/page.html", context)


def teachers(request: HttpRequest) -> HttpResponse:
    context = {
        "plans": [plan for plan in plans().values() if COURSES[plan.course].listed],
        "shelves": lessons_by_course(),
        "desks": listed_desks(),
    }
    return render(request, "lessons/teachers.html", context)


def _course(request: HttpRequest) -> dict[str, object]:
    course = chosen_course(request)
    return {"course": course, "lessons": lessons_of(course.slug)}
