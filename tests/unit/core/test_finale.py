"""The last spin, and the scenes around it."""

import random
from dataclasses import replace
from datetime import UTC, datetime

import pytest

import gamemaker as gm
from gamemaker.arena.finale import last_wheel
from gamemaker.host.posts import clip_scenes
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.finalists import introduction
from tests.arena import hurt, kill, roster


def scene(season):
    return on_stage(season._journal).view["scene"]


def chances(shown):
    return {each["tribute"]: each["chance"] for each in shown["finalists"]}


def down_to_two(games, name="Last two"):
    """A and B begin Day 2. A ran for the Cornucopia and won a fight, and B was hurt."""
    season = games.new_season(name, roster(4), seed=1)
    season.start_day()
    season.report("A", cornucopia=True)
    season.fight("A", "C", "heads")
    season.add_sponsors("A", 3)
    hurt(season, {"B": 1})
    kill(season)
    season.start_day()
    return season


def to_the_last_spin(season):
    hurt(season, {"B": 1})
    season.roll_deaths([1])


@pytest.fixture
def two(games, clock):
    return down_to_two(games)


def test_the_finalists_wait_on_stage_with_their_true_chances_and_their_road(two, clock):
    closest = gm.tables.risks(two).set_index("name")["risk"]["A"]
    to_the_last_spin(two)
    clock[0] += 60
    shown, held = scene(two), two.death_wheel().entries
    assert shown["kind"] == "finale"
    assert "The next spin ends the Games" in two.player("A").view()["why_closed"]
    total = held["A"] + held["B"]
    assert chances(shown) == pytest.approx({1: held["B"] / total, 2: held["A"] / total})
    first = shown["finalists"][0]
    assert [each["value"] for each in first["figures"]] == [f"{closest:.0%}", "1 of 1", "3"]
    assert first["days"] == [{"day": 1, "risk": round(closest, 4), "mark": "closest"}]


@pytest.mark.parametrize(("usual", "last"), [(2, 4), (7, 14), (30, 38)])
def test_the_last_spin_follows_their_introduction_and_is_longer(games, two, clock, usual, last):
    games.broadcast.spin_seconds = usual
    to_the_last_spin(two)
    games.season(two.name, paced=True).spin_death("B")
    shown = scene(two)
    assert (shown["starts_at"], shown["spins_at"], shown["reveal_at"]) == (1000, 1014, 1014 + last)
    clock[0] = 1013.9 + last
    assert not two.revealed().victor
    assert not two.player("B").view()["card"]
    clock[0] += 5
    assert scene(two)["kind"] == "victor"


def test_the_schedules_own_last_spin_has_its_finale(games, clock):
    clock[0] = datetime(2027, 1, 2, 9, tzinfo=UTC).timestamp()
    season = games.season(down_to_two(games).name, paced=True)
    season.set_schedule("UTC", "09:00", "19:00", "19:05")
    season.queue_question("Which way?", ["Up", "Down"], "A")
    up_since = datetime.fromtimestamp(clock[0], UTC)
    for minute in (0, *range(600, 615)):
        if not season.victor:
            clock[0] = up_since.timestamp() + 60 * minute
            season.run_schedule(datetime.fromtimestamp(clock[0], UTC), up_since=up_since)
    assert (len(scene(season)["finalists"]), scene(season)["reveal_at"]) == (2, clock[0] + 28)


def test_the_introduction_is_the_same_whoever_falls(games, clock):
    told = []
    for name in "AB":
        season = down_to_two(games, f"{name} falls")
        to_the_last_spin(season)
        games.season(season.name, paced=True).spin_death(name)
        told.append([scene(season)[key] for key in ("finalists", "spins_at", "reveal_at")])
    assert told[0] == told[1]


def test_a_protected_finalist_is_certain_to_win(two, clock):
    two.protect("A", "A truce")
    to_the_last_spin(two)
    clock[0] += 60
    assert chances(scene(two)) == {1: 1, 2: 0}


@pytest.mark.parametrize(("wounded", "certain"), [("A", False), ("AB", True)])
def test_an_injury_spin_is_the_last_only_if_it_would_kill_either(games, clock, wounded, certain):
    season = games.new_season("Hurt", roster(2), rules={"fatal_run": 2}, seed=1)
    season.start_day()
    for name in wounded:
        season.wound(name, "mild", "A fall")
    season.quiet_day("Rain")
    season.start_day()
    season.roll_injuries([1])
    games.season(season.name, paced=True).spin_injury("A")
    assert ("finalists" in scene(season)) == certain
    assert scene(season)["reveal_at"] == (1028 if certain else 1007)


def test_a_replay_and_a_clip_have_the_finale_that_was_on_stage(two, clock):
    to_the_last_spin(two)
    clock[0] += 60
    finalists = scene(two)["finalists"]
    two.spin_death("B")
    *_, spin, victor, recap = clip_scenes(two._journal, 2)
    assert (spin["finalists"], spin["spins_at"], spin["reveal_at"]) == (finalists, 14, 28)
    assert (victor["kind"], recap["kind"]) == ("victor", "recap")
    assert "victor" not in [each["kind"] for each in clip_scenes(two._journal, 1)]
    two.replay("Day 2, death 1")
    assert (scene(two)["finalists"], scene(two)["label"]) == (finalists, "Replay")


def test_a_revival_puts_the_finale_off_and_is_part_of_that_finalists_road(two, clock):
    two.revive("C", "By popular demand")
    hurt(two, {"B": 1})
    two.roll_deaths([2])
    clock[0] += 60
    assert scene(two)["kind"] == "wheel"
    two.spin_death("B")
    clock[0] += 60
    assert [each["note"] for each in scene(two)["finalists"]] == ["", "Brought back on Day 2"]


def test_an_overruled_last_spin_is_staged_again(games, two, clock):
    to_the_last_spin(two)
    two.spin_death("B")
    two.overrule("The stream was down")
    games.season(two.name, paced=True).spin_death("A")
    clock[0] += 10
    assert scene(two)["spins_at"] - scene(two)["starts_at"] == 14


def test_a_last_spin_of_an_earlier_release_keeps_its_own_length(two):
    to_the_last_spin(two)
    two.spin_death("B")
    entries = two._journal.entries
    assert introduction(entries, replace(entries[-1], starts_at=0, reveal_at=7)) == {}


@pytest.mark.parametrize("seed", range(12))
def test_a_finale_always_ends_the_games_and_no_death_wheel_ends_them_without_one(games, seed):
    rng = random.Random(seed)
    rules = {"finalists": rng.choice([0, 2, 3]), "most_deaths": rng.choice([0, 1, 2])}
    season = games.new_season("Any", roster(rng.randint(2, 7)), rules=rules, seed=seed)
    while not season.victor:
        step, last = season.next_step, last_wheel(season._state)
        if step.action == "roll_injuries" and rng.random() < 0.3:
            season.protect(rng.choice(season.living), "A truce")
        getattr(season, step.action)()
        if last or step.action == "spin_death":
            assert bool(last) == bool(season.victor)
