"""What a host is told before spending: quotes and advice."""

import pytest

from gamemaker.views.host.quotes import treatment_quotes
from tests.arena import MODERATE, SEVERE, feed, next_day


def test_a_purchase_may_take_the_very_last_sponsor(season):
    season.add_sponsors("A", 3)
    assert str(season.quote("A", "food")) == (
        "Costs 3 sponsors, leaving 0. Death entries stay the same."
    )


def test_a_quote_never_goes_below_the_fewest_entries(new):
    season = new(minimum=5)
    quote = season.quote("A", "food")
    assert (quote.entries_before, quote.entries_after) == (5, 5)


def test_each_of_two_wounds_is_quoted_for_itself(season):
    next_day(season, {"A": MODERATE})
    next_day(season, {"A": SEVERE})
    quotes = [treatment_quotes(season._state)["A", day] for day in (1, 2)]
    assert [quote.entries_before - quote.entries_after for quote in quotes] == [4, 4]
    assert [quote.spared_tomorrow for quote in quotes] == [6, 8]


def test_a_treatment_from_the_pack_names_no_price(season):
    next_day(season, {"A": MODERATE})
    feed(season)
    season.give("A", "burn balm")
    season.give("A", "bandage")
    assert str(treatment_quotes(season._state)["A", 1]).startswith("Death entries go from 6 to 4")
    assert "Treating the moderate wound from Day 1" in [each.words for each in season.advice("A")]


@pytest.mark.parametrize(
    ("sponsors", "advised"),
    [(25, ["1 more sponsor", "26 more sponsors"]), (26, ["25 more sponsors"]), (51, [])],
)
def test_advice_counts_the_sponsors_up_to_each_tier_not_yet_reached(season, sponsors, advised):
    season.add_sponsors("B", sponsors)
    assert [each.words for each in season.advice("B")] == advised


def test_advice_knows_that_nobody_goes_below_the_fewest_entries(new):
    season = new(minimum=4)
    season.ask("Which?", ["Up", "Down"], "A")
    promised = next(each.after for each in season.advice("A") if each.words == "A right answer")
    season.report("A", answer="A")
    assert season.death_wheel().chances()["A"] == promised


def test_a_victor_needs_no_advice(new):
    season = new(2)
    season.withdraw("B")
    assert season.advice("A") == []


@pytest.mark.parametrize(
    ("foraging", "words"), [(True, "A meal"), (False, "A meal, for 2 sponsors")]
)
def test_advice_counts_the_price_of_a_meal_that_must_be_bought(new, foraging, words):
    season = new(foraging=foraging, days_without=1, prices={"food": 2})
    season.add_sponsors("A", 26)
    promised = next(each.after for each in season.advice("A") if each.words == words)
    if not foraging:
        season.buy("A", "food")
    season.report("A", ate=True)
    assert season.death_wheel().chances()["A"] == pytest.approx(promised)


def test_advice_puts_what_can_be_done_now_before_what_needs_more_sponsors(season):
    next_day(season, {"A": SEVERE})
    season.report("A", ate=True)
    season.add_sponsors("A", 10)
    assert [each.words for each in season.advice("A")] == [
        "A drink",
        "Treating the severe wound from Day 1, for 17 sponsors (7 short)",
        "16 more sponsors",
        "41 more sponsors",
    ]
