from playwright.sync_api import expect

from tests.arena import SEVERE, draw_the_rest, next_day, roster
from tests.browser.host import button, choose, open_step, open_tab, settle, unfold, visit

REPLIES = "Handle,Answer,Ate,Drank\n@ash,Blue,yes,yes\nB,Black,yes,no\n"


def test_one_evening_from_the_replies_to_a_correction_the_next_day(page, panel):
    season = panel.games.new_season("Games", roster(24), seed=1)
    season.edit_tribute("A", name="Ash", handle="@ash")
    season.start_day()
    next_day(season, {"Ash": SEVERE})
    season.add_sponsors("Ash", 30)
    season.ask("Which berries?", ["Blue", "Black"], "A")
    page.goto(f"{panel.url}/today")

    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill(REPLIES)
    button(page, "Preview").click()
    button(page, "Record what is clear").click()
    open_tab(page, "Chase")
    expect(page.get_by_text("B, C, D, E")).to_have_count(1)
    open_step(page, "The arena")
    expect(page.get_by_text("That is no longer over 25.")).to_be_visible()
    button(page, "Buy and treat").click()
    expect(page.get_by_role("heading", name="Open wounds")).to_have_count(0)

    visit(page, "Spin")
    season.roll_injuries([1])
    season.spin_injury("C", 1)
    button(page, "Lock the death wheel").click()
    for step in ("Roll for deaths", "Spin for death 1"):
        page.get_by_role("button", name=step).click()
        button(page, "Skip ahead").click()
    draw_the_rest(season)
    assert [season.death_wheel().entries[name] for name in ("Ash", "B")] == [4, 15]
    button(page, "Start Day 3").click()
    expect(page.get_by_role("heading", name="Day 3")).to_be_visible()

    visit(page, "History")
    unfold(page, "Correct a day")
    choose(page, "Tribute", "B", exact_label=True)
    page.get_by_role("radiogroup", name="Drank").get_by_text("Yes").click()
    expect(page.get_by_text("B: Day 2 used 15 entries; corrected, 5.")).to_be_visible()
    page.get_by_label("Reason").fill("The message was in requests")
    button(page, "Save the correction").click()
    expect(page.get_by_text("Corrected.", exact=True)).to_be_visible()
    settle(page)
    expect(page.get_by_text("B: Day 2 used 15 entries; corrected, 5.")).to_be_visible()
    assert season.death_wheel(2).entries["B"] == 15
