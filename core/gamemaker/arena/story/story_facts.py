"""What may truly be said of something that has happened, without giving a secret away."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, in_play
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import victory
from gamemaker.arena.tribute import Tribute

Occasion = ev.Died | ev.Wounded | ev.FightDecided | ev.Decreed

_WEAPONS = frozenset(
    [
        "axe",
        "blade",
        "blowgun",
        "bow",
        "club",
        "crossbow",
        "dagger",
        "hammer",
        "hatchet",
        "javelin",
        "knife",
        "mace",
        "machete",
        "scythe",
        "sickle",
        "sling",
        "slingshot",
        "spear",
        "staff",
        "sword",
        "trident",
        "whip",
    ]
)


@dataclass(frozen=True)
class StoryFacts:
    occasion: ev.Occasion
    who: tuple[int, ...]
    headings: Sequence[str]
    """Those that fit any such occasion."""
    causes: Sequence[str] = ()
    """Headings that fit this one in particular."""
    severity: ev.Severity | None = None
    losers: tuple[int, ...] = ()
    allies: Sequence[int] = ()
    killers: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """Who could have done it, by heading."""
    weapons: Mapping[int, str] = field(default_factory=dict)


def story_facts(state: State, events: Sequence[ev.Event]) -> Iterator[StoryFacts]:
    """Yield what there is to tell of an entry, from the state that follows it."""
    for event in _occasions_in(events):
        yield _facts_of(state, event)
    if state.victor and not victory(state):
        yield _of_a_victory(tuple(each.id for each in state.victors))


def occasions(entries: Sequence[SeasonEntry]) -> dict[int, Occasion]:
    """Return what each tale tells of, by its number. A victory has no event."""
    return {
        tale.number: event
        for entry in in_play(entries)
        for tale, event in zip(entry.all(ev.Told), _occasions_in(entry.events), strict=False)
    }


def facts_now(state: State, tale: ev.Told, events: Mapping[int, Occasion]) -> StoryFacts:
    """Return what may be said of a past moment, with all that has been corrected since."""
    if tale.occasion == "victory":
        return _of_a_victory(tale.who)
    return _facts_of(state, events[tale.number], tale.others)


def _occasions_in(events: Sequence[ev.Event]) -> Iterator[Occasion]:
    for event in events:
        if isinstance(event, Occasion) and getattr(event, "act", "kill") in ("kill", "wound"):
            yield event


def _of_a_victory(won: tuple[int, ...]) -> StoryFacts:
    return StoryFacts("victory", won, ["shared victory" if won[1:] else "victory"])


def _facts_of(state: State, event: Occasion, named: Sequence[int] = ()) -> StoryFacts:
    match event:
        case ev.Died(cause="wheel"):
            return _by_the_wheel(state, state.tributes[event.tribute], event.day, named)
        case ev.Died():
            # The house rules can make a first or a second injury fatal.
            worn = state.tributes[event.tribute].wounds.keys() >= {event.day - 1, event.day - 2}
            return StoryFacts(
                "death", (event.tribute,), ["injuries"], (["many injuries"] if worn else [])
            )
        case ev.Wounded():
            headings = ["wound", f"{event.severity} wound"]
            return StoryFacts("wound", (event.tribute,), headings, severity=event.severity)
        case ev.FightDecided():
            won, lost = event.winners.members, event.losers.members
            return StoryFacts(
                "fight", won, ["brawl" if won[1:] or lost[1:] else "fight"], losers=lost
            )
        case ev.Decreed(act="kill"):
            return StoryFacts("death", event.tributes, ["decision"])
    # The host has said how the wound happened, and any line would say otherwise.
    return StoryFacts("wound", event.tributes, [], severity=event.severity)


def _by_the_wheel(state: State, fallen: Tribute, day: int, named: Sequence[int]) -> StoryFacts:
    """`named` is whom its line names already, who was seen to be there when it was told."""
    facts = state.days[day]
    lines = facts.rounds["death"].lines or {}
    allies, sworn = (_allies(state, fallen, each) for each in (day, day + 1))
    # One who has joined since the lock is an ally from tomorrow, and no killer today.
    present = [e for e in _outliving(state, fallen, day) if e in allies or e not in sworn]
    present = list(dict.fromkeys([*present, *named]))
    beaten_by = {
        e for f in facts.fights if fallen.id in f.losers.members for e in f.winners.members
    }
    rivals = [each for each in present if each not in allies]
    killers = [each for each in rivals if each in beaten_by or state.story.invents_killers]
    causes = [*_causes(state, fallen, day), *(["lost fight"] if beaten_by else [])]
    there = [
        each
        for each in killers
        if state.tributes[each].cornucopia and any(e.column == "cornucopia" for e in lines[each])
    ]
    return StoryFacts(
        "death",
        (fallen.id,),
        ["death"],
        causes,
        allies=[each for each in present if each in allies],
        killers=dict.fromkeys(["death", *causes], killers)
        | {"cornucopia": there, "lost fight": [each for each in killers if each in beaten_by]},
        weapons=dict(_public_weapons(state, day, killers)),
    )


def _allies(state: State, tribute: Tribute, day: int) -> set[int]:
    return next(({*each} for each in state.alliances(day).values() if tribute.id in each), set())


def _outliving(state: State, fallen: Tribute, day: int) -> Iterator[int]:
    """Yield those on that wheel who are known to have been alive when it stopped at the fallen."""
    round_ = state.days[day].rounds["death"]
    later = round_.drawn[round_.drawn.index(fallen.id) + 1 :]
    for id_ in round_.lines or ():
        if id_ in later or all(left.day != day for left in state.tributes[id_].departures):
            yield id_


def _causes(state: State, fallen: Tribute, day: int) -> list[str]:
    """A cause must be on the locked wheel, which made it public, and still be so as corrected."""
    aired = state.days[day].rounds["death"].lines or {}
    corrected = wheel_lines(state, "death", day, aired, {fallen.id})
    then, now = (
        {e.column for e in each[fallen.id] if e.entries > 0} for each in (aired, corrected)
    )
    causes = [
        each for each in ("thirst", "hunger", "untreated", "cornucopia") if each in then & now
    ]
    return causes + (["wrong answer"] if "choice" in then & now and fallen.answers.get(day) else [])


def _public_weapons(state: State, day: int, holders: Sequence[int]) -> Iterator[tuple[int, str]]:
    """A pack is secret, but a line of the locked wheel may have told of one thing in it."""
    round_ = state.days[day].rounds["death"]
    for modifier in (round_.rules or state.rules_on(day)).modifiers:
        item = modifier.when.get("holds")
        if isinstance(item, str) and item.split()[-1] in _WEAPONS:
            for id_ in holders:
                told = any(line.column == modifier.name for line in (round_.lines or {})[id_])
                if told and state.tributes[id_].pack(day)[item] > 0:
                    yield id_, item
