"""The reaping as a show. Each district with a newcomer takes a turn, and the last ends the draw."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.timing import OPENING_SECONDS, district_seconds
from gamemaker.common.text import listed
from gamemaker.views.narration import Names

Scene = dict[str, Any]

_SUSPENSE, _HOLD = 1.1, 1.8
"""The seconds of a turn that come before its first name, and after its last."""
_SENT_AHEAD = 2.0
"""A district's names reach the screens this long before its turn, to arrive in time."""


def by_district(districts: Mapping[int, str]) -> dict[str, list[int]]:
    """Numbers come in order, then any other labels, and last those who have none."""
    labels = dict.fromkeys(districts.values())
    order = sorted(labels, key=lambda d: (0, int(d)) if d.isdecimal() else (1, not d))
    return {label: [id_ for id_ in districts if districts[id_] == label] for label in order}


def district_name(district: str) -> str:
    return f"District {district}" if district.isdecimal() else district


def in_words(reaped: ev.Reaped, names: Names) -> list[str]:
    return [
        f"{district_name(district)}: {listed(names[each] for each in members)}"
        for district, members in by_district(reaped.districts).items()
        if {*members} & {*reaped.tributes}
    ]


def districts(entry: SeasonEntry, reaped: ev.Reaped, names: Names) -> list[Scene]:
    """The turns share whatever time the entry has, which is none if it was skipped."""
    names = {each.tribute: each.line.name for each in entry.all(ev.TributeAdded)} | dict(names)
    groups, drawn = by_district(reaped.districts), set(reaped.tributes)
    newcomers = [[id_ for id_ in members if id_ in drawn] for members in groups.values()]
    turns = [district_seconds(len(new)) for new in newcomers]
    starts = list(accumulate(turns, initial=OPENING_SECONDS))
    speed = (entry.reveal_at - entry.starts_at) / starts[-1]

    def at(seconds: float) -> float:
        return round(entry.starts_at + seconds * speed, 3)

    found: list[Scene] = []
    for district, new, start, turn in zip(groups, newcomers, starts, turns, strict=False):
        gap = (turn - _SUSPENSE - _HOLD) / max(1, len(new) - 1)
        told = {id_: at(start + _SUSPENSE + place * gap) for place, id_ in enumerate(new)}
        seats = [
            {"tribute": id_, "name": names[id_], "told_at": told.get(id_)}
            for id_ in groups[district]
        ]
        found.append(
            {"district": district, "called_at": at(start) if new else None, "seats": seats}
        )
    return found


def so_far(scene: Scene, portraits: Mapping[int, str], now: float) -> tuple[Scene, float]:
    """Return a live reaping without the names that are not yet due, and when the next ones are."""
    due = [(each["called_at"] or 0) - _SENT_AHEAD for each in scene["districts"]]
    shown = [
        each | {"seats": [_seat(seat, portraits, known=at <= now) for seat in each["seats"]]}
        for each, at in zip(scene["districts"], due, strict=True)
    ]
    return scene | {"districts": shown}, min([scene["reveal_at"], *(at for at in due if at > now)])


def _seat(seat: Scene, portraits: Mapping[int, str], *, known: bool) -> Scene:
    if not known:
        return seat | {"name": ""}
    return seat | {"portrait": portraits.get(seat["tribute"])}
