"""The day's question."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import navigation, session, show
from gamemaker_dashboard.panel.actions import action, same_day
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.history import corrections
from gamemaker_dashboard.panel.sections.shared import question
from gamemaker_dashboard.panel.sections.today import other_polls, steps
from gamemaker_dashboard.panel.show import tag


def summary(_: HostSeason, shown: HostSnapshot) -> str:
    told = [f"Poll: {poll.name}" for poll in shown.polls()]
    if asked := shown.question():
        options = (
            f"{k}: {words}{' ✓' if k in asked.correct else ''}"
            for k, words in asked.options.items()
        )
        told = [asked.text, *options, *told]
    return " · ".join(told) or "None today"


def opened(season: HostSeason, shown: HostSnapshot, due: str) -> None:
    asked, day = shown.question(), shown.day

    def stored(now: HostSnapshot) -> Values:
        return question.values(now.question(min(day, now.day)))

    if not shown.orders_open:
        with show.card("question", steps.QUESTION, summary(season, shown)):
            corrections.button(day)
        return
    with (
        st.container(key="gm-card-next-question"),
        form(f"question-{day}", f"Day {day}'s question", stored) as typed,
    ):
        typed.day = day
        show.text(
            tag("span", "Today's question" if asked else "Ask today's question", css="gm-large")
        )
        _ask(season, shown, typed)
    navigation.fold("Polls and the feast", other_polls.polls, season, shown)


def _ask(season: HostSeason, shown: HostSnapshot, typed: Form) -> None:
    bank, asked = session.games().questions, shown.question()
    kept = {each.text: each for each in bank}
    used = {
        q.text: f"Asked on Day {day}: {q.text}"
        for day in range(1, shown.day)
        if (q := shown.question(day))
    }
    typed.choice(
        "bank",
        "From the question bank",
        {text: used.get(text, text) for text in sorted(kept, key=used.__contains__)},
        placeholder="Or write your own below",
        then=lambda: typed.type_in(question.values(kept.get(typed["bank"], asked))),
    )
    question.fields(typed)
    question.ask_about_answers(typed, shown, shown.day)

    def save() -> None:
        question.save(typed, season, shown.day)
        if typed["keep"]:
            bank.add(*question.typed_in(typed))

    onwards, to_save = steps.place(steps.ORDERS), bool(typed.typed or not asked)
    typed.tick("keep", "Keep it in the question bank")
    with show.row("center"):
        command, done = same_day(season, shown, save), "The question is saved."
        typed.save("Save the question", command, done, primary=to_save, then=onwards)
        action(
            "On to the orders" if asked else "No question today", then=onwards, primary=not to_save
        )
        typed.mark()
