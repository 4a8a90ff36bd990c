"""Handing a tribute to a new player, who may come from the waiting list."""

import uuid
from contextlib import suppress

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import decrees
from gamemaker.arena.decide.reaping import free_name
from gamemaker.common import text
from gamemaker.errors import RuleError, StorageError
from gamemaker.services import claims, roster, sign_ups
from gamemaker.services.journal import Journal


def substitute(
    journal: Journal, name: str, new_name: str | None, handle: str, applicant: str | None, fed: bool
) -> None:
    with journal.together() as state:
        tribute, handle = names.living(state, name), text.checked_handle(handle)
        player, changes = uuid.uuid4().hex, {"name": new_name or tribute.name}
        if applicant is not None:
            waiting = _waiting(journal, applicant, handle)
            taken = state.ids.keys() - {text.name_key(tribute.name)}
            player, own_name = waiting.id, free_name(waiting.name, taken)
            changes = {"name": new_name or own_name, "pronouns": waiting.pronouns}
        for other, theirs in roster.handles(journal).items():
            if other != tribute.name and text.handle_key(theirs) == text.handle_key(handle):
                raise RuleError(f"{theirs} already plays {text.stopped(other)} Check the handle.")
        journal.command(lambda _: [ev.Substituted(tribute.id, player)])
        roster.edit(journal, name, changes)
        if fed and state.day:
            journal.command(decrees.feed, tribute.name, "A new player has taken over")
        # Only once nothing can be refused, since the old player's details do not come back.
        # Failure with Discord's file must not keep a new player out.
        with suppress(StorageError):
            claims.forget(journal.store, journal.game, tribute.id, (), ())
        journal.store.profiles.clear(journal.game, tribute.id, player)
        if applicant is None:
            journal.store.profiles.set_handle(journal.game, tribute.id, handle)
        else:
            sign_ups.hand_over(journal, {player: tribute.id})


def _waiting(journal: Journal, who: str, handle: str) -> sign_ups.Applicant:
    found = sign_ups.named(journal, who)
    if handle:
        raise RuleError(f"{found.label} brings their own handle. Leave the handle out.")
    if found.status != "waiting":
        raise RuleError(f"{found.label} has been {found.status}. Choose someone who is waiting.")
    if found.clash:
        raise RuleError(
            f"{found.label} cannot come in yet: {found.clash}. Settle that in Sign-ups."
        )
    return found
