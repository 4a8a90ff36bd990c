"""The host's hand: a decision, its effect, and its public reason."""

from functools import partial
from typing import NamedTuple

import streamlit as st

import gamemaker as gm
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.decisions import Decide, can_undo_a_decision, decide_as_previewed, rehearse
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.history.undo import latest_step


class _Act(NamedTuple):
    title: str
    button: str
    fields: tuple[str, ...] = ("who",)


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


def hand(season: HostSeason, shown: HostSnapshot) -> None:
    show.part("The host's hand")
    undo(season, shown)
    if shown.drawing:
        show.text("You can decide once this draw has been revealed.", quiet=True)
    elif shown.victor:
        show.text("The Games are over, so nothing is left to decide.", quiet=True)
    elif not shown.day:
        show.text("You can decide outright once Day 1 has begun.", quiet=True)
    else:
        show.text(
            "Decide outright, with no draw. It goes on the stream as your decision, with your "
            "reason. Until the next draw, Undo in History takes it back, after anything entered "
            "since.",
            quiet=True,
        )
        with form("hand", "A decision") as typed:
            _decide(season, shown, typed)


def _decide(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    with show.row():
        titles = {name: each.title for name, each in _ACTS.items()}
        name = typed.choice("act", "Decision", titles, placeholder="Choose a decision")
        if name is None:
            return
        act = _ACTS[name]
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
