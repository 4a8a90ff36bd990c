import sys

import pytest
from playwright.sync_api import expect

from tests.arena import hurt, next_day, roster
from tests.browser.host import behind, button, choose, mark, open_tab, settle, unfold, visit
from tests.browser.phones import phones
from tests.panel import WIFI, OnWiFi, Panel


@pytest.fixture
def season(panel):
    season = panel.games.new_season("Games", roster(6))
    season.start_day()
    season.ask("Which berries?", ["Blue", "Black"], "A")
    return season


def test_two_people_keep_their_edits_see_a_clash_and_are_named(page, context, panel, season):
    slow = context.new_page()
    behind(slow, f"{panel.url}/today")
    page.goto(f"{panel.url}/settings")
    open_tab(page, "Phones and co-hosts")
    page.get_by_label("Your name, for History").fill("Effie")
    page.keyboard.press("Enter")
    settle(page)
    visit(page, "Today")
    mark(page, "A", "Answer", "A")
    expect(page.get_by_text("All saved")).to_be_visible()
    mark(slow, "B", "Ate", "Yes")
    mark(slow, "A", "Answer", "B")
    expect(slow.get_by_text("Someone else has just set “answer” to A for A")).to_be_visible()
    expect(slow.get_by_text("All saved")).to_have_count(0)
    assert (season.tribute("A").answer, season.tribute("B").ate) == ("A", True)
    caught_up = page.get_by_role("group", name="B: Ate").get_by_role("button", name="Yes")
    expect(caught_up).to_have_attribute("aria-pressed", "true")

    page.reload()
    mark(page, "C", "Drank", "No")
    visit(page, "History")
    expect(page.get_by_text("Undo takes back (by Effie): C did not drink.")).to_be_visible()


def test_locking_a_wheel_that_changed_asks_again(page, panel, season):
    hurt(season)
    behind(page, f"{panel.url}/spin")
    season.report("A", answer="A")
    button(page, "Lock the death wheel").click()
    expect(page.get_by_text("while this page was open: A 5 → 3")).to_be_visible()
    settle(page)
    assert season.orders_open
    button(page, "Lock the death wheel").click()
    expect(button(page, "Roll for deaths")).to_be_visible()


def test_a_rule_changed_by_someone_else_is_shown_and_not_overwritten(page, panel, season):
    behind(page, f"{panel.url}/rules")
    unfold(page, "Pace")
    page.get_by_label("Dice for the deaths of later days").fill("3")
    page.keyboard.press("Enter")
    page.get_by_label("Dice for the number of injuries").fill("4")
    page.keyboard.press("Enter")
    expect(page.get_by_text("2 changes to save")).to_be_visible()
    season.amend_rules({"death_dice": 2})
    button(page, "Save the house rules").click()
    expect(page.get_by_text("later days: theirs is “2”, and yours is “3”.")).to_be_visible()
    assert (season.rules.death_dice, season.rules.injury_dice) == (2, 1)
    button(page, "Use theirs").click()
    expect(page.get_by_text("1 change to save")).to_be_visible()
    settle(page)
    button(page, "Save the house rules").click()
    expect(page.get_by_text("The house rules are saved.")).to_be_visible()
    assert (season.rules.death_dice, season.rules.injury_dice) == (2, 4)


def test_a_phone_enters_the_passcode_then_exports_imports_and_restores(page, tmp_path):
    with Panel(tmp_path / "games.db", "--passcode", "open-sesame") as panel:
        season = panel.games.new_season("Games", roster(6))
        season.start_day()
        next_day(season)
        page.goto(panel.url)
        page.get_by_label("passcode").fill("open-sesame")
        button(page, "Enter the control room").click()
        visit(page, "Settings")

        open_tab(page, "Backups")
        choose(page, "Backup", "end of day 1", exact=False)
        page.get_by_text("I know that the public record").click()
        button(page, "Restore it").click()
        expect(page.get_by_text("The host restored a backup from Day 1.")).to_be_visible()
        assert season.day == 1

        visit(page, "Seasons")
        unfold(page, "Export or import")
        with page.expect_download() as download:
            button(page, "The whole season (.json)").click()
        with page.expect_request_finished(lambda request: "/upload_file/" in request.url):
            page.locator("input[type=file]").set_input_files(download.value.path())
        page.get_by_label("Another name").fill("Twin")
        expect(page.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
        settle(page)
        button(page, "Import the season").click()
        expect(page.get_by_text("The season is imported.")).to_be_visible()
        assert panel.games.season("Twin").living == season.living

        panel.stop()
        panel.start()
        page.reload()
        expect(page.get_by_role("heading", name="Day 1")).to_be_visible()


@pytest.mark.skipif(sys.platform != "linux", reason="It needs 127.0.0.2.")
def test_a_switch_lets_a_phone_on_the_wifi_in_and_shuts_it_out_again(page, browser, tmp_path):
    with OnWiFi(tmp_path / "games.db") as panel, phones(browser) as phone_at:
        panel.games.new_season("Games", roster(4))
        page.goto(f"{panel.url}/settings")
        open_tab(page, "Phones and co-hosts")
        page.get_by_text("Let phones on this Wi-Fi in").click()
        page.get_by_text("Show the QR code").click()
        expect(page.locator(".gm-figures dd")).to_have_count(2)
        address, passcode = page.locator(".gm-figures dd").all_inner_texts()
        assert address == f"http://{WIFI}:{panel.port}"
        phone = phone_at(address)
        phone.get_by_label("passcode").fill(passcode)
        button(phone, "Enter the control room").tap()
        expect(button(phone, "Continue")).to_be_visible()

        page.get_by_text("Let phones on this Wi-Fi in").click()
        expect(page.get_by_text("Show the QR code")).to_have_count(0)
        expect(phone.locator("[data-test-connection-state=CONNECTED]")).to_have_count(0)
