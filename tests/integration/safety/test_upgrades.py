"""An upgrade is whole or absent, and costs a damaged file nothing more."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

import gamemaker as gm
from gamemaker.arena.events import CODEC
from gamemaker.common.entry import Entry
from gamemaker.store import connection, tables
from gamemaker.store.backups import Backups
from tests.arena import draw_the_rest
from tests.integration.safety import harm
from tests.promises.test_formats import HERE, facts

A_MIDDLE_ENTRY = "seq = 12 AND game = (SELECT id FROM game WHERE kind = 'season')"


def copy_of(version, folder, name="games.db"):
    return shutil.copy(HERE / f"format-{version}.sqlite", folder / name)


def facts_of(version):
    return json.loads((HERE / f"format-{version}-facts.json").read_text("utf-8"))


def contents(path):
    """Return every entry, each table's columns, and the format."""
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    queries = ("SELECT * FROM entry", columns, "PRAGMA user_version")
    return [sorted(harm.run_sql(path, query)) for query in queries]


def upgraded(path):
    gm.open(path).close()
    return contents(path)


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgraded_file_is_laid_out_as_a_new_one_and_its_backup_as_it_was(tmp_path, version):
    path = copy_of(version, tmp_path)
    before = contents(path)
    assert upgraded(path)[1:] == upgraded(tmp_path / "new.db")[1:]
    assert [contents(each.path) for each in Backups(path).all()] == [before]


@pytest.mark.parametrize("version", [1, 2])
def test_however_little_room_there_is_an_upgrade_is_whole_or_absent(tmp_path, monkeypatch, version):
    whole, connect = upgraded(copy_of(version, tmp_path, "roomy.db")), connection.connect
    path = copy_of(version, tmp_path)
    before = path.read_bytes()

    def on_a_full_disk(path):
        (opened := connect(path)).execute(f"PRAGMA max_page_count = {pages}")
        return opened

    monkeypatch.setattr(connection, "connect", on_a_full_disk)
    refusals = []
    for pages in range(len(before) // harm.PAGE, 2 * len(before) // harm.PAGE):  # noqa: B007
        try:
            gm.open(path).close()
            break
        except gm.StorageError as refusal:
            refusals.append(str(refusal))
            assert (path.read_bytes(), Backups(path).all()) == (before, [])
    assert refusals
    assert all("the disk is full" in each for each in refusals)
    assert contents(path) == whole


def half_upgraded(folder, rows):
    """Return a format 1 file as release 2.0 left it on a full disk, with those entries."""
    path = copy_of(1, folder)
    with closing(sqlite3.connect(path)) as file, file:
        file.executemany(
            "REPLACE INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?)", [r[:8] for r in rows]
        )
        file.execute("PRAGMA user_version = 2")
    return path


@pytest.mark.parametrize("told_up_to", [0, 30, 1000])
def test_a_file_that_was_left_half_upgraded_is_mended(tmp_path, told_up_to):
    whole = upgraded(copy_of(1, tmp_path, "roomy.db"))
    path = half_upgraded(tmp_path, [row for row in whole[0] if row[1] <= told_up_to])
    assert upgraded(path) == whole
    with gm.open(path) as games:
        assert facts(games) == facts_of(1)
        games.season("Everything").set_look(accent="#ff8800")


def test_a_half_upgraded_season_that_was_played_on_keeps_its_later_lines(tmp_path):
    path = half_upgraded(tmp_path, [])
    untold = contents(path)[0]
    # Playing on from the untold log numbers the new lines from 1, as release 2.0 did.
    with gm.open(tmp_path / "played.db") as games, closing(sqlite3.connect(path)) as file:
        (id_,) = file.execute("SELECT id FROM game WHERE kind = 'season'").fetchone()
        store, log = games._store, [row for row in untold if row[0] == id_]
        store.seasons.add("Everything", id_)
        store.season_log.append(id_, *(entry_of(row) for row in log))
        draw_the_rest(games.season("Everything"))
        tales = games.season("Everything")._state.story.tales
    assert tales
    with gm.open(half_upgraded(tmp_path, contents(games.path)[0])) as mended:
        assert mended.season("Everything")._state.story.tales == tales


def entry_of(row):
    _, number, id_, at, author, events, *times = row
    return Entry(number, id_, at, author, CODEC.validate_json(events), *times)


@pytest.mark.parametrize("version", [1, 2])
def test_an_upgrade_counts_each_tributes_substitutes_even_with_no_row_for_them(tmp_path, version):
    path = copy_of(version, tmp_path)
    harm.run_sql(path, "DELETE FROM profile")
    with gm.open(path) as games:
        tributes = games.season("Everything")._state.tributes
    counts = [(id_, str(len(t.players) - 1)) for id_, t in tributes.items() if t.players[1:]]
    assert counts
    assert harm.run_sql(path, "SELECT tribute, player FROM profile ORDER BY tribute") == counts


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("events", ["'[{'", "CAST(x'ff' AS TEXT)", "x'00'"])
def test_a_garbled_season_stays_damaged_and_keeps_no_other_game_shut(tmp_path, version, events):
    path = copy_of(version, tmp_path)
    harm.run_sql(path, f"UPDATE entry SET events = {events} WHERE {A_MIDDLE_ENTRY}")
    with gm.open(path) as games:
        assert games.match("Friendly").players[0] == "Ash"
        with pytest.raises(gm.StorageError, match="damaged"):
            games.season("Everything").history()


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_file_with_a_bad_page_is_recovered_with_every_draw(tmp_path, version):
    whole = upgraded(copy_of(version, tmp_path, "sound.db"))
    path = copy_of(version, tmp_path)
    harm.wipe_first_page_of(path, "sqlite_autoindex_entry_1")
    with pytest.raises(gm.StorageError, match="gamemaker restore"):
        gm.open(path)
    gm.recover(path)
    assert contents(path) == whole
    with gm.open(path) as games:
        assert facts(games) == facts_of(version)


@pytest.mark.parametrize("version", [1, 2])
def test_a_backup_of_an_older_format_mends_a_season(tmp_path, version):
    path = copy_of(version, tmp_path)
    gm.open(path).close()
    harm.run_sql(path, f"UPDATE entry SET at = at + 1 WHERE {A_MIDDLE_ENTRY}")
    assert "goes back to" in gm.recover(path)[0]
    with gm.open(path) as games:
        assert facts(games)["draws"] == facts_of(version)["draws"]


def test_a_present_file_that_is_marked_as_older_is_not_upgraded_again(games, season):
    season.substitute("A", handle="@new")
    before = harm.run_sql(games.path, "SELECT * FROM profile")
    harm.run_sql(games.path, f"PRAGMA user_version = {tables.FORMAT_VERSION - 1}")
    gm.open(games.path).close()
    assert harm.run_sql(games.path, "SELECT * FROM profile") == before
