"""The inbox's page. The list of doubts is a script, so its keys are tried in the browser."""

import pytest

from gamemaker.inbox import google_form
from gamemaker.inbox.cards import Answers, cards
from gamemaker_dashboard.server import runtime
from tests.arena import ODD_NAME, hurt, next_day
from tests.google_sheets import CSV, FORM, SHEET, serving
from tests.unit.inbox.arena import arena
from tests.unit.inbox.arena import inbox as read
from tests.unit.inbox.form import ZONE, filled_in, sheet

RECORD, TALLIES = "Record what is clear", "In this season's tallies, the numbers are"
PIM, ODO, JUNO = "Pim Lark", "Odo Finch", "Juno Vale"


@pytest.fixture
def season(games):
    return arena(games)


@pytest.fixture
def today(season, tab):
    return lambda: tab("today").open("Orders", "Inbox")


@pytest.fixture
def inbox(today):
    return lambda text: paste(today(), text)


@pytest.fixture
def sponsors(season, tab):
    return lambda text: paste(tab("sponsors"), text)


@pytest.fixture
def tally(games, season, sponsors):
    games.store.preferences.change(season.id, tallies="gains")
    return sponsors


def paste(page, text):
    page.app.text_area[-1].set_value(text)
    return page.run()


def in_the_box(page):
    return page.app.text_area[-1].value


def answer(page, **answers):
    (draft,) = page.app.session_state["session"].unsaved.values()
    draft.type_in({"answers": answers})
    return page.run()


def said(season, name):
    tribute = season.tribute(name)
    return tribute.answer, tribute.ate, tribute.drank


def buttons(page, label):
    return [each for each in page.app.button if each.label == label]


def test_what_is_clear_is_one_step_and_empties_the_box(season, inbox):
    page, revision = inbox("Pim: B, ate\nOdo: A, drank"), season.revision
    assert said(season, PIM) == ("", None, None)
    page.press(RECORD)
    assert [said(season, PIM), said(season, ODO)] == [("B", True, None), ("A", None, True)]
    assert (season.revision, in_the_box(page)) == (revision + 1, "")


def test_a_doubt_stays_after_the_rest_is_recorded(season, inbox):
    page = inbox(chat := "Pim: B, ate lol\nOdo: A").press(RECORD)
    assert (said(season, PIM)[0], said(season, ODO)[0], in_the_box(page)) == ("", "A", chat)
    answer(page, settled={read(season, chat).items[0].key: {"words": "B, ate"}}).press(RECORD)
    assert (said(season, PIM), in_the_box(page)) == (("B", True, None), "")


def test_a_sender_is_remembered_as_a_tribute_or_as_no_player_until_forgotten(season, inbox):
    page = inbox(chat := "Pym Lark: B\nMaya: A")
    answer(page, confirm={"Pym Lark": PIM, "Sparrow": JUNO}, not_players=["Maya"]).press(RECORD)
    assert (said(season, PIM)[0], cards(read(season, chat))) == ("B", [])
    assert "“Maya” is not a player" in page.text
    page.press("Forget").press("Forget")
    assert (len(cards(read(season, chat))), buttons(page, "Forget")) == (2, [])


def test_an_answer_that_names_a_renamed_tribute_is_dropped(season, inbox):
    page = answer(inbox("Pym: B"), confirm={"Pym": PIM})
    season.edit_tribute(PIM, name="Wren")
    assert "Nothing new to record" in page.run().text


def test_a_changed_answer_and_a_refused_order_are_pointed_out(season, inbox):
    season.report(PIM, answer="A")
    page = inbox("Pim: B\nOdo: buy food")
    assert "This changes the answer of Pim Lark (was A)." in page.text
    assert "Refused: buys food." in page.text
    assert in_the_box(page.press(RECORD))


def test_an_unknown_name_that_was_skipped_can_be_taken_up_again(season, inbox):
    chat = "Odo — Today at 7:01 PM\nA, ate\nmothlamp — Today at 7:02 PM\nB"
    skipped = read(season, chat).items[1].key
    answer(inbox(chat), skipped=[skipped]).press(RECORD)
    assert "mothlamp: B" in inbox(chat).app.selectbox[-1].options
    (card,) = cards(read(season, chat), Answers(opened=[skipped]))
    assert card["why"] == "Which tribute is “mothlamp”?"


def test_orders_with_the_same_fate_are_told_of_it_once(season, inbox):
    inbox(chat := "Pim: B, ate, buy food").press(RECORD)
    assert "answers B, ate (read before)" in inbox(chat).text


def test_players_words_stay_text(season, inbox):
    season.edit_tribute(JUNO, name=ODD_NAME)
    page = inbox("@junovale: what is <img src=x>?\nPim: ate")
    assert "&lt;b&gt;Zoë" in page.text
    assert "&lt;img" in page.text
    assert "<img" not in page.text


def test_the_host_can_choose_the_columns(season, inbox):
    page = inbox("Pim,A,yes").fill("toggle", "Choose the columns myself", True).run()
    page.fill("selectbox", "Name", 0).fill("selectbox", "Answer", 1).fill("selectbox", "Drank", 2)
    page.run().press(RECORD)
    assert said(season, PIM) == ("A", None, True)


def test_after_the_lock_replies_stay_in_the_box_and_a_tally_is_taken(season, inbox):
    hurt(season)
    season.lock_deaths()
    page = inbox("Pim: B")
    assert "its orders are closed" in page.text
    assert in_the_box(page) == "Pim: B"
    assert "Read as a tally" in paste(page, "Pim +5").text
    page.fill("radio", TALLIES, "gains").run().press(RECORD)
    assert season.tribute(PIM).sponsors == 5


def test_replies_are_not_recorded_on_a_day_that_the_host_has_not_seen(season, inbox):
    page = inbox("Pim: ate")
    next_day(season)
    page.press(RECORD)
    assert not season.tribute(PIM).ate


def test_a_season_is_asked_once_what_its_tallies_are(season, sponsors):
    page = sponsors("Pim 3")
    assert not buttons(page, RECORD)
    page.fill("radio", TALLIES, "today").run().press(RECORD)
    sponsors("Pim 5").press(RECORD)
    assert season.tribute(PIM).sponsors == 5


def test_a_counted_tally_that_is_left_in_the_box_is_not_offered_on_a_later_day(season, tally):
    page = paste(tally("Pim 3").press(RECORD), "Pim 3")
    season.quiet_day("Nothing happens")
    season.start_day()
    assert (in_the_box(page.run()), buttons(page, RECORD)) == ("", [])


def test_a_thread_says_who_gains_what_and_counts_again_only_as_a_new_post(season, sponsors):
    thread = "fan.one\nI sponsor Pim\n2dReply\nfan.one\nOdo\n2dReply\nfan.two\nPim\n1dReply"
    page = sponsors(thread)
    assert "2 sponsors to record" in page.text
    assert "1 sponsor a day: fan.one." in page.text
    page.press(RECORD)
    season.quiet_day("Nothing happens")
    season.start_day()
    assert "Nothing new to record" in paste(page, thread).text
    page.fill("checkbox", "This is a new post, so count the same comments again", True)
    page.run().press(RECORD)
    assert season.tribute(PIM).sponsors == 4


def test_a_tally_is_not_previewed_while_a_draw_is_hidden(season, tally, clock):
    runtime.current().games.season(season.name, paced=True).roll_injuries()
    page = tally("Pim 2")
    assert "for Pim" not in page.text
    assert page.find("button", RECORD).disabled


def test_what_changed_after_its_preview_is_not_recorded_unseen(season, tally):
    page = tally("Pim 2").fill("text_area", "Paste comments or a tally", "Pim 200").press(RECORD)
    assert "changed since its preview" in page.text
    assert season.tribute(PIM).sponsors == 0
    page.press(RECORD)
    assert season.tribute(PIM).sponsors == 200


def test_one_press_fetches_what_is_new_and_keeps_only_what_is_in_doubt(season, today, monkeypatch):
    assert not buttons(today(), "Fetch replies")
    google_form.save_form(season.journal, FORM)
    google_form.save_sheet(season.journal, SHEET, ZONE)
    with serving(monkeypatch) as google:
        page = today()
        assert google.asked == []
        google.answer = 401, {}, b""
        assert "That sheet is private" in page.press("Fetch replies").text
        google.answer = 200, CSV, sheet(season)
        assert "nothing new to record" in page.press("Fetch replies").text
        rows = [1, *filled_in(season, PIM), "B", "Yes"], [2, ODO, "guess", "A"]
        google.answer = 200, CSV, sheet(season, rows[0])
        assert not buttons(page.press("Fetch replies"), RECORD)
        assert said(season, PIM) == ("B", True, None)
        google.answer = 200, CSV, sheet(season, *rows)
        assert "1 message still in doubt" in page.press("Fetch replies").text
    assert (said(season, ODO)[0], len(buttons(page, RECORD))) == ("", 1)


def test_requests_appear_only_while_some_wait(season, inbox):
    page = inbox("Pim: ally with Odo")
    assert "Requests" not in page.text
    assert "Requests" in page.press(RECORD).open("The arena").text
    page.fill("text_input", "Your reply (optional)", "Not yet").press("Decline")
    assert [(each.status, each.reply) for each in season.requests()] == [("declined", "Not yet")]
    assert "Requests" not in page.text


def test_an_accepted_attack_sets_up_its_fight_and_never_replaces_another(season, inbox):
    page = inbox("Pim: I attack Odo\nJuno: I attack Pim").press(RECORD)
    page.open("The arena").press("Accept")
    assert [page.find("multiselect", side).value for side in ("Heads", "Tails")] == [[PIM], [ODO]]
    assert "Another fight is set up" in page.press("Accept").text
    assert [each.status for each in season.requests()] == ["accepted", "waiting"]
