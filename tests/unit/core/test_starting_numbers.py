"""What a tribute starts with can change until Day 1, but never behind the host's back."""

import pytest

import gamemaker as gm
from gamemaker.services.training import unapplied


@pytest.fixture
def season(new):
    return new(4, start=False)


def finish(season, order):
    (table,) = season.tables or season.seat_tables()
    table.type_results({name: 10 - order.index(name) for name in table.players})


@pytest.mark.parametrize(
    "spend", [lambda s: s.buy("A", "food", 6), lambda s: s.fine("A", 18, "Late")]
)
def test_starting_sponsors_cannot_fall_below_what_was_spent(season, spend):
    season.edit_tribute("A", sponsors=30)
    spend(season)
    with pytest.raises(gm.RuleError, match=r"cannot start with 17.* at least 18"):
        season.edit_tribute("A", sponsors=17)
    finish(season, "BCDA")
    with pytest.raises(gm.RuleError, match="A has already spent"):
        season.apply_ladder()
    assert season.tribute("B").starting_sponsors == 0
    season.edit_tribute("A", sponsors=18)
    season.apply_ladder()
    assert [season.tribute(name).sponsors for name in "AB"] == [0, 30]


def test_day_one_waits_for_a_result_that_was_corrected_after_the_ladder(season):
    finish(season, "ABCD")
    season.apply_ladder()
    finish(season, "BACD")
    with pytest.raises(gm.RuleError, match="results of B and A have changed"):
        season.start_day()
    season.apply_ladder()
    season.start_day()
    assert season.tribute("B").starting_sponsors == 30


def test_the_host_may_start_with_the_scores_as_they_are(season):
    finish(season, "ABCD")
    season.apply_ladder()
    finish(season, "BACD")
    season.start_day(keep_scores=True)
    assert season.tribute("A").starting_sponsors == 30


def test_a_number_that_the_host_has_set_since_the_table_is_no_reason_to_wait(season):
    finish(season, "ABCD")
    assert unapplied(season._journal) == [*"ABCD"]
    season.apply_ladder()
    season.edit_tribute("A", training_score=3)
    assert unapplied(season._journal) == []
