"""A season as dated facts. Counters are worked out from them, so a late fact needs no repair."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from gamemaker.arena import events as ev
from gamemaker.arena.lines import Line, WheelKind, total
from gamemaker.arena.rules import HouseRules
from gamemaker.common.text import name_key

Cause = Literal["wheel", "injuries", "withdrew"]


@dataclass(frozen=True)
class Departure:
    """How a tribute left the Games."""

    day: int
    cause: Cause
    place: int


@dataclass
class Tribute:
    id: int
    line: ev.RosterLine
    left: Departure | None = None
    answers: dict[int, str] = field(default_factory=dict)
    needs: dict[tuple[int, ev.Need], ev.NeedReported] = field(default_factory=dict)
    cornucopia: bool | None = None
    sponsorships: list[ev.SponsorsAdded] = field(default_factory=list)
    gifts: list[ev.GiftReceived] = field(default_factory=list)
    handovers: list[ev.ItemPassed] = field(default_factory=list)
    awards: list[ev.Awarded] = field(default_factory=list)
    withdrawal: ev.Withdrew | None = None
    wounds: dict[int, ev.Wounded] = field(default_factory=dict)
    treatments: dict[int, ev.WoundTreated] = field(default_factory=dict)
    """By the day of the wound."""

    @property
    def name(self) -> str:
        return self.line.name

    def sponsors(self, day: int) -> int:
        gained = sum(each.count for each in self.sponsorships if each.day <= day)
        spent = sum(gift.cost for gift in self.gifts if gift.day <= day)
        return self.line.sponsors + gained - spent

    def pack(self, day: int) -> Counter[str]:
        pack: Counter[str] = Counter()
        for gift in self.gifts:
            pack[gift.item] += gift.uses * (gift.day <= day)
        for each in self.handovers:
            direction = 1 if each.receiver == self.id else -1
            pack[each.item] += direction * each.uses * (each.day <= day)
        for treatment in self.treatments.values():
            if treatment.day <= day:
                pack.subtract(treatment.used)
        pack.subtract(r.need for r in self.needs.values() if r.from_pack and r.day <= day)
        return pack

    def open_wounds(self, day: int) -> list[ev.Wounded]:
        treated = {each.wound_day for each in self.treatments.values() if each.day <= day}
        return [w for w in self.wounds.values() if w.day <= day and w.day not in treated]

    def met(self, need: ev.Need, day: int) -> bool | None:
        report = self.needs.get((day, need))
        return None if report is None else report.met

    def report(self, day: int) -> dict[str, Any]:
        return {
            "answer": self.answers.get(day, ""),
            "ate": self.met("food", day),
            "drank": self.met("water", day),
            "cornucopia": self.cornucopia,
        }

    def days_without(self, need: ev.Need, day: int) -> int:
        """Count back from that day. Everyone enters the arena fed and watered."""
        return day - next((past for past in range(day, 0, -1) if self.met(need, past)), 0)

    def days_hurt_in_a_row(self, day: int) -> int:
        return day - next(past for past in range(day, -2, -1) if past not in self.wounds)


@dataclass
class Round:
    """One wheel on one day: its lock, its dice and its spins."""

    lines: dict[int, tuple[Line, ...]] | None = None
    rules: HouseRules | None = None
    roll: ev.DiceRolled | None = None
    drawn: list[int] = field(default_factory=list)
    witnessed: bool = False
    """Once a wheel has had a receipt, it cannot go on without one."""
    receipt: ev.ReceiptIssued | None = None
    word: str = ""


@dataclass
class Day:
    question: ev.QuestionAsked | None = None
    fights: list[ev.FightDecided] = field(default_factory=list)
    rounds: dict[WheelKind, Round] = field(
        default_factory=lambda: {"injury": Round(), "death": Round()}
    )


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
    days: dict[int, Day] = field(default_factory=lambda: {0: Day()})
    alliance_changes: list[ev.AllianceSet] = field(default_factory=list)
    twists: list[ev.TwistAdded] = field(default_factory=list)
    draws: dict[str, ev.Draw] = field(default_factory=dict)
    """By slot."""
    tallies: set[ev.TallyCounted] = field(default_factory=set)
    replies: dict[tuple[int, int, bool], ev.ReplyRead] = field(default_factory=dict)
    """By day, tribute, and whether it came from a sheet."""
    overrules: int = 0
    corrected: bool = False
    correcting: int | None = None
    """The day to which commands are dated, while a correction is being decided."""
    last_id: int = 0
    """The highest tribute id ever given out, so that an undone one is never reused."""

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
    def victor(self) -> Tribute | None:
        return next(iter(self.living.values())) if self.day and len(self.living) == 1 else None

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
        alliances: dict[str, list[int]] = {}
        for change in sorted(self.alliance_changes, key=lambda change: change.day):
            if change.day <= day:
                joining = set(change.members)
                for members in alliances.values():
                    members[:] = [member for member in members if member not in joining]
                alliances[change.name] = list(change.members)
        return {name: members for name, members in alliances.items() if members}

    def still_on(self, wheel: WheelKind) -> dict[int, int]:
        """Return the entries left on today's locked wheel."""
        round_ = self.today.rounds[wheel]
        return {
            tribute: total(lines)
            for tribute, lines in (round_.lines or {}).items()
            if tribute in self.living and tribute not in round_.drawn
        }

    def spins_left(self, wheel: WheelKind) -> int:
        round_ = self.today.rounds[wheel]
        if round_.roll is None or len(self.living) <= round_.roll.survivors:
            return 0
        left = min(round_.roll.spins - len(round_.drawn), len(self.still_on(wheel)))
        return left if wheel == "injury" else min(left, len(self.living) - round_.roll.survivors)

    def left_on(self, day: int) -> list[Departure]:
        return [t.left for t in self.tributes.values() if t.left and t.left.day == day]
