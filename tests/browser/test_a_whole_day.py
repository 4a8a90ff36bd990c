"""A day with links, from the question to saved posts, on a laptop and on a phone."""

import zipfile

import pytest
from playwright.sync_api import expect

import gamemaker as gm
from gamemaker.host.own_address import set_own_address
from tests.browser.host import button, settle, until
from tests.browser.phones import PHONE
from tests.browser.test_hosting_players import invited, post
from tests.browser.waiting import checks

MOST_CLICKS = 12
THUMB = 44
MOST_BYTES_FOR_TODAY = 1_600_000
SCREENS = {"laptop": {"viewport": {"width": 1366, "height": 768}}, "phone": PHONE}
WATCH = """
window.clicks = window.shifted = 0;
addEventListener("pointerdown", () => window.clicks++, true);
new PerformanceObserver((seen) => seen.getEntries().forEach((each) => (shifted += each.value)))
  .observe({ type: "layout-shift" });
"""
GOLD = "[data-testid=stBaseButton-primary]"
FETCHED = "performance.getEntries().map((each) => [each.name, each.encodedBodySize ?? 0])"


@pytest.fixture(params=SCREENS)
def page(request, browser):
    with browser.new_context(**SCREENS[request.param], reduced_motion="reduce") as window:
        window.set_default_timeout(60_000)
        window.add_init_script(WATCH + "performance.setResourceTimingBufferSize(1000);")
        yield window.new_page()


def press(page, target):
    settle(page)
    if page.viewport_size == PHONE["viewport"]:
        assert target.bounding_box()["height"] >= THUMB
        assert page.get_by_test_id("stMain").evaluate("it => it.scrollWidth <= it.clientWidth")
        target.tap()
    else:
        target.click()


def press_gold(page, words):
    """The one gold button on the page says this."""
    expect(page.locator(GOLD)).to_have_text([words], use_inner_text=True)
    press(page, page.locator(GOLD))


def test_a_day_with_links_takes_at_most_12_clicks_besides_the_draws(page, panel):
    season = invited(panel, seed=15)
    set_own_address(panel.games.store, "games.example.org")
    page.goto(f"{panel.url}/today")
    page.get_by_role("combobox", name="From the question bank").click()
    page.get_by_role("option").first.click()
    press_gold(page, "Save the question")
    press_gold(page, "Set a deadline")
    press(page, button(page, "In 1 hour"))
    expect(page.get_by_text("waiting for 24 of 24")).to_be_visible()

    report = {"do": "report", "answer": "A", "ate": True, "drank": True, "cornucopia": False}
    for key in season.invitations.values():
        post(panel, key, 1, report)
    post(panel, season.invitations["A"], 1, {"do": "request", "kind": "ally", "target": "B"})
    expect(page.get_by_text("all 24 are in · 1 request")).to_be_visible()
    press_gold(page, "On to the arena")
    press(page, button(page, "Accept"))
    until(page, lambda: season.alliances)
    press_gold(page, "Go to Spin")
    expect(page.locator("canvas[data-scene=wheel]")).to_be_in_viewport()

    draws = 0
    while (step := season.next_step).wheel:
        before, locking = season.revision, step.action == "roll_deaths" and season.orders_open
        press_gold(page, "Lock the death wheel" if locking else step.words)
        until(page, lambda before=before: season.revision > before)
        draws += not locking
        # This stands for the host's wait while the wheel turns.
        season.skip_ahead()
    press_gold(page, "Make tonight's posts")
    with page.expect_download() as saved:
        page.get_by_role("button", name="as a zip").click()
    with zipfile.ZipFile(saved.value.path()) as posts:
        assert any("fallen" in name for name in posts.namelist())
    print(f"{page.evaluate('clicks') - draws} clicks, besides {draws} draws")
    assert 0 < page.evaluate("clicks") - draws <= MOST_CLICKS
    assert [name for name, _ in page.evaluate(FETCHED) if "Plotly" in name] == []


def test_today_opens_on_its_step_without_a_jump_or_a_heavy_download(page, panel):
    season = panel.games.season(gm.add_demo(panel.games)[1])
    page.goto(f"{panel.url}/today")
    first_row = page.get_by_role("group", name=f"{season.living[0]}: Answer")
    expect(first_row).to_be_in_viewport()
    checks(page, 2)
    assert page.evaluate("shifted") < 0.05
    assert sum(size for _, size in page.evaluate(FETCHED)) < MOST_BYTES_FOR_TODAY
    assert "by host" not in page.locator(".st-key-widget-grid .root").inner_text()
