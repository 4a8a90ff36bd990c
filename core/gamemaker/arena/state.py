"""A season as its log has it: its days, their wheels, and who is in the Games."""

from dataclasses import dataclass, field

from gamemaker.arena import events as ev
from gamemaker.arena.lines import Line, WheelKind, total
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.tribute import Departure, Tribute
from gamemaker.common.text import name_key


@dataclass
class Round:
    """One wheel on one day: its lock, its dice and its spins."""

    lines: dict[int, tuple[Line, ...]] | None = None
    rules: HouseRules | None = None
    living: tuple[int, ...] = ()
    """The rules and the living, as they were at the lock."""
    roll: ev.DiceRolled | None = None
    drawn: list[int] = field(default_factory=list)
    excused: set[int] = field(default_factory=set)
    """Those who left after the lock, and have been revived."""
    closed: bool = False
    """A decision of the host's has left it with no more draws."""
    witnessed: bool = False
    """Once a wheel has had a receipt, it cannot go on without one."""
    receipt: ev.ReceiptIssued | None = None
    word: str = ""


@dataclass
class Day:
    question: ev.QuestionAsked | None = None
    fights: list[ev.FightDecided] = field(default_factory=list)
    polls: dict[str, ev.PollOpened] = field(default_factory=dict)
    asked_again: set[tuple[int, str]] = field(default_factory=set)
    """Each tribute whose choice a new wording cleared, with the poll, or "" for the question."""
    filled: set[tuple[int, ev.Need]] = field(default_factory=set)
    """The meals and drinks that the host filled in for everyone at once."""
    protected: set[int] = field(default_factory=set)
    quiet: bool = False
    deadline: int | None = None
    timed: bool = False
    """Whether it has ever had a deadline, even one that was then lifted."""
    rounds: dict[WheelKind, Round] = field(
        default_factory=lambda: {"injury": Round(), "death": Round()}
    )


@dataclass
class Story:
    on: bool = True
    """While it is off, lines are still chosen, but nobody is shown them."""
    invents_killers: bool = False
    own: dict[str, tuple[str, ...]] = field(default_factory=dict)
    tales: dict[int, ev.Told] = field(default_factory=dict)
    used: set[str] = field(default_factory=set)
    """With those that the host has passed over."""


@dataclass
class State:
    seed: int | None = None
    day: int = 0
    rules: list[tuple[int, HouseRules]] = field(default_factory=list)
    """Each version of the house rules, with its first day."""
    tributes: dict[int, Tribute] = field(default_factory=dict)
    living: dict[int, Tribute] = field(default_factory=dict)
    ids: dict[str, int] = field(default_factory=dict)
    """By name key."""
    reaped: dict[str, int] = field(default_factory=dict)
    """By applicant's id, the tribute that they became, who may since have been removed."""
    drawn_order: tuple[str, ...] = ()
    """The ids of the applicants whom the last reaping left over."""
    days: dict[int, Day] = field(default_factory=lambda: {0: Day()})
    alliance_changes: list[ev.AllianceSet] = field(default_factory=list)
    twists: list[ev.TwistAdded] = field(default_factory=list)
    draws: dict[str, ev.Draw] = field(default_factory=dict)
    """By slot."""
    sponsor_rounds: dict[str, ev.SponsorRoundEvent] = field(default_factory=dict)
    """By name key. The one that was last opened or closed comes last."""
    tallies: set[ev.TallyCounted] = field(default_factory=set)
    seen: set[tuple[int, str]] = field(default_factory=set)
    """The inbox's fingerprints, each with its day."""
    latest_read: dict[tuple[int, str], str] = field(default_factory=dict)
    sent: dict[int, dict[str, int]] = field(default_factory=dict)
    """By tribute, the fingerprint of all that its player has sent, each with its day."""
    pledges: dict[str, tuple[int, str]] = field(default_factory=dict)
    """By fingerprint, the day and the spectator of each sponsor that a spectator has sent."""
    requests: list[ev.Requested] = field(default_factory=list)
    request_answers: dict[int, ev.RequestAnswered] = field(default_factory=dict)
    unfought: list[ev.Requested] = field(default_factory=list)
    """The attacks accepted since the death wheel was last locked, which have had no fight."""
    queued: list[ev.QuestionQueued] = field(default_factory=list)
    schedule_kept_at: int = 0
    """When the schedule last opened a day, even if the host has undone that."""
    decrees: list[ev.Decreed] = field(default_factory=list)
    story: Story = field(default_factory=Story)
    crowned: bool = False
    overrules: int = 0
    corrected: bool = False
    correcting: int | None = None
    """The day to which commands are dated, while a correction is being decided."""
    unsaved: bool = False
    """Whether commands are being gathered, so that it may be ahead of its log."""
    last_id: int = 0
    """The highest tribute id ever given out, so that an undone one is never reused."""
    last_request: int = 0
    """The same, for a request's number."""

    @property
    def today(self) -> Day:
        return self.days[self.day]

    @property
    def orders_open(self) -> bool:
        return self.day > 0 and self.today.rounds["death"].lines is None

    @property
    def taking_orders(self) -> bool:
        """While so, the day's answers are secret. A victor ends that, even before the lock."""
        return self.orders_open and not self.victor

    @property
    def open_day(self) -> int:
        """The first day whose death wheel can still change."""
        return self.day if self.orders_open else self.day + 1

    @property
    def open_polls(self) -> list[ev.PollOpened]:
        """Today's polls, for as long as a vote can change."""
        return list(self.today.polls.values()) if self.orders_open else []

    @property
    def names(self) -> dict[int, str]:
        return {id_: each.name for id_, each in self.tributes.items()}

    @property
    def victors(self) -> list[Tribute]:
        over = self.day and (self.crowned or len(self.living) == 1)
        return list(self.living.values()) if over else []

    @property
    def victor(self) -> Tribute | None:
        """The first of the victors, so None until the Games are over."""
        return next(iter(self.victors), None)

    def present(self, tribute: Tribute) -> bool:
        """Whether a command may name this tribute: alive now, or on the day being corrected."""
        left = tribute.left
        return left is None or (self.correcting is not None and self.correcting <= left.day)

    def find(self, name: object) -> Tribute | None:
        return self.tributes.get(self.ids.get(name_key(str(name)), 0))

    def rules_on(self, day: int) -> HouseRules:
        return next(rules for first, rules in reversed(self.rules) if first <= day)

    def rules_of(self, wheel: WheelKind) -> HouseRules:
        """Return the rules of today's wheel, which keeps those that it was locked under."""
        return self.today.rounds[wheel].rules or self.rules_on(max(self.day, 1))

    def on(self, day: int) -> Day:
        return self.days.get(day) or Day()

    def alliances(self, day: int) -> dict[str, list[int]]:
        """Return each alliance's members on that day, the fallen included."""
        named: dict[str, tuple[int, ...]] = {}
        joined: dict[int, str] = {}
        for change in sorted(self.alliance_changes, key=lambda change: change.day):
            if change.day <= day:
                named[change.name] = change.members
                joined |= dict.fromkeys(change.members, change.name)
        stayed = {name: [m for m in all_ if joined[m] == name] for name, all_ in named.items()}
        return {name: members for name, members in stayed.items() if members}

    def still_on(self, wheel: WheelKind) -> dict[int, int]:
        """Return the entries left on today's locked wheel."""
        undrawn, lines = self._undrawn(wheel), self.today.rounds[wheel].lines or {}
        return {tribute: total(held) for tribute, held in lines.items() if tribute in undrawn}

    def _undrawn(self, wheel: WheelKind) -> set[int]:
        round_ = self.today.rounds[wheel]
        return (self.living.keys() & (round_.lines or {})).difference(round_.drawn, round_.excused)

    def spins_left(self, wheel: WheelKind) -> int:
        round_ = self.today.rounds[wheel]
        if round_.roll is None or round_.closed or len(self.living) <= round_.roll.survivors:
            return 0
        left = min(round_.roll.spins - len(round_.drawn), len(self._undrawn(wheel)))
        return left if wheel == "injury" else min(left, len(self.living) - round_.roll.survivors)

    def waiting(self) -> list[ev.Requested]:
        """Return the requests of the living that the host has not answered."""
        unanswered = (each for each in self.requests if each.number not in self.request_answers)
        return [each for each in unanswered if each.tribute in self.living]

    def left_on(self, day: int) -> list[Departure]:
        return [t.left for t in self.tributes.values() if t.left and t.left.day == day]
