"""The host's hand: decisions, which are public and are never draws."""

import pytest

import gamemaker as gm
from tests.arena import MILD, SEVERE, entries, hurt, kill, next_day


@pytest.fixture
def season(new):
    return new(12)


def wounds(season, name):
    return [(wound.day, wound.severity) for wound in season.tribute(name).wounds]


def test_a_kill_is_at_once_and_on_top_of_the_days_deaths(season):
    hurt(season)
    season.roll_deaths([1, 1])
    season.kill("A", "Broke a rule")
    left = season.tribute("A").left
    assert (left.cause, left.place, season.next_step.spins_left) == ("decree", 12, 2)
    assert "A" not in season.death_wheel().still_on
    told = season.history()[-1]
    assert (str(told), told.slot) == ("By the host's decision, A has fallen: “Broke a rule”.", "")


def test_the_last_one_living_after_a_kill_is_the_victor(new):
    season = new(2)
    season.kill("A", "Left the server")
    assert (season.victor, season.victors) == ("B", ["B"])


def test_a_wound_is_todays_injury_and_the_worse_stands(season):
    season.wound("A", "severe", "Mutts")
    season.wound("A", "mild", "Wasps")
    season.wound("B", "Mild", "Wasps")
    hurt(season, {"A": MILD, "B": SEVERE})
    assert wounds(season, "A") == wounds(season, "B") == [(1, "severe")]
    kill(season)
    season.start_day()
    assert [entries(season, "A", c) for c in ("injured_yesterday", "untreated")] == [1, 4]


def test_a_wound_counts_towards_a_fatal_run_but_is_never_fatal_itself(new):
    season = new(14)
    for _ in range(3):
        season.wound("A", "mild", "Wasps")
        next_day(season)
    assert "A" in season.living
    hurt(season, {"A": MILD})
    assert season.tribute("A").left.cause == "injuries"


def test_a_worse_wound_reopens_a_treated_one_and_what_was_used_stays_used(season):
    season.wound("A", "mild", "Wasps")
    season.give("A", "bandage")
    season.treat("A")
    season.wound("A", "mild", "Wasps")
    assert wounds(season, "A") == []
    season.wound("A", "severe", "Mutts")
    assert (wounds(season, "A"), season.tribute("A").pack) == ([(1, "severe")], {})


def test_healing_closes_every_wound_uses_nothing_and_is_no_treatment(new):
    treated = {"name": "Treated", "wheel": "death", "entries": 5, "when": {"treated_severe": True}}
    season = new(12, modifiers=[treated])
    next_day(season, {"A": SEVERE})
    season.wound("A", "severe", "Mutts")
    season.give("A", "bandage")
    season.heal("A", "A gift from the Capitol")
    assert (wounds(season, "A"), season.tribute("A").pack) == ([], {"bandage": 1})
    assert [line.column for line in season.death_wheel().lines["A"]] == [
        "alive",
        "injured_yesterday",
        "alliance",
        "hunger",
        "thirst",
    ]
    season.wound("A", "mild", "It was only a scratch")
    assert wounds(season, "A") == [(2, "mild")]


def test_the_protected_are_off_todays_wheel_and_still_count_in_their_alliance(season):
    season.set_alliance("Pair", ["A", "B"])
    season.protect("A", "Won the challenge")
    assert (season.advice("A"), season.quote("A", "food").entries_after) == ([], 0)
    assert season.forecast(200, seed=1)["place"]["A"] < season.forecast(200, seed=1)["place"]["B"]
    hurt(season)
    season.roll_deaths([1, 1])
    assert entries(season, "B", "alliance") == -1
    with pytest.raises(gm.RuleError, match="A is not on this wheel"):
        season.spin_death("A")
    with season.correction(1, "Late"):
        season.award("B", "Best post", 1)
    assert season.corrected_entries() == []
    season.spin_death("K")
    season.spin_death("L")
    season.start_day()
    assert "A" in season.death_wheel().entries


@pytest.mark.parametrize("safe", ["AB", "ABC"])
def test_the_deaths_stop_when_the_wheel_is_empty(new, safe):
    season = new(3)
    for name in safe:
        season.protect(name, "A truce")
    hurt(season)
    wheel = season.death_wheel()
    assert wheel.chances() == wheel.shares() == dict.fromkeys(set("ABC") - set(safe), 1.0)
    assert season.forecast(50, seed=1).attrs["end_days"].keys().isdisjoint({1})
    season.roll_deaths([6, 6])
    while season.next_step.wheel:
        season.spin_death()
    assert (season.living, season.next_step.action) == (list(safe), "start_day")


def test_the_revived_come_back_fed_unhurt_and_alone_and_places_close_up(new):
    season = new(14)
    season.set_alliance("Pair", ["A", "B"])
    next_day(season, {"A": SEVERE})
    hurt(season, {"A": SEVERE})
    kill(season, "A", "C")
    season.start_day()
    season.revive("A", "Back by vote")
    assert [line.column for line in season.death_wheel().lines["A"]] == ["alive", "alliance"]
    assert (season.alliances, wounds(season, "A")) == ({"Pair": ["B"]}, [])
    assert (season.tribute("C").left.place, season.approval["A"]) == (12, 1)
    hurt(season, {"A": MILD})
    assert wounds(season, "A") == [(3, "mild")]


def test_a_revival_puts_nobody_on_a_locked_wheel_and_reopens_no_finished_one(new):
    season = new(4, finalists=2)
    hurt(season)
    season.roll_deaths([6, 6])
    season.kill("A", "A mistake")
    season.revive("A", "Sorry")
    assert season.death_wheel().still_on == ("B", "C", "D")
    season.kill("B", "Rules")
    season.spin_death("C")
    season.revive("C", "Back by vote")
    assert season.next_step.action == "start_day"
    with pytest.raises(gm.RuleError, match="Undo the decision first"):
        season.overrule("Too late")
    season.start_day()
    assert list(season.death_wheel().entries) == ["A", "C", "D"]


def test_a_fine_never_goes_below_zero(season):
    season.add_sponsors("A", 30)
    season.fine("A", 5, "Late")
    assert (season.tribute("A").sponsors, entries(season, "A", "sponsors")) == (25, 0)
    season.fine("A", 99, "Later")
    assert season.tribute("A").sponsors == 0
    with pytest.raises(gm.RuleError, match="is fined 25 sponsors"), season.correction(1, "Typo"):
        season.strike(season.facts(1)[0])


def test_a_quiet_day_has_no_more_spins_and_hunger_and_wounds_still_age(season):
    season.open_feast()
    season.vote("B", "The feast", "A")
    season.roll_injuries([3])
    season.spin_injury("A", SEVERE)
    season.quiet_day("A holiday")
    assert (season.next_step.action, season.orders_open) == ("start_day", False)
    assert (season.death_wheel().entries, season.tribute("B").pack) == ({}, {"food": 1})
    assert min(season.forecast(50, seed=1).attrs["end_days"]) > 1
    with pytest.raises(gm.RuleError, match="Day 1 is over"):
        season.report("A", ate=True)
    season.start_day()
    assert [entries(season, "A", column) for column in ("hunger", "untreated")] == [10, 4]


def test_the_crowned_share_first_place(new):
    season = new(4)
    next_day(season)
    season.crown("A pact")
    assert (season.victors, season.victor, season.next_step.action) == (["A", "B"], "A", "over")
    assert dict(gm.tables.placings(season)[["name", "place"]].to_numpy()) == {
        "A": 1,
        "B": 1,
        "C": 4,
        "D": 3,
    }
    assert list(season.forecast(10)["win"]) == [1, 1, 0, 0]
    with pytest.raises(gm.RuleError, match="won by A and B"):
        season.revive("C", "Too late")


DECISIONS = {
    "kill": lambda s: s.kill("A", "Why"),
    "wound": lambda s: s.wound("A", "mild", "Why"),
    "heal": lambda s: s.heal("B", "Why"),
    "protect": lambda s: s.protect("A", "Why"),
    "revive": lambda s: s.revive("L", "Why"),
    "fine": lambda s: s.fine("A", 1, "Why"),
    "quiet_day": lambda s: s.quiet_day("Why"),
    "crown": lambda s: s.crown("Why"),
}


def standing(season):
    return season.tributes(), season.death_wheel(), season.victors, season.next_step.action


@pytest.mark.parametrize("act", DECISIONS)
def test_a_decision_can_be_tried_and_undone_and_abandons_only_a_receipt_that_it_changes(
    season, act
):
    season.add_sponsors("A", 3)
    next_day(season, {"B": SEVERE})
    season.witness("The first comment")
    before = standing(season)
    with season.what_if():
        DECISIONS[act](season)
        assert standing(season) != before
    assert (standing(season), season.receipts()[0].status) == (before, "open")
    DECISIONS[act](season)
    season.undo()
    changes_it = act in ("kill", "revive", "quiet_day", "crown")
    assert standing(season) == before
    assert season.receipts()[0].status == ("abandoned" if changes_it else "open")


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (lambda s: s.kill("A", " "), "The reason is missing"),
        (lambda s: s.wound("A", "bad", "Why"), "Choose mild, moderate or severe"),
        (lambda s: s.heal("B", "Why"), "no open wound"),
        (lambda s: s.protect("A", "Why"), "before the lock"),
        (lambda s: s.revive("A", "Why"), "A is alive"),
        (lambda s: s.fine("A", 0, "Why"), "The fine must be"),
        (lambda s: s.quiet_day("Why"), "already over"),
    ],
)
def test_a_decision_that_cannot_be_made_is_refused(season, command, words):
    hurt(season, {"A": MILD})
    kill(season)
    with pytest.raises(gm.RuleError, match=words):
        command(season)


def test_decisions_wait_for_day_one_and_a_revival_for_a_score(games):
    season = games.new_season(
        "Games", [{"name": n, "training_score": None if n == "A" else 5} for n in "ABC"]
    )
    with pytest.raises(gm.RuleError, match="have not begun"):
        season.crown("Why")
    season.withdraw("A")
    season.start_day()
    with pytest.raises(gm.RuleError, match="no training score"):
        season.revive("A", "Why")


def test_a_wheel_with_nobody_on_it_takes_no_receipt(new):
    season = new(2)
    for name in "AB":
        season.protect(name, "A truce")
    hurt(season)
    with pytest.raises(gm.RuleError, match="nothing to witness"):
        season.witness("The first comment")
