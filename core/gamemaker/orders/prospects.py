"""What each choice would do to a player's entries, worked out as if no answer were wrong."""

from collections.abc import Iterable
from typing import NamedTuple

from gamemaker.arena.rules.what_if import OwnEvent, lines_if, paid_for
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted
from gamemaker.orders.offers import entries

_BLIND = {"wrong_answer": False, "no_answer": False, "twist_entries": 0}


class Bill(NamedTuple):
    price: int
    balance: int
    change: int
    """In today's entries."""

    @property
    def affordable(self) -> bool:
        return self.price <= self.balance

    @property
    def facts(self) -> tuple[tuple[str, str], ...]:
        left = self.balance - self.price if self.affordable else self.balance
        return (
            ("Price", counted(self.price, "sponsor") if self.price else "Nothing"),
            ("You keep" if self.affordable else "You have only", counted(left, "sponsor")),
            ("Death wheel today", entries(self.change) if self.change else "No change"),
        )


class Prospects:
    """Every figure is a difference. A total would tell whether their answer is right."""

    def __init__(self, state: State, tribute: Tribute) -> None:
        self._state, self._tribute = state, tribute
        self._as_it_is = self._sum()

    def _sum(self, events: Iterable[OwnEvent] = (), *, later: int = 0, **facts: int) -> int:
        state = self._state
        return lines_if(state, state.day + later, self._tribute, events, **_BLIND | facts)

    def wrong_answer(self) -> int:
        return self._sum(wrong_answer=True) - self._as_it_is

    def no_answer(self) -> int:
        return self._sum(no_answer=True) - self._as_it_is

    def per(self, fact: str, start: int, later: int = 0) -> int:
        """Return what one more of that fact adds."""
        low, high = (self._sum((), later=later, **{fact: n}) for n in (start, start + 1))
        return high - low

    def between(self, worse: list[OwnEvent], better: list[OwnEvent], later: int = 0) -> int:
        return self._sum(worse, later=later) - self._sum(better, later=later)

    def neglect(self, worse: list[OwnEvent], better: list[OwnEvent], if_it_lasts: str) -> str:
        """Say what the worse course costs: today, or else tomorrow."""
        if today := self.between(worse, better):
            return f"{entries(today)} today"
        tomorrow = self.between(worse, better, later=1)
        return f"{entries(tomorrow)} {if_it_lasts}" if tomorrow else "no entries for now"

    def bill(self, events: list[OwnEvent]) -> Bill:
        price, balance = paid_for(events), self._tribute.sponsors(self._state.day)
        return Bill(price, balance, self._sum(events) - self._as_it_is if price <= balance else 0)
