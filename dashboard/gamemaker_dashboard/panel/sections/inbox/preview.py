"""A paste as it would be recorded now, with the decisions that the form's draft holds."""

from dataclasses import replace
from functools import cached_property
from typing import Any

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.inbox import decisions as inbox_decisions
from gamemaker.inbox import doubts as inbox_doubts
from gamemaker.inbox.decisions import Decision
from gamemaker.inbox.doubts import Doubt, Topic
from gamemaker.inbox.intake import take_in
from gamemaker.inbox.items import Choices, Inbox
from gamemaker_dashboard.panel.forms import Form

CORRECTING = "correcting"
_DECISIONS, _APART = "decisions", "apart"


class Preview:
    inbox: Inbox

    def __init__(
        self, season: HostSeason, shown: HostSnapshot, typed: Form, source: bytes, choices: Choices
    ) -> None:
        self.season, self.shown, self.typed, self.source = season, shown, typed, source
        typed.defaults |= {_DECISIONS: (), _APART: (), CORRECTING: None}
        # A co-host may have renamed the tribute since.
        known = {"", *(each.name for each in shown.tributes())}
        self.decisions = tuple(each for each in typed[_DECISIONS] if each.tribute in known)
        # The draft goes once its paste is recorded, and these must outlast it.
        self.no_players: set[str] = st.session_state.setdefault(f"no-players-{season.id}", set())
        self._choices = replace(choices, no_players=frozenset(self.no_players))
        self.read()

    @property
    def decided(self) -> Choices:
        return inbox_decisions.applied(self._choices, self.decisions)

    @cached_property
    def doubts(self) -> list[Doubt]:
        return inbox_doubts.doubts(self.inbox, self.decided, self.typed[_APART])

    @cached_property
    def topics(self) -> list[Topic]:
        return inbox_doubts.topics(self.shown.state)

    def read(self, **choices: Any) -> None:
        self._choices = replace(self._choices, **choices)
        self.inbox = take_in(self.season.journal, self.source, self.decided, preview=True)

    def set_aside_other_pastes(self) -> None:
        if (fitting := inbox_decisions.about(self.inbox, self.decisions)) != self.decisions:
            self.decisions = fitting
            self.read()

    def decide(self, doubt: Doubt, decision: Decision) -> None:
        self.take_back(*filter(decision.replaces, self.typed[_DECISIONS]))
        self.typed.type_in({_DECISIONS: (*self.typed[_DECISIONS], decision)})
        self.close(doubt)

    def take_back(self, *decisions: Decision) -> None:
        kept = tuple(each for each in self.typed[_DECISIONS] if each not in decisions)
        self.typed.type_in({_DECISIONS: kept})

    def ask_one_by_one(self, group: str) -> None:
        self.typed.type_in({_APART: (*self.typed[_APART], group)})

    def close(self, doubt: Doubt) -> None:
        """Empty a card's fields, whose names start with its key."""
        typed = self.typed
        typed.absorb()
        typed.drop(*(n for n in typed.typed if isinstance(n, tuple) and n[0] == doubt.key))
        if typed[CORRECTING] == doubt.items[0].key:
            typed.drop(CORRECTING)
