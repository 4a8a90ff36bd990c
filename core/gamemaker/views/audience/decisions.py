"""The host's decisions and the uses of safety items, as the audience is told of them."""

from collections.abc import Sequence

from gamemaker.arena import events as ev
from gamemaker.arena.log import Decision
from gamemaker.views.audience.cues import Scene
from gamemaker.views.narration import Names, decision, sentence


def statement(event: Decision, names: Names, *, undone: bool = False) -> str:
    when = f"Day {event.day}" if event.day else "Before Day 1"
    return f"{when}{', taken back' if undone else ''}: {sentence(event, names)}"


def decision_scene(event: Decision, names: Names, at: float) -> Scene:
    scene = {"kind": "decision", "starts_at": at, "cannon_at": cannon_at([event], at)}
    if isinstance(event, ev.SafetyUsed):
        return scene | {
            "title": "Safe for today",
            "source": "An item from the pack, not a draw",
            "act": "protect",
            "tributes": [event.tribute],
            "ruling": sentence(event, names),
            "reason": "",
        }
    crowd = event.act == "crown" and len(event.tributes) > 3
    ruling = f"All {len(event.tributes)} share the victory" if crowd else decision(event, names)
    return scene | {
        "title": "The host decides",
        "source": "A decision, not a draw",
        "act": event.act,
        "tributes": list(event.tributes),
        "ruling": f"{ruling}.",
        "reason": event.reason,
    }


def cannon_at(events: Sequence[Decision], at: float) -> float | None:
    return at if any(isinstance(e, ev.Decreed) and e.act == "kill" for e in events) else None
