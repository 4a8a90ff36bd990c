"""Tables of deaths and injuries, and all that follows from them."""

import pytest

import gamemaker as gm
from gamemaker.files.rules_file import rules_file
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.clips import choices
from gamemaker.views.hazards import hazards
from gamemaker.views.host.rule_changes import rule_changes
from tests.arena import MILD, draw_the_rest, hurt, next_day
from tests.posts import posts

FORTNIGHT = [0, 1, 1, 1, 2, 2]
NO_CANNON = "No cannon fired: nobody fell."


def scene(season):
    return on_stage(season._journal).view["scene"]


@pytest.fixture
def day2(new):
    """Ten are alive, and the injuries are done."""

    def make(table=FORTNIGHT, **rules):
        season = new(12, seed=1, deaths_by_roll=table, **rules)
        next_day(season)
        hurt(season)
        return season

    return make


@pytest.mark.parametrize("die", range(1, 7))
def test_a_table_spares_the_bloodbath_and_then_says_what_each_roll_means(new, die):
    season = new(12, preset="two-weeks", seed=die)
    season.roll_injuries(die)
    assert season._state.spins_left("injury") == FORTNIGHT[die - 1]
    while season.next_step.action == "spin_injury":
        season.spin_injury()
    season.roll_deaths([2, 3])
    assert (season.next_step.spins_left, scene(season)["table"]) == (5, [])
    draw_the_rest(season)
    season.start_day()
    season.roll_injuries(1)
    season.roll_deaths(die)
    assert season.next_step.spins_left == FORTNIGHT[die - 1]


@pytest.mark.parametrize(
    ("rules", "table"),
    [
        ({}, [0, 9, 4, 9, 2, 1]),
        ({"most_deaths": 3}, [0, 3, 3, 3, 2, 1]),
        ({"finalists": 4}, [0, 6, 4, 6, 2, 1]),
    ],
)
def test_caps_and_finalists_apply_afterwards_and_the_stage_shows_the_result(day2, rules, table):
    season = day2([0, 1000, 4, 9, 2, 1], **rules)
    season.roll_deaths(2)
    assert (scene(season)["table"], scene(season)["spins"]) == (table, table[1])
    assert scene(season)["verdict"] == f"The die showed 2, which means {table[1]} deaths."


def test_the_odds_and_the_reviews_luck_follow_the_table(day2):
    season = day2()
    season.lock_deaths()
    assert sum(season.death_wheel().chances().values()) == pytest.approx(7 / 6)
    season.roll_deaths(1)
    assert sum(hazards(season.__log__()[0])[-1].risks.values()) == pytest.approx(7 / 6)


def test_a_day_without_deaths_locks_the_wheel_ends_and_says_so(day2, clock):
    season = day2()
    season.roll_deaths(1)
    assert (season.death_wheel().locked, season.next_step.action) == (True, "start_day")
    assert str(season.history()[-1]) == "The die showed 1, which means no deaths."
    story = posts(season, "Day 2, evening")["The story of Day 2"]["caption"]
    news = season.player("A").view()["news"]
    clock[0] += 60
    for told in (season.recap(), season.caption(), story, news, scene(season)["standing"]):
        assert NO_CANNON in told
    season.kill("A", "Mutts")
    assert NO_CANNON not in season.recap(1) + season.recap(2)


@pytest.mark.parametrize("word", ["fox", "owl", "elk", "ant"])
def test_a_receipt_carries_the_table_and_its_proof_checks(day2, word):
    season = day2([0, 0, 0, 3, 1, 0])
    assert "Spins by total: 0 0 0 3 1 0\n" in season.witness("a comment").text
    season.give_word(word)
    draw_the_rest(season)
    assert gm.verify(season.receipts()[-1].proof.encode())


def test_a_roll_that_cannot_matter_is_on_record_and_not_on_stage(games, day2, clock):
    season = games.season(day2([1] * 6).name, paced=True)
    season.roll_deaths(4)
    assert not season.revealed().drawing
    assert scene(season)["kind"] == "wheel"
    assert str(season.history()[-1]) == "The die showed 4, and any roll meant 1 death."
    assert "Day 2, death dice" not in [each["slot"] for each in choices(*season.__log__())]


def test_an_unstaged_roll_waits_its_turn_and_can_end_the_day(games, new, clock):
    season = new(8, fatal_run=1, fatal_injury_counts=True, most_deaths=1)
    season.roll_injuries(1)
    paced = games.season(season.name, paced=True)
    paced.spin_injury("A", MILD)
    paced.roll_deaths()
    clock[0] += 8
    assert scene(paced)["kind"] == "spin"
    clock[0] += 4
    assert scene(paced)["kind"] == "recap"


@pytest.mark.parametrize(
    ("changes", "cure"),
    [
        ({"deaths_by_roll": [1, 2]}, "has 2 numbers, but 1 die has 6 totals.*from 1 to 6"),
        ({"injury_dice": 2}, "Injuries for each roll.*6 numbers, but 2 dice have 11.*2 to 12"),
        ({"deaths_by_roll": [0] * 6}, "Give at least one roll a death"),
        ({"deaths_by_roll": [1, -1, 1, 1, 1, 1]}, "Number 2 in the table.*Make it 0 or more"),
        ({"deaths_by_roll": [1, 1, 1.5, 1, 1, True]}, "Number 3 in the table.*whole number"),
        ({"injuries_by_roll": "0 1 1"}, "a whole number for each total"),
    ],
)
def test_a_table_that_does_not_fit_is_refused_with_its_cure(new, changes, cure):
    season = new(preset="two-weeks")
    with pytest.raises(gm.RuleError, match=cure):
        season.amend_rules(changes)
    assert season.rules == gm.house_rules("Two Weeks")


def test_tables_are_told_in_words_and_outlast_a_rules_file(season):
    season.amend_rules({"deaths_by_roll": FORTNIGHT, "injuries_by_roll": [0] * 6})
    assert gm.house_rules(rules_file(season.rules).encode()) == season.rules
    assert "from Day 2: 0, 1, 1, 1, 2, 2" in str(season.history()[-1])
    assert "from “the total itself” to “0, 1," in rule_changes(gm.house_rules(), season.rules)[0]
    for line in (
        "An injury roll of 1 to 6 means no injuries.",
        "From Day 2, a death roll of 1 means no deaths.",
        "From Day 2, a death roll of 5 or 6 means 2 deaths.",
    ):
        assert f"• {line}" in season.rules_text()


def test_two_weeks_is_about_a_fortnight(new):
    outlook = new(24, preset="two-weeks").forecast(2000, seed=1)
    assert outlook.attrs["end_day"] == pytest.approx(14.9, abs=0.3)


def test_games_that_might_never_end_are_not_forecast(new):
    season = new(4, fatal_run=0, most_deaths=1, death_dice=10, deaths_by_roll=[1] + [0] * 50)
    with pytest.raises(gm.RuleError, match="too long to forecast"):
        season.forecast(1, seed=1)
