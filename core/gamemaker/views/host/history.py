"""A season's log as a host reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play, voided
from gamemaker.arena.state import State
from gamemaker.orders.apply_order import choice_behind
from gamemaker.orders.kinds import topic
from gamemaker.views.narration import Names, all_names, in_full, source_words

Topic = Literal["death", "draw", "report", "other"]

_REPORTS = ev.Choice | ev.InboxRead | ev.OrdersSent | ev.MealsFilled
_DOORS: dict[ev.Door, str] = {"link": "by their link", "discord": "on Discord"}


class Entered(NamedTuple):
    through: ev.Door | Literal["inbox", "panel"]
    host: str
    """The name that the host gave, if a host entered it."""


@dataclass(frozen=True)
class Happening:
    """One command, in sentences."""

    number: int
    day: int
    at: datetime
    author: str
    topic: Topic
    sentences: tuple[str, ...]
    slot: str
    source: str
    """How a draw was made, in words."""
    voided: str
    """How it was taken out of play, such as "undone", or "" while it stands."""

    def __str__(self) -> str:
        return " ".join(self.sentences)


def history(entries: Sequence[SeasonEntry], state: State) -> list[Happening]:
    names, void = all_names(entries, state), voided(entries)
    happenings, day = [], 0
    for entry in entries:
        if (started := entry.first(ev.DayStarted)) and entry.number not in void:
            day = started.day
        draw = entry.first(ev.Draw)
        happenings.append(
            Happening(
                number=entry.number,
                day=draw.day if draw else day,
                at=datetime.fromtimestamp(entry.at, UTC),
                author=_author(entry, names),
                topic=_topic(entry),
                sentences=_sentences(entry, entries, names),
                slot=draw.slot if draw else "",
                source=source_words(entry, draw) if draw else "",
                voided=type(void[entry.number]).__name__.lower() if entry.number in void else "",
            )
        )
    return happenings


def _author(entry: SeasonEntry, names: Names) -> str:
    if not (sent := entry.first(ev.OrdersSent)):
        return entry.author
    return f"{'A spectator' if sent.spectator else names[sent.tribute]}, {_DOORS[sent.door]}"


def entered_by(entries: Sequence[SeasonEntry], day: int) -> dict[tuple[int, str], Entered]:
    """Return who last entered each of that day's choices, by tribute and `topic`."""
    found = {}
    for entry in in_play(entries):
        by = Entered("inbox" if entry.first(ev.InboxRead) else "panel", entry.author)
        if sent := entry.first(ev.OrdersSent):
            by = Entered(sent.door, "")
        for event in entry.events:
            if isinstance(event, ev.Choice) and event.day == day:
                found[event.tribute, topic(choice_behind(event))] = by
    return found


def _sentences(entry: SeasonEntry, entries: Sequence[SeasonEntry], names: Names) -> tuple[str, ...]:
    told = []
    for event in entry.events:
        told += in_full(event, entries, names)
        if isinstance(event, ev.Voiding) and not isinstance(event, ev.Overruled):
            told += _sentences(entries[event.entry - 1], entries, names)
    return tuple(filter(None, told)) or ("This changed nothing.",)


def _topic(entry: SeasonEntry) -> Topic:
    if entry.first(ev.Died) or any(each.act == "kill" for each in entry.all(ev.Decreed)):
        return "death"
    if entry.first(ev.Draw):
        return "draw"
    return "report" if all(isinstance(event, _REPORTS) for event in entry.events) else "other"
