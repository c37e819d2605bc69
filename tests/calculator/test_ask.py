"""The page for a pasted question, and its JSON. What the reader understands is tested with it."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from poker_desk.addresses import LONGEST_LINK
from poker_desk.calculator.ask import form
from poker_desk.calculator.ask.views import EXAMPLES
from poker_desk.calculator.desks.bag.form import BagDesk
from poker_desk.calculator.registry import DESKS
from poker_desk.maths.work import Work
from poker_desk.reading.exercise import LONGEST_TEXT, Doubt, Exercise, Part, read_exercise
from tests.pages import soup, words

TWO_PARTS = EXAMPLES["Counters"]
UNREAD = (
    "A tin has 4 toffees and 6 mints. Sam's brother has had one already. Sam eats two. What is the"
    " chance that both are mints?"
)
HALF_READ = (
    "A bag has 3 red and 4 blue balls. Two are taken at random. (a) Find the probability that both"
    " are red. (b) Find the probability that their product of vibes exceeds Tuesday."
)
BAG = {"bag": "7 red, 5 blue", "draws": "2", "replace": "no", "event": "both red"}
MARKUP = '</textarea></title><odd onclick="x">&amp; {{ 1 }} %s \u202e\''


@pytest.fixture
def read_as(monkeypatch):
    """Has any text read as the given parts, so that every desk is tried whatever the wording."""

    def set_parts(*parts):
        monkeypatch.setattr(form, "read_exercise", lambda *_: Exercise(parts, ()))

    return set_parts


def data(client, text, status=200, **more):
    response = client.get("/ask.json", {"text": text, **more})
    assert response.status_code == status
    return response.json()


def as_json(client, link):
    return client.get(link.replace("/?", ".json?", 1)).json()


def figures(page):
    return [words(each) for each in page.select(".headline b")]


def trying(text, **more):
    return soup("/ask/", text=text, **{"try": "1"}, **more)


def submitted(answer_form, **typed):
    fields = [(box["name"], box["value"]) for box in answer_form.select("input[type=hidden]")]
    return soup(f"/ask/?{urlencode([*fields, *typed.items()])}")


def test_json_has_each_part_with_the_desk_that_did_the_work(client):
    reply = data(client, TWO_PARTS)
    assert [(p["label"], p["exact"]) for p in reply["parts"]] == [("a", "7/22"), ("b", "35/66")]
    assert reply["choices"] == []
    for part in reply["parts"]:
        assert set(part) == {"label", "exact", "link"}
        assert as_json(client, part["link"])["figures"]["chance"]["exact"] == part["exact"]
    assert client.post("/ask.json", {"text": TWO_PARTS}).json() == reply


def test_json_refuses_an_unknown_name_and_a_missing_text(client):
    assert list(data(client, TWO_PARTS, 400, replies="1")["errors"]) == ["replies"]
    assert client.get("/ask.json").json() == {"errors": {"text": [form.BLANK]}}


@pytest.mark.parametrize(("name", "answers"), [("Dice", ["1/6"]), ("Cards", ["4/13"])])
def test_the_empty_page_leads_to_examples_that_are_answered(name, answers):
    link = soup("/ask/").find("a", string=name)["href"]
    assert figures(soup(link)) == answers


def test_the_first_part_shows_its_working_and_later_ones_fold_it():
    page = soup("/ask/", text=TWO_PARTS)
    first, second = page.select(".ask-part")
    assert figures(page) == ["7/22", "35/66"]
    assert first.select("div.ask-working svg")
    assert first.select("div.ask-working .steps")
    assert second.select("details:not([open]) .steps")


def test_the_marked_up_text_is_the_whole_text_and_names_its_roles():
    marked = soup("/ask/", text=TWO_PARTS).select_one(".marked-up p")
    seen = [each for each in marked.strings if "unseen" not in each.parent.get("class", ())]
    assert "".join(seen) == TWO_PARTS
    things = marked.select_one(".things")
    assert "7 red counters" in things.text
    assert "Things" in things.previous_sibling.text


def test_the_key_says_what_each_role_came_to():
    key = soup("/ask/", text=TWO_PARTS).select_one(".ask-key")
    said = {words(name): words(name.find_next("dd")) for name in key.select("dt")}
    assert said["Things"].startswith("7 red, 5 blue")
    assert said["Draws"] == "2, not put back"


def test_a_doubt_is_settled_by_a_link_and_editing_drops_the_reply(client):
    reply = data(client, UNREAD)
    assert "exact" not in reply["parts"][0]
    story, set_up = reply["choices"]
    assert story["link"].startswith("/ask/?")
    assert as_json(client, story["link"])["parts"][0]["exact"] == "1/3"
    assert [a["href"] for a in soup("/ask/", text=UNREAD).select(".doubt a")] == [
        story["link"],
        set_up["link"],
    ]
    settled = soup(story["link"])
    assert figures(settled) == ["1/3"]
    assert not settled.select(".doubt, .ask-box [name=reply]")


def test_setting_it_up_fills_the_desk_but_does_not_answer_the_doubtful_reading(client):
    desk = soup(data(client, UNREAD)["choices"][1]["link"])
    assert "4 toffees" in desk.select_one("[name=bag]")["value"]
    assert not desk.select(".receipt, [name=draft]")


def test_a_part_that_is_not_understood_leaves_its_event_blank_at_the_desk(client):
    first, second = data(client, HALF_READ)["parts"]
    assert first["exact"] == "1/7"
    assert "exact" not in second
    desk = soup(second["link"])
    assert "3 red" in desk.select_one("[name=bag]")["value"]
    assert not desk.select_one("[name=event]").get("value")
    assert not desk.select(".receipt")


@pytest.mark.parametrize("slug", ["bag", "outs", "price", "deck", "hand", "showdown"])
def test_every_desk_can_answer_a_part_or_put_it_or_be_left_blank(client, read_as, slug):
    desk = DESKS[slug]()
    inputs = {name: values[0] for name, values in parse_qs(desk.query).items()}
    asked = desk.offers[0]
    read_as(
        Part("a", "?", slug, inputs, asked.name, assumed=("It is fair.",)), Part("b", "?", slug)
    )
    answered, lost = data(client, "?")["parts"]
    assert (answered["exact"], lost) == (str(asked.answer), {"label": "b"})
    page = soup("/ask/", text="?")
    assert figures(page) == [asked.figure.text]
    assert page.select(".ask-working figure, .ask-working .table")
    assert "It is fair." in words(page)
    assert "It is fair." in words(trying("?"))
    assert not soup(page.select_one(".ask-part:last-of-type .actions a")["href"]).select(".receipt")


@pytest.mark.parametrize(
    ("changed", "figure", "message"),
    [
        ({"draws": "13"}, "chance", "Draw up to 12"),
        ({"bag": "7 red, 1 blue", "event": "both blue"}, "odds_against", "no value"),
    ],
)
def test_a_part_that_its_desk_refuses_is_not_answered(client, read_as, changed, figure, message):
    read_as(Part("", "?", "bag", BAG | changed, figure))
    assert "exact" not in data(client, "?")["parts"][0]
    assert message in words(soup("/ask/", text="?").select_one(".ask-part .warning"))


def test_the_parts_share_one_limit_on_work(client, read_as, monkeypatch):
    monkeypatch.setattr(BagDesk, "work", property(lambda desk: Work(steps=0.6)))
    read_as(*(Part(label, "?", "bag", BAG, "chance") for label in "abc"))
    assert ["exact" in part for part in data(client, "?")["parts"]] == [True, True, False]


def test_trying_first_shows_no_answer_on_the_page_or_behind_its_links():
    page = trying(TWO_PARTS)
    assert len(page.select("form.question")) == 2
    linked = [soup(a["href"]) for a in page.select(".ask-parts a")]
    for each in [page, *linked[:-1]]:
        assert not [x for x in ("7/22", "35/66", "31.82", "53.03") if x in str(each.main)]


def test_trying_first_hides_a_setting_that_holds_the_answer(read_as):
    inputs = {"bag": "13 red, 4 blue", "draws": "1", "replace": "no", "event": "red"}
    read_as(Part("", "How many are red?", "bag", inputs, "count"))
    page = trying("?")
    assert "13" not in words(page.main)
    assert submitted(page.select_one("form.question"), guess="13").select(".verdict.right")


def test_each_part_is_marked_and_keeps_the_others_but_the_link_to_copy_does_not():
    page = submitted(trying(TWO_PARTS).select_one("#part-1"), guess="7/22")
    page = submitted(page.select_one("#part-2"), guess="35/132")
    assert page.select("#part-1 .verdict.right")
    assert page.select("#part-2 .verdict.mistake")
    assert "35/66" not in str(page)
    copied = urlsplit(page.select_one("[data-copy-link]")["href"]).query
    assert parse_qs(copied) == {"text": [TWO_PARTS], "try": ["1"]}


def test_a_reply_keeps_trying_and_what_was_answered(read_as):
    doubt = Doubt("Which?", {"This": "k-1", "That": "k-2"})
    read_as(Part("a", "?", "bag", BAG, "chance"), Part("b", "?", doubt=doubt))
    page = submitted(trying("?").select_one("#part-1"), guess="7/22")
    assert soup(page.select_one(".doubt a")["href"]).select("#part-1 .verdict.right")


@pytest.mark.parametrize("mode", [{}, {"try": "1"}])
@pytest.mark.parametrize("text", [TWO_PARTS, "\U0001f0a1" * LONGEST_TEXT], ids=["short", "longest"])
def test_a_post_needs_no_token_and_moves_to_its_link(client, text, mode):
    client.handler.enforce_csrf_checks = True
    response = client.post("/ask/", {"text": text.replace("\n", "\r\n"), **mode})
    assert response.status_code == 303
    assert response["Location"] == f"/ask/?{urlencode({'text': text, **mode})}"
    assert client.get(response["Location"]).status_code == 200


def test_either_button_keeps_the_replies_until_the_text_is_edited(client):
    replied = soup(data(client, UNREAD)["choices"][0]["link"])
    action = replied.select_one(".ask-box")["action"]
    tried = client.post(action, {"text": UNREAD, "try": "1"})["Location"]
    assert soup(tried).select("form.question")
    assert figures(soup(client.post(tried, {"text": UNREAD})["Location"])) == ["1/3"]
    edited = {"text": UNREAD.replace("4", "5")}
    assert client.post(tried, edited)["Location"] == f"/ask/?{urlencode(edited)}"


def test_the_key_names_a_condition_that_is_inside_the_question():
    text = "Two dice are rolled. Find the probability that the total is 8 given that both are even."
    assert "Known both even" in words(soup("/ask/", text=text).select_one(".ask-key"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ("x" * (LONGEST_TEXT + 1), "2,000"),
        ("é" * LONGEST_LINK, "2,000"),
        ("A die is rolled." + "".join(f" ({x}) Find P(even)." for x in "abcdefghi"), "8 parts"),
    ],
    ids=["empty", "long", "too long for a link", "many parts"],
)
def test_a_refusal_stands_beside_the_box_and_keeps_the_text(client, text, cause):
    response = client.post("/ask/", {"text": text}, follow=True)
    assert response.status_code == 400
    page = response.content.decode()
    assert f">{text.strip()}</textarea>" in page
    assert cause in page.partition('id="id_text_error"')[2].partition("</p>")[0]
    assert cause in client.post("/ask.json", {"text": text}).json()["errors"]["text"][0]


def test_a_price_with_no_outs_shows_nothing_of_the_desks_own_draw():
    page = soup("/ask/", text="He bets 40 into 120. What equity do I need?")
    said = words(page.select_one(".ask-part"))
    assert figures(page) == ["20.00%"]
    assert said.startswith("The pot is 160")
    assert not any(each in said for each in ("targets", "19.57%", "Chance of a hit"))


def test_all_the_parts_of_a_text_share_one_limit_on_reading(client):
    stem = "Thirty dice are rolled. Find the probability that"
    parts = [f"({label}) the total is {100 + at}" for at, label in enumerate("abcdefgh")]
    assert "exact" in data(client, f"{stem} the total is 107")["parts"][0]
    found = data(client, " ".join([stem, *parts]))["parts"]
    assert "exact" in found[0]
    assert not read_exercise(" ".join([stem, *parts])).parts[-1].figure


def test_a_text_that_asks_nothing_is_told_so_and_keeps_its_setting(client):
    text = "A bag has 3 red and 4 blue balls."
    assert data(client, text) == {"parts": [], "choices": []}
    page = soup("/ask/", text=text)
    assert "ask anything" in words(page.select_one(".ask-box .error"))
    desk = soup(page.select_one(".ask-panel a")["href"])
    assert "3 red" in desk.select_one("[name=bag]")["value"]


@pytest.mark.parametrize("mode", [{}, {"try": "1"}])
@pytest.mark.parametrize(
    "text", [MARKUP, f"{MARKUP} {UNREAD}", f"{TWO_PARTS}\n(c) Find the chance of {MARKUP}"]
)
def test_pasted_text_stays_text(text, mode):
    page = soup("/ask/", text=text, reply=MARKUP, **mode)
    assert page.select_one("textarea").text == text
    assert "<odd" not in str(page)
    assert not page.select("[onclick]")


def test_the_home_page_has_the_box_beside_its_receipt():
    home = soup("/")
    assert home.select(".welcome form[action='/ask/'] textarea[name=text]")
    assert home.select(".welcome .receipt")
    assert home.select(".masthead a[href='/ask/']")


def test_only_someone_who_is_to_answer_is_told_how_to_write_it(read_as):
    read_as(Part("", "", desk="price", inputs={"pot": "40"}, figure="ev"))
    assert "minus sign" not in words(soup("/ask/", text="Shown").main)
    assert "minus sign" in words(soup("/ask/", text="Tried", **{"try": "1"}).main)


def test_the_key_says_an_opposite_as_the_receipt_does():
    text = (
        "The probability that it rains is 0.3. If it rains, the probability that Sam walks is 0.2."
        " If it does not rain, the probability that Sam walks is 0.7. Find the probability that"
        " Sam does not walk."
    )
    key = words(soup("/ask/", text=text).select_one(".ask-key"))
    assert "| does not rain)" in key
    assert key.endswith("does not walk")


def test_a_question_with_nothing_read_has_no_empty_key_and_opens_a_calm_desk(read_as):
    read_as(Part("", "How often must he fold", desk="price", fault="It cannot be read."))
    page = soup("/ask/", text="I raise. How often must he fold?")
    assert not page.select(".ask-key, .marked-up")
    assert words(page.select_one(".asked")) == "How often must he fold?"
    desk = soup(page.select_one(".ask-part a")["href"])
    assert not desk.select("[aria-invalid]")
    assert "Problem" not in desk.title.string
    assert soup("/desks/price/", pot="lots", draft=1).select("[name=pot][aria-invalid]")
