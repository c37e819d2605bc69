"""`ask=` and `guess=` on a desk, and the same box in a lesson."""

from copy import copy
from dataclasses import replace

import pytest

from lessons.catalogue import lessons
from lessons.figures import LessonError
from lessons.markup import article
from poker_desk.calculator.registry import DESKS
from tests.pages import errors, receipt, soup, words

FLUSH = {"unseen": 47, "targets": 9, "ask": "at_least_one"}


def test_json_marks_a_guess_and_shows_a_sum_back():
    marked = receipt("outs", **FLUSH, guess="9/47*2")
    assert marked["marking"] == {"verdict": "mistake", "mistake": "added"}
    assert marked["ask"]["sum"] == "9/47 × 2 = 18/47 ≈ 38.30%"


def test_json_has_no_marking_without_a_guess():
    assert "marking" not in receipt("outs", **FLUSH)


@pytest.mark.parametrize(
    ("query", "field", "said"),
    [
        (FLUSH | {"guess": "about half"}, "guess", "rough guess"),
        (FLUSH | {"guess": ""}, "guess", "no answer"),
        ({"guess": "35"}, "ask", "No figure is named"),
        ({"ask": "luck"}, "ask", "Ask for one_card, at_least_one, "),
        ({"unseen": 1, "targets": 1, "ask": "none"}, "ask", "not on this receipt"),
        ({"targets": 99, "ask": "none", "guess": "1"}, "targets", "too large"),
    ],
)
def test_json_refuses_a_bad_question_at_its_field(query, field, said):
    refused = errors("outs", **query)
    assert list(refused) == [field]
    assert said in refused[field]


@pytest.mark.parametrize(
    "query", [{}, {"guess": "38.3%"}, {"guess": "35.1"}, {"help": "hint"}, {"steps": 1}]
)
@pytest.mark.parametrize("path", ["/desks/outs/", "/desks/outs/result/"])
def test_the_answer_is_nowhere_in_the_page_until_it_is_earned(path, query):
    page = copy(soup(path, **FLUSH, **query))
    for asset in page.select("script, link, meta[property='og:image']"):
        asset.decompose()
    assert page.select(".question")
    assert [text for text in ("34.97", "0.349", "378", "1.86") if text in str(page)] == []


@pytest.mark.parametrize(
    ("guess", "verdict", "said"),
    [
        ("35%", "right", "34.97%"),
        ("1/3", "close", ""),
        ("38.3", "mistake", "36 pairs"),
        ("19.1", "mistake", "9/47"),
        ("80%", "wrong", ""),
        ("<b>lots", "unreadable", "“<b>lots”"),
    ],
)
def test_each_verdict_has_its_own_reply_and_only_a_right_one_holds_the_answer(guess, verdict, said):
    page = soup("/desks/outs/", **FLUSH, estimate=1, guess=guess)
    assert said in words(page.select_one(f".verdict.{verdict}"))
    assert ("34.97" in str(page)) == bool(page.select(".number-line")) == (verdict == "right")


@pytest.mark.parametrize("help", ["hint", "answer"])
def test_help_checks_nothing_that_is_half_typed_but_keeps_a_verdict(help):
    half_typed = soup("/desks/outs/", **FLUSH, guess="38.3", help=help)
    assert not half_typed.select(".verdict")
    assert half_typed.select_one("[name=guess]")["value"] == "38.3"
    assert "added" not in half_typed.select_one("[name=so_far]")["value"]
    checked = soup("/desks/outs/", **FLUSH, guess="38.3", checked="38.3", help=help)
    assert checked.select(".verdict.mistake")


@pytest.mark.parametrize("slug", DESKS)
def test_reset_and_the_examples_keep_a_question_a_question(slug):
    page = soup(f"{DESKS[slug]().question_link}&estimate=1")
    links = page.select(".form-panel :is(.buttons, .examples) a")
    assert len(links) > len(DESKS[slug].examples)
    for link in links:
        then = soup(link["href"])
        assert not then.select(".receipt, .headline")
        assert then.select(".form-panel [name=estimate]")


def test_a_simulation_with_no_seed_is_given_one_in_its_address(client):
    seeded = client.get("/desks/deck/?deals=100").url
    assert words(soup(seeded).select_one(".run")) == words(soup(seeded).select_one(".run"))


def test_a_link_opens_the_working_a_step_at_a_time_and_ends_with_the_answer():
    length = len(DESKS["outs"](FLUSH).question(FLUSH["ask"]).steps)
    pages = [soup("/desks/outs/", **FLUSH, steps=n + 1) for n in range(length)]
    assert [len(page.select(".steps li")) - 1 for page in pages] == list(range(length))
    assert [page for page in pages if page.select(".solution")] == pages[-1:] != pages


@pytest.mark.parametrize("steps", ["-1", "x", "²", "9" * 5000], ids=len)
def test_a_nonsensical_step_shows_no_working(steps):
    assert not soup("/desks/outs/", **FLUSH, steps=steps).select(".steps")


def test_a_figure_that_cannot_be_asked_leads_to_those_that_can():
    page = soup("/desks/outs/", ask="luck")
    assert not page.select(".receipt")
    assert soup(page.select(".problems li a")[0]["href"]).select(".question")


def test_refused_inputs_keep_the_question_for_when_they_are_mended():
    page = soup("/desks/outs/", targets=99, ask="none")
    assert page.select_one(".form-panel [name=ask]")["value"] == "none"


def test_a_posted_question_leads_to_its_link(client):
    assert client.post("/desks/outs/", FLUSH).url.endswith("targets=9&ask=at_least_one")


@pytest.mark.parametrize("slug", DESKS)
def test_any_number_on_any_desk_can_be_asked_and_its_exact_value_is_right(slug):
    for example in DESKS[slug].examples:
        desk = DESKS[slug](example.inputs)
        for name in desk.askable:
            question = desk.question(name)
            if len(str(question.answer)) < 200:
                assert question.mark(str(question.answer)).right, (example.name, name)


@pytest.mark.parametrize("slug", DESKS)
def test_no_desk_gives_its_answer_away_with_the_question_or_its_hint(slug):
    desk = DESKS[slug]()
    for name in {desk.askable[0], *desk.prompts}:
        page = soup(f"{desk.link}&ask={name}&hint=1")
        assert page.select(".question")
        assert not page.select(".receipt")
        # A short figure, such as 9, is in any page by chance.
        if len(text := desk.receipt.figures[name].text) > 4:
            assert text not in str(page), name


def lesson(text):
    return replace(lessons()["one-card-and-two"], text=text, cases={"flush": "outs"})


def test_a_lesson_replies_in_the_box_that_was_answered():
    text = "::: question flush one_card\nOne *more*?\n:::\n\n::: question flush none\n:::\n"
    sent = {"ask": "question-2", "guess": "65%"}
    first, second = map(str, article(lesson(text)).answering(sent))
    assert "One <em>more</em>?" in first
    assert "both miss" in second
    assert ("That is right" in first, "That is right" in second) == (False, True)


def test_without_scripts_a_lessons_form_carries_the_progress_of_the_others():
    path = lessons()["one-card-and-two"].path
    second = soup(path, ask="question-1", guess="19.1").select("form.question")[1]
    sent = {field["name"]: field["value"] for field in second.select("input")} | {"guess": "0"}
    verdicts = [verdict["class"][1] for verdict in soup(path, **sent).select(".verdict")]
    assert verdicts == ["mistake", "wrong"]


def test_a_guess_first_box_asks_for_an_estimate():
    text = "::: guess flush at_least_one\n:::\n\n::: question flush at_least_one\n:::\n"
    forms = article(lesson(text)).parts
    assert [form.question.mark("1/3").verdict for form in forms] == ["close", "wrong"]


def test_a_lesson_cannot_ask_for_what_is_not_there():
    with pytest.raises(LessonError, match="Ask for one_card"):
        article(lesson("::: question flush luck\n:::\n"))


def test_json_reads_an_estimate_as_the_page_does(client):
    asked = {"ask": "at_least_one", "estimate": 1}
    rough = client.get("/desks/outs.json", asked | {"guess": "about half"})
    assert rough.json()["marking"]["verdict"] == "wrong"
    unclear = client.get("/desks/outs.json", asked | {"guess": "1/3!"})
    assert "factorial" in unclear.json()["errors"]["guess"][0]
