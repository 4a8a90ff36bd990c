"""A season's commands for its coin, dice and wheels.

Each takes an optional `slot`, such as "Day 3, death 2". A filled slot returns what it holds,
so a repeated call never draws twice.
"""

import secrets
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from gamemaker.arena import draws, witness
from gamemaker.arena import events as ev
from gamemaker.arena.public.receipts import Receipt
from gamemaker.errors import RuleError
from gamemaker.proof import SECRET_BYTES
from gamemaker.season.base import LiveSeason
from gamemaker.season.journal import Decide
from gamemaker.wheel import Wheel, WheelKind

D = TypeVar("D", bound=ev.Draw)


class DrawCommands(LiveSeason):
    def fight(
        self,
        first: draws.Fighters,
        second: draws.Fighters,
        coin: str | None = None,
        *,
        slot: str | None = None,
    ) -> str:
        """Toss for a fight between tributes or alliances. "heads" means that `first` won."""
        return self._draw(
            ev.FightDecided, None, slot, lambda s: draws.fight(s, first, second, coin, slot)
        ).coin

    def lock_injuries(self, *, as_shown: Wheel | None = None) -> None:
        """Lock the injury wheel ahead of its roll. `as_shown` is as for `lock_deaths`."""
        self._lock("injury", as_shown)

    def lock_deaths(self, *, as_shown: Wheel | None = None) -> None:
        """Lock the death wheel ahead of its roll. That closes the day's orders.

        With `as_shown`, refuse if the wheel is no longer that one.
        """
        self._lock("death", as_shown)

    def _require_unchanged(self, shown: Wheel | None) -> None:
        now = shown and (self.death_wheel() if shown.kind == "death" else self.injury_wheel())
        if shown and now and (now.day, now.lines) != (shown.day, shown.lines):
            raise RuleError("The wheel has changed since it was shown. Look again, then lock it.")

    def roll_injuries(
        self, dice: Sequence[int] | None = None, *, slot: str | None = None
    ) -> list[int]:
        """Roll for the number of injuries, and return the dice."""
        return self._roll("injury", dice, slot)

    def roll_deaths(
        self, dice: Sequence[int] | None = None, *, slot: str | None = None
    ) -> list[int]:
        """Lock the death wheel, roll for the number of deaths, and return the dice."""
        return self._roll("death", dice, slot)

    def spin_injury(
        self, landed: str | None = None, severity_die: int | None = None, *, slot: str | None = None
    ) -> str:
        """Spin the injury wheel, roll the severity, and return who was hurt."""
        return self._spin(
            "injury", slot, lambda state: draws.spin_injury(state, landed, severity_die, slot)
        )

    def spin_death(self, landed: str | None = None, *, slot: str | None = None) -> str:
        """Spin the death wheel, and return who has fallen."""
        return self._spin("death", slot, lambda state: draws.spin_death(state, landed, slot))

    def witness(self, word_from: str, *, as_shown: Wheel | None = None) -> Receipt:
        """Lock the next wheel with a receipt, to be posted before its word exists."""
        secret = secrets.token_bytes(SECRET_BYTES)
        with self._journal.transaction():
            self._require_unchanged(as_shown)
            self._lock_if_open(witness.wheel_to_witness(self._state))
            with self._journal.alone():
                name = self.name
                self._journal.command(lambda s: witness.issue_receipt(s, name, word_from, secret))
            return self.receipts()[-1]

    def give_word(self, word: str) -> None:
        """Give a witnessed wheel its word. Its dice and spins then follow from that."""
        with self._journal.alone():
            self._journal.command(lambda state: witness.give_word(state, word))

    def _lock_if_open(self, wheel: WheelKind) -> None:
        # An entry of its own, so that the lock stands if the dice are overruled.
        if self._state.today.rounds[wheel].lines is None:
            self._lock(wheel)

    def _lock(self, wheel: WheelKind, as_shown: Wheel | None = None) -> None:
        with self._journal.alone():
            self._require_unchanged(as_shown)
            self._journal.command(lambda state: draws.lock(state, wheel))

    def _roll(self, wheel: WheelKind, dice: Sequence[int] | None, slot: str | None) -> list[int]:
        with self._journal.transaction():
            if slot not in self._state.draws:
                self._lock_if_open(wheel)
            decide = partial(draws.roll, wheel=wheel, dice=dice, slot=slot)
            return list(self._draw(ev.DiceRolled, wheel, slot, decide).dice)

    def _spin(self, wheel: WheelKind, slot: str | None, decide: Decide) -> str:
        spun = self._draw(ev.WheelSpun, wheel, slot, decide)
        return self._state.tributes[spun.tribute].name

    def _draw(self, kind: type[D], wheel: WheelKind | None, slot: str | None, decide: Decide) -> D:
        with self._journal.alone() as state:
            stored = state.draws.get(slot or "")
            for event in [stored] if stored else self._journal.command(decide):
                if isinstance(event, kind) and getattr(event, "wheel", None) == wheel:
                    return event
            raise RuleError(f"'{slot}' is another kind of draw. Check the slot's name.")
