import pandas as pd
import pytest

import gamemaker as gm
from tests.arena import ODD_NAME, roster


def test_a_roster_brings_scores_sponsors_alliances_and_handles(games):
    rows = [
        {"name": ODD_NAME, "district": 11, "sponsors": 4, "alliance": "Pair", "handle": "@rue"},
        {"name": "Ash", "training_score": 9, "alliance": "pair"},
    ]
    season = games.new_season("Games", pd.DataFrame(rows))
    first = season.tribute(ODD_NAME)
    assert (first.district, first.sponsors, first.training_score) == ("11", 4, None)
    assert season.alliances == {"Pair": [ODD_NAME, "Ash"]}
    assert season.handles == {ODD_NAME: "@rue"}


def test_adding_the_same_roster_twice_changes_nothing(new):
    season = new(3, start=False)
    season.add_tributes(roster(4))
    history = season.history()
    season.add_tributes(roster(4))
    assert (season.living, season.history()) == (list("ABCD"), history)


@pytest.mark.parametrize(("size", "cause"), [(1, "at least two"), (8, "E and 3 others")])
def test_day_one_needs_two_tributes_and_every_score(games, size, cause):
    season = games.new_season("Games", [{"name": row["name"]} for row in roster(size)])
    for blocked in (season.start_day, season.death_wheel):
        with pytest.raises(gm.RuleError, match=cause):
            blocked()


def test_day_one_can_be_previewed_from_the_roster(new):
    assert new(2, start=False).death_wheel().entries == {"A": 3, "B": 3}


def test_a_rename_reaches_the_past(season):
    season.report("A", ate=True)
    season.edit_tribute("A", name="Ada")
    assert [str(each) for each in season.history()[-2:]] == ["Ada ate.", "A: name changed to Ada."]


def test_a_tribute_is_in_one_alliance_at_most(season):
    season.set_alliance("One", ["A", "B", "C"])
    season.set_alliance("Two", ["C", "D"])
    season.edit_tribute("B", alliance="two")
    season.edit_tribute("D", alliance="")
    assert season.alliances == {"One": ["A"], "Two": ["C", "B"]}
    season.set_alliance("One", [])
    season.set_alliance("Two", ["B", "C"])
    assert str(season.history()[-1]) == "The alliance One broke up."


def test_clearing_the_alliance_of_a_loner_changes_nothing(season):
    season.set_alliance("Pair", ["A", "B"])
    before = season.revision
    season.edit_tribute("C", alliance="")
    assert (season.revision, season.alliances) == (before, {"Pair": ["A", "B"]})


def test_a_removed_tribute_keeps_their_name_in_history(new):
    season = new(3, start=False)
    season.remove_tribute("b")
    assert season.living == ["A", "C"]
    assert str(season.history()[-1]) == "B was taken off the roster."


def test_a_new_tribute_never_inherits_an_undone_ones_handle(new):
    season = new(2, start=False)
    season.add_tributes([{"name": "Gone", "handle": "@gone"}])
    season.undo()
    season.add_tributes([{"name": "New"}])
    assert season.handles == {}


def test_a_season_holds_five_hundred_tributes(new):
    with pytest.raises(gm.RuleError, match="at most 500"):
        new(500, start=False).add_tributes([{"name": "One more"}])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (lambda s: s.edit_tribute("A", name="b"), "already a tribute called B"),
        (lambda s: s.edit_tribute("A", name="x" * 81), "Shorten it to 80"),
        (lambda s: s.edit_tribute("A", colour="red"), "no 'colour'"),
        (lambda s: s.edit_tribute("A", training_score=13), "from 1 to 12"),
        (lambda s: s.edit_tribute("A", training_score=3), "fixed once Day 1 starts"),
        (lambda s: s.remove_tribute("A"), "have begun"),
        (lambda s: s.add_tributes([{"name": "Late"}]), "have begun"),
        (lambda s: s.withdraw("Aa"), "Did you mean A"),
    ],
)
def test_a_bad_roster_change_is_refused(season, command, cause):
    with pytest.raises(gm.RuleError, match=cause):
        command(season)


def test_a_roster_of_one_has_no_victor(new):
    assert new(1, start=False).victor is None


@pytest.mark.parametrize(("size", "ending"), [(5, r"D and E\."), (6, r"E and 1 other\.")])
def test_at_most_five_of_the_unscored_are_named(games, size, ending):
    season = games.new_season("Games", [{"name": row["name"]} for row in roster(size)])
    with pytest.raises(gm.RuleError, match=ending):
        season.start_day()
