"""The one way to change a season: load, decide, and append under the name of who acted."""

import copy
import threading
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from math import inf
from typing import Concatenate, ParamSpec, Self

from gamemaker.arena import events as ev
from gamemaker.arena import timing
from gamemaker.arena.log import SeasonEntry, apply, replay, staged_draw
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.running_order import Moment, moments, next_start
from gamemaker.arena.state import State
from gamemaker.arena.story.telling import tell
from gamemaker.common.entry import Entry
from gamemaker.errors import RuleError
from gamemaker.store.database import NOT_ALONE
from gamemaker.store.store import Store

P = ParamSpec("P")
Decide = Callable[Concatenate[State, P], list[ev.Event]]


@dataclass
class _Fold:
    """A log and the state that it gives. One thread has it at a time."""

    entries: tuple[SeasonEntry, ...] = ()
    state: State = field(default_factory=State)
    pending: list[ev.Event] | None = None
    """The events of the entry that is being built, which the state already has."""


_HELD: dict[tuple[int, Store, str], _Fold] = {}
"""By thread, store and season. So inside a block, every handle on the season joins it."""


class _RehearsalOverError(Exception):
    """Unwinds a rehearsal's block."""


class Journal:
    """History credits `author`. With `paced`, draws take their time even off air."""

    def __init__(self, store: Store, game: str, author: str = "", paced: bool = False) -> None:
        self.store = store
        self.game = game
        self._author = author
        self._paced = paced
        self._idle: list[_Fold] = []
        self._earlier: tuple[Sequence[SeasonEntry], State] | None = None

    @classmethod
    @contextmanager
    def new(cls, store: Store, name: str, created: ev.SeasonCreated) -> Iterator[Self]:
        """Create a season. The commands inside join its first entry."""
        with store.database.writing():
            journal = cls(store, store.seasons.add(name))
            with journal._holding() as fold, journal._gathering(fold):
                journal.command(lambda _: [created])
                yield journal

    def acting_as(self, author: str) -> Self:
        """Return it under another name, sharing what has been read."""
        other = copy.copy(self)
        other._author = author  # noqa: SLF001
        return other

    @property
    def _block(self) -> tuple[int, Store, str]:
        return threading.get_ident(), self.store, self.game

    @contextmanager
    def _holding(self) -> Iterator[_Fold]:
        """Give this thread a fold of its own. It makes another rather than wait for one."""
        block = self._block
        if held := _HELD.get(block):
            yield held
            return
        try:
            fold = self._idle.pop()
        except IndexError:
            fold = _Fold()
        _HELD[block] = fold
        try:
            yield fold
        finally:
            self._idle.append(_HELD.pop(block))

    @contextmanager
    def _writing(self) -> Iterator[_Fold]:
        # The fold is taken once the wait is over, and given back once what it holds is saved.
        with ExitStack() as until_saved, self.store.database.writing():
            yield until_saved.enter_context(self._holding())

    @property
    def _pending(self) -> list[ev.Event] | None:
        held = _HELD.get(self._block)
        return held.pending if held else None

    def read(self) -> tuple[tuple[SeasonEntry, ...], State]:
        with self._holding() as fold:
            if fold.pending is None:
                self._catch_up(fold)
            return fold.entries, fold.state

    @contextmanager
    def revealed(self) -> Iterator[tuple[Sequence[SeasonEntry], State]]:
        """Give the log and its state without the draws that are animating, and hold them still."""
        with self._holding():
            entries, state = self.read()
            if waiting := self.waiting(entries, time.time()):
                known, earlier = timing.revealed(entries, waiting), self._earlier
                if earlier is None or earlier[0][-1] is not known[-1]:
                    earlier = self._earlier = known, replay(known)
                yield earlier
            else:
                yield entries, state

    @property
    def entries(self) -> tuple[SeasonEntry, ...]:
        return self.read()[0]

    @property
    def state(self) -> State:
        return self.read()[1]

    @property
    def name(self) -> str:
        return self.store.seasons.get(self.game).name

    def _catch_up(self, fold: _Fold) -> None:
        entries, known = self.store.season_log.entries(self.game), len(fold.entries)
        if not entries:
            self.store.seasons.get(self.game)
        new = entries[known:]
        continues = entries[known - 1 : known] == fold.entries[-1:]
        # If the log makes no sense, the state is left half folded, and must be folded afresh.
        state, fold.entries, fold.state = fold.state, (), State()
        with self.store.database.making_sense():
            if not entries[0].first(ev.SeasonCreated):
                raise LookupError("The log has no beginning.")
            if not continues or any(entry.first(ev.Voiding) for entry in new):
                state = replay(entries)
            else:
                for entry in new:
                    apply(state, entry.events)
        fold.entries, fold.state = entries, state

    @contextmanager
    def together(self) -> Iterator[State]:
        """Gather every command inside into one entry, under the file's write lock."""
        with self._writing() as fold:
            if fold.pending is not None:
                with self._all_or_nothing(fold, fold.pending):
                    yield fold.state
                return
            self._catch_up(fold)
            with self._gathering(fold):
                yield fold.state

    @contextmanager
    def _gathering(self, fold: _Fold) -> Iterator[None]:
        pending: list[ev.Event] = []
        fold.pending, fold.state.unsaved = pending, True
        try:
            yield
            if pending:
                self._append(fold, (*tell(fold.state, pending), *pending))
        except BaseException:
            if pending:
                fold.state = replay(fold.entries)
            raise
        finally:
            fold.pending, fold.state.unsaved = None, False

    @contextmanager
    def _all_or_nothing(self, fold: _Fold, pending: list[ev.Event]) -> Iterator[None]:
        """Drop an inner block's events if it fails, since the outer block may carry on."""
        kept = len(pending)
        try:
            yield
        except BaseException:
            if len(pending) > kept:
                del pending[kept:]
                restored = replay(fold.entries)
                apply(restored, pending)
                restored.correcting, restored.unsaved = fold.state.correcting, True
                vars(fold.state).update(vars(restored))
            raise

    @property
    def gathered(self) -> int:
        """The number of events in the entry that is being built."""
        return len(self._pending or ())

    @contextmanager
    def rehearsal(self) -> Iterator[State]:
        """Try commands, and save none of them. It takes no lock."""
        database = self.store.database
        with suppress(_RehearsalOverError), database.rehearsing(), self.together() as state:
            yield state
            raise _RehearsalOverError

    def command(self, decide: Decide[P], /, *args: P.args, **named: P.kwargs) -> list[ev.Event]:
        """Call a function of `arena.decide` on the latest state, and save its events."""
        with self.together() as state:
            events = decide(state, *args, **named)
            pending = self._pending
            assert pending is not None
            pending += events
            apply(state, events)
            return events

    def command_alone(self, decide: Decide[P], /, *args: P.args, **named: P.kwargs) -> None:
        with self.alone():
            self.command(decide, *args, **named)

    @contextmanager
    def alone(self) -> Iterator[State]:
        """Hold the lock for a command that must have an entry of its own, such as a draw."""
        self.require_alone()
        with self.together() as state:
            yield state

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save several entries, or none."""
        with self._writing():
            yield

    def require_alone(self) -> None:
        if self._pending is not None:
            raise RuleError(NOT_ALONE)

    def waiting(self, entries: Sequence[SeasonEntry], now: float) -> list[SeasonEntry]:
        """Return those draws that the audience has not seen yet."""
        # What was once revealed stays so, whatever the clock does next.
        number, id_ = self.store.revealed.get(self.game, (0, ""))
        seen = number if [e.id for e in entries[number - 1 : number]] == [id_] else 0
        skipped_to = max(seen, self.store.seasons.get(self.game).skipped_to)
        waiting = timing.unrevealed(entries, now, skipped_to)
        for last in timing.revealed(entries, waiting)[-1:]:
            self.store.revealed[self.game] = last.number, last.id
        return waiting

    @property
    def is_on_air(self) -> bool:
        return bool(self.store.settings.get("on_air") == self.game)

    def _has_an_audience(self) -> bool:
        return self._paced or self.is_on_air

    def running_order(self, entries: Sequence[SeasonEntry]) -> list[Moment]:
        settings = self.store.settings
        since = 0 if self._paced else settings.get("on_air_at", 0)
        return moments(
            entries, settings.skips(self.game), since if self._has_an_audience() else inf
        )

    def _append(self, fold: _Fold, events: tuple[ev.Event, ...]) -> None:
        now = starts_at = reveal_at = time.time()
        if staged_draw(events) and self._has_an_audience():
            spin_seconds = self.store.settings.spin_seconds
            starts_at = next_start(self.running_order(fold.entries), now)
            reveal_at = starts_at + timing.animation_seconds(fold.entries, events, spin_seconds)
        number, id_ = len(fold.entries) + 1, uuid.uuid4().hex
        entry = Entry(number, id_, now, self._author, events, starts_at, reveal_at)
        self.store.season_log.append(self.game, entry)
        fold.entries += (entry,)
        if entry.first(ev.Voiding):
            fold.state = replay(fold.entries)
        elif entry.first(ev.Reaped):
            self.store.back_up_afterwards("after-the-reaping")
        elif any(each.day == 1 for each in entry.all(ev.DayStarted)):
            self.store.back_up_afterwards("start-of-day-1")
        elif _ends_the_day(entry, fold.state):
            self.store.back_up_afterwards(f"end-of-day-{fold.state.day}")


def _ends_the_day(entry: SeasonEntry, state: State) -> bool:
    decided = any(e.act in ("kill", "quiet_day", "crown") for e in entry.all(ev.Decreed))
    could = decided or any(isinstance(e, ev.Draw | ev.Withdrew) for e in entry.events)
    return bool(could and state.day) and next_step(state).wheel is None
