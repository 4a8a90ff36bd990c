"""Seeded seasons under random rule sets, with random decisions."""

import random
from contextlib import suppress

import pytest

import gamemaker as gm
from gamemaker.arena.rules.modifiers import MODIFIERS
from gamemaker.arena.rules.own import FACTS
from gamemaker.files.rules_file import rules_file
from tests.arena import picture, roster
from tests.unit.core.test_forecast import RUNS, assert_the_forecast_agrees

ITEMS = {
    "knife": {"price": 3},
    "rope": {},
    "stew": {"price": 2, "serves_as": ["food", "water"]},
    "kit": {"price": 4, "serves_as": ["balm", "sterile gauze"]},
    "cloak": {"serves_as": ["safety"]},
}
WEAPONS = ["knife", "rope"]


def any_modifier(rng, name):
    while True:
        low = rng.randint(0, 3)
        conditions = [True, False, low, {"at_least": low}, {"at_most": 3 * low}]
        when = {fact: rng.choice(conditions) for fact in rng.sample([*FACTS], rng.randint(0, 2))}
        if rng.random() < 0.3:
            when[rng.choice(["holds", "lacks"])] = rng.choice(WEAPONS)
        modifier = {
            "name": name,
            "wheel": rng.choice(["injury", "death"]),
            "entries": rng.randint(-3, 5),
            "when": when,
            "per": rng.choice([None, rng.choice([*FACTS])]),
            "off": rng.random() < 0.1,
        }
        with suppress(gm.RuleError):
            gm.house_rules({"modifiers": [modifier], "items": ITEMS})
            return modifier


def any_rules(rng):
    lines = {wheel: [each.name for each in MODIFIERS[wheel]] for wheel in MODIFIERS}
    return {
        "modifiers": [any_modifier(rng, f"Rule {n}") for n in range(rng.randint(4, 16))],
        "items": ITEMS,
        "most_deaths": rng.randint(0, 3),
        "most_injuries": rng.randint(0, 3),
        "finalists": rng.choice([0, 3]),
        **{f"{w}_lines_off": [line for line in lines[w] if rng.random() < 0.2] for w in lines},
    }


def anything(season, rng):
    """Return something that a host might try next. The rules may well refuse it."""
    who, other = (rng.choice([each.name for each in season.tributes()]) for _ in range(2))
    fallen = rng.choice([each.name for each in season.tributes() if each.left] or [who])
    item, severity = rng.choice([*ITEMS]), rng.choice(["mild", "moderate", "severe"])
    return rng.choice(
        [
            lambda: season.kill(who, "Why"),
            lambda: season.wound(who, severity, "Why"),
            lambda: season.wound(who, severity, "Why"),
            lambda: season.heal(who, "Why"),
            lambda: season.protect(who, "Why"),
            lambda: season.revive(fallen, "Why"),
            lambda: season.revive(fallen, "Why"),
            lambda: season.fine(who, 4, "Why"),
            lambda: rng.random() < 0.3 and season.quiet_day("Why"),
            lambda: season.give(who, item, 2),
            lambda: season.buy(who, item),
            lambda: season.discard(who, item),
            lambda: season.give(who, "cloak") or season.use(who, "cloak"),
            lambda: season.report(who, ate=rng.random() < 0.7, drank=True),
            lambda: season.treat(who, buy=True),
            lambda: season.fight(who, other),
            lambda: season.open_feast(item="rope") or season.vote(who, "The feast", "A"),
            lambda: season.amend_rules(any_rules(rng)),
            season.undo,
        ]
    )


def play(games, name, seed, steps):
    rng = random.Random(seed)
    rows = [row | {"training_score": n + 1, "sponsors": 5 * n} for n, row in enumerate(roster(12))]
    season = games.new_season(name, rows, rules=any_rules(rng), seed=seed)
    season.set_alliance("Pack", list("ABCD"))
    for _ in range(steps):
        if season.victor:
            break
        if (action := season.next_step.action) == "start_day":
            season.start_day()
            season.ask("Which?", ["Up", "Down"], "A")
        else:
            getattr(season, action)()
        for _ in range(rng.randint(0, 4)):
            with suppress(gm.RuleError):
                anything(season, rng)()
    return season


@pytest.mark.parametrize("seed", range(20))
def test_lines_sum_to_entries_and_the_season_reopens_and_imports_the_same(games, tmp_path, seed):
    season = play(games, "Games", seed, 30)
    with suppress(gm.RuleError):
        season.crown("Time is up")
    for day in range(1, season.day + 1):
        for wheel in (season.injury_wheel(day), season.death_wheel(day)):
            assert wheel.frame().drop(columns="total").sum(axis=1).to_dict() == wheel.entries
            assert all(held >= 1 for held in wheel.entries.values())
    everyone = season.tributes()
    places = sorted(each.left.place for each in everyone if each.left)
    assert places == list(range(len(season.victors) + 1, len(everyone) + 1))
    assert all(each.sponsors >= 0 for each in everyone)
    assert gm.house_rules(rules_file(season.rules).encode()) == season.rules

    season.export(tmp_path / "season.json")
    games._store.season_log._decoded.clear()
    for same in (games.season("Games"), games.import_season(tmp_path / "season.json", "Copy")):
        assert (picture(same), same.victors) == (picture(season), season.victors)


@pytest.mark.parametrize("seed", range(30))
def test_the_forecast_gives_the_engines_very_wheels(games, monkeypatch, seed):
    seasons = [play(games, str(run), seed, seed % 15) for run in range(RUNS)]
    assert_the_forecast_agrees(seasons, monkeypatch)
