"""A match of Training Days."""

from collections.abc import Mapping, Sequence

from gamemaker.common.arguments import public_methods
from gamemaker.common.entry import Entry
from gamemaker.services.match_journal import MatchJournal
from gamemaker.training import choices, engine
from gamemaker.training import events as ev
from gamemaker.training.actions import Action
from gamemaker.training.narration import story
from gamemaker.training.state import State
from gamemaker.training.view import View, view


@public_methods
class Match:
    """One game of Training Days. Every move is saved before it returns."""

    def __init__(self, journal: MatchJournal) -> None:
        self._journal = journal

    @property
    def id(self) -> str:
        """An identifier that never changes."""
        return self._journal.game

    @property
    def name(self) -> str:
        """The match's name."""
        return self._journal.name

    @property
    def revision(self) -> int:
        """The number of moves so far."""
        return len(self._journal.entries)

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
        return story(
            (event for entry in self._journal.entries for event in entry.events), self._state
        )

    def legal_actions(self) -> list[Action]:
        """Return what `to_act` can do. The first always moves the match on."""
        return list(choices.menu(self._state))

    def play(self, action: Action, *, revision: int | None = None) -> None:
        """Make a move for `to_act`. With `revision`, refuse it if the match has moved on."""
        self._journal.play(action, revision)

    def set_bot(self, player: str, bot: ev.Bot | None) -> None:
        """Give a seat to the "easy" or the "strong" bot, or with None give it back."""
        self._journal.command(lambda state: engine.set_bot(state, player, bot))

    def play_bots(self, others: ev.Bot | None = None) -> None:
        """Play until a person is to act. With `others`, that bot moves for people too."""
        self._journal.play_bots(others)

    def type_results(self, approval: Mapping[str, int]) -> None:
        """End the match with each player's approval from a game played with the real box."""
        self._journal.command(lambda state: engine.type_results(state, approval))

    def __log__(self) -> tuple[Sequence[Entry[ev.Event]], State]:
        return self._journal.entries, self._state

    @property
    def _state(self) -> State:
        return self._journal.state

    def __repr__(self) -> str:
        stands = "over" if self.over else f"Day {self.day}, turn {self.turn}"
        return f"<Match {self.name!r}: {stands}>"
