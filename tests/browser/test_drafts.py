"""What a host has typed lasts until it is saved or discarded."""

import pytest
from playwright.sync_api import expect

from gamemaker.files.decks import own_deck_file
from tests.arena import roster
from tests.browser.host import (
    button,
    choose,
    open_step,
    open_tab,
    settle,
    type_down,
    unfold,
    until,
    visit,
)
from tests.browser.waiting import checks
from tests.panel import Panel


@pytest.fixture
def season(panel):
    return panel.games.new_season("Games", roster(4))


def redraw(page, season):
    """Have a co-host save something, and wait until the page has followed."""
    season.rename(name := f"Games {season.name[-1]}!")
    expect(page.get_by_text(name, exact=True).first).to_be_attached()
    settle(page)


def unsaved(page):
    return page.get_by_text("● Unsaved")


def test_a_dialog_stays_open_through_a_redraw_and_enter_answers_it(page, panel, season):
    page.goto(panel.url)
    button(page, "Start a new season").click()
    expect(page.get_by_role("dialog")).to_be_focused()
    page.get_by_label("Name", exact=True).press_sequentially("The 75")
    expect(unsaved(page)).to_be_visible()
    settle(page)
    season.rename("Renamed")
    checks(page, 3)
    page.keyboard.type("th")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Tributes")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert panel.games.seasons[-1] == "The 75th"


def test_a_dialog_shows_its_refusal_and_stays_closed_once_dismissed(page, panel, season):
    page.goto(panel.url)
    button(page, "Start a new season").click()
    page.get_by_label("Name", exact=True).fill("games")
    button(page, "Create the season").click()
    expect(page.get_by_role("dialog")).to_contain_text("There is already a season called Games")
    page.keyboard.press("Escape")
    redraw(page, season)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_new_sponsors_outlast_another_tab_another_page_and_a_withdrawal(page, panel, season):
    page.goto(f"{panel.url}/sponsors")
    unfold(page, "Type numbers for many")
    type_down(page, 2, ["3", "14"])
    button(page, "Add to 2 tributes").wait_for()
    settle(page)
    expect(unsaved(page)).to_be_visible()
    open_tab(page, "Gifts and awards")
    visit(page, "History")
    season.withdraw("A")
    button(page, "New sponsors").click()
    button(page, "Add to 1 tribute").click()
    expect(unsaved(page)).to_have_count(0)
    assert [each.sponsors for each in season.tributes()] == [0, 14, 0, 0]


def test_day_one_asks_about_an_edited_ladder_which_is_still_there(page, panel, season):
    season.seat_tables()[0].type_results({"A": 9, "B": 7, "C": 5, "D": 3})
    page.goto(f"{panel.url}/training")
    type_down(page, 2, ["4"])
    expect(unsaved(page)).to_be_visible()
    open_tab(page, "Friendly game")
    visit(page, "Today")
    button(page, "Start Day 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("The ladder")
    button(page, "Go back and save").click()
    button(page, "Apply to the roster").click()
    expect(page.get_by_text("✓ Applied.")).to_be_visible()
    assert (season.day, season.tribute("A").training_score) == (0, 4)


def test_day_one_asks_about_edited_house_rules_and_can_start_without_them(page, panel, season):
    page.goto(f"{panel.url}/rules")
    unfold(page, "Pace")
    page.get_by_label("Dice for the number of injuries").fill("4")
    visit(page, "Tributes")
    button(page, "Start Day 1").click()
    expect(page.get_by_role("dialog")).to_contain_text("House rules")
    assert season.day == 0
    button(page, "Start without them").click()
    expect(page.get_by_role("heading", name="Day 1")).to_be_visible()
    assert season.rules.injury_dice == 1
    button(page, "House rules").click()
    expect(page.get_by_label("Dice for the number of injuries")).to_have_value("4")
    button(page.get_by_test_id("stMain"), "Discard").click()
    expect(page.get_by_text("Still to save")).to_have_count(0)
    settle(page)
    expect(page.get_by_label("Dice for the number of injuries")).to_have_value("1")


def test_a_refused_score_stays_unsaved_and_those_beside_it_are_saved(page, panel, season):
    page.goto(f"{panel.url}/tributes")
    type_down(page, 2, ["3", "44", "5", "6"])
    until(page, lambda: [each.training_score for each in season.tributes()] == [3, 11, 5, 6])
    expect(page.get_by_text("Not saved. The training score of B must be")).to_be_visible()
    expect(page.get_by_text("Saved.", exact=True)).to_have_count(0)
    type_down(page, 2, ["3", "4"])
    expect(unsaved(page)).to_have_count(0)
    assert season.tribute("B").training_score == 4


def test_a_cell_keeps_its_edit_when_a_busy_page_hears_a_key_and_enter_together(page, panel, season):
    page.goto(f"{panel.url}/tributes")
    type_down(page, 2, ["3"])
    until(page, lambda: season.tribute("A").training_score == 3)
    page.keyboard.press("4")
    cell = page.locator("#portal input")
    expect(cell).to_be_focused()
    cell.evaluate("""(cell) => ["0", "Enter"].forEach((key) =>
      cell.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })))""")
    until(page, lambda: season.tribute("B").training_score == 4)


def test_a_score_for_all_replaces_a_refused_one_without_a_clash(page, panel):
    season = panel.games.new_season("Games", [{"name": name} for name in "ABC"])
    page.goto(f"{panel.url}/tributes")
    type_down(page, 2, ["13"])
    expect(page.locator(".gm-toast")).to_contain_text("The training score of A must be")
    button(page, "Give this score").click()
    button(page, "Start Day 1").wait_for()
    expect(unsaved(page)).to_have_count(0)
    assert season.tribute("A").training_score == 7


@pytest.mark.parametrize("by_a_co_host", [False, True])
def test_tributes_left_out_of_day_one_are_dropped_only_by_whoever_typed_them(
    page, panel, season, by_a_co_host
):
    page.goto(f"{panel.url}/tributes")
    page.get_by_text("Add more tributes").click()
    page.get_by_label("Type or paste tributes").fill("Latecomer")
    button(page, "Preview").click()
    button(page, "Add 1 tribute").wait_for()
    if by_a_co_host:
        season.start_day()
        expect(page.get_by_text("Add more tributes")).to_have_count(0)
        settle(page)
        page.get_by_role("button", name="Tributes to add").click()
        expect(page.get_by_test_id("stPopoverBody")).to_contain_text("Latecomer")
    else:
        button(page, "Start Day 1").click()
        button(page, "Start without them").click()
        expect(page.get_by_role("heading", name="Day 1")).to_be_visible()
        expect(page.get_by_text("Still to save")).to_have_count(0)


def test_the_roster_follows_a_co_host_in_a_cell_that_was_typed_in(page, panel, season):
    page.goto(f"{panel.url}/tributes")
    type_down(page, 2, ["3"])
    until(page, lambda: season.tribute("A").training_score == 3)
    season.edit_tribute("A", training_score=8)
    expect(page.locator("canvas td").nth(2)).to_have_text("8")
    type_down(page, 2, ["3"])
    until(page, lambda: season.tribute("A").training_score == 3)


def test_a_loaded_deck_outlasts_a_restart_until_the_host_goes_back_to_ours(page, panel):
    page.goto(f"{panel.url}/training")
    open_tab(page, "The deck")
    page.get_by_text("Play with your own cards").click()
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": own_deck_file()}
    page.locator("input[type=file]").set_input_files(file)
    expect(button(page, "Go back to our deck")).to_be_visible()
    panel.stop()
    panel.start()
    page.goto(f"{panel.url}/training")
    open_tab(page, "Friendly game")
    expect(page.get_by_text("Deck: mine.toml.")).to_be_visible()
    open_tab(page, "The deck")
    button(page, "Go back to our deck").click()
    expect(page.get_by_text("Gamemaker's own")).to_be_visible()


def test_an_upload_outlasts_another_page_and_its_encoding_can_be_chosen(page, panel):
    season = panel.games.new_season("Games")
    page.goto(f"{panel.url}/tributes")
    file = {"name": "cast.csv", "mimeType": "text/csv", "buffer": "Łucja\nAsh".encode("cp1250")}
    page.locator("input[type=file]").set_input_files(file)
    expect(button(page, "Add 2 tributes")).to_be_visible()
    visit(page, "Seasons")
    visit(page, "Tributes")
    expect(page.get_by_text("cast.csv is still loaded.")).to_be_visible()
    choose(page, "choose its encoding", "Central European", exact=False)
    expect(page.get_by_test_id("stCheckbox").get_by_text("Łucja")).to_be_visible()
    button(page, "Add 2 tributes").click()
    until(page, lambda: season.living == ["Łucja", "Ash"])


def test_a_half_typed_question_outlasts_a_co_hosts_save_and_another_page(page, panel, season):
    season.start_day()
    page.goto(f"{panel.url}/today")
    page.get_by_label("Option A").press_sequentially("Upst")
    redraw(page, season)
    page.keyboard.type("ream")
    visit(page, "Spin")
    visit(page, "Today")
    expect(page.get_by_label("Option A")).to_have_value("Upstream")
    expect(unsaved(page)).to_be_visible()


def test_the_last_letters_are_kept_when_a_busy_page_is_left_at_once(page, panel, season):
    season.start_day()
    page.goto(f"{panel.url}/today")
    spin = page.get_by_test_id("stSidebarNav").get_by_role("link", name="Spin").element_handle()
    page.get_by_label("Option A").fill("Upst")
    expect(unsaved(page)).to_be_visible()
    settle(page)
    page.keyboard.type("ream")
    # A busy page handles the press and the release with nothing between them.
    spin.evaluate("link => { link.focus(); link.click(); }")
    expect(page.get_by_label("Option A")).to_have_count(0)
    visit(page, "Today")
    assert page.get_by_label("Option A").input_value() == "Upstream"


def test_a_double_click_on_a_form_saves_once(page, panel, season):
    season.start_day()
    page.goto(f"{panel.url}/sponsors")
    choose(page, "Sponsored tribute", "A")
    page.get_by_label("New sponsors").fill("7")
    # Two separate clicks, as a screen reader or a slow hand sends them.
    button(page, "Add sponsors").evaluate(
        "it => { it.focus(); it.click(); setTimeout(() => it.click(), 20) }"
    )
    expect(page.get_by_text("A gained 7 sponsors.")).to_be_visible()
    settle(page)
    assert season.tribute("A").sponsors == 7


def test_what_was_typed_outlasts_a_reload_even_in_a_box_that_was_never_left(page, panel, season):
    season.start_day()
    page.goto(f"{panel.url}/today")
    checks(page, 1)
    page.get_by_label("Question", exact=True).fill("Which way?")
    open_step(page, "Orders")
    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill("A: ate")
    for _ in range(2):
        page.reload()
        # During a redraw, the old field and the new are both there.
        expect(page.get_by_label("Question", exact=True).first).to_have_value("Which way?")
        settle(page)
    button(page, "Day 1's inbox").click()
    expect(page.get_by_label("Paste messages")).to_have_value("A: ate")
    for _ in range(2):
        settle(page)
        button(page.get_by_test_id("stSidebar"), "Discard").first.click()
    expect(page.get_by_text("Still to save")).to_have_count(0)
    settle(page)
    page.reload()
    checks(page, 2)
    expect(page.get_by_label("Question", exact=True)).to_have_value("")


def test_what_was_typed_outlasts_a_time_offline_that_ends_the_session(page, tmp_path, monkeypatch):
    # Streamlit then forgets a tab at once, as it does after two minutes.
    monkeypatch.setenv("STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL", "0")
    lines = []
    page.route_web_socket("**/stream", lambda line: lines.append((line, line.connect_to_server())))
    with Panel(tmp_path / "games.db") as panel:
        season = panel.games.new_season("Games", roster(4))
        season.start_day()
        page.goto(f"{panel.url}/today")
        for label, words in {"Question": "Which?", "Option A": "Up", "Option B": "Down"}.items():
            page.get_by_label(label, exact=True).fill(words)
        checks(page, 2)
        session = "JSON.parse(sessionStorage.getItem('gamemaker-drafts')).session"
        first = page.evaluate(session)
        for end in reversed(lines[0]):
            end.close()
        page.wait_for_function(f"() => {session} !== '{first}'")
        settle(page)
        button(page, "Save the question").click()
        until(page, season.question)
        assert season.question().options == {"A": "Up", "B": "Down"}
