"""For settling a dispute: a tribute's record, their wheels, and the draws that can be voided."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.decide.overrule import overrule
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.log import SeasonEntry
from gamemaker.common.text import listed, percent, stopped
from gamemaker.errors import RuleError
from gamemaker.host.objects import HostReader
from gamemaker.views.deeds import deeds
from gamemaker.views.host.history import Happening
from gamemaker.views.narration import all_names, in_full

_NAMES_ONE = ("tribute", "target", "giver", "receiver")
_NAMES_SOME = ("tributes", "members", "moved", "who", "others")


def _about(event: ev.Event, entries: Sequence[SeasonEntry]) -> set[int | None]:
    match event:
        case ev.Struck():
            return _about(event.fact, entries)
        case ev.Overruled():
            return _about(entries[event.entry - 1].all(ev.Draw)[0], entries)  # type: ignore[arg-type]
        case ev.FightDecided():
            return {*event.heads.members, *event.tails.members}
        case ev.ReceiptIssued():
            return set()
    some = (id_ for field in _NAMES_SOME for id_ in getattr(event, field, ()))
    return {*some, *(getattr(event, field, None) for field in _NAMES_ONE)}


def history_of(season: HostReader, tribute: int) -> Iterator[Happening]:
    """Yield History with only the sentences that are about one tribute."""
    entries = season.entries
    names = all_names(entries, season.state)
    for entry, happening in zip(entries, season.history(), strict=True):
        theirs = [event for event in entry.events if tribute in _about(event, entries)]
        told = [words for event in theirs for words in in_full(event, entries, names) if words]
        if told:
            why = [
                words for each in entry.all(ev.Corrected) for words in in_full(each, entries, names)
            ]
            yield replace(happening, sentences=(*why, *told))


def wheels_faced(season: HostReader, tribute: int) -> list[tuple[int, WheelKind]]:
    """Newest first. A wheel that is not locked is left out, as it would give the answer away."""
    return [
        (day, kind)
        for day in range(season.day, 0, -1)
        for kind, round_ in reversed(season.state.on(day).rounds.items())
        if tribute in (round_.lines or ())
    ]


def explanation(season: HostReader, tribute: int, day: int, kind: WheelKind) -> str:
    """Return one tribute's place on a locked wheel, as a message for their player."""
    who = season.state.tributes[tribute]
    wheel = season.death_wheel(day) if kind == "death" else season.injury_wheel(day)
    held, everything = wheel.entries[who.name], sum(wheel.entries.values())
    told = [
        f"{season.name}, Day {day}, the {kind} wheel",
        f"{who.name} had {held:,} of its {everything:,} entries, "
        f"or {percent(held / everything)} of the first spin:",
        *map(str, wheel.lines[who.name]),
    ]
    if kind == "death":
        if did := ", ".join(deeds(season.state, who, day)):
            told.append(f"On record for that day: {did}.")
        told += (
            f"A later correction would make that {each.corrected}. The draws stand."
            for each in season.corrected_entries()
            if (each.day, each.name) == (day, who.name)
        )
    draws = [
        h for h in season.history() if h.slot.startswith(f"Day {day}, {kind}") and not h.voided
    ]
    told += (each.sentences[-1] for each in draws[:1])
    told.append(
        f"It landed on {stopped(listed(wheel.drawn))}" if wheel.drawn else "It has not been spun."
    )
    told += (f"{source}." for source in dict.fromkeys(each.source for each in draws))
    return "\n".join(told)


def can_overrule(season: HostReader, slot: str) -> bool:
    try:
        return bool(overrule(season.state, season.entries, "A preview", slot))
    except RuleError:
        return False
