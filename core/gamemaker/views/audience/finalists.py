"""The last two, as the stage introduces them."""

from collections.abc import Sequence

from gamemaker.arena.finale import before_the_last_spin, last_wheel
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.timing import INTRODUCTION_SECONDS
from gamemaker.arena.tribute import Tribute
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.tribute_figures import tribute_figures


def finale(entries: Sequence[SeasonEntry], state: State, at: float) -> Scene | None:
    """Return the scene that waits for the last spin."""
    finalists = _finalists(entries, state)
    return {"kind": "finale", "finalists": finalists, "starts_at": at} if finalists else None


def introduction(entries: Sequence[SeasonEntry], drawn: SeasonEntry) -> Scene:
    """Return what the last spin adds to its scene. It is made from the log before that spin."""
    before = entries[: drawn.number - 1]
    # An earlier release gave the last spin no more time than any other.
    hurried = 0 < drawn.reveal_at - drawn.starts_at <= INTRODUCTION_SECONDS
    if hurried or not (state := before_the_last_spin(before, drawn.events)):
        return {}
    spins_at = min(drawn.starts_at + INTRODUCTION_SECONDS, drawn.reveal_at)
    return {"finalists": _finalists(before, state), "spins_at": spins_at}


def _finalists(entries: Sequence[SeasonEntry], state: State) -> list[Scene]:
    if not (wheel := last_wheel(state)):
        return []
    held = state.still_on(wheel)
    return [
        tribute_figures(entries, state, each)
        | {
            "entries": held.get(each.id, 0),
            "chance": 1 - held.get(each.id, 0) / sum(held.values()),
            "note": _revived(each),
        }
        for each in state.living.values()
    ]


def _revived(who: Tribute) -> str:
    return f"Brought back on Day {who.revivals[-1].decree.day}" if who.revivals else ""
