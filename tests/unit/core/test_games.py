import sqlite3
from contextlib import closing

import pytest

import gamemaker as gm
from tests.arena import hurt, picture, roster


def test_a_file_holds_many_seasons_and_reopens_whole(tmp_path):
    with gm.open(tmp_path / "new folder" / "games.db") as games:
        gm.add_demo(games)
        live = {name: picture(games.season(name)) for name in gm.add_demo(games)}
    with gm.open(games.path) as reopened:
        assert {name: picture(reopened.season(name)) for name in reopened.seasons} == live


def test_the_demo_shows_the_story_a_rule_of_its_own_and_a_players_request_but_invites_nobody(games):
    running = games.season(gm.add_demo(games)[1])
    assert all(each.left.story for each in running.tributes() if each.left)
    assert "Armed" in running.death_wheel().labels
    assert ([each.status for each in running.requests()], running.invitations) == (["waiting"], {})


def test_the_demo_has_a_finished_season_and_a_running_one(games):
    finished, running = map(games.season, gm.add_demo(games))
    assert finished.victor
    assert len(finished.tributes()) == 24
    assert (running.victor, running.day, running.orders_open) == (None, 3, True)


def test_two_connections_see_each_others_commands(tmp_path):
    with gm.open(tmp_path / "g.db") as one, gm.open(tmp_path / "g.db") as two:
        first = one.new_season("Games", roster(4))
        second = two.season("games")
        second.start_day()
        first.report("A", ate=True)
        assert second.tribute("A").ate
        second.undo()
        assert first.tribute("A").ate is None


def test_seasons_are_renamed_and_deleted_by_name(games, new):
    first, second = new(), new()
    with pytest.raises(gm.RuleError, match="already a season called Season 2"):
        first.rename("season 2")
    first.rename("'; DROP TABLE game; --")
    games.delete_season("Season 2")
    assert games.seasons == ["'; DROP TABLE game; --"]
    with pytest.raises(gm.RuleError, match="has been deleted"):
        second.start_day()
    with pytest.raises(gm.RuleError, match="no season called Season 2"):
        games.season("Season 2")


def test_a_refused_season_leaves_nothing_behind(games):
    with pytest.raises(gm.InputError):
        games.new_season("Games", [{"name": "A"}, {"name": "a"}])
    assert games.seasons == []


def test_undo_steps_back_one_command_at_a_time(season):
    season.add_sponsors("A", 10)
    season.buy("A", "food")
    assert str(season.undoable()) == "A received 1 × food for 3 sponsors."
    season.undo()
    assert (season.tribute("A").sponsors, season.tribute("A").pack) == (10, {})
    season.undo()
    season.undo()
    assert season.day == 0
    assert [each.voided for each in season.history()] == ["", *["undone"] * 3, *[""] * 3]
    assert str(season.history()[-1]) == "Taken back: Day 1 began."
    with pytest.raises(gm.RuleError, match="nothing to undo"):
        season.undo()


def test_undo_never_crosses_a_draw(season):
    hurt(season)
    season.lock_deaths()
    season.undo()
    assert season.orders_open
    assert season.undoable() is None
    with pytest.raises(gm.RuleError, match="never crosses a draw"):
        season.undo()


def test_undo_takes_back_only_what_was_shown(season):
    season.add_sponsors("A", 10)
    shown = season.undoable().number
    season.undo(shown)
    with pytest.raises(gm.RuleError, match="done since"):
        season.undo(shown)


def test_commands_together_stand_or_fall_as_one(season):
    def shop(uses):
        with season.together():
            season.add_sponsors("A", 6)
            season.buy("A", "food", uses)

    with pytest.raises(gm.RuleError):
        shop(3)
    assert season.tribute("A").sponsors == 0
    shop(2)
    season.undo()
    assert (season.tribute("A").sponsors, season.tribute("A").pack) == (0, {})


def test_a_table_follows_a_what_if_and_forgets_it_afterwards(season):
    def unspent():
        return gm.tables.balances(season)["unspent"].sum()

    with season.what_if():
        season.add_sponsors("A", 30)
        assert unspent() == 30
        with pytest.raises(gm.RuleError), season.together():  # noqa: PT012
            season.add_sponsors("A", 5)
            season.buy("B", "food")
        season.add_sponsors("A", 1)
        assert unspent() == 31
    assert unspent() == 0


def test_a_what_if_saves_nothing_and_cannot_peek_at_a_draw(season):
    before = picture(season)
    with season.what_if():
        season.add_sponsors("A", 30)
        assert season.death_wheel().entries["A"] == 2
        with pytest.raises(gm.RuleError, match="stand alone"):
            season.roll_injuries()
    assert picture(season) == before


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA user_version = 99", "newer Gamemaker"),
        ("PRAGMA application_id = 1", "another program"),
        ("UPDATE entry SET events = '[1]'", "damaged"),
    ],
)
def test_a_file_that_we_cannot_read_is_refused_untouched(tmp_path, sql, cause):
    with gm.open(tmp_path / "g.db") as games:
        games.new_season("Games")
    with closing(sqlite3.connect(games.path, isolation_level=None)) as connection:
        connection.execute(sql)
    before = games.path.read_bytes()
    with pytest.raises(gm.StorageError, match=cause), gm.open(games.path) as reopened:
        reopened.season("Games").history()
    assert games.path.read_bytes() == before
