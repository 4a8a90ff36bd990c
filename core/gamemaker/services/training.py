"""A season's Training Days: its tables, and the ladder into the arena."""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from gamemaker.arena import names
from gamemaker.arena.events import LadderApplied, RosterLine, TributeEdited
from gamemaker.arena.log import in_play
from gamemaker.common.text import listed
from gamemaker.errors import RuleError
from gamemaker.files.decks import DeckSource
from gamemaker.services import roster
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal, setup
from gamemaker.training import ladder

if TYPE_CHECKING:
    import pandas as pd


def tables(journal: Journal) -> list[MatchJournal]:
    store, season = journal.store, journal.game
    return [MatchJournal(store, game.id, season) for game in store.matches(season).all()]


def seat(
    journal: Journal, days: int, options: Mapping[str, object] | None, deck: DeckSource, pick: bool
) -> None:
    store, season = journal.store, journal.game
    with journal.transaction():
        state = journal.state
        if state.day or len(state.living) < 2:
            raise RuleError("Training Days needs two tributes or more, before Day 1 has begun.")
        if tables(journal):
            raise RuleError("The roster is already seated. Clear the tables to seat it again.")
        districts = {each.id: each.line.district for each in state.living.values()}
        shuffler = random.Random(state.seed)
        for number, ids in enumerate(ladder.seating(districts, shuffler), start=1):
            seed = None if state.seed is None else shuffler.getrandbits(48)
            seated = [state.tributes[tribute].name for tribute in ids]
            table = MatchJournal(store, store.matches(season).add(f"Table {number}"), season)
            table.begin(setup(seated, days, seed, options, deck, ids), {}, pick)


class _Earned(NamedTuple):
    name: str
    table: str
    points: int
    place: int
    numbers: ladder.Rung


def earned(journal: Journal) -> "pd.DataFrame":
    import pandas as pd

    rows = [(*row[:-1], *row.numbers) for _, row in _earned(journal)]
    columns = [*_Earned._fields[:-1], *ladder.Rung._fields]
    return pd.DataFrame(rows, columns=columns).set_index("name")


def unapplied(journal: Journal) -> list[str]:
    """Return the tributes who would enter the arena without what their table has earned them."""
    return [
        row.name
        for line, row in _earned(journal)
        if row.numbers != tuple(getattr(line, field) for field in ladder.Rung._fields)
    ]


def require_applied(journal: Journal) -> None:
    """A host who has applied the ladder once means it to count."""
    applied = any(entry.first(LadderApplied) for entry in in_play(journal.entries))
    if applied and (stale := unapplied(journal)):
        raise RuleError(
            f"The results of {listed(stale)} have changed since the ladder was applied. "
            "Apply it again, or start with keep_scores=True."
        )


def _earned(journal: Journal) -> Iterator[tuple[RosterLine, _Earned]]:
    on_the_roster = journal.state.tributes
    for table in filter(lambda table: table.state.over, tables(journal)):
        seats, ids = table.state.seats, table.state.setup.roster_ids
        places = ladder.places([seat.approval for seat in seats])
        kept = _set_since(journal, table.entries[-1].at)
        for place, id_, seat in sorted(zip(places, ids, seats, strict=True)):
            if id_ in on_the_roster:
                line = on_the_roster[id_].line
                own = {field: getattr(line, field) for field in kept[id_]}
                numbers = ladder.rung(place, len(seats))._replace(**own)
                yield line, _Earned(seat.name, table.name, seat.approval, place, numbers)


def _set_since(journal: Journal, moment: float) -> defaultdict[int, set[str]]:
    """Return which of each tribute's numbers the host has set since then."""
    fields, found = ladder.Rung._fields, defaultdict[int, set[str]](set)
    for event in (
        e for entry in in_play(journal.entries) if entry.at >= moment for e in entry.events
    ):
        if isinstance(event, TributeEdited):
            found[event.tribute] |= {
                f for f in fields if getattr(event.line, f) != getattr(event.before, f)
            }
        elif isinstance(event, LadderApplied):
            found.update({tribute: set(fields) for tribute in event.tributes})
    return found


def apply_ladder(journal: Journal, rows: "pd.DataFrame") -> None:
    fields = list(ladder.Rung._fields)
    if not set(fields) <= set(rows.columns):
        raise RuleError(f"A ladder needs the columns {listed(fields)}. Edit season.ladder().")
    if rows.empty:
        raise RuleError("No table has finished. Play one, or type in its results.")
    with journal.together() as state:
        for name, numbers in zip(rows.index, rows[fields].to_numpy().tolist(), strict=True):
            roster.edit(journal, str(name), dict(zip(fields, numbers, strict=True)))
        if journal.gathered or _numbers(earned(journal)) != _numbers(rows):
            applied = LadderApplied(tuple(names.named(state, name).id for name in rows.index))
            journal.command(lambda _: [applied])


def _numbers(rows: "pd.DataFrame") -> object:
    return rows[list(ladder.Rung._fields)].to_dict("index")
