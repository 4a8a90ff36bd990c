"""How each tribute fared: placings, risks, luck, and one tribute's story."""

from collections.abc import Iterator, Sequence
from math import prod

import pandas as pd

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.rules.approval import ranking
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.outlook import forecast
from gamemaker.stats.review.hazards import Hazard, hazards
from gamemaker.stats.review.hindsight import gone_without, risk_with
from gamemaker.stats.source import AnySeason, remembered

FATES = {"wheel": "Fell to the wheel", "injuries": "Died of injuries", "withdrew": "Withdrew"}
_WITH = {"answer": "with_right_answer", "food": "with_meal", "water": "with_drink"}
_CELLS_A_DAY = 48_000
_MOST_DAYS_FORECAST = 16


def place_of(state: State, tribute: Tribute) -> int | None:
    return tribute.left.place if tribute.left else 1 if state.victor else None


def placings(season: AnySeason) -> pd.DataFrame:
    """One row a tribute, best first: name, place, district, last_day, fate, approval."""
    state = season._state
    approval, alive = ranking(state), "Victor" if state.victor else "Alive"
    rows = [
        (
            each.name,
            place_of(state, each),
            each.line.district,
            each.left.day if each.left else state.day,
            FATES[each.left.cause] if each.left else alive,
            approval[each.id],
        )
        for each in sorted(state.tributes.values(), key=lambda each: place_of(state, each) or 0)
    ]
    columns = ["name", "place", "district", "last_day", "fate", "approval"]
    return pd.DataFrame(rows, columns=columns).astype({"place": "Int64"})


def _died_on(tribute: Tribute, hazard: Hazard) -> bool:
    cause, left = "wheel" if hazard.wheel == "death" else "injuries", tribute.left
    return left is not None and (left.day, left.cause) == (hazard.day, cause)


def risks(season: AnySeason) -> pd.DataFrame:
    """One row for each chance of dying: name, day, wheel, entries, risk, died."""
    entries, state = season._read()
    rows = [
        (who.name, hazard.day, hazard.wheel, hazard.entries[id_], risk, _died_on(who, hazard))
        for hazard in hazards(entries)
        for id_, risk in hazard.risks.items()
        for who in [state.tributes[id_]]
    ]
    return pd.DataFrame(rows, columns=["name", "day", "wheel", "entries", "risk", "died"])


def luck(season: AnySeason) -> pd.DataFrame:
    """One row a tribute, luckiest first: name, expected, died, luck, survival.

    `expected` sums the risks that they ran, and `luck` is that less their one death, if any.
    `survival` is the chance of coming through all those wheels.
    """
    faced = risks(season)
    theirs: dict[str, list[float]] = {}
    for name, risk in zip(faced["name"], faced["risk"], strict=True):
        theirs.setdefault(name, []).append(risk)
    dead = set(faced[faced["died"].astype(bool)]["name"])
    rows = [
        (name, sum(each), name in dead, sum(each) - (name in dead), prod(1 - p for p in each))
        for name, each in theirs.items()
    ]
    rows.sort(key=lambda row: -row[3])
    return pd.DataFrame(rows, columns=["name", "expected", "died", "luck", "survival"])


def story(season: AnySeason, tribute: str) -> pd.DataFrame:
    """One row a day: day, did, entries, risk, with_right_answer, with_meal, with_drink, outcome.

    The `with_` columns give the risk had they done that, where it would have differed. A meal
    or a drink is paid for, if it had to be bought.
    """
    told = story_told(season, tribute)
    return told.assign(**{c: pd.to_numeric(told[c], errors="coerce") for c in _WITH.values()})


def story_told(season: AnySeason, tribute: str) -> pd.DataFrame:
    """The story, saying why wherever they went without something and no risk is given for it."""
    entries, state = season._read()
    who = names.named(state, tribute)
    wheels = {each.day: each for each in hazards(entries) if each.wheel == "death"}
    rows = []
    for day in range(1, (who.left.day if who.left else state.day) + 1):
        row: dict[str, object] = {"day": day, "did": ", ".join(_deeds(state, who, day))}
        wheel = wheels[day] if day in wheels and who.id in wheels[day].entries else None
        if wheel:
            row |= {"entries": wheel.entries[who.id], "risk": wheel.risks[who.id]}
        unspun = (
            "Not spun yet"
            if day == state.day and who.id in state.living and not state.victor
            else "No wheel"
        )
        for what in gone_without(entries, state, who, day):
            row[_WITH[what]] = risk_with(entries, state, who, wheel, what) if wheel else unspun
        rows.append(row | {"outcome": _outcome(state, who, day)})
    columns = ["day", "did", "entries", "risk", *_WITH.values(), "outcome"]
    return pd.DataFrame(rows, columns=columns).astype({"entries": "Int64"})


def _deeds(state: State, who: Tribute, day: int) -> Iterator[str]:
    facts, answer = state.days[day], who.answers.get(day)
    if day == 1 and who.cornucopia:
        yield "ran for the Cornucopia"
    if facts.question and facts.question.correct:
        right = "answered right" if answer in facts.question.correct else "answered wrong"
        yield right if answer else "did not answer"
    yield "ate" if who.met("food", day) else "no food"
    yield "drank" if who.met("water", day) else "no water"
    yield from ("treated a wound" for each in who.treatments if each.day == day)
    for fight in facts.fights:
        yield from ["won a fight"] * (who.id in fight.winners.members)
        yield from ["lost a fight"] * (who.id in fight.losers.members)


def _outcome(state: State, who: Tribute, day: int) -> str:
    if who.left and who.left.day == day:
        return FATES[who.left.cause]
    if who is state.victor and day == state.day:
        return "Won the Games"
    return f"{who.wounds[day].severity.capitalize()} wound" if day in who.wounds else ""


def win_chances(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day: name, day, win. Short forecasts, with the usual habits.

    Day 0 is the start. Later ones are that day's end, or now. A very long season skips some days.
    """
    entries, state = season._read()
    standing = in_play(entries)
    dawns = [at for at, entry in enumerate(standing) if entry.first(ev.DayStarted)]
    ends = dict(enumerate([*dawns, len(standing)] if dawns else []))
    every = 1 + state.day // _MOST_DAYS_FORECAST
    rows = [
        (who.name, day, win)
        for day, end in ends.items()
        if day % every == 0 or day == state.day
        for id_, win in _wins(standing[:end]).items()
        for who in [state.tributes[id_]]
        if not who.left or day < who.left.day + every
    ]
    return pd.DataFrame(rows, columns=["name", "day", "win"])


@remembered
def _wins(entries: Sequence[SeasonEntry]) -> dict[int, float]:
    state = replay(entries)
    runs = max(200, _CELLS_A_DAY // len(state.living))
    return dict(zip(state.tributes, forecast(state, runs, 0, Habits())["win"], strict=True))
