"""Dialogs that stay open through a redraw, until they are answered or dismissed."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from gamemaker_dashboard.panel import actions, session, show
from gamemaker_dashboard.panel.actions import Command, action

Close = Callable[[], None]


def opener(title: str, body: Callable[[Close], None]) -> Command:
    """Return the command that opens a dialog. Its body is given the command that closes it."""
    mine = session.current()

    def close() -> None:
        mine.dialog = None

    @st.dialog(title, on_dismiss=close)
    def dialog() -> None:
        # A press in a dialog redraws only the dialog.
        if mine.dialog is not dialog:
            st.rerun()
        body(close)
        actions.show_message(in_place=True)

    def open_() -> None:
        mine.dialog = dialog

    return open_


def closing(command: Command, close: Close) -> Command:
    def run() -> None:
        command()
        close()

    return run


def confirm(
    label: str, title: str, words: object, yes: str, command: Command, done: str, **button: Any
) -> None:
    """Show a button that asks before it runs its command."""

    def ask(close: Close) -> None:
        show.text(words)
        with st.container(horizontal=True):
            action("Cancel", close, primary=True)
            action(yes, closing(command, close), done)

    action(label, opener(title, ask), **button)
