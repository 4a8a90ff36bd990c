"""What a host is told before a decision, and what the players are told after it."""

from functools import partial

import pytest

import gamemaker as gm
from gamemaker.host.decisions import can_undo_a_decision, decide_as_previewed, rehearse
from gamemaker.views.host.absences import absences
from gamemaker.views.host.recorded import recorded
from tests.arena import MILD, SEVERE, hurt, kill, next_day, picture


def told(season, act, *given):
    before = picture(season)
    effects = rehearse(season._journal, partial(getattr(season, act), *given))
    assert picture(season) == before
    return effects


def test_a_kill_shows_the_place_and_what_becomes_of_an_ally(season):
    season.set_alliance("Pair", ["A", "B"])
    assert told(season, "kill", "A") == [
        "A has fallen.",
        "A takes place 8.",
        "Today's injury wheel: A comes off with 1 entry.",
        "Today's death wheel: A comes off with 1 entry and B goes from 1 to 3 entries.",
    ]


def test_an_ending_names_who_wins(new):
    assert told(new(2), "kill", "A")[-1] == "The Games end on Day 1, and B wins."
    assert told(new(2), "crown")[-1] == "The Games end on Day 1, and both take first place."
    assert told(new(3), "crown") == [
        "A, B and C share the victory.",
        "The Games end on Day 1, and all 3 take first place.",
    ]


def test_a_kill_says_when_it_costs_the_wheel_a_spin(new):
    season = new(4)
    hurt(season)
    season.roll_deaths([1, 2])
    assert "The death wheel has 2 spins left, not 3." in told(season, "kill", "A")


def test_a_wound_shows_tomorrows_cost_and_when_it_adds_nothing(season):
    assert told(season, "wound", "A", "severe")[-1].endswith("as things stand: +5 for A.")
    next_day(season, {"A": MILD})
    hurt(season, {"A": SEVERE})
    assert told(season, "wound", "A", "mild")[1:] == [
        "Today's severe wound stands, as this is no worse.",
        "The injury wheel would kill A tomorrow.",
    ]
    assert "mild wound from Day 1 and the severe wound from Day 2" in told(season, "heal", "A")[1]


def test_a_fine_shows_what_is_really_taken_and_the_tier_that_is_lost(season):
    season.add_sponsors("A", 26)
    assert told(season, "fine", "A", 99) == [
        "A is fined 26 sponsors.",
        "Unspent sponsors go from 26 to 0.",
        "Today's death wheel: A goes from 2 to 3 entries.",
    ]


def test_a_revival_shows_the_places_and_the_first_wheel_that_it_joins(season):
    hurt(season)
    kill(season, "H", "G")
    effects = told(season, "revive", "G")
    assert effects[1] == "G gives up place 7, and is fed, unhurt and alone."
    assert effects[2] == "Day 2's injury wheel, as things stand: G is back on."
    season.start_day()
    assert "Today's injury wheel: G goes on with 2 entries." in told(season, "revive", "G")
    assert "Down one place: G." in told(season, "revive", "H")


def test_a_quiet_day_shows_the_prizes_and_the_receipt_and_can_still_be_undone(season):
    season.open_feast()
    season.vote("A", "The feast", "A")
    season.witness("The chat")
    assert not can_undo_a_decision(season._journal)
    effects = told(season, "quiet_day")
    assert effects[1:] == [
        "No more is drawn on the injury or death wheel. Day 1 is over.",
        "Today's polls hand out 1 item.",
        "The injury wheel's receipt is abandoned in public, even if you undo.",
    ]
    decide_as_previewed(season._journal, season.quiet_day, "A holiday", effects)
    assert can_undo_a_decision(season._journal)
    assert "ended today quietly" in season.status_message("A")
    season.undo()
    assert (season.next_step.needs, can_undo_a_decision(season._journal)) == ("receipt", False)


def test_a_decision_whose_effect_has_changed_is_refused(new):
    season = new(3)
    effects = told(season, "kill", "A")
    season.withdraw("B")
    with pytest.raises(gm.RuleError, match="changed since the preview"):
        decide_as_previewed(season._journal, partial(season.kill, "A"), "Mutts", effects)
    assert season.living == ["A", "C"]


def test_nothing_is_previewed_while_a_draw_is_animating(games, season):
    games.season(season.name, paced=True).roll_injuries()
    with pytest.raises(gm.RuleError, match="draw is under way"):
        told(season, "kill", "A")


def test_a_revived_tribute_leaves_only_their_own_alliance(season):
    season.set_alliance("Pair", ["A", "B"])
    season.set_alliance("Others", ["C", "D"])
    season.kill("A", "Mutts")
    season.revive("A", "A mistake")
    assert season.alliances == {"Pair": ["B"], "Others": ["C", "D"]}


def test_those_off_a_wheel_and_their_host_are_told_why(season):
    assert absences(season._state, "death", 1) == []
    season.protect("A", "Immunity")
    season.kill("B", "Mutts")
    hurt(season)
    season.roll_deaths([1, 1])
    season.revive("B", "A mistake")
    assert absences(season._state, "death", 1) == [
        "Protected, and off the death wheel: A.",
        "Revived after the death wheel was locked, so off it: B.",
    ]
    assert absences(season._state, "injury", 1) == [
        "Revived after the injury wheel was locked, so off it: B."
    ]
    assert "you are protected" in season.status_message("A")
    assert "brought you back" in season.status_message("B")
    assert "locked before your return" in season.status_message("B")
    season.spin_death("H")
    season.crown("Berries")
    assert absences(season._state, "death", 1) == [
        "The host crowned the victors before the death wheel was finished: “Berries”."
    ]
    assert "You have won the Games, with B, C, D, E, F and G." in season.status_message("A")


def test_a_status_message_and_the_record_give_each_vote(season):
    season.open_feast()
    season.vote("A", "The feast", "A")
    assert "The feast: A, Go to the feast" in season.status_message("A")
    assert "The feast: nothing recorded, which means Stay hidden" in season.status_message("B")
    assert recorded(season.__log__()[0], season._state, 1, "votes", "A") == [
        "A voted A in “The feast”."
    ]
