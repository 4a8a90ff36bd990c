import os
from contextlib import closing
from types import SimpleNamespace

import pytest

import gamemaker as gm
from gamemaker_dashboard.server import tunnel as tunnels
from tests.cloudflared import StandIn
from tests.panel import eventually

ORIGIN = "http://127.0.0.1:8476"


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    return StandIn(tmp_path / "bin", monkeypatch)


@pytest.fixture
def port():
    return SimpleNamespace(addresses=[ORIGIN, "http://192.0.2.7:8476"])


@pytest.fixture
def tunnel(cloudflared):
    with closing(tunnels.Tunnel()) as made:
        yield made
    eventually(lambda: not (cloudflared.started and cloudflared.running))


def reaches(tunnel, state):
    eventually(lambda: tunnel.status.state == state)
    return tunnel.status


def test_a_tunnel_leads_to_the_players_port_whatever_else_cloudflared_is_set_up_for(
    tunnel, port, cloudflared, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "my-own")
    tunnel.start(port)
    assert tunnel.status == ("starting", "", "")
    assert reaches(tunnel, "up").address == cloudflared.address
    *flags, metrics, url, origin = cloudflared.started["arguments"]
    assert flags == ["tunnel", "--config", os.devnull, "--no-autoupdate", "--metrics"]
    assert (metrics.split(":")[0], url, origin) == ("127.0.0.1", "--url", ORIGIN)
    assert "TUNNEL_NAME" not in cloudflared.started["environment"]


def test_a_second_press_starts_no_second_tunnel_but_a_restart_has_a_new_address(tunnel, port):
    tunnel.start(port)
    first = reaches(tunnel, "up")
    tunnel.start(port)
    assert tunnel.status == first
    tunnel.stop()
    assert tunnel.status.state == "off"
    tunnel.start(port)
    assert reaches(tunnel, "up").address != first.address


def test_a_dropped_connection_keeps_its_address_and_comes_back(tunnel, port, cloudflared):
    tunnel.start(port)
    up = reaches(tunnel, "up")
    cloudflared.behave("unready")
    down = reaches(tunnel, "down")
    assert down.address == up.address
    assert "has dropped" in down.fault
    cloudflared.behave("")
    assert reaches(tunnel, "up") == up


def test_a_tunnel_that_never_connects_offers_no_address(tunnel, port, cloudflared, monkeypatch):
    monkeypatch.setattr(tunnels, "PATIENCE_SECONDS", 0.5)
    cloudflared.behave("unready")
    tunnel.start(port)
    down = reaches(tunnel, "down")
    assert not down.address
    assert "firewall" in down.fault


@pytest.mark.parametrize(("was_up", "cure"), [(False, "internet"), (True, "Put it online again")])
def test_a_tunnel_that_ends_says_what_to_do_and_stays_ended(
    tunnel, port, cloudflared, was_up, cure
):
    cloudflared.behave("" if was_up else "exit")
    tunnel.start(port)
    if was_up:
        reaches(tunnel, "up")
        cloudflared.behave("exit")
    ended = reaches(tunnel, "ended")
    assert cure in ended.fault
    assert (ended.address, ended.running) == ("", False)


def test_the_tunnel_stops_when_the_players_port_closes(tunnel, port, cloudflared):
    tunnel.start(port)
    reaches(tunnel, "up")
    port.addresses = []
    reaches(tunnel, "off")
    eventually(lambda: not cloudflared.running)


def test_nothing_starts_without_a_port_or_without_cloudflared(tunnel, port, cloudflared):
    with pytest.raises(gm.GamemakerError, match="nothing to put online"):
        tunnel.start(SimpleNamespace(addresses=[]))
    cloudflared.program.unlink()
    with pytest.raises(gm.GamemakerError, match="not installed"):
        tunnel.start(port)
    assert tunnel.status.state == "off"
