"""A fight, on the toss of a coin."""

import streamlit as st

from gamemaker.arena.rules.steps import next_fight_slot
from gamemaker.common.text import signed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.in_force import what_a_fight_does
from gamemaker.views.host.today import fights_today
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.today import steps

FIGHT = "fight"
PLACE = Place("today", subjects={**steps.place(steps.ARENA).subjects, FIGHT: True})
_TOSSES = {"": "Toss it here", "heads": "My coin showed heads", "tails": "My coin showed tails"}
_A_FIGHT = "A fight"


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
    show.text("A fair coin decides.", loser, quiet=True)
    if own := what_a_fight_does(shown.state):
        show.text(" ".join(own), quiet=True)
    sides = {f"{name} (alliance)": name for name in shown.alliances}
    sides |= {name: name for name in shown.living}

    def fight() -> None:
        heads, tails = ([sides[name] for name in typed[side]] for side in ("Heads", "Tails"))
        season.fight(heads, tails, typed["coin"] or None, slot=slot)

    with form(FIGHT, _A_FIGHT) as typed, show.row():
        for side in ("Heads", "Tails"):
            typed.several(side, side, sides, placeholder="Who fights?")
        typed.choice("coin", "Coin", _TOSSES, "", width=220)
        typed.save("Fight", fight, key=slot, disabled=shown.drawing)
    if FIGHT in session.current().led_to.subjects:
        show.reveal()
    if session.current().showing.view["scene"]["kind"] == "coin":
        with st.container(key="gm-preview"):
            components.stage(tools=False)


def set_up(fight: Form, attacker: str, target: str) -> None:
    """Fill in the form, which may not have been drawn yet."""
    fight.title, fight.place = _A_FIGHT, PLACE
    fight.defaults |= {"Heads": [], "Tails": []}
    fight.type_in({"Heads": [attacker], "Tails": [target]})
