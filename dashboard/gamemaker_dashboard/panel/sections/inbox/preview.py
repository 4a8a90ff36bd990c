"""A paste as it would be recorded now: its doubts, its readings, and the button that records it."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

import gamemaker as gm
from gamemaker.common.preferences import Tallies
from gamemaker.common.text import counted, stopped
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.inbox import cards
from gamemaker.inbox.gains import UNLESS_A_NEW_POST
from gamemaker.inbox.intake import FIELDS, take_in
from gamemaker.inbox.items import Choices, Inbox
from gamemaker.inbox.messages import Kind
from gamemaker_dashboard.panel import actions, components, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.routes import STILL_DRAWING
from gamemaker_dashboard.panel.sections.inbox import readings
from gamemaker_dashboard.panel.sections.shared import sources

_RECORD = "Record what is clear"
_KINDS: dict[Kind, str] = {
    "replies": "players' orders",
    "tally": "a tally of sponsors",
    "comments": "fans' comments",
}
_TALLIES: dict[Tallies, str] = {
    "gains": "New sponsors, to add",
    "today": "Each tribute's total for today",
    "season": "Each tribute's total for the season",
}
_MOST_CARDS = 300
_SPENT_FOR = "spent-for"


def clear_if_spent(shown: HostSnapshot, typed: Form) -> None:
    """A tally that was left in the box with nothing new would count again on another day."""
    if typed[_SPENT_FOR] not in (None, shown.state.open_day) and not shown.drawing:
        typed.discard()


def show_paste(
    season: HostSeason, shown: HostSnapshot, typed: Form, source: bytes, choices: Choices
) -> Callable[[], str] | None:
    """Return what its button does, if it can be recorded."""
    typed.defaults |= {"answers": {}, "kind": None, "new-post": False, _SPENT_FOR: None}
    # A preview is made on the live season, which already knows how the draw ends.
    if shown.drawing:
        show.notice(STILL_DRAWING)
        action(_RECORD, key=f"wait-{typed.name}", primary=True, disabled=True)
        return None
    is_known = choices.fetched or choices.round
    kinds = [k for k in _KINDS if not is_known and (k != "replies" or choices.kind is None)]
    with st.container():
        try:
            choices, inbox = _as_the_host_says(season, typed, source, choices, kinds)
        except gm.GamemakerError as error:
            show.notice(str(error), "problem")
            _switches(typed, [each for each in kinds if each != (typed["kind"] or "replies")])
            return None
        sources.findings(inbox.paste.problems, [])
        typed.explain()
    typed.day = typed.day if inbox.paste.kind == "replies" else None
    if inbox.paste.kind == "tally" and not choices.tallies:
        return None
    asked = _doubts(shown, typed, inbox)
    # These change with each answer, so above the doubts they would move them.
    with st.container():
        sources.findings([], inbox.notes)
        if changed := cards.changed_answers(inbox, shown.state):
            show.notice(f"This changes the answer of {stopped(changed)}")
    spent_for = None if any(_counts(inbox)) or inbox.paste.problems else shown.state.open_day
    if typed[_SPENT_FOR] != spent_for:
        typed.type_in({_SPENT_FOR: spent_for})
    record = _record(season, shown, typed, inbox, recorder(season, typed, source, choices))
    with st.container():
        readings.tables(typed, inbox, asked)
    return None if inbox.paste.problems else record


def _answers(typed: Form) -> cards.Answers:
    return cards.read_answers(typed["answers"] or {})


def _as_the_host_says(
    season: HostSeason, typed: Form, source: bytes, choices: Choices, kinds: list[Kind]
) -> tuple[Choices, Inbox]:
    """Ask about the paste as a whole, and read it again wherever an answer changes it."""
    tallies = season.preferences.tallies
    choices = replace(choices, kind=typed["kind"] or choices.kind, new_post=typed["new-post"])
    choices = replace(choices, tallies=typed["tallies"] or tallies)

    def read() -> Inbox:
        answered = _answers(typed).laid_over(choices, season.state)
        return take_in(season.journal, source, answered, preview=True)

    paste = (inbox := read()).paste
    if kinds:
        with show.row("center"):
            show.text(f"Read as {_KINDS[paste.kind]}.", quiet=True, width="content")
            _switches(typed, [each for each in kinds if each != paste.kind])
    fields, doubtful = FIELDS[paste.kind], bool(paste.problems)
    headers = paste.headers if doubtful or not choices.fetched else []
    if columns := sources.column_choices(typed, fields, headers, paste.columns, doubtful=doubtful):
        choices = replace(choices, kind=paste.kind, columns=columns)
        inbox = read()
    if paste.kind == "tally":
        label = "In this season's tallies, the numbers are"
        look = {"options": list(_TALLIES), "format_func": _TALLIES.get, "horizontal": bool(tallies)}
        typed.ask(st.radio, "tallies", label, tallies, **look)
    if choices.new_post or any(item.left_out in UNLESS_A_NEW_POST for item in inbox.items):
        typed.tick("new-post", "This is a new post, so count the same comments again")
    return choices, inbox


def _switches(typed: Form, kinds: list[Kind]) -> None:
    for kind in kinds:
        action(
            f"Read it as {_KINDS[kind]}",
            lambda kind=kind: typed.type_in({"kind": kind}),  # type: ignore[misc]
            type="tertiary",
            key=f"gm-link-{typed.name}-{kind}",
        )


def _widget(typed: Form) -> str:
    return f"-{typed.name}"


def _doubts(shown: HostSnapshot, typed: Form, inbox: Inbox) -> set[str]:
    """Show the list of doubts, and return the keys of the messages that still wait in it."""
    answers = _answers(typed)
    opened = [*answers.opened, *filter(None, [typed[readings.CORRECTING]])]
    asked = cards.cards(inbox, replace(answers, opened=opened))
    data = {
        "cards": asked[:_MOST_CARDS],
        "more": len(asked[_MOST_CARDS:]),
        "kind": inbox.paste.kind,
        "topics": list(cards.topics(shown.state)),
        "living": shown.living,
        "answers": typed["answers"],
    }

    def keep() -> None:
        typed.type_in({"answers": session.live_value(f"widget-doubts{_widget(typed)}")["answers"]})

    components.mount("doubts", data, key=_widget(typed), on_answers_change=keep)
    return {item.key for item in inbox.items if item.status in ("stranger", "doubt")}


def recorder(season: HostSeason, typed: Form, source: bytes, choices: Choices) -> Callable[[], str]:
    """Return what records a paste and says how it went. One that still has doubts stays."""

    def record() -> str:
        # The last answer may come with the press itself, before its own callback has run.
        sent = (session.live_value(f"widget-doubts{_widget(typed)}") or {}).get("answers")
        answers = cards.read_answers(sent) if sent else _answers(typed)
        answered = answers.laid_over(choices, season.state)
        inbox = take_in(season.journal, source, answered, preview=False)
        if inbox.paste.kind == "tally":
            season.change_preferences(tallies=choices.tallies)
        news, waiting = _counts(inbox)
        if not (
            waiting or inbox.paste.problems or (news and any(i.is_refused for i in inbox.items))
        ):
            typed.discard()
        unanswered = len(season.state.waiting()) if news and inbox.paste.kind == "replies" else 0
        words = [f"{news} recorded." if news else "There was nothing new to record."]
        words += [f"{counted(waiting, 'message')} still in doubt."] if waiting else []
        return " ".join(
            words + ([f"{counted(unanswered, 'request')} to answer."] if unanswered else [])
        )

    return record


def _counts(inbox: Inbox) -> tuple[str, int]:
    """Return what is new in words, and how many messages are in doubt."""
    news, what = sum(item.is_news for item in inbox.items), "message"
    if inbox.paste.kind != "replies":
        news, what = sum(item.gained.count for item in inbox.items if item.gained), "sponsor"
    waiting = sum(item.status in ("stranger", "doubt") for item in inbox.items)
    return counted(news, what) if news else "", waiting


def _record(
    season: HostSeason, shown: HostSnapshot, typed: Form, inbox: Inbox, record: Callable[[], str]
) -> Callable[[], str]:
    (news, waiting), said = _counts(inbox), list[str]()
    refused = sum(item.is_refused for item in inbox.items)
    rest = [f"{counted(waiting, 'message')} in doubt can wait."] if waiting and news else []
    rest += [f"The rules refuse something in {counted(refused, 'message')}."] if refused else []
    words = f"{news} to record" if news else "Nothing new to record"
    title = show.tag("span", words, css="gm-not-next" if waiting or not news else "")
    skipped = typed.typed.get("answers")
    typed.adds_nothing = not (news or waiting or refused or skipped or inbox.paste.problems)
    unseen = {"answers": None, _SPENT_FOR: None}
    previewed = typed.typed | unseen

    def run() -> str:
        typed.absorb()
        if typed.typed | unseen != previewed:
            raise gm.RuleError("That has changed since its preview. Look, then press again.")
        said.append(record())
        return said[-1]

    with show.card(f"inbox-{typed.name}", title, *([" ".join(rest)] if rest else [])):
        # With nothing new, the press still saves what was skipped, so it is not asked again.
        action(
            _RECORD if news or waiting else "Clear the box",
            actions.same_day(season, shown, run),
            lambda: said[-1],
            key=f"record-{typed.name}",
            draft=typed,
            # Streamlit would make another button for another look, and that has lost the focus.
            primary=True,
            disabled=bool(inbox.paste.problems),
        )
    return run
