"""What holds for any desk, tried on its defaults and on each of its examples."""

import csv
import io
from fractions import Fraction

import pytest

from lessons.catalogue import lessons
from lessons.markup import article
from poker_desk.calculator.registry import DESKS
from poker_desk.courses import VERSION
from tests.pages import BETTING_WORDS, check_working, soup, words

desks = pytest.mark.parametrize("kind", DESKS.values(), ids=DESKS)


def filled_in(kind):
    desks = [kind(), *(kind(example.inputs) for example in kind.examples)]
    assert all(desk.is_valid() for desk in desks)
    return desks


@desks
def test_no_two_examples_are_alike(kind):
    assert kind.examples
    assert len({example.name for example in kind.examples}) == len(kind.examples)
    assert len({kind(example.inputs).link for example in kind.examples}) == len(kind.examples)


@desks
def test_the_sums_in_the_working_are_true(kind):
    assert sum(check_working(desk) for desk in filled_in(kind)) > 0


@desks
def test_a_receipts_link_gives_the_same_headlines(kind):
    for desk in filled_in(kind):
        assert kind(desk.query).receipt.summary == desk.receipt.summary != ""


@desks
@pytest.mark.sweep
def test_the_page_json_and_csv_agree(kind, client):
    for desk in filled_in(kind):
        figures = client.get(f"/desks/{desk.slug}.json?{desk.query}").json()["figures"]
        sheet = client.get(f"/desks/{desk.slug}.csv?{desk.query}").content.decode("utf-8-sig")
        rows = {row["name"]: row for row in csv.DictReader(io.StringIO(sheet))}
        assert list(rows) == list(figures)
        for name, figure in figures.items():
            if "exact" in figure:
                parts = int(rows[name]["numerator"]), int(rows[name]["denominator"])
                assert str(Fraction(*parts)) == figure["exact"]
        shown = [words(headline) for headline in soup(desk.link).select(".receipt .headline b")]
        named = [figures[name]["text"] for name in desk.receipt.headlines if name in figures]
        assert shown[: len(named)] == named


@desks
@pytest.mark.sweep
def test_a_fold_is_drawn_when_asked_for_and_as_the_whole_page_has_it(kind):
    for desk in filled_in(kind)[:3]:
        result = f"{desk.path}result/?{desk.query}"
        whole = {fold["id"]: fold for fold in soup(desk.link).select(".folds > details[id]")}
        closed = soup(result).select("[data-undrawn]")
        assert [fold["id"] for fold in closed] == list(whole)
        assert all(words(fold) == words(whole[fold["id"]].summary) for fold in closed)
        opened = soup(f"{result}&unfolded={'+'.join(whole)}").select(".folds > [id][open]")
        assert list(map(words, opened)) == list(map(words, whole.values()))


@desks
def test_a_receipt_leads_to_its_first_question_if_it_has_one(kind, client):
    for desk in [*filled_in(kind), kind({"list": "60 Forest"})]:
        assert desk.has_offers == bool(desk.offers)
    link = soup(kind().link).select_one(".actions a[href*='/ask/']")["href"]
    assert client.get(link).url == kind().offers[0].link


@desks
def test_every_table_downloads(kind, client):
    desk = kind()
    for name, table in desk.receipt.tables.items():
        sheet = client.get(f"/desks/{desk.slug}.csv?{desk.query}&table={name}").content
        assert len(list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"))))) == len(table.rows) + 1


@desks
def test_a_desk_sets_no_cookie_and_needs_no_database(kind, client):
    # The test has no database, so a query would fail it.
    assert not client.get(kind().link).cookies


@desks
def test_a_desk_explains_itself(kind):
    page = soup(kind().path)
    for fold in ("assumptions", "answers", "sources"):
        assert page.select(f"[data-fold={fold}] :is(li, dd)")
    assert page.select(f'a[href="/lessons/{kind.lesson}/"]')
    assert "These figures assume" in words(page.select_one(".receipt"))
    report = words(soup(page.find("a", string="Report a problem")["href"]).pre)
    assert f"http://testserver{kind().link}" in report
    assert VERSION in report


@desks
@pytest.mark.sweep
def test_betting_words_stay_on_the_poker_desks(kind):
    pages = [words(soup(desk.link).body) for desk in filled_in(kind)]
    if kind().poker:
        assert "not betting advice" in pages[0]
    else:
        assert BETTING_WORDS.findall(" ".join(pages)) == []


@desks
def test_every_usual_mistake_leads_to_a_section_of_a_lesson(kind):
    prompts = [prompt for desk in filled_in(kind) for prompt in desk.prompts.values()]
    assert prompts
    for section in {mistake.section for prompt in prompts for mistake in prompt.mistakes}:
        slug, anchor = section.split("#")
        assert anchor in article(lessons()[slug]).sections, section
