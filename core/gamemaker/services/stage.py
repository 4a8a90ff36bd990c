"""What is on a season's stage. Nothing here enters the log."""

import math
import time
from dataclasses import asdict, replace

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide.overrule import standing_draws
from gamemaker.arena.running_order import next_start
from gamemaker.arena.story.telling import gift_line
from gamemaker.arena.timing import RESULT_SECONDS
from gamemaker.common import text
from gamemaker.errors import RuleError
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal
from gamemaker.store.store import Store
from gamemaker.training.view import view
from gamemaker.views.audience.boards import BOARDS, Call
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.look import drawn
from gamemaker.views.audience.receipts import Receipt, receipts
from gamemaker.views.audience.rulebook import rules_text
from gamemaker.views.audience.scenes import PRACTICE, REPLAY, TABLE
from gamemaker.views.audience.table import table_scene
from gamemaker.views.audience.view import Showing, showing


def show(journal: Journal, scene: str, tribute: str | None) -> None:
    if scene not in BOARDS:
        raise RuleError(f"There is no scene '{scene}'. Choose {text.listed(BOARDS, 'or')}.")
    call = _call(journal, scene, 0 if tribute is None else names.named(journal.state, tribute).id)
    if BOARDS[scene].build(journal.state, call) is None:
        raise RuleError(BOARDS[scene].not_yet)
    _put(journal, _with_its_line(journal, call) if scene == "parachute" else call)


def _with_its_line(journal: Journal, call: Call) -> Call:
    settings, key = journal.store.settings, f"parachute_lines {journal.game}"
    used = settings.get(key, [])
    if words := gift_line(journal.state, call.subject, used):
        settings.set(key, [*used, words])
    return replace(call, words=words)


def show_table(journal: Journal, match: str) -> None:
    _put(journal, replace(_call(journal, TABLE), match=match))


def replay(journal: Journal, slot: str) -> None:
    entry = standing_draws(journal.entries).get(slot)
    if entry is None:
        raise RuleError(f"There is no draw '{slot}'. Name one like 'Day 1, death 2'.")
    if entry.first(ev.ScoresRolled):
        raise RuleError("Scores are rolled in secret. To reveal them, show the scene 'scores'.")
    _put(journal, _call(journal, REPLAY, entry.number))


def practice_spin(journal: Journal) -> None:
    if not journal.state.living:
        raise RuleError("A practice spin needs names. Fill in the roster first.")
    _put(journal, _call(journal, PRACTICE))


def skip_ahead(journal: Journal) -> None:
    with journal.transaction():
        length = len(journal.entries)
        journal.store.seasons.update(journal.game, skipped_to=length)
        journal.store.settings.add_skip(journal.game, length, time.time())


def _call(journal: Journal, scene: str, subject: int = 0) -> Call:
    entries, now = journal.entries, time.time()
    order = journal.running_order(entries)
    # The host may cut short what is already showing, but not jump the queue.
    at = next_start(order, now) if order and order[-1].reveal_at > now else now
    return Call(scene, len(entries), at, subject, journal.store.settings.spin_seconds)


def _put(journal: Journal, call: Call) -> None:
    journal.store.seasons.update(journal.game, call=asdict(call))


def on_stage(journal: Journal) -> Showing:
    store, entries, now = journal.store, journal.entries, time.time()
    game = store.seasons.get(journal.game)
    call = Call(**game.call) if game.call else None
    if call and call.match:
        call = replace(call, ready=_table_scene(journal, call.match))
    waiting, portraits = journal.waiting(entries, now), store.profiles.portrait_ids(game.id)
    order = journal.running_order(entries)
    if call and call.at > next_start(order, now) + RESULT_SECONDS:
        call = replace(call, at=0)  # The clock has gone back since.
    shown = showing(game.name, entries, waiting, call, portraits, now, order)
    staging = {"sound": store.settings.sound, "look": drawn(store.looks.get(game.id))}
    return replace(shown, view=shown.view | staging)


def off_stage(journal: Journal) -> Showing:
    """Return no view, which is slow to make for a long season, and only when the next reveal is."""
    waiting = journal.waiting(journal.entries, time.time())
    return Showing({}, waiting[0].reveal_at if waiting else math.inf)


def standby(store: Store) -> Showing:
    scene = {"season": None, "scene": {"kind": "title"}, "sound": store.settings.sound}
    return Showing({"now": time.time()} | scene, math.inf)


def _table_scene(journal: Journal, match: str) -> Scene | None:
    for season in (journal.game, None):
        if journal.store.matches(season).has(match):
            table = MatchJournal(journal.store, match, season)
            return table_scene(table.name, view(table.state, None))
    return None


class OnAir:
    """Follows whichever season is on the stream."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._opened: Journal | None = None

    def journal(self) -> Journal | None:
        wanted = self._store.settings.get("on_air")
        if wanted is None or not self._store.seasons.has(wanted):
            return None
        journal = self._opened
        if journal is None or journal.game != wanted:
            journal = self._opened = Journal(self._store, wanted)
        return journal

    def showing(self) -> Showing:
        while journal := self.journal():
            try:
                return on_stage(journal)
            except RuleError:
                # A co-host may delete the season between the two readings.
                if self._store.seasons.has(journal.game):
                    raise
        return standby(self._store)

    def picture(self, id_: str) -> bytes | None:
        journal = self.journal()
        return self._store.picture(id_, journal.game) if journal else None

    def rules(self) -> str:
        if not (journal := self.journal()):
            return ""
        with journal.revealed() as (entries, state):
            return rules_text(journal.name, entries, state)

    def receipt(self, code: str) -> Receipt | None:
        if not (journal := self.journal()):
            return None
        with journal.revealed() as (entries, state):
            return next((each for each in receipts(entries, state) if each.code == code), None)
