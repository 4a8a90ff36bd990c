"""Seeded seasons, played by public calls alone, so that any release can play them."""

import hashlib
import json
import random
from pathlib import Path

import gamemaker as gm

SEASONS = [(preset, seed) for preset in ("as-written", "long-games") for seed in (1, 2, 3)]
_OPTIONS = {"all_in": True, "pacts": True}
# The first release's own cards, so that the shipped deck is free to change.
_EXPORT = json.loads(Path(__file__).with_name("format-1.json").read_text("utf-8"))
_DECK = _EXPORT["tables"][0]["log"][0]["events"][0]["deck"]


def played(preset, seed):
    """Return a line for each table, draw and wheel. The orders come from the seed too."""
    rng = random.Random(seed)
    roster = [{"name": f"T{n}", "district": str(n // 2)} for n in range(24)]
    with gm.open(":memory:") as games:
        season = games.new_season("Seeded", roster, rules=preset, seed=seed)
        tables = season.seat_tables(days=2, options=_OPTIONS, deck=_DECK)
        told = [_table(each, rng) for each in tables]
        season.apply_ladder()
        season.set_alliance("Pack", season.living[:8])
        season.set_alliance("Pair", season.living[8:10])
        while not season.victor:
            season.start_day()
            _orders(season, rng)
            told += _day(season, rng)
        return [*told, f"Victor: {season.victor}"]


def _table(match, rng):
    while not match.over:
        match.play(rng.choice(match.legal_actions()))
    return f"{match.name}: {_pairs(match.approval)}"


def _orders(season, rng):
    season.ask("Which berries?", ["Blue", "Black"], "A")
    with season.together():
        for each in (tribute for tribute in season.tributes() if not tribute.left):
            season.report(
                each.name,
                answer=rng.choice(["A", "A", "B", None]),
                ate=rng.random() < 0.7,
                drank=rng.random() < 0.7,
                cornucopia=season.day == 1 and rng.random() < 0.4,
            )
            season.add_sponsors(each.name, rng.randint(1, 20))
            if each.wounds and each.sponsors >= 17 and rng.random() < 0.5:
                season.treat(each.name, buy=True)
    season.twist("Fog", rng.choice([-3, 2]), rng.sample(season.living, 2))


def _day(season, rng):
    draws = [season.fight(*rng.sample(season.living, 2))]
    if season.day == 2:
        season.overrule("So that the draws after an overrule are held too")
    while (step := season.next_step).wheel:
        draws.append(getattr(season, step.action)())
    wounds = {
        t.name: w.severity for t in season.tributes() for w in t.wounds if w.day == season.day
    }
    return [
        f"Day {season.day}, draws: {' '.join(map(str, draws))}",
        f"Day {season.day}, wounds: {_pairs(wounds)}",
        _wheel(season.injury_wheel(season.day)),
        _wheel(season.death_wheel(season.day)),
    ]


def _wheel(wheel):
    """The totals, and a digest of what each column gave. Reasons may be reworded."""
    lines = {name: [(x.column, x.entries) for x in lines] for name, lines in wheel.lines.items()}
    digest = hashlib.sha256(json.dumps(lines).encode()).hexdigest()[:8]
    return f"Day {wheel.day}, {wheel.kind} wheel: {list(wheel.entries.values())} {digest}"


def _pairs(values):
    return ", ".join(f"{name} {value}" for name, value in values.items())
