"""Finding tributes by the names that a host types."""

import difflib
from collections.abc import Iterable

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import name_key, stopped
from gamemaker.errors import RuleError


def named(state: State, name: object) -> Tribute:
    if tribute := state.find(name):
        return tribute
    close = difflib.get_close_matches(name_key(str(name)), state.ids, n=1)
    cure = f"Did you mean {state.names[state.ids[close[0]]]}?" if close else "Check the roster."
    raise RuleError(f"There is no tribute called {stopped(str(name))} {cure}")


def living(state: State, name: object) -> Tribute:
    tribute = named(state, name)
    if tribute.left and not state.present(tribute):
        how = "withdrew" if tribute.left.cause == "withdrew" else "fell"
        raise RuleError(f"{tribute.name} {how} on Day {tribute.left.day}. Choose a living tribute.")
    return tribute


def living_ids(state: State, names: str | Iterable[str]) -> tuple[int, ...]:
    """Return the ids of one name or several, without repeats."""
    several = [names] if isinstance(names, str) else names
    return tuple(dict.fromkeys(living(state, name).id for name in several))


def alliance_named(state: State, name: str) -> str | None:
    """Return the spelling that an alliance already has."""
    spellings = (change.name for change in state.alliance_changes)
    return next((known for known in spellings if name_key(known) == name_key(name)), None)


def alliances(state: State) -> dict[str, list[str]]:
    """Return each alliance's living members, as the next death wheel has them."""
    alive = {
        name: [state.living[member].name for member in members if member in state.living]
        for name, members in state.alliances(state.open_day).items()
    }
    return {name: members for name, members in alive.items() if members}
