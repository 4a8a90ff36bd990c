"""What a decision of the host's does, told by comparing the season before and after it."""

from collections.abc import Iterator
from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind, total
from gamemaker.arena.rules import counts
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.rules.steps import Step, next_step
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute, Wound
from gamemaker.common.text import counted, listed, signed, stopped
from gamemaker.views.narration import decision

Entries = dict[str, int]


@dataclass(frozen=True)
class Position:
    """What a decision can change. It is a copy, since a rehearsal changes the state in place."""

    step: Step
    today: dict[WheelKind, Entries]
    """The entries on each wheel that still has a draw to come."""
    tomorrow: dict[WheelKind, Entries]
    places: dict[str, int]
    wounds: dict[str, list[Wound]]
    sponsors: dict[str, int]
    gifts: int
    receipt: ev.ReceiptIssued | None


def position(state: State) -> Position:
    step, everyone = next_step(state), state.tributes.values()
    wheels = list(state.today.rounds)
    to_come = wheels[wheels.index(step.wheel) :] if step.wheel else []
    return Position(
        step=step,
        today={wheel: _entries(state, wheel, state.day) for wheel in to_come},
        tomorrow={wheel: _entries(state, wheel, state.day + 1) for wheel in wheels},
        places={each.name: each.left.place for each in everyone if each.left},
        wounds={each.name: each.open_wounds(state.open_day) for each in everyone},
        sponsors={each.name: each.sponsors(state.open_day) for each in everyone},
        gifts=sum(len(each.gifts) for each in everyone),
        receipt=state.today.rounds[step.wheel].receipt if step.wheel else None,
    )


def _entries(state: State, wheel: WheelKind, day: int) -> Entries:
    if state.on(day).rounds[wheel].lines is None:
        held = {t: total(each) for t, each in wheel_lines(state, wheel, day, state.living).items()}
    else:
        held = state.still_on(wheel)
    return {state.tributes[tribute].name: entries for tribute, entries in held.items()}


def effects(before: Position, state: State) -> list[str]:
    """Say what the latest decision has done since that position."""
    decree, after = state.decrees[-1], position(state)
    told = [decision(decree, state.names) + "."]
    if decree.act in ("wound", "heal", "fine"):
        told += _to_the_tribute(before, after, state, state.tributes[decree.tributes[0]])
    told += _to_the_places(before, after)
    if winners := [each.name for each in state.victors]:
        few = {1: f"{winners[0]} wins", 2: "both take first place"}
        won = few.get(len(winners), f"all {len(winners)} take first place")
        told.append(f"The Games end on Day {state.day}, and {won}.")
    else:
        told += [*_to_the_day(before, after, state.day), *_to_the_wheels(before, after, state.day)]
    if (issued := before.receipt) and not state.today.rounds[issued.wheel].receipt:
        told.append(f"The {issued.wheel} wheel's receipt is abandoned in public, even if you undo.")
    return told


def _to_the_tribute(before: Position, after: Position, state: State, who: Tribute) -> Iterator[str]:
    name, act = who.name, state.decrees[-1].act
    if act == "fine":
        yield f"Unspent sponsors go from {before.sponsors[name]} to {after.sponsors[name]}."
    elif act == "heal":
        closed = (f"the {each.severity} wound from Day {each.day}" for each in before.wounds[name])
        yield f"That closes {listed(closed)}."
    else:
        if before.wounds[name] == after.wounds[name]:
            yield f"Today's {who.wounds[state.day].severity} wound stands, as this is no worse."
        if counts.is_fatal(who.days_hurt_in_a_row(state.day) + 1, state.rules_on(state.day + 1)):
            yield f"The injury wheel would kill {name} tomorrow."


def _to_the_places(before: Position, after: Position) -> Iterator[str]:
    for name in after.places.keys() - before.places.keys():
        yield f"{name} takes place {after.places[name]}."
    for name in before.places.keys() - after.places.keys():
        yield f"{name} gives up place {before.places[name]}, and is fed, unhurt and alone."
    if moved := [n for n, place in after.places.items() if before.places.get(n, place) != place]:
        yield f"Down one place: {stopped(listed(moved))}"


def _to_the_day(before: Position, after: Position, day: int) -> Iterator[str]:
    was, now = before.step, after.step
    if was.wheel and not now.wheel:
        yield f"No more is drawn on the {listed(before.today, 'or')} wheel. Day {day} is over."
    elif was.spins_left != now.spins_left:
        left = counted(now.spins_left, "spin")
        yield f"The {was.wheel} wheel has {left} left, not {was.spins_left}."
    if prizes := after.gifts - before.gifts:
        yield f"Today's polls hand out {counted(prizes, 'item')}."


def _to_the_wheels(before: Position, after: Position, day: int) -> list[str]:
    told = []
    for wheel, was in before.tomorrow.items():
        today = _changes(before.today[wheel], after.today[wheel]) if wheel in after.today else {}
        if today:
            words = (_in_words(name, *change) for name, change in today.items())
            told.append(f"Today's {wheel} wheel: {listed(words)}.")
        # Tomorrow's totals wait on its reports, so only their changes mean anything yet.
        later = [
            f"{name} is back on" if not old else f"{signed(new - old)} for {name}"
            for name, (old, new) in _changes(was, after.tomorrow[wheel]).items()
            if new and name not in today
        ]
        if later:
            told.append(f"Day {day + 1}'s {wheel} wheel, as things stand: {listed(later)}.")
    return told


def _changes(was: Entries, now: Entries) -> dict[str, tuple[int, int]]:
    both = {name: (was.get(name, 0), now.get(name, 0)) for name in was | now}
    return {name: (old, new) for name, (old, new) in both.items() if old != new}


def _in_words(name: str, old: int, new: int) -> str:
    entries = counted(new or old, "entry", "entries")
    if old and new:
        return f"{name} goes from {old} to {entries}"
    return f"{name} {'goes on' if new else 'comes off'} with {entries}"
