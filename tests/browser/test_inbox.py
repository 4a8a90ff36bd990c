from playwright.sync_api import expect

from tests.browser.host import button, open_tab, settle, today, until
from tests.unit.inbox.arena import arena


def test_doubts_are_settled_and_recorded_by_keyboard(page, panel):
    season = arena(panel.games)
    page.goto(f"{panel.url}/today")
    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill("Pim: B, zorbled\nOdo: A, ate, glorped")
    button(page, "Preview").click()
    fields = page.get_by_label("Or type all that it means")
    expect(fields).to_have_count(2)
    settle(page)

    fields.first.focus()
    page.keyboard.type("A, drank")
    page.keyboard.press("Enter")
    expect(fields).to_have_count(1)
    expect(fields).to_be_focused()
    page.keyboard.press("Enter")
    expect(button(page, "Record what is clear")).to_be_focused()
    page.keyboard.press("Enter")

    until(page, lambda: season.tribute("Odo Finch").ate)
    pim = season.tribute("Pim Lark")
    assert (pim.answer, pim.drank) == ("A", True)


def test_a_doubt_offers_a_polls_options_by_their_words(page, panel):
    season = arena(panel.games)
    season.open_feast()
    page.goto(f"{panel.url}/today")
    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill("Pim: zorbled")
    button(page, "Preview").click()
    page.get_by_role("radiogroup", name="The feast").get_by_text("Stay hidden").click()
    settle(page)
    button(page, "Accept").click()
    button(page, "Record what is clear").click()
    until(page, lambda: season.polls()[0].votes)
    assert season.polls()[0].votes == {"Pim Lark": "B"}


def test_an_accepted_attack_brings_its_fight_into_view(page, panel):
    season = arena(panel.games)
    season.import_replies(b"Pim: I attack Odo")
    today(page, panel, "The arena")
    button(page, "Accept").click()
    expect(button(page, "Fight")).to_be_in_viewport()
    button(page, "Fight").click()
    until(page, lambda: any(each.slot for each in season.history()))
