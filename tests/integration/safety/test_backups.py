import shutil
import sqlite3
from contextlib import closing

import pytest

import gamemaker as gm
from gamemaker.store import backups, connection, tables
from gamemaker.views.host.today import fights_today
from gamemaker_dashboard.cli import main
from tests.arena import draw_the_rest, hurt, kill, next_day, picture
from tests.integration.safety import harm

VERSION = tables.FORMAT_VERSION


def test_each_day_ends_with_a_backup_and_only_so_many_are_kept(games, new, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    season = new(12, fatal_run=0)
    games.backup()
    for _ in range(4):
        next_day(season)
    assert reasons(games) == ["end of day 4", "end of day 3", "by hand"]
    with gm.open(games.backups[0].path) as copy:
        assert copy.season(season.name).next_step.words == "Start Day 5"


def reasons(games):
    early = "after new game", "start of day 1"
    return [each.reason for each in games.backups if each.reason not in early]


def test_only_a_few_of_the_backups_that_follow_a_new_game_are_kept(games, new, monkeypatch):
    monkeypatch.setattr(backups, "KEPT_OF_NEW_GAMES", 2)
    names = [new(start=False).name for _ in range(3)]
    with gm.open(games.backups[0].path) as newest:
        assert (len(games.backups), newest.seasons) == (2, names)


def test_a_deleted_match_is_in_a_backup_that_pushes_out_no_deleted_season(games, new, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 1)
    games.delete_season(new().name)
    match = games.new_match("Friendly", ["Ash", "Wren"])
    match.play(match.legal_actions()[0])
    games.delete_match("Friendly")
    assert (games.matches, reasons(games)) == ([], ["before match delete", "before delete"])
    with gm.open(games.backups[0].path) as older:
        assert older.match("Friendly").revision == 2


def test_cleared_tables_are_in_a_backup_unless_it_was_only_a_what_if(games, new):
    season = new(start=False)
    season.clear_tables()
    seated = len(season.seat_tables())
    with season.what_if():
        season.clear_tables()
        assert season.tables == []
    assert (len(season.tables), reasons(games)) == (seated, [])
    with season.together():
        season.clear_tables()
    assert (season.tables, reasons(games)) == ([], ["before match delete"])
    with gm.open(games.backups[0].path) as older:
        assert len(older.season(season.name).tables) == seated


def test_the_oldest_days_give_way_until_the_backups_fit_their_room(games, new, monkeypatch):
    monkeypatch.setattr(backups, "FEWEST_DAYS", 1)
    season = new(12, fatal_run=0)
    for _ in range(3):
        next_day(season)
    room = int(2.9 * games.path.stat().st_size) + games.backups[-1].path.stat().st_size
    monkeypatch.setattr(backups, "ROOM", room)
    next_day(season)
    assert reasons(games) == ["end of day 4", "end of day 3"]
    assert sum(each.path.stat().st_size for each in games.backups) <= room


def test_the_latest_days_and_every_other_kind_are_kept_whatever_their_size(games, new, monkeypatch):
    monkeypatch.setattr(backups, "ROOM", 0)
    monkeypatch.setattr(backups, "FEWEST_DAYS", 2)
    games.delete_season(new().name)
    season = new(12, fatal_run=0)
    for _ in range(3):
        next_day(season)
        games.backup()
    assert [each for each in reasons(games) if each != "by hand"] == [
        "end of day 3",
        "end of day 2",
        "before delete",
    ]
    assert reasons(games).count("by hand") == 3


def packed_entries(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("SELECT count(*) FROM entry WHERE typeof(events) = 'blob'").fetchone()[
            0
        ]


def test_an_ordinary_season_is_stored_as_plain_text(games, new):
    next_day(new(24))
    assert not packed_entries(games.path)


def test_a_large_season_is_stored_compressed_and_its_backups_open_and_restore(games, new):
    season = new(150)
    draw_the_rest(season)
    before, backup = season.death_wheel(1), games.backups[0].path
    assert packed_entries(backup)
    with gm.open(backup) as older:
        assert picture(older.season(season.name)) == picture(season)
    season.start_day()
    games.restore(backup, season.name)
    assert (season.day, season.death_wheel(1).lines) == (1, before.lines)


def test_a_garbled_compressed_entry_is_damage_that_a_backup_mends(games, new):
    season = new(150)
    draw_the_rest(season)
    harm.run_sql(
        games.path, "UPDATE entry SET events = substr(events, 1, 50) WHERE typeof(events) = 'blob'"
    )
    with gm.open(games.path) as again, pytest.raises(gm.StorageError, match="damaged"):
        again.season(season.name).history()
    assert "goes back to Day 1" in gm.recover(games.path)[0]


def test_a_restore_is_public_lists_the_draws_it_dropped_and_touches_no_other_season(games, new):
    season, other = new(), new()
    next_day(season)
    first = games.backups[0].path
    hurt(season, {"A": 1})
    kill(season, "B")
    other.add_sponsors("A", 5)
    games.broadcast.put_on_air(season.name)
    games.restore(first, season.name, author="Plutarch")
    assert (season.day, "B" in season.living, other.tribute("A").sponsors) == (1, True, 5)
    view = games.broadcast.view()
    assert view["scene"]["title"] == "On the record"
    first_line, *_, last_line = view["season"]["record"]
    assert (
        first_line == "The host restored a backup from Day 1. That dropped 4 draws and statements."
    )
    assert last_line == "Dropped: Day 2, death 1: The cannon fires for B."
    assert season.history()[-1].author == "Plutarch"
    with pytest.raises(gm.RuleError, match="never crosses a restore"):
        season.undo()


def test_a_second_restore_cannot_hide_the_first(games, season):
    start = games.backup()
    season.fight("A", "B", "heads")
    for _ in range(2):
        games.restore(start, season.name)
    assert "A won the fight against B" in str(season.history()[-1])
    before_the_first = [each for each in games.backups if each.reason == "before restore"][-1]
    games.restore(before_the_first.path, season.name)
    assert fights_today(season.__log__()[0], season._state) == ["Heads: A won the fight against B."]
    assert str(season.history()[-1]).endswith("That dropped no draw.")


def test_a_restore_abandons_a_receipt_whose_secret_may_be_out(games, season):
    season.witness("A comment")
    waiting = games.backup()
    season.withdraw("A")
    games.restore(waiting, season.name)
    assert "Dropped: The receipt for the injury wheel" in str(season.history()[-1])
    assert season.next_step.needs == "receipt"


def test_a_deleted_season_comes_back_from_the_backup_made_first(games, season):
    games.delete_season("Season 1")
    before_the_delete = games.backups[0].path
    games.new_season("Season 1")
    back = games.restore(before_the_delete, "Season 1")
    assert (back.name, len(back.living)) == ("Season 1 (restored)", 8)
    assert "Any draws made after it are lost" in str(back.history()[-1])


def test_an_erased_player_is_gone_from_the_backups_too(games, season, tmp_path):
    season.edit_tribute("A", handle="@very_private")
    next_day(season)
    season.erase_player("A")
    assert not any(b"very_private" in f.read_bytes() for f in tmp_path.rglob("*") if f.is_file())


def test_a_day_stands_when_its_backup_cannot_be_written(games, season, tmp_path):
    shutil.rmtree(tmp_path / "games.db-backups")
    (tmp_path / "games.db-backups").write_text("In the way")
    draw_the_rest(season)
    assert season.next_step.action in ("start_day", "over")
    assert "No backup could be written" in games._store.backup_fault


@pytest.mark.parametrize(
    ("pragma", "words"),
    [("max_page_count = 1", "disk is full"), ("query_only = ON", "cannot be written")],
)
def test_a_full_disk_or_a_read_only_file_is_one_sentence_and_harms_nothing(
    games, season, pragma, words
):
    before = picture(season)
    games._store.database._writer.driver.execute(f"PRAGMA {pragma}")
    with pytest.raises(gm.StorageError, match=words):
        season.import_tally(
            "\n".join(f"A, {count}, from Fan {count}" for count in range(1, 300)).encode()
        )
    with gm.open(games.path) as again:
        assert picture(again.season(season.name)) == picture(season) == before


def test_a_block_that_carries_on_after_the_disk_filled_saves_no_part_of_itself(games, season):
    def carry_on():
        with season.together():
            season.edit_tribute("A", handle="@ash")
            with pytest.raises(gm.StorageError, match="disk is full"):
                games._store.settings.set("large", "x" * 100_000)
            season.edit_tribute("B", handle="@bram")

    games._store.database._writer.driver.execute("PRAGMA max_page_count = 1")
    with pytest.raises(gm.StorageError, match="space"):
        carry_on()
    assert season.handles == {}


def test_a_locked_file_is_one_sentence_and_works_again_afterwards(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0.01)
    with gm.open(tmp_path / "locked.db") as games, closing(sqlite3.connect(games.path)) as other:
        season = games.new_season("Games", ["Ash", "Wren"])
        other.execute("BEGIN EXCLUSIVE")
        for attempt in (lambda: season.add_sponsors("Ash", 1), games.backup):
            with pytest.raises(gm.StorageError, match="locked"):
                attempt()
        other.rollback()
        season.add_sponsors("Ash", 2)
        assert season.tribute("Ash").sponsors == 2


def test_a_log_with_a_row_missing_is_called_damaged(games, season):
    season.add_sponsors("A", 1)
    harm.run_sql(games.path, "DELETE FROM entry WHERE seq = 2")
    with gm.open(games.path) as again, pytest.raises(gm.StorageError, match="damaged"):
        again.season(season.name).history()


def test_a_backup_inside_a_block_is_refused_and_the_block_goes_on(games, season):
    with season.together():
        season.edit_tribute("A", handle="@ash")
        with pytest.raises(gm.RuleError, match="stand alone"):
            games.backup()
        with pytest.raises(gm.RuleError, match="already a tribute"):
            season.substitute("A", name="B", handle="@new")
    assert season.handles == {"A": "@ash"}


def test_the_terminal_never_backs_up_a_file_that_is_not_there(tmp_path, capsys):
    assert main(["backup", "--db", str(tmp_path / "typo.db")]) == 1
    assert "There is no games file" in capsys.readouterr().err
    assert not (tmp_path / "typo.db").exists()


def test_erasing_a_player_from_older_backups_makes_no_copy_of_them(games, season, monkeypatch):
    season.edit_tribute("A", handle="@very_private")
    next_day(season)
    monkeypatch.setattr(tables, "FORMAT_VERSION", VERSION + 1)
    with gm.open(games.path) as upgraded:
        upgraded.season(season.name).erase_player("A")
    assert not any(b"very_private" in f.read_bytes() for f in games.path.parent.rglob("*.db"))
