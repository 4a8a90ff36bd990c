"""The next season takes the rules, the look, the lines and the players, and nothing earned."""

import io
import shutil

import openpyxl
import pytest

import gamemaker as gm
from gamemaker.roster import preview_roster
from gamemaker.services.exports import exported
from gamemaker.services.next_season import next_name
from tests.arena import draw_the_rest, hurt, kill, roster
from tests.folders import PROMISES
from tests.unit.look.pictures import plain

PLAYERS = [
    {"name": "A", "handle": "@ash", "pronouns": "she/her", "district": "4", "sponsors": 9},
    {"name": "B", "handle": "@bo"},
    {"name": "C"},
    {"name": "D", "handle": "@dee"},
]


def finished(games, name="74th Games", players=PLAYERS):
    """A wins, having killed B."""
    season = games.new_season(name, [each | {"training_score": 7} for each in players])
    season.bring_lines(b"{killer} outwits {name}.")
    season.start_day()
    season.fight("A", "B", "heads")
    hurt(season)
    kill(season, "D", "C", "B")
    return season


def waiting(season):
    return [(each.name, each.handle) for each in season.applicants()]


def test_the_next_season_has_the_rules_as_they_ended_with_the_look_and_the_lines(games, new):
    old = new(4)
    old.amend_rules({"sponsors_per_fan": 3})
    old.set_look(accent="#40c0ff", logo=plain("red"))
    old.bring_lines(b"{name} wanders off.")
    old.switch_story(False)
    games.store.preferences.change(old.id, orders_from="links", hashtags=("#74",))
    season = games.new_season("Next", like=old.name)
    assert (season.rules, season.look) == (old.rules, old.look)
    assert season.rules.sponsors_per_fan == 3
    assert (season.state.story.own, season.state.story.on) == (old.state.story.own, False)
    kept = games.store.preferences.get(season.id)
    assert (kept.orders_from, kept.hashtags) == ("links", ())


def test_rules_that_are_given_are_laid_over_the_old_ones(games, new):
    old = new(sponsors_per_fan=3)
    rules = games.new_season("Next", like=old.name, rules={"finalists": 3}).rules
    assert (rules.sponsors_per_fan, rules.finalists) == (3, 3)


def test_old_players_wait_with_their_details_and_without_links_or_anything_earned(games):
    old = finished(games)
    old.set_portrait("A", plain("red"))
    key = old.invite("A")
    season = games.new_season("75th Games", like="74th games")
    first = season.applicants()[0]
    assert waiting(season) == [("A", "@ash"), ("B", "@bo"), ("C", ""), ("D", "@dee")]
    assert (first.pronouns, first.district, first.status) == ("she/her", "", "waiting")
    assert first.portrait_id == games.store.profiles.portrait_ids(old.id)[1]
    assert (season.living, season.day, games.store.applicants.all_links()) == ([], 0, [])
    assert old.invitations == {"A": key}


@pytest.mark.parametrize("moved", [False, True])
def test_an_erased_player_is_not_signed_up_again_even_with_no_handle(games, moved):
    old = finished(games)
    old.erase_player("B")
    old.erase_player("C")
    if moved:
        old = games.import_season(exported(old.journal, old, ".json"), "Moved")
    assert waiting(games.new_season("Next", like=old.name)) == [("A", "@ash"), ("D", "@dee")]


def test_a_substitute_is_signed_up_in_the_place_of_an_erased_player(games, new):
    old = new(3)
    old.erase_player("A")
    old.substitute("A", name="Ann")
    old.erase_player("Ann", player=1)
    assert waiting(games.new_season("Next", like=old.name))[0] == ("Ann", "")


def test_a_player_who_is_on_the_new_roster_does_not_also_wait(games):
    volunteers = [{"name": "Ash", "handle": "ASH"}, {"name": "C"}]
    season = games.new_season("Next", volunteers, like=finished(games).name)
    assert waiting(season) == [("B", "@bo"), ("D", "@dee")]


def test_a_season_that_is_not_there_makes_no_next_one(games):
    finished(games)
    with pytest.raises(gm.RuleError, match=r"no season called 73rd.*Try 74th Games"):
        games.new_season("Next", like="73rd")
    assert games.seasons == ["74th Games"]


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_season_can_be_followed(tmp_path, version):
    with gm.open(shutil.copy(PROMISES / f"format-{version}.sqlite", tmp_path)) as games:
        for name in games.seasons:
            old, season = games.season(name), games.new_season(f"After {name}", like=name)
            assert set(old.handles.items()) <= set(waiting(season))
            assert season.rules == old.rules


@pytest.mark.parametrize(
    ("name", "following"),
    [
        ("The 74th Games", "The 75th Games"),
        ("The 100TH GAMES", "The 101ST GAMES"),
        ("10th Games", "11th Games"),
        ("District 12, season 09!", "District 12, season 10!"),
        ("Summer Games", "Summer Games 2"),
        ("x" * 80, "x" * 78 + " 2"),
    ],
)
def test_the_next_name_counts_on(name, following):
    assert next_name(name) == following


def test_the_hall_of_fame_adds_up_wins_places_and_kills_by_handle(games):
    finished(games)
    swapped = [{"name": "A", "handle": "@Bo"}, {"name": "B", "handle": "ash"}, *roster(4)[2:]]
    finished(games, "75th Games", swapped)
    hall = gm.tables.records(games).set_index("player")
    assert hall.loc["@ash", ["seasons", "wins", "mean_place", "kills"]].tolist() == [2, 1, 1.5, 1]
    assert hall["kills"].to_dict() == {"@ash": 1, "@bo": 1, "C": 0, "@dee": 0, "D": 0}


def test_a_name_that_is_spelt_like_anothers_handle_is_another_player(games):
    finished(games, players=[{"name": "A", "handle": "@c"}, *roster(4)[1:]])
    assert gm.tables.records(games)["seasons"].tolist() == [1, 1, 1, 1]


@pytest.mark.parametrize("left_open", range(5))
def test_last_seasons_workbook_starts_nobody_with_a_final_figure(new, left_open):
    old = new(6, seed=1)
    old.add_sponsors("A", 5)
    old.award("B", "Brave", 30)
    draw_the_rest(old)
    book, saved = (
        openpyxl.load_workbook(io.BytesIO(exported(old.journal, old, ".xlsx"))),
        io.BytesIO(),
    )
    book.active = left_open
    book.save(saved)
    rows = preview_roster(saved.getvalue()).checked()
    assert sorted(row.name for row in rows) == [*"ABCDEF"]
    assert {(row.training_score, row.sponsors, row.approval) for row in rows} == {(None, 0, 0)}


def test_nor_do_its_placings_or_its_days(new):
    old = new(6, seed=1)
    old.award("B", "Brave", 30)
    draw_the_rest(old)
    for table in gm.tables.placings(old), exported(old.journal, old, ".csv"):
        rows = preview_roster(table).checked()
        earned = {(row.training_score, row.sponsors, row.approval, row.alliance) for row in rows}
        assert earned == {(None, 0, 0, "")}


@pytest.mark.parametrize(
    ("header", "fate", "chosen", "sponsors"),
    [
        ("Sponsors", "Marvel", None, 0),
        ("Sponsors", "", None, 8),
        ("Starting sponsors", "Marvel", None, 8),
        ("Sponsors", "Marvel", {"sponsors": 1}, 8),
    ],
)
def test_a_hosts_own_sheet_keeps_its_figures_until_it_holds_results(header, fate, chosen, sponsors):
    preview = preview_roster(f"Name,{header},Killed by\nRue,8,{fate}\nFox,2,\n".encode(), chosen)
    assert preview.rows[0].sponsors == sponsors
    assert any("will not carry over" in note for note in preview.notes) == (not sponsors)


def test_a_seasons_export_is_not_taken_for_a_roster(season):
    with pytest.raises(gm.InputError, match="Import it on the Seasons page"):
        gm.read_roster(exported(season.journal, season, ".json"))
