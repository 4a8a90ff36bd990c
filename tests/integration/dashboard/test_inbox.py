from dataclasses import replace

import pytest

from gamemaker.inbox.doubts import suggested
from gamemaker.orders.kinds import Report
from gamemaker_dashboard.server import runtime
from tests.arena import ODD_NAME, hurt, next_day
from tests.unit.inbox.arena import arena
from tests.unit.inbox.arena import inbox as read

RECORD, IN_WORDS = "Record what is clear", "Or type all that it means"
CORRECT, NO_PLAYER = "Correct or leave out a message", "Not a player"
PIM, ODO, JUNO = "Pim Lark", "Odo Finch", "Juno Vale"
DOUBTFUL = "Pim: B, ate, zorbled"


@pytest.fixture
def season(games):
    return arena(games)


@pytest.fixture
def inbox(season, tab):
    return lambda text: paste(tab("today").open("Orders", "Inbox"), text)


@pytest.fixture
def tally(season, tab):
    return lambda text: paste(tab("sponsors"), text)


def paste(page, text):
    page.app.text_area[-1].set_value(text)
    return page.run()


def in_the_box(page):
    return page.app.text_area[-1].value


def correct(page, at):
    # The box offers each message's key, and shows its words.
    keys = [
        item.key for item in read(page.app.session_state["session"].season, in_the_box(page)).items
    ]
    return page.fill("selectbox", CORRECT, keys[at]).run()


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
    page = inbox(f"{DOUBTFUL}\nOdo: A").press(RECORD)
    assert "<mark>zorbled</mark>" in page.text
    assert (said(season, PIM)[0], said(season, ODO)[0]) == ("", "A")
    page.press("Accept").press(RECORD)
    assert (said(season, PIM), in_the_box(page)) == (("B", True, None), "")


def test_a_suggestion_can_be_flipped_and_passed_on(season, inbox):
    page = inbox(DOUBTFUL).fill("button_group", "Ate", "No")
    page.fill("checkbox", "Pass it on as a request", True).press("Accept").press(RECORD)
    assert said(season, PIM) == ("B", False, None)
    assert [each.words for each in season.requests()] == ["B, ate, zorbled"]


@pytest.mark.parametrize(
    ("words", "deed"),
    [
        ("can someone send me gauze pls", "Buys sterile gauze"),
        ("can I buy food?", "Buys food"),
        ("my friend said buy food", "Buys food"),
        ("cud sum1 treat my wound", "Treats a wound"),
        ("give Odo my water?", "Passes water to Odo Finch"),
    ],
)
def test_a_doubt_never_starts_with_a_tick_that_spends_or_gives_away(inbox, words, deed):
    assert not inbox(f"Pim: {words}").find("checkbox", deed).value


def test_a_doubted_purchase_is_made_once_the_host_ticks_it(season, inbox):
    season.add_sponsors(PIM, 10)
    inbox("Pim: can I buy food?").fill("checkbox", "Buys food", True).press("Accept").press(RECORD)
    assert season.tribute(PIM).sponsors < 10


def test_what_spends_nothing_or_is_in_no_doubt_starts_ticked(inbox):
    page = inbox("Pim: attack Odo, zorbled\nOdo: buy food")
    assert page.find("checkbox", "Asks to attack Odo Finch").value
    assert correct(page, 1).find("checkbox", "Buys food").value


def test_a_reading_that_spends_is_not_accepted_along_with_others(inbox):
    page = inbox("Yesterday's late ones\nPim: B, buy food\nOdo: A").press("Accept 1 reading")
    assert not page.find("checkbox", "Buys food").value


def test_the_hosts_own_words_are_held_to_the_same_rule(season, inbox):
    page = inbox(DOUBTFUL).fill("text_input", IN_WORDS, "A, glorped").press("Accept")
    assert "You typed “A, glorped”" in page.text
    page.fill("text_input", IN_WORDS, "A, drank").press("Accept").press(RECORD)
    assert said(season, PIM) == ("A", None, True)


def test_two_answers_are_never_offered_as_one_suggestion(season):
    [item] = read(season, DOUBTFUL).items
    item.meaning = replace(item.meaning, orders=[*item.meaning.orders, Report(answer="A")])
    assert suggested(item) == [Report(ate=True)]


def test_nothing_is_accepted_until_something_is_chosen(inbox):
    page = inbox("Pim: zorbled").press("Accept")
    assert "Choose or type what it means first" in page.text


def test_a_settlement_outlasts_a_grown_chat_and_can_be_changed(season, inbox):
    page = paste(inbox(DOUBTFUL).press("Leave it out"), f"{DOUBTFUL}\nOdo: A")
    assert not buttons(page, "Accept")
    page.press("Change").press("Accept").press(RECORD)
    assert said(season, PIM)[0] == "B"


def test_a_clear_message_can_be_left_out(season, inbox):
    page = inbox("Pim: B\nOdo: A")
    correct(page, 0).press("Leave it out").press(RECORD)
    assert (said(season, PIM)[0], said(season, ODO)[0]) == ("", "A")


def test_one_message_can_be_given_to_another_tribute(season, inbox):
    page = correct(inbox("Pim: B\nPim: ate"), 0).fill("selectbox", "Which tribute", JUNO)
    page.run().press(RECORD)
    assert (said(season, PIM), said(season, JUNO)[0]) == (("", True, None), "B")


def test_a_doubt_can_be_given_to_another_tribute(season, inbox):
    page = inbox(f"{DOUBTFUL}\nPim: drank").fill("selectbox", "Which tribute", JUNO).run()
    page.press("Accept").press(RECORD)
    assert (said(season, PIM), said(season, JUNO)) == (("", None, True), ("B", True, None))


def test_what_is_still_in_doubt_has_no_tick(inbox):
    page = inbox(DOUBTFUL).fill("text_input", IN_WORDS, "A, glorped").press("Accept")
    assert f"{PIM}: still in doubt" in page.text
    assert f"✓ {PIM}" not in page.text
    assert f"✓ {PIM}" in page.fill("text_input", IN_WORDS, "A").press("Accept").text


def test_a_shared_name_is_asked_about_for_each_new_message(season, inbox):
    season.edit_tribute(ODO, name="Pim Finch")
    season.add_sponsors(PIM, 10)
    chat = "Juno: zorbled\nPim: B, buy food"
    page = inbox(chat).press(PIM).press(RECORD)
    left = season.tribute(PIM).sponsors
    paste(page, f"{chat}\nPim: A, drank").press("Pim Finch").press(RECORD)
    assert said(season, PIM) == ("B", None, None)
    assert said(season, "Pim Finch") == ("A", None, True)
    assert season.tribute(PIM).sponsors == left < 10


def test_messages_under_a_shared_name_are_never_settled_together(season, inbox):
    season.edit_tribute(ODO, name="Pim Finch")
    page = inbox("Pim: B\nPim: A\nPim: ate")
    assert len(buttons(page, "Pim Finch")) == 3
    assert not buttons(page, "Leave out all 3 unknown names") + buttons(page, NO_PLAYER)


def test_correcting_a_recorded_message_buys_nothing_twice(season, inbox):
    season.add_sponsors(PIM, 10)
    text = "Pim: B, buy food"
    page = correct(paste(inbox(text).press(RECORD), text), 0)
    left = season.tribute(PIM).sponsors
    page.fill("button_group", "Answer", "A").press("Accept").press(RECORD)
    assert (said(season, PIM)[0], season.tribute(PIM).sponsors) == ("A", left)


def test_a_stranger_is_asked_about_once_and_remembered_until_forgotten(season, inbox):
    page = inbox("Pym Lark: B\nOdo: A\nPym Lark: ate").press(PIM).press(RECORD)
    assert said(season, PIM) == ("B", True, None)
    assert not buttons(paste(page, "Pym Lark: drank"), PIM)
    assert buttons(page.press("Forget"), PIM)
    assert not buttons(page, "Forget")


def test_someone_who_is_no_player_is_not_asked_about_again_until_that_is_changed(season, inbox):
    chat = "Maya (host) — Today at 7:02 PM\nzorbled\nOdo — Today at 7:03 PM\nA"
    page = inbox(chat).press(NO_PLAYER).press(RECORD)
    assert in_the_box(page) == ""
    paste(page, f"{chat}\nMaya (host) — Today at 7:09 PM\nB, glorped")
    assert "Which tribute is" not in page.text
    assert page.text.count("not a player, so left out") == 2
    assert buttons(page.press("Change"), "Leave them out")


def test_leaving_out_one_message_of_a_stranger_drops_no_later_one(inbox):
    page = inbox("Odo: A\nSparrow: ate").press("Leave it out").press(RECORD)
    assert "Which tribute is “Sparrow”?" in paste(page, "Odo: A\nSparrow: ate\nSparrow: B").text


def test_a_name_settled_for_an_abandoned_paste_is_not_remembered(inbox):
    page = inbox("Sparrow: B").fill("selectbox", "Which tribute", JUNO).run()
    assert f"“Sparrow” is {JUNO}" in page.text
    assert not buttons(paste(page, "Odo: A").press(RECORD), "Forget")


def test_each_list_of_voters_is_asked_about_once(season, inbox):
    page = inbox("@pimlark @odofinch @a_fan").press("B: Follow the creek").press(RECORD)
    paste(page, "@pimlark @odofinch").press("Ate").press(RECORD)
    assert said(season, PIM) == said(season, ODO) == ("B", True, None)


def test_doubts_with_one_cause_are_settled_together_or_one_by_one(season, inbox):
    text = "Yesterday's late ones\nPim: B\nOdo: A"
    assert len(buttons(inbox(text).press("One by one"), "Accept")) >= 2
    inbox(text).press("Accept 2 readings").press(RECORD)
    assert (said(season, PIM)[0], said(season, ODO)[0]) == ("B", "A")


def test_only_the_first_doubts_of_hundreds_get_a_card(inbox):
    page = inbox("\n".join(f"Pim: ate zorble{number}" for number in range(200)))
    assert len(buttons(page, "Accept")) == 20
    assert "180 more doubts" in page.text


def test_a_changed_answer_and_a_refused_order_are_pointed_out(season, inbox):
    season.report(PIM, answer="A")
    page = inbox("Pim: B\nOdo: buy food")
    assert "This changes the answer of Pim Lark (was A)." in page.text
    assert "Refused: buys food." in page.text
    assert in_the_box(page.press(RECORD))


def test_players_words_stay_text(season, inbox):
    season.edit_tribute(JUNO, name=ODD_NAME)
    page = inbox("@junovale: B <img src=x> zorbled\nPim: ate")
    assert "&lt;b&gt;Zoë" in page.text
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
    page.press(RECORD)
    assert season.tribute(PIM).sponsors == 5


def test_replies_are_not_recorded_on_a_day_that_the_host_has_not_seen(season, inbox):
    page = inbox("Pim: ate")
    next_day(season)
    page.press(RECORD)
    assert not season.tribute(PIM).ate


def test_a_doubtful_count_is_typed_in(season, tally):
    page = tally("Odo 2\nPim 2.5").fill("number_input", "Sponsors gained", 25)
    page.press("Accept").press(RECORD)
    assert [season.tribute(name).sponsors for name in (PIM, ODO)] == [25, 2]


def test_a_count_on_record_cannot_be_changed_into_a_second_gain(tally):
    page = tally("Pim 2.5\nOdo 1.5").fill("number_input", "Sponsors gained", 25).press("Accept")
    assert buttons(page, "Change")
    assert not buttons(page.press(RECORD), "Change")
    assert CORRECT not in [each.label for each in page.app.selectbox]


def test_a_tally_is_not_previewed_while_a_draw_is_hidden(season, tally, clock):
    runtime.current().games.season(season.name, paced=True).roll_injuries()
    page = tally("Pim 2")
    assert PIM not in page.text
    assert page.find("button", RECORD).disabled


def test_what_changed_after_its_preview_is_not_recorded_unseen(season, tally):
    page = tally("Pim 2").fill("text_area", "Paste a tally", "Pim 200").press(RECORD)
    assert "changed since its preview" in page.text
    assert season.tribute(PIM).sponsors == 0
    page.press(RECORD)
    assert season.tribute(PIM).sponsors == 200


def test_requests_appear_only_while_some_wait(season, inbox):
    page = inbox("Pim: I want to ally with Odo")
    assert "Requests" not in page.text
    assert "Requests" in page.press(RECORD).open("The arena").text
    page.fill("text_input", "Your reply (optional)", "Not yet").press("Decline")
    assert [(each.status, each.reply) for each in season.requests()] == [("declined", "Not yet")]
    assert "Requests" not in page.text


def test_an_accepted_attack_sets_up_its_fight_and_never_replaces_another(season, inbox):
    page = (
        inbox("Pim: I attack Odo\nJuno: I attack Pim")
        .press(RECORD)
        .open("The arena")
        .press("Accept")
    )
    assert [page.find("multiselect", side).value for side in ("Heads", "Tails")] == [[PIM], [ODO]]
    assert "Another fight is set up" in page.press("Accept").text
    assert [each.status for each in season.requests()] == ["accepted", "waiting"]
