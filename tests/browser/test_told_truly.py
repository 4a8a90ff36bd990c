"""The panel and the viewers' page say nothing untrue, and nothing too soon."""

import pytest
from playwright.sync_api import expect

import gamemaker as gm
from tests.arena import hurt, roster
from tests.browser.host import button, open_tab, settle, unfold, visit
from tests.panel import Panel


@pytest.fixture(scope="module")
def panel(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("told") / "games.db") as running:
        yield running


@pytest.fixture
def games(panel):
    for name in panel.games.seasons:
        panel.games.delete_season(name)
    return panel.games


def open_page(page, panel, title):
    page.goto(panel.url)
    visit(page, title)


def test_viewers_see_no_sponsors_until_day_1(page, panel, games):
    season = games.new_season("Games", [each | {"sponsors": 30} for each in roster(3)])
    games.broadcast.put_on_air(season.name)
    page.goto(panel.stream_url)
    expect(page.locator("#living li")).to_have_count(3)
    expect(page.get_by_text("30 sponsors")).to_have_count(0)
    season.start_day()
    expect(page.get_by_text("30 sponsors")).to_have_count(3)


def test_viewers_see_each_death_that_was_skipped_and_then_the_withdrawal(page, panel, games):
    season = games.new_season("Games", roster(8))
    season.start_day()
    hurt(season)
    season.roll_deaths([1, 1])
    games.broadcast.put_on_air(season.name)
    page.goto(panel.stream_url)
    season.spin_death("A")
    season.spin_death("B")
    season.withdraw("C")
    season.skip_ahead()
    for told in ("cannon fires for A", "cannon fires for B", "C has left"):
        expect(page.locator(".stage-announcement")).to_contain_text(told)


def test_a_scene_that_would_be_refused_is_not_offered(page, panel, games):
    season = games.new_season("Games", roster(8))
    season.start_day()
    hurt(season)
    open_page(page, panel, "Spin")
    expect(button(page, "Title and roster")).to_be_enabled()
    for label in ("Approval", "The odds", "Show their entries", "The victor"):
        expect(button(page, label)).to_have_count(0)
    season.lock_deaths()
    for label in ("Approval", "The odds", "Show their entries"):
        expect(button(page, label)).to_be_enabled()


def test_each_row_in_the_review_is_level_with_its_bar(page, panel, games):
    games.delete_season(gm.add_demo(games)[1])
    open_page(page, panel, "Review")
    middles = """all => all.map((each) => each.getBoundingClientRect())
      .map((box) => box.y + box.height / 2)"""
    for chapter in ("Placings", "Luck", "What mattered"):
        open_tab(page, chapter)
        pair = page.locator("[class*=st-key-gm-lined-up]").filter(visible=True)
        expect(pair.locator(".ytick").first).to_be_visible()
        settle(page)
        bars = pair.locator(".ytick text").evaluate_all(middles)
        assert len(bars) > 5
        assert pair.locator("tbody tr").evaluate_all(middles) == pytest.approx(bars, abs=4)
    visit(page, "Seasons")
    unfold(page, "Hall of fame")
    expect(page.get_by_text("begins with your first finished season.")).to_be_visible()
