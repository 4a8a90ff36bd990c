"""Taking back the host's latest step, or an order that a player has sent since."""

from functools import partial

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.undoing import orders_resting_on, players_latest_orders, undo_with_orders
from gamemaker.views.host.history import Happening
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import DECIDING
from gamemaker_dashboard.panel.forms import subject
from gamemaker_dashboard.panel.show import tag

_UNDONE = "Undone."


def in_short(happening: Happening) -> str:
    first, more = happening.sentences[:3], len(happening.sentences) - 3
    return " ".join(first) + (f" (And {more} more, saved in the same step.)" if more > 0 else "")


def latest_step(season: HostSeason, shown: HostSnapshot) -> None:
    latest = None if shown.drawing else season.undoable()
    with show.row("center", "gm-card-undo"):
        if latest is None:
            show.text(
                "The last step cannot be undone." if shown.day else "There is nothing to undo.",
                quiet=True,
            )
            if shown.day:
                navigation.link(DECIDING.tab, DECIDING)
            return
        whose = f" (by {latest.author})" if latest.author else ""
        show.text(tag("span", f"Undo takes back{whose}: ", css="gm-quiet"), in_short(latest))
        _button("Undo", season, latest)


def players_orders(season: HostSeason, shown: HostSnapshot) -> None:
    """One tribute's at a time, so that the others' do not move the buttons as they arrive."""
    if shown.drawing or not (latest := players_latest_orders(season.entries)):
        return
    with st.expander("Take back a player's order", key="players-orders"):
        show.text(
            "Undo passes over the orders that players have sent since your last step. "
            "You can take those back here, and change earlier ones on Today.",
            quiet=True,
        )
        names = {each.name: each.id for each in shown.tributes() if not each.left}
        name = subject("orders-of", "The orders of", list(names), None, width=320)
        theirs = [e for e in shown.history() if name and latest.get(e.number) == names[name]]
        for order in theirs:
            with show.row("center"):
                show.text(str(order))
                _button("Take back", season, order)
        if name and not theirs:
            show.text(f"{name} has sent none since.", quiet=True)


def _button(label: str, season: HostSeason, step: Happening) -> None:
    """Whether to ask is settled at the press, since an order may arrive just before it."""
    mine, ask = (
        session.current(),
        dialogs.opener("Orders depend on this", partial(_ask, season, step)),
    )
    action(
        label,
        lambda: (
            ask() if orders_resting_on(season.entries, step.number) else season.undo(step.number)
        ),
        lambda: "" if mine.dialog else _UNDONE,
        key=f"undo-{step.number}",
        icon=":material/undo:",
    )


def _ask(season: HostSeason, step: Happening, close: dialogs.Close) -> None:
    resting, history = orders_resting_on(season.entries, step.number), season.history()
    show.text(tag("span", "You are taking back: ", css="gm-quiet"), in_short(step))
    show.text("These orders make no sense without it, and would go too. Tell their players.")
    show.sentences((history[number - 1] for number in resting), scrolling=True)
    take_back = partial(undo_with_orders, season.journal, step.number, resting)
    with st.container(horizontal=True):
        action("Cancel", close, primary=True)
        label = f"Undo it with {counted(len(resting), 'order')}"
        action(label, dialogs.closing(take_back, close), _UNDONE, key="undo-with-orders")
