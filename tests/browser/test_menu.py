from itertools import pairwise

from playwright.sync_api import expect

from tests.arena import roster
from tests.browser.host import visit
from tests.browser.waiting import checks


def test_on_a_phone_a_button_labelled_menu_opens_the_pages(page, panel):
    panel.games.new_season("Games", roster(4))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{panel.url}/today")
    menu = page.get_by_test_id("stExpandSidebarButton")
    expect(menu).to_have_accessible_name("Menu", timeout=60_000)
    assert menu.evaluate("button => getComputedStyle(button, '::after').content") == '"Menu"'
    assert menu.bounding_box()["height"] >= 44
    checks(page, 1)
    menu.click()
    boxes = [link.bounding_box() for link in page.get_by_test_id("stSidebarNavLink").all()]
    assert all(box["height"] >= 44 for box in boxes)
    assert all(one["y"] + one["height"] <= after["y"] for one, after in pairwise(boxes))
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="Rules", exact=True)).to_be_in_viewport()
    expect(menu).to_be_visible()
    visit(page, "History")
    expect(page.get_by_role("heading", name="History")).to_be_visible()


def test_on_a_laptop_a_menu_that_was_closed_can_be_opened_again(page, panel):
    page.goto(panel.url)
    page.get_by_test_id("stSidebarHeader").hover()
    page.get_by_test_id("stSidebarCollapseButton").locator("button").click()
    page.get_by_test_id("stExpandSidebarButton").click()
    expect(page.get_by_role("link", name="History")).to_be_in_viewport()
