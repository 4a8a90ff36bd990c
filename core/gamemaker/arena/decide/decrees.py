"""Deciding the host's hand: what a host may do outright, with a reason and in public."""

from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import witness
from gamemaker.arena.decide.polls import prizes
from gamemaker.arena.decide.supplies import require_unprotected
from gamemaker.arena.rules.steps import next_step, require_present_tense
from gamemaker.arena.state import State
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import RuleError

_CHANGE_A_LOCKED_WHEEL = ("kill", "revive", "quiet_day", "crown")


def _decree(state: State, act: ev.Act, reason: str, *tributes: int, **details: Any) -> ev.Decreed:
    require_present_tense(state)
    if not state.day and act != "fine":
        raise RuleError("The Games have not begun. Start Day 1 first, or edit the roster.")
    reason = text.required_text(reason, "The reason", LONGEST_SENTENCE)
    return ev.Decreed(state.day, state.open_day, act, reason, tributes, **details)


def abandoned_by(state: State, decree: ev.Decreed) -> list[ev.Event]:
    changes = decree.act in _CHANGE_A_LOCKED_WHEEL
    return witness.abandon(state, next_step(state).wheel) if changes else []


def kill(state: State, name: str, reason: str) -> list[ev.Event]:
    return [_decree(state, "kill", reason, names.living(state, name).id)]


def wound(state: State, name: str, severity: str, reason: str) -> list[ev.Event]:
    if (known := text.name_key(str(severity))) not in SEVERITIES:
        raise RuleError(f"A wound cannot be '{severity}'. Choose {text.listed(SEVERITIES, 'or')}.")
    return [_decree(state, "wound", reason, names.living(state, name).id, severity=known)]


def heal(state: State, name: str, reason: str) -> list[ev.Event]:
    tribute = names.living(state, name)
    decree = _decree(state, "heal", reason, tribute.id)
    if not tribute.open_wounds(state.open_day):
        raise RuleError(f"{tribute.name} has no open wound. There is nothing to heal.")
    return [decree]


def feed(state: State, name: str, reason: str) -> list[ev.Event]:
    return [_decree(state, "feed", reason, names.living(state, name).id)]


def protect(state: State, name: str, reason: str) -> list[ev.Event]:
    tribute = names.living(state, name)
    decree = _decree(state, "protect", reason, tribute.id)
    if not state.orders_open:
        raise RuleError("Today's death wheel is locked. Protect a tribute before the lock.")
    require_unprotected(state, tribute)
    return [decree]


def revive(state: State, name: str, reason: str) -> list[ev.Event]:
    tribute = names.named(state, name)
    events: list[ev.Event] = [_decree(state, "revive", reason, tribute.id)]
    if not tribute.left:
        raise RuleError(f"{tribute.name} is alive. Choose one of the fallen.")
    if tribute.line.training_score is None:
        raise RuleError(f"{tribute.name} has no training score. Give one with a correction first.")
    for alliance, members in state.alliances(state.open_day).items():
        if tribute.id in members:
            others = tuple(each for each in members if each != tribute.id)
            events.append(ev.AllianceSet(state.open_day, alliance, others))
    return events


def fine(state: State, name: str, sponsors: int, reason: str) -> list[ev.Event]:
    tribute, asked = names.living(state, name), text.whole_number(sponsors, "The fine", 1)
    taken = min(asked, max(0, tribute.sponsors(state.open_day)))
    return [_decree(state, "fine", reason, tribute.id, sponsors=taken)]


def quiet_day(state: State, reason: str) -> list[ev.Event]:
    decree = _decree(state, "quiet_day", reason)
    if next_step(state).wheel is None:
        raise RuleError(f"Day {state.day} is already over. Start the next day first.")
    return [decree, *prizes(state)]


def crown(state: State, reason: str) -> list[ev.Event]:
    return [_decree(state, "crown", reason, *state.living)]
