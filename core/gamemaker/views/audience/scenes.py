"""Choosing what is on stage while no draw is being animated."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.arena.state import State
from gamemaker.common.entry import Entry
from gamemaker.views.audience.boards import BOARDS, Call
from gamemaker.views.audience.cues import Scene, cue
from gamemaker.views.audience.record import notice
from gamemaker.views.audience.timing import RESULT_SECONDS, animation_seconds
from gamemaker.views.narration import all_names

REPLAY, PRACTICE, TABLE = "replay", "practice", "table"

_TAKE_THE_STAGE = (
    ev.Draw,
    ev.WheelLocked,
    ev.DayStarted,
    ev.QuestionAsked,
    ev.Withdrew,
    ev.Overruled,
    ev.Restored,
    ev.ReceiptIssued,
    ev.WordGiven,
)


def _takes_the_stage(entry: SeasonEntry) -> bool:
    taken = any(isinstance(event, _TAKE_THE_STAGE) for event in entry.events)
    return taken and not entry.first(ev.Corrected)


def resting_scene(
    entries: Sequence[SeasonEntry], state: State, call: Call | None, now: float
) -> tuple[Scene, float]:
    """Return the scene, and when time alone will change it."""
    latest = next((e for e in reversed(in_play(entries)) if _takes_the_stage(e)), entries[0])
    if call and call.after >= latest.number:
        if now < call.at:
            scene, until = _by_itself(latest, entries, state, now)
            return scene, min(until, call.at)
        if called := _called(call, entries, state):
            return called, math.inf
    return _by_itself(latest, entries, state, now)


def _called(call: Call, entries: Sequence[SeasonEntry], state: State) -> Scene | None:
    if call.scene == TABLE:
        return call.ready
    if call.scene == PRACTICE:
        return _practice(call, state)
    if call.scene == REPLAY:
        drawn = entries[call.subject - 1]
        ends = call.at + animation_seconds(drawn.events, call.seconds)
        again = replace(drawn, starts_at=call.at, reveal_at=ends)
        return cue(again, all_names(entries, state), "Replay")
    return BOARDS[call.scene].build(state, call)


def _practice(call: Call, state: State) -> Scene | None:
    """Return a spin that is in no log, so that it cannot count."""
    if not state.living:
        return None
    landed = random.Random(call.at).choice(list(state.living))
    spun = ev.WheelSpun(
        0, "Practice spin", "system", "injury", landed, dict.fromkeys(state.living, 1)
    )
    entry: SeasonEntry = Entry(0, "", call.at, "", (spun,), call.at, call.at + call.seconds)
    scene = cue(entry, {landed: ""}, "Practice")
    return scene | {"fatal": False, "verdict": "Only a practice. This spin does not count."}


def _by_itself(
    latest: SeasonEntry, entries: Sequence[SeasonEntry], state: State, now: float
) -> tuple[Scene, float]:
    names = all_names(entries, state)
    if not latest.first(ev.Draw):
        told = (
            None if state.victor and not latest.first(ev.Restored) else notice(latest, state, names)
        )
        first = ["question"] if latest.first(ev.QuestionAsked) else []
        return told or _first_of([*first, "victor", "wheel", "title"], state, latest.at), math.inf
    skipped = latest.reveal_at > now
    shown = replace(latest, starts_at=latest.at, reveal_at=latest.at) if skipped else latest
    moves_on = shown.reveal_at + RESULT_SECONDS
    # A spin keeps the stage until the next one, since its scene already shows the wheel.
    following = ["victor", *["wheel"] * bool(latest.first(ev.DiceRolled))]
    scene = _first_of(following, state, moves_on)
    if scene and now >= moves_on:
        return scene, math.inf
    return cue(shown, names), moves_on if scene else math.inf


def _first_of(scenes: list[str], state: State, at: float) -> Scene:
    built = (BOARDS[scene].build(state, Call(scene, 0, at)) for scene in scenes)
    return next(filter(None, built), {})
