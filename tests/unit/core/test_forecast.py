import random

import numpy as np
import pytest

import gamemaker as gm
from gamemaker.arena.decide import draws
from gamemaker.arena.log import replay
from gamemaker.arena.rules.house import TABLES, totals
from gamemaker.chance.dice import seeded_chance
from gamemaker.stats.forecast.luck import Luck
from gamemaker.stats.forecast.outlook import typical_days
from gamemaker.stats.forecast.plan import Plan
from gamemaker.stats.forecast.runs import Runs
from tests.arena import hurt, picture, roster

HABITS = gm.Habits(eats=0.5, drinks=0.5, answers_right=0.5, treats=0.3)
RUNS = 3
DEFAULTS = gm.house_rules().model_dump()
SWITCHES = [{key: not value} for key, value in DEFAULTS.items() if isinstance(value, bool)]
OTHER_NUMBERS = [
    {"finalists": 4},
    {"fatal_run": 0},
    {"fatal_run": 2, "fatal_injury_counts": True, "finalists": 3},
    {"untreated_mild": 1, "minimum": 4, "days_without": 1, "large_alliance_from": 3},
    {"injury_dice": 2, "death_dice": 2, "hunger": 1000, "hunger_grows": True, "severe_from": 3},
]


def does(run, label, row, chance):
    return random.Random(f"{run}/{label}/{row}").random() < chance


class Script(Luck):
    """Gives each run the draws that the engine gets from `seeded_chance(run)`."""

    def below(self, label, runs, counts):
        pairs = zip(runs, np.broadcast_to(counts, len(runs)), strict=True)
        return np.array(
            [seeded_chance(str(run)).below(label, max(int(n), 1)) for run, n in pairs], int
        )

    def does(self, label, runs, tributes, chance):
        return np.array(
            [[does(run, label, row, chance) for run in runs] for row in range(tributes)]
        )


def prepare(games, name, rules, steps):
    """Return a season that uses every modifier, stopped after that many steps."""
    rows = [row | {"training_score": n + 1, "sponsors": 6 * n} for n, row in enumerate(roster(12))]
    season = games.new_season(name, rows + roster(20)[12:], rules=rules, seed=steps)
    season.set_alliance("Large", list("ABCDEFGH"))
    season.set_alliance("Pair", ["I", "J"])
    season.twist("Fog", 3, ["A", "K"], days=[2, 4])
    for _ in range(steps):
        action = season.next_step.action
        getattr(season, action)()
        if action == "start_day":
            first, second, third = season.living[:3]
            season.ask("Which?", ["Up", "Down"], "A")
            season.report(first, ate=False, drank=True, answer="B", cornucopia=False)
            season.report(second, answer="A")
            season.fight(second, third)
    return season


def play_by_habit(season, run, rows):
    def habit(what, name):
        return does(run, f"Day {season.day}, {what}", rows.index(name), getattr(HABITS, what))

    if not season.question():
        season.ask("Which?", ["Up", "Down"], "A")
    with season.together():
        for each in (each for each in season.tributes() if not each.left):
            name = each.name
            for need in () if season.rules.foraging else ("food", "water"):
                season.give(name, need)
            season.report(
                name,
                ate=habit("eats", name) if each.ate is None else None,
                drank=habit("drinks", name) if each.drank is None else None,
                answer=each.answer or "BA"[habit("answers_right", name)],
                cornucopia=habit("cornucopia", name)
                if season.day == 1 and each.cornucopia is None
                else None,
            )
            for _ in each.wounds if habit("treats", name) else ():
                season.give(name, "burn balm", 2)
                season.give(name, "sterile gauze")
                season.treat(name)


def play_for_real(season, run):
    rows, wheels = season.living, {}
    while not season.victor:
        if season.next_step.action == "start_day":
            season.start_day()
        if season.orders_open:
            play_by_habit(season, run, rows)
        while (step := season.next_step).wheel:
            wheel = season.death_wheel() if step.wheel == "death" else season.injury_wheel()
            held = [wheel.entries[name] if name in wheel.still_on else 0 for name in rows]
            wheels.setdefault((season.day, step.wheel), held)
            getattr(season, step.action)()
    places = [getattr(season.tribute(name).left, "place", 1) for name in rows]
    return wheels, places, season.day


CASES = [
    *(
        ({"preset": p} | rules, 0)
        for p in ("as-written", "long-games")
        for rules in [{}, *SWITCHES]
    ),
    *(({"preset": "long-games"} | rules, 1) for rules in OTHER_NUMBERS),
    *(
        ({"preset": "long-games", "fatal_run": 2, "fatal_injury_counts": True}, n)
        for n in range(2, 26, 2)
    ),
]


@pytest.mark.parametrize(("rules", "steps"), CASES, ids=str)
def test_the_same_draws_give_the_forecast_the_engines_very_wheels(games, monkeypatch, rules, steps):
    seasons = [prepare(games, str(run), rules, steps) for run in range(RUNS)]
    assert_the_forecast_agrees(seasons, monkeypatch)


@pytest.mark.parametrize("seed", range(8))
def test_the_forecast_is_in_step_with_the_engine_under_random_tables(games, monkeypatch, seed):
    rng = random.Random(seed)
    rules = {
        "finalists": rng.choice([0, 3]),
        "most_deaths": rng.choice([0, 0, 3]),
        "fatal_run": rng.choice([2, 3]),
        "fatal_injury_counts": rng.random() < 0.5,
    }
    for table, thrown in TABLES.items():
        rules[thrown] = rng.choice([1, 2])
        rules[table] = [rng.choice([0, 0, 1, 2, 3, 5]) for _ in totals(rules[thrown])]
    seasons = [prepare(games, str(run), rules, 2 * seed) for run in range(RUNS)]
    assert_the_forecast_agrees(seasons, monkeypatch)


@pytest.mark.parametrize("entries", [100, 1000])
def test_entries_beyond_sixteen_bits_are_forecast_exactly(games, monkeypatch, entries):
    envied = {"name": "Envied", "wheel": "death", "entries": entries, "per": "sponsors"}
    seasons = [prepare(games, str(run), {"modifiers": [envied]}, 0) for run in range(RUNS)]
    assert_the_forecast_agrees(seasons, monkeypatch)


def assert_the_forecast_agrees(seasons, monkeypatch):
    seen = [{} for _ in seasons]

    class Watched(Runs):
        def _wheel(self, wheel, worked_out):
            entries = super()._wheel(wheel, worked_out)
            for run, column in zip(self._now.numbers, entries.T.tolist(), strict=True):
                seen[run][self._day, wheel] = column
            return entries

    runs = Watched(Plan(replay(seasons[0].__log__()[0])), HABITS, Script(0), RUNS)
    runs.play()
    for run, season in enumerate(seasons):
        monkeypatch.setattr(draws, "chance_of", lambda _, run=run: seeded_chance(str(run)))
        wheels, places, last_day = play_for_real(season, run)
        assert {key: seen[run][key] for key in wheels} == wheels
        assert (runs.places[:, run].tolist(), runs.end_days[run]) == (places, last_day)


def test_a_forecast_of_the_last_spin_agrees_with_the_exact_odds(new):
    season = new(3)
    season.report("A", cornucopia=True)
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("C")
    frame = season.forecast(runs=40_000, seed=1)
    assert frame.loc["A", "win_low"] < 1 / 3 < frame.loc["A", "win_high"] < 0.345
    assert frame.loc["C"].tolist() == [0, 0, 0, 3]
    assert frame["win"].sum() == pytest.approx(1)
    assert frame["place"].sum() == pytest.approx(6)
    assert frame.attrs == {"end_days": {1: 1.0}, "end_day": 1.0}
    season.spin_death("A")
    assert season.forecast(runs=5).loc["B"].tolist() == [1, 1, 1, 1]


def test_a_forecast_repeats_with_its_seed_and_leaves_the_season_and_its_dice_alone(new):
    season, twin = new(seed=3), new(seed=3)
    before = picture(season)
    assert season.forecast(500, seed=1).equals(season.forecast(500, seed=1))
    assert not season.forecast(500, seed=1).equals(season.forecast(500, seed=2))
    assert picture(season) == before
    assert season.roll_injuries() == twin.roll_injuries()


def test_the_presets_last_as_long_as_the_rules_say():
    assert typical_days(gm.house_rules(), 24) == pytest.approx(5.95, abs=0.12)
    assert round(typical_days(gm.house_rules("long-games"), 24)) == 9


def test_bad_runs_habits_and_rosters_are_refused(games, season):
    with pytest.raises(gm.RuleError, match="number of runs"):
        season.forecast(runs=0)
    with pytest.raises(gm.RuleError, match="from 0 to 1"):
        gm.Habits(eats=80)
    with pytest.raises(gm.RuleError, match="training score"):
        games.new_season("Bare", ["Ash", "Wren"]).forecast()


def test_sums_widen_before_long_untreated_wounds_could_overflow(games):
    season = games.new_season("Festering", roster(4), rules={"untreated_severe": 1000})
    season.start_day()
    season.twist("Late fog", 9, ["A"], days=[6])
    plan = Plan(replay(season.__log__()[0]))
    assert [plan.on(day).standing.sponsors.dtype for day in (3, 9)] == [np.int16, np.int32]
    twists = [plan.on(day).standing.twist_entries[0, 0] for day in (5, 6, 7)]
    assert twists == [0, 9, 0]


def test_a_large_season_takes_fewer_runs_unless_it_is_told_how_many(games):
    rows = [{"name": f"T{n}", "training_score": 7} for n in range(100)]
    season = games.new_season("Large", rows, rules={"bloodbath_dice": 10, "death_dice": 10})
    assert season.forecast(seed=1).equals(season.forecast(5000, 1))
