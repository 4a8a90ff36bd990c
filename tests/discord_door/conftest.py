"""The real discord.py, pointed at the stand-in and at nothing else."""

import discord
import pytest
import yarl

import gamemaker as gm
from gamemaker_dashboard.discord_bot import connection, couriers
from gamemaker_dashboard.discord_bot.door import Discord
from tests.discord_door.stand_in import StandIn


@pytest.fixture
def games(tmp_path):
    with gm.open(tmp_path / "games.db") as opened:
        yield opened


@pytest.fixture
def server(monkeypatch, caplog):
    with StandIn() as running:
        monkeypatch.setattr(discord.http.Route, "BASE", running.api)
        gateway = yarl.URL(running.gateway)
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        monkeypatch.setattr(couriers, "LOOK_SECONDS", 0.03)
        for module in couriers, connection:
            monkeypatch.setattr(module, "PAUSES", (0.1,))
        yield running
    assert running.faults == []
    assert [each for each in caplog.get_records("call") if each.name == "gamemaker"] == []


@pytest.fixture
def door(games, server):
    opened = Discord(games)
    yield opened
    opened.close()
