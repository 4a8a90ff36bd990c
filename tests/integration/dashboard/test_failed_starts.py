"""An extra that fails leaves the panel running. A start that fails says why."""

import shutil
import subprocess
import sys
from importlib.metadata import packages_distributions
from urllib.request import urlopen

import pytest

import gamemaker as gm
from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.discord_bot import error_messages
from gamemaker_dashboard.discord_bot.door import Discord
from tests.arena import roster
from tests.folders import ROOT
from tests.integration.discord_door.stand_in import TOKEN, WEBHOOK
from tests.panel import Panel, eventually

WITHOUT = """
import runpy, sys
sys.modules.update(dict.fromkeys({modules!r}))
runpy.run_module("gamemaker_dashboard", run_name="__main__")
"""
WITH_A_BROKEN_STREAM = """
import runpy
from gamemaker_dashboard.web.stream import serving
serving.Feed = lambda games: 1 / 0
runpy.run_module("gamemaker_dashboard", run_name="__main__")
"""


def test_the_panel_runs_though_discord_and_the_warm_up_both_fail(tmp_path):
    shutil.copy(ROOT / "tests" / "promises" / "format-2.discord", tmp_path / "g.db.discord")
    panel, log = Panel(tmp_path / "g.db"), tmp_path / "g.log"
    broken = ["discord", "gamemaker.stats.style"]
    panel.program = "-c", WITHOUT.format(modules=broken)
    panel.games.new_season("Games", roster(4)).invite("A")
    with panel:
        with urlopen(f"{panel.url}/_panel/version", timeout=30) as answer:
            assert answer.status == 200
        eventually(lambda: all(f"of {each} halted" in log.read_text("utf-8") for each in broken))
        assert panel.stop() == 0
        log.unlink()


def test_without_its_library_discord_says_so_and_can_be_switched_off(tmp_path, monkeypatch):
    for module in "connection", "webhook":
        monkeypatch.setitem(sys.modules, f"gamemaker_dashboard.discord_bot.{module}", None)
    with open_as_host(tmp_path / "g.db") as games:
        door, season = Discord(games), games.new_season("Games", roster(4))
        with pytest.raises(gm.GamemakerError, match="All else works"):
            door.send_a_test(season, WEBHOOK)
        door.start_bot(season, TOKEN)
        assert door.health().bot_failure == error_messages.FAULTY.words
        door.forget_bot()
        assert (door.health().bot_failure, door.settings_file.exists) == ("", False)


@pytest.mark.parametrize(
    ("program", "said"),
    [
        (WITHOUT.format(modules=["pydantic"]), "Delete the folder .venv"),
        (WITHOUT.format(modules=["streamlit"]), "streamlit"),
        (WITH_A_BROKEN_STREAM, "ZeroDivisionError: division by zero"),
    ],
    ids=["first import", "later import", "in the server"],
)
def test_a_start_that_fails_says_why_with_no_traceback(tmp_path, program, said):
    panel = Panel(tmp_path / "g.db")
    with panel.games:
        command = [sys.executable, "-c", program, *panel.flags]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert (ended.returncode, said in ended.stderr, "Traceback" in ended.stderr) == (1, True, False)


def test_nothing_beside_a_script_of_ours_has_the_name_of_a_library():
    """Python puts a script's folder first on the path, and a notebook's too."""
    taken = {*sys.stdlib_module_names, *packages_distributions()}
    for folder in ROOT, ROOT / "benchmarks", ROOT / "notebooks":
        ours = {each.stem for each in folder.glob("*.py")}
        ours |= {each.parent.name for each in folder.glob("*/__init__.py")}
        assert ours & taken == set()
