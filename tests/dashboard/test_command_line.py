import socket
import sys

import pytest

import gamemaker as gm
from gamemaker_dashboard.cli import main
from tests.panel import Panel


def test_demo_adds_its_two_seasons_once(tmp_path):
    for _ in range(2):
        assert main(["demo", "--db", str(tmp_path / "g.db")]) == 0
    with gm.open(tmp_path / "g.db") as games:
        assert len(games.seasons) == 2


def test_a_port_in_use_is_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1]), "--no-browser"]) == 1
    assert "is in use" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_ends_the_panel_cleanly(tmp_path):
    with Panel(tmp_path / "g.db") as panel:
        assert panel.stop() == 0
    assert "Everything is saved" in panel.output
