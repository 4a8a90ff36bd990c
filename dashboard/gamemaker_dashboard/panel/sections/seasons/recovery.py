"""What is damaged, and the one step back from it."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from gamemaker.common.text import listed
from gamemaker.errors import DamagedError
from gamemaker.host import games_file
from gamemaker.host.games_file import damage_in, delete_damaged
from gamemaker.services.damage import Damage, Offer
from gamemaker.services.recovery import start_afresh
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action

_IN_PUBLIC = "The stream will say that a backup was restored."


def page(error: DamagedError) -> None:
    """Stand in for a page whose season cannot be read."""
    navigation.heading("Recover your games")
    if not offers(error).lost:
        navigation.button(navigation.HOME, "Choose another season", primary=False)


def offers(error: DamagedError | None = None) -> Damage:
    games, mine = session.games(), session.current()
    found, recover = damage_in(games.store), partial(games_file.recover, games.store, mine.author)
    if error and (games.store.database.rescued or games.store.database.replaced):
        show.notice(error.cause, "problem")
        _gone(found)
        return Damage(error.cause, True, found.offers)
    if found.fault:
        show.notice(found.fault, "problem")
        _whole_file(found)
        return found
    if found.offers:
        show.notice("Part of your games file is damaged. The rest opens as usual.", "problem")
    for offer in found.offers:
        title = f"“{offer.game.name}” is damaged"
        with show.card(f"damaged-{offer.game.id}", title, offer.words, *_said([offer])):
            if offer.backup:
                restore = partial(recover, offer)
                action(
                    "Restore it", restore, "Restored.", key=f"mend-{offer.game.id}", primary=True
                )
            _delete_button(offer)
    if error and not found:
        show.notice(f"{error.cause} Reload the page.", "problem")
    return found


def _said(offers: Sequence[Offer]) -> list[str]:
    return (
        [f" {_IN_PUBLIC}"]
        if any(each.backup and each.game.kind == "season" for each in offers)
        else []
    )


def _done(found: Damage) -> str:
    if beyond := [f"“{each.game.name}”" for each in found.offers if not each.backup]:
        return f"Recovered, apart from {listed(beyond)}."
    if found.offers or found.losses:
        return "Recovered as far as the backups go."
    return "Your games are back."


def _gone(found: Damage) -> None:
    games = session.games()
    rescued = games.store.database.rescued
    if rescued:
        show.text("Gamemaker still had your games open, and has kept them as they were.")
        show.sentences(f"“{o.game.name}” was already damaged. {o.words}" for o in found.offers)
        show.sentences(found.losses)
    with st.container(horizontal=True):
        if rescued:
            put_back = partial(games_file.recover, games.store, session.current().author)
            action("Put my games back", put_back, _done(found), primary=True)
        if games.store.database.replaced:
            action("Use the new file", games.store.database.connect)


def _whole_file(found: Damage) -> None:
    games = session.games()
    if found.hopeless:
        show.text("No backup beside it holds a game that can be read.")
    elif found.lost and found.offers:
        show.text("This is what its backups can bring back.", *_said(found.offers))
    elif found.offers:
        show.text("These games are damaged. The others keep every draw.", *_said(found.offers))
    else:
        show.text("Your games can be copied into a new file, with every draw.")
    show.sentences([*found.offers, *found.losses])
    with st.container(horizontal=True):
        if not found.hopeless:
            recover = partial(games_file.recover, games.store, session.current().author)
            action("Recover my games", recover, _done(found), primary=True)
        if found.lost:
            dialogs.confirm(
                "Start afresh",
                "Start with no seasons?",
                "The backups stay, and you can still restore a season from them.",
                "Start with none",
                partial(start_afresh, games.store),
                "This is a new games file.",
            )


def _delete_button(offer: Offer) -> None:
    dialogs.confirm(
        "Delete",
        f"Delete this {offer.game.kind}?",
        f"“{offer.game.name}” will be deleted. The backups that hold it stay.",
        "Delete it",
        partial(delete_damaged, session.games().store, offer),
        "Deleted.",
        key=f"delete-damaged-{offer.game.id}",
        type="tertiary",
    )
