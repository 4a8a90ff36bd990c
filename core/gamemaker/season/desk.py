"""A season's commands for sponsors, supplies and approval."""

from gamemaker.arena import approval, names, supplies
from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.steps import gifts_day, orders_day
from gamemaker.season.base import LiveSeason


class DeskCommands(LiveSeason):
    def add_sponsors(self, tribute: str, count: int, source: str = "") -> None:
        """Add to a tribute's unspent sponsors, optionally saying from whom."""
        self._journal.command(
            lambda s: supplies.add_sponsors(gifts_day(s), names.living(s, tribute), count, source)
        )

    def give(self, tribute: str, item: str, uses: int = 1) -> None:
        """Put an item in a tribute's pack for free."""
        self._gift(tribute, item, uses, free=True)

    def buy(self, tribute: str, item: str, uses: int = 1) -> None:
        """Spend a tribute's sponsors on an item."""
        self._gift(tribute, item, uses, free=False)

    def _gift(self, tribute: str, item: str, uses: int, *, free: bool) -> None:
        self._journal.command(
            lambda s: supplies.gift(
                s, gifts_day(s), names.living(s, tribute), item, uses, free=free
            )
        )

    def pass_item(self, giver: str, receiver: str, item: str, uses: int = 1) -> None:
        """Move an item from one pack to another. The giver may be among the fallen."""
        self._journal.command(
            lambda s: supplies.pass_item(
                gifts_day(s), names.named(s, giver), names.living(s, receiver), item, uses
            )
        )

    def treat(self, tribute: str, wound: int | None = None, *, buy: bool = False) -> None:
        """Treat the worst open wound, or the one from the day `wound`.

        With `buy`, first spend sponsors on exactly what the pack lacks.
        """
        with self._journal.together() as state:
            day, who = orders_day(state), names.living(state, tribute)
            if buy:
                open_wound = supplies.wound_to_treat(who, day, wound)
                self._journal.command(lambda s: supplies.buy_for(s, day, who, open_wound))
            self._journal.command(lambda _: supplies.treat(day, who, wound))

    def award(self, tribute: str, name: str, points: int) -> None:
        """Give or take approval, for a named reason."""

        def decide(state: State) -> list[ev.Event]:
            day = min(gifts_day(state), state.day)
            return approval.award(day, names.living(state, tribute), name, points)

        self._journal.command(decide)
