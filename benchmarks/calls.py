"""Time the documented calls on a small and a large season: `python -m benchmarks.calls`.

Each is timed once, in processor time, and the slowest are printed. The first call to need a library
or a season's risks pays for them. Pictures and receipts are left out.
"""

import inspect
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import gamemaker as gm
from benchmarks.seasons import exported
from benchmarks.timing import roster, spent
from gamemaker.demo import play

Calls = Iterator[tuple[str, Callable[[], object]]]

SIZES, SEED, SHOWN = (7, 170), 5, 20
RULES: dict[str, Any] = {
    "preset": "two-weeks",
    "items": {"knife": {"price": 8}, "tent": {"price": 5, "serves_as": ["safety"]}},
    "modifiers": [
        {"name": "Armed", "wheel": "death", "entries": -2, "when": {"holds": "knife"}},
        {"name": "Limping", "wheel": "injury", "entries": 1, "per": "open_severe"},
        {"name": "Faint", "wheel": "death", "entries": 1, "per": "days_unfed"},
    ],
}


def each_of(whose: str, owner: object, calls: dict[str, tuple[Any, ...]]) -> Calls:
    for name, arguments in calls.items():
        yield f"{whose}.{name}", partial(_use, owner, name, arguments)


def _use(owner: object, name: str, arguments: tuple[Any, ...]) -> object:
    found = getattr(owner, name)
    return found(*arguments) if callable(found) else found


def plain(names: str) -> dict[str, tuple[Any, ...]]:
    return dict.fromkeys(names.split(), ())


def reading(when: str, season: gm.Season) -> Calls:
    who = season.living[0]
    calls = plain(
        "living next_step tributes alliances handles approval fan_favourites question polls "
        "sponsor_rounds requests injury_wheel death_wheel unreported forecast history undoable "
        "corrected_entries receipts tales untrue_lines recap headlines caption rules_text revealed"
    )
    calls |= dict.fromkeys(("tribute", "advice", "status_message"), (who,))
    yield from each_of(f"{when} season", season, calls)
    wheel = season.death_wheel()
    yield from each_of(f"{when} wheel", wheel, plain("frame shares chances names_text wheel_file"))
    yield f"{when} player.view", season.player(who).view
    outlook = season.forecast(10)
    given = {"season": season, "tribute": who, "wheel": wheel, "outlook": outlook}
    for module in gm.tables, gm.charts:
        for name in module.__all__:
            call = getattr(module, name)
            takes = inspect.signature(call).parameters.values()
            needs = [each.name for each in takes if each.default is each.empty]
            if given.keys() >= {*needs}:
                yield f"{when} {module.__name__}.{name}", partial(call, *map(given.get, needs))
    yield f"{when} season.review_html", season.review_html


def before_the_games(games: gm.Games, size: int) -> Calls:
    season = games.new_season("Before", roster(2), rules=RULES, seed=SEED)
    calls = {
        "import_sign_ups": ([{"name": f"Fan {n}", "handle": f"fan{n}"} for n in range(size)],),
        "sign_up": ("Late",),
        **dict.fromkeys(("decline", "undecline"), ("Late",)),
        **plain("open_sign_ups close_sign_ups applicants"),
        "reap": (size,),
        "roll_scores": (),
        "add_tributes": (["Extra"],),
        "remove_tribute": ("Extra",),
        **dict.fromkeys(("open_round", "close_round"), ("Parade",)),
        "seat_tables": (),
    }
    yield from each_of("season", season, calls)
    yield from each_of("match", season.tables[0], plain("legal_actions history"))
    yield "match.play_bots", partial(season.tables[0].play_bots, "easy")
    yield from each_of("season", season, plain("tables ladder clear_tables start_day"))


def a_day(season: gm.Season) -> Calls:
    first, second, third, *_ = living = season.living
    calls: dict[str, tuple[Any, ...]] = {
        "import_replies": ("".join(f"{name}: A, ate, drank\n" for name in living).encode(),),
        "import_tally": (("name,count\n" + "".join(f"{name},9\n" for name in living)).encode(),),
        "add_sponsors": (first, 50),
        **dict.fromkeys(("quote", "buy", "discard"), (first, "knife")),
        "give": (first, "tent"),
        "pass_item": (first, second, "tent"),
        "use": (second, "tent"),
        "set_alliance": ("Late", [first, second]),
        "request": (first, "ally", third),
        "twist": ("Fog", 1),
        "open_feast": (),
        "vote": (first, "The feast", "A"),
        "award": (first, "Best post", 1),
        "undo": (),
        "wound": (first, "mild", "A fall"),
        **dict.fromkeys(("heal", "kill", "revive"), (first, "A change of heart")),
        "amend_rules": ({"alone": 3},),
        **dict.fromkeys(("invite", "substitute", "erase_player"), (third,)),
        "fight": (first, third),
        "overrule": ("A mistake",),
        **plain("lock_injuries roll_injuries"),
    }
    yield "player.send", partial(season.player(first).send, [{"do": "report", "ate": True}])
    yield from each_of("season", season, calls)
    while (step := season.next_step).wheel:
        yield f"season.{step.action}", getattr(season, step.action)

    def correct() -> None:
        with season.correction(1, "A missed message"):
            season.add_sponsors(season.living[0], 30)

    yield "season.correction", correct


def everything(games: gm.Games, size: int, folder: Path) -> Calls:
    yield from before_the_games(games, size)
    yield "games.new_season", partial(games.new_season, "Running", roster(size), rules=RULES)
    running = games.season("Running")
    play(running, random.Random(SEED), until_day=1 if size < 24 else 5)
    yield from reading("running", running)
    yield from a_day(running)
    yield "games.import_season", partial(games.import_season, exported(size, SEED, RULES))
    finished = games.season("Finished")
    yield "games.season", lambda: finished.victor
    yield from reading("finished", finished)
    yield "season.export", partial(finished.export, folder / "season.json")
    yield "tables.records", partial(gm.tables.records, games)
    yield from each_of("games", games, plain("backup backups seasons"))
    yield "games.restore", partial(games.restore, games.backups[0].path, "Finished")
    yield "broadcast.put_on_air", partial(games.broadcast.put_on_air, "Finished")
    yield "broadcast.view", games.broadcast.view
    yield "games.delete_season", partial(games.delete_season, "Finished")


def main() -> None:
    for size in SIZES:
        taken: dict[str, float] = {}
        with tempfile.TemporaryDirectory() as folder, gm.open(Path(folder, "games.db")) as games:
            for title, call in everything(games, size, Path(folder)):
                taken[title] = max(taken.get(title, 0), spent(time.process_time, call))
        print(f"{size} tributes, the slowest of {len(taken)} calls:")
        for title in sorted(taken, key=taken.__getitem__, reverse=True)[:SHOWN]:
            print(f"  {1000 * taken[title]:6.0f} ms  {title}", flush=True)


if __name__ == "__main__":
    main()
