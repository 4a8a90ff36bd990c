"""The buttons and warnings that carry a season on, on any page."""

from collections.abc import Mapping

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.reaping import USUAL_SIZE
from gamemaker.arena.rules.secrecy import closed_by_injury_lock, injury_lock_closes_orders
from gamemaker.arena.rules.steps import without_a_score
from gamemaker.common.text import counted, listed, named_or_counted, signed
from gamemaker.host import posts
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services.sign_ups import waiting
from gamemaker.services.training import unapplied
from gamemaker.views.host.today import not_ready
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import ROSTER, SIGN_UPS, Place

_MOST_NAMED = 4
INJURY_LOCK = (
    "Today's injury wheel shows what players have ordered, so locking it closes their orders."
)


def staged(season: HostSeason, words: str) -> str:
    """Say that something is on stage only if viewers can see it."""
    off_air = "This season is off air, so only the Spin page shows it."
    return words if session.is_on_air(season) else off_air


def wheel_to_lock(shown: HostSnapshot) -> gm.Wheel | None:
    """Return the next wheel if its lock closes orders, and so takes a press of its own."""
    if shown.next_step.action == "roll_deaths" and shown.orders_open:
        return shown.death_wheel()
    closes = shown.next_step.action == "roll_injuries" and injury_lock_closes_orders(shown.state)
    return shown.injury_wheel() if closes and not closed_by_injury_lock(shown.state) else None


def stop_during_the_reaping(shown: HostSnapshot | None) -> None:
    """End a page that would give its names away."""
    if shown and shown.drawing and not shown.day:
        with show.card("next-reaping", "The reaping is on stage", "This page waits for its end."):
            navigation.button("spin", "Go to Spin")
        st.stop()


def stop_until_the_roster_is_ready(shown: HostSnapshot) -> None:
    """End the page with what Day 1 still needs, and the way there."""
    stop_during_the_reaping(shown)
    season = session.current().season
    if season and not shown.tributes() and (names := len(waiting(season.journal, shown.state))):
        show.notice(f"{counted(names, 'name is', 'names are')} in the bowl. Hold the reaping next.")
        action("Go to Sign-ups", then=SIGN_UPS, primary=True)
        st.stop()
    if not shown.day and (lacking := not_ready(shown.state)):
        show.notice(lacking if shown.living else "There are no tributes yet. Add them first.")
        navigation.button("tributes", "Go to Tributes")
        st.stop()


def awaits_the_reaping(season: HostSeason, shown: HostSnapshot) -> bool:
    """A host who has filled the roster by hand keeps any applicants as a waiting list."""
    has_room = not shown.state.reaped and len(shown.living) < USUAL_SIZE
    return has_room and (season.sign_ups_open or bool(waiting(season.journal, shown.state)))


def towards_day_one(season: HostSeason, shown: HostSnapshot) -> None:
    """The gold button is the first thing that Day 1 still lacks."""
    if reaping := awaits_the_reaping(season, shown):
        action("Go to Sign-ups", then=SIGN_UPS, primary=True)
    elif len(shown.living) < 2:
        action("Add more tributes", then=ROSTER, primary=True)
    elif without_a_score(shown.state):
        action("Give the scores", then=ROSTER, primary=True)
    if not not_ready(shown.state):
        start_day_button(season, shown, primary=not reaping)


def start_day_button(season: HostSeason, shown: HostSnapshot, *, primary: bool = True) -> None:
    mine = session.current()

    def start() -> None:
        season.start_day(keep_scores=True)
        for draft in mine.unsaved.values():
            if draft.until_day_one:
                draft.discard()
        mine.going_to, mine.dialog = Place("today"), None

    def left_out() -> dict[str, Place]:
        found = {draft.title: draft.place for draft in mine.unsaved.values()}
        if names := unapplied(season.journal):
            whose = named_or_counted(names, _MOST_NAMED)
            found[f"The latest Training Days results of {whose}"] = Place("training")
        return found

    def warn(close: dialogs.Close) -> None:
        show.text("Day 1 fixes the roster and the scores, and would start without these:")
        show.sentences(left_out())
        back = next(iter(left_out().values()), None)
        with st.container(horizontal=True):
            action("Go back and save", close, then=back, primary=True)
            action("Start without them", start)

    ask_first = dialogs.opener("Some changes are not saved", warn)
    action(
        shown.next_step.words,
        lambda: ask_first() if not shown.day and left_out() else start(),
        key=f"start-{shown.day}",
        primary=primary,
    )


def winners(shown: HostSnapshot) -> str:
    victors = shown.victors
    return listed(victors) if len(victors) <= _MOST_NAMED else f"{len(victors)} joint victors"


def after_the_last_spin(season: HostSeason, shown: HostSnapshot) -> None:
    """Tonight's posts come first, and only then the next day or the review."""
    if not shown.day:
        towards_day_one(season, shown)
        if shown.state.reaped:
            navigation.button("posts", "Post the reaping", primary=False)
        return
    posted = posts.are_made(season, shown)
    navigation.button("posts", "Make tonight's posts", primary=not posted)
    if shown.victor:
        navigation.button("review", "See the review", primary=posted)
    else:
        start_day_button(season, shown, primary=posted)


def missing_orders(shown: HostSnapshot) -> None:
    if not (rows := sorted(shown.unreported(), key=lambda row: -row.entries)):
        return
    label = f"Orders missing for {counted(len(rows), 'tribute')}"
    with st.popover(label, icon=":material/warning:"):
        show.text("At the lock, a missing meal or drink counts as none.", quiet=True)
        show.table(
            ["Tribute", "Missing", "Death entries it costs"],
            [[row.name, listed(row.missing), _costs(row.missing)] for row in rows],
        )


def _costs(missing: Mapping[str, int]) -> str:
    costs = [f"{signed(entries)} for no {what}" for what, entries in missing.items() if entries]
    return listed(costs) or "none today"
