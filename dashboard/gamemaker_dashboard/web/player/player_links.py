"""Who holds a link, kept up with the games file, and what each of them sees."""

import asyncio
import hashlib
import hmac
import json
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import gamemaker as gm
from gamemaker.errors import GoneError
from gamemaker.host.objects import HostGames, HostSeason, season_by_id
from gamemaker.host.players import next_change
from gamemaker.player import Player
from gamemaker.services.joining import OpenForm
from gamemaker.services.journal import Journal
from gamemaker.services.stage import on_stage
from gamemaker_dashboard.web.player.group_commit import GroupCommit
from gamemaker_dashboard.web.player.rate_limit import RateLimit
from gamemaker_dashboard.web.player.rush import RUSH
from gamemaker_dashboard.web.stream.feed import Encoded

T = TypeVar("T")
LOOK_SECONDS = 0.15


class Latest(Generic[T]):
    """A view that is read again only when the file has changed, or its time has come."""

    def __init__(self, read: Callable[[], tuple[T, float]], reading: asyncio.Lock) -> None:
        self._read, self._reading = read, reading
        self._kept: tuple[str, T] | None = None
        self.until = 0.0

    async def at(self, version: str) -> T:
        async with self._reading:
            if self._kept is None or self._kept[0] != version or time.time() >= self.until:
                view, self.until = await asyncio.to_thread(self._read)
                self._kept = version, view
            return self._kept[1]


@dataclass(frozen=True)
class OwnView:
    version: str
    json: bytes


class SharedSeason:
    """What the players of one season share."""

    def __init__(self, season: HostSeason) -> None:
        self.season, self._form = season, OpenForm(season.journal.store)
        self.group_commit = GroupCommit(season)
        self.reading = asyncio.Lock()
        """Views are read one at a time, so that an order never queues behind all of them."""
        self.ending = asyncio.Lock()
        """Cards and the review have a queue of their own, since everyone asks at once."""
        self.stage = Latest(self._on_stage, self.reading)

    def _on_stage(self) -> tuple[Encoded, float]:
        showing = on_stage(self.season.journal)
        return Encoded(showing.view | self._form.invitation(self.season.id)), showing.until


@dataclass
class LinkHolder:
    key: str = field(repr=False)
    shared: SharedSeason
    player: gm.Player
    tribute: int
    is_in_the_arena: bool = False
    """From then on the roster is fixed, unless the host undoes the start of Day 1."""
    looks: RateLimit = field(default_factory=lambda: RateLimit(at_once=200, a_second=20))
    sendings: RateLimit = field(default_factory=lambda: RateLimit(at_once=60, a_second=8))
    photos: RateLimit = field(default_factory=lambda: RateLimit(at_once=5, a_second=1 / 60))
    moving: asyncio.Lock = field(default_factory=asyncio.Lock)
    """So that one player's moves at a table never take up more than one thread."""
    waits: list[asyncio.Event] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.view = Latest(self._view, self.shared.reading)

    def is_on_the_roster(self) -> bool:
        """As far as the stage has shown, or any answer would tell how the reaping comes out."""
        with self.shared.season.journal.revealed() as (_, state):
            self.is_in_the_arena = bool(state.day) and self.tribute in state.tributes
            return self.tribute in state.tributes

    def _view(self) -> tuple[OwnView, float]:
        # Asked first, so that a moment that passes during the reading is not missed.
        until = next_change(self.shared.season.journal)
        try:
            view = self.player.view()
        except GoneError:
            self.is_in_the_arena = False
            raise
        return OwnView(view["version"], json.dumps(view, separators=(",", ":")).encode()), until


def digest(key: str) -> bytes:
    return hashlib.sha256(key.encode(errors="replace")).digest()


class PlayerLinks:
    def __init__(self, games: HostGames) -> None:
        self.games = games
        self.file_version = ""
        self.hung_up = False
        self._links: list[tuple[str, int, str]] = []
        self._known: dict[bytes, LinkHolder] = {}
        self._seasons: dict[str, SharedSeason] = {}
        self._looking = asyncio.Lock()
        self._looks_begun = self._looks_done = 0

    async def holding(self, key: str) -> LinkHolder | None:
        """Return who holds that key at this very moment."""
        await self.look()
        # How long the search takes depends on the digest, which tells nothing of any key.
        holder = self._known.get(digest(key))
        if holder is None or not hmac.compare_digest(holder.key.encode(), key.encode()):
            return None
        plays = holder.is_in_the_arena or await asyncio.to_thread(holder.is_on_the_roster)
        return holder if plays else None

    def journal_of(self, season: str) -> Journal | None:
        """Return the season with that id, if any of its players has a link."""
        shared = self._seasons.get(season)
        return shared.season.journal if shared else None

    async def follow(self) -> None:
        """Wake those who wait whenever the file changes."""
        woken_at, version = self.file_version, RUSH.outwaited(lambda: self.file_version)
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            with suppress(gm.GamemakerError):
                await self.look()
            if woken_at != (woken_at := version()):
                _wake(self._known.values())

    def hang_up(self) -> None:
        """End every wait, and those that phones begin before the port has closed."""
        self.hung_up = True
        _wake(self._known.values())

    async def look(self) -> None:
        """All who ask at once share one look at the file, so a flood does not reach it."""
        asked_after = self._looks_begun
        async with self._looking:
            if self._looks_done <= asked_after:
                self._looks_begun += 1
                before = self._known
                await asyncio.to_thread(self._read)
                self._looks_done = self._looks_begun
                if before is not self._known:
                    _wake(before[each] for each in before.keys() - self._known.keys())

    def _read(self) -> None:
        # The file's version comes first, so that a write during the reading is noticed next time.
        if (version := self.games.store.database.file_version()) == self.file_version:
            return
        if (found := self.games.store.profiles.all_links()) != self._links:
            self._seasons = {
                id_: self._seasons.get(id_) or SharedSeason(season_by_id(self.games.store, id_))
                for id_ in {season for season, _, _ in found}
            }
            self._known = {digest(link[2]): self._holder(*link) for link in found}
        self.file_version, self._links = version, found

    def _holder(self, season: str, tribute: int, key: str) -> LinkHolder:
        # An applicant who is reaped again has the same key, and another tribute.
        if (known := self._known.get(digest(key))) and known.tribute == tribute:
            return known
        shared = self._seasons[season]
        return LinkHolder(key, shared, Player(shared.season.journal, tribute), tribute)


def _wake(holders: Iterable[LinkHolder]) -> None:
    for waiting in (each for holder in holders for each in holder.waits):
        waiting.set()
