import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from tests.arena import MILD, entries, hurt, kill


def test_overruling_walks_back_one_draw_at_a_time_and_stays_on_the_record(season):
    hurt(season)
    kill(season, "A", "B")
    for _ in range(3):
        season.overrule("Wrong wheel on screen")
    assert (len(season.living), season.next_step.action) == (8, "roll_deaths")
    assert season.death_wheel().locked
    season.undo()
    assert season.orders_open
    record = on_stage(season._journal).view["season"]["record"]
    assert (
        record[0] == "The host overruled Day 1, death 2: “Wrong wheel on screen”. It had drawn B."
    )
    assert [each.voided for each in season.history()].count("overruled") == len(record) == 3


def test_overruling_the_last_death_reopens_the_season(new):
    season = new(3)
    hurt(season)
    kill(season, "A", "B")
    season.overrule("Typed the wrong name")
    season.spin_death("C")
    assert season.victor == "B"


def test_any_fight_can_be_overruled_until_the_lock(season):
    season.fight("A", "B", "heads")
    season.fight("C", "D", "heads")
    hurt(season)
    season.overrule("They never met", slot="Day 1, fight 1")
    assert [entries(season, name, "fights") for name in "BD"] == [0, 2]
    season.lock_deaths()
    with pytest.raises(gm.RuleError, match="Undo the lock"):
        season.overrule("Too late", slot="Day 1, fight 2")


def test_a_draw_that_has_been_built_on_is_not_overruled(season):
    def refused(cause, reason="Why", slot=None):
        with pytest.raises(gm.RuleError, match=cause):
            season.overrule(reason, slot)

    refused("no such draw")
    hurt(season, {"A": MILD})
    refused("reason is missing", reason=" ")
    refused("Only the latest", slot="Day 1, injury dice")
    season.give("A", "bandage")
    season.treat("A")
    refused("Undo the treatment")
    season.undo()
    season.overrule("Wrong name")
    assert season.tribute("A").wounds == ()
    season.spin_injury("B", MILD)
    kill(season)
    season.start_day()
    refused("Undo back to Day 1")


def test_a_refused_roll_does_not_leave_the_wheel_locked(season):
    hurt(season)
    with pytest.raises(gm.RuleError, match="from 1 to 6"):
        season.roll_deaths([9, 9])
    assert season.orders_open


def test_a_death_can_be_overruled_though_the_fallen_treated_a_wound_that_day(season):
    hurt(season, {"A": MILD})
    season.give("A", "bandage")
    season.treat("A")
    kill(season, "B", "A")
    season.overrule("Wrong name")
    assert "A" in season.living


@pytest.mark.parametrize(
    ("draw", "voided"),
    [
        (lambda season: season.fight("A", ["B", "C"], "tails"), "B and C had beaten A."),
        (lambda season: season.roll_injuries([4]), "The roll had been 4."),
        (lambda season: hurt(season, {"C": 5}), "It had drawn C, with a severe wound."),
    ],
)
def test_an_overrule_says_what_had_been_drawn_wherever_it_is_told(season, draw, voided):
    draw(season)
    season.overrule("A slip")
    view = on_stage(season._journal).view
    [line] = view["season"]["record"]
    assert line.endswith(f"“A slip”. {voided}")
    assert view["scene"]["lines"] == [line] == list(season.history()[-1].sentences)
