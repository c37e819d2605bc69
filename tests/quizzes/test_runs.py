from urllib.parse import parse_qsl, urlsplit

import pytest

from lessons.catalogue import lessons
from poker_desk.calculator.registry import DESKS, TOPICS
from tests.pages import BETTING_WORDS, soup, words
from tests.quizzes.drawn import nth_question

TOPIC = TOPICS["two-cards"]
START = f"{TOPIC.path}?seed=5"


def send(page, **typed):
    """Submits the question's form, as a browser with no JavaScript would."""
    form = page.select_one("form.question")
    fields = [(field["name"], field["value"]) for field in form.select("input[type=hidden]")]
    query = {name: [value for other, value in fields if other == name] for name, _ in fields}
    return soup(urlsplit(form["action"]).path, **query | typed)


def onward(page):
    return soup(page.select_one(".onward-link a")["href"])


def answer(number):
    return str(nth_question(TOPIC, 5, number).answer)


def slip(number, name):
    return next(str(m.value) for m in nth_question(TOPIC, 5, number).mistakes if m.id == name)


def test_a_run_ends_with_what_went_right_and_where_each_mistake_is_taught():
    page = onward(send(soup(START), guess=answer(1)))
    page = send(send(page, guess=slip(2, "added")), guess=slip(2, "added"))
    page = onward(send(page, guess=answer(2)))
    page = onward(send(send(page, help="hint"), guess=answer(3)))
    page = send(page, guess=slip(4, "added"))
    while page.select("[value=step]"):
        page = send(page, help="step")
    page = onward(onward(send(page, guess=answer(4))))

    assert [words(line) for line in page.select(".results summary")] == [
        "Question 1: right first time",
        "Question 2: right on a later try",
        "Question 3: right, with help",
        "Question 4: answer shown",
        "Question 5: skipped",
    ]
    assert [words(figure) for figure in page.select(".headline b")] == ["3 of 5", "1 of 5"]
    (note,) = page.select(".note")
    assert "Adding the chances of the draws , in 2 questions" in words(note)
    assert note.a["href"] == "/lessons/one-card-and-two/#why-not-double"


def test_an_unreadable_guess_costs_nothing():
    page = send(send(soup(START), guess="dunno"), guess=answer(1))
    assert page.select_one(".onward-link a")["href"].endswith("&done=right")


def test_a_run_with_no_seed_gets_one_and_keeps_its_level(client):
    query = dict(parse_qsl(urlsplit(client.get(f"{TOPIC.path}?level=harder").url).query))
    assert query["seed"].isdigit()
    assert query["level"] == "harder"


@pytest.mark.parametrize(
    "query", ["seed=", "seed=-1", "seed=x", "seed=" + "9" * 99, "seed=1&level=z"]
)
def test_a_bad_seed_or_level_is_named_beside_its_field(query):
    page = soup(f"{TOPIC.path}?{query}")
    assert page.select(".problems")
    assert page.select("details[open] [aria-invalid=true]")


def test_a_tampered_record_is_only_text():
    page = soup(START + "&done=<script>.right.nonsense" * 50)
    assert words(page.select_one(".headline b")) == "5 of 5"
    assert not page.select("main script")


@pytest.mark.parametrize("topic", TOPICS.values(), ids=TOPICS)
@pytest.mark.sweep
def test_a_question_starts_with_no_answer_showing_and_sets_no_cookie(topic, client):
    assert not client.get(topic.path, {"seed": 1}).cookies
    page = soup(topic.path, seed=1, level="harder")
    assert [button["value"] for button in page.select(".reply [name=help]")] == ["hint", "step"]
    assert not page.select(".reply :is(.verdict, .tip, .working)")


@pytest.mark.parametrize("slug", [slug for slug in TOPICS if TOPICS[slug].course != "poker"])
def test_a_run_for_children_has_no_betting_words(slug):
    page = soup(TOPICS[slug].path, seed=1, level="harder")
    assert not BETTING_WORDS.findall(words(page.body))


def test_an_unknown_topic_is_not_found(client):
    assert client.get("/practice/luck/?seed=1").status_code == 404


@pytest.mark.parametrize("slug", DESKS)
def test_every_receipt_leads_to_practice(slug, client):
    link = soup(f"/desks/{slug}/").find("a", string="Practise this")["href"]
    assert client.get(link, follow=True).status_code == 200


def test_every_topic_is_offered_at_the_end_of_its_lesson(client):
    for topic in TOPICS.values():
        assert soup(lessons()[topic.lesson].path).select(f'.practise a[href="{topic.path}"]')


def test_a_question_that_was_tried_is_not_just_called_skipped():
    page = onward(send(soup(START), guess="0.123456"))
    for _ in range(4):
        page = onward(page)
    first, second, *_ = (words(line).partition(":")[2] for line in page.select(".results summary"))
    assert first != second


def test_a_mistake_on_branches_is_in_the_summary_once_for_each_question():
    page, topic = soup("/practice/fill-the-tree/?seed=7"), TOPICS["fill-the-tree"]
    questions = [nth_question(topic, 7, number) for number in range(1, 6)]
    times = 0
    for question in questions:
        slips = {
            f"guess_{part.name}": str(mistake.value)
            for part in question.parts
            for mistake in part.mistakes
            if mistake.id == "replaced"
        }
        times += bool(slips)
        page = send(page, guess="", **slips)
        mended = {f"guess_{part.name}": str(part.answer) for part in question.parts}
        page = onward(send(page, guess=str(question.answer), **mended))
    assert times >= 3
    (note,) = page.select(".note")
    assert f"Putting back what stays out , in {times} questions" in words(note)
    assert [words(each) for each in page.select(".headline b")] == ["5 of 5", f"{5 - times} of 5"]
