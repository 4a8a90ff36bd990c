"""Deciding how a mistake is taken back."""

from collections.abc import Sequence
from itertools import takewhile

from gamemaker.arena import events as ev
from gamemaker.arena.decide import players, witness
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import RuleError

_FOR_GOOD = (ev.ReceiptIssued, ev.WordGiven, ev.ReceiptAbandoned)


def _steps(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    return [e for e in in_play(entries) if not isinstance(e.events[-1], ev.Undone | ev.Overruled)]


def latest_orders(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    """Return what players have sent since the host's latest step."""
    return [*takewhile(lambda each: each.first(ev.OrdersSent), reversed(_steps(entries)))][::-1]


def latest_undoable(entries: Sequence[SeasonEntry]) -> SeasonEntry:
    """Return the host's latest step. Players' own orders are passed over."""
    latest = _steps(entries)[-1 - len(latest_orders(entries))]
    if latest.first(ev.SeasonCreated):
        raise RuleError("There is nothing to undo: the season has only just been created.")
    if draw := latest.first(ev.Draw):
        raise RuleError(
            f"Undo never crosses a draw, and '{draw.slot}' was the last thing done. "
            "Overrule it in public, with a reason."
        )
    if latest.first(ev.Restored):
        raise RuleError("Undo never crosses a restore. Restore the backup made just before it.")
    if any(isinstance(event, _FOR_GOOD) for event in latest.events):
        raise RuleError("Undo never crosses a receipt, which is public. Make a correction instead.")
    if latest.first(ev.Substituted):
        raise RuleError("The old player's details are gone. To bring them back, substitute again.")
    return latest


def resting_on(entries: Sequence[SeasonEntry], number: int) -> list[SeasonEntry]:
    """Return the players' later orders that make no sense without that entry."""
    later = [each for each in latest_orders(entries) if each.number > number]
    if not later:
        return []
    kept = [each for each in in_play(entries) if each.number < number]
    was, state, resting = replay(entries), replay(kept), []
    for entry in later:
        if players.still_stands(was, state, entry):
            kept.append(entry)
        else:
            resting.append(entry)
            state = replay(kept)
    return resting


def undo(entries: Sequence[SeasonEntry], number: int | None, with_orders: bool) -> list[ev.Event]:
    """A player's order goes only by its own number, or `with_orders`."""
    if number is None or all(each.number != number for each in latest_orders(entries)):
        latest = latest_undoable(entries).number
        if number not in (None, latest):
            raise RuleError("Something else has been done since. Check History, then undo again.")
        number = latest
    resting = resting_on(entries, number)
    if resting and not with_orders:
        tributes = replay(entries).tributes
        who = {tributes[e.tribute].name: 0 for each in resting for e in each.all(ev.OrdersSent)}
        raise RuleError(
            f"Orders that {text.listed(who)} sent since make no sense without that. "
            "Undo it with their orders, or leave it."
        )
    return [ev.Undone(each) for each in (number, *(entry.number for entry in resting))]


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
    if wheel and any(e.number > number and e.first(ev.Decreed) for e in in_play(entries)):
        raise RuleError("The host has made a decision since that draw. Undo the decision first.")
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
        raise RuleError(f"Day {state.day} has begun since. Undo back to Day {draw.day} first.")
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
