"""Portraits that players send. Each is private until the host approves it."""

from collections.abc import Mapping

from gamemaker.arena import names
from gamemaker.errors import GoneError, RuleError
from gamemaker.services.journal import Journal


def send(journal: Journal, tribute: int, image: bytes) -> None:
    """It takes the place of any that is waiting."""
    journal.store.profiles.set_sent_portrait(journal.game, tribute, image)


def send_by_link(journal: Journal, key: str, image: bytes) -> None:
    """The link may have ended while the picture was on its way."""
    with journal.transaction():
        send(journal, _holder(journal, key), image)


def _holder(journal: Journal, key: str) -> int:
    tributes = {link: id_ for id_, link in journal.store.profiles.links(journal.game).items()}
    if tributes.get(key) not in journal.state.tributes:
        raise GoneError
    return tributes[key]


def waiting(journal: Journal) -> dict[str, bytes]:
    stored = journal.store.profiles.sent_portraits(journal.game)
    return {name: stored[id_] for id_, name in journal.state.names.items() if id_ in stored}


def count(journal: Journal) -> int:
    return len(
        journal.store.profiles.who_sent_portraits(journal.game) & journal.state.tributes.keys()
    )


def answer(journal: Journal, seen: Mapping[str, bytes | None], *, accept: bool) -> None:
    """`seen` gives what the host was shown for each tribute, so that no other is approved."""
    profiles = journal.store.profiles
    with journal.together() as state:
        stored = profiles.sent_portraits(journal.game)
        for name, shown in seen.items():
            tribute = names.named(state, name)
            if not (image := stored.get(tribute.id)):
                raise RuleError(f"No portrait from {tribute.name} is waiting. Look again.")
            if shown not in (None, image):
                raise RuleError(f"{tribute.name} has just sent another picture. Look at it first.")
            if accept:
                profiles.set_portrait(journal.game, tribute.id, image)
                profiles.set_sent_portrait(journal.game, tribute.id, None)
            else:
                profiles.decline_portrait(journal.game, tribute.id)


def standing(journal: Journal, tribute: int) -> dict[str, str]:
    """Return where a player's portrait stands, with the id of the picture that they can see."""
    public, sent, waits = journal.store.profiles.portrait_standing(journal.game, tribute)
    if waits:
        return {"status": "waiting", "id": sent}
    return {"status": "declined" if sent else "public" if public else "none", "id": public}


def own_picture(journal: Journal, key: str) -> bytes | None:
    with journal.store.database.still():
        return journal.store.profiles.own_portrait(journal.game, _holder(journal, key))
