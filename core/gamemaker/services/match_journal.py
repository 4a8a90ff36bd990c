"""The one way to change a match of Training Days: load, decide, append."""

import random
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from typing import Self

from gamemaker.arena.events import TributeAdded, TributeEdited, TributeRemoved
from gamemaker.arena.log import in_play
from gamemaker.common import text
from gamemaker.common.entry import Entry
from gamemaker.common.limits import MOST_DAYS
from gamemaker.errors import RuleError
from gamemaker.files.decks import DeckSource, read_deck
from gamemaker.store.store import Store
from gamemaker.training import bots, engine
from gamemaker.training import events as ev
from gamemaker.training.actions import Action
from gamemaker.training.log import replay
from gamemaker.training.options import checked_options
from gamemaker.training.state import State
from gamemaker.training.view import view


def setup(
    players: Sequence[str],
    days: int,
    seed: int | None,
    options: Mapping[str, object] | None,
    deck: DeckSource,
    roster_ids: Sequence[int] = (),
) -> ev.MatchCreated:
    cards = read_deck(deck)
    return ev.MatchCreated(
        players=engine.checked_players(players, cards),
        days=text.whole_number(days, "The number of days", 1, MOST_DAYS),
        options=checked_options(options or {}),
        deck=cards,
        seed=text.checked_seed(seed),
        roster_ids=tuple(roster_ids),
    )


def _choice(bot: ev.Bot, state: State, revision: int) -> Action:
    seed = state.setup.seed
    rng = random.Random(None if seed is None else f"{seed}/{revision}")
    return bots.choose(bot, view(state, state.owed[0].seat), rng)


class MatchJournal:
    def __init__(self, store: Store, game: str, season: str | None = None) -> None:
        self.store = store
        self.game = game
        self._season = season
        self._catalogue = store.matches(season)
        self._folded: tuple[str, State] | None = None

    def begin(self, created: ev.MatchCreated, tributes: Mapping[str, str], pick: bool) -> Self:
        self._append(1, [created, *engine.start(replay([created]), tributes, pick=pick)])
        return self

    @property
    def name(self) -> str:
        return self._catalogue.get(self.game).name

    @property
    def entries(self) -> Sequence[Entry[ev.Event]]:
        entries = self.store.match_log.entries(self.game)
        if not entries:
            self._catalogue.get(self.game)
        return entries

    @property
    def roster_ids(self) -> Sequence[int]:
        """The tribute in each seat, read without playing the match through."""
        with self.store.database.making_sense():
            return self.entries[0].all(ev.MatchCreated)[0].roster_ids

    @property
    def state(self) -> State:
        with self.store.database.making_sense():
            entries, folded = self.entries, self._folded
            if folded is None or folded[0] != entries[-1].id:
                folded = entries[-1].id, replay(e for each in entries for e in each.events)
                self._folded = folded
            state = folded[1]
            if self._season:
                self._follow_renames(self._season, state)
            return state

    def command(self, decide: Callable[[State], list[ev.Event]], id_: str = "") -> None:
        with self.store.database.writing():
            state, revision = self.state, len(self.entries)
            # Deciding changes the state, which must not outlive a failed save.
            self._folded, kept = None, self._folded
            events = decide(state)
            self._folded = (self._append(revision + 1, events, id_), state) if events else kept

    def play(self, action: Action, revision: int | None, id_: str = "") -> None:
        def decide(state: State) -> list[ev.Event]:
            if revision not in (None, len(self.entries)):
                raise RuleError("The table has changed since. Look again, then make your move.")
            return engine.play(state, action)

        self.command(decide, id_)

    def play_bots(self, others: ev.Bot | None) -> None:
        while True:
            revision, state = len(self.entries), self.state
            seat = state.owed[0].seat if state.owed else None
            if seat is None or not (bot := state.seats[seat].bot or others):
                return
            # The bot thinks outside the file's lock, so another tab may have moved for it.
            action = _choice(bot, state, revision)
            with self.store.database.writing():
                if len(self.entries) == revision:
                    self.play(action, None)

    def play_for_the_late(self, bot: ev.Bot) -> None:
        """Make one move for a person whose time has run out."""

        def decide(state: State) -> list[ev.Event]:
            if state.seats[state.owed[0].seat].bot:
                return []
            return engine.play_late(state, _choice(bot, state, revision))

        revision = len(self.entries)
        self.command(decide)

    def _follow_renames(self, season: str, state: State) -> None:
        names, on_the_roster = {}, set()
        for entry in in_play(self.store.season_log.entries(season)):
            for event in entry.events:
                if isinstance(event, TributeAdded | TributeEdited):
                    names[event.tribute] = event.line.name
                    on_the_roster.add(event.tribute)
                elif isinstance(event, TributeRemoved):
                    on_the_roster.remove(event.tribute)
        ids = state.setup.roster_ids
        seated = list(map(names.get, ids, state.setup.players))
        keys = [text.name_key(name) for name in seated]
        for at, seat in enumerate(state.seats):
            # A removed tribute keeps its seat, but another may since have taken its name.
            clashes = ids[at] not in on_the_roster and keys.count(keys[at]) > 1
            seat.name = f"{seated[at]} (seat {at + 1})" if clashes else seated[at]

    def _append(self, number: int, events: list[ev.Event], id_: str = "") -> str:
        now, id_ = time.time(), id_ or uuid.uuid4().hex
        self.store.match_log.append(self.game, Entry(number, id_, now, "", tuple(events), now, now))
        return id_
