"""Overruling a draw, withdrawing a tribute, and deciding outright."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

import streamlit as st

import gamemaker as gm
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.decisions import Decide, can_undo_a_decision, decide_as_previewed, rehearse
from gamemaker.host.disputes import can_overrule
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.drafts import DECIDING
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.history.undo import latest_step
from gamemaker_dashboard.panel.sections.spin.scenes import standing_draws

_OVERRULE, _WITHDRAW = "overrule", "withdraw"


class _Act(NamedTuple):
    title: str
    button: str
    fields: tuple[str, ...] = ("who",)


_CORRECTED_SINCE = (
    "The wheel would turn again as it was locked, without your correction. To use the right "
    "entries, overrule each of today's death draws, undo the correction and the lock in History, "
    "and then make the change on Today."
)
# By the season's method, with the fields that it takes before the reason.
_ACTS = {
    "kill": _Act("Kill a tribute", "Fire the cannon"),
    "wound": _Act("Wound a tribute", "Deal the wound", ("who", "severity")),
    "heal": _Act("Heal a tribute", "Heal them"),
    "protect": _Act("Protect a tribute today", "Protect them"),
    "revive": _Act("Revive a tribute", "Bring them back"),
    "fine": _Act("Fine a tribute", "Take the fine", ("who", "sponsors")),
    "quiet_day": _Act("End the day quietly", "End the day", ()),
    "crown": _Act("Crown everyone living", "Crown them", ()),
}


def undo(season: HostSeason, shown: HostSnapshot) -> None:
    """Offer Undo while a decision is the last thing done."""
    with st.container():
        if not shown.drawing and can_undo_a_decision(season.journal):
            latest_step(season, shown)


def deciding(season: HostSeason, shown: HostSnapshot) -> None:
    undo(season, shown)
    standing = standing_draws(shown)
    draws = {slot: words for slot, words in standing.items() if can_overrule(shown, slot)}
    if shown.drawing or not (shown.day or draws):
        waits_for = "this draw has been revealed" if shown.drawing else "Day 1 has begun"
        since = " To overrule a draw, first undo what came after it, in History."
        show.text(
            f"You can decide once {waits_for}.",
            since if standing and not shown.drawing else "",
            quiet=True,
        )
        return
    titles = {_OVERRULE: "Overrule a draw"} if draws else {}
    if shown.day and not shown.victor:
        titles |= {_WITHDRAW: "Withdraw a tribute"} | {n: act.title for n, act in _ACTS.items()}
    with form("hand", "A decision") as typed:
        name = typed.choice("act", "Decision", titles, placeholder="Choose a decision", width=420)
        if name == _OVERRULE:
            _overrule(season, shown, typed, draws)
        elif name == _WITHDRAW:
            _withdraw(season, shown, typed)
        elif name:
            _decide(season, shown, typed, name)
        else:
            show.text(_what_stands(shown, draws), quiet=True)
    if session.current().led_to.tab == DECIDING.tab:
        show.reveal()


def _what_stands(shown: HostSnapshot, draws: Collection[str]) -> str:
    if not shown.day:
        return "Before Day 1, only the latest draw can be overruled."
    if len(draws) == sum(draw.day > 0 for draw in shown.state.draws.values()):
        return "A decision is made without a draw. You see its effect before it is saved."
    stands = "Earlier draws stand" if draws else "No draw can be overruled now"
    revive = "" if shown.victor else " To bring someone back, choose Revive a tribute."
    return f"{stands}, since the Games have moved on.{revive}"


def _overrule(season: HostSeason, shown: HostSnapshot, typed: Form, draws: dict[str, str]) -> None:
    latest = next(iter(draws))
    typed.choice("slot", "Draw to overrule", draws, latest)
    show.text("It is voided in public. You then make that draw again.", quiet=True)
    if not shown.orders_open and any(each.day == shown.day for each in shown.corrected_entries()):
        show.notice(_CORRECTED_SINCE)
    with show.row():
        typed.text("reason", "Public reason", LONGEST_SENTENCE)
        typed.save(
            "Overrule in public",
            lambda: season.overrule(typed["reason"], typed.given("slot")),
            "The draw is overruled.",
            key=latest,
            primary=True,
        )


def _withdraw(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    with show.row():
        typed.tribute("who", "Who is leaving", shown.living)
        typed.text("private", "Reason (private)", LONGEST_SENTENCE)
        typed.save(
            "Withdraw",
            lambda: season.withdraw(typed.given("who"), typed["private"]),
            lambda: f"{typed['who']} has withdrawn.",
            primary=True,
        )


def _decide(season: HostSeason, shown: HostSnapshot, typed: Form, name: str) -> None:
    act = _ACTS[name]
    with show.row():
        _ask(shown, typed, name)
    given = [typed[field] for field in act.fields]
    decide = partial(getattr(season, name), *given)
    with st.container():
        effects = [] if None in given else _preview(season, decide)

    def save() -> None:
        if [typed["act"], *(typed[field] for field in act.fields)] != [name, *given]:
            raise gm.RuleError("That has changed since its preview. Look, then press again.")
        decide_as_previewed(season.journal, decide, typed["reason"], effects)

    with show.row():
        typed.text("reason", "Public reason", LONGEST_SENTENCE)
        # A press that was meant for one effect cannot land on another's button.
        key = str(hash((name, *effects)))
        done = " ".join(effects[:1])
        typed.save(act.button, save, done, key=key, primary=True, disabled=not effects)


def _ask(shown: HostSnapshot, typed: Form, name: str) -> None:
    fields, everyone = _ACTS[name].fields, shown.tributes()
    among, nobody = {
        "heal": ([t.name for t in everyone if t.wounds and not t.left], "Nobody is wounded"),
        "protect": ([t.name for t in everyone if not (t.protected or t.left)], "All are protected"),
        "revive": ([t.name for t in everyone if t.left], "Nobody has fallen"),
    }.get(name, (shown.living, ""))
    if "who" in fields:
        typed.choice("who", "Whom", among, placeholder="Choose a tribute" if among else nobody)
    if "severity" in fields:
        severities = {each: each.capitalize() for each in SEVERITIES}
        typed.choice("severity", "Severity", severities, SEVERITIES[0], width=160)
    if "sponsors" in fields:
        typed.number("sponsors", "Sponsors to take", 5)


def _preview(season: HostSeason, decide: Decide) -> list[str]:
    try:
        effects = rehearse(season.journal, decide)
    except gm.RuleError as error:
        show.notice(str(error), "problem")
        return []
    show.notice(
        show.tag("span", show.tag("b", "If you decide this:"), *(f"\n{e}" for e in effects))
    )
    return effects
