"""The rest of a day's orders: sponsors, gifts, alliances, fights, twists and withdrawals."""

import streamlit as st

import gamemaker as gm
from gamemaker.arena.draws import next_fight_slot
from gamemaker.arena.rules import MOST_ENTRIES
from gamemaker.arena.supplies import MOST_USES
from gamemaker.text import LARGEST_AMOUNT, counted, listed
from gamemaker_dashboard import components, desk, show
from gamemaker_dashboard.show import tag

_TOSSES = {None: "Toss it here", "heads": "My coin showed heads", "tails": "My coin showed tails"}
_LONGEST_TWIST = 30


def pick(label: str, shown: gm.Snapshot, key: str | None = None) -> str | None:
    return st.selectbox(label, shown.living, None, placeholder="Choose a tribute", key=key)


def picked(name: str | None) -> str:
    if name is None:
        raise gm.RuleError("No tribute is chosen. Choose one first.")
    return name


def sponsors(season: gm.Season, shown: gm.Snapshot) -> None:
    with st.form(desk.fresh("sponsors"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("Sponsored tribute", shown)
            count = st.number_input("New sponsors", 1, LARGEST_AMOUNT, 1, width=160)
            source = st.text_input("From (optional)")
            pressed = st.form_submit_button("Add sponsors")
        if pressed:
            with desk.saving(f"{name} gained {counted(count, 'sponsor')}.", clears="sponsors"):
                season.add_sponsors(picked(name), count, source)


def gifts(season: gm.Season, shown: gm.Snapshot) -> None:
    prices = shown.rules.prices
    with st.form(desk.fresh("gifts"), border=False):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            name = pick("Gift for", shown)
            item = st.selectbox("Gift", prices, format_func=lambda each: f"{each} ({prices[each]})")
            uses = st.number_input("Uses", 1, MOST_USES, 1, width=130)
            bought, free = st.form_submit_button("Buy"), st.form_submit_button("Give for free")
        if bought or free:
            with desk.saving(f"{name} received {uses} × {item}.", clears="gifts"):
                (season.buy if bought else season.give)(picked(name), item, uses)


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
    with st.form(f"{key}-{editing}", border=False):
        name = editing or st.text_input("Its name")
        members = st.multiselect(
            "Members", shown.living, existing.get(editing or ""), placeholder="Choose tributes"
        )
        show.text("Members leave any other alliance. With none, it breaks up.", quiet=True)
        if st.form_submit_button("Save the alliance"):
            with desk.saving("The alliance is saved.", clears="alliance"):
                season.set_alliance(name, members)


def fights(season: gm.Season, shown: gm.Snapshot) -> None:
    show.sentences(shown.fights())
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
    if season._showing().view["scene"]["kind"] == "coin":
        with st.container(key="gm-preview"):
            components.stage(season, tools=False)


def twists(season: gm.Season, shown: gm.Snapshot) -> None:
    show.sentences(shown.twists())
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
            name = pick("Who is leaving", shown)
            reason = st.text_input("Reason (private)")
            pressed = st.form_submit_button("Withdraw", disabled=shown.drawing)
        if pressed:
            with desk.saving(f"{name} has withdrawn.", clears="withdraw"):
                season.withdraw(picked(name), reason)


def happenings(season: gm.Season, shown: gm.Snapshot) -> None:
    parts = {
        "Sponsors and gifts": [sponsors, gifts],
        "Alliances": [alliances],
        "Fights": [fights],
        "Twists": [twists],
        "Withdrawals": [withdrawals],
    }
    for tab, forms in zip(st.tabs(list(parts)), parts.values(), strict=True):
        with tab:
            for form in forms:
                form(season, shown)
