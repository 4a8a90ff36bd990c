"""A time limit for each move at Training Days, as the server's timer keeps it."""

from types import SimpleNamespace

import pytest

import gamemaker as gm
from gamemaker.services.exports import exported
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.schedule_timer import ScheduleTimer


@pytest.fixture
def port(games):
    port = SimpleNamespace(addresses=["http://127.0.0.1:8476"], fault="")
    runtime.start(runtime.Runtime(games, players=port))
    return port


@pytest.fixture
def season(clock, new, port):
    season = new(3, start=False, seed=1)
    season.seat_tables(days=1)
    season.invite("A")
    season.set_turn_limit(1)
    return season


@pytest.fixture
def wait(clock, season):
    timer = ScheduleTimer()

    def wait(seconds):
        for _ in range(seconds // 10):
            timer.look()
            clock[0] += 10
        timer.look()

    wait(0)
    return wait


def missed(season):
    return [line for line in season.tables[0].history() if "ran out of time" in line]


def test_a_bot_makes_one_move_when_the_time_is_up_and_the_next_player_gets_all_of_theirs(
    season, clock, wait
):
    (table,) = season.tables
    late = season.player(table.to_act)
    wait(50)
    assert (missed(season), late.view()["table"]["due"]) == ([], clock[0] + 10)
    wait(10)
    assert missed(season) == [f"{late.name} ran out of time, so a bot moved for them."]
    seen = late.view()["table"]
    assert (table.revision, seen["missed"], seen["due"]) == (2, 1, clock[0] + 60)
    wait(50)
    table.play(table.legal_actions()[0])
    wait(50)
    assert len(missed(season)) == 1


@pytest.mark.parametrize("cause", ["sleep", "closed port", "new limit", "substitute", "undo"])
def test_nobody_loses_a_move_to_time_in_which_they_could_not_make_it(
    season, clock, port, wait, cause
):
    wait(50)
    if cause == "sleep":
        clock[0] += 3600
    elif cause == "closed port":
        port.fault = "The port is in use."
        wait(200)
        port.fault = ""
    elif cause == "new limit":
        season.set_turn_limit(None)
        wait(200)
        season.set_turn_limit(1)
    elif cause == "substitute":
        season.substitute("B", name="New")
    else:
        season.start_day()
        wait(200)
        season.undo()
    wait(50)
    assert (missed(season), season.player("A").view()["table"]["due"]) == ([], clock[0] + 10)
    wait(10)
    assert len(missed(season)) == 1


def test_an_imported_season_starts_its_clock_afresh(games, season, wait):
    archive = exported(season.journal, season, ".json")
    games.delete_season(season.name)
    wait(200)
    twin = games.import_season(archive, "Twin")
    wait(50)
    assert missed(twin) == []
    wait(10)
    assert len(missed(twin)) == 1


def test_a_table_that_nobody_plays_still_ends_and_a_bots_own_seat_is_never_late(season, wait):
    (table,) = season.tables
    table.set_bot(bot := table.to_act, "easy")
    while not table.over:
        wait(60)
    assert missed(season)
    assert not [line for line in missed(season) if line.startswith(bot)]
    assert season.player("A").view()["table"]["due"] is None


def test_a_limit_is_whole_minutes_before_day_1(season):
    with pytest.raises(gm.RuleError, match="from 1 to 10,080"):
        season.set_turn_limit(0)
    season.start_day()
    with pytest.raises(gm.RuleError, match="Training Days is over"):
        season.set_turn_limit(5)


def test_the_host_chooses_the_limit_under_the_tables(season, tab):
    tab("training").fill("selectbox", "Time for each move", 480).run()
    assert season.turn_limit == 480
