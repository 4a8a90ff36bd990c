"""The one way to change a season: load, decide, and append under the name of who acted."""

import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from math import inf
from typing import Concatenate, ParamSpec

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, replay
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.common.entry import Entry
from gamemaker.errors import RuleError
from gamemaker.store.store import Store
from gamemaker.views.audience import timing
from gamemaker.views.audience.moments import Moment, moments, next_start

P = ParamSpec("P")
Decide = Callable[Concatenate[State, P], list[ev.Event]]


class _RehearsalOverError(Exception):
    """Unwinds a rehearsal's transaction."""


class Journal:
    """History credits `author`. With `paced`, draws take their time even off air."""

    def __init__(self, store: Store, game: str, author: str = "", paced: bool = False) -> None:
        self.store = store
        self.game = game
        self._author = author
        self._paced = paced
        self._entries: tuple[SeasonEntry, ...] = ()
        self._state = State()
        self._pending: list[ev.Event] | None = None
        self._turn = threading.RLock()

    def read(self) -> tuple[tuple[SeasonEntry, ...], State]:
        with self._turn:
            if self._pending is None:
                self._catch_up()
            return self._entries, self._state

    @property
    def entries(self) -> tuple[SeasonEntry, ...]:
        return self.read()[0]

    @property
    def state(self) -> State:
        return self.read()[1]

    @property
    def name(self) -> str:
        return self.store.seasons.get(self.game).name

    def _catch_up(self) -> None:
        entries, known = self.store.season_log.entries(self.game), len(self._entries)
        if not entries:
            self.store.seasons.get(self.game)
        new = entries[known:]
        continues = entries[known - 1 : known] == self._entries[-1:]
        if not continues or any(entry.first(ev.Voiding) for entry in new):
            self._state = replay(entries)
        else:
            for entry in new:
                apply(self._state, entry.events)
        self._entries = entries

    @contextmanager
    def together(self) -> Iterator[State]:
        """Gather every command inside into one entry, under the file's write lock."""
        with self._turn:
            if self._pending is not None:
                with self._all_or_nothing(self._pending):
                    yield self._state
                return
            pending: list[ev.Event] = []
            try:
                with self.store.database.writing():
                    self._catch_up()
                    self._pending = pending
                    yield self._state
                    if pending:
                        self._append(tuple(pending))
            except BaseException:
                if pending:
                    self._state = replay(self._entries)
                raise
            finally:
                self._pending = None

    @contextmanager
    def _all_or_nothing(self, pending: list[ev.Event]) -> Iterator[None]:
        """Drop an inner block's events if it fails, since the outer block may carry on."""
        kept = len(pending)
        try:
            yield
        except BaseException:
            if len(pending) > kept:
                del pending[kept:]
                restored = replay(self._entries)
                apply(restored, pending)
                vars(self._state).update(vars(restored), correcting=self._state.correcting)
            raise

    @property
    def gathered(self) -> int:
        """The number of events in the entry that is being built."""
        return len(self._pending or ())

    @contextmanager
    def rehearsal(self) -> Iterator[State]:
        """Try commands, and save none of them."""
        with suppress(_RehearsalOverError), self.together() as state:
            yield state
            raise _RehearsalOverError

    def command(self, decide: Decide[P], /, *args: P.args, **named: P.kwargs) -> list[ev.Event]:
        """Call a function of `arena.decide` on the latest state, and save its events."""
        with self.together() as state:
            events = decide(state, *args, **named)
            assert self._pending is not None
            self._pending += events
            apply(state, events)
            return events

    def command_alone(self, decide: Decide[P], /, *args: P.args, **named: P.kwargs) -> None:
        with self.alone():
            self.command(decide, *args, **named)

    @contextmanager
    def alone(self) -> Iterator[State]:
        """Hold the lock for a command that must have an entry of its own, such as a draw."""
        with self._turn:
            self.require_alone()
            with self.together() as state:
                yield state

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save several entries, or none."""
        with self._turn, self.store.database.writing():
            yield

    def require_alone(self) -> None:
        if self._pending is not None:
            raise RuleError("This step must stand alone. Move it out of the 'with' block.")

    def waiting(self, entries: Sequence[SeasonEntry], now: float) -> list[SeasonEntry]:
        """Return those draws that the audience has not seen yet."""
        return timing.unrevealed(entries, now, self.store.seasons.get(self.game).skipped_to)

    def _has_an_audience(self) -> bool:
        return self._paced or self.store.settings.get("on_air") == self.game

    def running_order(self, entries: Sequence[SeasonEntry]) -> list[Moment]:
        settings = self.store.settings
        since = 0 if self._paced else settings.get("on_air_at", 0)
        return moments(
            entries, settings.skips(self.game), since if self._has_an_audience() else inf
        )

    def _append(self, events: tuple[ev.Event, ...]) -> None:
        now = starts_at = reveal_at = time.time()
        if any(isinstance(event, ev.Draw) for event in events) and self._has_an_audience():
            spin_seconds = self.store.settings.spin_seconds
            starts_at = next_start(self.running_order(self._entries), now)
            reveal_at = starts_at + timing.animation_seconds(events, spin_seconds)
        number, id_ = len(self._entries) + 1, uuid.uuid4().hex
        entry = Entry(number, id_, now, self._author, events, starts_at, reveal_at)
        self.store.season_log.append(self.game, entry)
        self._entries += (entry,)
        if entry.first(ev.Voiding):
            self._state = replay(self._entries)
        elif self._ends_the_day(entry):
            self.store.back_up_afterwards(f"end-of-day-{self._state.day}")

    def _ends_the_day(self, entry: SeasonEntry) -> bool:
        could = entry.first(ev.Draw) or entry.first(ev.Withdrew)
        return bool(could and self._state.day) and next_step(self._state).wheel is None
