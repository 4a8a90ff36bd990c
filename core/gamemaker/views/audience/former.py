"""Who the tributes were on a day before their substitutes came."""

from collections.abc import Iterator
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute


def former_lines(now: State, day: int) -> dict[int, ev.RosterLine]:
    """Return the line that each had, of those who have been handed over since that day."""
    if now.victor and day == now.day:
        return {}
    return {
        tribute.id: later[0].replaced
        for tribute in now.tributes.values()
        if (later := [each for each in tribute.substitutes if each.first_day > day])
    }


def as_named_on(day: int, state: State, now: State) -> State:
    """Return that state with the names and pronouns of that day."""
    if not (former := former_lines(now, day)):
        return state
    tributes = {
        id_: replace(t, line=replace(t.line, name=was.name, pronouns=was.pronouns))
        if (was := former.get(id_))
        else t
        for id_, t in state.tributes.items()
    }
    return replace(state, tributes=tributes, living={id_: tributes[id_] for id_ in state.living})


def former_names(now: State, day: int) -> dict[int, str]:
    return {id_: line.name for id_, line in former_lines(now, day).items()}


def day_about(event: ev.Decreed | ev.SafetyUsed) -> int:
    """A substitute's first meal is their own, even if it is given on the evening before."""
    return event.counts_from if isinstance(event, ev.Decreed) and event.act == "feed" else event.day


def earlier_players(who: Tribute) -> Iterator[tuple[str, range]]:
    """Yield each who played that tribute before its present player, with their days."""
    since = 1
    for each in who.substitutes:
        if days := range(since, each.first_day):
            name = each.replaced.name
            yield "another player" if name == who.name else name, days
            since = days.stop


def played_by(who: Tribute, day: int) -> str:
    """Return nothing for a day of the present player's."""
    return next((name for name, days in earlier_players(who) if day in days), "")
