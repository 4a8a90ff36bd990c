"""A host's own modifiers, and the built-in lines that are in play."""

from collections.abc import Callable
from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules import edits
from gamemaker.arena.rules.columns import colour_of
from gamemaker.arena.rules.modifiers import MODIFIERS
from gamemaker.arena.rules.own import OwnModifier
from gamemaker.arena.rules.own_words import modifier_in_words
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.rules import amend
from gamemaker_dashboard.panel import dialogs, navigation, session, show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.rules import modifier_form
from gamemaker_dashboard.panel.show import tag

_A_PAGE = 20
_DRAFT, _EDITING = "modifier:", "editing"
_SAVED = "The modifier is saved."


def own_rules(season: HostSeason, shown: HostSnapshot) -> None:
    show.section("Your own modifiers", "Each adds entries to a wheel, or takes them away.")
    if shown.victor:
        show.text("The Games are over, so their rules stay as they are.", quiet=True)
        show.sentences(f"{m.name}: {modifier_in_words(m)}" for m in shown.rules.modifiers)
        return
    modifiers = sorted(shown.rules.modifiers, key=lambda each: each.wheel)
    by_draft = {f"{_DRAFT}{each.wheel}:{each.name}": each for each in modifiers}
    for name in show.paged(list(by_draft), _A_PAGE):
        _card(season, name, by_draft[name], modifiers)
        if name == session.current().visit.get(_EDITING) or name in session.current().unsaved:
            _edit(season, shown, name, by_draft[name])
    for name in session.current().unsaved:
        if name.startswith(_DRAFT) and name not in by_draft:
            show.notice("Someone else has removed or renamed this one. You can add yours anew.")
            with form(name, "A modifier") as typed:
                _add(season, shown, typed)
    navigation.fold("Make a modifier", _make, season, shown)
    navigation.fold("Switch built-in lines off", _built_in_lines, season)


def _make(season: HostSeason, shown: HostSnapshot) -> None:
    with form("new-modifier", "A new modifier") as typed:
        _add(season, shown, typed)


def _card(season: HostSeason, name: str, modifier: OwnModifier, among: list[OwnModifier]) -> None:
    def amending(edit: Callable[..., gm.HouseRules], *more: object) -> Command:
        return partial(amend, season.journal, lambda rules: edit(rules, modifier, *more))

    def button(label: str, command: Command, done: str = "", disabled: bool = False) -> None:
        action(label, command, done, key=f"{label}-{name}", type="tertiary", disabled=disabled)

    on_its_wheel = [each for each in among if each.wheel == modifier.wheel]
    swatch = show.swatch(colour_of(modifier.name), hatched=modifier.off)
    title = tag("span", swatch, modifier.name, (" (switched off)" if modifier.off else ""))
    with (
        show.card(name, title, modifier_in_words(modifier)),
        st.container(horizontal=True, width="content"),
    ):
        button("Edit", partial(session.current().visit.update, {_EDITING: name}))
        button("Up", amending(edits.move_modifier, -1), disabled=modifier is on_its_wheel[0])
        button("Down", amending(edits.move_modifier, 1), disabled=modifier is on_its_wheel[-1])
        switch = amending(edits.change_modifier, {"off": not modifier.off})
        button("Switch on" if modifier.off else "Switch off", switch, _SAVED)
        dialogs.confirm(
            "Remove",
            "Remove this modifier?",
            f"“{modifier.name}” will leave every wheel that is not locked. "
            "To keep it for later, switch it off instead.",
            "Remove it",
            amending(edits.remove_modifier),
            "The modifier was removed.",
            key=f"remove-{name}",
            type="tertiary",
        )


def _add(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    def add(rules: gm.HouseRules) -> gm.HouseRules:
        return edits.add_modifier(rules, modifier_form.written(typed))

    modifier_form.fields(typed, shown)
    typed.save("Add the modifier", partial(amend, season.journal, add), _SAVED, primary=True)


def _edit(season: HostSeason, shown: HostSnapshot, name: str, modifier: OwnModifier) -> None:
    def read(now: HostSnapshot) -> Values:
        return modifier_form.values_of(edits.stored(now.rules, modifier) or modifier)

    def change(rules: gm.HouseRules) -> gm.HouseRules:
        return edits.change_modifier(rules, modifier, modifier_form.written(typed))

    close = partial(session.current().visit.update, {_EDITING: ""})
    with st.container(border=True), form(name, "A modifier", read) as typed:
        modifier_form.fields(typed, shown)
        with show.row("center"):
            save = dialogs.closing(partial(amend, season.journal, change), close)
            typed.save("Save the modifier", save, _SAVED, primary=True)
            action("Cancel", dialogs.closing(typed.discard, close), key=f"cancel-{name}")


def _lines_on(shown: HostSnapshot) -> Values:
    rules = shown.rules
    return {
        (wheel, line.name): line.name not in rules.lines_off(wheel)
        for wheel, lines in MODIFIERS.items()
        for line in lines
    }


def _built_in_lines(season: HostSeason) -> None:
    with form("lines", "Built-in lines", _lines_on) as typed:
        for wheel, lines in reversed(MODIFIERS.items()):
            show.text(tag("b", modifier_form.WHEELS[wheel]))
            with st.container(horizontal=True, key=f"lines-{wheel}"):
                for line in lines:
                    typed.ask(st.toggle, (wheel, line.name), line.label, True, width=200)
        save = partial(amend, season.journal, lambda rules: edits.switch_lines(rules, typed.typed))
        typed.save("Save the lines", save, "The lines are saved.", primary=True)
