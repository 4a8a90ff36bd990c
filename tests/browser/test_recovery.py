"""The panel starts on any damage, says what it is, and offers one step back."""

import sys

import pytest
from playwright.sync_api import expect

import gamemaker as gm
from tests.arena import picture, roster
from tests.browser.host import button, choose, open_tab, settle, unfold, visit
from tests.integration.safety import harm
from tests.panel import Panel


def test_a_damaged_season_is_offered_its_backup_while_the_others_open(page, tmp_path):
    panel = Panel(tmp_path / "games.db")
    spring, summer = harm.two_seasons(panel.games)
    before = picture(spring)
    harm.garble(panel.games.path, summer)
    with panel:
        page.goto(f"{panel.url}/today")
        expect(page.get_by_text("“Summer” is damaged")).to_be_visible()
        expect(page.get_by_text("with 2 draws up to “Day 2, injury 1”")).to_be_visible()
        button(page, "Choose another season").click()
        button(page, "Open").click()
        expect(page.locator(".gm-heading .gm-above")).to_have_text("Spring")
        visit(page, "Seasons")
        unfold(page, "Hall of fame")
        expect(page.get_by_text("Any damaged season is left out")).to_be_visible()
        button(page, "Restore it").click()
        expect(page.get_by_text("Day 1, 10 alive")).to_be_visible()
        expect(page.get_by_text("is damaged")).to_have_count(0)
        assert picture(spring) == before


def test_the_panel_starts_on_a_lost_file_and_brings_it_back(page, tmp_path):
    panel = Panel(tmp_path / "games.db")
    harm.two_seasons(panel.games)
    panel.games.close()
    panel.games.path.write_bytes(b"")
    with panel:
        page.goto(panel.url)
        expect(page.get_by_role("alert")).to_contain_text("is empty")
        expect(page.get_by_text("Any game begun since the backup of")).to_be_visible()
        button(page, "Recover my games").click()
        expect(page.get_by_text("Recovered as far as the backups go.")).to_be_visible()
        expect(page.get_by_text("Day 2, 10 alive")).to_be_visible()
        expect(page.get_by_text("Day 1, 10 alive")).to_be_visible()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file fast.")
def test_a_file_that_goes_while_the_panel_runs_is_put_back_whole(page, own_panel, tmp_path):
    panel = own_panel
    before = picture(harm.two_seasons(panel.games)[1])
    path, other = panel.games.path, tmp_path / "other.db"
    gm.open(other).close()
    page.goto(f"{panel.url}/today")
    for cause, go in {
        "deleted or moved": path.unlink,
        "replaced": lambda: other.replace(path),
    }.items():
        expect(page.get_by_role("heading", name="Day 2")).to_be_visible()
        settle(page)
        go()
        expect(page.get_by_text(cause)).to_be_visible()
        button(page, "Put my games back").click()
        expect(page.get_by_role("heading", name="Day 2")).to_be_visible()
        with gm.open(path) as games:
            assert picture(games.season("Summer")) == before


def test_a_backup_that_lacks_this_season_preselects_none(page, panel):
    panel.games.new_season("Old", roster(4))
    panel.games.backup()
    panel.games.new_season("New", roster(4))
    page.goto(f"{panel.url}/settings")
    open_tab(page, "Backups")
    choose(page, "Backup", "by hand", exact=False)
    season = page.get_by_role("combobox", name="Season").filter(visible=True)
    expect(season).to_have_value("")
    settle(page)
    expect(button(page, "Restore it")).to_have_count(0)
    choose(page, "Season", "Old")
    expect(button(page, "Restore it")).to_be_visible()
