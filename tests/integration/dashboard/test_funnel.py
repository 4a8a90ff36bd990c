import sys
from contextlib import closing

import pytest

from gamemaker_dashboard.server import funnel
from gamemaker_dashboard.server.tunnel import Tunnel
from tests.arena import roster
from tests.integration.dashboard.test_tunnel import ORIGIN, OpenPort, reaches
from tests.panel import Panel, eventually, is_open
from tests.tailscale import APPROVAL, StandIn

pytestmark = pytest.mark.skipif(
    sys.platform != "linux", reason="Elsewhere a real one may be found."
)


@pytest.fixture
def tailscale(tmp_path, monkeypatch):
    monkeypatch.setattr(funnel, "CHECK_SECONDS", 0.1)
    return StandIn(tmp_path / "bin", monkeypatch)


@pytest.fixture
def tunnel(games, tailscale):
    with closing(Tunnel(games)) as made:
        yield made
    eventually(lambda: not tailscale.leads_to)


def test_a_funnel_that_was_on_comes_back_and_one_that_was_stopped_does_not(
    games, tunnel, tailscale
):
    tunnel.resume(OpenPort())
    assert tunnel.status.state == "off"
    tunnel.start(OpenPort(), "funnel")
    assert (reaches(tunnel, "up").address, tailscale.leads_to) == (tailscale.address, ORIGIN)
    tunnel.close()
    assert not tailscale.leads_to
    tunnel.resume(OpenPort())
    assert tunnel.status.address == reaches(tunnel, "up").address == tailscale.address
    tunnel.stop()
    tunnel.resume(OpenPort())
    assert tunnel.status.state == "off"


@pytest.mark.parametrize(
    ("how", "said", "page"),
    [
        ("signed out", "sign in", ""),
        ("not enabled", "allow Funnel", APPROVAL),
        ("denied", "Access denied", ""),
    ],
)
def test_it_says_what_is_in_the_way_and_goes_online_once_that_is_cured(
    tunnel, tailscale, how, said, page
):
    tailscale.behave(how)
    tunnel.start(OpenPort(), "funnel")
    down = reaches(tunnel, "down")
    assert (said in down.fault, down.cure_at, down.address) == (True, page, "")
    tailscale.behave("")
    reaches(tunnel, "up")


def test_a_lost_connection_keeps_the_address_and_another_computer_stays_offline(tunnel, tailscale):
    tunnel.start(OpenPort(), "funnel")
    reaches(tunnel, "up")
    tailscale.behave("signed out")
    assert reaches(tunnel, "down").address == tailscale.address
    tunnel.close()
    tailscale.behave("renamed")
    tunnel.resume(OpenPort())
    assert "another name" in reaches(tunnel, "ended").fault
    assert not tailscale.leads_to


def test_gamemaker_starts_online_and_its_funnel_ends_with_a_kill_or_the_last_link(
    tmp_path, tailscale
):
    panel = Panel(tmp_path / "games.db")
    season, settings = panel.games.new_season("Games", roster(4)), panel.games.store.settings
    season.invite("A")
    settings.set("funnel_address", tailscale.address)
    with panel:
        eventually(lambda: tailscale.leads_to == panel.player_url)
        panel.process.kill()
        eventually(lambda: not tailscale.leads_to)
        panel.start()
        eventually(lambda: tailscale.leads_to)
        season.uninvite("A")
        eventually(lambda: not (tailscale.leads_to or is_open(panel.player_port)))
        eventually(lambda: not settings.get("funnel_address"))
