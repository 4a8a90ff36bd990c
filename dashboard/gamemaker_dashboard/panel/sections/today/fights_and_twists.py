"""The rest of a day's orders: alliances, fights, twists and withdrawals."""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.decide.draws import next_fight_slot
from gamemaker.common.limits import MOST_ENTRIES
from gamemaker.common.text import listed, signed
from gamemaker.views.panel.season import fights_today, twists_ahead
from gamemaker_dashboard.panel import components, show
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel.sections.shared.picking import pick, picked
from gamemaker_dashboard.panel.show import tag

_TOSSES = {None: "Toss it here", "heads": "My coin showed heads", "tails": "My coin showed tails"}
_LONGEST_TWIST = 30


def alliances(season: gm.Season, shown: gm.Snapshot) -> None:
    existing = shown.alliances
    show.sentences(
        tag("span", tag("b", name), f" ({len(members)}): {listed(members)}")
        for name, members in existing.items()
    )
    key = desk.fresh("alliance")
    editing = st.selectbox(
        "Alliance", list(existing), None, placeholder="A new alliance", key=f"{key}-which"
    )
    with st.container():
        clashed = editing and desk.clashes("alliance", existing[editing], f"the alliance {editing}")
    with st.form(f"{key}-{editing}-{hash(str(existing.get(editing or '')))}", border=False):
        name = editing or st.text_input("Its name")
        members = st.multiselect(
            "Members", shown.living, existing.get(editing or ""), placeholder="Choose tributes"
        )
        show.text("Members leave any other alliance. With none, it breaks up.", quiet=True)
        if st.form_submit_button("Save the alliance") and not clashed:
            with desk.saving("The alliance is saved.", clears="alliance"):
                season.set_alliance(name, members)


def fights(season: gm.Season, shown: gm.Snapshot) -> None:
    show.sentences(fights_today(shown))
    cost = signed(shown.rules.fight_lost)
    show.text(f"A fair coin decides. Each loser gets {cost} on today's death wheel.", quiet=True)
    slot = next_fight_slot(shown._state)
    sides = {f"{name} (alliance)": name for name in shown.alliances}
    sides |= {name: name for name in shown.living}
    with st.form(desk.fresh("fight"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            heads = st.multiselect("Heads", sides, placeholder="Tributes or an alliance")
            tails = st.multiselect("Tails", sides, placeholder="Tributes or an alliance")
            coin = st.selectbox("Coin", _TOSSES, format_func=_TOSSES.__getitem__, width=220)
            pressed = st.form_submit_button("Fight", key=slot, disabled=shown.drawing)
        if pressed:
            with desk.saving(clears="fight"):
                season.fight([sides[n] for n in heads], [sides[n] for n in tails], coin, slot=slot)
    if desk.desk().showing.view["scene"]["kind"] == "coin":
        with st.container(key="gm-preview"):
            components.stage(tools=False)


def twists(season: gm.Season, shown: gm.Snapshot) -> None:
    show.sentences(twists_ahead(shown))
    days = range(shown.day + (not shown.orders_open), shown.day + _LONGEST_TWIST)
    with st.form(f"{desk.fresh('twist')}-{days.start}", border=False):
        with st.container(horizontal=True):
            name = st.text_input("Twist", placeholder="Mutts")
            entries = st.number_input("Death entries", -MOST_ENTRIES, MOST_ENTRIES, 2, width=160)
            when = st.multiselect("Days", days, days.start, format_func="Day {}".format)
        whom = st.multiselect("Who is caught", shown.living, placeholder="Everyone")
        if st.form_submit_button("Add the twist"):
            with desk.saving("The twist is saved.", clears="twist"):
                season.twist(name, entries, whom or None, when)


def withdrawals(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.form(desk.fresh("withdraw"), border=False, enter_to_submit=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("Who is leaving", shown.living)
            reason = st.text_input("Reason (private)")
            pressed = st.form_submit_button("Withdraw", disabled=shown.drawing)
        if pressed:
            with desk.saving(f"{name} has withdrawn.", clears="withdraw"):
                season.withdraw(picked(name), reason)
