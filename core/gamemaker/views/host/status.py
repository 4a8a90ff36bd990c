"""What a host is shown of the tributes and the wheels, by name."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gamemaker.arena import events as ev
from gamemaker.arena import tribute as facts
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.items import REMEDIES, dressing, remedies_in_words, wounds_by_urgency
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.rules.spins import spins_ahead
from gamemaker.arena.rules.standing import standings
from gamemaker.arena.rules.steps import next_step, require_ready
from gamemaker.arena.rules.what_if import cost_of_lacking
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import deaths, killer_in, line_of
from gamemaker.arena.tribute import Departure
from gamemaker.chance.odds import Spins
from gamemaker.common import text
from gamemaker.orders.missing import in_words, missing_choices
from gamemaker.wheel import Wheel

_COSTLY = ("answer", "ate", "drank")


@dataclass(frozen=True)
class Wound:
    """An open wound."""

    day: int
    severity: ev.Severity
    needs: str
    missing: str
    """What the pack lacks for it, or "" when it can be treated."""


@dataclass(frozen=True)
class Tribute:
    """A tribute as things stand. The last four fields are the day's report."""

    id: int
    name: str
    district: str
    pronouns: str
    training_score: int | None
    starting_sponsors: int
    starting_approval: int
    sponsors: int
    alliance: str
    pack: Mapping[str, int]
    wounds: tuple[Wound, ...]
    left: Departure | None
    protected: bool
    answer: str
    ate: bool | None
    drank: bool | None
    cornucopia: bool | None


@dataclass(frozen=True)
class Question:
    """A day's question. `correct` is empty when no answer is wrong."""

    text: str
    options: Mapping[str, str]
    correct: tuple[str, ...]


@dataclass(frozen=True)
class Poll:
    """A poll beside the day's question. `silence` is the option that no vote means, or ""."""

    name: str
    options: Mapping[str, ev.PollOption]
    silence: str
    votes: Mapping[str, str]


@dataclass(frozen=True)
class Unreported:
    """What a tribute has not reported today, and the entries that this costs them."""

    name: str
    missing: Mapping[str, int]
    """The entries that each of "answer", "food" and "water" costs, where it is missing."""

    @property
    def entries(self) -> int:
        """What it all costs."""
        return sum(self.missing.values())


def tributes(state: State, day: int) -> list[Tribute]:
    """Return everyone, with that day's report."""
    counts_from = state.open_day if day == state.day else day
    alliances = {m: name for name, ms in state.alliances(counts_from).items() for m in ms}
    told = deaths(state)
    return [
        _tribute(state, each, day, counts_from, alliances.get(each.id, ""), told.get(each.id))
        for each in state.tributes.values()
    ]


def _left(state: State, left: Departure | None, tale: ev.Told | None) -> Departure | None:
    if not (left and tale):
        return left
    return replace(left, story=line_of(state, tale) or None, killer=killer_in(state, tale))


def _wound(wound: facts.Wound, pack: Counter[str], rules: HouseRules) -> Wound:
    _, missing = dressing(wound.severity, pack, rules)
    needs = remedies_in_words(REMEDIES[wound.severity])
    return Wound(wound.day, wound.severity, needs, remedies_in_words(missing))


def _tribute(
    state: State,
    tribute: facts.Tribute,
    day: int,
    counts_from: int,
    alliance: str,
    death: ev.Told | None,
) -> Tribute:
    pack = tribute.pack(counts_from)
    wounds = wounds_by_urgency(tribute, counts_from)
    return Tribute(
        id=tribute.id,
        name=tribute.name,
        district=tribute.line.district,
        pronouns=tribute.line.pronouns,
        training_score=tribute.line.training_score,
        starting_sponsors=tribute.line.sponsors,
        starting_approval=tribute.line.approval,
        sponsors=tribute.sponsors(counts_from),
        alliance=alliance,
        pack=dict(+pack),
        wounds=tuple(_wound(each, pack, state.rules_on(counts_from)) for each in wounds),
        left=_left(state, tribute.left, death),
        protected=tribute.id in state.on(day).protected,
        **tribute.report(day),
    )


def unreported(state: State) -> list[Unreported]:
    """Return the missing choices that can cost entries."""
    if not (open_ := missing_choices(state)):
        return []
    rows, rules = [], state.rules_on(state.day)
    for tribute, now, _ in standings(state, state.day, state.living):
        if silent := [in_words(t) for t in open_.get(tribute.name, ()) if t in _COSTLY]:
            costs = {what: cost_of_lacking(now, rules, what) for what in silent}
            costs = dict.fromkeys(costs, 0) if tribute.id in state.today.protected else costs
            rows.append(Unreported(tribute.name, costs))
    return rows


def polls(state: State, day: int) -> list[Poll]:
    return [
        Poll(poll.name, dict(poll.options), poll.silence, _votes(state, day, poll.name))
        for poll in state.on(day).polls.values()
    ]


def _votes(state: State, day: int, poll: str) -> dict[str, str]:
    return {t.name: key for t in state.tributes.values() if (key := t.votes.get((day, poll)))}


def wheel(state: State, kind: WheelKind, day: int | None) -> Wheel:
    """Return that day's whole wheel. With no day, today's injury wheel lacks those drawn."""
    if state.day == 0:
        require_ready(state)
    latest = max(state.day, 1)
    shown = latest if day is None else text.whole_number(day, "The day", 1, latest)
    round_ = state.on(shown).rounds[kind]
    lines = wheel_lines(state, kind, shown, state.living) if round_.lines is None else round_.lines
    if day is None and kind == "injury" and round_.lines:
        lines = {tribute: lines[tribute] for tribute in state.still_on(kind)}
    unfinished = (
        shown >= state.day and not round_.closed and (round_.roll is None or state.spins_left(kind))
    )
    return Wheel(
        kind=kind,
        day=shown,
        locked=round_.lines is not None,
        lines={state.tributes[tribute].name: lines[tribute] for tribute in lines},
        drawn=tuple(state.tributes[tribute].name for tribute in round_.drawn),
        still_on=tuple(
            state.tributes[tribute].name
            for tribute in lines
            if unfinished
            and tribute in state.living
            and tribute not in (*round_.drawn, *round_.excused)
        ),
        provisional=kind == "death" and shown >= state.day and _injuries_to_come(state),
        _spins=_by_name(spins_ahead(state, kind), state) if unfinished else Spins(),
    )


def _injuries_to_come(state: State) -> bool:
    return state.day == 0 or next_step(state).wheel == "injury"


def _by_name(spins: Spins, state: State) -> Spins:
    spared = tuple(t.name for t in state.living.values() if t.id in spins.spared_if_last)
    return Spins(spins.chances, spared)
