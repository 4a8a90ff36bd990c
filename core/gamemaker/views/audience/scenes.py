"""Choosing what is on stage while no draw is being animated."""

import math
import random
from collections.abc import Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, staged_draw
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.running_order import Moment
from gamemaker.arena.state import State
from gamemaker.arena.timing import READING_SECONDS, RESULT_SECONDS, animation_seconds
from gamemaker.common.entry import Entry
from gamemaker.views.audience.boards import BOARDS, Call
from gamemaker.views.audience.cues import Scene, cue
from gamemaker.views.audience.finalists import finale, introduction
from gamemaker.views.audience.former import as_named_on, former_names
from gamemaker.views.audience.recap import story_of
from gamemaker.views.audience.record import notice
from gamemaker.views.narration import all_names

REPLAY, PRACTICE, TABLE = "replay", "practice", "table"
_FINALE = "finale"


def resting_scene(
    entries: Sequence[SeasonEntry],
    state: State,
    order: Sequence[Moment],
    call: Call | None,
    now: float,
) -> tuple[Scene, float]:
    """Return the scene, and when time alone will change it."""
    order = order or [Moment(entries[0], 0, 0, 0)]
    begun = (m for m in reversed(order) if m.starts_at <= now or m.entry.at > now)
    current = next(begun, order[0])
    queued = [m.starts_at for m in order if m.entry.number > current.entry.number]
    if call and call.after >= order[-1].entry.number:
        if now < call.at:
            queued.append(call.at)
        elif called := _called(call, entries, state):
            return called, math.inf
    scene, until = _by_itself(current, entries, state, now, last=current is order[-1])
    return scene, min([until, *queued])


def _called(call: Call, entries: Sequence[SeasonEntry], state: State) -> Scene | None:
    if call.scene == TABLE:
        return call.ready
    if call.scene == PRACTICE:
        return _practice(call, state)
    if call.scene == REPLAY:
        drawn = entries[call.subject - 1]
        ends = call.at + animation_seconds(entries[: drawn.number - 1], drawn.events, call.seconds)
        again = replace(drawn, starts_at=call.at, reveal_at=ends)
        return retold(again, entries, state, "Replay")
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
    moment: Moment, entries: Sequence[SeasonEntry], state: State, now: float, *, last: bool
) -> tuple[Scene, float]:
    entry, following = moment.entry, ["victor"]
    if moment.reveal_at > now:
        # It counts as revealed before its time: the clock has gone back, or the log was imported.
        moment = Moment(entry, 0, 0, 0)
    scene: Scene | None
    ends_the_day = state.story.on and next_step(state).action == "start_day"
    if staged_draw(entry.events):
        shown = replace(entry, starts_at=moment.starts_at, reveal_at=moment.reveal_at)
        scene = retold(shown, entries, state)
        following += ["recap"] if ends_the_day else []
        following += [_FINALE]
        # The stage would otherwise leave a spin's line before it had been read.
        read = ends_the_day or (bool(entry.all(ev.WheelSpun)) and not state.victor)
        moves_on = moment.reveal_at + (READING_SECONDS if read else RESULT_SECONDS)
        # The reaping's last board stays for as long as it is true.
        seated = {each.id: each.line.district for each in state.living.values()}
        following += ["title" for each in entry.all(ev.Reaped) if each.districts != seated]
        # A spin keeps the stage until the next one, since its scene already shows the wheel.
        following += ["wheel"] if entry.first(ev.DiceRolled) else []
    else:
        scene, moves_on = notice(entry, entries, state, moment.starts_at), moment.ends_at
    if not scene:
        first = ["question"] if entry.first(ev.QuestionAsked) else []
        first += ["recap"] if ends_the_day and entry.all(ev.DiceRolled) else []
        usual = [*first, "victor", _FINALE, "wheel", "title"]
        return _first_of(usual, entries, state, moment.starts_at), math.inf
    after = last and not entry.first(ev.Restored) and _first_of(following, entries, state, moves_on)
    if after and now >= moves_on:
        return after, math.inf
    return scene, moves_on if after else math.inf


def retold(
    drawn: SeasonEntry, entries: Sequence[SeasonEntry], state: State, label: str = ""
) -> Scene:
    """Return the scene of a draw that has been revealed."""
    day = drawn.all(ev.Draw)[0].day
    then, former = as_named_on(day, state, state), former_names(state, day)
    scene = cue(drawn, all_names(entries, then), label, story_of(drawn, then))
    return scene | introduction(entries, drawn) | ({"former": former} if former else {})


def _first_of(scenes: list[str], entries: Sequence[SeasonEntry], state: State, at: float) -> Scene:
    built = (
        finale(entries, state, at)
        if each == _FINALE
        else BOARDS[each].build(state, Call(each, 0, at))
        for each in scenes
    )
    return next(filter(None, built), {})
