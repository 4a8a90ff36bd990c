import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from tests.arena import MILD, MODERATE, SEVERE, entries, hurt, next_day


def test_everyone_has_one_injury_entry_on_day_one(season):
    assert set(season.injury_wheel().entries.values()) == {1}


def test_those_unhurt_yesterday_have_a_second_entry(season):
    next_day(season, {"A": MILD})
    assert season.injury_wheel().entries == {"A": 1, **dict.fromkeys("BCDEF", 2)}


def test_a_drawn_name_leaves_the_injury_wheel(season):
    season.roll_injuries([2])
    assert season.spin_injury("A", MILD) == "A"
    assert "A" not in season.injury_wheel().entries
    assert "A" in season.injury_wheel(day=1).entries
    with pytest.raises(gm.RuleError, match="already been drawn"):
        season.spin_injury("A", MILD)


@pytest.mark.parametrize(
    ("die", "severity"),
    [(1, "mild"), (2, "mild"), (3, "moderate"), (4, "moderate"), (5, "severe"), (6, "severe")],
)
def test_the_die_sets_the_severity(season, die, severity):
    hurt(season, {"A": die})
    assert season.tribute("A").wounds[0].severity == severity


@pytest.mark.parametrize(("counts", "spins"), [(False, 2), (True, 1)])
def test_a_third_injury_in_a_row_kills_at_once(new, counts, spins):
    season = new(12, fatal_injury_counts=counts)
    next_day(season)
    next_day(season, {"A": MILD})
    season.give("A", "bandage")
    season.treat("A")
    next_day(season, {"A": MILD})
    hurt(season, {"A": MILD})
    left = season.tribute("A").left
    assert (left.day, left.cause) == (4, "injuries")
    assert "too many days in a row" in str(season.history()[-1])
    season.roll_deaths([2])
    assert season.next_step.spins_left == spins


def test_a_day_unhurt_breaks_the_run(new):
    season = new(12)
    for wounds in ({"A": MILD}, {"A": MILD}, {"B": MILD}, {"A": MILD}, {"A": MILD}):
        next_day(season, wounds)
    assert "A" in season.living


def test_a_house_rule_can_make_injuries_never_kill(new):
    season = new(fatal_run=0)
    for _ in range(3):
        next_day(season, {"A": MILD})
    assert len(season.tribute("A").wounds) == 3


@pytest.mark.parametrize(
    ("die", "pack", "left"),
    [
        (MILD, {"bandage": 1, "sterile gauze": 1}, {"sterile gauze": 1}),
        (MILD, {"Sterile Gauze": 1}, {}),
        (MODERATE, {"healing balm": 2, "bandage": 1}, {"healing balm": 1}),
        (SEVERE, {"burn balm": 1, "healing balm": 1, "sterile gauze": 1}, {}),
    ],
)
def test_treatment_takes_what_the_wound_needs(season, die, pack, left):
    next_day(season, {"A": die})
    for item, uses in pack.items():
        season.give("A", item, uses)
    season.treat("A")
    assert (season.tribute("A").pack, season.tribute("A").wounds) == (left, ())
    assert entries(season, "A", "untreated") == 0
    assert "treated the wound from Day 1" in str(season.history()[-1])


def test_a_short_pack_is_refused_and_nothing_is_used(season):
    hurt(season, {"A": SEVERE})
    season.give("A", "burn balm")
    season.give("A", "bandage")
    with pytest.raises(gm.RuleError, match="1 × burn balm or healing balm, plus 1 × sterile gauze"):
        season.treat("A")
    assert season.tribute("A").pack == {"burn balm": 1, "bandage": 1}


def test_the_worst_then_oldest_wound_is_treated_unless_one_is_named(new):
    season = new(fatal_run=0)
    for die in (MILD, MODERATE, MODERATE):
        next_day(season, {"A": die})
    season.give("A", "bandage", 3)
    season.give("A", "burn balm", 3)
    season.treat("A")
    assert [wound.day for wound in season.tribute("A").wounds] == [3, 1]
    season.treat("A", wound=1)
    assert [wound.day for wound in season.tribute("A").wounds] == [3]
    with pytest.raises(gm.RuleError, match="no open wound from Day 1"):
        season.treat("A", wound=1)


def test_a_house_rule_can_make_the_first_injury_kill(new):
    season = new(fatal_run=1)
    hurt(season, {"A": MILD})
    assert season.tribute("A").left.cause == "injuries"


def test_fatal_injuries_beyond_the_days_count_leave_no_deaths_to_draw(new):
    season = new(fatal_run=1, fatal_injury_counts=True)
    hurt(season, dict.fromkeys("ABC", MILD))
    season.roll_deaths([1, 1])
    assert (on_stage(season._journal).view["scene"]["spins"], season.next_step.action) == (
        0,
        "start_day",
    )


def test_the_finalists_are_spared_though_injuries_have_thinned_the_field(new):
    season = new(5, fatal_run=1, finalists=3)
    hurt(season, dict.fromkeys("AB", MILD))
    season.roll_deaths([6, 6])
    assert season.next_step.action == "start_day"


def test_one_who_withdraws_leaves_the_locked_wheel(season):
    season.roll_injuries([2])
    season.withdraw("A")
    assert list(season.injury_wheel().entries) == list("BCDEFGH")
