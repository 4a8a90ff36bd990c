"""What a player takes away at the end, on a phone."""

from PIL import Image
from playwright.sync_api import expect

from tests.arena import ODD_NAME, draw_the_rest, hurt, kill, roster
from tests.browser.phones import button, new_season, phones, tap

SHARE_SHEET = """
navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = files.map((file) => file.type); };
window.refused = [];
addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
"""


def test_a_fallen_player_saves_and_shares_their_card_and_then_reads_the_review(browser, panel):
    season = new_season(panel, roster(4))
    season.edit_tribute("D", name=ODD_NAME)
    link = panel.link(season, ODD_NAME)
    season.start_day()
    with phones(browser) as opened:
        page = opened(link, SHARE_SHEET)
        expect(page.get_by_role("heading", level=1)).to_have_text(ODD_NAME)
        fetched = "performance.getEntriesByType('resource').map((each) => each.name).join()"
        assert "/posts/" not in page.evaluate(fetched)
        hurt(season)
        kill(season)
        expect(page.get_by_alt_text("Place: 3rd of 4")).to_be_visible()
        expect(page.locator("#review")).to_have_count(0)
        tap(page, "Story")
        expect(button(page, "Story")).to_have_attribute("aria-pressed", "true")
        with page.expect_download() as saved:
            tap(page, "Save")
        with Image.open(saved.value.path()) as image:
            assert image.size == (1080, 1920)
        tap(page, "Share")
        page.wait_for_function("() => String(window.shared) === 'image/jpeg'")

        season.start_day()
        season.withdraw("B")
        page.get_by_role("link", name="Read the review").tap()
        expect(page.locator("[data-chart]").last.locator("svg").first).to_be_attached()
        expect(page.locator("summary", has_text=ODD_NAME)).to_be_visible()
        assert link.rsplit("/", 1)[1] not in page.url
        assert page.evaluate("[refused, document.documentElement.scrollWidth]") == [[], 390]


def test_a_finalist_who_is_watching_keeps_the_stage_above_their_card(browser, panel):
    season = new_season(panel, roster(2))
    link = panel.link(season, "A")
    season.start_day()
    hurt(season)
    season.lock_deaths()
    with phones(browser) as opened:
        page = opened(link)
        first = page.locator("main :is(#stage, #season-card)").first
        expect(first).to_have_id("stage")
        draw_the_rest(season)
        expect(page.locator("#season-card")).to_be_attached()
        expect(first).to_have_id("stage")
        expect(page.locator("#screen")).to_be_in_viewport()
        page.reload()
        expect(first).to_have_id("season-card")
