"""Correcting a past day. Each kind of correction asks its questions and returns its command."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host import recorded as host_recorded
from gamemaker.views.host.corrections import sponsor_gains
from gamemaker.views.host.recorded import Topic
from gamemaker.views.host.status import Tribute
from gamemaker.views.host.today import alliances_on
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import Command, action
from gamemaker_dashboard.panel.drafts import Place, Values
from gamemaker_dashboard.panel.forms import Form, form, subject
from gamemaker_dashboard.panel.sections.shared import alliances, question


@dataclass(frozen=True)
class Past:
    """The day being corrected, and the tribute or the alliance that the correction is about."""

    season: HostSeason
    shown: HostSnapshot
    day: int
    who: str = ""
    alliance: str = ""

    @property
    def present(self) -> dict[str, Tribute]:
        everyone = self.shown.tributes(self.day)
        return {t.name: t for t in everyone if not t.left or t.left.day >= self.day}

    def tribute_values(self, fields: Mapping[str, str]) -> Values:
        tribute = self.present.get(self.who)
        return {name: getattr(tribute, field, None) for name, field in fields.items()}


TITLE = "Correct a day"
_YES_NO = {True: "Yes", False: "No"}
_REPORT = {name: name for name in ("answer", "ate", "drank", "cornucopia")}
_START = {
    "training_score": "training_score",
    "sponsors": "starting_sponsors",
    "approval": "starting_approval",
}


def _report(past: Past, typed: Form) -> Command:
    if asked := past.shown.question(past.day):
        options = {"": "No answer"} | {k: f"{k}: {words}" for k, words in asked.options.items()}
        typed.choice("answer", "Answer", options, "")
    for name in ["ate", "drank", *(["cornucopia"] if past.day == 1 else [])]:
        yes_or_no = {"options": _YES_NO, "format_func": _YES_NO.get, "required": True}
        typed.ask(st.segmented_control, name, name.capitalize(), None, **yes_or_no)
    return lambda: past.season.report(past.who, **{n: typed.typed.get(n) for n in _REPORT})


def _votes_cast(past: Past) -> Values:
    polls = past.shown.polls(past.day)
    return {("vote", poll.name): poll.votes.get(past.who, "") for poll in polls}


def _votes(past: Past, typed: Form) -> Command:
    polls = past.shown.polls(past.day)
    for number, poll in enumerate(polls, start=1):
        options = {"": "No vote"} | {k: f"{k}: {each.text}" for k, each in poll.options.items()}
        # A label is read as Markdown, so the poll's name goes with its options.
        named = {key: f"{poll.name} · {words}" for key, words in options.items()}
        typed.choice(("vote", poll.name), f"Poll {number}", named, "")

    def put_right() -> None:
        for poll in polls:
            past.season.vote(past.who, poll.name, typed["vote", poll.name])

    return put_right


def _question(past: Past, typed: Form) -> Command:
    with st.container():
        question.fields(typed)
        question.ask_about_answers(typed, past.shown, past.day)
    return lambda: question.save(typed, past.season, past.day)


def _treatment(past: Past, typed: Form) -> Command:
    wounds = {w.day: f"{w.severity}, from Day {w.day}" for w in past.present[past.who].wounds}
    typed.choice("wound", "Wound", wounds, next(iter(wounds), None))
    typed.tick("buy", "Buy what the pack lacked", True)
    return lambda: past.season.treat(past.who, typed["wound"], buy=typed["buy"])


def _sponsors(past: Past, typed: Form) -> Command:
    typed.number("count", "Sponsors", 1)
    return lambda: past.season.add_sponsors(past.who, typed.given("count"))


def _wrong_number(past: Past, typed: Form) -> Command:
    gains = {
        str(fact): (fact, *whose)
        for fact, whose in sponsor_gains(past.shown.entries, past.shown.state, past.day).items()
    }
    typed.choice("gain", "Entered as", list(gains))
    typed.number("count", "Should be")

    def put_right() -> None:
        fact, name, giver = gains[typed.given("gain")]
        past.season.strike(fact)
        past.season.add_sponsors(name, typed.given("count"), giver)

    return put_right


def _gift(past: Past, typed: Form) -> Command:
    items, season = past.shown.rules.catalogue, past.season
    item = items.get(typed.choice("item", "Gift", list(items), next(iter(items))))
    typed.number("uses", "How many", 1)
    only_given = item is not None and item.price is None
    if not only_given:
        typed.tick("free", "It was free")
    return lambda: (season.give if only_given or typed["free"] else season.buy)(
        past.who, typed.given("item"), typed.given("uses")
    )


def _discard(past: Past, typed: Form) -> Command:
    pack = list(past.present[past.who].pack)
    typed.choice("item", "Item", pack, next(iter(pack), None))
    typed.number("uses", "How many", 1)
    return lambda: past.season.discard(past.who, typed.given("item"), typed.given("uses"))


def _alliance(past: Past, typed: Form) -> Command:
    with st.container():
        that_day = partial(alliances_on, past.season.state, past.day)
        return alliances.fields(typed, past.season, past.alliance, past.present, that_day)


def _members(past: Past) -> Values:
    return alliances.values(alliances_on(past.shown.state, past.day), past.alliance)


def _twist(past: Past, typed: Form) -> Command:
    typed.text("name", "Twist")
    typed.number("entries", "Entries", 2)
    typed.several("whom", "Caught", past.present, placeholder="Everyone")
    return lambda: past.season.twist(typed["name"], typed.given("entries"), typed["whom"] or None)


def _award(past: Past, typed: Form) -> Command:
    typed.text("name", "Award")
    typed.number("points", "Points", 3)
    return lambda: past.season.award(past.who, typed["name"], typed.given("points"))


def _start(past: Past, typed: Form) -> Command:
    for name, field in _START.items():
        typed.number(name, field.replace("_", " ").capitalize())
    return lambda: past.season.edit_tribute(past.who, **{n: typed.given(n) for n in _START})


def _strike(past: Past, typed: Form) -> Command:
    facts = {str(fact): fact for fact in past.shown.facts(past.day)}
    typed.choice("fact", "What did not happen", list(facts))
    return lambda: past.season.strike(facts[typed.given("fact")])


class _Kind(NamedTuple):
    ask: Callable[[Past, Form], Command]
    topic: Topic | None = None
    about_one: bool = False
    recorded: Callable[[Past], Values] = lambda _: {}


_A_VOTE = "A vote in a poll"
_KINDS = {
    "An answer, meal or drink": _Kind(
        _report, "report", True, lambda past: past.tribute_values(_REPORT)
    ),
    _A_VOTE: _Kind(_votes, "votes", True, _votes_cast),
    "The question or its right answer": _Kind(
        _question, "question", recorded=lambda past: question.values(past.shown.question(past.day))
    ),
    "A treatment was left out": _Kind(_treatment, "treatments", True),
    "Sponsors were left out": _Kind(_sponsors, "sponsors", True),
    "Sponsors were the wrong number": _Kind(_wrong_number),
    "A gift was left out": _Kind(_gift, "gifts", True),
    "An item was discarded": _Kind(_discard, about_one=True),
    "An alliance was different": _Kind(_alliance, "alliances", recorded=_members),
    "A twist was left out": _Kind(_twist, "twists"),
    "An award was left out": _Kind(_award, "awards", True),
    "A training score or starting number": _Kind(
        _start, "start", True, lambda past: past.tribute_values(_START)
    ),
    "Something was entered by mistake": _Kind(_strike),
}


def button(day: int, who: str | None = None) -> None:
    """Lead to the corrections of that day."""
    there = Place("history", subjects={TITLE: True, "correct-day": day, "correct-who": who})
    action(f"Correct Day {day}", then=there, type="tertiary", icon=":material/edit:")


def correct(season: HostSeason, shown: HostSnapshot) -> None:
    if shown.drawing:
        show.text("Corrections open once this draw has been revealed.", quiet=True)
        return
    show.text("Later wheels change. Those that have aired stand, and nobody's draw is redone.")
    with st.container(horizontal=True):
        yesterday = int(shown.orders_open and shown.day > 1)
        days = range(shown.day, 0, -1)
        day = subject("correct-day", "Day", days, yesterday, format_func="Day {}".format, width=130)
        kinds = [title for title in _KINDS if title != _A_VOTE or shown.polls(day)]
        title = subject("correct-kind", "What was wrong", kinds)
        kind, past = _KINDS[title], Past(season, shown, day)
        if kind.about_one:
            who = subject(
                "correct-who", "Tribute", past.present, None, placeholder="Choose a tribute"
            )
            if who is None:
                return
            past = replace(past, who=who)
        elif kind.topic == "alliances":
            past = replace(
                past, alliance=alliances.which("correct-alliance", alliances_on(shown.state, day))
            )

    with st.container():
        if kind.topic:
            now = (
                " ".join(
                    host_recorded.recorded(shown.entries, shown.state, day, kind.topic, past.who)
                )
                or "Nothing."
            )
            show.text(show.tag("b", "On record now: "), now)

    def recorded(now: HostSnapshot) -> Values:
        return kind.recorded(replace(past, shown=now))

    def save() -> None:
        with season.correction(day, typed["reason"]):
            command()

    name = f"correct-{day}-{title}-{past.who or past.alliance}"
    with form(name, f"A correction to Day {day}", recorded) as typed:
        with show.row():
            command = kind.ask(past, typed)
        typed.text("reason", "Reason", LONGEST_SENTENCE)
        with st.container():
            if typed.typed.keys() - {"reason"} or (kind.about_one and not typed.saved):
                _preview(past, command)
        typed.save("Save the correction", save, "Corrected.", primary=True)


def _preview(past: Past, command: Command) -> None:
    try:
        with past.season.what_if(), past.season.correction(past.day, "A preview") as effects:
            command()
        show.notice("\n".join(["If you save this:", *(effects or ["No death wheel changes."])]))
    except gm.RuleError as error:
        show.notice(str(error))
