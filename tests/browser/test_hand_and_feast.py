import pytest
from playwright.sync_api import expect

from tests.arena import roster
from tests.browser.host import (
    button,
    choose,
    mark,
    open_step,
    open_tab,
    settle,
    today,
    unfold,
    until,
    visit,
)


@pytest.fixture
def season(panel):
    season = panel.games.new_season("Games", roster(4))
    season.start_day()
    return season


def decide(page, effect, label):
    expect(page.get_by_text(effect)).to_be_visible()
    page.get_by_label("Public reason").fill("The Capitol wills it")
    page.keyboard.press("Tab")
    settle(page)
    button(page, label).click()


def test_a_host_kills_then_crowns_and_takes_the_crown_back(page, panel, season):
    today(page, panel, "The arena")
    page.get_by_role("button", name="Overrule or decide").click()
    expect(page.get_by_role("combobox", name="Decision")).to_be_in_viewport()
    choose(page, "Decision", "Kill a tribute")
    choose(page, "Whom", "D")
    decide(page, "D takes place 4.", "Fire the cannon")
    until(page, lambda: len(season.living) == 3)
    choose(page, "Decision", "Crown everyone living")
    decide(page, "all 3 take first place", "Crown them")
    until(page, lambda: season.victors)
    visit(page, "Today")
    expect(page.get_by_text("A, B and C have won the Games")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Waiting for 3 of 3")).to_be_visible()
    assert (season.victors, season.living) == ([], ["A", "B", "C"])


def test_the_hand_waits_for_a_draw_to_be_revealed(page, panel, season):
    panel.games.broadcast.spin_seconds = 30
    season.roll_injuries([1])
    page.goto(f"{panel.url}/spin")
    open_tab(page, "Overrule or decide")
    button(page, "Spin for injury 1 of 1").click()
    expect(page.get_by_text("You can decide once this draw has been revealed.")).to_be_visible()
    button(page, "Skip ahead").click()
    expect(page.get_by_role("combobox", name="Decision")).to_be_visible()


def test_the_feast_is_opened_voted_in_from_the_grid_and_removed(page, panel, season):
    page.goto(f"{panel.url}/today")
    unfold(page, "Polls and the feast")
    button(page, "Open the feast").click()
    until(page, season.polls)
    open_step(page, "Orders")
    mark(page, "B", "The feast", "Go to the feast")
    button(page, "The feast: the rest voted Stay hidden").click()
    # The grid saves by a request of its own, which `settle` does not wait for.
    until(page, lambda: len(season.polls()[0].votes) == 4)
    open_step(page, "Question and polls")
    unfold(page, "Polls and the feast")
    expect(page.get_by_text("4 votes so far")).to_be_visible()
    assert season.death_wheel().entries == {"A": 3, "B": 6, "C": 3, "D": 3}
    page.get_by_text("Change or remove it").click()
    button(page, "Remove the poll").click()
    button(page, "Remove it").click()
    until(page, lambda: not season.polls())
    open_step(page, "Orders")
    expect(page.get_by_role("group", name="B: Ate")).to_be_visible()
    expect(page.get_by_role("group", name="B: The feast")).to_have_count(0)
