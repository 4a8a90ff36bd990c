"""The public view: the season as of its last revealed draw, and the scene on stage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from gamemaker.arena.log import SeasonEntry, replay
from gamemaker.arena.rules.secrecy import public_sponsors
from gamemaker.arena.running_order import Moment
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import deaths, line_of
from gamemaker.arena.timing import revealed
from gamemaker.arena.tribute import Tribute
from gamemaker.views.audience.boards import Call
from gamemaker.views.audience.cues import cue
from gamemaker.views.audience.finalists import introduction
from gamemaker.views.audience.former import as_named_on
from gamemaker.views.audience.reaping import so_far
from gamemaker.views.audience.receipts import receipts
from gamemaker.views.audience.record import record
from gamemaker.views.audience.scenes import resting_scene
from gamemaker.views.narration import all_names


@dataclass(frozen=True)
class Showing:
    """The view as JSON-ready data, and when time alone will next change it."""

    view: dict[str, Any]
    until: float


def showing(
    name: str,
    entries: Sequence[SeasonEntry],
    waiting: Sequence[SeasonEntry],
    call: Call | None,
    portraits: Mapping[int, str],
    now: float,
    order: Sequence[Moment] = (),
) -> Showing:
    known = revealed(entries, waiting)
    state = replay(known)
    names = all_names(known, state)
    if waiting and waiting[0].starts_at <= now:
        scene, until = cue(waiting[0], names), waiting[0].reveal_at
        scene |= introduction(known, waiting[0])
        if scene["kind"] == "reaping":
            scene, until = so_far(scene, {id_: _path(p) for id_, p in portraits.items()}, now)
    else:
        order = [moment for moment in order if moment.entry.number <= len(known)]
        scene, until = resting_scene(known, state, order, None if waiting else call, now)
        until = min([until, *(entry.starts_at for entry in waiting)])
    # Starting sponsors follow from the training scores, and would give them away.
    funds = state.day > 0 and scene["kind"] != "scores"
    season = public_season(name, state, portraits, funds=funds) | {
        "record": record(known, state),
        "receipts": [
            {"title": each.title, "code": each.code, "word": each.word, "status": each.status}
            for each in reversed(receipts(known, state))
        ],
    }
    return Showing({"now": now, "season": season, "scene": scene}, until)


def public_season(
    name: str, state: State, portraits: Mapping[int, str], *, funds: bool
) -> dict[str, Any]:
    tales = deaths(state)
    then = {day: as_named_on(day, state, state) for day in {each.day for each in tales.values()}}
    told = {id_: line_of(then[tale.day], tale) for id_, tale in tales.items()}
    return {
        "name": name,
        "day": state.day,
        "living": len(state.living),
        "victors": [each.id for each in state.victors],
        "tributes": [
            _tribute(t, public_sponsors(state, t) * funds, portraits.get(t.id), told.get(t.id, ""))
            for t in state.tributes.values()
        ],
    }


def _tribute(tribute: Tribute, sponsors: int, portrait: str | None, story: str) -> dict[str, Any]:
    left = tribute.left
    return {
        "id": tribute.id,
        "name": tribute.name,
        "district": tribute.line.district,
        "left": left
        and {"day": left.day, "cause": left.cause, "place": left.place, "story": story},
        "sponsors": sponsors,
        "portrait": portrait and _path(portrait),
    }


def _path(portrait: str) -> str:
    return f"/portraits/{portrait}.webp"
