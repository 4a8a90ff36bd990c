"""What a line may hold under each heading, and the reading of a file of them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from gamemaker.arena.story.foreign import foreign_fault, translated
from gamemaker.arena.story.pronouns import Pronouns
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_LINE, MOST_LINES
from gamemaker.errors import InputError

Lines = Mapping[str, Sequence[str]]
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")

_ONE = ("name", *Pronouns._fields)
_A_DEATH = (*_ONE, "killer", "weapon", "ally")
CAUSES = {
    "thirst": "thirsty",
    "hunger": "hungry",
    "untreated": "with an untreated wound",
    "cornucopia": "at the Cornucopia",
    "wrong answer": "after a wrong answer",
    "lost fight": "after a lost fight",
}
"""The headings of a death by the wheel, each with how it says that the tribute fell."""
_ALONE = ("injuries", "many injuries", "decision")
_WOUNDS = ("wound", "mild wound", "moderate wound", "severe wound")
HEADINGS = {
    **dict.fromkeys(("death", *CAUSES), _A_DEATH),
    **dict.fromkeys((*_ALONE, *_WOUNDS, "gift", "victory"), _ONE),
    "fight": (*_ONE, "loser"),
    "brawl": ("winners", "losers"),
    "shared victory": ("winners",),
}
"""Each with its placeholders. A line must have the first."""
_MOST_FAULTS = 5


@lru_cache(maxsize=2 * MOST_LINES)
def placeholders(line: str) -> frozenset[str]:
    """Return them in small letters. A pair of verbs, such as {runs/run}, counts as {they}."""
    return frozenset("they" if "/" in each else each.lower() for each in PLACEHOLDER.findall(line))


def fault_in(line: str, allowed: Sequence[str]) -> str:
    """Say what is wrong with a line, and the cure, if anything is."""
    if len(line) > LONGEST_LINE:
        return f"It has {len(line):,} characters. Shorten it to {LONGEST_LINE}."
    if {"{", "}"} & set(PLACEHOLDER.sub("", line)):
        return "A curly bracket has no partner. Write a placeholder like {name}."
    for written in PLACEHOLDER.findall(line):
        verbs = "they" in allowed and re.fullmatch(r"[^/]+/[^/]+", written)
        if not (verbs or written.lower() in allowed):
            close = text.nearest(written, allowed)
            choices = text.listed((f"{{{each}}}" for each in allowed), "or")
            cure = f"Did you mean {{{close}}}?" if close else f"Use {choices}."
            return f"{{{written}}} is not a placeholder here. {cure}"
    used = placeholders(line)
    if "weapon" in used and "killer" not in used:
        return "The {weapon} is the killer's. Add {killer}."
    return "It has both {killer} and {ally}. Keep one." if {"killer", "ally"} <= used else ""


def refusal_of(line: str, heading: str) -> str:
    """As `fault_in`, for a new line. A stored one may hold another simulator's placeholder."""
    return foreign_fault(line, HEADINGS[heading]) or fault_in(line, HEADINGS[heading])


def read_lines(written: str) -> dict[str, tuple[str, ...]]:
    """Read one line to a row, under headings such as [wound]. The first rows are deaths."""
    rows = [(n, row) for n, row in enumerate(written.split("\n"), 1) if row.strip()[:1] not in "#"]
    if len(rows) > MOST_LINES:
        raise InputError(f"The file has over {MOST_LINES:,} lines. Keep the best of them.")
    found: dict[str, dict[str, None]] = {}
    heading, faults = "death", []
    for number, row in rows:
        line = translated(text.tidy(row[: 10 * LONGEST_LINE]))
        if named := re.fullmatch(r"\[([^][{}]*)\]", line):
            if (heading := _heading(named[1])) not in HEADINGS:
                cure = f"Use {text.listed((f'[{each}]' for each in HEADINGS), 'or')}."
                raise InputError(f"Line {number}: {line[:40]} is not a heading. {cure}")
        elif fault := refusal_of(line, heading) or _lacking(line, heading):
            faults.append(f"Line {number}: {fault}")
        else:
            found.setdefault(heading, {})[line] = None
    if faults:
        more = [f"There is a fault in {text.counted(len(faults) - _MOST_FAULTS, 'more line')}."]
        raise InputError(
            " ".join(faults[:_MOST_FAULTS] + (more if len(faults) > _MOST_FAULTS else []))
        )
    if not found:
        raise InputError("The file has no lines. Write one a row, such as: {name} slips and falls.")
    return {heading: tuple(lines) for heading, lines in found.items()}


def _heading(written: str) -> str:
    key = text.name_key(written)
    return key if key in HEADINGS else key.removesuffix("s")


def _lacking(line: str, heading: str) -> str:
    needed = HEADINGS[heading][0]
    return "" if needed in placeholders(line) else f"It does not say who. Add {{{needed}}}."


def our_file() -> str:
    return (files("gamemaker_data") / "story.txt").read_text("utf-8")


@cache
def our_lines() -> Lines:
    return read_lines(our_file())
