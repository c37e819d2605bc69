"""Class sets in a browser, with its cache on."""

import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, open_folds

PHONE = {"width": 320, "height": 640}
FLUSH_DRAW = "/desks/outs/?unseen=47&targets=9&ask=at_least_one"
NEW = f"/classes/new/?{urlencode({'q': [FLUSH_DRAW, '/practice/two-cards/']}, doseq=True)}"


def check(page):
    open_folds(page)
    assert_fits(page)
    assert_accessible(page)


def follow(page, address):
    page.locator(f"main a[href*='{address}']").first.click()


def guess(page, text):
    page.locator("[name=guess]").fill(text)
    page.locator(".entry button").click()
    return page.locator("[data-verdict-of]")


def join(page, nickname):
    page.locator("[name=nickname]").fill(nickname)
    page.locator("main .primary").click()
    expect(page.locator(".whose")).to_contain_text(nickname)


def make_set(teacher, query=""):
    """Gives the path at which pupils join, and leaves the teacher on the results."""
    teacher.goto(NEW + query)
    teacher.locator("main button.primary").click()
    teacher.locator("main a.primary").click()
    return f"/classes/{teacher.locator('.code').inner_text()}/"


def answers(teacher, home):
    rows = teacher.request.get(f"{home}teacher/results.csv").text().splitlines()[1:]
    return [(row.split(",")[0], row.partition("“")[2].partition("”")[0]) for row in rows[::2]]


def test_a_class_guesses_waits_for_the_reveal_and_goes_on(new_page):
    teacher, sam = new_page(viewport=PHONE), new_page(viewport=PHONE)
    plain = new_page(java_script_enabled=False)
    home = make_set(teacher, "&guess_first=1")
    for page, text in [(sam, "19.15%"), (plain, "35%")]:
        page.goto(home)
        join(page, "Sam")
        guess(page, text)
        expect(page.locator("#waiting")).to_contain_text(text)
    check(sam)

    # The page updates itself, and keeps the teacher's place.
    teacher.locator("#reveal-1").focus()
    expect(teacher.locator(".dots circle")).to_have_count(2)
    expect(teacher.locator("#reveal-1")).to_be_focused()
    teacher.keyboard.press("Enter")
    expect(teacher.locator("#guesses-1")).to_contain_text("34.97%")
    expect(teacher.locator("main")).not_to_contain_text("Sam")
    expect(sam.locator(".verdict.mistake")).to_be_visible()
    plain.locator("#waiting a").click()
    expect(plain.locator(".verdict.right")).to_be_visible()

    teacher.locator(".controls button").click()
    expect(guess(sam, "35%").locator(".trouble")).to_contain_text("closed")
    sam.reload()
    expect(sam.locator("[data-closed]")).to_be_visible()
    teacher.locator(".controls button").click()
    expect(guess(sam, "35%").locator(".right")).to_be_visible()
    expect(sam.locator("[data-closed]")).to_have_count(0)

    follow(teacher, "?names=1")
    teacher.goto(f"{home}teacher/")
    expect(teacher.get_by_role("rowheader", name="Sam (2)")).to_be_visible()
    check(teacher)
    teacher.context.set_offline(True)
    expect(teacher.locator("[data-stale]")).to_be_visible()


def test_a_reload_shows_the_answer_given_in_another_tab(page, new_page):
    home, first = make_set(page, "&guess_first=1"), new_page()
    page.locator("#reveal-1").click()
    first.goto(home)
    join(first, "Sam")
    first.goto(f"{home}1/")
    expect(guess(first, "2%")).to_contain_text("Not yet")
    second = first.context.new_page()
    second.goto(first.url)
    expect(guess(second, "35%").locator(".right")).to_be_visible()
    first.reload()
    expect(first.locator("[name=guess]")).to_have_value("35%")
    expect(first.locator(".verdict.right")).to_be_visible()


def test_two_tabs_keep_their_own_pupils(page, new_page):
    home, first = make_set(page), new_page()
    second, third = first.context.new_page(), first.context.new_page()
    for tab in (first, second, third):
        tab.goto(home)
    join(first, "Sam")
    second.locator("[name=nickname]").fill("Sam")
    second.locator("main .primary").click()
    second.get_by_role("link", name="Carry on as Sam").click()
    follow(second, "/1/")
    join(third, "Ali")
    for tab, text in [(first, "11%"), (third, "22%")]:
        expect(guess(tab, text).locator(".wrong")).to_be_visible()
    follow(first, "/2/")
    expect(first.locator(".whose")).to_contain_text("Sam")

    first.locator(".fine-print a").click()
    first.get_by_text("Not you, or sharing this device?").click()
    first.locator("main form button").click()
    expect(first.locator("[name=nickname]")).to_be_visible()
    expect(guess(second, "33%").locator(".trouble")).to_be_visible()
    expect(second.locator("[name=guess]")).to_have_value("33%")
    assert answers(page, home) == [("Sam", "11%"), ("Ali", "22%")]


def test_every_form_that_writes_takes_a_double_click_on_a_slow_line(new_page, line):
    teacher, pupil, again = (new_page() for _ in range(3))
    double_click = line.double_click

    teacher.goto(f"{line.url}{NEW}&guess_first=1")
    double_click(teacher, "main button.primary", "#private-link")
    home = teacher.url.removesuffix("teacher/link/")
    old_link = teacher.locator("#private-link").text_content()
    double_click(teacher, "main form button", ".verdict.right")
    assert again.goto(old_link).status == 403
    assert again.goto(teacher.locator("#private-link").text_content()).status == 200

    pupil.goto(home)
    pupil.locator("[name=nickname]").fill("Sam")
    double_click(pupil, "main button", ".whose")
    pupil.locator("[name=guess]").fill("38.3%")
    double_click(pupil, ".entry button", "#waiting")
    follow(pupil, "/2/")
    pupil.locator("[name=guess]").fill("99.9%")
    double_click(pupil, ".entry button", ".verdict")
    pupil.goto(home)
    double_click(pupil, "main form button", "[name=nickname]")
    assert answers(teacher, home) == [("Sam", "38.3%")]

    teacher.goto(f"{home}teacher/?names=1&paused=1")
    double_click(teacher, "#reveal-1", ".dots .answer")
    double_click(teacher, ".controls button", "form[action*='/open/']")
    double_click(teacher, ".controls button", "form[action*='/close/']")
    follow(teacher, "/pupils/")
    follow(teacher, "/link/")
    double_click(teacher, "main form button", ".slip")
    assert pupil.goto(line.url + teacher.locator("#pupil-link").get_attribute("href")).status == 200
    teacher.goto(teacher.url.replace("/link/", "/remove/"))
    double_click(teacher, ".danger", ".headcount")
    teacher.goto(f"{home}teacher/slips/")
    teacher.locator("[name=labels]").fill("A\nB")
    expect(teacher.locator(".list-rows")).to_be_visible()
    double_click(teacher, "main form button", ".slip")
    expect(teacher.locator(".slip")).to_have_count(2)
    pupil.goto(f"{line.url}/classes/")
    pupil.locator("[name=code]").fill(teacher.locator(".slip .code").first.inner_text())
    double_click(pupil, ".code-form button", "main a[href*='/2/']")
    assert answers(teacher, home) == [("A", "")]

    teacher.goto(f"{home}teacher/copy/")
    double_click(teacher, "main button.primary", "#private-link")
    double_click(teacher, "form[action$='/leave/'] button", "#yours")
    expect(teacher.locator("#yours li")).to_have_count(1)
    teacher.goto(f"{home}teacher/delete/")
    double_click(teacher, ".danger", ".verdict.right")
    expect(again.locator("[data-notice]")).to_be_visible()  # Its results stop showing the code.


def test_a_pasted_list_is_shown_as_it_will_be_used_and_its_columns_can_be_changed(phone):
    phone.goto(NEW)
    open_folds(phone)
    pasted = (
        "Class 9B\nName\tID\tEmail\nAnn\t1001\ta@s.test\nBo\t1001\tb@s.test\nCy\t1003\tc@s.test"
    )
    phone.locator("[name=labels]").fill(pasted)
    expect(phone.locator("#id_labels_error")).to_contain_text("lines 3 and 4")
    phone.get_by_label("Ids are in").select_option(label="Email")
    expect(phone.locator(".list-rows td").nth(1)).to_have_text("a@s.test")
    expect(phone.locator("#id_labels_error")).to_be_empty()
    check(phone)
    phone.locator("main button.primary").click()
    follow(phone, "/slips/")
    expect(phone.locator(".slip b").first).to_have_text("Ann · a@s.test")


def test_a_listed_class_from_its_form_to_one_pupil_s_work(phone, new_page):
    phone.goto(NEW)
    open_folds(phone)
    phone.locator("[name=labels]").fill("s1001\ns1001")
    phone.locator("main button.primary").click()
    expect(phone.locator(".problems")).to_be_focused()
    check(phone)
    phone.locator("[name=labels]").fill("s1001\ns1002")
    phone.locator("main button.primary").click()
    follow(phone, "/slips/")
    check(phone)

    pupil = new_page(viewport=PHONE)
    pupil.goto("/classes/")
    pupil.locator("[name=code]").fill(phone.locator(".code").first.inner_text().lower())
    pupil.keyboard.press("Enter")
    follow(pupil, "/1/")
    expect(guess(pupil, "38.3%").locator(".mistake")).to_be_visible()
    pupil.reload()
    expect(pupil.locator("[name=guess]")).to_have_value("38.3%")
    pupil.locator(".fine-print a").click()
    check(pupil)

    follow(phone, "/teacher/?")
    follow(phone, "/pupils/")
    expect(phone.locator(".task .verdict")).to_contain_text("38.3%")
    check(phone)


def test_an_embedded_desk_is_shown_on_a_second_visit(page, site, tmp_path):
    (tmp_path / "index.html").write_text(f'<iframe src="{site}/desks/outs/?view=embed"></iframe>')
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as blog:
        threading.Thread(target=blog.serve_forever, args=[0.05], daemon=True).start()
        try:
            for _ in range(2):
                page.goto(f"http://127.0.0.1:{blog.server_port}/")
                expect(page.frame_locator("iframe").locator("[name=targets]")).to_be_attached()
                page.goto("about:blank")
        finally:
            blog.shutdown()
