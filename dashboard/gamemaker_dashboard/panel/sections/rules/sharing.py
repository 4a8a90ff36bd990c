"""Saving the rules as a file, and replacing them with a file's or a preset's."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.presets import PRESETS, preset_name
from gamemaker.common.text import file_name, listed
from gamemaker.files.rules_file import rules_file
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.rules import amend, left_behind
from gamemaker.views.host.rule_changes import rule_changes
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.forms import form

SAVED = "The house rules are saved."


def sharing(season: HostSeason, shown: HostSnapshot) -> None:
    with st.container(horizontal=True):
        for key, title in PRESETS.items():
            in_force = title == preset_name(shown.rules)
            _reset_button(season, key, disabled=in_force or bool(shown.victor))
    _rules_as_a_file(season, shown)


def _reset_button(season: HostSeason, key: str, *, disabled: bool) -> None:
    def ask(close: dialogs.Close) -> None:
        shown = session.current().shown
        assert shown
        replace = _replacing(season, shown, gm.house_rules(key))
        with st.container(horizontal=True):
            action("Cancel", close, primary=True)
            action(f"Use {title}", dialogs.closing(replace, close), SAVED)

    title = PRESETS[key]
    action(f"Reset to {title}", dialogs.opener(f"Reset to {title}?", ask), disabled=disabled)


def _rules_as_a_file(season: HostSeason, shown: HostSnapshot) -> None:
    with form("rules-file", "A rules file", folded="Share these rules as a file") as typed:
        name = f"{file_name(shown.name)}-rules.toml"
        st.download_button("Download the rules", rules_file(shown.rules), name)
        unsaved = session.current().unsaved.values()
        if titles := [each.title for each in unsaved if each is not typed]:
            show.text(f"The file holds what is saved. Still to save: {listed(titles)}.", quiet=True)
        if shown.victor or (file := typed.file("file", "Load a rules file")) is None:
            return
        try:
            replace = _replacing(season, shown, rules := gm.house_rules(file))
        except gm.InputError as error:
            show.notice(str(error), "problem")
            return
        typed.adds_nothing = rules == shown.rules
        typed.save("Use these rules", typed.as_previewed(replace), SAVED, primary=True)


def _replacing(season: HostSeason, shown: HostSnapshot, rules: gm.HouseRules) -> Command:
    """Say what those rules would replace, and return the command that replaces no more."""

    def replace(now: gm.HouseRules) -> gm.HouseRules:
        if now != shown.rules:
            raise gm.RuleError("Someone else has just changed the rules. Look, then press again.")
        return rules

    warned = left_behind(shown.state, rules)
    changes = [*warned, *rule_changes(shown.rules, rules)]
    when = ", from the next wheel that is not locked" if shown.day else ""
    words = f"This is what will change{when}:" if changes else "These rules are the same as yours."
    show.text(show.tag("b", words))
    show.sentences(changes)
    return partial(amend, season.journal, replace, warned)
