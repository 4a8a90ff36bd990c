import os
from contextlib import closing

import pytest

import gamemaker as gm
from gamemaker_dashboard.server import quick_tunnel
from gamemaker_dashboard.server.tunnel import Tunnel
from tests.cloudflared import StandIn
from tests.panel import eventually

ORIGIN = "http://127.0.0.1:8476"


class OpenPort:
    fault, released = "", False

    def __init__(self):
        self.addresses = [ORIGIN, "http://192.0.2.7:8476"]

    def hold_open(self):
        return bool(self.addresses)


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    return StandIn(tmp_path / "bin", monkeypatch)


@pytest.fixture
def port():
    return OpenPort()


@pytest.fixture
def tunnel(games, cloudflared):
    with closing(Tunnel(games)) as made:
        yield made
    eventually(lambda: not (cloudflared.started and cloudflared.running))


def reaches(tunnel, state):
    eventually(lambda: tunnel.status.state == state)
    return tunnel.status


def test_a_tunnel_leads_to_the_players_port_whatever_else_cloudflared_is_set_up_for(
    tunnel, port, cloudflared, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "my-own")
    tunnel.start(port, "quick")
    assert tunnel.status[:3] == ("starting", "", "")
    assert reaches(tunnel, "up").address == cloudflared.address
    *flags, metrics, url, origin = cloudflared.started["arguments"]
    assert flags == [
        "tunnel",
        "--config",
        os.devnull,
        "--no-autoupdate",
        "--protocol",
        "http2",
        "--metrics",
    ]
    assert (metrics.split(":")[0], url, origin) == ("127.0.0.1", "--url", ORIGIN)
    assert "TUNNEL_NAME" not in cloudflared.started["environment"]


def test_a_second_press_starts_no_second_tunnel_but_a_restart_has_a_new_address(tunnel, port):
    tunnel.start(port, "quick")
    first = reaches(tunnel, "up")
    tunnel.start(port, "quick")
    assert tunnel.status == first
    tunnel.stop()
    assert tunnel.status.state == "off"
    tunnel.start(port, "quick")
    assert reaches(tunnel, "up").address != first.address


def test_a_dropped_connection_keeps_its_address_and_comes_back(tunnel, port, cloudflared):
    tunnel.start(port, "quick")
    up = reaches(tunnel, "up")
    cloudflared.behave("unready")
    down = reaches(tunnel, "down")
    assert down.address == up.address
    assert "has dropped" in down.fault
    cloudflared.behave("")
    assert reaches(tunnel, "up") == up


def test_a_tunnel_that_never_connects_offers_no_address(tunnel, port, cloudflared, monkeypatch):
    monkeypatch.setattr(quick_tunnel, "PATIENCE_SECONDS", 0.5)
    cloudflared.behave("unready")
    tunnel.start(port, "quick")
    down = reaches(tunnel, "down")
    assert not down.address
    assert "firewall" in down.fault


@pytest.mark.parametrize(("was_up", "cure"), [(False, "internet"), (True, "Put it online again")])
def test_a_tunnel_that_ends_says_what_to_do_and_stays_ended(
    tunnel, port, cloudflared, was_up, cure
):
    cloudflared.behave("" if was_up else "exit")
    tunnel.start(port, "quick")
    if was_up:
        reaches(tunnel, "up")
        cloudflared.behave("exit")
    ended = reaches(tunnel, "ended")
    assert cure in ended.fault
    assert (ended.address, ended.running) == ("", False)


@pytest.mark.parametrize(("how", "seconds"), [("deleted", 600), ("unready", 0.3)])
def test_a_tunnel_that_cloudflare_has_deleted_ends(
    tunnel, port, cloudflared, monkeypatch, how, seconds
):
    tunnel.start(port, "quick")
    reaches(tunnel, "up")
    monkeypatch.setattr(quick_tunnel, "DELETED_AFTER_SECONDS", seconds)
    cloudflared.behave(how)
    assert "for good" in reaches(tunnel, "ended").fault
    eventually(lambda: not cloudflared.running)


def test_the_tunnel_stops_when_the_players_port_closes(tunnel, port, cloudflared):
    tunnel.start(port, "quick")
    reaches(tunnel, "up")
    port.addresses = []
    reaches(tunnel, "off")
    eventually(lambda: not cloudflared.running)


def test_nothing_starts_without_a_port_or_without_cloudflared(tunnel, port, cloudflared):
    with pytest.raises(gm.GamemakerError, match="nothing to put online"):
        tunnel.start(None, "quick")
    cloudflared.program.unlink()
    with pytest.raises(gm.GamemakerError, match="not installed"):
        tunnel.start(port, "quick")
    assert tunnel.status.state == "off"
