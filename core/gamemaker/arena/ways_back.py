"""Deciding how a mistake is taken back."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.errors import RuleError


def latest_undoable(entries: Sequence[SeasonEntry]) -> SeasonEntry:
    latest = [entry for entry in in_play(entries) if not entry.first(ev.Undone)][-1]
    if latest.first(ev.SeasonCreated):
        raise RuleError("There is nothing to undo: the season has only just been created.")
    if draw := latest.first(ev.Draw):
        raise RuleError(f"Undo never crosses a draw, and '{draw.slot}' was the last thing done.")
    return latest


def undo(entries: Sequence[SeasonEntry], expected: int | None) -> list[ev.Event]:
    latest = latest_undoable(entries)
    if expected not in (None, latest.number):
        raise RuleError("Something else has been done since. Check History, then undo again.")
    return [ev.Undone(latest.number)]
