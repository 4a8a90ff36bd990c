"""The public view: the season as of its last revealed draw, and the scene on stage."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.history import all_names
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.public.cues import Scene, cue, slices
from gamemaker.arena.state import State, Tribute
from gamemaker.arena.steps import next_step
from gamemaker.arena.timing import RESULT_SECONDS, unrevealed

_SCENE_CHANGERS = (ev.Draw, ev.WheelLocked, ev.DayStarted, ev.Withdrew)


@dataclass(frozen=True)
class Showing:
    """The view as JSON-ready data, and when time alone will next change it."""

    view: dict[str, Any]
    until: float


def showing(name: str, entries: Sequence[SeasonEntry], now: float, skipped_to: int) -> Showing:
    waiting = unrevealed(entries, now, skipped_to)
    revealed = entries[: waiting[0].number - 1] if waiting else entries
    state = replay(revealed)
    if waiting and waiting[0].starts_at <= now:
        scene, until = cue(waiting[0], all_names(revealed, state)), waiting[0].reveal_at
    else:
        scene, until = _resting_scene(revealed, state, now)
        until = min([until, *(entry.starts_at for entry in waiting)])
    season = {
        "name": name,
        "day": state.day,
        "living": len(state.living),
        "tributes": [_tribute(each) for each in state.tributes.values()],
    }
    return Showing({"now": now, "season": season, "scene": scene}, until)


def _tribute(tribute: Tribute) -> dict[str, Any]:
    left = tribute.left
    return {
        "id": tribute.id,
        "name": tribute.name,
        "district": tribute.line.district,
        "left": left and {"day": left.day, "cause": left.cause, "place": left.place},
    }


def _resting_scene(entries: Sequence[SeasonEntry], state: State, now: float) -> tuple[Scene, float]:
    changes = (e for e in reversed(in_play(entries)) if isinstance(e.events[0], _SCENE_CHANGERS))
    latest = next(changes, None)
    following = _following_scene(state)
    if latest is None or not latest.first(ev.Draw):
        return following or {"kind": "title"}, math.inf
    skipped = latest.reveal_at > now
    shown = replace(latest, starts_at=latest.at, reveal_at=latest.at) if skipped else latest
    moves_on = shown.reveal_at + RESULT_SECONDS
    # A spin keeps the stage until the next one, since its scene already shows the wheel.
    if following is None or (latest.all(ev.WheelSpun) and not state.victor):
        return cue(shown, all_names(entries, state)), math.inf
    if now < moves_on:
        return cue(shown, all_names(entries, state)), moves_on
    return following, math.inf


def _following_scene(state: State) -> Scene | None:
    if state.victor:
        return {"kind": "victor", "tribute": state.victor.id}
    wheel = next_step(state).wheel
    if wheel and (entries := state.still_on(wheel)):
        title = f"Day {state.day}"
        return {"kind": "wheel", "wheel": wheel, "title": title, "slices": slices(entries)}
    return None
