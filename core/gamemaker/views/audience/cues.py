"""A draw as a scene for the stage. Only this holds a result before its reveal."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.lines import Line
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.columns import colour_of
from gamemaker.arena.timing import SEVERITY_SECONDS
from gamemaker.views.audience import reaping
from gamemaker.views.narration import Names, sentence, side_name, source_words

Scene = dict[str, Any]


def slices(entries: Mapping[int, int]) -> list[dict[str, int]]:
    return [{"tribute": tribute, "entries": count} for tribute, count in entries.items()]


def explained(lines: Iterable[Line]) -> list[dict[str, object]]:
    return [
        {"entries": each.entries, "reason": each.reason, "colour": colour_of(each.column)}
        for each in lines
    ]


def cue(entry: SeasonEntry, names: Names, label: str = "", story: str = "") -> Scene:
    """A draw that is still animating has no `story`, which reaches the stage with its result."""
    draw = entry.all(ev.Draw)[0]
    scene: Scene = {
        "id": f"{draw.slot} at {entry.starts_at}",
        "title": draw.slot,
        "source": source_words(entry, draw),
        "label": label,
        "starts_at": entry.starts_at,
        "reveal_at": entry.reveal_at,
        "verdict": sentence(entry.events[-1], names),
        "story": story,
    }
    if isinstance(draw, ev.Reaped):
        return scene | {"kind": "reaping", "districts": reaping.districts(entry, draw, names)}
    if isinstance(draw, ev.DiceRolled):
        roll = {"dice": list(draw.dice), "spins": draw.spins, "table": list(draw.table)}
        return scene | {"kind": "dice", "wheel": draw.wheel} | roll
    if isinstance(draw, ev.FightDecided):
        sides = [
            {"label": side_name(side, names), "members": list(side.members)}
            for side in (draw.heads, draw.tails)
        ]
        return scene | {"kind": "coin", "sides": sides, "coin": draw.coin}
    return scene | _spin(entry, entry.all(ev.WheelSpun)[0])


def _spin(entry: SeasonEntry, spun: ev.WheelSpun) -> Scene:
    wound = entry.first(ev.Wounded)
    return {
        "kind": "spin",
        "wheel": spun.wheel,
        "slices": slices(spun.entries),
        "landed": spun.tribute,
        # Only for looks, and the same on every screen.
        "offset": zlib.crc32(f"{spun.slot}{spun.entries}".encode()) / 2**32,
        "stops_at": max(entry.starts_at, entry.reveal_at - (SEVERITY_SECONDS if wound else 0)),
        "severity": wound and {"die": wound.die, "label": wound.severity},
        "fatal": wound is None,
    }
