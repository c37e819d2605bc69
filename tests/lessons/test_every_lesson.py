"""What holds for any lesson."""

import re
from functools import cache
from urllib.parse import urljoin, urlsplit

import pytest
from django.test import Client

from lessons.catalogue import lessons, plans
from lessons.figures import Cases
from poker_desk.calculator.registry import DESKS
from tests.arithmetic import check_formula
from tests.pages import BETTING_WORDS, parse, words

every_lesson = pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())
READING = lessons() | plans()
every_lesson_and_plan = pytest.mark.parametrize("lesson", READING.values(), ids=READING)


@cache
def fetch(address):
    response = Client().get(address, follow=True)
    assert response.status_code == 200, address
    return response.content.decode()


def page_at(address):
    return parse(fetch(address))


@every_lesson
def test_the_sums_in_its_formulas_are_true(lesson):
    formulas = re.findall(r"\$\$(.+?)\$\$", Cases(lesson).fill(lesson.text), re.DOTALL)
    assert sum(check_formula(line) for formula in formulas for line in formula.splitlines()) > 0


@every_lesson_and_plan
def test_no_rounded_figure_is_typed_in(lesson):
    assert re.findall(r"\d+\.\d+ ?(?:%|to 1|points)|\d,\d{3}", lesson.text) == []


@every_lesson_and_plan
def test_no_markup_is_left_showing(lesson):
    text = words(page_at(lesson.path).article)
    assert re.findall(r"[{}]|:::|\*\*|\$\$|\]\(", text) == []


@every_lesson_and_plan
@pytest.mark.sweep
def test_its_links_lead_somewhere(lesson):
    links = {link["href"] for link in page_at(lesson.path).select("main a[href]")}
    for link in map(urlsplit, (urljoin(lesson.path, link) for link in links)):
        assert not link.netloc, "A lesson needs no other site."
        html = fetch(link._replace(fragment="").geturl())
        assert 'class="problems' not in html, link
        assert not link.fragment or f' id="{link.fragment}"' in html, link


@every_lesson
def test_its_ids_are_all_different(lesson):
    ids = [element["id"] for element in page_at(lesson.path).select("[id]")]
    assert len(ids) == len(set(ids))


@every_lesson
def test_it_ends_with_three_things_to_remember_and_something_to_try(lesson):
    page = page_at(lesson.path)
    assert [heading["id"] for heading in page.select("article h2")][-2:] == [
        "remember",
        "your-turn",
    ]
    assert len(page.find(id="remember").find_next("ol").find_all("li")) == 3


@every_lesson
def test_it_has_a_preview_for_a_chat(lesson, client):
    tags = {
        tag["property"]: tag["content"] for tag in page_at(lesson.path).select("meta[property]")
    }
    assert (tags["og:title"], tags["og:description"]) == (lesson.title, lesson.summary)
    assert tags["og:url"] == f"http://testserver{lesson.path}"
    assert client.head(tags["og:image"]).status_code == 200


@every_lesson
def test_it_sets_no_cookie(lesson, client):
    assert not client.get(lesson.path).cookies


@every_lesson_and_plan
def test_the_decks_course_has_no_betting_words(lesson):
    found = BETTING_WORDS.findall(words(page_at(lesson.path).body))
    assert bool(found) == (lesson.course == "poker"), found


@pytest.mark.parametrize("desk", DESKS.values(), ids=DESKS)
def test_a_desks_lesson_links_back_to_it(desk):
    assert page_at(f"/lessons/{desk.lesson}/").select(f'article a[href^="/desks/{desk.slug}/"]')
