from playwright.sync_api import expect

from tests.arena import roster


def test_on_a_phone_a_button_labelled_menu_opens_the_pages(page, panel):
    panel.games.new_season("Games", roster(4))
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{panel.url}/today")
    menu = page.get_by_test_id("stExpandSidebarButton")
    expect(menu).to_have_accessible_name("Menu", timeout=60_000)
    assert menu.evaluate("button => getComputedStyle(button, '::after').content") == '"Menu"'
    assert menu.bounding_box()["height"] >= 44
    menu.click()
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", name="History")).to_be_visible()
