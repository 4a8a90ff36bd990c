"""Locks, receipts and draws. A filled slot returns what it holds, so nothing is drawn twice."""

import secrets
from collections.abc import Sequence
from typing import TypeVar

from gamemaker.arena import events as ev
from gamemaker.arena.decide import draws, witness
from gamemaker.arena.decide import overrule as overruling
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.state import State
from gamemaker.chance.proof import SECRET_BYTES
from gamemaker.errors import RuleError
from gamemaker.services import sign_ups
from gamemaker.services.journal import Decide, Journal
from gamemaker.services.roster import forget_the_removed
from gamemaker.views.audience.receipts import Receipt, receipts
from gamemaker.views.host import status
from gamemaker.wheel import Wheel

D = TypeVar("D", bound=ev.Draw)


def lock(journal: Journal, wheel: WheelKind, as_shown: Wheel | None = None) -> None:
    with journal.alone() as state:
        _require_unchanged(state, as_shown)
        journal.command(draws.lock, wheel)


def issue_receipt(journal: Journal, word_from: str, as_shown: Wheel | None) -> Receipt:
    secret = secrets.token_bytes(SECRET_BYTES)
    with journal.transaction():
        _require_unchanged(journal.state, as_shown)
        _lock_if_open(journal, witness.wheel_to_witness(journal.state))
        journal.command_alone(witness.issue_receipt, journal.name, word_from, secret)
        return receipts(*journal.read())[-1]


def fight(
    journal: Journal,
    sides: tuple[draws.Fighters, draws.Fighters],
    coin: str | None,
    slot: str | None,
) -> str:
    return _draw(
        journal, ev.FightDecided, None, slot, lambda s: draws.fight(s, *sides, coin, slot)
    ).coin


def roll(
    journal: Journal, wheel: WheelKind, dice: Sequence[int] | int | None, slot: str | None
) -> list[int]:
    with journal.transaction():
        if slot not in journal.state.draws:
            _lock_if_open(journal, wheel)
        rolled = _draw(
            journal, ev.DiceRolled, wheel, slot, lambda s: draws.roll(s, wheel, dice, slot)
        )
        return list(rolled.dice)


def spin_injury(journal: Journal, landed: str | None, die: int | None, slot: str | None) -> str:
    return _spin(journal, "injury", slot, lambda s: draws.spin_injury(s, landed, die, slot))


def spin_death(journal: Journal, landed: str | None, slot: str | None) -> str:
    return _spin(journal, "death", slot, lambda s: draws.spin_death(s, landed, slot))


def _spin(journal: Journal, wheel: WheelKind, slot: str | None, decide: Decide[[]]) -> str:
    spun = _draw(journal, ev.WheelSpun, wheel, slot, decide)
    return journal.state.tributes[spun.tribute].name


def _draw(
    journal: Journal, kind: type[D], wheel: WheelKind | None, slot: str | None, decide: Decide[[]]
) -> D:
    drawn = once(journal, kind, slot, decide, wheel)
    assert drawn
    return drawn


def once(
    journal: Journal,
    kind: type[D],
    slot: str | None,
    decide: Decide[[]],
    wheel: WheelKind | None = None,
) -> D | None:
    """Return what the slot holds, or else draw. None means that there was nothing to draw."""
    with journal.alone() as state:
        stored, is_early = state.draws.get(slot or ""), not any(d.day for d in state.draws.values())
        if not (events := [stored] if stored else journal.command(decide)):
            return None
        if is_early and not stored:
            forget_the_removed(journal)
        for event in events:
            if isinstance(event, kind) and getattr(event, "wheel", None) == wheel:
                return event
        raise RuleError(f"'{slot}' is another kind of draw. Check the slot's name.")


def overrule(journal: Journal, reason: str, slot: str | None) -> None:
    """The tributes of a reaping go with it, and their details are the applicants' alone again."""
    with journal.alone() as state:
        if isinstance(draw := overruling.overrulable(state, slot), ev.Reaped):
            sign_ups.hand_back(journal, state, draw.tributes)
            journal.store.profiles.delete(journal.game, draw.tributes)
        journal.command(overruling.overrule, journal.entries, reason, slot)


def _lock_if_open(journal: Journal, wheel: WheelKind) -> None:
    # An entry of its own, so that the lock stands if the dice are overruled.
    if journal.state.today.rounds[wheel].lines is None:
        lock(journal, wheel)


def _require_unchanged(state: State, shown: Wheel | None) -> None:
    now = shown and status.wheel(state, shown.kind, None)
    if shown and now and (now.day, now.lines) != (shown.day, shown.lines):
        raise RuleError("The wheel has changed since it was shown. Look again, then lock it.")
