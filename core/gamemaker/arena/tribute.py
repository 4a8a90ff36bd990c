"""One tribute as dated facts. Counters are worked out from them, so a late fact needs no repair."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from gamemaker.arena import events as ev

Cause = Literal["wheel", "injuries", "withdrew", "decree"]
SEVERITIES: tuple[ev.Severity, ...] = get_args(ev.Severity)


@dataclass(frozen=True)
class Departure:
    """How a tribute left the Games."""

    day: int
    cause: Cause
    place: int
    story: str | None = field(default=None, compare=False)
    """The line that tells of a death, unless the story is off."""
    killer: str | None = field(default=None, compare=False)
    """Whom that line names as the killer. It is story alone."""


class Wound(NamedTuple):
    day: int
    severity: ev.Severity


class Revival(NamedTuple):
    """A time out of the Games, and the decision that ended it."""

    left: Departure
    decree: ev.Decreed


class Substitute(NamedTuple):
    """A player who took a tribute over."""

    player: str
    day: int
    after_request: int
    """Requests up to this number were an earlier player's."""
    first_day: int
    """The first whose orders are theirs, or 0 if they came before the Games."""
    replaced: ev.RosterLine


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
    wounds: dict[int, Wound] = field(default_factory=dict)
    treatments: list[ev.WoundTreated] = field(default_factory=list)
    closed: dict[int, int] = field(default_factory=dict)
    """By the day of a wound, the day from which it is treated or healed."""
    forgotten: dict[int, int] = field(default_factory=dict)
    """By the day of a wound, the day from which a revival has made it as if it never was."""
    spent: list[ev.ItemDiscarded | ev.SafetyUsed] = field(default_factory=list)
    fines: list[ev.Decreed] = field(default_factory=list)
    feedings: list[ev.Decreed] = field(default_factory=list)
    """The decisions that left them fed and watered: a revival, or a substitute's fresh start."""
    votes: dict[tuple[int, str], str] = field(default_factory=dict)
    revivals: list[Revival] = field(default_factory=list)
    substitutes: list[Substitute] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.line.name

    @property
    def players(self) -> list[str]:
        """The id of everyone who has played this tribute, in order. The first one's is empty."""
        return ["", *(each.player for each in self.substitutes)]

    def asker_of(self, request: int) -> str:
        """Return the id of the player who made the request with that number."""
        return self.players[sum(each.after_request < request for each in self.substitutes)]

    def is_own_request(self, request: int) -> bool:
        return self.asker_of(request) == self.players[-1]

    def sponsors(self, day: int) -> int:
        gained = sum(each.count for each in self.sponsorships if each.day <= day)
        spent = sum(gift.cost for gift in self.gifts if gift.day <= day)
        fined = sum(fine.sponsors for fine in self.fines if fine.counts_from <= day)
        return self.line.sponsors + gained - spent - fined

    def pack(self, day: int) -> Counter[str]:
        pack: Counter[str] = Counter()
        for gift in self.gifts:
            pack[gift.item] += gift.uses if gift.day <= day else 0
        for each in self.handovers:
            direction = 1 if each.receiver == self.id else -1
            pack[each.item] += direction * each.uses if each.day <= day else 0
        for treatment in self.treatments:
            if treatment.day <= day:
                pack.subtract(treatment.used)
        for gone in self.spent:
            pack[gone.item] -= getattr(gone, "uses", 1) if gone.day <= day else 0
        # One use of an item covers both a day's meal and its drink.
        meals = {(r.day, r.item or r.need) for r in self.needs.values() if r.from_pack}
        pack.subtract(item for eaten, item in meals if eaten <= day)
        return pack

    def open_wounds(self, day: int) -> list[Wound]:
        return [w for w in self.wounds.values() if w.day <= day < self.closed.get(w.day, day + 1)]

    def was_hurt(self, on: int, *, seen_from: int) -> bool:
        return on in self.wounds and seen_from < self.forgotten.get(on, seen_from + 1)

    def hurt(self, day: int, severity: ev.Severity) -> None:
        """Of two injuries in a day the worse stands, unless the host has healed the first."""
        treated = any(each.wound_day == day for each in self.treatments)
        earlier = self.wounds.get(day) if treated or day not in self.closed else None
        if (
            day in self.forgotten
            or not earlier
            or SEVERITIES.index(severity) > SEVERITIES.index(earlier.severity)
        ):
            self.wounds[day] = Wound(day, severity)
            self.closed.pop(day, None)
            self.forgotten.pop(day, None)

    def was_out(self, day: int) -> bool:
        """Whether they were out of the Games at that day's end, and have been revived since."""
        return any(each.left.day <= day < each.decree.counts_from for each in self.revivals)

    @property
    def departures(self) -> list[Departure]:
        """Each time that they left the Games, oldest first."""
        return [*(each.left for each in self.revivals), *filter(None, [self.left])]

    def days_in_the_arena(self, today: int) -> list[int]:
        """Return each day that they played. A revival after the lock counts from the next."""
        away = {d for r in self.revivals for d in range(r.left.day, r.decree.counts_from)}
        away -= {each.day for each in self.departures}
        return [d for d in range(1, (self.left.day if self.left else today) + 1) if d not in away]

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
        """Count back from that day. Everyone enters the arena, or returns, fed and watered."""
        fed = max((each.day for each in self.feedings if each.counts_from <= day), default=0)
        return day - next((past for past in range(day, fed, -1) if self.met(need, past)), fed)

    def days_hurt_in_a_row(self, day: int) -> int:
        return day - next(
            past for past in range(day, -2, -1) if not self.was_hurt(past, seen_from=day + 1)
        )
