import pytest

import gamemaker as gm
from gamemaker.host.pace import shortfall
from gamemaker.stats.forecast.pace import propose
from tests.arena import next_day


@pytest.mark.parametrize("days", [8, 15])
def test_the_proposed_caps_give_the_days_that_were_wished_for(new, days):
    season = new(24)
    pace = propose(season._state, days)
    season.amend_rules(pace.caps)
    outlook = season.forecast(2000, seed=5).attrs
    assert outlook["end_day"] == pytest.approx(days, abs=0.6)
    assert sum(outlook["end_days"][d] for d in range(pace.earliest, pace.latest + 1)) > 0.78
    assert shortfall(pace) == ""


def test_a_wish_out_of_reach_gets_the_nearest_pace_and_the_reason(new):
    season = new(12, most_deaths=1)
    quick, slow = propose(season._state, 1), propose(season._state, 30)
    assert not any(quick.caps.values())
    assert "Caps only slow the Games down" in shortfall(quick)
    assert (slow.caps["most_deaths"], slow.caps["deaths_one_in"], slow.latest) == (1, 0, 11)
    assert "cannot be capped to last 30 days" in shortfall(slow)


def test_the_pace_counts_the_season_so_far(new):
    season = new(12)
    next_day(season)
    assert (propose(season._state, 30).tributes, propose(season._state, 30).latest) == (10, 10)
    with pytest.raises(gm.RuleError, match="from 2 to 100"):
        propose(season._state, 1)


def test_middling_tributes_stand_in_for_a_roster_that_is_not_ready(games):
    assert propose(games.new_season("Empty")._state, 6).tributes == 24
    assert propose(games.new_season("Unscored", ["A", "B", "C"])._state, 2).tributes == 3
