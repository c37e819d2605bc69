"""What practice remembers, whose it is, and what it suggests."""

from datetime import timedelta
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit

import pytest
from django.utils import timezone

from poker_desk.calculator.registry import TOPICS
from poker_desk.quizzes.apps import PRACTICE_COOKIE
from poker_desk.quizzes.memory import Memory
from tests.classroom.devices import Device
from tests.pages import parse, soup, words
from tests.server import Server


def summary(slug, first_time, seed=1, level="easy", otherwise="shown"):
    """The link to the end of a run, in which so many were right first time."""
    done = ["right"] * first_time + [otherwise] * (5 - first_time)
    return f"/practice/{slug}/?seed={seed}&level={level}&done={'&done='.join(done)}"


def standings(client):
    marks = parse(client.get("/practice/").content).select(".standing")
    return {mark.parent.a["href"].split("/")[2]: words(mark) for mark in marks}


def to_revise(client):
    return parse_qs(urlsplit(client.get("/practice/revise/").url).query).get("topic")


def test_a_run_is_remembered_only_when_the_pupil_asks(client):
    assert not client.get(summary("one-draw", 5)).cookies
    client.post(summary("one-draw", 4), {"name": "Sam"})
    client.post(summary("kept-out", 3), {"name": "Sam"})
    assert not client.get(summary("put-back", 0)).cookies  # The next pupil's, for all it knows.
    assert standings(client) == {"one-draw": "Secure", "kept-out": "Needs practice"}


@pytest.mark.parametrize("sent", [{"name": "Ali"}, {"name": "Sam", "someone_else": "1"}])
def test_a_second_pupil_starts_afresh(client, sent):
    client.post(summary("one-draw", 5), {"name": "Sam"})
    client.post(summary("kept-out", 0), sent)
    assert standings(client) == {"kept-out": "Needs practice"}


def test_a_run_counts_once_and_a_later_one_replaces_it(client):
    for link in (summary("one-draw", 1), summary("one-draw", 5, 2), summary("one-draw", 1)):
        client.post(link, {"name": "Sam"})
    assert standings(client) == {"one-draw": "Secure"}


def test_one_press_forgets_it_but_a_link_or_another_site_cannot(client):
    client.post(summary("one-draw", 5), {"name": "Sam"})
    client.get("/practice/forget/")
    client.post("/practice/forget/", headers={"Sec-Fetch-Site": "cross-site"})
    assert "no-store" in client.get("/practice/")["Cache-Control"]
    assert standings(client)
    client.post("/practice/forget/")
    assert (standings(client), to_revise(client)) == ({}, None)


@pytest.mark.parametrize("name", ["", "x" * 21])
def test_a_bad_name_is_refused_beside_its_field(client, name):
    reply = client.post(summary("one-draw", 5), {"name": name})
    assert not reply.cookies
    assert parse(reply.content).select("details[open] [name=name][aria-invalid=true]")


def test_a_name_is_only_text_and_a_broken_cookie_is_no_memory(client):
    page = parse(client.post(summary("one-draw", 5), {"name": "<i>Sam"}, follow=True).content)
    assert "<i>Sam" in words(page.select_one(".memory"))
    client.cookies[PRACTICE_COOKIE] = "junk"
    assert not standings(client)


def test_revision_favours_weak_and_old_topics_and_is_remembered_too(client):
    with patch("django.utils.timezone.now", return_value=timezone.now() - timedelta(days=21)):
        client.post(summary("one-draw", 5), {"name": "Sam"})
    scores = {"two-dice": 5, "put-back": 0, "kept-out": 3, "find-x": 4, "one-or-more": 1}
    for slug, score in scores.items():
        client.post(summary(slug, score), {"name": "Sam"})
    assert to_revise(client) == ["put-back", "one-or-more", "one-draw", "kept-out", "find-x"]
    end = client.get("/practice/revise/").url + "&done=right" * 4 + "&done=shown"
    page = parse(client.post(end, {"name": "Sam"}, follow=True).content)
    assert page.select_one(".advice + .row a")["href"] == TOPICS["find-x"].path
    assert to_revise(client)[:4] == ["put-back", "one-or-more", "kept-out", "find-x"]


def test_every_topic_fits_in_one_cookie(client):
    memory = Memory("名" * 20)
    for number, slug in enumerate(TOPICS):
        memory = memory.with_run(slug, [(slug, number >> bit & 1) for bit in range(5)])
    assert len(memory.save(client.get("/practice/")).cookies.output()) < 4000


@pytest.mark.parametrize(
    ("first_time", "level", "otherwise", "suggested"),
    [
        (0, "easy", "shown", "Read the lesson"),
        (0, "easy", "hint.right", "Try 5 more"),
        (0, "harder", "shown", "Try easier ones"),
        (3, "easy", "shown", "Try 5 more"),
        (4, "easy", "shown", "Try harder ones"),
        (5, "harder", "shown", "Pick another topic"),
    ],
)
def test_a_summary_suggests_what_fits_the_score(first_time, level, otherwise, suggested):
    page = soup(summary("one-draw", first_time, level=level, otherwise=otherwise))
    offers = [words(link) for link in page.select(".advice + .row a")]
    assert offers[0] == suggested
    assert "Try harder ones" not in offers[1:]


@pytest.mark.sweep
def test_the_servers_shared_replies_never_hold_it(tmp_path):
    with Server(tmp_path) as site:
        own, other, end = Device(site.url), Device(site.url), summary("one-draw", 5)
        assert "Zed" not in other.open("/practice/")
        own.send(end, name="Zed")
        for path in ("/practice/", end):
            assert "Zed" in own.open(path)
            assert "Zed" not in other.open(path)
