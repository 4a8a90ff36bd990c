"""Where the day stands, and the next step."""

from collections.abc import Mapping

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.secrecy import closed_by_injury_lock, injury_lock_closes_orders
from gamemaker.common.text import counted, listed, signed
from gamemaker.host.deadline import has_passed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.orders.missing import missing_choices
from gamemaker.services.training import unapplied
from gamemaker.views.host.absences import absences, cut_short
from gamemaker.views.host.history import entered_by
from gamemaker.views.host.today import not_ready
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.show import tag

_STEPS = ("Question", "Orders", "Injuries", "Lock", "Deaths")
_MOST_NAMED = 4
_COMING_IN = "Wait for the orders", "Players send their own. Enter any that reach you another way."
WOUNDS_ANCHOR = "open-wounds"
INJURY_LOCK = (
    "Today's injury wheel shows what players have ordered, so locking it closes their orders."
)


def _reached(shown: HostSnapshot) -> int:
    step = shown.next_step
    if step.action == "roll_injuries":
        if not shown.unreported():
            return _STEPS.index("Injuries")
        # A player may eat before the question is asked. Only the host can go on without one.
        reporting = any(
            each.through in ("panel", "inbox")
            for each in entered_by(shown.entries, shown.day).values()
        )
        return _STEPS.index("Orders" if shown.question() or reporting else "Question")
    if step.wheel == "injury":
        return _STEPS.index("Injuries")
    if step.wheel == "death":
        return _STEPS.index("Lock" if shown.orders_open else "Deaths")
    return len(_STEPS)


def staged(season: HostSeason, words: str) -> str:
    """Say that something is on stage only if viewers can see it."""
    off_air = "This season is off air, so only the Spin page shows it. Go on air under Broadcast."
    return words if session.is_on_air(season) else off_air


def wheel_to_lock(shown: HostSnapshot) -> gm.Wheel | None:
    """Return the next wheel if its lock closes orders, and so takes a press of its own."""
    if shown.next_step.action == "roll_deaths" and shown.orders_open:
        return shown.death_wheel()
    closes = shown.next_step.action == "roll_injuries" and injury_lock_closes_orders(shown.state)
    return shown.injury_wheel() if closes and not closed_by_injury_lock(shown.state) else None


def steps(season: HostSeason, shown: HostSnapshot) -> None:
    reached = _reached(shown)
    missing = (
        missing_choices(shown.state) if players_can_send(season.journal) else shown.unreported()
    )
    skipped = {"Question": not shown.question(), "Orders": bool(missing)}
    unspun = cut_short(shown.state, shown.day)
    skipped |= {"Injuries": "injury" in unspun, "Deaths": "death" in unspun}
    skipped["Lock"] = "death" in unspun and not shown.death_wheel().entries
    items = [
        tag("li", name if skipped.get(name) else f"✓ {name}", css="gm-done")
        if number < reached
        else tag("li", name, aria_current="step" if number == reached else "")
        for number, name in enumerate(_STEPS)
    ]
    st.html(tag("ol", *items, css="gm-steps", aria_label="The day's steps"))


def stop_until_the_roster_is_ready(shown: HostSnapshot) -> None:
    """End the page with what Day 1 still needs, and the way there."""
    if not shown.day and (lacking := not_ready(shown.state)):
        show.notice(lacking if shown.living else "There are no tributes yet. Add them first.")
        with st.container(horizontal=True):
            navigation.button("tributes", "Go to the roster")
            if len(shown.living) > 1:
                navigation.button("training", "Earn the scores in Training Days", primary=False)
        st.stop()


def start_day_button(season: HostSeason, shown: HostSnapshot) -> None:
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
            whose = listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} tributes"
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
        primary=True,
    )


def winners(shown: HostSnapshot) -> str:
    victors = shown.victors
    return listed(victors) if len(victors) <= _MOST_NAMED else f"{len(victors)} joint victors"


def _advice(shown: HostSnapshot, *, by_link: bool) -> tuple[str, str]:
    if shown.drawing:
        return "A draw is under way", "Its result appears here once it has been revealed."
    if len(shown.victors) > 1:
        crowned = f"The host crowned {listed(shown.victors)} on Day {shown.day}."
        return f"{winners(shown)} have won the Games", crowned
    if shown.victor:
        return f"{shown.victor} has won the Games", f"The last cannon fired on Day {shown.day}."
    if shown.day == 0:
        return "The arena is waiting", "Check the roster and the rules, then begin."
    fallen = [t.name for t in shown.tributes() if t.left and t.left.day == shown.day]
    over = f"Day {shown.day} {'has ended quietly' if shown.state.today.quiet else 'is over'}"
    silent = f"Some are missing for {counted(len(shown.unreported()), 'tribute')}."
    return [
        ("Ask today's question", "Write it below. On a day without one, go on to the orders."),
        _COMING_IN if by_link else ("Enter the orders", silent),
        (shown.next_step.words, _until_when(shown)),
        ("Lock the death wheel", "This is the last chance for answers, meals and treatment."),
        (shown.next_step.words, "The death wheel is locked, and today's orders are closed."),
        (over, f"The fallen: {listed(fallen) or 'nobody'}."),
    ][_reached(shown)]


def _until_when(shown: HostSnapshot) -> str:
    if closed_by_injury_lock(shown.state):
        return "Players' orders are closed. You can enter any until the death wheel is locked."
    if injury_lock_closes_orders(shown.state):
        return INJURY_LOCK
    return "Orders stay open until the death wheel is locked."


def _way_to_the_wounds(shown: HostSnapshot) -> list[str]:
    """They are below a long grid, where a host would not see them."""
    wounds = sum(len(each.wounds) for each in shown.tributes() if not each.left)
    if not (wounds and shown.orders_open):
        return []
    return [" ", tag("a", f"See {counted(wounds, 'open wound')}", href=f"#{WOUNDS_ANCHOR}")]


def next_step(season: HostSeason, shown: HostSnapshot) -> None:
    too_late = closed_by_injury_lock(shown.state) or bool(
        shown.deadline and has_passed(shown.deadline)
    )
    title, detail = _advice(shown, by_link=players_can_send(season.journal) and not too_late)
    if shown.day and not shown.victor:
        detail = " ".join([detail, *absences(shown.state, "death", shown.day)])
    with show.card("next", title, detail, *_way_to_the_wounds(shown)):
        if shown.victor:
            navigation.button("review", "See the review")
        elif shown.next_step.action == "start_day" and not shown.drawing:
            start_day_button(season, shown)
        else:
            ready = shown.drawing or _reached(shown) >= _STEPS.index("Injuries")
            navigation.button("spin", "Go to Spin" if ready else "Skip to Spin", primary=ready)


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
