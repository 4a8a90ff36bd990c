"""What one player sends and sees, whichever door they come by."""

import hashlib
import json
import time
from collections.abc import Sequence
from typing import Any

from gamemaker.arena import events as ev
from gamemaker.arena.decide.imports import fingerprint
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.errors import GoneError, HostFixableError, NotYetError, RuleError
from gamemaker.orders import admission
from gamemaker.orders.apply_order import choice_behind, on_record
from gamemaker.orders.kinds import Order, Play, topic
from gamemaker.orders.net import net
from gamemaker.orders.submit import Result, submit
from gamemaker.orders.terms import Terms, require_as_shown, terms
from gamemaker.services import sent_portraits, training, turn_limit
from gamemaker.services.journal import Journal
from gamemaker.services.match_journal import MatchJournal
from gamemaker.training.view import view as table_view
from gamemaker.views.audience.posts.season_cards import has_a_card
from gamemaker.views.host.history import entered_by
from gamemaker.views.player.page import page
from gamemaker.views.player.table import lay_out


def tribute_of(state: State, id_: int) -> Tribute:
    if id_ not in state.tributes:
        raise GoneError("That tribute is no longer on the roster. Write to the host.")
    return state.tributes[id_]


def view(journal: Journal, id_: int) -> dict[str, Any]:
    with journal.revealed() as (entries, state):
        seen = page(journal.name, entries, state, tribute_of(state, id_), time.time())
        seen["scheduled"] = journal.store.preferences.get(journal.game).schedule is not None
        seen["portrait"] = sent_portraits.standing(journal, id_)
        seen["card"] = has_a_card(state, state.tributes[id_])
        seen["table"] = None if state.day else _table(journal, id_)
    written = json.dumps(seen, default=vars)
    # The version comes from the view alone, so it cannot tell of anything else.
    version = hashlib.sha256(written.encode()).hexdigest()[:16]
    return {"version": version, **json.loads(written)}


def mark_of(sent_as: str) -> str:
    """Return what stands for a sending in the log, and in the view's `received`."""
    return fingerprint(sent_as)


def send(
    journal: Journal,
    id_: int,
    sending: Sequence[Order | Play],
    *,
    day: int | None,
    sent_as: str,
    door: ev.Door,
    shown: Terms | None,
) -> None:
    mark = mark_of(sent_as)
    if moves := [each for each in sending if isinstance(each, Play)]:
        if len(sending) > 1:
            raise RuleError("A move at the table goes by itself. Send it alone.")
        _play(journal, id_, moves[0], mark)
        return
    orders = net([each for each in sending if not isinstance(each, Play)])
    with journal.alone() as state:
        tribute = tribute_of(state, id_)
        if mark in state.sent.get(id_, ()):
            return
        _require_all_revealed(journal)
        sent = ev.OrdersSent(state.day if day is None else day, id_, door, mark)
        admission.require_admitted(state, sent, time.time())
        if shown is not None:
            now = terms(state)
            for order in orders:
                require_as_shown(order, shown, now)
        results = submit(journal.command, [(tribute.name, order) for order in orders])
        for result in results:
            if isinstance(result, HostFixableError):
                raise RuleError(result.to_a_player)
            if isinstance(result, RuleError):
                raise result
        journal.command(lambda _: [*_confirmed(journal, tribute, orders, results), sent])


def _confirmed(
    journal: Journal, tribute: Tribute, orders: Sequence[Order], results: Sequence[Result]
) -> list[ev.Choice]:
    """A value that the host had entered is recorded again, so that it outlives the host's undo."""
    entries, state = journal.read()
    new = [event for events in results if isinstance(events, list) for event in events]
    same = [e for order in orders for e in on_record(state, tribute, order) if e not in new]
    entered = entered_by(entries, state.day) if same else {}
    hosts = {at for at, by in entered.items() if by.through in ("panel", "inbox")}
    return [each for each in same if (tribute.id, topic(choice_behind(each))) in hosts]


def pledge(
    journal: Journal, tribute: int, spectator: str, allowance: int, *, day: int, sent_as: str
) -> None:
    sent = ev.OrdersSent(day, tribute, "discord", fingerprint(spectator, sent_as), spectator)
    with journal.alone() as state:
        if sent.fingerprint not in state.pledges:
            _require_all_revealed(journal)
            tribute_of(state, tribute)
            journal.command(admission.pledge, sent, allowance)


def _require_all_revealed(journal: Journal) -> None:
    """Any other answer, a yes included, could tell how a draw has come out."""
    if journal.waiting(journal.entries, time.time()):
        raise NotYetError("A draw is under way. Send that again once it is revealed.")


def _seat(journal: Journal, id_: int) -> tuple[MatchJournal, int] | None:
    for table in training.tables(journal):
        if id_ in (seated := table.roster_ids):
            return table, seated.index(id_)
    return None


def _table(journal: Journal, id_: int) -> dict[str, Any] | None:
    with journal.store.database.still():
        if not (found := _seat(journal, id_)):
            return None
        table, seat = found
        state = table.state
        seen = table_view(state, seat)
        moves = () if state.seats[seat].bot else seen.actions
        own = {"name": table.name, "seat": seat, "at": len(table.entries) if moves else None}
        timing = {"due": turn_limit.due(journal, table), "missed": state.seats[seat].missed}
        return lay_out(seen, state.deck, moves) | own | timing


def _play(journal: Journal, id_: int, play: Play, mark: str) -> None:
    journal.require_alone()
    with journal.transaction():
        if not (found := _seat(journal, id_)):
            raise RuleError("You have no seat at a table. Wait for the host to deal.")
        table, seat = found
        entry_id = fingerprint(table.game, id_, mark)
        if all(each.id != entry_id for each in table.entries):
            if journal.state.day:
                raise RuleError("Day 1 has begun, so Training Days is over.")
            moves = table_view(table.state, seat).actions
            if not moves or table.state.seats[seat].bot:
                raise RuleError("It is not your turn. Wait for the others.")
            if play.at != len(table.entries) or play.move not in range(len(moves)):
                raise RuleError("The table has changed since. Look again, then make your move.")
            table.play(moves[play.move], None, entry_id)
    if not journal.state.day:
        table.play_bots(None)


def has_sent(journal: Journal, id_: int, sent_as: str) -> bool:
    return mark_of(sent_as) in journal.state.sent.get(id_, ())
