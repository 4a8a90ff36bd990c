"""A fact counts from its own day, whenever it was entered."""

import pytest

import gamemaker as gm
from tests.arena import MILD, MODERATE, entries, feed, hurt, kill, next_day


def test_a_past_day_knows_nothing_of_later_sponsors_meals_wounds_or_treatment(season):
    season.give("A", "food")
    next_day(season, {"A": MILD})
    season.add_sponsors("A", 5)
    season.report("A", ate=True)
    season.treat("A", buy=True)
    hurt(season, {"A": MODERATE})
    then = season.tributes(day=1)[0]
    assert (then.sponsors, then.pack, [wound.day for wound in then.wounds]) == (0, {"food": 1}, [1])


def test_a_late_alliance_gives_way_to_the_one_of_a_later_day(season):
    next_day(season)
    season.set_alliance("New", ["A", "C"])
    with season.correction(1, "Missed"):
        season.set_alliance("Old", ["A", "B"])
    assert season.alliances == {"Old": ["B"], "New": ["A", "C"]}


def test_a_day_lists_only_its_own_facts_and_each_of_them_once(season):
    season.twist("Fog", 1)
    season.set_alliance("Pair", ["A", "B"])
    season.give("A", "food")
    next_day(season)
    season.pass_item("A", "B", "food")
    assert list(map(str, season.facts(2))) == ["1 × food went from A to B."]


def test_a_correction_cannot_name_one_who_had_fallen_before_its_day(season):
    next_day(season)
    with pytest.raises(gm.RuleError, match="Day 1"), season.correction(2, "Late"):
        season.report("H", ate=True)


def test_a_tally_is_not_counted_again_by_a_correction_to_its_day(season):
    season.import_tally(b"A 5")
    next_day(season)
    with season.correction(1, "One line was missing"):
        season.import_tally(b"A 5\nB 1")
    assert [season.tribute(name).sponsors for name in "AB"] == [5, 1]


def test_a_fact_can_be_struck_in_the_middle_of_the_draws(season):
    season.twist("Fog", 5)
    hurt(season)
    with season.correction(1, "A typo"):
        season.strike(season.facts(1)[0])
    assert entries(season, "A", "twists") == 0


def dependants(season, words):
    """Return what is said to depend on a fact of Day 1."""
    fact = next(fact for fact in season.facts(1) if words in str(fact))
    with pytest.raises(gm.RuleError) as refusal, season.correction(1, "A typo"):
        season.strike(fact)
    return str(refusal.value).split("depends on it: ")[1].removesuffix(" Correct that first.")


def test_a_shortfall_of_sponsors_names_only_that_days_purchases(season):
    season.add_sponsors("A", 3)
    season.add_sponsors("A", 6)
    season.buy("A", "water")
    next_day(season)
    season.buy("A", "food")
    season.give("A", "bandage")
    assert dependants(season, "gained 6") == "A received 1 × food for 3 sponsors."


def test_a_shortfall_of_an_item_names_only_that_days_uses_of_it(season):
    for item, uses in [("food", 2), ("food", 1), ("water", 3), ("bandage", 1)]:
        season.give("A", item, uses)
    season.pass_item("A", "B", "food")
    next_day(season, {"A": MILD})
    season.report("A", ate=True, drank=True)
    season.pass_item("A", "B", "water")
    season.treat("A")
    assert dependants(season, "2 × food") == "A ate from the pack."


def test_a_shortfall_on_day_one_is_found_though_a_later_gift_covers_it(season):
    season.give("A", "food")
    season.report("A", ate=True)
    next_day(season)
    season.give("A", "food")
    assert dependants(season, "food") == "A ate from the pack."


def test_a_correction_tells_only_what_it_changed_itself(season):
    next_day(season)
    feed(season)
    with season.correction(1, "Missed"):
        season.report("A", cornucopia=True)
    with season.correction(1, "Missed too") as effects:
        season.report("B", cornucopia=True)
    assert effects == ["B: Day 1 used 3 entries; corrected, 6. That wheel stands as it aired."]
    with season.correction(1, "Right the first time") as effects:
        season.report("B", cornucopia=False)
    assert (effects, [each.name for each in season.corrected_entries()]) == ([], ["A"])


def test_a_correction_after_the_end_promises_no_further_wheel(new):
    season = new(3)
    hurt(season)
    kill(season)
    with season.correction(1, "Missed") as effects:
        season.report("A", ate=True)
    assert effects == []


def test_a_season_that_ended_before_its_last_wheel_can_be_corrected(new):
    season = new(2)
    season.withdraw("B")
    with season.correction(1, "Missed"):
        season.report("A", cornucopia=True)
    assert (season.tribute("A").cornucopia, season.corrected_entries()) == (True, [])
