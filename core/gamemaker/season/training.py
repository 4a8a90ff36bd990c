"""A season's Training Days: its tables, and the ladder into the arena."""

import random
from collections.abc import Mapping
from operator import attrgetter
from typing import TYPE_CHECKING

from gamemaker.arena.events import TributeEdited
from gamemaker.arena.log import in_play
from gamemaker.errors import RuleError
from gamemaker.files.decks import DeckSource
from gamemaker.match import Match, setup
from gamemaker.season.roster import RosterCommands
from gamemaker.text import listed
from gamemaker.training import ladder

if TYPE_CHECKING:
    import pandas as pd


class TrainingCommands(RosterCommands):
    @property
    def tables(self) -> list[Match]:
        """The matches of this season's Training Days."""
        store, season = self._journal.store, self._journal.game
        return [Match(store, game.id, season) for game in store.matches(season).all()]

    def seat_tables(
        self,
        *,
        days: int = 2,
        options: Mapping[str, object] | None = None,
        deck: DeckSource = None,
        pick: bool = False,
    ) -> list[Match]:
        """Seat the roster at tables of up to six. With `pick`, players pick their Tribute cards."""
        store, season = self._journal.store, self._journal.game
        with self._journal.transaction():
            state = self._state
            if state.day or len(state.living) < 2:
                raise RuleError("Training Days needs two tributes or more, before Day 1 has begun.")
            if self.tables:
                raise RuleError("The roster is already seated. Clear the tables to seat it again.")
            districts = {each.id: each.line.district for each in state.living.values()}
            shuffler = random.Random(state.seed)
            for number, ids in enumerate(ladder.seating(districts, shuffler), start=1):
                seed = None if state.seed is None else shuffler.getrandbits(48)
                names = [state.tributes[tribute].name for tribute in ids]
                match = Match(store, store.matches(season).add(f"Table {number}"), season)
                match._begin(setup(names, days, seed, options, deck, ids), {}, pick)
        return self.tables

    def clear_tables(self) -> None:
        """Delete this season's tables. Scores that were applied stay."""
        with self._journal.transaction():
            for table in self.tables:
                self._journal.store.matches(self._journal.game).delete(table.id)

    def ladder(self) -> "pd.DataFrame":
        """Return what the finished tables have earned, indexed by name, to review and apply.

        Numbers that the host has set since a table ended are kept, so applying twice loses nothing.
        """
        import pandas as pd

        rows, on_the_roster = [], self._state.tributes
        for table in filter(lambda table: table.over, self.tables):
            seats, ids = table._state.seats, table._state.setup.roster_ids
            places = ladder.places([seat.approval for seat in seats])
            kept = self._numbers_set_since(table._entries()[-1].at)
            for place, id_, seat in sorted(zip(places, ids, seats, strict=True)):
                if id_ in on_the_roster:
                    numbers = kept.get(id_) or ladder.rung(place, len(seats))
                    rows.append((seat.name, table.name, seat.approval, place, *numbers))
        columns = ["name", "table", "points", "place", *ladder.Rung._fields]
        return pd.DataFrame(rows, columns=columns).set_index("name")

    def _numbers_set_since(self, moment: float) -> dict[int, tuple[int | None, ...]]:
        later = (entry for entry in in_play(self._read()[0]) if entry.at >= moment)
        numbers = attrgetter(*ladder.Rung._fields)
        return {
            edit.tribute: numbers(edit.line)
            for entry in later
            for edit in entry.all(TributeEdited)
            if numbers(edit.line) != numbers(edit.before)
        }

    def apply_ladder(self, reviewed: "pd.DataFrame | None" = None) -> None:
        """Set training scores, starting sponsors and approval from the ladder, or an edited one."""
        rows, fields = self.ladder() if reviewed is None else reviewed, list(ladder.Rung._fields)
        if not set(fields) <= set(rows.columns):
            raise RuleError(f"A ladder needs the columns {listed(fields)}. Edit season.ladder().")
        if rows.empty:
            raise RuleError("No table has finished. Play one, or type in its results.")
        with self._journal.together():
            for name, numbers in zip(rows.index, rows[fields].to_numpy().tolist(), strict=True):
                self.edit_tribute(str(name), **dict(zip(fields, numbers, strict=True)))
