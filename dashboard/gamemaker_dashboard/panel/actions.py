"""Every command runs here, as a callback: before the page is drawn, so no redraw can lose it."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LARGEST_PICTURE
from gamemaker.errors import DamagedError
from gamemaker.host.games_file import season_names
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.drafts import Draft, Place
from gamemaker_dashboard.panel.routes import STILL_DRAWING

Command = Callable[[], object]
Words = str | Callable[[], str]

_TOAST_SECONDS, _REFUSAL_SECONDS = 3, 10


def callback(
    command: Command, done: Words = "", *, then: Place | None = None, draft: Draft | None = None
) -> Callable[[], Any]:
    """Return what runs a command, says how it went, goes on to `then`, and is true if it did.

    The command must not call Streamlit. A refusal is kept with the `draft`, if there is one.
    """
    mine = session.current()

    def run() -> bool:
        try:
            command()
        except gm.GamemakerError as error:
            words = refusal(error, mine.season)
            mine.say("" if draft else words, refused=True)
            if draft:
                draft.refusal = words
            return False
        mine.say(done if isinstance(done, str) else done())
        mine.going_to = then or mine.going_to
        return True

    return run


def same_day(season: HostSeason, shown: HostSnapshot, command: Command) -> Command:
    """Return a command that is refused on any day but the one that was shown."""

    def run() -> None:
        with season.together():
            if season.day != shown.day:
                raise gm.RuleError("The day has moved on. Look again.")
            command()

    return run


def refusal(error: gm.GamemakerError, season: HostSeason | None) -> str:
    """A refusal could name someone who has only fallen on a wheel that is still turning."""
    spoils = isinstance(error, gm.RuleError) and season and _is_drawing(season)
    if isinstance(error, DamagedError):
        return f"{error.cause} Nothing was changed. Go to Seasons for the way back."
    return STILL_DRAWING if spoils else str(error)


def _is_drawing(season: HostSeason) -> bool:
    with suppress(gm.StorageError):
        return season.id in season_names(session.games().store) and season.revealed().drawing
    return False


def action(
    label: str,
    command: Command = lambda: None,
    done: Words = "",
    *,
    key: str = "",
    primary: bool = False,
    then: Place | None = None,
    draft: Draft | None = None,
    **button: Any,
) -> None:
    """Show a button that runs a command. Pressed twice before it is redrawn, it runs once."""
    mine, run = session.current(), callback(command, done, then=then, draft=draft)
    pressed = False

    def press() -> None:
        nonlocal pressed
        pressed = pressed or run()

    button.setdefault("type", "primary" if primary else "secondary")
    st.button(label, f"{key or label}-{mine.season and mine.season.id}", on_click=press, **button)


def switch(label: str, on: bool, command: Callable[[bool], object], **options: Any) -> None:
    """Show a switch that acts at once, and always shows how things really stand."""
    key = f"switch-{label}"
    st.session_state[key] = on
    flip = callback(lambda: command(session.live_value(key)))
    st.toggle(label, key=key, on_change=flip, **options)


def upload(label: str, command: Callable[[str, bytes], object], done: str) -> None:
    """Ask for a file, and run a command on its name and content as soon as it arrives."""
    visit = session.current().visit
    key = f"upload-{label}-{visit.setdefault(label, 0)}"

    def take() -> None:
        file = session.live_value(key)
        visit[label] += 1
        command(file.name, file.getvalue())

    # A phone's photo is the largest file that is asked for here.
    megabytes = LARGEST_PICTURE // 2**20
    st.file_uploader(label, key=key, on_change=callback(take, done), max_upload_size=megabytes)


def show_message(*, in_place: bool = False) -> None:
    """Say how the latest command went."""
    words, refused, at, number = session.current().message
    recent = words and time.time() - at < (_REFUSAL_SECONDS if refused else _TOAST_SECONDS)
    if in_place:
        with st.container():
            if recent and refused:
                show.notice(words, "problem")
        return
    # Two names for one animation make it start again for each message.
    css = f"gm-toast gm-toast-{number % 2}{' gm-problem' if refused else ''}"
    st.html(show.tag("div", show.tag("p", words, css=css) if recent else "", role="status"))
