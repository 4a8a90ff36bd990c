import math

import pytest

from gamemaker.services.stage import on_stage
from tests.arena import hurt


@pytest.fixture
def paced(games, season, clock):
    return games.season(season.name, paced=True)


def scene(season):
    return on_stage(season._journal).view["scene"]


def test_a_paced_death_is_saved_at_once_and_revealed_when_the_wheel_stops(season, paced, clock):
    hurt(season)
    season.roll_deaths([1, 1])
    paced.spin_death("A")
    assert "A" not in season.living
    clock[0] += 6.9
    assert "A" in season.revealed().living
    assert on_stage(season._journal).view["season"]["living"] == 8
    assert (scene(season)["landed"], scene(season)["fatal"]) == (1, True)
    clock[0] += 0.2
    assert "A" not in season.revealed().living
    assert not season.revealed().drawing


def test_draws_queue_and_a_waiting_one_is_not_sent(season, paced, clock):
    paced.roll_injuries([1])
    paced.spin_injury("B", 6)
    assert scene(season)["kind"] == "dice"
    clock[0] += 3
    assert (scene(season)["kind"], on_stage(season._journal).until) == ("dice", 1006.5)
    clock[0] += 4
    assert scene(season)["severity"] == {"die": 6, "label": "severe"}
    assert (scene(season)["stops_at"], scene(season)["reveal_at"]) == (1013.5, 1015.5)


def test_the_host_can_skip_ahead(season, paced):
    paced.fight("A", ["B", "C"], coin="tails")
    season.skip_ahead()
    assert not season.revealed().drawing
    assert scene(season)["reveal_at"] == scene(season)["starts_at"]
    assert scene(season)["verdict"] == "Tails: B and C won the fight against A."


def test_the_stage_moves_on_from_title_to_wheel_to_victor(new, clock):
    season = new(3)
    kinds = [scene(season)["kind"]]
    for step in (lambda: hurt(season), season.lock_deaths, lambda: season.roll_deaths([1, 1])):
        step()
        clock[0] += 5
        kinds.append(scene(season)["kind"])
    season.spin_death("A")
    season.spin_death("B")
    kinds.append(scene(season)["kind"])
    clock[0] += 5
    assert kinds == ["title", "spin", "wheel", "wheel", "spin"]
    assert (scene(season)["kind"], scene(season)["tribute"]) == ("victor", 3)


def test_the_stage_wakes_for_its_next_change_and_not_otherwise(season, clock):
    season.roll_injuries([1])
    assert on_stage(season._journal).until == 1004
    season.spin_injury("A")
    assert on_stage(season._journal).until == math.inf


def test_a_queued_draw_and_a_called_scene_each_wake_the_stage_in_turn(season, paced, clock):
    paced.fight("A", "B")
    paced.fight("C", "D")
    paced.show("title")
    clock[0] = 1003
    assert on_stage(season._journal).until == 1006.5
    clock[0] = 1010
    assert (scene(season)["kind"], on_stage(season._journal).until) == ("coin", 1013)


def watch(season, clock):
    """Let the stage run until it rests or recaps, and return what it showed and from when."""
    seen = []
    while clock[0] < math.inf:
        showing = on_stage(season._journal)
        now = showing.view["scene"]
        if now["kind"] == "recap":
            break
        told = now.get("verdict") or now.get("lines", [now["kind"]])[0]
        if told not in [earlier for earlier, _ in seen]:
            seen.append((told, clock[0]))
        assert showing.until > clock[0]
        clock[0] = showing.until
    return seen


@pytest.fixture
def spinning(season, paced):
    """A is on the way to the cannon, which fires at 1007. One more death is to come."""
    hurt(season)
    season.roll_deaths([1, 1])
    paced.spin_death("A")
    return paced


A_DIES, B_DIES, C_LEAVES = (
    "The cannon fires for A.",
    "The cannon fires for B.",
    "C has left the Games.",
)


def test_a_withdrawal_during_a_spin_waits_for_the_cannon_and_the_next_spin_for_it(spinning, clock):
    spinning.withdraw("C")
    spinning.spin_death("B")
    assert watch(spinning, clock) == [(A_DIES, 1000), (C_LEAVES, 1011), (B_DIES, 1015)]


def test_skipping_ahead_reveals_all_at_once_and_then_shows_each_in_turn(spinning, clock):
    spinning.withdraw("C")
    spinning.spin_death("B")
    clock[0] += 1
    spinning.skip_ahead()
    spinning.show("fallen")
    assert on_stage(spinning._journal).view["season"]["living"] == 5
    assert watch(spinning, clock) == [
        (A_DIES, 1001),
        (C_LEAVES, 1005),
        (B_DIES, 1009),
        ("fallen", 1013),
    ]


def test_a_second_skip_does_not_repeat_the_first_and_leaves_it_two_seconds(spinning, clock):
    for name in ("", "B"):
        clock[0] += 1
        if name:
            spinning.spin_death(name)
        spinning.skip_ahead()
    assert watch(spinning, clock) == [(A_DIES, 1002), (B_DIES, 1003)]


def test_the_next_day_waits_for_a_death_but_the_next_spin_not_for_a_wound(spinning, clock):
    spinning.spin_death("B")
    clock[0] = 1019
    spinning.start_day()
    assert (scene(spinning)["verdict"], on_stage(spinning._journal).until) == (B_DIES, 1022)
    clock[0] = 1030
    spinning.roll_injuries([2])
    spinning.spin_injury("C")
    clock[0] = 1046
    spinning.spin_injury("D")
    assert scene(spinning)["starts_at"] == 1046


def test_an_overrule_during_a_spin_follows_the_result_that_it_voids(spinning, clock):
    spinning.overrule("A slip")
    assert [at for _, at in watch(spinning, clock)] == [1000, 1011]


def test_each_withdrawal_is_announced_before_the_victor(games, new, clock):
    paced = games.season(new(4).name, paced=True)
    with paced.together():
        paced.withdraw("A")
        paced.withdraw("B")
    paced.withdraw("C")
    assert scene(paced)["lines"] == ["A has left the Games.", "B has left the Games."]
    assert watch(paced, clock)[1:] == [(C_LEAVES, 1004), ("victor", 1008)]


def test_the_queue_does_not_wait_for_a_clock_that_went_back(games, season, clock):
    paced = games.season(season.name, paced=True)
    paced.fight("A", "B")
    paced.skip_ahead()
    paced.withdraw("C")
    clock[0] -= 900
    assert scene(paced)["lines"] == [C_LEAVES]
    paced.fight("A", "B")
    assert scene(paced)["starts_at"] == 100


def test_what_was_done_off_air_does_not_queue_up_for_the_stream(games, season, clock):
    for name in "ABC":
        season.withdraw(name)
    clock[0] += 1
    games.broadcast.put_on_air(season.name)
    season.withdraw("D")
    season.withdraw("E")
    assert watch(season, clock) == [
        ("D has left the Games.", 1001),
        ("E has left the Games.", 1005),
    ]


def test_a_host_who_skips_every_spin_keeps_the_stage_close_behind(games, new, clock):
    season = new(24)
    hurt(season)
    season.roll_deaths([5, 5])
    season = games.season(season.name, paced=True)
    seen = []
    for _ in range(10):
        fallen = season.tribute(season.spin_death()).id
        season.skip_ahead()
        seen.append(scene(season)["landed"] == fallen)
        clock[0] += 2
    assert seen == [True] * 10
