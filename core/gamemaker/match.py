"""A match of Training Days: load, decide, append."""

import random
import time
import uuid
from collections.abc import Callable, Mapping, Sequence

from gamemaker import text
from gamemaker.arena.events import TributeAdded, TributeEdited, TributeRemoved
from gamemaker.arena.log import in_play
from gamemaker.entry import Entry
from gamemaker.errors import RuleError
from gamemaker.files.decks import DeckSource, read_deck
from gamemaker.store.store import Store
from gamemaker.training import bots, choices, engine
from gamemaker.training import events as ev
from gamemaker.training.actions import Action
from gamemaker.training.log import replay
from gamemaker.training.options import MOST_DAYS, checked_options
from gamemaker.training.state import State
from gamemaker.training.story import story
from gamemaker.training.view import View, view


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


class Match:
    """One game of Training Days. Every move is saved before it returns."""

    def __init__(self, store: Store, game: str, season: str | None = None) -> None:
        self._store = store
        self._season = season
        self._catalogue = store.matches(season)
        self._id = game
        self._folded: tuple[str, State] | None = None

    @property
    def id(self) -> str:
        """An identifier that never changes."""
        return self._id

    @property
    def name(self) -> str:
        """The match's name."""
        return self._catalogue.get(self._id).name

    @property
    def revision(self) -> int:
        """The number of moves so far."""
        return len(self._entries())

    @property
    def players(self) -> list[str]:
        """The players' names, round the table."""
        return [seat.name for seat in self._state.seats]

    @property
    def day(self) -> int:
        """The day, from 1."""
        return self._state.day

    @property
    def turn(self) -> int:
        """The turn within the day, from 1."""
        return self._state.number

    @property
    def over(self) -> bool:
        """Whether the last day has ended."""
        return self._state.over

    @property
    def to_act(self) -> str | None:
        """Who has to choose next."""
        state = self._state
        return state.seats[state.owed[0].seat].name if state.owed else None

    @property
    def approval(self) -> dict[str, int]:
        """Each player's approval."""
        return {seat.name: seat.approval for seat in self._state.seats}

    @property
    def winners(self) -> list[str]:
        """Who has the most approval, once the match is over."""
        state = self._state
        return [state.seats[seat].name for seat in state.winners()]

    def view(self, player: str | None = None) -> View:
        """Return what that player can see, or else what an onlooker can."""
        state = self._state
        return view(state, None if player is None else engine.seat_of(state, player))

    def history(self) -> list[str]:
        """Return all that has happened in the open, in sentences."""
        return story((event for entry in self._entries() for event in entry.events), self._state)

    def legal_actions(self) -> list[Action]:
        """Return what `to_act` can do. The first always moves the match on."""
        return list(choices.menu(self._state))

    def play(self, action: Action, *, revision: int | None = None) -> None:
        """Make a move for `to_act`. With `revision`, refuse it if the match has moved on."""

        def decide(state: State) -> list[ev.Event]:
            if revision not in (None, self.revision):
                raise RuleError("The table has changed since. Look again, then make your move.")
            return engine.play(state, action)

        self._command(decide)

    def set_bot(self, player: str, bot: ev.Bot | None) -> None:
        """Give a seat to the "easy" or the "strong" bot, or with None give it back."""
        self._command(lambda state: engine.set_bot(state, player, bot))

    def play_bots(self, others: ev.Bot | None = None) -> None:
        """Play until a person is to act. With `others`, that bot moves for people too."""
        if others not in (None, "easy", "strong"):
            raise RuleError(f"There is no bot called '{others}'. Choose easy or strong.")
        while True:
            revision, state = self.revision, self._state
            seat = state.owed[0].seat if state.owed else None
            if seat is None or not (bot := state.seats[seat].bot or others):
                return
            seed = state.setup.seed
            whim = random.Random(None if seed is None else f"{seed}/{revision}")
            # The bot thinks outside the file's lock, so another tab may have moved for it.
            action = bots.choose(bot, view(state, seat), whim)
            with self._store.database.writing():
                if self.revision == revision:
                    self.play(action)

    def type_results(self, approval: Mapping[str, int]) -> None:
        """End the match with each player's approval from a game played with the real box."""
        self._command(lambda state: engine.type_results(state, approval))

    def _begin(self, created: ev.MatchCreated, tributes: Mapping[str, str], pick: bool) -> None:
        self._append(1, [created, *engine.start(replay([created]), tributes, pick=pick)])

    def _entries(self) -> Sequence[Entry[ev.Event]]:
        entries = self._store.match_log.entries(self._id)
        if not entries:
            self._catalogue.get(self._id)
        return entries

    @property
    def _state(self) -> State:
        with self._store.database.reading():
            entries = self._entries()
            if self._folded is None or self._folded[0] != entries[-1].id:
                self._folded = entries[-1].id, replay(e for each in entries for e in each.events)
            state = self._folded[1]
            if self._season:
                self._follow_renames(self._season, state)
            return state

    def _follow_renames(self, season: str, state: State) -> None:
        names, on_the_roster = {}, set()
        for entry in in_play(self._store.season_log.entries(season)):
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

    def _command(self, decide: Callable[[State], list[ev.Event]]) -> None:
        with self._store.database.writing():
            state, revision = self._state, self.revision
            # Deciding changes the state, which must not outlive a failed save.
            self._folded, kept = None, self._folded
            events = decide(state)
            self._folded = (self._append(revision + 1, events), state) if events else kept

    def _append(self, number: int, events: list[ev.Event]) -> str:
        now, id_ = time.time(), uuid.uuid4().hex
        self._store.match_log.append(self._id, Entry(number, id_, now, "", tuple(events), now, now))
        return id_

    def __repr__(self) -> str:
        stands = "over" if self.over else f"Day {self.day}, turn {self.turn}"
        return f"<Match {self.name!r}: {stands}>"
