"""A season's tables, the ladder, and both on the stage."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.training import actions as act
from gamemaker.training import ladder
from tests.arena import ODD_NAME
from tests.unit.training.test_playouts import tiny


@pytest.fixture
def season(new):
    return new(4, start=False, seed=1)


@pytest.fixture
def table(season):
    (only,) = season.seat_tables(days=1)
    return only


def scores(season):
    return {each.name: each.training_score for each in season.tributes()}


def scene(season):
    return on_stage(season._journal).view["scene"]


@given(st.lists(st.sampled_from(["", *"123456789"]), min_size=2, max_size=40), st.integers(0, 99))
def test_tables_are_few_and_even_with_district_partners_as_far_apart_as_can_be(districts, seed):
    tables = ladder.seating(dict(enumerate(districts, start=1)), random.Random(seed))
    sizes = list(map(len, tables))
    assert sorted(each for ids in tables for each in ids) == list(range(1, len(districts) + 1))
    assert 2 <= min(sizes) <= max(sizes) <= min(6, min(sizes) + 1)
    assert 6 * (len(tables) - 1) < len(districts)
    for district in filter(None, districts):
        seated = [Counter(districts[each - 1] for each in ids)[district] for ids in tables]
        assert max(seated) - min(seated) <= 1


@pytest.mark.parametrize(
    "expected", [[11, 6], [11, 9, 6], [11, 9, 8, 6], [11, 10, 9, 7, 6], [11, 10, 9, 8, 7, 6]]
)
def test_a_small_table_spreads_over_the_ladder_and_halfway_takes_the_better_rung(expected):
    places = range(1, len(expected) + 1)
    assert [ladder.rung(place, len(expected)).training_score for place in places] == expected


def test_the_ladder_goes_by_place_and_ties_share_the_better_one(new):
    season = new(6, start=False)
    season.seat_tables()[0].type_results(dict(zip("ABCDEF", [90, 7, 7, 3, 2, 0], strict=True)))
    rows = season.ladder()[["place", "training_score", "sponsors", "approval"]]
    assert rows.to_numpy().tolist() == [
        [1, 11, 30, 12],
        [2, 10, 20, 10],
        [2, 10, 20, 10],
        [4, 8, 10, 6],
        [5, 7, 5, 4],
        [6, 6, 5, 2],
    ]
    season.apply_ladder()
    assert scores(season) == {"A": 11, "B": 10, "C": 10, "D": 8, "E": 7, "F": 6}
    assert (season.tribute("D").sponsors, season.approval["D"]) == (10, 6)


def test_only_finished_tables_are_on_the_ladder(games):
    roster = [{"name": f"T{n}", "district": str(n // 2 + 1)} for n in range(8)]
    season = games.new_season("S", roster, seed=1)
    first, second = season.seat_tables(days=1)
    assert sorted(int(name[1]) // 2 for name in first.players) == [0, 1, 2, 3]
    with pytest.raises(gm.RuleError, match="No table has finished"):
        season.apply_ladder()
    second.play_bots("easy")
    assert set(season.ladder().index) == set(second.players)
    assert games.matches == []


def test_an_edited_ladder_is_applied_whole_or_not_at_all(season, table):
    table.type_results({"A": 4, "B": 3, "C": 2, "D": 1})
    rows = season.ladder()
    rows.loc["D", "training_score"] = 13
    for bad in (rows, rows[["place"]]):
        with pytest.raises(gm.RuleError):
            season.apply_ladder(bad)
    assert set(scores(season).values()) == {11}
    rows.loc["D", "training_score"] = 12
    season.apply_ladder(rows)
    season.edit_tribute("A", training_score=3)
    assert scores(season) == {"A": 3, "B": 9, "C": 8, "D": 12}


def test_a_rename_follows_into_the_table_and_the_ladder(season, table):
    season.edit_tribute("A", name=ODD_NAME)
    season.edit_tribute("B", name="A")
    assert set(table.players) == {ODD_NAME, "A", "C", "D"}
    table.type_results({ODD_NAME: 4, "A": 3, "C": 2, "D": 1})
    assert list(season.ladder().index) == [ODD_NAME, "A", "C", "D"]


def test_a_removed_tribute_keeps_its_seat_but_leaves_the_ladder(season, table):
    season.remove_tribute("A")
    table.type_results({"A": 4, "B": 3, "C": 2, "D": 1})
    season.apply_ladder()
    assert scores(season) == {"B": 9, "C": 8, "D": 6}


def test_a_removed_tribute_gives_way_to_one_who_takes_its_name(season, table):
    gone = f"A (seat {table.players.index('A') + 1})"
    season.remove_tribute("A")
    season.edit_tribute("B", name="A")
    table.type_results({gone: 0, "A": 3, "C": 2, "D": 1})
    assert season.ladder().loc["A", "place"] == 1


def test_a_roster_is_seated_once_and_only_before_day_one(new, season, table):
    with pytest.raises(gm.RuleError, match="already seated"):
        season.seat_tables()
    season.clear_tables()
    assert season.seat_tables()[0].id != table.id
    for unready in (new(4), new(1, start=False)):
        with pytest.raises(gm.RuleError, match="before Day 1"):
            unready.seat_tables()


def test_a_deck_too_small_for_the_tables_seats_nobody(season):
    with pytest.raises(gm.RuleError, match="2 districts"):
        season.seat_tables(deck=tiny())
    assert season.tables == []


def test_deleting_a_season_deletes_its_tables_and_no_others(games, new, season, table):
    (other,), id_ = new(2, start=False).seat_tables(), season._journal.game
    games.delete_season(season.name)
    assert games._store.matches(id_).all() == []
    assert not games._store.match_log.entries(table.id)
    assert other.to_act


def test_the_stage_follows_a_table_and_never_shows_a_hidden_token(season):
    shown = []
    for token in (1, 6):
        season.clear_tables()
        (table,) = season.seat_tables()
        season.show_table(table)
        seat = table.players.index(table.to_act)
        table.play(act.Place(token, 2))
        shown.append(scene(season))
    assert shown[0] == shown[1]
    assert shown[0]["cards"][2]["tokens"] == [{"seat": seat, "value": None}]
    table.play_bots("easy")
    assert [table.players[seat] for seat in scene(season)["winners"]] == table.winners


def test_the_stage_shows_any_match_until_it_is_deleted(games, season):
    resting = scene(season)
    season.show_table(games.new_match("Friday", ["X", "Y"], pick=True))
    assert (scene(season)["kind"], scene(season)["title"]) == ("table", "Friday")
    games.delete_match("Friday")
    assert scene(season) == resting


def test_training_scores_are_revealed_from_the_lowest_up_once_there_are_any(games):
    season = games.new_season("S", [{"name": name} for name in "ABC"])
    with pytest.raises(gm.RuleError, match="Nobody has a score"):
        season.show("scores")
    season.edit_tribute("A", training_score=9)
    season.edit_tribute("C", training_score=4)
    season.show("scores")
    assert [(row["tribute"], row["score"]) for row in scene(season)["rows"]] == [(3, 4), (1, 9)]
