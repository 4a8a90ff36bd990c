"""Each tab stays on the season in its address."""

from playwright.sync_api import expect

from tests.arena import roster
from tests.browser.host import button, settle, visit


def expect_season(page, name):
    expect(page.locator(".gm-heading .gm-above")).to_have_text(name)
    settle(page)


def test_a_reload_a_bookmark_and_a_second_tab_each_keep_their_season(page, context, panel):
    old, new = (panel.games.new_season(name, roster(4)) for name in ("Old", "New"))
    page.goto(f"{panel.url}/history")
    expect_season(page, "New")
    other = context.new_page()
    other.goto(panel.url)
    button(other, "Open").click()
    expect_season(other, "Old")
    visit(other, "Today")
    assert (new.id in page.url, old.id in other.url) == (True, True)

    page.reload()
    expect_season(page, "New")
    old.rename("Renamed")
    page.goto(other.url)
    expect_season(page, "Renamed")
    visit(page, "History")
    page.go_back()
    expect(page.get_by_role("heading", name="Today")).to_be_visible()
    expect_season(page, "Renamed")


def test_a_tab_whose_season_is_deleted_says_so(page, panel):
    for name in ("Old", "New"):
        panel.games.new_season(name, roster(4))
    page.goto(f"{panel.url}/history")
    expect_season(page, "New")
    panel.games.delete_season("New")
    expect(page.get_by_text("That season is no longer here, so this is Old.")).to_be_visible()
