"""The server's side of the schedule: what counts as an outage."""

from datetime import UTC, datetime
from types import SimpleNamespace

import pytest

from gamemaker.host import invitations
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.schedule_timer import ScheduleTimer, cut_off
from tests.arena import draw_the_rest

ADDRESS = "http://192.0.2.7:8476"


def at(hour, minute=0):
    return datetime(2027, 5, 2, hour, minute, tzinfo=UTC).timestamp()


@pytest.fixture
def port(games):
    port = SimpleNamespace(addresses=["http://127.0.0.1:8476", ADDRESS], fault="")
    runtime.start(runtime.Runtime(games, players=port))
    return port


@pytest.fixture
def season(clock, new, port):
    season = new(24)
    draw_the_rest(season)
    season.invite(season.living[0])
    season.set_schedule("UTC", "17:00", "19:00", "19:00")
    season.queue_question("Which way?", ["Up", "Down"])
    clock[0] = at(17)
    return season


def run(timer, clock, until):
    while clock[0] <= until:
        timer.look()
        clock[0] += 30


@pytest.mark.parametrize("outage", ["", "restart", "sleep", "closed port"])
def test_even_a_short_outage_in_the_last_hour_leaves_the_spins_to_the_host(
    season, clock, port, outage
):
    timer = ScheduleTimer()
    timer.look()
    clock[0] = at(17, 59)
    run(timer, clock, at(18, 10))
    timer = ScheduleTimer() if outage == "restart" else timer
    clock[0] += 60 if outage == "sleep" else 0
    port.fault = "The port is in use." if outage == "closed port" else ""
    timer.look()
    port.fault = ""
    run(timer, clock, at(19, 1))
    assert season.day == 2
    assert ("whole hour" in season.upcoming().problem) == bool(outage)
    assert season.injury_wheel(2).locked != bool(outage)


def test_no_day_starts_while_a_living_players_link_is_dead(games, season, clock, port):
    old = invitations.links(season.journal, "https://old.example")
    invitations.hand_out(games.store, [each.url for each in old])
    timer = ScheduleTimer()
    timer.look()
    assert (season.day, "address has changed" in cut_off(season)) == (1, True)
    invitations.hand_out(games.store, [e.url for e in invitations.links(season.journal, ADDRESS)])
    timer.look()
    assert season.day == 2
