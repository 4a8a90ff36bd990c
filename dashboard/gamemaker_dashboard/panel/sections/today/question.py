"""The day's question."""

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import same_day
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.sections.shared import question
from gamemaker_dashboard.panel.show import tag


def todays_question(season: HostSeason, shown: HostSnapshot) -> None:
    asked, day = shown.question(), shown.day
    with st.container():
        if asked:
            show.text(tag("span", asked.text, css="gm-large"))
            options = [
                tag(
                    "li",
                    tag("b", key),
                    f" {words}",
                    tag("b", (" ✓ right" if key in asked.correct else "")),
                )
                for key, words in asked.options.items()
            ]
            st.html(tag("ul", *options, css="gm-options"))
        elif not shown.orders_open:
            show.text("No question was asked today.", quiet=True)

    def stored(now: HostSnapshot) -> Values:
        return question.values(now.question(min(day, now.day)))

    name, label = f"question-{day}", "Change the question" if asked else "Write the question"
    if shown.orders_open or name in session.current().unsaved:
        with form(name, f"Day {day}'s question", stored, folded=label, unfolded=not asked) as typed:
            typed.day = day
            _ask(season, shown, typed)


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

    with show.row("center"):
        done = "The question is saved."
        typed.save("Save the question", same_day(season, shown, save), done, primary=True)
        typed.tick("keep", "Keep it in the question bank")
        typed.mark()
