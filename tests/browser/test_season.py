from playwright.sync_api import expect

from tests.arena import ODD_NAME, SEVERE, hurt, roster
from tests.browser.host import (
    button,
    choose,
    draws,
    mark,
    open_step,
    settle,
    switch_on,
    today,
    type_down,
    until,
    visit,
)

NAMES = [ODD_NAME, *(f"Tribute {letter}" for letter in "BCDEFGHIJKLMNOPQRSTUVWX")]


def start_games(page, panel):
    page.goto(panel.url)
    button(page, "Start my Games").click()
    page.get_by_label("Name", exact=True).fill("74th Games")
    button(page, "Create the season").click()
    page.get_by_label("Type or paste tributes").fill("\n".join(NAMES))
    button(page, "Preview").click()
    button(page, "Add 24 tributes").click()
    button(page, "Give this score").click()
    expect(button(page, "Give this score")).to_have_count(0)
    button(page, "Start Day 1").click()
    switch_on(season := panel.games.season("74th Games"), "real_dice")
    return season


def type_in(page, values):
    page.get_by_role("tab", name="Real dice").click()
    for label, value in values.items():
        page.get_by_role("radiogroup", name=label).get_by_text(value).click()
    button(page, "Record it").click()
    button(page, "Skip ahead").click()


def play_a_step(page, season):
    step = season.next_step
    if step.action == "start_day":
        button(page, step.words).click()
        open_step(page, "The wheels")
        return
    if step.action == "roll_deaths":
        button(page, "Lock the death wheel").click()
    expect(button(page, step.words)).to_be_enabled()
    if step.dice:
        # Few injuries and many deaths keep the test short.
        face = "1" if step.wheel == "injury" else "6"
        type_in(page, {f"Die {number + 1}": face for number in range(step.dice)})
    else:
        button(page, step.words).click()
        button(page, "Skip ahead").click()
    expect(button(page, "Skip ahead")).to_have_count(0)


def test_a_newcomer_plays_twenty_four_tributes_to_a_victor(page, context, panel):
    season = start_games(page, panel)
    page.get_by_label("Question", exact=True).fill("Which berries?")
    page.get_by_label("Option A").fill("Blue")
    page.get_by_label("Option B").fill("Black")
    page.get_by_text("A is right").click()
    button(page, "Save the question").click()
    for name in NAMES:
        mark(page, name, "Answer", "B" if name == ODD_NAME else "A")
    mark(page, ODD_NAME, "Cornucopia", "Yes")
    mark(page, ODD_NAME, "Ate", "No")
    button(page, "All ate").click()
    button(page, "All drank").click()
    visit(page, "Spin")
    while season.next_step.action != "spin_death":
        play_a_step(page, season)
    assert season.death_wheel().entries == {ODD_NAME: 10, **dict.fromkeys(NAMES[1:], 5)}
    assert [(each.ate, each.drank) for each in season.tributes()] == [(False, True)] + [
        (True, True)
    ] * 23

    button(page, "Spin for death 1 of 12").dblclick()
    expect(button(page, "Drawing…")).to_be_disabled()
    page.reload()
    expect(page.locator("canvas[data-scene=spin]")).to_be_visible()
    (fallen,) = set(NAMES) - set(season.living)
    expect(page.locator(".stage-announcement")).to_contain_text(fallen)
    expect(button(page, "Spin for death 2 of 12")).to_be_enabled()
    assert draws(season)[-2:] == ["Day 1, death dice", "Day 1, death 1"]

    while not season.victor:
        play_a_step(page, season)
    expect(page.locator("canvas[data-scene=victor]")).to_be_visible()
    visit(page, "Today")
    expect(page.get_by_text(f"{season.victor} has won the Games")).to_be_visible()


def test_nothing_gives_a_spin_away_and_a_stale_tab_draws_nothing(page, context, panel):
    panel.games.broadcast.spin_seconds = 30
    season = panel.games.new_season("Games", [{"name": n, "training_score": 9} for n in NAMES])
    season.start_day()
    hurt(season)
    season.roll_deaths([2, 2])
    stale = context.new_page()
    stale.route("**/_panel/version", lambda route: route.abort())
    for tab in (stale, page):
        tab.goto(f"{panel.url}/spin")
        expect(tab.locator("canvas[data-scene=wheel]")).to_be_visible()
    button(page, "Spin for death 1 of 4").click()
    expect(button(page, "Drawing…")).to_be_visible()
    button(stale, "Spin for death 1 of 4").click()
    expect(button(stale, "Drawing…")).to_be_visible()
    assert len(season.living) == 23
    visit(page, "History")
    expect(page.get_by_text("The dice showed 2 and 2")).to_be_visible()
    expect(page.get_by_text("cannon")).to_have_count(0)
    visit(page, "Today")
    expect(page.get_by_text("A draw is under way")).to_be_visible()
    open_step(page, "The arena")
    expect(page.get_by_text("24 alive")).to_be_visible()


def test_a_name_full_of_markup_shows_exactly_on_every_page(page, panel):
    season = panel.games.new_season(ODD_NAME, roster(4))
    season.edit_tribute("A", name=ODD_NAME, training_score=1)
    season.start_day()
    season.fight(ODD_NAME, "B", coin="tails")
    hurt(season, {ODD_NAME: SEVERE})
    page.goto(panel.url)
    expect(page.get_by_text(ODD_NAME, exact=True)).to_be_visible()
    visit(page, "Tributes")
    expect(page.locator("canvas td").first).to_have_text(ODD_NAME)
    visit(page, "Today")
    open_step(page, "The arena")
    expect(page.get_by_text(f"{ODD_NAME}: severe wound from Day 1")).to_be_visible()
    visit(page, "Sponsors")
    choose(page, "Sponsored tribute", ODD_NAME)
    button(page, "Add sponsors").click()
    expect(page.get_by_text(f"{ODD_NAME} gained 1 sponsor.")).to_be_visible()
    visit(page, "Wheel odds")
    expect(page.locator(".ytick text").first).to_have_text(ODD_NAME)
    expect(page.get_by_role("cell", name=ODD_NAME, exact=True)).to_be_visible()
    visit(page, "Spin")
    button(page, "Replay").click()
    expect(page.locator(".stage-announcement")).to_contain_text(ODD_NAME)
    visit(page, "History")
    expect(page.get_by_text(f"B won the fight against {ODD_NAME}.")).to_be_visible()


def test_a_double_click_undoes_one_step(page, panel):
    season = panel.games.new_season("Games", roster(4))
    for count in (1, 10, 100):
        season.add_sponsors("A", count)
    with page.expect_request("**/_panel/version"):
        page.goto(f"{panel.url}/history")
    page.get_by_role("button", name="Undo").dblclick(delay=200)
    expect(page.get_by_text("Undo takes back: A gained 10 sponsors.")).to_be_visible()
    settle(page)
    assert season.tribute("A").sponsors == 11


def test_a_second_click_that_lands_in_the_grid_reports_nothing(page, panel):
    season = panel.games.new_season("Games", roster(4))
    season.start_day()
    # The script that watches for double clicks arrives after the page, and then asks for the pulse.
    with page.expect_request("**/_panel/version"):
        page.goto(f"{panel.url}/today")
    button(page, "No question today").click()
    button(page, "All ate").dispatch_event("click", {"detail": 2})
    button(page, "All drank").click()
    until(page, lambda: season.tribute("A").drank)
    assert season.tribute("A").ate is None


def test_the_arenas_line_tells_of_open_wounds_and_opens_on_them(page, panel):
    season = panel.games.new_season("Games", roster(24))
    season.start_day()
    hurt(season)
    page.goto(f"{panel.url}/today")
    expect(page.get_by_role("group", name="X: Ate")).to_be_visible()
    page.get_by_text("1 open wound").click(force=True)
    expect(button(page, "Buy and treat")).to_be_in_viewport()


def test_an_edit_made_while_the_server_is_down_outlasts_a_reload_and_is_saved(page, panel):
    season = panel.games.new_season("Games", roster(4))
    season.start_day()
    today(page, panel, "Orders")
    page.route("**/_panel/reports", lambda route: route.abort())
    mark(page, "B", "Ate", "Yes")
    expect(page.get_by_text("Not saved. Gamemaker is not answering")).to_be_visible()
    expect(page.get_by_text("All saved")).to_have_count(0)
    page.reload()
    open_step(page, "Orders")
    page.unroute("**/_panel/reports")
    expect(page.get_by_text("All saved")).to_be_visible()
    assert season.tribute("B").ate


def test_scores_typed_into_the_roster_land_on_their_tributes(page, panel):
    season = panel.games.new_season("Games", roster(3))
    page.goto(f"{panel.url}/tributes")
    type_down(page, 2, "357")
    settle(page)
    visit(page, "History")
    expect(page.get_by_text("Undo takes back: C: training score changed to 7.")).to_be_visible()
    assert [each.training_score for each in season.tributes()] == [3, 5, 7]


def rename_in_the_roster(page, row, name):
    settle(page)
    page.locator(".dvn-scroller").click(position={"x": 60, "y": 52 + 35 * row})
    settle(page)
    page.keyboard.press("Enter")
    page.locator("#portal textarea").fill(name)
    settle(page)
    page.keyboard.press("Enter")


def test_a_refused_rename_is_explained_and_does_not_hold_up_the_next(page, panel):
    season = panel.games.new_season("Games", roster(3))
    page.goto(f"{panel.url}/tributes")
    rename_in_the_roster(page, 0, "b")
    expect(page.get_by_text("Not saved. There is already a tribute")).to_be_visible()
    rename_in_the_roster(page, 2, "Clio")
    until(page, lambda: season.living == ["A", "B", "Clio"])
    expect(page.locator("canvas td").first).to_have_text("b")
    button(page.get_by_test_id("stMain"), "Discard").click()
    expect(page.locator("canvas td").first).to_have_text("A")
