"""Who may open the panel. It is a file of its own, beside the games file.

So no backup holds a sign-in or revives one, and a host can sign in to mend a damaged games file.
Keys are kept only as hashes.
"""

import hashlib
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from gamemaker.common.daily_times import THE_SCHEDULE
from gamemaker.common.text import name_key, optional_text
from gamemaker.errors import RuleError, StorageError

LINK_DAYS, SIGN_IN_DAYS = 7, 30
KEY_LENGTH = 40
BY_THE_LOG, BY_PASSCODE = "log", "passcode"
_DAY = 24 * 3600
_TABLE = """CREATE TABLE IF NOT EXISTS admission (
    id TEXT PRIMARY KEY, kind TEXT NOT NULL, name TEXT NOT NULL, address TEXT NOT NULL,
    made_by TEXT NOT NULL, device TEXT NOT NULL, ends_at REAL NOT NULL)"""

Kind = Literal["link", "sign-in"]


class Admission(NamedTuple):
    """A link that has not been used, or one browser's sign-in."""

    id: str
    """The hash of its key. It opens nothing."""
    kind: Kind
    name: str
    address: str
    """The one site at which it works. A sign-in by passcode has none."""
    made_by: str
    """The id of the sign-in that made the link, or one of the two constants, or nothing."""
    device: str
    ends_at: float

    @property
    def names_itself(self) -> bool:
        """Nobody chose a name for it, so its holder may."""
        return self.made_by in (BY_THE_LOG, BY_PASSCODE)


def _id_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


class SignIns:
    """Each call reads the file afresh, so what another process revokes ends at once."""

    def __init__(self, games_file: Path | None) -> None:
        self.path = games_file and games_file.with_name(f"{games_file.name}.hosts")
        self._memory = None if self.path else sqlite3.connect(":memory:", check_same_thread=False)
        self._memory_turn = threading.Lock()

    def all(self) -> list[Admission]:
        """Return those that have not ended, oldest first."""
        return self._read("")

    def version(self) -> object:
        """Return something that changes with them. It never fails."""
        with suppress(StorageError):
            return self.all()
        return None

    def by_id(self, id_: str) -> Admission | None:
        return next(iter(self._read("AND id = ?", id_)), None)

    def holding(self, key: str, kind: Kind) -> Admission | None:
        found = self.by_id(_id_of(key))
        return found if found and found.kind == kind else None

    def make_link(self, name: str, address: str, made_by: str = "") -> str:
        """Return the link, which is not kept and so cannot be shown again."""
        name = optional_text(name, "The name")
        if not name and made_by != BY_THE_LOG:
            raise RuleError("The name is missing. Type the name that History should show.")
        self._require_free(name, self.by_id(made_by))
        with self._writing() as file:
            return f"{address}/h/{_add(file, 'link', name, address, made_by, '')}"

    def _require_free(self, name: str, maker: Admission | None) -> None:
        """A sign-in under another's name would pass for them, and outlast its maker's revoking."""
        if name_key(name) == name_key(THE_SCHEDULE):
            raise RuleError(f"History uses “{THE_SCHEDULE}” for itself. Choose another name.")
        if not maker or not (theirs := self.named(name)):
            return
        own = {each.id for each in self.named(maker.name) if each.name} | {maker.id}
        if not any(own & {each.id, each.made_by} for each in theirs):
            raise RuleError(
                f"{name} is a host already, and can sign in another device themself. "
                "Choose another name, or revoke them first."
            )

    def first_link(self, address: str) -> str:
        return self.make_link("", address, BY_THE_LOG)

    def has_a_host(self, address: str) -> bool:
        """A link from the command line counts, since whoever made it can make another."""
        return any(
            e.address == address and (e.kind == "sign-in" or not e.made_by) for e in self.all()
        )

    def use_link(self, key: str, device: str) -> str | None:
        """Return a new sign-in's key, unless the link is unknown, used or out of date."""
        # A wrong guess never takes the lock.
        if not (link := self.holding(key, "link")):
            return None
        with self._writing() as file:
            if not file.execute("DELETE FROM admission WHERE id = ?", [link.id]).rowcount:
                return None
            # A log is kept for long, and read by others.
            file.execute("DELETE FROM admission WHERE (kind, made_by) = ('link', ?)", [BY_THE_LOG])
            return _add(file, "sign-in", link.name, link.address, link.made_by, device)

    def use_passcode(self, device: str) -> str:
        """Return a new sign-in's key. The caller has checked the passcode."""
        with self._writing() as file:
            return _add(file, "sign-in", "", "", BY_PASSCODE, device)

    def rename(self, id_: str, name: str) -> None:
        name = optional_text(name, "Your name")
        with self._writing() as file:
            file.execute("UPDATE admission SET name = ? WHERE id = ?", [name, id_])

    def named(self, name: str) -> list[Admission]:
        return [each for each in self.all() if name_key(each.name) == name_key(name)]

    def revoke(self, *ids: str, keeping_one_at: str = "") -> None:
        """End those, and the unused links that they made. An address named keeps a sign-in."""
        with self._writing() as file:
            file.executemany(
                "DELETE FROM admission WHERE id = :id OR (kind, made_by) = ('link', :id)",
                [{"id": each} for each in ids],
            )
            left = "SELECT 1 FROM admission WHERE (kind, address) = ('sign-in', ?)"
            if keeping_one_at and not file.execute(left, [keeping_one_at]).fetchone():
                raise RuleError(
                    "That would leave no host signed in. Make a link, and sign in with it "
                    "on another device first."
                )

    def _read(self, condition: str, *values: str) -> list[Admission]:
        if self.path and not self.path.exists():
            return []
        with self._opened() as file:
            query = f"SELECT * FROM admission WHERE ends_at > ? {condition} ORDER BY rowid"
            return [Admission(*row) for row in file.execute(query, [time.time(), *values])]

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._opened() as file, file:
            file.execute("BEGIN IMMEDIATE")
            file.execute("DELETE FROM admission WHERE ends_at <= ?", [time.time()])
            yield file

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        try:
            with (
                self._memory_turn if self._memory else nullcontext(),
                nullcontext(self._memory) if self._memory else closing(self._connect()) as file,
            ):
                file.execute(_TABLE)
                yield file
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                f"The hosts' sign-ins in {self.path} cannot be used. Check the disk's space. "
                "If that file is damaged, delete it, and sign everyone in again."
            ) from error

    def _connect(self) -> sqlite3.Connection:
        assert self.path
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return sqlite3.connect(self.path)


def _add(
    file: sqlite3.Connection, kind: Kind, name: str, address: str, made_by: str, device: str
) -> str:
    # Letters and digits only, since chat apps cut a dash or an underscore off a link's end.
    key, days = secrets.token_hex(KEY_LENGTH // 2), LINK_DAYS if kind == "link" else SIGN_IN_DAYS
    row = Admission(_id_of(key), kind, name, address, made_by, device, time.time() + days * _DAY)
    file.execute("INSERT INTO admission VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    return key
