"""How each tribute fared: placings, risks, luck, and one tribute's story."""

from collections.abc import Iterator, Sequence
from functools import reduce

import pandas as pd

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.rules.approval import ranking
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.logs import log_of, state_of
from gamemaker.common.memory import remembered
from gamemaker.common.text import listed
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.outlook import forecast
from gamemaker.stats.review.hindsight import gone_without, risk_with
from gamemaker.stats.source import AnySeason, until_it_changes
from gamemaker.views import fortunes
from gamemaker.views.audience.former import as_named_on, earlier_players, played_by
from gamemaker.views.audience.recap import tales
from gamemaker.views.deeds import FATES, days_told, deeds, outcome
from gamemaker.views.hazards import Hazard, hazards

_WITH = {"answer": "with_right_answer", "food": "with_meal", "water": "with_drink"}
_CELLS_A_DAY = 48_000
_MOST_DAYS_FORECAST = 16


def place_of(state: State, tribute: Tribute) -> int | None:
    return tribute.left.place if tribute.left else 1 if state.victor else None


@until_it_changes
def placings(season: AnySeason) -> pd.DataFrame:
    """One row a tribute, best first: name, place, district, last_day, fate, approval."""
    state = state_of(season)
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


def substitutes(season: AnySeason) -> pd.DataFrame:
    """One row for each player who was replaced: name, played_by, when."""
    rows = [
        (each.name, player, f"Days {days[0]} to {days[-1]}" if days[1:] else f"Day {days[0]}")
        for each in state_of(season).tributes.values()
        for player, days in earlier_players(each)
    ]
    return pd.DataFrame(rows, columns=["name", "played_by", "when"])


def last_lines(season: AnySeason) -> pd.DataFrame:
    """One row for each death that has a line, and the victory, in order: day, name, line."""
    state = state_of(season)
    rows = [
        (day, listed(each.tributes), each.line)
        for day in range(1, state.day + 1)
        for each in tales(as_named_on(day, state, state), day)
        if each.line and each.occasion in ("death", "victory")
    ]
    return pd.DataFrame(rows, columns=["day", "name", "line"])


def risks(season: AnySeason) -> pd.DataFrame:
    """One row for each chance of dying: name, day, wheel, entries, risk, died."""
    entries, state = log_of(season)
    named = state.names
    rows = [(named[id_], *rest) for id_, *rest in fortunes.risks(entries)]
    return pd.DataFrame(rows, columns=["name", "day", "wheel", "entries", "risk", "died"])


def luck(season: AnySeason) -> pd.DataFrame:
    """One row a tribute, luckiest first: name, expected, died, luck, survival.

    `expected` sums the risks that they ran, and `luck` is that less their deaths by a wheel.
    `survival` is the chance of coming through all those wheels.
    """
    entries, state = log_of(season)
    rows = [(state.tributes[id_].name, *each) for id_, each in fortunes.luck(entries).items()]
    return pd.DataFrame(rows, columns=["name", "expected", "died", "luck", "survival"])


def story(season: AnySeason, tribute: str) -> pd.DataFrame:
    """One row a day: day, did, entries, risk, with_right_answer, with_meal, with_drink, outcome.

    The `with_` columns give the risk had they done that, where it would have differed. A meal
    or a drink is paid for, if it had to be bought.
    """
    told = story_told(season, tribute).drop(columns="played_by")
    return told.assign(**{c: pd.to_numeric(told[c], errors="coerce") for c in _WITH.values()})


def story_told(season: AnySeason, tribute: str) -> pd.DataFrame:
    """The story, saying why wherever they went without something and no risk is given for it."""
    entries, state = log_of(season)
    who = names.named(state, tribute)
    wheels: dict[int, list[Hazard]] = {}
    for each in hazards(entries):
        if each.wheel == "death":
            wheels.setdefault(each.day, []).append(each)
    present = who.days_in_the_arena(state.day)
    rows = [
        _day_told(entries, state, who, day, wheels.get(day, []))
        if day in present
        else {"day": day, "did": "", "outcome": outcome(state, who, day) or "Out of the Games"}
        for day in range(1, max(days_told(state, who), default=0) + 1)
    ]
    columns = ["day", "did", "entries", "risk", *_WITH.values(), "outcome"]
    told = pd.DataFrame(rows, columns=columns).astype({"entries": "Int64"})
    told.insert(1, "played_by", [played_by(who, day) for day in told["day"]])
    return told


def _day_told(
    entries: Sequence[SeasonEntry], state: State, who: Tribute, day: int, wheel: list[Hazard]
) -> dict[str, object]:
    """`wheel` has more than one part if a decision split it."""
    row: dict[str, object] = {"day": day, "did": ", ".join(deeds(state, who, day))}
    if faced := [part for part in wheel if who.id in part.entries]:
        risk = reduce(lambda a, b: a + (1 - a) * b, (part.risks[who.id] for part in faced))
        row |= {"entries": faced[0].entries[who.id], "risk": risk}
    for what in gone_without(entries, state, who, day):
        if len(faced) == 1:
            row[_WITH[what]] = risk_with(entries, state, who, faced[0], what)
        else:
            row[_WITH[what]] = "The host stepped in" if faced else _why_unspun(state, who, day)
    return row | {"outcome": outcome(state, who, day)}


def _why_unspun(state: State, who: Tribute, day: int) -> str:
    if who.id in state.days[day].protected:
        return "Protected"
    on_it = state.orders_open or who.id in state.still_on("death")
    ahead = day == state.day and not who.left and next_step(state).wheel
    return "Not spun yet" if ahead and on_it else "No wheel"


def win_chances(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day: name, day, win. Short forecasts, with the usual habits.

    Day 0 is the start. Later ones are that day's end, or now. A very long season skips some days.
    """
    entries, state = log_of(season)
    every = _days_apart(state.day)
    rows = [
        (state.tributes[id_].name, day, win)
        for day, wins in _daily_wins(entries, state.day)
        for id_, win in wins.items()
        if not (left := state.tributes[id_].left) or day < left.day + every
    ]
    return pd.DataFrame(rows, columns=["name", "day", "win"])


def _days_apart(today: int) -> int:
    return 1 + today // _MOST_DAYS_FORECAST


def _daily_wins(
    entries: Sequence[SeasonEntry], today: int
) -> Iterator[tuple[int, dict[int, float]]]:
    standing = in_play(entries)
    dawns = [at for at, entry in enumerate(standing) if entry.first(ev.DayStarted)]
    for day, end in enumerate([*dawns, len(standing)] if dawns else []):
        if day % _days_apart(today) == 0 or day == today:
            yield day, _wins(standing[:end])


@remembered(logs=64)
def _wins(entries: Sequence[SeasonEntry]) -> dict[int, float]:
    state = replay(entries)
    runs = max(200, _CELLS_A_DAY // len(state.living))
    return dict(zip(state.tributes, forecast(state, runs, 0, Habits())["win"], strict=True))
