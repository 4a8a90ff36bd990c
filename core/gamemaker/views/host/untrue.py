"""Lines of the story that have become untrue, each with another to take its place."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.story.checking import faults
from gamemaker.arena.story.telling import another
from gamemaker.arena.story.wording import line_of


@dataclass(frozen=True)
class Untrue:
    """A line that the record does not bear out. `retell(number)` takes the offer."""

    number: int
    day: int
    line: str
    why: str
    offer: str
    """Empty if every line that fits is in use."""

    def __str__(self) -> str:
        instead = f"Another is on offer: “{self.offer}”" if self.offer else "Write another."
        return f"A line of Day {self.day} is untrue: “{self.line}” {self.why} {instead}"


def untrue_lines(entries: Sequence[SeasonEntry], state: State) -> list[Untrue]:
    found, offered = [], set[str]()
    for tale, facts, why in faults(state, entries) if state.story.on else ():
        if offer := another(state, facts, tale, offered):
            offered.add(offer.words)
        found.append(
            Untrue(tale.number, tale.day, line_of(state, tale), why, line_of(state, offer))
        )
    return found
