"""What differs on Windows: its code pages, and files that are held fast while they are open."""

import os
import subprocess
import sys

import pytest

import gamemaker as gm
from tests.panel import Panel

NAMES = ["Zoë", "Łucja", "美咲", "Ash 🔥"]
SEASON = "Igrzyska Głodowe 第74回"
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="Only Windows holds a file fast.")


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "Zoë’s 游戏 #1 100%"
    made.mkdir()
    return made


@pytest.fixture
def games(folder):
    with gm.open(folder / "głód.db") as opened:
        yield opened


@pytest.fixture
def season(games):
    made = games.new_season(SEASON, [{"name": name, "training_score": 8} for name in NAMES])
    made.start_day()
    return made


def piped(*arguments):
    """Run a job with its output in a pipe, to which Windows gives an old code page."""
    done = subprocess.run(
        [sys.executable, "-m", "gamemaker_dashboard", *map(str, arguments)],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_any_folder_and_any_names_are_exported_backed_up_and_recovered(games, season, folder):
    for ending in ("json", "xlsx", "csv"):
        season.export(folder / f"{SEASON}.{ending}")
    copy = games.import_season(folder / f"{SEASON}.json", "Copy")
    assert [each.name for each in copy.tributes()] == NAMES
    games.backup()
    games.close()
    games.path.write_bytes(b"Overwritten" * 100)
    gm.recover(games.path)
    with gm.open(games.path) as again:
        assert [each.name for each in again.season(SEASON).tributes()] == NAMES


def test_the_panel_runs_from_any_folder(folder):
    with Panel(folder / "głód.db") as panel:
        assert panel.stop() == 0
    assert "głód.db" in panel.output


def test_piped_output_keeps_every_name(folder):
    roster = folder / "名簿.csv"
    roster.write_text("name,training_score\n" + "".join(f"{n},8\n" for n in NAMES), "utf-8")
    printed = piped("roster", roster)
    assert all(name.encode() in printed for name in NAMES)
    assert b"\r\r" not in printed


@on_windows
def test_an_export_over_a_file_that_is_open_says_so_and_leaves_it(season, folder):
    (path := folder / "open.csv").write_text("As it was")
    with path.open(), pytest.raises(gm.StorageError, match="open in another program"):
        season.export(path)
    assert path.read_text() == "As it was"
    assert not list(folder.glob("*.partial"))


@on_windows
def test_recovering_a_file_that_is_open_elsewhere_says_so_and_works_later(games, season):
    games.backup()
    games.close()
    games.path.write_bytes(b"Overwritten" * 100)
    with games.path.open(), pytest.raises(gm.StorageError, match="is in use"):
        gm.recover(games.path)
    assert gm.recover(games.path)


def test_an_old_backup_that_is_open_holds_up_no_new_one(games, season, monkeypatch):
    monkeypatch.setattr("gamemaker.store.backups.KEPT", 1)
    with games.backup().open():
        assert games.backup().exists()
