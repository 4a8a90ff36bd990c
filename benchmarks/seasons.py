"""Finished seasons for the benchmarks. Playing them takes a while, so their exports are kept."""

import random
import tempfile
from pathlib import Path
from typing import Any

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.demo import play

KEPT = Path(tempfile.gettempdir()) / "gamemaker-benchmarks"


def exported(size: int, seed: int = 1, rules: dict[str, Any] | None = None) -> Path:
    """Return the export of the finished season of that size and seed."""
    path = KEPT / f"{size}-{seed}.json"
    if not path.exists():
        KEPT.mkdir(exist_ok=True)
        with gm.open(":memory:") as games:
            season = games.new_season("Finished", roster(size), rules=rules, seed=seed)
            play(season, random.Random(seed))
            season.export(path)
    return path
