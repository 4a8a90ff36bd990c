"""A season's commands for its stage. None of them enters the log."""

import time
from dataclasses import asdict, replace

from gamemaker import text
from gamemaker.arena import names, timing
from gamemaker.arena.public.boards import BOARDS, Call
from gamemaker.arena.public.cues import Scene
from gamemaker.arena.public.scenes import PRACTICE, REPLAY, TABLE
from gamemaker.arena.public.view import Showing, showing
from gamemaker.arena.ways_back import standing_draws
from gamemaker.errors import RuleError
from gamemaker.match import Match
from gamemaker.season.base import LiveSeason
from gamemaker.season.snapshot import Snapshot
from gamemaker.training.public import table_scene


class StageCommands(LiveSeason):
    def revealed(self) -> Snapshot:
        """Return the season as an audience knows it: without draws that are still animating."""
        entries = self._read()[0]
        waiting = self._journal.waiting(entries, time.time())
        return Snapshot(self.name, timing.revealed(entries, waiting), drawing=bool(waiting))

    def skip_ahead(self) -> None:
        """Reveal every draw now, without the rest of its animation."""
        self._journal.store.seasons.skip_to(self._journal.game, self.revision)

    def show(self, scene: str, tribute: str | None = None) -> None:
        """Put a scene on stage, until the next draw, lock or day."""
        if scene not in BOARDS:
            raise RuleError(f"There is no scene '{scene}'. Choose {text.listed(BOARDS, 'or')}.")
        call = self._call(scene, 0 if tribute is None else names.named(self._state, tribute).id)
        if BOARDS[scene].build(self._state, call) is None:
            raise RuleError(BOARDS[scene].not_yet)
        self._put(call)

    def show_table(self, match: Match) -> None:
        """Put a Training Days table on stage. It follows the game, with tokens face down."""
        self._put(replace(self._call(TABLE), match=match.id))

    def replay(self, slot: str) -> None:
        """Show a past draw again, labelled as a replay."""
        entry = standing_draws(self._read()[0]).get(slot)
        if entry is None:
            raise RuleError(f"There is no draw '{slot}'. Name one like 'Day 1, death 2'.")
        self._put(self._call(REPLAY, entry.number))

    def practice_spin(self) -> None:
        """Show a spin that is labelled as practice, and is recorded nowhere."""
        if not self.living:
            raise RuleError("A practice spin needs names. Fill in the roster first.")
        self._put(self._call(PRACTICE))

    def _call(self, scene: str, subject: int = 0) -> Call:
        now = time.time()
        at = timing.next_start(self._journal.waiting(self._read()[0], now), now)
        return Call(scene, self.revision, at, subject, self._journal.store.settings.spin_seconds)

    def _put(self, call: Call) -> None:
        self._journal.store.seasons.set_call(self._journal.game, asdict(call))

    def _showing(self) -> Showing:
        store, entries, now = self._journal.store, self._read()[0], time.time()
        game = store.seasons.get(self._journal.game)
        waiting, portraits = (
            self._journal.waiting(entries, now),
            store.profiles.portrait_ids(game.id),
        )
        call = Call(**game.call) if game.call else None
        if call and call.match:
            call = replace(call, ready=self._table_scene(call.match))
        shown = showing(game.name, entries, waiting, call, portraits, now)
        return Showing(shown.view | {"sound": store.settings.sound}, shown.until)

    def _table_scene(self, id_: str) -> Scene | None:
        store = self._journal.store
        for season in (self._journal.game, None):
            if store.matches(season).has(id_):
                match = Match(store, id_, season)
                return table_scene(match.name, match.view())
        return None
