"""Changing a slide's numbers never changes what it asks, and loses no good numbers."""

import pytest

from poker_desk.calculator.registry import DESKS, TOPICS
from tests.pages import soup, words
from tests.slides import press

OUTS = "/desks/outs/?unseen=47&targets=9"


def use(page, **typed):
    """Sends “Change the numbers”, as a browser with no JavaScript would."""
    form, sent = page.select_one(".numbers form"), {}
    for box in form.select("input:not([type=checkbox], [type=radio]), [checked], textarea, select"):
        chosen = box.select_one("[selected]") or box.option or box
        sent.setdefault(box["name"], []).append(chosen.get("value", box.text.strip()))
    return soup(form["action"], **sent | typed)


def stage(page):
    return words(page.select_one(".stage"))


@pytest.mark.parametrize("slug", DESKS)
def test_a_receipt_stays_a_receipt_through_new_numbers_and_reset(slug):
    first = soup(f"{DESKS[slug]().link}&view=present")
    changed = press(first, "numbers") if first.select("[data-command=numbers]") else first
    assert len(changed.select(".answers > *")) == len(first.select(".answers > *"))
    assert stage(use(changed)) == stage(changed)
    assert stage(press(use(changed), "reset")) == stage(first)


def test_a_receipt_takes_numbers_that_leave_its_first_question_nothing_to_ask():
    changed = use(soup(f"{OUTS}&view=present"), unseen=1, targets=1)
    assert [words(each) for each in press(changed, "answer").select(".headline b")] == ["100%"]
    assert not changed.select(".posed .warning")


def test_a_receipt_with_no_question_on_offer_can_be_changed_too():
    changed = use(soup("/desks/combo/?list=60+Owl&view=present"), list="40 Owl")
    assert words(press(changed, "answer").select_one(".headline b")) == "40"


@pytest.mark.parametrize(
    "start",
    [
        f"{OUTS}&view=present",
        f"{OUTS}&ask=none&view=present",
        "/quiz/present/?q=/practice/one-card/&q=/practice/two-cards/&slide=2",
    ],
)
@pytest.mark.parametrize(
    "change", [lambda page: use(page, targets=4), lambda p: press(p, "numbers")]
)
def test_a_bad_number_leaves_the_last_good_slide(start, change):
    good = change(soup(start))
    assert stage(good) != stage(soup(start))
    refused = use(use(good, targets="x"), targets=999)
    assert refused.select(".numbers[open] [name=targets][aria-invalid=true][value='999']")
    assert stage(refused) == stage(good)
    assert stage(press(refused, "reset")) == stage(soup(start))


def test_numbers_that_leave_nothing_to_find_leave_the_last_good_slide():
    good = use(soup(f"{OUTS}&ask=none&view=present"), targets=4)
    refused = use(good, unseen=1, targets=1)
    assert refused.select(".posed .warning")
    assert words(refused.h1) == words(good.h1)


@pytest.mark.sweep
@pytest.mark.parametrize("topic", TOPICS.values(), ids=lambda topic: topic.slug)
def test_each_topics_slide_leads_pupils_to_the_same_question(topic):
    for level in ("easy", "harder"):
        slide = soup("/quiz/present/", q=f"{topic.path}?level={level}", numbers=1)
        pupil = soup(slide.select_one(".scan a")["href"])
        assert words(pupil.select_one(".wording p")) == words(slide.h1)


def test_only_a_desks_own_page_can_be_a_draft():
    slide = soup("/quiz/present/", q=OUTS, unseen=47, targets="", draft=1)
    assert slide.select(".numbers[open] [name=targets][aria-invalid=true]")
