"""A player is offered only what could do something for them, and is told what that is."""

import pytest

from tests.arena import MILD, MODERATE, OWN_RULES, next_day
from tests.unit.players.test_view import notes, subjects


def modifier(**reads):
    return {"modifiers": [{"name": "Mine", "wheel": "death", "entries": -1, **reads}]}


def details(season, menu="choices"):
    found = subjects(season.player("A"), menu)
    return {title: " ".join(each["details"]) for title, each in found.items()}


@pytest.mark.parametrize("preset", ["as-written", "long-games", "two-weeks"])
def test_beside_free_foraging_only_remedies_are_sold(new, preset):
    assert details(new(preset=preset), "shop") == {
        "Bandage": "Helps to treat a moderate wound.",
        "Sterile gauze": "Helps to treat a moderate or severe wound.",
        "Burn balm": "Helps to treat a moderate or severe wound.",
        "Healing balm": "Helps to treat a moderate or severe wound.",
    }


@pytest.mark.parametrize(
    ("rules", "item", "reason"),
    [
        ({"foraging": False}, "Meat jerky", "One meal. Nobody can forage"),
        (modifier(when={"holds": "water"}), "Water", "Mine: On the death wheel, −1, when they"),
        (OWN_RULES, "Cloak", "stay off one day's death wheel"),
        ({"items": {"ribbon": {"price": 1}}}, "Ribbon", "up to the host"),
    ],
)
def test_whatever_is_sold_says_why_one_would_buy_it(new, rules, item, reason):
    assert reason in details(new(**rules), "shop")[item]


def test_nothing_is_sold_against_what_costs_nothing(new):
    season = new(foraging=False, hunger=0, death_lines_off=["thirst", "untreated"])
    assert details(season, "shop") == {}
    assert details(season)["Food"] == "Under these rules, food changes no wheel."


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({}, "Going earns +2 approval. That counts towards Fan Favourite"),
        ({"approval_cornucopia": 0}, "It wins nothing, unless the host offers a prize."),
        ({"approval_cornucopia": 0, "cornucopia": -1}, "It wins no supplies"),
        (modifier(when={"cornucopia": True}), "when they went to the Cornucopia today"),
    ],
)
def test_the_cornucopia_says_what_it_can_win(new, rules, words):
    assert words in details(new(**rules))["The Cornucopia"]


def test_going_without_says_when_it_saves_nothing(new, season):
    season.give("A", "water")
    told = details(season)
    assert (told["Food"], told["Water"]) == (
        "Foraging is free, so going without saves nothing.",
        "",
    )
    assert "for each day without food" in details(new(**modifier(per="days_unfed")))["Food"]


@pytest.mark.parametrize(
    ("rules", "offered"),
    [({}, [1, 0]), ({"untreated_mild": 1}, [1, 1]), (modifier(per="treated_mild"), [1, 1])],
)
def test_a_wound_is_treated_only_if_that_could_change_a_wheel(new, rules, offered):
    season = new(12, **rules)
    next_day(season, {"A": MILD})
    next_day(season, {"A": MODERATE})
    wounds = subjects(season.player("A"), "wounds").values()
    assert [len(each["offers"]) for each in wounds] == offered


def test_an_attack_and_an_alliance_say_what_is_at_stake(season):
    attack, ally, _ = notes(subjects(season.player("A"), "requests")["Ask the host"])
    assert "Losing gives +2 entries today. Winning gives no entries and +2 approval." in attack
    assert "−3 entries each day" in ally
