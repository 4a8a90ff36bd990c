import math

import pytest

from gamemaker.views.panel.season import on_stage
from tests.arena import hurt


@pytest.fixture
def paced(games, season, clock):
    return games.season(season.name, paced=True)


def scene(season):
    return on_stage(season).view["scene"]


def test_a_paced_death_is_saved_at_once_and_revealed_when_the_wheel_stops(season, paced, clock):
    hurt(season)
    season.roll_deaths([1, 1])
    paced.spin_death("A")
    assert "A" not in season.living
    clock[0] += 6.9
    assert "A" in season.revealed().living
    assert on_stage(season).view["season"]["living"] == 8
    assert (scene(season)["landed"], scene(season)["fatal"]) == (1, True)
    clock[0] += 0.2
    assert "A" not in season.revealed().living
    assert not season.revealed().drawing


def test_draws_queue_and_a_waiting_one_is_not_sent(season, paced, clock):
    paced.roll_injuries([1])
    paced.spin_injury("B", 6)
    assert scene(season)["kind"] == "dice"
    clock[0] += 3
    assert (scene(season)["kind"], on_stage(season).until) == ("dice", 1006.5)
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
    assert on_stage(season).until == 1004
    season.spin_injury("A")
    assert on_stage(season).until == math.inf


def test_a_queued_draw_and_a_called_scene_each_wake_the_stage_in_turn(season, paced, clock):
    paced.fight("A", "B")
    paced.fight("C", "D")
    paced.show("title")
    clock[0] = 1003
    assert on_stage(season).until == 1006.5
    clock[0] = 1010
    assert (scene(season)["kind"], on_stage(season).until) == ("coin", 1013)
