"""What players have asked of the host, by name."""

from dataclasses import dataclass
from typing import Literal

from gamemaker.arena.events import RequestKind
from gamemaker.arena.state import State
from gamemaker.orders.words import wish_in_words

Status = Literal["waiting", "accepted", "declined", "lapsed"]


@dataclass(frozen=True)
class Request:
    """It has lapsed if its tribute left the Games before the host answered."""

    number: int
    day: int
    tribute: str
    kind: RequestKind
    target: str
    words: str
    status: Status
    reply: str

    def __str__(self) -> str:
        return f"{self.tribute} asks{wish_in_words(self.kind, self.target, self.words)}"


def requests(state: State) -> list[Request]:
    known = state.names
    waiting, found = {each.number for each in state.waiting()}, []
    for asked in state.requests:
        answer = state.request_answers.get(asked.number)
        unanswered: Status = "waiting" if asked.number in waiting else "lapsed"
        if asked.tribute in known:
            found.append(
                Request(
                    asked.number,
                    asked.day,
                    known[asked.tribute],
                    asked.wish,
                    known.get(asked.target or 0, ""),
                    asked.words,
                    ("accepted" if answer.accepted else "declined") if answer else unanswered,
                    answer.reply if answer else "",
                )
            )
    return found


def unfought(state: State) -> list[Request]:
    """Return the accepted attacks whose fight can still be held."""
    due = {each.number for each in state.unfought if {each.tribute, each.target} <= {*state.living}}
    return [each for each in requests(state) if each.number in due] if due else []
