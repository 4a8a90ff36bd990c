import random

import pytest
from playwright.sync_api import expect

from tests.browser.host import button, open_tab, settle, today, until, visit
from tests.google_sheets import FORM, SHEET
from tests.unit.inbox.arena import arena
from tests.unit.inbox.labelled import THREE_WAYS, samples

RECORD = "Record what is clear"
PIM, ODO, JUNO = "Pim Lark", "Odo Finch", "Juno Vale"
ENDINGS = "a", "en", "is", "o", "ul", "yx"
NAMES = [start + end for start in ("Ar", "Bel", "Cor", "Dun") for end in ENDINGS]


def paste(page, panel, text):
    page.goto(f"{panel.url}/today")
    open_tab(page, "Inbox")
    page.get_by_label("Paste messages").fill(text)
    button(page, "Preview").click()


def paste_sponsors(page, panel, text):
    page.goto(f"{panel.url}/sponsors")
    page.get_by_label("Paste comments or a tally").fill(text)
    button(page, "Preview").click()


def card(page):
    return page.get_by_role("region", name="Doubt")


def record(page, holds):
    button(page, RECORD).click()
    until(page, holds)


@pytest.fixture
def full(panel):
    season = panel.games.new_season(
        "Full", [{"name": n, "training_score": 8, "sponsors": 9} for n in NAMES]
    )
    season.start_day()
    season.ask(*THREE_WAYS)
    return season


def test_24_chatty_messages_are_settled_in_at_most_30_keys(page, panel, full):
    chatty = [e for e in samples() if e["kind"] == "chatty" and len(e["messages"]) == 1]
    chatty = [each for each in chatty if "Pim" not in each["messages"][0]][:24]
    sent = dict(zip(NAMES, chatty, strict=True))
    paste(
        page, panel, "\n".join(f"{n} — 7:02 PM\n{each['messages'][0]}" for n, each in sent.items())
    )
    expect(card(page)).to_be_focused()
    keys, revision = 1, full.revision
    while card(page).is_visible() and keys < 30:
        page.keyboard.press("Enter")
        keys += 1
    settle(page)
    expect(button(page, RECORD)).to_be_focused()
    page.keyboard.press("Enter")
    until(page, lambda: full.revision > revision)
    told = {t.name: (t.answer or None, t.ate, t.drank) for t in full.tributes()}
    right = [
        n for n in NAMES if told[n] == tuple(map(sent[n]["right"].get, ("answer", "ate", "drank")))
    ]
    assert len(right) >= 22
    expect(page.get_by_label("Paste messages")).to_have_value("")


def test_300_comments_are_settled_in_at_most_10_clicks(page, panel, full):
    rng = random.Random(1)
    words = ["I sponsor {}", "{} 💛", "go {} you got this!!", "{} is my fav", "love this season"]
    comments = [rng.choice(words) for _ in range(300)]
    form = "fan_{0}'s profile picture\nfan_{0}\n{1}\n2d1 likeReply"
    thread = (
        form.format(n, each.format(rng.choice(NAMES[6:12]))) for n, each in enumerate(comments)
    )
    paste_sponsors(page, panel, "\n".join(thread))
    card(page).get_by_role("button", name="Accept those ticked").click()
    card(page).get_by_role("button", name="Dismiss all").click()
    record(page, lambda: any(each.sponsors > 9 for each in full.tributes()))
    assert sum(each.sponsors - 9 for each in full.tributes()) == sum(
        "{}" in each for each in comments
    )


def test_a_suggestion_can_be_changed_added_to_skipped_and_gone_back_to(page, panel):
    season = arena(panel.games)
    season.open_feast()
    season.add_sponsors(PIM, 10)
    paste(page, panel, "Pim: B, ate lol <img src=x>\nOdo: A lol\nJuno: A lmao")
    expect(card(page)).to_contain_text("<img src=x>")
    card(page).get_by_role("group", name="Ate").get_by_text("No").click()
    card(page).get_by_role("group", name="The feast").get_by_text("Stay hidden").click()
    more = card(page).get_by_label("Add an order")
    more.fill("buy some stuff")
    more.press("Enter")
    expect(card(page)).to_contain_text("“buy some stuff” is not a plain order either")
    card(page).get_by_role("group", name="Ate").get_by_text("No").click()
    more.fill("buy gauze, stay hidden")
    more.press("Enter")
    expect(card(page)).to_contain_text("A lol")
    page.keyboard.press("Enter")
    button(page, "Back").click()
    page.keyboard.press("s")
    page.keyboard.press("Enter")
    record(page, lambda: season.tribute(JUNO).answer)
    pim = season.tribute(PIM)
    assert (pim.answer, pim.ate, pim.pack) == ("B", False, {"sterile gauze": 1})
    assert (season.polls()[0].votes, season.tribute(ODO).answer) == ({PIM: "B"}, "")


def test_on_a_phone_a_later_message_takes_back_what_is_on_record(page, panel):
    season = arena(panel.games)
    season.add_sponsors(PIM, 10)
    season.import_replies(b"Pim: buy food")
    page.set_viewport_size({"width": 390, "height": 800})
    paste(page, panel, "Pim: buy food\nPym Lark: B\nPim: jk\nMaya: A\nOdo: A\nOdo: lol")
    button(page, f"It is {PIM}").click()
    expect(card(page).get_by_label("Take back: buys food (on record)")).not_to_be_checked()
    card(page).get_by_label("Take back: buys food").check()
    card(page).get_by_label("Take back: answers B").uncheck()
    button(page, "Accept").click()
    button(page, "Not a player").click()
    expect(card(page)).to_contain_text("Still stands: answers A")
    button(page, "Dismiss").click()
    record(page, lambda: season.tribute(ODO).answer)
    assert (season.tribute(PIM).answer, season.tribute(PIM).sponsors) == ("B", 10)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_each_list_of_voters_is_asked_about_once(page, panel):
    season = arena(panel.games)
    paste(page, panel, "@pimlark @odofinch @fan_1 @fan_2 @fan_3")
    card(page).get_by_role("group", name="Answer").get_by_text("B").click()
    page.keyboard.press("Enter")
    button(page, "Skip all 3 unknown names").click()
    record(page, lambda: season.tribute(ODO).answer == "B")
    expect(page.get_by_label("Paste messages")).to_have_value("")
    page.get_by_label("Paste messages").fill("@pimlark @odofinch")
    button(page, "Preview").click()
    card(page).get_by_role("group", name="Ate").get_by_text("Yes").click()
    button(page, "Accept").click()
    record(page, lambda: season.tribute(ODO).ate)


def test_a_clear_message_on_record_is_corrected_without_buying_twice(page, panel):
    season = arena(panel.games)
    season.add_sponsors(PIM, 10)
    season.import_replies(b"Pim: B, buy food")
    paste(page, panel, "Pim: B, buy food")
    page.get_by_role("combobox", name="Correct or leave out a message").click()
    page.get_by_role("option", name="buy food").click()
    card(page).get_by_role("group", name="Answer").get_by_text("A", exact=True).click()
    button(page, "Accept").click()
    record(page, lambda: season.tribute(PIM).answer == "A")
    assert season.tribute(PIM).sponsors == 7


def test_a_doubtful_count_is_typed_in(page, panel):
    season = arena(panel.games)
    paste_sponsors(page, panel, "Odo 2\nPim 2.5")
    page.get_by_text("New sponsors, to add").click()
    card(page).get_by_label("Sponsors gained").fill("25")
    page.keyboard.press("Enter")
    record(page, lambda: season.tribute(ODO).sponsors)
    assert season.tribute(PIM).sponsors == 25


def test_a_form_is_set_up_and_no_private_word_is_on_the_page(context, page, panel):
    panel.games.store.preferences.change(arena(panel.games).id, orders_from="form")
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{panel.url}/today")
    button(page, "Set up the form").click()
    page.get_by_text("2. Give each player their own link").click()
    page.get_by_label("The form's prefilled link").fill(FORM)
    button(page, "Save the link").click()
    button(page, f"Copy message: {PIM}").click()
    link = page.evaluate("navigator.clipboard.readText()").split()[-1]
    assert link.startswith(FORM.replace("NAME", "Pim+Lark").removesuffix("WORD"))
    expect(page.get_by_text(link.split("=")[-1])).to_have_count(0)
    page.get_by_label("The sheet's address").fill(SHEET)
    button(page, "Save the sheet").click()
    settle(page)
    visit(page, "Today")
    button(page, "Bring in the replies").click()
    expect(button(page, "Fetch replies")).to_be_visible()


def test_an_accepted_attack_brings_its_fight_into_view(page, panel):
    season = arena(panel.games)
    season.import_replies(b"Pim: I attack Odo")
    today(page, panel, "The arena")
    button(page, "Accept").click()
    expect(button(page, "Fight")).to_be_in_viewport()
    button(page, "Fight").click()
    until(page, lambda: any(each.slot for each in season.history()))
