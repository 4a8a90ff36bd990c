"""Deciding changes to who is in the Games, and with whom."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import witness
from gamemaker.arena.rules.steps import gifts_day, next_step, require_present_tense
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import HIGHEST_SCORE, LONGEST_SENTENCE, LOWEST_SCORE, MOST_TRIBUTES
from gamemaker.errors import RuleError

_FIXED_IN_THE_ARENA = ("training_score", "sponsors", "approval")


def add_tribute(state: State, values: Mapping[str, Any]) -> list[ev.Event]:
    _require_before_the_games(state, "join")
    if len(state.tributes) >= MOST_TRIBUTES:
        raise RuleError(f"A season holds at most {MOST_TRIBUTES} tributes. Remove one first.")
    tribute = state.last_id + 1
    return [ev.TributeAdded(tribute, _checked_line(state, tribute, values))]


def edit_tribute(state: State, name: str, changes: Mapping[str, Any]) -> list[ev.Event]:
    tribute = names.named(state, name)
    before = asdict(tribute.line)
    if unknown := changes.keys() - before.keys():
        raise RuleError(f"A tribute has no '{min(unknown)}'. Change {text.listed(before, 'or')}.")
    line = _checked_line(state, tribute.id, before | dict(changes))
    fixed = state.day and not state.correcting
    if fixed and any(getattr(line, key) != before[key] for key in _FIXED_IN_THE_ARENA):
        raise RuleError(
            "Training scores and starting numbers are fixed once Day 1 starts. "
            "Make a correction in History to change them."
        )
    lowered = tribute.line.sponsors - line.sponsors
    if not state.day and lowered > max(0, balance := tribute.sponsors(1)):
        raise RuleError(
            f"{tribute.name} has already spent sponsors, so cannot start with {line.sponsors}. "
            f"Make it at least {tribute.line.sponsors - balance}, or add sponsors first."
        )
    return [] if line == tribute.line else [ev.TributeEdited(tribute.id, tribute.line, line)]


def remove_tribute(state: State, name: str) -> list[ev.Event]:
    _require_before_the_games(state, "be removed")
    return [ev.TributeRemoved(names.named(state, name).id)]


def withdraw(state: State, name: str, reason: str) -> list[ev.Event]:
    require_present_tense(state)
    tribute = names.living(state, name)
    reason = text.optional_text(reason, "The reason", LONGEST_SENTENCE)
    abandoned = witness.abandon(state, next_step(state).wheel)
    return [ev.Withdrew(state.day, tribute.id, reason), *abandoned]


def set_alliance(state: State, name: str, members: Iterable[str]) -> list[ev.Event]:
    day, name = gifts_day(state), text.required_text(name, "The alliance's name")
    name = names.alliance_named(state, name) or name
    joining = names.living_ids(state, members)
    if set(joining) == set(state.alliances(day).get(name, ())):
        return []
    return [ev.AllianceSet(day, name, joining)]


def join_alliance(state: State, name: str, newcomers: Sequence[str]) -> list[ev.Event]:
    known = names.alliances(state).get(names.alliance_named(state, name) or name, [])
    return set_alliance(state, name, [*known, *newcomers])


def leave_alliance(state: State, leaver: str) -> list[ev.Event]:
    for name, members in names.alliances(state).items():
        if leaver in members:
            return set_alliance(state, name, [each for each in members if each != leaver])
    return []


def _require_before_the_games(state: State, what: str) -> None:
    if state.day:
        raise RuleError(
            f"The Games have begun, so no tribute can {what}. Withdraw one instead, or hand one "
            "to a substitute."
        )


def _checked_line(state: State, tribute: int, values: Mapping[str, Any]) -> ev.RosterLine:
    name = text.required_text(values.get("name"), "The tribute's name")
    if (namesake := state.find(name)) and namesake.id != tribute:
        raise RuleError(
            f"There is already a tribute called {text.stopped(namesake.name)} Choose another name."
        )
    score = values.get("training_score")
    if score is not None:
        what = f"The training score of {name}"
        score = text.whole_number(score, what, LOWEST_SCORE, HIGHEST_SCORE)
    return ev.RosterLine(
        name=name,
        district=text.optional_text(values.get("district"), "The district"),
        pronouns=text.optional_text(values.get("pronouns"), "The pronouns"),
        training_score=score,
        sponsors=text.whole_number(values.get("sponsors") or 0, "Starting sponsors", 0),
        approval=text.whole_number(values.get("approval") or 0, "Starting approval", 0),
    )
