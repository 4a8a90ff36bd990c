"""Correcting a past day. Each kind of correction asks its questions and returns its command."""

from collections.abc import Callable
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.arena.events import SponsorsAdded
from gamemaker.common.limits import LARGEST_AMOUNT, LONGEST_SENTENCE, MOST_ENTRIES, MOST_USES
from gamemaker.views.host.status import Tribute
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.sections.shared.picking import pick
from gamemaker_dashboard.panel.sections.today.question import question_fields

Command = Callable[[gm.Season], None] | None
_YES_NO = {True: "Yes", False: "No"}


def _present(shown: gm.Snapshot, day: int) -> dict[str, Tribute]:
    return {t.name: t for t in shown.tributes(day) if not t.left or t.left.day >= day}


def _whose(shown: gm.Snapshot, day: int, key: str) -> Tribute | None:
    present = _present(shown, day)
    return present.get(pick("Tribute", list(present), f"{key}-who") or "")


def _report(shown: gm.Snapshot, day: int, key: str) -> Command:
    if not (who := _whose(shown, day, key)):
        return None
    key, question = f"{key}-{who.id}", shown.question(day)
    given: dict[str, Any] = {}
    if question:
        options = {"": "No answer"} | {k: f"{k}: {words}" for k, words in question.options.items()}
        at = list(options).index(who.answer)
        given["answer"] = st.selectbox("Answer", options, at, options.__getitem__, key=key)
    for field in ["ate", "drank", *["cornucopia"] * (day == 1)]:
        given[field] = st.segmented_control(
            field.capitalize(),
            _YES_NO,
            default=getattr(who, field),
            format_func=_YES_NO.__getitem__,
            key=f"{key}-{field}",
        )
    if all(value in (None, getattr(who, field)) for field, value in given.items()):
        return None
    return lambda season: season.report(who.name, **given)


def _question(shown: gm.Snapshot, day: int, key: str) -> Command:
    with st.container():
        asked = question_fields(shown.question(day), key)
    return lambda season: season.ask(*asked)


def _treatment(shown: gm.Snapshot, day: int, key: str) -> Command:
    if not (who := _whose(shown, day, key)):
        return None
    wounds = {w.day: f"{w.severity}, from Day {w.day}" for w in who.wounds}
    wound = st.selectbox("Wound", wounds, format_func=wounds.__getitem__, key=key)
    buy = st.checkbox("Buy what the pack lacked", True, key=f"{key}-buy")
    return lambda season: season.treat(who.name, wound, buy=buy)


def _sponsors(shown: gm.Snapshot, day: int, key: str) -> Command:
    who = _whose(shown, day, key)
    count = st.number_input("Sponsors", 1, LARGEST_AMOUNT, 1, width=160, key=key)
    return (lambda season: season.add_sponsors(who.name, count)) if who else None


def _wrong_number(shown: gm.Snapshot, day: int, key: str) -> Command:
    added = [(f, f.event) for f in shown.facts(day) if isinstance(f.event, SponsorsAdded)]
    at = st.selectbox("Entered as", range(len(added)), None, lambda n: str(added[n][0]), key=key)
    count = st.number_input("Should be", 1, LARGEST_AMOUNT, None, width=160, key=f"{key}-n")
    if at is None or count is None:
        return None
    fact, event = added[at]
    name = next(each.name for each in shown.tributes() if each.id == event.tribute)

    def replace(season: gm.Season) -> None:
        season.strike(fact)
        season.add_sponsors(name, count, event.source)

    return replace


def _gift(shown: gm.Snapshot, day: int, key: str) -> Command:
    who = _whose(shown, day, key)
    item = st.selectbox("Gift", shown.rules.prices, key=key)
    uses = st.number_input("How many", 1, MOST_USES, 1, width=130, key=f"{key}-uses")
    free = st.checkbox("It was free", key=f"{key}-free")
    return (lambda s: (s.give if free else s.buy)(who.name, item, uses)) if who else None


def _alliance(shown: gm.Snapshot, day: int, key: str) -> Command:
    name = st.text_input("Alliance", key=key)
    members = st.multiselect("Its members that day", _present(shown, day), key=f"{key}-members")
    return (lambda season: season.set_alliance(name, members)) if name else None


def _twist(shown: gm.Snapshot, day: int, key: str) -> Command:
    name = st.text_input("Twist", key=key)
    entries = st.number_input("Entries", -MOST_ENTRIES, MOST_ENTRIES, 2, width=140, key=f"{key}-n")
    whom = st.multiselect("Caught", _present(shown, day), placeholder="Everyone", key=f"{key}-whom")
    return (lambda season: season.twist(name, entries, whom or None)) if name else None


def _award(shown: gm.Snapshot, day: int, key: str) -> Command:
    who, name = _whose(shown, day, key), st.text_input("Award", key=key)
    points = st.number_input("Points", -MOST_ENTRIES, MOST_ENTRIES, 3, width=140, key=f"{key}-n")
    return (lambda season: season.award(who.name, name, points)) if who and name else None


def _start(shown: gm.Snapshot, day: int, key: str) -> Command:
    if not (who := _whose(shown, 1, key)):
        return None
    numbers = {
        "training_score": ("Training score", who.training_score),
        "sponsors": ("Starting sponsors", who.starting_sponsors),
        "approval": ("Starting approval", who.starting_approval),
    }
    typed = {
        field: st.number_input(label, value=was, step=1, width=160, key=f"{key}-{who.id}-{field}")
        for field, (label, was) in numbers.items()
    }
    return lambda season: season.edit_tribute(who.name, **typed)


def _strike(shown: gm.Snapshot, day: int, key: str) -> Command:
    facts = shown.facts(day)
    at = st.selectbox(
        "What did not happen", range(len(facts)), None, lambda n: str(facts[n]), key=key
    )
    return None if at is None else lambda season: season.strike(facts[at])


_KINDS = {
    "An answer, meal or drink": _report,
    "The question or its right answer": _question,
    "A treatment was left out": _treatment,
    "Sponsors were left out": _sponsors,
    "Sponsors were the wrong number": _wrong_number,
    "A gift was left out": _gift,
    "An alliance was different": _alliance,
    "A twist was left out": _twist,
    "An award was left out": _award,
    "A training score or starting number": _start,
    "Something was entered by mistake": _strike,
}


def correct(season: gm.Season, shown: gm.Snapshot) -> None:
    if not shown.day or shown.drawing:
        waits_for = "this draw has been revealed" if shown.drawing else "Day 1 has begun"
        show.text(f"Corrections open once {waits_for}.", quiet=True)
        return
    show.text("Later wheels change. Those that have aired stand, and nobody's draw is redone.")
    key = desk.fresh("correction")
    with st.container(horizontal=True):
        days = range(shown.day, 0, -1)
        yesterday = int(shown.orders_open and shown.day > 1)
        day = st.selectbox("Day", days, yesterday, "Day {}".format, key=f"{key}-day", width=130)
        kind = st.selectbox("What was wrong", _KINDS, key=f"{key}-kind")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        command = _KINDS[kind](shown, day, f"{key}-{day}-{kind}")
    reason = st.text_input("Reason", max_chars=LONGEST_SENTENCE, key=f"{key}-reason")
    ready = command is not None and _preview(season, day, command)
    if st.button("Save the correction", type="primary", disabled=not ready, key=key) and command:
        with desk.saving("Corrected.", clears="correction"), season.correction(day, reason):
            command(season)


def _preview(season: gm.Season, day: int, command: Callable[[gm.Season], None]) -> bool:
    try:
        with season.what_if(), season.correction(day, "A preview") as effects:
            command(season)
    except gm.RuleError as error:
        show.notice(str(error), "problem")
        return False
    show.notice("\n".join(["If you save this:", *(effects or ["No death wheel changes."])]))
    return True
