from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits

RANGE = "/desks/showdown/?player1=AhKh&player2=QQ%2B,77,AK&board=7h+7s+7d"


def square(page, name, within="[data-range-picker]"):
    return page.locator(f'{within} [data-square="{name}"]')


def test_quick_taps_on_a_small_phone_build_a_range(phone):
    phone.goto("/desks/showdown/")
    phone.get_by_text("Pick a range").tap()
    for name in ("AA", "KK", "QQ", "A2s"):
        square(phone, name).tap()
    expect(phone.locator("#id_player2")).to_have_value("QQ+, A2s")
    expect(phone.locator(".asked")).to_contain_text("QQ+, A2s")
    expect(square(phone, "KK")).to_have_attribute("aria-selected", "true")
    for corner in (square(phone, "AA"), square(phone, "22"), square(phone, "22", ".receipt")):
        box = corner.bounding_box()
        assert min(box["width"], box["height"]) >= 23.5
        assert 0 <= box["x"] <= 320 - box["width"]
    assert_fits(phone)


def test_the_picker_follows_typing_and_works_by_keyboard(page):
    page.goto("/desks/showdown/")
    page.get_by_text("Pick a range").click()
    page.get_by_role("button", name="Yours").click()
    page.locator("#id_player1").fill("JJ:0.5, QZ")
    expect(page.locator("[data-range-picker] [role=status]")).to_contain_text("“QZ” is not")
    page.locator("#id_player1").fill("JJ:0.5")
    expect(square(page, "JJ")).to_have_class("some")
    page.get_by_role("button", name="Player 3’s").focus()
    for key in ("Tab", "ArrowRight", "Space", "End", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#id_player1")).to_have_value("JJ:0.5, AKs, K2s")
    expect(page.locator("#id_player2")).to_have_value("7s 7d")


def test_a_square_of_the_receipt_changes_the_range_and_keeps_the_focus(page):
    page.goto(RANGE)
    page.get_by_label("Update as I type").uncheck()
    square(page, "JJ", ".receipt").click()
    expect(page.locator(".asked")).to_contain_text("JJ+, 77, AK”")
    expect(square(page, "JJ", ".receipt")).to_be_focused()
    page.keyboard.press("Space")
    expect(page.locator(".asked")).to_contain_text("QQ+, 77, AK”")


def test_quick_clicks_on_the_receipts_chart_all_count_on_a_slow_line(page):
    page.goto(RANGE)
    held = []
    page.route("**/result/*", lambda route: held.append(route))
    square(page, "99", ".receipt").scroll_into_view_if_needed()
    boxes = [square(page, name, ".receipt").bounding_box() for name in ("JJ", "TT", "99")]
    for box, typed in zip(boxes, ("JJ+", "TT+", "99+"), strict=True):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        expect(page.locator("#id_player2")).to_have_value(f"{typed}, 77, AK")
        expect(page.locator(".receipt")).to_have_count(0)
    while not held or "99" not in held[-1].request.url:
        page.wait_for_timeout(20)
    held[-1].continue_()
    expect(page.locator(".asked")).to_contain_text("99+, 77, AK")
    assert abs(square(page, "99", ".receipt").bounding_box()["y"] - boxes[-1]["y"]) < 2
    expect(page.locator(".stand-in")).to_have_count(0)


def test_a_refusal_after_a_tap_on_either_chart_is_in_view(phone):
    phone.goto("/desks/showdown/?player1=AhKh&player2=QQ,77&board=7h+7s+7d")
    square(phone, "QQ", ".receipt").tap()
    expect(phone.locator(".problems")).to_be_in_viewport()

    phone.goto("/desks/showdown/?player1=AhKh&player2=AA,77&board=7h+7s+7d")
    phone.get_by_text("Pick a range").tap()
    square(phone, "AA").tap()
    says = phone.locator("[data-range-picker] [role=status]")
    expect(says).to_contain_text("7♥")
    expect(says).to_be_in_viewport()


def test_a_lost_connection_leaves_the_range_as_typed_and_says_so(page):
    page.goto(RANGE)
    page.route("**/chart/*", lambda route: route.abort())
    square(page, "JJ", ".receipt").click()
    offline = page.locator("#troubles").get_attribute("data-offline")
    expect(page.locator("[data-range-picker]").get_by_text(offline)).to_be_visible()
    expect(page.locator("#id_player2")).to_have_value("QQ+,77,AK")


def test_a_chart_with_every_kind_of_square_passes_axe(page):
    page.goto("/desks/showdown/?player1=9h9d&player2=JJ%2B,77,55,AK,T8s,AhJh&board=7h+7s+7d+6c")
    expect(page.locator(".receipt .blocked")).to_have_count(1)
    assert_accessible(page)


def test_a_range_can_be_typed_without_javascript(plain_page):
    plain_page.goto("/desks/showdown/")
    expect(plain_page.get_by_text("Pick a range")).to_be_hidden()
    plain_page.locator("#id_player2").fill("QQ+")
    plain_page.get_by_role("button", name="Count the runouts").click()
    expect(square(plain_page, "AA", ".receipt")).to_contain_text("3 of 6")


def test_a_chosen_row_is_marked_on_the_chart_with_no_script(plain_page):
    plain_page.goto("/desks/showdown/?player1=Ah+Kh&player2=QQ%2B,AQ,JTs&board=Qh+7h+2c")
    plain_page.get_by_text("What player 2’s range holds").click()
    marks = plain_page.locator(".marked-chart b:visible")
    plain_page.get_by_label("Top pair").check()
    expect(marks).to_have_text(["AQs 3", "AQo 6"])
    plain_page.keyboard.press("ArrowDown")
    expect(marks).to_have_text(["AA 3", "KK 3"])


def test_a_chosen_row_outlasts_a_reload_and_a_recount(page):
    page.goto("/desks/showdown/?player1=Ah+Kh&player2=QQ%2B,AQ,JhTh&board=Qh+7h+2c")
    page.get_by_text("What player 2’s range holds").click()
    expect(page.locator(".holds label", has_text="Backdoor")).to_contain_text("1 combo,")
    page.get_by_label("Top pair").check()
    page.reload()
    marks = page.locator(".marked-chart b:visible")
    expect(marks).to_have_text(["AQs 3", "AQo 6"])
    page.locator("#id_player2").fill("AQs")
    expect(marks).to_have_text(["AQs 3"])


def test_another_seat_is_offered_when_the_last_is_taken(plain_page):
    plain_page.goto("/desks/showdown/?player3=2d+2s&player9=3d+3s")
    seats = plain_page.locator(".more-seats > [data-field^=player] label:visible")
    expect(seats).to_have_text(["Player 3", "Player 4", "Player 9"])
    plain_page.locator("[name=player4]").fill("4d 4s")
    expect(seats).to_have_text(["Player 3", "Player 4", "Player 5", "Player 9"])


def test_the_goal_of_the_example_goes_with_its_hand(page):
    page.goto("/desks/showdown/")
    page.locator("#id_player1").fill("As Kd")
    expect(page.locator(".asked")).to_contain_text("A♠ K♦")
    assert "goal=flush" not in page.url
    expect(page.locator("#id_goal")).to_have_value("")
    page.locator("#id_goal").select_option("straight")
    page.locator("#id_player1").fill("Js Td")
    expect(page.locator("#id_goal")).to_have_value("straight")


def test_a_card_held_twice_is_told_once_and_marked_at_both_fields(page):
    page.goto("/desks/showdown/?player1=AhKh&player2=QsQd")
    page.locator("#id_player2").fill("AhQd")
    expect(page.locator(".problems li")).to_have_count(1)
    expect(page.locator(".problems li a")).to_have_text(["You", "Player 2"])
    page.locator("#id_player2").press("Enter")
    for name in ("player1", "player2"):
        expect(page.locator(f"[data-field={name}] .error")).to_contain_text("A♥ is in both")
