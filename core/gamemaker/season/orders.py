"""A season's commands for the day's orders."""

from collections.abc import Iterable

from gamemaker.arena import events as ev
from gamemaker.arena import names, orders
from gamemaker.arena.state import State
from gamemaker.arena.steps import gifts_day, orders_day
from gamemaker.season.base import LiveSeason


class OrderCommands(LiveSeason):
    def start_day(self) -> None:
        """Begin the next day."""
        with self._journal.alone():
            self._journal.command(orders.start_day)

    def ask(
        self, question: str, options: orders.Options, correct: str | Iterable[str] | None = None
    ) -> None:
        """Set today's question, with one right option, several or none."""

        def decide(state: State) -> list[ev.Event]:
            asked = orders.checked_question(orders_day(state), question, options, correct)
            return orders.ask(state, asked)

        self._journal.command(decide)

    def report(
        self,
        tribute: str,
        *,
        ate: bool | None = None,
        drank: bool | None = None,
        answer: str | None = None,
        cornucopia: bool | None = None,
    ) -> None:
        """Record what a tribute did today. Only what is given is set; `answer=""` clears one."""

        def decide(state: State) -> list[ev.Event]:
            day, who = orders_day(state), names.living(state, tribute)
            return [
                *([] if answer is None else orders.answer(state, day, who, answer)),
                *([] if ate is None else orders.need(state, day, who, "food", ate)),
                *([] if drank is None else orders.need(state, day, who, "water", drank)),
                *([] if cornucopia is None else orders.cornucopia(day, who, cornucopia)),
            ]

        self._journal.command(decide)

    def twist(
        self,
        name: str,
        entries: int,
        tributes: Iterable[str] | None = None,
        days: Iterable[int] | None = None,
    ) -> None:
        """Add or remove death entries. By default it touches all the living, today."""

        def decide(state: State) -> list[ev.Event]:
            dates = [orders_day(state)] if days is None else days
            return orders.twist(state, gifts_day(state), name, entries, tributes, dates)

        self._journal.command(decide)
