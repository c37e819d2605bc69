import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits, open_folds

LONG_NAMES = "P(has a part-time job) = 0.3; P(plays a varsity sport | has a part-time job) = 0.4"


def test_a_tree_is_named_typed_on_and_still_there_after_going_back(phone):
    phone.goto("/desks/facts/tree/")
    phone.get_by_label("A", exact=True).fill("0.3")
    phone.get_by_label("First stage").fill("rain")
    phone.get_by_label("Second stage").fill("late")
    phone.get_by_label("late, given rain", exact=True).fill("0.4")
    phone.get_by_label("Find the probability").fill("rain and late")
    phone.keyboard.press("Enter")
    expect(phone.locator(".headline b")).to_have_text("0.12")
    phone.go_back()
    expect(phone.get_by_label("rain", exact=True)).to_have_value("0.3")
    expect(phone.get_by_label("late, given rain", exact=True)).to_have_value("0.4")


@pytest.mark.parametrize(
    "path",
    [
        "tree/?third=C&branch-1=oops&solve=1",
        "venn/?third=C&all-0=oops&solve=1",
        "table/?first=a,b,c&second=d,e,f,g,h,i",
        "?facts=P(A) = 0.5; P(B) = 0.4&event=A or B",
        f"?facts={LONG_NAMES}&event=has a part-time job and not plays a varsity sport",
    ],
)
def test_a_page_fits_a_small_phone_and_passes_axe(phone, path):
    phone.goto(f"/desks/facts/{path}")
    open_folds(phone)
    assert_fits(phone)
    assert_accessible(phone)


def test_the_condition_has_room_to_be_read(page):
    for width in (375, 1280):
        page.set_viewport_size({"width": width, "height": 700})
        page.goto("/desks/facts/")
        page.locator("#id_given").fill("does not walk to school")
        assert page.locator("#id_given").evaluate("box => box.scrollWidth <= box.clientWidth")
