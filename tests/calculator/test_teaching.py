import pytest
import segno
from bs4 import BeautifulSoup

from poker_desk.calculator.receipts.glossary import POKER_TERMS, TERMS
from poker_desk.calculator.registry import DESKS
from tests.pages import BETTING_WORDS, soup, words
from tests.slides import press, states

desks = pytest.mark.parametrize("kind", DESKS.values(), ids=DESKS)


@desks
@pytest.mark.sweep
def test_every_link_under_a_receipt_works(kind, client):
    links = {link["href"] for link in soup(kind().path).select(".result a[href]")}
    links |= {link["href"] for link in soup(f"{kind().path}share/").select("main a[href]")}
    for link in links:
        assert client.get(link, follow=True).status_code == 200, link


@desks
def test_the_projector_view_starts_with_everything_hidden(kind):
    page = soup(kind().path, view="present")
    assert not page.select(".steps, .headline, .diagram .counts")
    shown = [len(state.select(".steps li")) for state in states(page)]
    assert set(shown) == set(range(len(kind().receipt.steps) + 1))
    assert press(page, "answer").select("[data-answer] .headline")


def test_the_projector_view_can_put_up_a_mistake():
    page = soup("/desks/outs/", view="present", ask="at_least_one", mistake="added")
    assert words(page.select_one(".wrong-answer")) == "Someone answers 38.30% . What did they do?"
    assert "counts the 36 pairs" in words(press(page, "next").select_one(".posed .note"))


@pytest.mark.parametrize("query", [{"targets": "x"}, {"ask": "nothing"}])
def test_the_projector_view_gives_way_to_a_problem(query):
    assert soup("/desks/outs/", view="present", **query).select(".problems")


def test_the_qr_code_carries_the_public_link_to_the_question(settings):
    settings.PUBLIC_URL = "https://maths.school.example"
    link = "https://maths.school.example/desks/outs/?unseen=47&targets=4&ask=none"
    expected = BeautifulSoup(segno.make(link, micro=False).svg_inline(border=3), "html.parser")
    page = soup("/desks/outs/", targets=4, ask="none", view="present")
    assert page.select(".qr path")[-1]["d"] == expected.path["d"]
    assert words(page.select_one(".scan .address")) == link


def test_a_link_that_others_cannot_reach_says_so(client):
    page = client.get("/desks/outs/share/", headers={"Host": "127.0.0.1:8000"})
    assert b"--lan" in page.content


def test_the_snippet_frames_the_only_page_that_may_be_framed(client):
    snippet = soup("/desks/outs/share/", targets=4).select_one("#embed pre").text
    source = BeautifulSoup(snippet, "html.parser").iframe["src"]
    assert source == "http://testserver/desks/outs/?unseen=47&targets=4&view=embed"
    assert "X-Frame-Options" not in client.get(source)
    assert client.get(source.replace("embed", "present"))["X-Frame-Options"] == "DENY"


def test_a_receipt_links_its_words_to_the_glossary():
    links = [link["href"] for link in soup("/desks/outs/").select(".folds dt a")]
    assert {"/glossary/#target", "/glossary/#unseen-cards"} <= set(links)


def test_every_term_is_where_its_link_says():
    pages = {path: soup(path) for path in ("/glossary/", "/glossary/poker/")}
    for term in TERMS + POKER_TERMS:
        path, anchor = term.link.split("#")
        assert pages[path].find(id=anchor).dt.text == term.name
    assert BETTING_WORDS.findall(words(pages["/glossary/"].body)) == []
