"""Deciding whether a draw can be voided."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.decide import witness
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import RuleError

_OF_NO_TRIBUTE = ev.Voiding | ev.Restored | ev.RulesAmended | ev.QueueEvent | ev.StoryEvent


def standing_draws(entries: Sequence[SeasonEntry]) -> dict[str, SeasonEntry]:
    """Return the entries of the draws that stand, by slot, oldest first."""
    return {draw.slot: entry for entry in in_play(entries) for draw in entry.all(ev.Draw)}


def overrule(
    state: State, entries: Sequence[SeasonEntry], reason: str, slot: str | None
) -> list[ev.Event]:
    reason = text.required_text(reason, "The reason", LONGEST_SENTENCE)
    draw = overrulable(state, slot)
    wheel = draw.wheel if isinstance(draw, ev.DiceRolled | ev.WheelSpun) else None
    number = standing_draws(entries)[draw.slot].number
    since = [each for entry in in_play(entries) if entry.number > number for each in entry.events]
    if wheel and any(isinstance(each, ev.Decreed) for each in since):
        raise RuleError("The host has made a decision since that draw. Undo the decision first.")
    if not (draw.day or all(isinstance(each, _OF_NO_TRIBUTE) for each in since)):
        raise RuleError("The tributes have changed since that draw. Undo those changes first.")
    return [ev.Overruled(number, draw.slot, reason), *witness.abandon(state, wheel)]


def overrulable(state: State, slot: str | None) -> ev.Draw:
    """Return the draw in that slot, or the latest one, if nothing has been built on it."""
    latest = next(reversed(state.draws), "")
    draw = state.draws.get(slot or latest)
    if draw is None:
        raise RuleError("There is no such draw to overrule. Check History.")
    if draw.slot != latest and not isinstance(draw, ev.FightDecided):
        raise RuleError(f"Only the latest draw can be overruled. Overrule '{latest}' first.")
    if draw.day < state.day:
        then = f"Day {draw.day}" if draw.day else "before Day 1"
        raise RuleError(f"Day {state.day} has begun since. Undo back to {then} first.")
    if not draw.day:
        return draw
    on_the_death_wheel = isinstance(draw, ev.DiceRolled | ev.WheelSpun) and draw.wheel == "death"
    if not (on_the_death_wheel or state.orders_open):
        raise RuleError("The death wheel has been locked since. Undo the lock first.")
    if isinstance(draw, ev.WheelSpun) and not on_the_death_wheel:
        _require_untreated(state, draw)
    return draw


def _require_untreated(state: State, spun: ev.WheelSpun) -> None:
    tribute = state.tributes[spun.tribute]
    if any(each.wound_day == spun.day for each in tribute.treatments):
        raise RuleError(f"{tribute.name} has treated that wound. Undo the treatment first.")
