import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from poker_desk.reading.exercise import LONGEST_TEXT
from tests.browser.checks import assert_accessible, assert_fits, open_folds
from tests.calculator.test_ask import HALF_READ, TWO_PARTS, UNREAD

LONG = f"{TWO_PARTS}\n(c) both are blue\n(d) at least one is red\n(e) both are the same colour\n"
LONG += "(f) the first is red and the second is blue"


def link(text, more=""):
    return f"/ask/?{urlencode({'text': text})}{more}"


def paste(page, text, button="Show the answers"):
    page.locator("[name=text]").fill(text)
    page.get_by_role("button", name=button).click()


def answer(page, number, guess):
    page.locator(f"#part-{number}-guess").fill(guess)
    page.locator(f"#part-{number}-guess").press("Enter")
    expect(page.locator(f"#part-{number} .verdict")).to_be_visible()


@pytest.mark.parametrize(
    ("path", "wanted"),
    [
        ("/", ".ask-box"),
        ("/ask/", ".ask-box"),
        (link(TWO_PARTS), ".headline b"),
        (link(LONG), ".headline b"),
        (link(UNREAD), ".doubt"),
    ],
    ids=["home", "empty", "answer", "long", "doubt"],
)
def test_what_matters_is_on_a_small_phones_first_screen(phone, path, wanted):
    phone.goto(path)
    expect(phone.locator(wanted).first).to_be_in_viewport(ratio=1)
    assert_fits(phone)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_pupil_pastes_at_home_tries_each_part_and_comes_back_to_it(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/")
    paste(page, TWO_PARTS, "Let me try first")
    answer(page, 1, "7/22")
    answer(page, 2, "35/132")
    expect(page).to_have_url(re.compile("35%2F132"))
    second_tab = page.context.new_page()
    second_tab.goto(page.url)
    with page.expect_navigation():
        page.get_by_role("link", name="Change the numbers").first.click()
    page.go_back()
    page.reload()
    for each in (page, second_tab):
        expect(each.locator("#part-1 .verdict.right")).to_be_visible()
        expect(each.locator("#part-2 .verdict.mistake")).to_be_visible()
        expect(each.locator("main")).not_to_contain_text("35/66")
    page.get_by_role("button", name="Show the answers").click()
    expect(page.locator(".headline b")).to_have_text(["7/22", "35/66"])


@pytest.mark.parametrize("scripts", [True, False])
def test_the_same_button_again_and_back_lose_nothing(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/")
    paste(page, TWO_PARTS, "Let me try first")
    page.wait_for_url(re.compile("try=1"))
    page.go_back()
    expect(page.locator("[name=text]")).to_have_value(TWO_PARTS)
    page.go_forward()
    answer(page, 1, "7/22")
    with page.expect_navigation():
        page.get_by_role("button", name="Let me try first").click()
    expect(page.locator("#part-1-guess")).to_have_value("7/22")


def test_a_phones_box_opens_for_editing(phone):
    phone.goto(link(TWO_PARTS))
    box = phone.locator("[name=text]")
    closed = box.bounding_box()["height"]
    box.click()
    assert box.bounding_box()["height"] > 3 * closed


def test_an_edit_withdraws_the_answers_and_outlasts_a_reload(page):
    page.goto(link(TWO_PARTS))
    box, edited = page.locator("[name=text]"), TWO_PARTS.replace("7", "8")
    box.fill(edited)
    expect(page.locator(".receipt")).to_be_hidden()
    page.reload()
    expect(box).to_have_value(edited)
    expect(page.locator(".marked-up")).to_be_hidden()
    page.get_by_role("button", name="Show the answers").click()
    expect(page.locator(".headline b").first).to_have_text("14/39")
    page.go_back()
    expect(box).to_have_value(TWO_PARTS)
    expect(page.locator(".headline b").first).to_be_visible()


def test_a_doubt_is_one_tap_from_an_answer_or_from_the_desk(phone):
    phone.goto(link(UNREAD))
    phone.locator(".doubt a").first.tap()
    expect(phone.locator(".headline b")).to_have_text("1/3")
    phone.go_back()
    phone.locator(".doubt a").last.tap()
    expect(phone.locator(".result .blank")).to_be_visible()
    phone.locator("[name=bag]").fill("4 toffees, 5 mints")
    expect(phone.locator(".headline b")).to_have_text("5/18")


def test_the_longest_text_gets_through_the_server_with_replies(plain_page):
    text = UNREAD + " " + "\U0001f0a1" * (LONGEST_TEXT - len(UNREAD) - 1)
    plain_page.goto("/ask/")
    paste(plain_page, text)
    expect(plain_page).to_have_url(re.compile(r"\?text="))
    assert plain_page.goto(plain_page.url + "&reply=12345678-1" * 40).status == 200
    expect(plain_page.locator("[name=text]")).to_have_value(text)
    assert_fits(plain_page)


@pytest.mark.sweep
@pytest.mark.parametrize(
    "path",
    ["/ask/", link(""), link(LONG), link(LONG, "&try=1"), link(UNREAD), link(HALF_READ)],
    ids=["empty", "refused", "answers", "trying", "doubt", "half read"],
)
def test_each_state_fits_a_small_phone_and_passes_axe(phone, path):
    phone.goto(path)
    open_folds(phone)
    assert_fits(phone)
    assert_accessible(phone)
