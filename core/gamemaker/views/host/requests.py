"""What players have asked of the host, by name."""

from dataclasses import dataclass
from typing import Literal

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.orders.words import wish_in_words

Status = Literal["waiting", "accepted", "declined", "lapsed"]


@dataclass(frozen=True)
class Request:
    """It has lapsed if its tribute left the Games before the host answered."""

    number: int
    day: int
    tribute: str
    kind: ev.RequestKind
    target: str
    words: str
    status: Status
    reply: str

    def __str__(self) -> str:
        return f"{self.tribute} asks{wish_in_words(self.kind, self.target, self.words)}"


def requests(state: State) -> list[Request]:
    known, waiting = state.names, {each.number for each in state.waiting()}

    def by_name(asked: ev.Requested) -> Request:
        status: Status = "waiting" if asked.number in waiting else "lapsed"
        if answer := state.request_answers.get(asked.number):
            status = "accepted" if answer.accepted else "declined"
        who, whom = known[asked.tribute], known.get(asked.target or 0, "")
        reply = answer.reply if answer else ""
        return Request(asked.number, asked.day, who, asked.wish, whom, asked.words, status, reply)

    return [by_name(asked) for asked in state.requests if asked.tribute in known]


def unfought(state: State) -> list[Request]:
    """Return the accepted attacks whose fight can still be held."""
    due = {each.number for each in state.unfought if {each.tribute, each.target} <= {*state.living}}
    return [each for each in requests(state) if each.number in due] if due else []
