"""The inbox: one box for a paste or a file, what it was read as, and the button that records it."""

import zlib

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import counted, listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.inbox.doubts import changed_answers, is_refused
from gamemaker.inbox.intake import FIELDS, take_in
from gamemaker.inbox.items import Choices, Inbox
from gamemaker.inbox.readers.messages import Kind
from gamemaker_dashboard.panel import actions, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.panel.sections.inbox import cards, nicknames, readings
from gamemaker_dashboard.panel.sections.inbox.preview import Preview
from gamemaker_dashboard.panel.sections.shared import sources

_ANYTHING = (
    "A chat, a form's rows, a poll's voters, a tally or your own list:\n"
    "Opal: B! had my jerky, no water yet\nAte: Lucan, Wren"
)
_TALLY = "Opal 5\nLucan: +3\n@wren, 10, from Mags"
_KINDS: dict[Kind, str] = {"replies": "players' messages", "tally": "a tally of sponsors"}
_MEANINGS = {"New gains, to add": False, "Running totals: add only the difference": True}
_RECORD = "Record what is clear"


def anything(season: HostSeason, shown: HostSnapshot) -> None:
    if not (shown.orders_open or shown.drawing):
        show.text("Today's orders are closed, so only sponsors are taken now.", quiet=True)
    with form(_draft_of_the_day(shown), f"Day {shown.day}'s inbox") as typed:
        typed.day, typed.defaults["kind"] = shown.day, None
        if source := sources.file_or_text(typed, "Paste messages", _ANYTHING):
            _inbox(season, shown, typed, source, None)
    nicknames.remembered(season)


def tally(season: HostSeason, shown: HostSnapshot) -> None:
    with form("tally", "A tally") as typed:
        if source := sources.file_or_text(typed, "Paste a tally", _TALLY):
            _inbox(season, shown, typed, source, "tally")
    nicknames.remembered(season)


def _draft_of_the_day(shown: HostSnapshot) -> str:
    """Messages stay with their day, but an unsaved tally is carried into the next."""
    unsaved = session.current().unsaved
    carried = (name for name, draft in unsaved.items() if draft.day in (None, shown.day))
    return next((name for name in carried if name.startswith("inbox-")), f"inbox-{shown.day}")


def _inbox(
    season: HostSeason,
    shown: HostSnapshot,
    typed: Form,
    source: tuple[bytes, str | None],
    only: Kind | None,
) -> None:
    # A preview is made on the live season, which already knows how the draw ends.
    if shown.drawing:
        show.notice(STILL_DRAWING)
        action(_RECORD, primary=True, disabled=True)
        return
    choices = Choices(kind=only or typed["kind"], encoding=source[1])
    with st.container():
        try:
            preview = Preview(season, shown, typed, source[0], choices)
            if preview.inbox.paste.kind == "tally":
                typed.day = None
            unanswered = _how_to_read(preview, may_switch=not only)
        except gm.GamemakerError as error:
            show.notice(str(error), "problem")
            if not only:
                _switch(typed, typed["kind"] or "replies")
            return
        sources.findings(preview.inbox.paste.problems, preview.inbox.notes)
        if changed := changed_answers(preview.inbox, shown.state):
            names = listed(f"{name} (was {was})" for name, was in changed.items())
            show.notice(f"This changes the answer of {names}.")
        typed.explain()
    _record(preview, blocked=unanswered or bool(preview.inbox.paste.problems))
    with st.container(key="gm-doubts"):
        cards.doubts(preview)
    with st.container():
        readings.latest_decisions(preview)
        readings.no_players(preview)
    with st.container():
        readings.tables(preview)
    with st.container():
        cards.correction(preview)


def _how_to_read(preview: Preview, *, may_switch: bool) -> bool:
    """Ask about the paste as a whole. Return whether a question is still unanswered."""
    typed, paste = preview.typed, preview.inbox.paste
    if may_switch:
        with show.row("center"):
            show.text(f"Read as {_KINDS[paste.kind]}.", quiet=True, width="content")
            _switch(typed, paste.kind)
    if columns := sources.column_choices(
        typed, FIELDS[paste.kind], paste.headers, paste.columns, doubtful=bool(paste.problems)
    ):
        preview.read(kind=paste.kind, columns=columns)
    preview.set_aside_other_pastes()
    if not preview.inbox.could_be_totals:
        return False
    label = "Some of these tributes have gained sponsors before. The numbers are"
    name = "totals", zlib.crc32(preview.source)
    if meaning := typed.ask(st.radio, name, label, None, options=list(_MEANINGS)):
        preview.read(totals=_MEANINGS[meaning])
    return not meaning


def _switch(typed: Form, kind: Kind) -> None:
    other: Kind = "replies" if kind == "tally" else "tally"
    label = f"Read it as {_KINDS[other]}"
    action(label, lambda: typed.type_in({"kind": other}), type="tertiary", key=f"gm-link-{other}")


def _record(preview: Preview, *, blocked: bool) -> None:
    season, items = preview.season, preview.inbox.items
    news, refused = sum(item.is_news for item in items), sum(map(is_refused, items))
    waiting, choices, saved = len(preview.doubts), preview.decided, list[Inbox]()

    def record() -> None:
        saved.append(take_in(season.journal, preview.source, choices, preview=False))

    title = f"{counted(news, 'message')} to record" if news else "Nothing new to record"
    rest = (
        [f"{counted(waiting, 'doubt')} to settle, now or afterwards."] if waiting and news else []
    )
    if waiting and not news:
        title = f"{counted(waiting, 'doubt')} to settle"
    rest += [f"The rules refuse something in {counted(refused, 'message')}."] if refused else []
    with show.card("inbox", title, *([" ".join(rest)] if rest else [])):
        # With nothing new, the press still saves what was left out, so it is not asked again.
        preview.typed.save(
            _RECORD if news or waiting or blocked else "Clear the box",
            preview.typed.as_previewed(actions.same_day(season, preview.shown, record)),
            lambda: _recorded(season, saved[-1]),
            keep=bool(waiting or (news and refused)),
            primary=bool(news),
            disabled=blocked or bool(waiting and not news),
        )


def _recorded(season: HostSeason, inbox: Inbox) -> str:
    if not (news := sum(item.is_news for item in inbox.items)):
        return "There was nothing new to record."
    words = f"{counted(news, 'message')} recorded."
    asking = sum(each.status == "waiting" for each in season.revealed().requests())
    if asking and inbox.paste.kind == "replies":
        words += f" {counted(asking, 'request')} to answer, further down."
    return words
