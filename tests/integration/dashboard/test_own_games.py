"""Polls, own items and the host's hand, on the pages."""

import pytest

from gamemaker.orders.terms import terms
from gamemaker_dashboard.panel.routes import Edits, save_edits
from tests.arena import OWN_RULES, next_day


@pytest.mark.parametrize(
    ("act", "whom", "button", "told"),
    [
        ("wound", "B", "Deal the wound", "B has a mild wound"),
        ("heal", "F", "Heal them", "F is healed"),
        ("protect", "B", "Protect them", "B is off the death wheel of Day 2"),
        ("revive", "H", "Bring them back", "H is back in the Games"),
        ("fine", "B", "Take the fine", "B is fined 0 sponsors"),
        ("quiet_day", None, "End the day", "Day 2 ends quietly, with no more spins"),
    ],
)
def test_a_decision_is_shown_first_and_needs_a_reason(season, tab, act, whom, button, told):
    next_day(season, {"F": 1})
    page = tab("spin").open("Overrule or decide").fill("selectbox", "Decision", act).run()
    if whom:
        assert page.find("button", button).disabled
        page.fill("selectbox", "Whom", whom).run()
    assert told in page.text
    assert "The reason is missing" in page.press(button).text
    page.fill("text_input", "Public reason", "Why not").press(button)
    assert str(season.history()[-1]) == f"By the host's decision, {told}: “Why not”."


def test_a_decision_is_not_saved_for_someone_who_was_not_previewed(season, tab):
    page = tab("spin").open("Overrule or decide").fill("selectbox", "Decision", "kill").run()
    page.fill("selectbox", "Whom", "A").fill("text_input", "Public reason", "Mutts").run()
    page.fill("selectbox", "Whom", "B").press("Fire the cannon")
    assert len(season.living) == 8
    assert "changed since its preview" in page.text


def test_a_poll_is_written_changed_and_voted_in_by_option(season, tab):
    page = (
        tab("today")
        .open("Question and polls", "Polls and the feast")
        .fill("text_input", "The poll's name", "Flood")
    )
    page.fill("number_input", "Entries for A", 2).fill("selectbox", "No vote means", "A")
    for key, words in {"A": "Swim", "B": "Climb"}.items():
        # The day's question has fields of the same names, further up.
        [*_, field] = (each for each in page.app.text_input if each.label == f"Option {key}")
        field.set_value(words)
    page.press("Open the poll").fill("number_input", "Entries for B", -1).press("Save the poll")
    page.open("Orders", "Inbox").fill("text_area", "Paste messages", "C: Flood: B").run()
    page.press("Record what is clear")
    assert [season.death_wheel().entries[name] for name in "AC"] == [5, 2]


def test_a_vote_from_the_grid_never_overwrites_one_that_it_has_not_seen(season, tab):
    season.open_feast()
    season.vote("A", "The feast", "A")
    edits = [{"tribute": n, "field": "vote:The feast", "value": "B", "was": ""} for n in (1, 2)]
    sent = Edits(season=season.id, day=1, terms=terms(season._state), author="", edits=edits)
    assert "just set “The feast” to A for A" in save_edits(sent)["problems"][0]
    assert season.polls()[0].votes == {"A": "A", "B": "B"}
    season.remove_poll("The feast")
    assert "“The feast” has changed since you chose" in save_edits(sent)["problems"][0]


def test_a_click_in_a_stale_grid_answers_no_other_question(season, tab):
    season.ask("Where?", ["Tree", "Lake"])
    edits = [{"tribute": 1, "field": "answer", "value": "A", "was": ""}]
    sent = Edits(season=season.id, day=1, terms=terms(season._state), author="", edits=edits)
    season.ask("Eat?", ["Nightlock", "Fish"])
    assert "The question has changed" in save_edits(sent)["problems"][0]
    assert season.tribute("A").answer == ""


def test_a_vote_is_corrected_with_its_prize(season, tab):
    season.open_feast()
    next_day(season)
    page = tab("history").open("Correct a day")
    page.fill("selectbox", "What was wrong", "A vote in a poll").run()
    page.fill("selectbox", "Tribute", "A").run().fill("selectbox", "Poll 1", "A").run()
    assert "Day 1 used 3 entries; corrected, 6" in page.text
    page.fill("text_input", "Reason", "Missed").press("Save the correction")
    assert season.tribute("A").pack == {"food": 1}


def test_own_items_are_given_used_and_discarded(new, tab):
    season = new(**OWN_RULES)
    season.give("A", "cloak")
    page = tab("sponsors").open("Gifts and awards").fill("selectbox", "Gift for", "B")
    assert page.fill("selectbox", "Gift", "relic").run().find("button", "Buy").disabled
    page.press("Give for free").press("Use one")
    assert (season.tribute("A").protected, season.tribute("B").pack) == (True, {"relic": 1})
    assert page.find("button", "Use one").disabled
    page.press("Discard from the pack")
    assert season.tribute("B").pack == {}
