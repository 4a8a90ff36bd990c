"""How each tribute fared: placings, risks, luck, and one tribute's story."""

from collections.abc import Iterator, Sequence
from functools import reduce

import pandas as pd

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.rules.approval import ranking
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.logs import log_of, state_of
from gamemaker.common.memory import remembered
from gamemaker.common.text import listed
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.outlook import forecast
from gamemaker.stats.review.hindsight import Hindsight
from gamemaker.stats.source import AnySeason, until_it_changes
from gamemaker.views import fortunes
from gamemaker.views.audience.former import as_named_on, earlier_players, played_by
from gamemaker.views.audience.recap import tales
from gamemaker.views.deeds import FATES, days_told, deeds, outcome
from gamemaker.views.hazards import hazards

_WITH = {"answer": "with_right_answer", "food": "with_meal", "water": "with_drink"}
_WIN = ["win", "win_low", "win_high"]
_CELLS_A_DAY = 48_000
_MOST_DAYS_FORECAST, _MOST_FOR_A_CROWD, _A_CROWD = 16, 8, 100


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
    return stories_told(season, [tribute])[0]


def stories_told(season: AnySeason, tributes: Sequence[str]) -> list[pd.DataFrame]:
    """It goes day by day, so that each wheel's odds are worked out once for everyone."""
    entries, state = log_of(season)
    everyone = [names.named(state, each) for each in tributes]
    wheels = [each for each in hazards(entries) if each.wheel == "death"]
    present = [{*who.days_in_the_arena(state.day)} for who in everyone]
    last_days = [max(days_told(state, who), default=0) for who in everyone]
    stories: list[list[dict[str, object]]] = [[] for _ in everyone]
    for day in range(1, max(last_days, default=0) + 1):
        hindsight = Hindsight(entries, state, day, [each for each in wheels if each.day == day])
        for who, days, last, rows in zip(everyone, present, last_days, stories, strict=True):
            if day in days:
                rows.append(_day_told(state, who, hindsight))
            elif day <= last:
                away = outcome(state, who, day) or "Out of the Games"
                rows.append({"day": day, "did": "", "outcome": away})
    return list(map(_story_table, everyone, stories))


def _story_table(who: Tribute, rows: list[dict[str, object]]) -> pd.DataFrame:
    columns = ["day", "played_by", "did", "entries", "risk", *_WITH.values(), "outcome"]
    told = [row | {"played_by": played_by(who, day)} for day, row in enumerate(rows, start=1)]
    table = pd.DataFrame(told, columns=columns)
    table["entries"] = table["entries"].astype("Int64")
    return table


def _day_told(state: State, who: Tribute, hindsight: Hindsight) -> dict[str, object]:
    day = hindsight.day
    row: dict[str, object] = {"day": day, "did": ", ".join(deeds(state, who, day))}
    if faced := hindsight.faced(who):
        risk = reduce(lambda a, b: a + (1 - a) * b, (part.risks[who.id] for part in faced))
        row |= {"entries": faced[0].entries[who.id], "risk": risk}
    row |= {_WITH[what]: risk for what, risk in hindsight.what_ifs(who).items()}
    return row | {"outcome": outcome(state, who, day)}


def win_chances(season: AnySeason) -> pd.DataFrame:
    """One row for each tribute and day: name, day, win, win_low, win_high.

    They are short forecasts with the usual habits, and the last two are the 95% interval. Day 0
    is the start. Later ones are that day's end, or now. A long season skips some days, and more
    of them with over 100 tributes.
    """
    entries, state = log_of(season)
    every = _days_apart(state)
    rows = [
        (state.tributes[id_].name, day, *win)
        for day, wins in _daily_wins(entries, state.day, every)
        for id_, win in wins.items()
        if not (left := state.tributes[id_].left) or day < left.day + every
    ]
    return pd.DataFrame(rows, columns=["name", "day", *_WIN])


def _days_apart(state: State) -> int:
    most = _MOST_FOR_A_CROWD if len(state.tributes) > _A_CROWD else _MOST_DAYS_FORECAST
    return 1 + state.day // most


def _daily_wins(
    entries: Sequence[SeasonEntry], today: int, every: int
) -> Iterator[tuple[int, dict[int, list[float]]]]:
    standing = in_play(entries)
    dawns = [at for at, entry in enumerate(standing) if entry.first(ev.DayStarted)]
    for day, end in enumerate([*dawns, len(standing)] if dawns else []):
        if day % every == 0 or day == today:
            yield day, _wins(standing[:end])


@remembered(logs=64)
def _wins(entries: Sequence[SeasonEntry]) -> dict[int, list[float]]:
    state = replay(entries)
    runs = max(200, _CELLS_A_DAY // len(state.living))
    chances = forecast(state, runs, 0, Habits())[_WIN].to_numpy().tolist()
    return dict(zip(state.tributes, chances, strict=True))
