"""A quiz on a projector, one question to a slide."""

from dataclasses import replace

from django import forms
from django.http import QueryDict

from poker_desk.calculator.desk import Desk
from poker_desk.calculator.inputs.fields import WholeField
from poker_desk.calculator.questions.question import Question
from poker_desk.calculator.registry import DESKS
from poker_desk.calculator.slide import Slide
from poker_desk.quizzes.items import MOST_ITEMS, DeskItem, Item
from poker_desk.quizzes.pasted import PartItem
from poker_desk.quizzes.quiz import MOST_PARTS, Quiz, place_among


class SlideOptions(forms.Form):
    slide = WholeField(1, MOST_ITEMS + MOST_PARTS, required=False)
    numbers = WholeField(1, 10**6, required=False)  # How often new numbers have been asked for.
    whole = WholeField(0, 1, required=False)  # Show the question's whole receipt.


def slide_of(quiz: Quiz, query: QueryDict) -> Slide:
    """Make the slide that a query asks for. It may hold a desk's fields, to change the numbers.

    `shown` holds the numbers that were on show, which stay if those typed cannot be used.
    """
    options = SlideOptions(query)
    options.is_valid()
    length, redraws = len(quiz.items), options.cleaned_data.get("numbers") or 0
    number = min(options.cleaned_data.get("slide") or 1, length)
    whole = options.cleaned_data.get("whole")
    item, first = quiz.items[number - 1], quiz.preview()[number - 1]
    if redraws and item.can_vary:
        first = next(item.varied().for_pupil(f"slide {number} {redraws}"))

    kind, problems = DESKS[first.desk], quiz.problems
    typed, own = kind(query), kind(first.query)
    for desk in (typed, kind(query.get("shown", "")), own):
        if desk.from_link and desk.is_valid():
            if whole or first.name in desk.askable:
                break
            problems.append("Those numbers leave nothing to find, so these are the last good ones.")
    shown = "" if desk.query == own.query else desk.query
    question = None if whole else first
    if question and shown:  # A wording belongs to its own numbers, so it goes with them.
        question = desk.question(first.name, estimate=first.estimate)

    def link(slide: int, **more: object) -> str:
        return quiz.link_to("quiz-present", slide=slide, **more) if 1 <= slide <= length else ""

    view = {"mistake": query.get("mistake", ""), "whole": whole or ""}
    state = {"slide": number, "numbers": redraws or "", "shown": shown, **view}
    return Slide(
        desk,
        question,
        mistake_name=query.get("mistake", ""),
        form=typed if typed.from_link else desk,
        hidden=[*quiz.fields, *state.items()],
        reset=link(number, **view),
        redraw=link(number, numbers=redraws + 1, **view) if item.can_vary else "",
        previous=link(number - 1),
        following=link(number + 1),
        first=link(1) if length > 1 else "",
        place=place_among(quiz.labels[number - 1], quiz.labels) if length > 1 else "",
        pupil_link=_for_pupils(item, question, desk) if question else desk.question_link,
        way_out=quiz.link if question else desk.question_link,
        problems=problems,
        media=quiz.media,
    )


def _for_pupils(item: Item, question: Question, desk: Desk) -> str:
    """A teacher's wording and a topic's story are not in the desk's link, so pupils get a run."""
    if question.text == desk.question(question.name).text:
        return question.link
    if isinstance(item, PartItem):
        return Quiz([item]).for_pupils
    asked = DeskItem.of(desk, question.name, question.estimate)
    return Quiz([replace(asked, words=question.text)]).for_pupils
