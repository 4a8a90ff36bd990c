"""The panel's parts for the schedule, for going online, and for a copy of the games."""

import sys
from contextlib import closing

import pytest

import gamemaker as gm
from gamemaker.host.games_file import download, open_as_host
from gamemaker_dashboard.server import runtime
from tests.arena import ODD_NAME
from tests.integration.dashboard.test_tunnel import OpenPort, reaches
from tests.tailscale import APPROVAL, StandIn

SITE, PHONES = "https://games.example.org", "Phones and co-hosts"


@pytest.fixture
def games(tmp_path):
    with open_as_host(tmp_path / "games.db") as opened:
        yield opened


def test_a_host_sets_the_times_and_queues_questions_and_today_says_what_is_next(tab, season):
    assert "schedule" not in tab("today").text
    page = tab("settings").open("Schedule")
    page.fill("selectbox", "The wheels spin", "12:00").run().press("Turn the schedule on")
    assert ("while orders are open" in page.text, season.schedule) == (True, None)
    page.fill("selectbox", "The wheels spin", "20:00").run().press("Turn the schedule on")
    assert (season.schedule.ask_at, season.schedule.spin_at) == ("09:00", "20:00")
    assert "No question is queued" in tab("today").text
    first = page.find("selectbox", "From the question bank").options[0]
    page.fill("selectbox", "From the question bank", first).run().press("Add it to the queue")
    assert first not in page.find("selectbox", "From the question bank").options
    season.queue_question(ODD_NAME, ["<i>", "B"])
    assert "Day 1: ask the question and set the deadline" in tab("today").text
    page.run().press("Remove").press("Turn it off")
    assert ([each.text for each in season.queued_questions], season.schedule) == ([ODD_NAME], None)
    assert "<b>Zoë" not in page.text


def test_settings_compares_the_ways_and_offers_no_hosts_link_until_it_is_online(tab, season):
    page = tab("settings").open(PHONES, "Which way suits me?")
    assert all(each in page.text for each in ("quick tunnel", "Tailscale", "$7", "Google Form"))
    assert "Make their link" not in [each.label for each in page.app.button]


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a real one may be found.")
def test_put_it_online_uses_the_funnel_if_tailscale_is_installed(tab, tmp_path, monkeypatch):
    tailscale, running = StandIn(tmp_path / "bin", monkeypatch), runtime.current()
    tailscale.behave("not enabled")
    running.players = OpenPort()
    with closing(running.tunnel):
        page = tab("settings").open(PHONES).press("Put it online").press("Go online")
        reaches(running.tunnel, "down")
        assert page.run().app.get("link_button")[0].proto.url == APPROVAL
        tailscale.behave("")
        reaches(running.tunnel, "up")
        page.run().press("Sign my phone in")
    (link,) = running.games.store.sign_ins.all()
    assert (link.address, "data:image/png" in page.text) == (tailscale.address, True)


def test_one_device_of_a_host_can_be_revoked_alone(tab, games):
    runtime.current().server_address, sign_ins = SITE, games.store.sign_ins
    for device in "iPhone", "Windows":
        sign_ins.use_link(sign_ins.make_link("Effie", SITE)[-40:], device)
    page = tab("settings").open(PHONES)
    assert ("Wi-Fi" in page.text.partition("Players anywhere")[2], SITE in page.text) == (
        False,
        True,
    )
    page.press("Revoke only iPhone").press("Revoke it")
    assert [each.device for each in sign_ins.all()] == ["Windows"]


def test_the_whole_file_can_be_downloaded_and_the_panel_says_when(tab, games, season, tmp_path):
    assert "has yet to be taken" in tab("settings").open("Backups").text
    (tmp_path / "copy.db").write_bytes(download(games.store))
    with gm.open(tmp_path / "copy.db") as copy:
        assert copy.season(season.name).history() == season.history()
    assert "was taken on" in tab("settings").open("Backups").text
    assert list(tmp_path.glob(".*partial")) == []
