"""One of each thing that a public call returns, to look for its promised fields in."""

import inspect
import shutil
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

import gamemaker as gm


def fields(result):
    """Return a frame's columns, a mapping's keys, or else an object's attributes."""
    if isinstance(result, pd.DataFrame | Mapping):
        return list(result)
    return [name for name in dir(result) if not name.startswith("_")]


def results(folder):
    with gm.open(shutil.copy(Path(__file__).with_name("format-1.sqlite"), folder)) as games:
        season = games.season("Everything")
        demo = games.season(gm.add_demo(games)[0])
        first = _of_the_file(games) | _of_a_season(season) | _tables(games, demo)
    with gm.open(shutil.copy(Path(__file__).with_name("format-2.sqlite"), folder)) as games:
        second = _of_the_second_release(games.season("Everything"))
    with gm.open(shutil.copy(Path(__file__).with_name("format-3.sqlite"), folder)) as games:
        return first | second | _of_the_third_release(games.season("Everything"))


def _of_the_third_release(season):
    return {
        "applicants": season.applicants()[0],
        "sponsor_rounds": season.sponsor_rounds()[0],
        "schedule": season.schedule,
        "upcoming": season.upcoming(),
        "queued_questions": season.queued_questions[0],
        "import_portraits": season.import_portraits({"A.png": b""}, preview=True)[0],
    }


def _of_the_second_release(season):
    (poll,) = season.polls()
    return {
        "polls": poll,
        "poll option": poll.options["A"],
        "requests": season.requests()[0],
        "tales": season.tales(1)[0],
        "look": season.look,
        "catalogue": season.rules.catalogue["food"],
    }


def _of_the_file(games):
    state, match = games.broadcast.view(), games.match("Friendly")
    view = match.view(match.to_act)
    cards = [*view.table, *view.last_turn]
    return {
        "backups": games.backups[0],
        "/state": state,
        "/state season": state["season"],
        "/state tribute": state["season"]["tributes"][0],
        "/state scene": state["scene"],
        "view": view,
        "view card": cards[0],
        "view token": next(token for card in cards for token in card.tokens),
    }


def _of_a_season(season):
    name, receipt = season.living[0], season.receipts()[-1]
    season.roll_injuries([1])
    hurt = season.spin_injury(name, 1)
    season.skip_ahead()
    with season.correction(1, "It came late"):
        season.twist("Rain", 1)
    outlook = season.forecast(runs=100, seed=1)
    return {
        "next_step": season.next_step,
        "tribute": season.tribute(name),
        "wounds": season.tribute(hurt).wounds[0],
        "left": next(each.left for each in season.tributes() if each.left),
        "question": season.question(1),
        "unreported": season.unreported()[0],
        "quote": season.quote(name, "food"),
        "advice": season.advice(name)[0],
        "history": season.history()[0],
        "corrected_entries": season.corrected_entries()[0],
        "receipts": receipt,
        "verify": gm.verify(receipt.proof.encode()),
        "lines": season.death_wheel().lines[name][0],
        "import_tally": season.import_tally(f"{name},3".encode(), preview=True),
        "forecast": outlook,
        "forecast attrs": outlook.attrs,
        "ladder": season.ladder(),
        "death frame": season.death_wheel().frame(),
        "injury frame": season.injury_wheel().frame(),
        "read_roster": gm.read_roster([{"name": "Ash"}]),
    }


def _tables(games, season):
    given = {
        "games": games,
        "season": season,
        "tribute": season.victor,
        "match": games.match("Friendly"),
    }
    tables = {name: getattr(gm.tables, name) for name in gm.tables.__all__}
    return {
        f"tables.{name}": table(*map(given.get, inspect.signature(table).parameters))
        for name, table in tables.items()
    }
