"""The real discord.py, pointed at the stand-in and at nothing else."""

import socket

import pytest

from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.discord_bot import channel_posting
from gamemaker_dashboard.discord_bot.door import Discord
from tests.integration.discord_door.stand_in import StandIn


def _only_loopback(host, *more, look_up=socket.getaddrinfo, **named):
    assert host == "127.0.0.1"
    return look_up(host, *more, **named)


@pytest.fixture
def games(tmp_path):
    with open_as_host(tmp_path / "games.db") as opened:
        yield opened


@pytest.fixture
def server(monkeypatch, caplog):
    with StandIn() as running:
        monkeypatch.setattr(socket, "getaddrinfo", _only_loopback)
        for name, value in running.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(channel_posting, "LOOK_SECONDS", 0.03)
        monkeypatch.setattr(channel_posting, "PAUSES", (0.1,))
        yield running
    assert running.faults == []
    assert [each for each in caplog.get_records("call") if each.name == "gamemaker"] == []


@pytest.fixture
def door(games, server):
    opened = Discord(games)
    yield opened
    opened.close()
