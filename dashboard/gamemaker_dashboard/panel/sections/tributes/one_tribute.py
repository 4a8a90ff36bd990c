"""All about one tribute: their season, any wheel explained, and their player."""

import streamlit as st

import gamemaker as gm
from gamemaker.common.text import signed
from gamemaker.host.disputes import explanation, wheels_faced
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.orders.words import items_in_words
from gamemaker.views.host.status import Tribute
from gamemaker_dashboard.panel import components, navigation, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import DECIDING, Place
from gamemaker_dashboard.panel.sections.history import days
from gamemaker_dashboard.panel.sections.tributes import players


def ways_on(shown: HostSnapshot, id_: int) -> None:
    ids = [each.id for each in shown.tributes()]
    following = ids[(ids.index(id_) + 1) % len(ids)]
    for label, to in {"Next tribute": following, "All tributes": None}.items():
        action(label, then=Place("tributes", subjects={"tribute": to}))


def one_tribute(season: HostSeason, shown: HostSnapshot, id_: int) -> None:
    who = next(each for each in shown.tributes() if each.id == id_)
    fell = who.left and f"Out on Day {who.left.day}, in place {who.left.place}"
    about = [
        fell or ("Victor" if shown.victor else "Alive"),
        season.handles.get(who.name),
        who.district and f"District {who.district}",
        who.alliance,
        f"Pack: {items_in_words(who.pack) or 'empty'}",
        *(f"{each.severity.capitalize()} wound" for each in who.wounds if not who.left),
    ]
    show.section(who.name, " · ".join(filter(None, about)))
    with st.container():
        if shown.day:
            _their_season(shown, who)
    players.player(season, shown, who)


def _their_season(shown: HostSnapshot, who: Tribute) -> None:
    # These bring in pandas, which the roster before Day 1 does without.
    from gamemaker.stats.review.fates import story_told
    from gamemaker.stats.review.parts import cells

    if faced := {
        f"Day {day}, {kind} wheel": (day, kind) for day, kind in wheels_faced(shown, who.id)
    }:
        with st.container(key="gm-card-next-explained"):
            wheel = st.selectbox(
                "Explain a wheel, to copy and send", faced, key=f"faced-{who.id}", width=340
            )
            components.copyable(explanation(shown, who.id, *faced[wheel]), "the explanation")
    navigation.link(DECIDING.tab, DECIDING)
    show.section("Their season")
    show.table(*cells(story_told(shown, who.name)))
    navigation.fold("Their sponsors, approval and risk", _in_detail, shown, who.name)
    show.section("Their history")
    days.of_one(shown, who.id)


def _in_detail(shown: HostSnapshot, name: str) -> None:
    ledger, points = gm.tables.ledger(shown), gm.tables.approval_points(shown)
    sponsors, approval = st.columns(2, gap="large")
    with sponsors:
        rows = ledger[ledger["name"] == name].itertuples()
        told = [[r.what, r.day or "", r.gained or "", r.spent or "", r.unspent] for r in rows]
        show.table(["Sponsors", "Day", "Gained", "Spent", "Unspent"], told)
        show.chart(gm.charts.balances(shown, [name]), "Unspent sponsors by day")
    with approval:
        rows = points[points["name"] == name].itertuples()
        told = [[r.reason, r.day or "", signed(int(str(r.points)))] for r in rows]
        show.table(["Approval", "Day", "Points"], told)
        show.chart(gm.charts.approval_by_day(shown, [name]), "Approval by day")
    if gm.tables.story(shown, name)["risk"].notna().any():
        show.chart(gm.charts.story(shown, name), "Their risk of falling, day by day")
