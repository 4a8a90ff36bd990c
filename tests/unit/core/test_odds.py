from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaker.chance import odds
from gamemaker.common.text import percent
from tests.arena import MILD, SEVERE, feed, hurt, kill, next_day, picture


def enumerated(entries, spins, fatal=(), alive=99):
    """Follow every order of spins, in fractions."""
    found = dict.fromkeys(entries, Fraction(0))
    for name in entries if spins and alive > 1 else ():
        share = Fraction(entries[name], sum(entries.values()))
        rest = {other: held for other, held in entries.items() if other != name}
        found[name] += share
        for other, chance in enumerated(rest, spins - 1, fatal, alive - (name in fatal)).items():
            found[other] += share * chance
    return found


def over_the_dice(entries, counts, **ending):
    each = [enumerated(entries, spins, **ending) for spins in counts]
    return {name: float(sum(found[name] for found in each) / len(each)) for name in entries}


@settings(max_examples=60)
@given(
    st.lists(st.integers(1, 12) | st.integers(1, 100_000), min_size=1, max_size=6),
    st.lists(st.integers(0, 7), min_size=1, max_size=3, unique=True),
)
def test_chances_equal_enumeration_and_sum_to_the_expected_draws(weights, counts):
    entries = dict(enumerate(weights))
    found = odds.chances(entries, odds.Spins(dict.fromkeys(counts, 1 / len(counts))))
    assert found == pytest.approx(over_the_dice(entries, counts), abs=1e-12)
    expected = sum(min(count, len(weights)) for count in counts) / len(counts)
    assert sum(found.values()) == pytest.approx(expected, abs=1e-12)


def test_the_largest_wheel_with_the_most_dice_still_sums_to_the_expected_deaths():
    entries = {n: 1 + n % 37 * (n % 5) for n in range(500)}
    found = odds.chances(entries, odds.Spins(odds.dice_totals(10)))
    assert sum(found.values()) == pytest.approx(35, abs=1e-9)


def test_a_wheels_chances_cover_the_dice_and_their_caps_then_the_spins_left(new):
    season = new(6)
    season.report("A", cornucopia=True)
    assert season.death_wheel().provisional
    hurt(season)
    wheel = season.death_wheel()
    capped = [min(a + b, 5) for a, b in product(range(1, 7), repeat=2)]
    assert not wheel.provisional
    assert wheel.chances() == pytest.approx(over_the_dice(wheel.entries, capped), abs=1e-12)
    season.roll_deaths([1, 2])
    season.spin_death("B")
    rest = {name: held for name, held in wheel.entries.items() if name != "B"}
    assert season.death_wheel().chances() == pytest.approx(over_the_dice(rest, [2]) | {"B": 1})
    assert season.death_wheel().shares()["A"] == 6 / 18
    season.spin_death("C")
    season.spin_death("D")
    season.start_day()
    assert season.death_wheel(1).chances() == {name: float(name in "BCD") for name in "ABCDEF"}


def test_a_wheel_before_day_one_has_the_chances_of_the_bloodbath(new):
    assert sum(new(24, start=False).death_wheel().chances().values()) == pytest.approx(7)


@pytest.mark.parametrize("fatal", ["A", "AB", "ABC"])
def test_injury_chances_know_that_the_season_ends_at_one_survivor(new, fatal):
    season = new(5, fatal_run=2)
    next_day(season, dict.fromkeys(fatal, MILD))
    wheel = season.injury_wheel()
    expected = over_the_dice(wheel.entries, range(1, 7), fatal=fatal, alive=3)
    assert wheel.chances() == pytest.approx(expected, abs=1e-12)


def test_advice_never_offers_to_treat_another_tributes_wound(season):
    next_day(season, {"A": SEVERE})
    offered = [n for n in "AB" if any("Treating" in each.words for each in season.advice(n))]
    assert offered == ["A"]


def test_advice_saves_nothing_and_is_what_then_happens(season):
    next_day(season, {"A": SEVERE})
    feed(season)
    season.add_sponsors("A", 20)
    before = picture(season)
    treating, richer, richest = season.advice("A")
    assert picture(season) == before
    assert (richest.words, richer.words) == ("31 more sponsors", "6 more sponsors")
    assert str(treating) == "Treating the severe wound from Day 1, for 17 sponsors: 77% becomes 63%"
    assert treating.before == season.death_wheel().chances()["A"]
    season.treat("A", buy=True)
    assert treating.after == pytest.approx(season.death_wheel().chances()["A"], abs=1e-12)
    season.add_sponsors("B", 60)
    season.report("B", drank=False)
    assert season.advice("B")[0].words == "A drink"
    hurt(season)
    kill(season)
    assert season.advice("A") == []


def test_a_percentage_never_rounds_to_impossible_or_certain():
    assert list(map(percent, [0, 0.001, 0.414, 0.999, 1])) == [
        "0%",
        "under 1%",
        "41%",
        "over 99%",
        "100%",
    ]


@pytest.mark.parametrize("counts", [[0], [1], [0, 3], [2]])
def test_chances_are_exact_from_no_spin_to_every_name_on_a_lopsided_wheel(counts):
    entries = {"A": 1, "B": 2, "C": 100_000}
    found = odds.chances(entries, odds.Spins(dict.fromkeys(counts, 1 / len(counts))))
    assert found == pytest.approx(over_the_dice(entries, counts), abs=1e-12)


def test_as_many_spins_as_names_is_a_certainty_with_no_rounding():
    assert odds.chances({"A": 1, "B": 2, "C": 7}, odds.Spins({3: 1})) == dict.fromkeys("ABC", 1)
    assert odds.chances({"A": 5}, odds.Spins({1: 1})) == {"A": 1}


@settings(max_examples=60)
@given(
    st.lists(st.integers(1, 12) | st.integers(1, 100_000), min_size=1, max_size=5),
    st.lists(st.integers(0, 6), min_size=1, max_size=3, unique=True),
    st.integers(1, 500),
)
def test_a_what_if_equals_the_wheel_with_those_entries(weights, counts, held):
    entries = dict(enumerate(weights))
    race = odds.Race(entries, odds.Spins(dict.fromkeys(counts, 1 / len(counts))))
    expected = over_the_dice(entries | {0: held}, counts)[0]
    assert race.chance_with(0, held) == pytest.approx(expected, abs=1e-12)
    assert race.chance_with(0, 0) == 0
