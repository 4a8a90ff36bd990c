import pytest

import gamemaker as gm
from gamemaker.host.pace import shortfall, tables, the_rest_in_words
from gamemaker.stats.forecast.pace import propose
from tests.arena import next_day


@pytest.mark.parametrize(("days", "dice"), [(4, 1), (8, 1), (14, 1), (20, 2)])
def test_the_proposed_tables_give_the_days_that_were_wished_for(new, days, dice):
    season = new(24, death_dice=dice)
    pace = propose(season._state, days)
    season.amend_rules(pace.changes)
    outlook = season.forecast(2000, seed=5).attrs
    assert outlook["end_day"] == pytest.approx(days, rel=0.08)
    likely = range(pace.earliest, pace.latest + 1)
    assert sum(outlook["end_days"][day] for day in likely) > 0.77
    assert shortfall(pace) == ""
    table = season.rules.deaths_by_roll
    assert list(table) == sorted(table)
    assert table[0] < table[-1]


def test_a_fortnight_lifts_the_caps_and_keeps_the_bloodbath(new):
    season = new(24, most_deaths=2)
    pace = propose(season._state, 15)
    assert "caps on deaths and injuries are lifted" in the_rest_in_words(season.rules)
    season.amend_rules(pace.changes)
    assert season.rules == gm.house_rules("two-weeks")


def test_games_that_already_last_that_long_get_no_table(new):
    pace = propose(new(24)._state, 6)
    assert not any(pace.changes.values())
    assert tables(pace, gm.house_rules())[range(1, 7)][0] == ["Deaths", 1, 2, 3, 4, 5, 6]


def test_a_wish_out_of_reach_gets_the_nearest_pace_and_the_reason(new, games):
    state = new(24)._state
    assert "For shorter Games" in shortfall(propose(state, 1))
    slow = propose(games.new_season("Few", list("ABC"))._state, 30)
    assert slow.changes["deaths_by_roll"] == (0, 0, 0, 0, 0, 1)
    assert "No table makes these Games last 30 days" in shortfall(slow)


def test_the_pace_counts_the_season_so_far(new):
    season = new(12)
    next_day(season)
    assert propose(season._state, 10).tributes == 10
    with pytest.raises(gm.RuleError, match="from 2 to 100"):
        propose(season._state, 1)


def test_middling_tributes_stand_in_for_a_roster_that_is_not_ready(games):
    assert propose(games.new_season("Empty")._state, 6).tributes == 24
    assert propose(games.new_season("Unscored", ["A", "B", "C"])._state, 2).tributes == 3
