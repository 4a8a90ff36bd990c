"""Receipts and proofs of witnessed wheels, exactly as docs/checking-a-draw.md specifies them."""

import hashlib
import hmac
import re
from dataclasses import dataclass
from itertools import count
from typing import Self

from gamemaker.chance.dice import Chance, ticket_holder

SECRET_BYTES = 32
_RANGE = 2**64
_NUMBER = "[0-9]{1,9}"
_RECEIPT = re.compile(
    rf"""Gamemaker receipt, version 1
Season: (?P<season>.*)
Wheel: (?P<wheel>Day {_NUMBER}, (?:injury|death))
Dice: (?P<dice>[0-9]{{1,2}})
Spins by total: (?P<spins>{_NUMBER}(?: {_NUMBER}){{0,499}})
First spin: (?P<first>{_NUMBER})
Alive: (?P<alive>{_NUMBER})
Fatal: (?P<fatal>all|none|{_NUMBER}(?: {_NUMBER}){{0,499}})
Word from: (?P<word_from>.*)
Secret's SHA-256: (?P<secret_hash>[0-9a-f]{{64}})
Entries:(?P<entries>(?:\n[1-9][0-9]{{0,8}} x .+){{1,500}})"""
)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@dataclass(frozen=True)
class Terms:
    """What a receipt commits to."""

    season: str
    wheel: str
    dice: int
    spins_by_total: tuple[int, ...]
    first_spin: int
    alive: int
    fatal: tuple[int, ...]
    """Positions among the entries, from 1."""
    word_from: str
    secret_hash: str
    entries: tuple[tuple[int, str], ...]

    def __str__(self) -> str:
        fatal = "all" if len(self.fatal) == len(self.entries) else " ".join(map(str, self.fatal))
        lines = [
            "Gamemaker receipt, version 1",
            f"Season: {self.season}",
            f"Wheel: {self.wheel}",
            f"Dice: {self.dice}",
            f"Spins by total: {' '.join(map(str, self.spins_by_total))}",
            f"First spin: {self.first_spin}",
            f"Alive: {self.alive}",
            f"Fatal: {fatal or 'none'}",
            f"Word from: {self.word_from}",
            f"Secret's SHA-256: {self.secret_hash}",
            "Entries:",
        ]
        return "\n".join([*lines, *(f"{held} x {name}" for held, name in self.entries)])

    @classmethod
    def parse(cls, receipt: str) -> Self | None:
        found = _RECEIPT.fullmatch(receipt)
        if not found or len(found["spins"].split()) != 5 * int(found["dice"]) + 1:
            return None
        rows = [line.split(" x ", 1) for line in found["entries"].split("\n")[1:]]
        everyone = tuple(range(1, len(rows) + 1))
        named = {"all": everyone, "none": ()}.get(found["fatal"])
        return cls(
            season=found["season"],
            wheel=found["wheel"],
            dice=int(found["dice"]),
            spins_by_total=tuple(map(int, found["spins"].split())),
            first_spin=int(found["first"]),
            alive=int(found["alive"]),
            fatal=tuple(map(int, found["fatal"].split())) if named is None else named,
            word_from=found["word_from"],
            secret_hash=found["secret_hash"],
            entries=tuple((int(held), name) for held, name in rows),
        )


@dataclass(frozen=True)
class Witness:
    """The three things from which a witnessed wheel's draws follow."""

    secret: str
    receipt: str
    word: str

    @property
    def code(self) -> str:
        return sha256(self.receipt.encode())

    @property
    def seal(self) -> str:
        return self._mac("seal", 0).hex()

    @property
    def chance(self) -> Chance:
        return Chance("witnessed", self._below)

    def _mac(self, label: str, attempt: int) -> bytes:
        message = f"{self.code}\n{self.word}\n{label}\n{attempt}"
        return hmac.digest(bytes.fromhex(self.secret), message.encode(), "sha256")

    def _below(self, label: str, n: int) -> int:
        numbers = (int.from_bytes(self._mac(label, attempt)[:8]) for attempt in count())
        return next(x for x in numbers if x < _RANGE - _RANGE % n) % n

    def results(self, terms: Terms) -> list[str]:
        """Derive the result lines from the receipt alone."""
        chance = self.chance
        faces = [chance.die(f"{terms.wheel} dice, die {n + 1}") for n in range(terms.dice)]
        lines = [f"{terms.wheel} dice: {' '.join(map(str, faces))}"] if faces else []
        wheel = {position: held for position, (held, _) in enumerate(terms.entries, start=1)}
        alive = terms.alive
        for spin in range(terms.spins_by_total[sum(faces) - terms.dice]):
            if alive <= 1 or not wheel:
                break
            slot = f"{terms.wheel} {terms.first_spin + spin}"
            position = ticket_holder(wheel, chance.below(slot, sum(wheel.values())))
            del wheel[position]
            lines.append(f"{slot}: {terms.entries[position - 1][1]}")
            if position in terms.fatal:
                alive -= 1
            else:
                lines.append(f"{slot}, severity: {chance.die(f'{slot}, severity')}")
        return lines
