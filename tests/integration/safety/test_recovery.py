"""One step back from any damage, with all that is sound untouched."""

import re
import shutil
import sys
from datetime import datetime, timedelta

import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.store import backups
from gamemaker_dashboard.cli import main
from tests.arena import hurt, kill, next_day, picture, roster
from tests.integration.safety import harm

while_open = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds an open file fast.")


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    with gm.open(tmp_path_factory.mktemp("played") / "games.db") as games:
        return games.path, *((each.id, picture(each)) for each in harm.two_seasons(games))


@pytest.fixture
def path(played, tmp_path):
    return shutil.copytree(played[0].parent, tmp_path / "copy") / "games.db"


def seen(path, name):
    with gm.open(path) as games:
        return picture(games.season(name))


def last_said(path, name):
    return str(seen(path, name)[1][-1])


def backups_of(path):
    return [each.path for each in backups.Backups(path).all()]


def first_day_of(path):
    """Return the backup from the end of Spring's Day 1, which is older than Summer."""
    return [each.path for each in backups.Backups(path).all() if "day" in each.reason][-1]


def restore(path, *more):
    return main(["restore", *map(str, more), "--db", str(path)])


@pytest.mark.parametrize("sql", harm.IN_A_SEASON.values(), ids=harm.IN_A_SEASON)
def test_a_damaged_season_goes_back_alone_and_the_others_open_meanwhile(played, path, sql):
    _, (spring, _), (_, summer) = played
    harm.run_sql(path, sql, game=spring)
    with pytest.raises(gm.StorageError, match="damaged"):
        seen(path, "Spring")
    assert seen(path, "Summer") == summer
    assert restore(path, first_day_of(path), "Spring") == 0
    assert "restored a backup from Day 1" in last_said(path, "Spring")
    assert seen(path, "Summer") == summer


def test_the_offer_skips_a_backup_with_the_same_damage_and_says_what_is_lacking(
    played, path, capsys
):
    harm.run_sql(path, harm.IN_A_SEASON["garbled"], game=played[1][0])
    sound = backups_of(path)[0]
    with gm.open(path) as games:
        damaged = games.backup()
    with pytest.raises(gm.StorageError) as refusal:
        seen(path, "Spring")
    told = str(refusal.value)
    assert (str(sound) in told, str(damaged) in told) == (True, False)
    assert "goes back to Day 2, with 10 alive" in told
    assert "lacks at least 3 later changes, with 2 draws up to “Day 2, injury 1”" in told
    assert f'gamemaker restore --db "{path}"' in told
    for more in ([damaged], [damaged, "Spring"]):
        assert restore(path, *more) == 1
        assert str(sound) in capsys.readouterr().err
    assert restore(path) == 0
    assert "restored a backup from Day 2" in last_said(path, "Spring")
    assert seen(path, "Summer") == played[2][1]
    assert restore(path) == 1
    assert "is sound" in capsys.readouterr().err


@pytest.mark.parametrize("cause", harm.TO_THE_FILE)
def test_a_lost_file_names_the_cause_and_comes_back_in_one_step(path, cause, capsys):
    harm.TO_THE_FILE[cause](path)
    left = path.read_bytes() if path.exists() else None
    assert main(["demo", "--db", str(path)]) == 1
    told = capsys.readouterr().err
    assert (cause in told, str(backups_of(path)[0]) in told) == (True, True)
    assert (path.read_bytes() if path.exists() else None) == left
    assert restore(path) == 0
    assert all("restored a backup" in last_said(path, name) for name in ("Spring", "Summer"))
    assert [each.read_bytes() for each in path.parent.glob("*.damaged-*")] == [left] * bool(left)


@pytest.mark.parametrize("season", [[], ["Spring"]])
def test_an_old_backup_in_the_place_of_a_lost_file_loses_no_later_season(path, season):
    path.unlink()
    assert restore(path, first_day_of(path), *season) == 0
    assert "from Day 1" in last_said(path, "Spring")
    assert "from Day 1" in last_said(path, "Summer")


def lose(games):
    games.close()
    games.path.unlink()
    return gm.recover(games.path)


def test_a_season_that_was_deleted_and_restored_outlives_the_loss_of_the_file(games, new):
    deleted, other = new().name, new()
    games.delete_season(deleted)
    backup = games.backups[0].path
    next_day(other)
    games.restore(backup, deleted)
    lose(games)
    with gm.open(games.path) as again:
        assert again.seasons == ["Season 2", "Season 1"]
        assert again.season(deleted).day == 1


def test_losing_the_file_takes_no_restore_back(games, season):
    backup = games.backup()
    next_day(season)
    games.restore(backup, "Season 1")
    assert "goes back to Day 1" in lose(games)[0]


def test_a_game_that_is_newer_than_any_days_end_outlives_the_loss_of_the_file(
    games, season, tmp_path
):
    next_day(season)
    season.export(tmp_path / "season.json")
    games.import_season(tmp_path / "season.json", "Imported")
    games.new_season("Created", roster(4)).seat_tables()
    games.new_match("Friendly", ["Ash", "Wren"])
    lose(games)
    with gm.open(games.path) as again:
        assert (again.seasons, again.matches) == (["Season 1", "Imported", "Created"], ["Friendly"])
        assert (again.season("Imported").day, len(again.season("Created").tables)) == (2, 1)


def test_recovery_owns_up_to_the_games_that_no_backup_lists(games, season):
    games.new_season("Never backed up")
    games.backups[0].path.unlink()
    newest = f"{games.backups[0].at.astimezone():%a %d %b, %H:%M %Z}"
    assert f"Any game begun since the backup of {newest} is lost." in lose(games)


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("profile", "The players' details in “Spring” and “Summer” come from backups."),
        ("look", "The look of “Spring” and “Summer” comes from a backup."),
        ("setting", "Your settings and questions come from a backup."),
    ],
)
def test_recovery_names_whatever_else_has_gone_back(path, part, words):
    with gm.open(path) as games:
        for name in games.seasons:
            games.season(name).set_look(accent="#ff8800")
    harm.wipe_first_page_of(path, part)
    told, _aside = gm.recover(path)
    assert words in told


def test_a_file_with_no_backups_beside_it_takes_one_from_elsewhere(path, tmp_path):
    (other := tmp_path / "other.db").write_text("Not a games file, and long enough to show it.")
    assert restore(other) == 1
    assert restore(other, backups_of(path)[0]) == 0
    assert "restored a backup" in last_said(other, "Summer")


@pytest.mark.parametrize(
    "part", ["profile", "setting", "game", "game_by_name", "sqlite_autoindex_entry_1"]
)
def test_a_bad_page_outside_the_logs_costs_no_draw(played, path, part):
    harm.wipe_first_page_of(path, part)
    gm.recover(path)
    assert [seen(path, "Spring"), seen(path, "Summer")] == [played[1][1], played[2][1]]
    with gm.open(path) as games:
        assert games.season("Summer").handles == {"A": "@Summer"}
        kill(games.season("Summer"))


def test_a_last_row_that_only_the_index_can_find_is_kept(played, path):
    summer = played[2][0]
    query = "SELECT id FROM entry WHERE game = :game ORDER BY seq DESC"
    data, last = path.read_bytes(), harm.run_sql(path, query, game=summer)[0][0]
    row = re.search(f"{summer}.{last}".encode(), data, re.DOTALL).start()
    path.write_bytes(data[:row] + b"?" + data[row + 1 :])
    gm.recover(path)
    assert seen(path, "Summer") == played[2][1]


def test_a_bad_page_in_one_log_is_cured_by_restoring_that_season(played, path):
    harm.wipe_page(path, path.read_bytes().index(b'"kind":"season_created"') // harm.PAGE + 1)
    assert seen(path, "Summer") == played[2][1]
    assert restore(path, backups_of(path)[0], "Spring") == 0
    assert "restored a backup" in last_said(path, "Spring")
    assert seen(path, "Summer") == played[2][1]
    assert harm.run_sql(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    "sql", ["UPDATE game SET call = '{'", "INSERT INTO setting VALUES ('on_air', '{')"]
)
def test_a_garbled_scene_or_setting_costs_no_draw(played, path, sql):
    harm.run_sql(path, sql)
    with pytest.raises(gm.StorageError, match="gamemaker restore"), gm.open(path) as games:
        assert [*games.seasons, games.broadcast.on_air]
    gm.recover(path)
    assert seen(path, "Spring") == played[1][1]


def test_a_damaged_table_or_friendly_game_goes_back_without_its_season(games):
    season, match = games.new_season("Games", roster(4)), games.new_match("Friendly", ["A", "B"])
    table = season.seat_tables()[0]
    games.backup()
    season.start_day()
    hurt(season)
    for each in (table, match):
        harm.run_sql(games.path, "UPDATE entry SET events = '[]' WHERE game = :id", id=each.id)
    with gm.open(games.path) as again:
        with pytest.raises(gm.StorageError, match="Table 1 of Games"):
            again.match("Friendly").view()
        before = picture(season)
        assert len(gm.recover(games.path)) == 2
        assert again.match("Friendly").players == ["A", "B"]
        assert len(again.season("Games").tables[0].players) == 4
        assert picture(again.season("Games")) == before


@pytest.mark.parametrize("limits", [{"KEPT": 1}, {"ROOM": 0, "FEWEST_DAYS": 1}], ids=str)
def test_copies_of_known_damage_never_push_out_the_last_sound_backup(
    played, path, monkeypatch, limits
):
    for name, limit in limits.items():
        monkeypatch.setattr(backups, name, limit)
    harm.run_sql(path, harm.IN_A_SEASON["garbled"], game=played[1][0])
    with gm.open(path) as games:
        with pytest.raises(gm.StorageError):
            games.season("Spring").history()
        kill(games.season("Summer"))
    assert "goes back to Day 2" in gm.recover(path)[0]


@while_open
def test_a_file_deleted_while_open_is_named_as_such_and_nothing_is_lost(games, season):
    season.add_sponsors("A", 5)
    games.path.unlink()
    with pytest.raises(gm.StorageError, match=r"(?s)deleted or moved.*rescued\.db"):
        season.add_sponsors("A", 1)
    gm.recover(games.path)
    season.add_sponsors("A", 2)
    assert season.tribute("A").sponsors == 7


@while_open
def test_a_file_replaced_while_open_is_named_as_such_and_neither_is_harmed(games, season, path):
    season.add_sponsors("A", 5)
    path.replace(games.path)
    for _ in range(2):
        with pytest.raises(gm.StorageError, match=r"replaced by another.*rescued\.db"):
            season.add_sponsors("A", 1)
    with gm.open(games.path) as new:
        assert new.restore(new.backups[0].path, "Season 1").tribute("A").sponsors == 5
        assert new.seasons == ["Spring", "Summer", "Season 1"]


def test_a_second_handle_inside_a_block_joins_it(games, season):
    other, revision = games.season(season.name), season.revision
    with season.together():
        season.add_sponsors("A", 6)
        other.buy("A", "food")
        with pytest.raises(gm.RuleError, match="stand alone"):
            other.roll_injuries()
    assert (other.revision, season.tribute("A").pack) == (revision + 1, {"food": 1})
    with season.what_if():
        other.add_sponsors("B", 9)
        assert season.tribute("B").sponsors == 9
    assert other.tribute("B").sponsors == 0


def test_what_goes_wrong_inside_a_block_is_not_blamed_on_the_file(tmp_path):
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(4))
        with pytest.raises(FileNotFoundError), season.together():
            (tmp_path / "my notes.txt").read_text()
        with pytest.raises(gm.RuleError, match="stand alone"), season.together():
            games.delete_season("Games")


@pytest.mark.parametrize("back", [1, 3600])
def test_a_revealed_draw_stays_revealed_when_the_clock_goes_back(games, season, clock, back):
    clock[0] = 10_000
    games.broadcast.put_on_air(season.name)
    season.fight("A", "B")
    clock[0] += 3
    assert not season.revealed().drawing
    clock[0] -= back
    assert not season.revealed().drawing


def test_after_the_clock_goes_back_the_show_waits_for_nothing_old(games, new, clock):
    clock[0] = 10_000
    season = new(4)
    games.broadcast.put_on_air(season.name)
    season.roll_injuries([1])
    season.show("title")
    clock[0] -= 3600
    with gm.open(games.path) as restarted:
        again = restarted.season(season.name)
        assert (again.revealed().drawing, on_stage(again._journal).view["scene"]["kind"]) == (
            False,
            "title",
        )
    season.spin_injury("A", 1)
    assert on_stage(season._journal).view["scene"]["starts_at"] == clock[0]
    assert season.revealed().drawing
    clock[0] += 3601
    with gm.open(games.path) as restarted:
        assert not restarted.season(season.name).revealed().drawing


def test_a_clock_put_back_by_a_moment_spoils_no_spin(games, season, clock):
    games.broadcast.put_on_air(season.name)
    season.fight("A", "B")
    clock[0] -= 1
    assert season.revealed().drawing


def test_the_latest_backup_is_the_newest_even_if_the_clock_has_gone_back(games, season):
    made = games.backup()
    ahead = datetime.strptime(made.name[:24], "%Y-%m-%d-%H%M%S-%f") + timedelta(hours=1)
    made.rename(made.with_name(f"{ahead:%Y-%m-%d-%H%M%S-%f}-by-hand.db"))
    next_day(season)
    assert [each.reason for each in games.backups[:2]] == ["end of day 1", "by hand"]


def test_erasing_a_player_names_every_file_that_may_still_hold_them(path, caplog):
    harm.TO_THE_FILE["is damaged"](path)
    gm.recover(path)
    with gm.open(path) as games:
        unopenable, newer = games.backup(), games.backup()
        unopenable.write_bytes(b"?" * 100 + unopenable.read_bytes()[100:])
        harm.run_sql(newer, "PRAGMA user_version = 99")
        missed = games.season("Spring").erase_player("A")
        assert games.season("Spring").handles == {}
    assert missed == [newer, unopenable, *path.parent.glob("*.damaged-*")]
    holding = {each for each in path.parent.rglob("*.db*") if each.is_file()}
    assert {each for each in holding if b"@Spring" in each.read_bytes()} <= set(missed)
    assert str(unopenable) in caplog.text
