"""How any desk behaves, tried on the outs desk."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits

DESK = "/desks/outs/"
RESULT = "**/result/*"


def targets(page):
    return page.get_by_label("Targets (outs)")


def count(page):
    page.get_by_role("button", name="Count the outcomes").click()


def expect_answer(page, text):
    expect(page.locator(".headline b").last).to_have_text(text)


def hold_requests(page):
    held = []
    page.route(RESULT, lambda route: held.append(route))
    return held


def test_an_edit_withdraws_the_receipt_and_the_space_keeps_its_height(page):
    page.clock.install()
    page.goto(DESK)
    held = hold_requests(page)
    height = page.locator(".result").bounding_box()["height"]
    targets(page).fill("4")
    assert page.locator(".receipt, .actions").count() == 0
    assert page.locator(".result").bounding_box()["height"] == pytest.approx(height, abs=1)
    page.clock.run_for(5000)
    expect(page.locator(".result")).to_contain_text("choose Count the outcomes")
    assert_accessible(page)
    assert held == []


def test_a_paste_with_no_key_press_withdraws_the_receipt(page):
    page.goto(DESK)
    targets(page).click()
    page.keyboard.insert_text("1")
    expect(page.locator(".receipt")).to_have_count(0)


def test_an_edit_aborts_the_request_in_flight(page):
    page.goto(DESK)
    hold_requests(page)
    targets(page).fill("4")
    with page.expect_request(RESULT):
        count(page)
    with page.expect_event("requestfailed", lambda request: "/result/" in request.url) as failure:
        targets(page).fill("15")
    assert "targets=4" in failure.value.url
    expect(page.locator(".result")).to_contain_text("The figures have changed")


def test_enter_counts_and_focus_and_caret_survive(page):
    page.goto(DESK)
    targets(page).fill("15")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect_answer(page, "54.12%")
    expect(targets(page)).to_be_focused()
    assert targets(page).evaluate("box => box.selectionStart") == 1
    expect(page.locator("[data-status]")).to_contain_text("54.12%")


def test_the_address_follows_the_receipt_and_adds_no_history(page, site):
    page.goto("/")
    page.goto(DESK)
    targets(page).fill("04")
    count(page)
    expect(page).to_have_url(f"{site}{DESK}?unseen=47&targets=4")
    page.go_back()
    expect(page).to_have_url(f"{site}/")
    page.go_forward()
    expect(targets(page)).to_have_value("4")
    expect_answer(page, "16.47%")


def test_back_never_shows_a_receipt_beside_other_figures(page):
    page.goto(DESK)
    targets(page).fill("4")
    with page.expect_navigation():
        page.get_by_role("link", name="Read the lesson").click()
    page.go_back()
    assert (targets(page).input_value(), page.locator(".receipt").count()) in {("9", 1), ("4", 0)}


def test_the_switch_recounts_while_typing_with_only_a_quiet_note_for_bad_input(page):
    page.goto(DESK)
    page.get_by_role("switch", name="Update as I type").check()
    targets(page).fill("4.")
    targets(page).press_sequentially("5")
    expect(page.locator(".problems.quiet")).to_contain_text("“4.5” has a decimal part")
    expect(targets(page)).to_be_focused()
    expect(targets(page)).not_to_have_attribute("aria-invalid", "true")
    assert_accessible(page)
    targets(page).fill("15")
    expect_answer(page, "54.12%")


def test_after_the_button_fields_are_marked_and_the_summary_takes_focus(phone):
    phone.goto(DESK)
    targets(phone).fill("48")
    count(phone)
    expect(phone.locator(".problems")).to_be_focused()
    expect(targets(phone)).to_have_attribute("aria-invalid", "true")
    expect(targets(phone)).to_have_value("48")
    expect(phone.locator("#id_targets_error")).to_contain_text("Enter 47 or fewer")
    assert_fits(phone)
    assert_accessible(phone)
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    expect(targets(phone)).to_be_focused()
    phone.get_by_label("Unseen cards").fill("50")
    count(phone)
    expect_answer(phone, "99.92%")
    expect(phone.locator("#id_targets_error")).to_be_empty()
    expect(targets(phone)).not_to_have_attribute("aria-invalid", "true")


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (lambda route: route.fulfill(status=500), "could not do that"),
        (lambda route: route.abort(), "did not answer"),
    ],
    ids=["fault", "lost connection"],
)
@pytest.mark.sweep
def test_a_failure_shows_a_message_and_can_be_tried_again(page, reply, message):
    page.goto(DESK)
    page.route(RESULT, reply, times=1)
    targets(page).fill("4")
    count(page)
    expect(page.locator(".result")).to_contain_text(message)
    expect(page.locator("[data-status]")).to_contain_text(message)
    assert_accessible(page)
    count(page)
    expect_answer(page, "16.47%")


def test_reset_goes_to_the_defaults_and_a_link_offers_the_way_back(page):
    page.goto(f"{DESK}?unseen=46&targets=4")
    way_back = page.get_by_role("link", name="Back to the link’s figures")
    expect(way_back).to_be_hidden()
    targets(page).fill("8")
    count(page)
    expect_answer(page, "32.08%")
    way_back.click()
    expect(targets(page)).to_have_value("4")
    page.get_by_role("link", name="Reset").click()
    expect(page.get_by_label("Unseen cards")).to_have_value("47")
    expect(targets(page)).to_have_value("9")
    expect_answer(page, "34.97%")


def test_a_fold_opened_just_before_a_keystroke_is_remembered(page):
    page.goto(DESK)
    page.evaluate("""() => {
      document.querySelector(".tree-diagram").closest("details").open = true;
      document.querySelector("[name=targets]").dispatchEvent(new Event("input", {bubbles: true}));
    }""")
    count(page)
    expect(page.locator(".tree-diagram")).to_be_visible()


def test_folds_start_closed_and_stay_as_the_reader_left_them(page):
    page.goto(DESK)
    expect(page.locator("details[open]")).to_have_count(0)
    page.get_by_text("as a tree").click()
    expect(page.locator(".tree-diagram")).to_be_visible()
    targets(page).fill("4")
    count(page)
    expect(page.locator(".tree-diagram")).to_contain_text("4 46")
    expect(page.locator(".tree-diagram")).to_be_visible()
    page.get_by_role("link", name="Fifteen outs").click()
    expect_answer(page, "54.12%")
    expect(page.locator("details[open]")).to_have_count(1)


def recount(page, number, answer):
    targets(page).fill(number)
    count(page)
    expect_answer(page, answer)


def test_a_fold_is_fetched_when_opened_and_then_comes_with_each_receipt(page):
    page.goto(DESK)
    recount(page, "4", "16.47%")
    assert page.locator(".tree-diagram").count() == 0
    page.get_by_text("as a tree").press("Enter")
    expect(page.locator(".tree-diagram")).to_contain_text("4 46")
    asked = []
    page.on("request", lambda request: asked.append(request.resource_type))
    recount(page, "15", "54.12%")
    expect(page.locator(".tree-diagram")).to_contain_text("15 46")
    assert asked.count("fetch") + asked.count("xhr") == 1  # A browser also asks for the icon.
    page.get_by_text("Deal it").click()
    page.locator("#deal-10").click()
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_a_late_fold_is_never_shown_beside_other_figures(page):
    page.goto(DESK)
    recount(page, "4", "16.47%")
    held = []
    page.route("**/result/*targets=4&unfolded=tree", lambda route: held.append(route))
    page.get_by_text("as a tree").click()
    expect(page.locator("#tree")).to_have_attribute("aria-busy", "true")
    recount(page, "15", "54.12%")
    with page.expect_request_finished(lambda request: request == held[0].request):
        held[0].continue_()
    expect(page.locator(".tree-diagram")).to_contain_text("15 46")
    expect(page.locator("#tree")).not_to_contain_text("4/47")


@pytest.mark.parametrize("reply", [None, "<h1>Sign in to the school network</h1>"])
@pytest.mark.sweep
def test_a_fold_that_fails_says_so_and_can_be_tried_again(page, reply):
    page.goto(DESK)
    recount(page, "4", "16.47%")
    page.route(RESULT, lambda route: route.fulfill(body=reply) if reply else route.abort(), times=1)
    page.get_by_text("as a tree").click()
    expect(page.locator("#tree .error")).to_be_visible()
    expect(page.locator("[data-status]")).to_have_text(page.locator("#tree .error").inner_text())
    page.locator("#tree").get_by_role("button").click()
    expect(page.locator(".tree-diagram")).to_contain_text("4 46")
    expect(page.locator("#tree summary")).to_be_focused()


def test_a_link_to_a_fold_or_a_run_opens_it_though_it_was_left_shut(page):
    page.goto(f"{DESK}#deal")
    expect(page.locator("#deal-10")).to_be_visible()
    page.get_by_text("Deal it").click()
    page.goto(f"{DESK}?deals=10&seed=1")
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_it_works_by_keyboard_alone(page):
    page.goto(DESK)
    for key in ("Tab", "Enter", "Tab", "Tab", "4", "6", "Tab", "8", "Tab", "Space"):
        page.keyboard.press(key)
    expect_answer(page, "32.08%")


def test_it_works_without_javascript(plain_page):
    plain_page.goto(DESK)
    expect(plain_page.get_by_role("switch")).to_be_hidden()
    targets(plain_page).fill("1e1")
    count(plain_page)
    expect(plain_page.locator("#id_targets_error")).to_contain_text("scientific notation")
    expect(plain_page.locator(".problems")).to_be_focused()
    targets(plain_page).fill("15")
    count(plain_page)
    expect_answer(plain_page, "54.12%")
    plain_page.get_by_text("as a tree").click()
    expect(plain_page.locator(".tree-diagram")).to_be_visible()
    plain_page.get_by_role("link", name="Reset").click()
    expect_answer(plain_page, "34.97%")


def test_the_fields_and_the_headline_share_a_phones_first_screen(new_page):
    page = new_page(viewport={"width": 390, "height": 664})
    page.goto(DESK)
    expect(targets(page)).to_be_in_viewport(ratio=1)
    expect(page.locator(".headline b").last).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("secure", [True, False], ids=["clipboard", "plain HTTP"])
def test_copy_link_copies_the_receipts_link(page, site, secure):
    if not secure:
        page.add_init_script("Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    page.goto(f"{DESK}?targets=4&utm_source=chat")
    page.get_by_role("link", name="Copy link").click()
    expect(page.locator("#toast")).to_have_text("Link copied")
    targets(page).fill("")
    page.keyboard.press("ControlOrMeta+v")
    expect(targets(page)).to_have_value(f"{site}{DESK}?unseen=47&targets=4")


def test_paper_has_the_receipt_and_no_controls(page):
    page.goto(DESK)
    page.emulate_media(media="print")
    expect(page.locator(".steps")).to_be_visible()
    for control in (".masthead", ".form-panel", ".actions"):
        expect(page.locator(control).first).to_be_hidden()
