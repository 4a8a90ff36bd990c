"""Discord through each way of starting Gamemaker, with nothing loaded or patched beforehand."""

import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.arena import roster
from tests.browser.conftest import cannot_run
from tests.browser.host import button, open_tab, switch_on
from tests.folders import ROOT
from tests.integration.discord_door.members import Member, texts
from tests.integration.discord_door.stand_in import CHANNEL, TOKEN, WEBHOOK, StandIn
from tests.panel import Panel, eventually

WATCHING_THE_PATH = """
import runpy, sys
def watch(event, arguments):
    if event == "import" and any("gamemaker_" in each for each in sys.path):
        print("On the path:", sys.path)
sys.addaudithook(watch)
runpy.run_module("gamemaker_dashboard", run_name="__main__", alter_sys=True)
"""


@pytest.fixture
def server(monkeypatch):
    with StandIn() as running:
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        yield running
    assert running.faults == []


def from_the_readme(folder):
    if Path(sys.prefix).resolve() != (ROOT / ".venv").resolve():
        cannot_run("run.py would set up an environment of its own. Use `python run.py test`.")
    (folder / "discord.py").write_text("raise SystemExit('A file of the host was imported')")
    return ROOT / "run.py"


def installed(folder):
    """Write the command as pip does."""
    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    module, function = recipe["project"]["scripts"]["gamemaker"].split(":")
    command = folder / "gamemaker"
    command.write_text(f"import sys\nfrom {module} import {function}\nsys.exit({function}())")
    return command


@pytest.mark.parametrize("command", [from_the_readme, installed])
def test_a_host_sets_both_halves_up_and_they_work_after_a_restart(page, server, tmp_path, command):
    panel = Panel(tmp_path / "games.db")
    panel.program = [command(tmp_path)]
    season = panel.games.new_season("Games", roster(4))
    season.start_day()
    switch_on(season, "discord")
    with panel:
        page.goto(f"{panel.url}/settings")
        open_tab(page, "Discord")
        page.get_by_label("The webhook's address").first.fill(WEBHOOK)
        button(page, "Send a test").click()
        button(page, "Stop posting").wait_for()
        page.get_by_label("The bot's token").first.fill(TOKEN)
        button(page, "Start the bot").click()
        page.get_by_label("The channel for its buttons").first.click()
        expect(page.get_by_role("option")).to_have_text(["#arena in Panem"])
        page.get_by_role("option").click()
        eventually(lambda: server.posts[CHANNEL])
        page.close()
        assert panel.stop() == 0
        season.ask("Which way?", ["Up", "Down"])
        panel.start()
        for posts in server.posts["webhook"], server.posts[CHANNEL]:
            eventually(lambda posts=posts: "Which way?" in texts(posts)[-1])
        eventually(lambda: server.connected)
        assert "Claim yours" in Member(server, 1).command().text


def test_the_file_that_locked_a_host_out_no_longer_does(page, server, tmp_path):
    shutil.copy(ROOT / "tests" / "promises" / "format-2.discord", tmp_path / "games.db.discord")
    panel = Panel(tmp_path / "games.db")
    panel.games.new_season("Games", roster(4))
    with panel:
        page.goto(f"{panel.url}/settings")
        open_tab(page, "Discord")
        button(page, "Follow this one instead").click()
        expect(page.get_by_text("does not accept the bot's token")).to_be_visible()


def test_no_folder_of_ours_is_ever_put_on_the_import_path(page, tmp_path):
    panel = Panel(tmp_path / "games.db")
    panel.program = "-c", WATCHING_THE_PATH
    switch_on(panel.games.new_season("Games", roster(4)), "discord")
    with panel:
        page.goto(f"{panel.url}/settings")
        open_tab(page, "Discord")
        button(page, "Send a test").wait_for()
    assert "On the path" not in panel.output
