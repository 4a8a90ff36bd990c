"""What else happens in a day: fights, twists and withdrawals."""

import streamlit as st

from gamemaker.arena.rules.steps import next_fight_slot
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.common.text import signed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.in_force import what_a_fight_does
from gamemaker.views.host.today import fights_today, twists_ahead
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import Form, form

FIGHT, FIGHTS_TAB = "fight", "Fights"
_TOSSES = {"": "Toss it here", "heads": "My coin showed heads", "tails": "My coin showed tails"}
_A_FIGHT = "A fight"
_LONGEST_TWIST = 30


def fights(season: HostSeason, shown: HostSnapshot) -> None:
    with st.container():
        show.sentences(fights_today(shown.entries, shown.state))
    if not shown.orders_open:
        show.text("Today's fights are over. The next can be held tomorrow.", quiet=True)
        return
    rules = shown.rules
    cost, slot = signed(rules.fight_lost), next_fight_slot(shown.state)
    loser = f" Each loser gets {cost} on today's death wheel."
    loser *= "fights" not in rules.death_lines_off
    led_here = session.current().led_to.tab == FIGHTS_TAB
    show.text("A fair coin decides.", loser, *([show.reveal()] if led_here else []), quiet=True)
    if own := what_a_fight_does(shown.state):
        show.text(" ".join(own), quiet=True)
    sides = {f"{name} (alliance)": name for name in shown.alliances}
    sides |= {name: name for name in shown.living}

    def fight() -> None:
        heads, tails = ([sides[name] for name in typed[side]] for side in ("Heads", "Tails"))
        season.fight(heads, tails, typed["coin"] or None, slot=slot)

    with form(FIGHT, _A_FIGHT) as typed, show.row():
        for side in ("Heads", "Tails"):
            typed.several(side, side, sides, placeholder="Tributes or an alliance")
        typed.choice("coin", "Coin", _TOSSES, "", width=220)
        typed.save("Fight", fight, key=slot, disabled=shown.drawing)
    if session.current().showing.view["scene"]["kind"] == "coin":
        with st.container(key="gm-preview"):
            components.stage(tools=False)


def set_up(fight: Form, attacker: str, target: str) -> None:
    """Fill in the form, which may not have been drawn yet."""
    fight.title, fight.place = _A_FIGHT, Place("today", FIGHTS_TAB)
    fight.defaults |= {"Heads": [], "Tails": []}
    fight.type_in({"Heads": [attacker], "Tails": [target]})


def twists(season: HostSeason, shown: HostSnapshot) -> None:
    def add() -> None:
        season.twist(typed["name"], typed.given("entries"), typed["whom"] or None, typed["days"])

    with st.container():
        show.sentences(twists_ahead(shown.entries, shown.state))
        if "twists" in shown.rules.death_lines_off:
            show.notice("Twists add no entries while their line is switched off in the rules.")
    days = range(shown.day + (not shown.orders_open), shown.day + _LONGEST_TWIST)
    with form("twist", "A twist") as typed:
        with st.container(horizontal=True):
            typed.text("name", "Twist", placeholder="Mutts")
            typed.number("entries", "Death entries", 2)
            typed.several("days", "Days", days, days[:1], format_func="Day {}".format)
        typed.several("whom", "Who is caught", shown.living, placeholder="Everyone")
        typed.save("Add the twist", add, "The twist is saved.", enter=True)


def withdrawals(season: HostSeason, shown: HostSnapshot) -> None:
    with form("withdraw", "A withdrawal") as typed, show.row():
        typed.tribute("who", "Who is leaving", shown.living)
        typed.text("reason", "Reason (private)", LONGEST_SENTENCE)
        typed.save(
            "Withdraw",
            lambda: season.withdraw(typed.given("who"), typed["reason"]),
            lambda: f"{typed['who']} has withdrawn.",
            disabled=shown.drawing,
        )
