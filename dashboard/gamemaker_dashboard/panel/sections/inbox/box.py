"""The inbox's ways in: a paste, a file, or the replies of the season's form."""

import time
import zlib
from collections.abc import Callable

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.inbox.fetching import fetch
from gamemaker.inbox.items import Choices
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action, same_day
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.inbox import preview, remembered
from gamemaker_dashboard.panel.sections.shared import sources

TALLY = "tally"
_ANYTHING = (
    "A chat, a form's rows, a poll's voters or your own list:\n"
    "Opal: B, ate, no water\nAte: Lucan, Wren"
)
_SPONSORS = "A thread of comments as copied from Instagram, or a tally:\nOpal 5\nMags gives Wren 3"
_COMMENTS = (
    "The thread as copied from Instagram. Paste it again later, and only what is new counts."
)


def anything(season: HostSeason, shown: HostSnapshot) -> None:
    if not (shown.orders_open or shown.drawing):
        show.text("Today's orders are closed, so only sponsors are taken now.", quiet=True)
    elif address := season.preferences.sheet_address:
        _fetched(season, shown, address)
    with form(_draft_of_the_day(shown), f"Day {shown.day}'s inbox") as typed:
        typed.day = shown.day
        preview.clear_if_spent(shown, typed)
        if source := sources.file_or_text(typed, "Paste messages", _ANYTHING):
            preview.show_paste(season, shown, typed, source[0], Choices(encoding=source[1]))
    remembered.names(season)


def tally(season: HostSeason, shown: HostSnapshot) -> None:
    with form(TALLY, "Pasted sponsors") as typed:
        preview.clear_if_spent(shown, typed)
        if source := sources.file_or_text(typed, "Paste comments or a tally", _SPONSORS):
            choices = Choices("tally", encoding=source[1])
            preview.show_paste(season, shown, typed, source[0], choices)
    remembered.names(season)


def round_comments(season: HostSeason, shown: HostSnapshot, name: str) -> Callable[[], str] | None:
    """Return what records the comments in its box, if there are any."""
    with form(draft_of_round(name), "A round's comments") as typed:
        if source := sources.file_or_text(typed, "Paste this round's comments", _COMMENTS):
            choices = Choices("comments", encoding=source[1], round=name)
            return preview.show_paste(season, shown, typed, source[0], choices)
    return None


def draft_of_round(name: str) -> str:
    return f"round-{zlib.crc32(name.encode())}"


def _fetched(season: HostSeason, shown: HostSnapshot, address: str) -> None:
    """One press records what is clear. The sheet is kept only while it has doubts."""
    said = list[str]()
    with form(f"fetched-{shown.day}", f"Day {shown.day}'s replies from the form") as typed:
        typed.day = shown.day
        typed.defaults |= {"sheet": b"", "at": 0}

        def choices() -> Choices:
            return Choices("replies", encoding="utf-8", fetched=typed["at"])

        def fetch_and_record() -> None:
            typed.type_in({"at": time.time(), "sheet": fetch(address)})
            record = preview.recorder(season, typed, typed["sheet"], choices())
            same_day(season, shown, lambda: said.append(record()))()

        with show.row("center"):
            action(
                "Fetch replies",
                fetch_and_record,
                lambda: said[-1],
                draft=typed,
                disabled=shown.drawing,
            )
            show.text("This asks Google for the form's sheet, and records what is new.", quiet=True)
        if typed["sheet"]:
            preview.show_paste(season, shown, typed, typed["sheet"], choices())


def _draft_of_the_day(shown: HostSnapshot) -> str:
    """Messages stay with their day, but unsaved sponsors are carried into the next."""
    unsaved = {name: each for name, each in session.current().season_drafts.items() if each.typed}
    carried = (name for name, draft in unsaved.items() if draft.day in (None, shown.day))
    return next((name for name in carried if name.startswith("inbox-")), f"inbox-{shown.day}")
