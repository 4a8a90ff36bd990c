"""A form is told what cannot count."""

import pytest

import gamemaker as gm
from gamemaker.arena.rules.modifiers import MODIFIERS
from gamemaker.arena.rules.standing import standing_of
from gamemaker.views.host.in_force import idle_house_rules, too_late_for_injuries, what_a_fight_does
from tests.arena import next_day

BRUISED = {"name": "Bruised", "wheel": "injury", "entries": 3, "per": "fights_lost"}
SHAKEN = {"name": "Shaken", "wheel": "death", "entries": 1, "when": {"fights_lost": True}}
DRY = {"name": "Dry", "wheel": "injury", "entries": 1, "per": "days_dry"}
WEAK = {"name": "Weak", "wheel": "injury", "entries": 1, "when": {"training_score": 3}}


class Watched:
    def __init__(self):
        self.read = set()

    def __getattr__(self, key):
        self.read.add(key)
        return getattr(gm.house_rules(), key)


@pytest.mark.parametrize("line", [*MODIFIERS["injury"], *MODIFIERS["death"]], ids=lambda m: m.name)
def test_each_line_names_exactly_the_house_rules_that_it_reads(season, line):
    state, rules = season._state, Watched()
    line.entries(standing_of(state, 1, state.tributes[1], state.living), rules)
    assert set(line.house_rules) == rules.read


def test_a_house_rule_is_idle_once_every_line_that_reads_it_is_off(new):
    assert idle_house_rules(new()._state) == {}
    assert set(idle_house_rules(new(death_lines_off=["hunger"])._state)) == {
        "hunger",
        "hunger_grows",
    }
    assert "days_without" in idle_house_rules(new(death_lines_off=["hunger", "thirst"])._state)


def test_the_rules_of_day_one_are_idle_afterwards(season):
    next_day(season)
    assert idle_house_rules(season._state)["bloodbath_dice"] == "Day 1 is past"


def test_a_fight_is_said_to_count_only_towards_wheels_that_are_still_open(new):
    season = new(modifiers=[BRUISED, SHAKEN, WEAK, DRY])
    assert what_a_fight_does(season._state) == ["Fights count towards Bruised and Shaken."]
    assert too_late_for_injuries(season._state) == []
    season.lock_injuries()
    assert what_a_fight_does(season._state) == [
        "Fights count towards Shaken.",
        "The injury wheel is locked, so a fight now cannot change Bruised today.",
    ]
    assert too_late_for_injuries(season._state) == [
        "The injury wheel is locked, so what you enter now cannot change Dry today."
    ]
