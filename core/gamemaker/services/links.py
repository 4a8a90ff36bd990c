"""Players' ways in. A link's key, or a Discord account, stands for one tribute of one season."""

import secrets

from gamemaker.arena import names
from gamemaker.errors import RuleError
from gamemaker.services.journal import Journal

KEY_BYTES = 16
KEY_LENGTH = 2 * KEY_BYTES


def new_key() -> str:
    # Letters and digits only, since chat apps cut a dash or an underscore off a link's end.
    return secrets.token_hex(KEY_BYTES)


def invite(journal: Journal, name: str) -> str:
    key = new_key()
    set_key(journal, name, key)
    return key


def uninvite(journal: Journal, name: str) -> None:
    set_key(journal, name, None)


def set_key(journal: Journal, name: str, key: str | None) -> None:
    with journal.together() as state:
        store, tribute = journal.store, names.named(state, name).id
        # Or the ended link would come back to life if its applicant were reaped again.
        if old := store.profiles.links(journal.game).get(tribute):
            store.applicants.replace_link(old, key)
        store.profiles.set_link(journal.game, tribute, key)


def keys(journal: Journal) -> dict[str, str]:
    stored = journal.store.profiles.links(journal.game)
    return {t.name: stored[t.id] for t in journal.state.tributes.values() if t.id in stored}


def accounts(journal: Journal) -> dict[int, str]:
    stored = journal.store.profiles.accounts(journal.game)
    return {id_: stored[id_] for id_ in journal.state.tributes if id_ in stored}


def set_account(journal: Journal, tribute: int, account: str | None) -> None:
    """One account plays one tribute, and nobody is replaced unasked."""
    with journal.together() as state:
        if tribute not in state.tributes:
            raise RuleError("That tribute is no longer on the roster. Decline the claim.")
        for id_, theirs in accounts(journal).items() if account else ():
            if (id_ == tribute) != (theirs == account):
                name = state.tributes[id_].name
                raise RuleError(f"{name} is already played from Discord. Release {name} first.")
        journal.store.profiles.set_account(journal.game, tribute, account)
