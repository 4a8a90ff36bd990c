"""A save changes only what this person changed, and what a host needs is where they look."""

import pytest
from playwright.sync_api import expect

from tests.arena import hurt, next_day, roster
from tests.browser.host import behind, button, choose, open_step, open_tab, settle, switch_on, until


@pytest.fixture
def season(panel):
    season = panel.games.new_season("Games", roster(12))
    season.start_day()
    season.ask("Which berries?", ["Blue", "Black"], "A")
    return season


def test_a_correction_is_reached_from_its_day_and_keeps_a_co_hosts(page, panel, season):
    season.report("A", ate=False, drank=False)
    next_day(season)
    next_day(season)
    behind(page, f"{panel.url}/history")
    page.locator("summary").filter(has_text="Day 1").click()
    page.get_by_role("button", name="Correct Day 1").click()
    choose(page, "Tribute", "A", exact_label=True)
    expect(page.get_by_text("On record now: A did not eat. A did not drink.")).to_be_visible()
    page.get_by_role("radiogroup", name="Drank").get_by_text("Yes").click()
    page.get_by_label("Reason").fill("It came late")
    expect(page.get_by_text("If you save this")).to_be_visible()
    settle(page)
    with season.correction(1, "So did this"):
        season.report("A", ate=True)
    button(page, "Save the correction").click()
    expect(page.get_by_text("On record now: A ate. A drank.")).to_be_visible()


def test_a_reworded_question_never_replaces_a_co_hosts_right_answer_unasked(page, panel, season):
    behind(page, f"{panel.url}/today")
    open_step(page, "Question and polls")
    page.get_by_label("Question", exact=True).fill("Which fruit?")
    expect(page.get_by_text("● Unsaved")).to_be_visible()
    season.ask("Which berries?", ["Blue", "Black"], "B")
    button(page, "Save the question").click()
    expect(button(page, "Keep mine")).to_be_visible()
    assert (season.question().text, season.question().correct) == ("Which berries?", ("B",))


def test_the_right_mark_follows_its_words_as_the_options_are_retyped(page, panel, season):
    season.ask("Which way?", ["Cave", "Tree", "River"], "B")
    season.report("A", answer="B")
    page.goto(f"{panel.url}/today")
    open_step(page, "Question and polls")
    for letter, words in ("A", "Tree"), ("B", "River"), ("C", "Cave"):
        page.get_by_label(f"Option {letter}").first.fill(words)
    button(page, "Save the question").click()
    expect(page.get_by_text("The question is saved.")).to_be_visible()
    assert list(season.question().options.values()) == ["Tree", "River", "Cave"]
    assert (season.question().correct, season.tribute("A").answer) == (("A",), "A")


@pytest.mark.parametrize(("choice", "right"), [("Keep mine", "A"), ("Use theirs", "B")])
def test_two_hosts_right_answers_are_never_mixed(page, panel, season, choice, right):
    season.ask("Which berries?", ["Blue", "Black"])
    behind(page, f"{panel.url}/today")
    open_step(page, "Question and polls")
    page.get_by_text("A is right").click()
    expect(page.get_by_text("● Unsaved")).to_be_visible()
    season.ask("Which berries?", ["Blue", "Black"], "B")
    button(page, "Save the question").click()
    button(page, choice).click()
    expect(button(page, choice)).to_have_count(0)
    button(page, "Save the question").click()
    expect(page.get_by_text("The question is saved.")).to_be_visible()
    assert season.question().correct == (right,)


def test_replies_that_missed_the_lock_can_still_be_read(page, panel, season):
    page.goto(f"{panel.url}/today")
    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill("A: **ate**")
    button(page, "Preview").click()
    expect(page.get_by_text("● Still to save")).to_be_visible()
    next_day(season)
    expect(page.get_by_role("heading", name="Day 2")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Day 1's inbox").click()
    expect(page.get_by_text("Day 1 was locked without this.")).to_be_visible()
    expect(page.get_by_test_id("stCode")).to_have_text("A: **ate**")


def test_sponsors_says_who_leads_and_asks_whether_a_tally_is_of_totals(page, panel, season):
    season.import_tally(b"A 5\nB 24")
    page.goto(f"{panel.url}/sponsors")
    open_tab(page, "Who leads")
    expect(page.get_by_text("B has 24, and needs 2 more to be over 25.")).to_be_visible()
    expect(page.locator(".stPlotlyChart .cartesianlayer")).to_have_count(2)
    open_tab(page, "Add sponsors")
    page.get_by_role("textbox", name="Paste comments or a tally").fill("A 8")
    button(page, "Preview").click()
    page.get_by_text("Each tribute's total for the season").click()
    expect(page.get_by_role("cell", name="+3")).to_be_visible()
    button(page, "Record what is clear").click()
    until(page, lambda: season.tribute("A").sponsors == 8)


def test_a_new_alliance_under_a_name_in_use_asks_first(page, panel, season):
    season.set_alliance("Pair", ["A", "B"])
    page.goto(f"{panel.url}/tributes")
    open_tab(page, "Alliances")
    choose(page, "Members", "C")
    page.keyboard.press("Escape")
    page.get_by_label("Its name").fill("pair")
    expect(page.get_by_text("An alliance already has that name: A and B.")).to_be_visible()
    button(page, "Save the alliance").click()
    expect(page.get_by_text("That name is in use.")).to_be_visible()
    page.get_by_text("Stay, and these join them").click()
    button(page, "Save the alliance").click()
    until(page, lambda: season.alliances == {"Pair": ["A", "B", "C"]})


def test_what_is_bought_is_what_was_on_screen(page, panel, season):
    season.add_sponsors("A", 20)
    page.goto(f"{panel.url}/sponsors")
    open_tab(page, "Gifts and awards")
    choose(page, "Gift for", "A")
    choose(page, "Gift", "burn balm: 6 sponsors", exact_label=True)
    page.get_by_label("How many").fill("0")
    button(page, "Buy").click()
    expect(page.get_by_text("Not saved. The number of uses must be")).to_be_visible()
    page.get_by_label("How many").fill("2")
    button(page, "Buy").click()
    expect(page.get_by_text("A received 2 × burn balm.")).to_be_visible()
    settle(page)
    button(page, "Buy").click()
    expect(page.get_by_text("“Gift for” is blank")).to_be_visible()
    assert season.tribute("A").pack == {"burn balm": 2}


def test_a_receipt_is_offered_beside_the_lock_and_can_be_downloaded(page, panel, season):
    hurt(season)
    switch_on(season, "receipts")
    page.goto(f"{panel.url}/spin")
    page.locator(".st-key-gm-controls").get_by_role("button", name="Use a receipt").click()
    expect(page.get_by_role("dialog")).to_contain_text("someone else gives a word")
    page.get_by_label("Where will the word come from?").fill("The first comment")
    button(page, "Lock with a receipt").click()
    with page.expect_download() as download:
        button(page, "Download the receipt").click()
    assert download.value.path().read_text("utf-8") == season.receipts()[0].text
