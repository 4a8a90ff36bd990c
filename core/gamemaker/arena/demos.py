"""What the demo seasons are made from, which is also how one is known under any name."""

from collections.abc import Sequence
from importlib.resources import files

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry

FINISHED_SEED, RUNNING_SEED = 60, 61
ROSTER = files("gamemaker_data") / "demo-roster.csv"


def is_a_demo(entries: Sequence[SeasonEntry]) -> bool:
    if entries[0].all(ev.SeasonCreated)[0].seed not in (FINISHED_SEED, RUNNING_SEED):
        return False
    roster = ROSTER.read_text("utf-8")
    return any(f"\n{added.line.name}," in roster for added in entries[0].all(ev.TributeAdded))
