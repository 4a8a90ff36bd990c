"""The day's question."""

from string import ascii_uppercase
from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_OPTION, LONGEST_SENTENCE, MOST_OPTIONS
from gamemaker.common.text import counted, name_key
from gamemaker.views.host.status import Question
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.show import tag

_BLANK = Question("", {}, ())


def question(season: gm.Season, shown: gm.Snapshot) -> None:
    asked = shown.question()
    with st.container():
        clashed = desk.clashes(
            "question",
            asked,
            f"the question of Day {shown.day}",
            "Theirs is shown, and any draft of yours is kept.",
        )
    if asked:
        show.text(tag("span", asked.text, css="gm-large"))
        options = [
            tag("li", tag("b", key), f" {words}", tag("b", " ✓ right" * (key in asked.correct)))
            for key, words in asked.options.items()
        ]
        st.html(tag("ul", *options, css="gm-options"))
    elif not shown.orders_open:
        show.text("No question was asked today.", quiet=True)
    if shown.orders_open:
        label = "Change the question" if asked else "Write the question"
        with st.expander(
            label, expanded=not asked, key=f"{desk.fresh('question')}-{shown.day}-box"
        ):
            _ask(season, shown, clashed, f"{desk.fresh('question')}-{shown.day}")


def _ask(season: gm.Season, shown: gm.Snapshot, clashed: bool, key: str) -> None:
    asked = shown.question()
    answered = [each.name for each in shown.tributes() if each.answer and not each.left]
    used = {q.text: day for day in range(1, shown.day) if (q := shown.question(day))}
    banked = _from_the_bank(key, "Or write your own below", used)
    # A draft stays on the question that it began from, whatever a co-host saves meanwhile.
    visit = desk.desk().visit
    start = visit.pop(key, asked)
    text, options, correct = question_fields(banked or start, key)
    if Question(text, options, tuple(correct)) != (start or _BLANK):
        visit[key] = start
    clear = bool(asked and answered) and st.checkbox(
        f"This is a different question: clear the {counted(len(answered), 'answer')} so far",
        asked is not None and text != asked.text and options != asked.options,
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button("Save the question", type="primary")
        keep = st.checkbox("Keep it in the question bank", key=f"{key}-keep")
    if pressed and not clashed:
        with desk.saving("The question is saved.", clears="question"), season.together():
            for name in answered if clear else ():
                season.report(name, answer="")
            season.ask(text, options, correct)
            if keep:
                desk.games().questions.add(text, options, correct)


def _from_the_bank(key: str, placeholder: str, used: dict[str, int]) -> Question | None:
    kept = {each.text: each for each in desk.games().questions}
    text = st.selectbox(
        "From the question bank",
        sorted(kept, key=used.__contains__),
        None,
        lambda text: f"Asked on Day {used[text]}: {text}" if text in used else text,
        placeholder=placeholder,
        key=f"{key}-bank",
        persist_state="session",
    )
    return kept.get(text or "")


def question_fields(asked: Question | None, key: str) -> tuple[str, dict[str, str], list[str]]:
    """Ask for a question. What is typed survives a visit to another page."""
    before = asked or _BLANK
    spare = [letter for letter in ascii_uppercase if letter not in before.options]
    letters = [*before.options, *spare][:MOST_OPTIONS]

    def kept(name: str) -> dict[str, Any]:
        return {"key": f"{key}-{hash(str(asked))}-{name}", "persist_state": "session"}

    text = st.text_input("Question", before.text, LONGEST_SENTENCE, **kept("text"))
    options, correct = {}, []
    for letter, name, column in zip(
        letters, ascii_uppercase, st.columns(len(letters)), strict=False
    ):
        was = before.options.get(letter, "")
        words = column.text_input(f"Option {name}", was, LONGEST_OPTION, **kept(name))
        if words.strip():
            options[letter] = words
        if column.checkbox(f"{name} is right", letter in before.correct, **kept(f"{name}-right")):
            correct.append(letter)
    show.text("Two to four options. With none marked right, it costs nobody.", quiet=True)
    return text, options, correct


def bank(*_: object) -> None:
    questions, key = desk.games().questions, desk.fresh("bank")
    show.text("Prepare questions here, and pick one each day. All your seasons share them.")
    chosen = _from_the_bank(key, "A new question", {})
    text, options, correct = question_fields(chosen, key)
    with st.container(horizontal=True):
        save = st.button("Save to the bank", type="primary")
        remove = chosen and st.button("Remove it")
    if save or remove:
        with desk.saving("The question bank is saved.", clears="bank"):
            if save:
                questions.add(text, options, correct)
            if chosen and (remove or name_key(chosen.text) != name_key(text)):
                questions.remove(chosen.text)
