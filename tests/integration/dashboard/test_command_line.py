import socket
import subprocess
import sys
import threading
import webbrowser
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest import mock

import pytest

import gamemaker as gm
from gamemaker_dashboard.cli import main
from gamemaker_dashboard.server.network import FIREWALL
from tests.panel import Panel, eventually

NEVER_WARM = """
import runpy, threading
threading.Thread(target=threading.Event().wait).start()
runpy.run_module("gamemaker_dashboard", run_name="__main__")
"""
CTRL_C_IN_A_FINALIZER = """
import runpy, signal, sys, weakref
# A shell's background job starts with Ctrl-C ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
def press(event, arguments):
    if event == "import" and arguments[0] == "{module}":
        weakref.finalize(set(), signal.raise_signal, signal.SIGINT)
sys.addaudithook(press)
runpy.run_module("gamemaker_dashboard", run_name="__main__")
"""


def test_demo_adds_its_two_seasons_once(tmp_path):
    for _ in range(2):
        assert main(["demo", "--db", str(tmp_path / "g.db")]) == 0
    with gm.open(tmp_path / "g.db") as games:
        assert len(games.seasons) == 2


def test_a_port_in_use_is_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["--port", str(taken.getsockname()[1]), "--no-browser"]) == 1
    assert "is in use" in capsys.readouterr().err


def test_ctrl_c_ends_the_panel_cleanly(tmp_path):
    with Panel(tmp_path / "g.db") as panel:
        assert panel.stop() == 0
    assert "Everything is saved" in panel.output
    assert FIREWALL not in panel.output


def test_ctrl_c_does_not_wait_for_the_warm_up(tmp_path):
    panel = Panel(tmp_path / "g.db")
    panel.program = "-c", NEVER_WARM
    with panel:
        assert panel.stop() == 0
    assert "Everything is saved" in panel.output


@pytest.mark.parametrize("module", ["gamemaker", "streamlit", "uvicorn"])
def test_ctrl_c_stops_a_starting_panel_even_when_it_lands_in_a_finalizer(module, tmp_path):
    panel = Panel(tmp_path / "g.db")
    program = CTRL_C_IN_A_FINALIZER.format(module=module)
    with panel.games:
        ended = subprocess.run(
            [sys.executable, "-c", program, *panel.flags],
            capture_output=True,
            timeout=30,
            check=False,
        )
    assert not ended.stderr


@pytest.mark.parametrize("flag", ["--host", "--stream-host", "--player-host"])
def test_the_firewall_is_mentioned_before_a_port_is_opened_to_the_network(
    flag, capsys, monkeypatch
):
    monkeypatch.setattr(socket.socket, "bind", mock.Mock(side_effect=PermissionError))
    assert main([flag, "0.0.0.0"]) == 1
    assert FIREWALL in capsys.readouterr().out


def test_reuse_opens_the_running_panel_even_behind_its_passcode(tmp_path, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    with Panel(tmp_path / "g.db", "--passcode", "mockingjay") as panel:
        assert main(["--reuse", "--port", str(panel.port)]) == 0
        assert opened == [panel.url]
        assert main(["--port", str(panel.port)]) == 1
    assert "already running" in capsys.readouterr().out


def test_of_two_that_start_together_one_runs_and_the_other_gives_way(tmp_path):
    panel = Panel(tmp_path / "g.db", "--reuse")
    with panel.games:
        command = [sys.executable, *panel.program, *panel.flags]
        both = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
        try:
            eventually(lambda: any(each.poll() is not None for each in both), 90)
            assert {each.poll() for each in both} == {0, None}
        finally:
            for each in both:
                each.kill()
                each.wait()


def test_reuse_does_not_take_another_program_for_the_panel(capsys):
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        assert main(["--reuse", "--port", str(other.server_port), "--no-browser"]) == 1
        other.shutdown()
    assert "is in use" in capsys.readouterr().err
