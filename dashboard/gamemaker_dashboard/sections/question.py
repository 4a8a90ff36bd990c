"""The day's question."""

from string import ascii_uppercase

import streamlit as st

import gamemaker as gm
from gamemaker.arena.orders import LONGEST_OPTION, MOST_OPTIONS
from gamemaker.arena.status import Question
from gamemaker.text import LONGEST_SENTENCE
from gamemaker_dashboard import desk, show
from gamemaker_dashboard.show import tag


def question(season: gm.Season, shown: gm.Snapshot) -> None:
    asked = shown.question()
    if asked:
        show.text(tag("span", asked.text, css="gm-large"))
        show.sentences(
            tag("span", tag("b", key), f" {words}", tag("b", " ✓ right" * (key in asked.correct)))
            for key, words in asked.options.items()
        )
    elif not shown.orders_open:
        show.text("No question was asked today.", quiet=True)
    if shown.orders_open:
        label = "Change the question" if asked else "Write the question"
        with st.expander(
            label, expanded=not asked, key=f"{desk.fresh('question')}-{shown.day}-box"
        ):
            question_form(season, asked, f"{desk.fresh('question')}-{shown.day}")


def question_form(season: gm.Season, asked: Question | None, key: str) -> None:
    before = asked or Question("", {}, ())
    spare = [letter for letter in ascii_uppercase if letter not in before.options]
    letters = [*before.options, *spare][:MOST_OPTIONS]
    key = f"{key}-{hash(str(asked))}"
    options, correct = {}, []
    with st.form(key, border=False, enter_to_submit=False):
        text = st.text_input("Question", before.text, LONGEST_SENTENCE, key=f"{key}-text")
        for number, (letter, column) in enumerate(
            zip(letters, st.columns(len(letters)), strict=True)
        ):
            name, was = ascii_uppercase[number], before.options.get(letter, "")
            words = column.text_input(f"Option {name}", was, LONGEST_OPTION, key=f"{key}-{name}")
            if column.checkbox(
                f"{name} is right", letter in before.correct, key=f"{key}-{name}-right"
            ):
                correct.append(letter)
            if words.strip():
                options[letter] = words
        show.text("Two to four options. With none marked right, it costs nobody.", quiet=True)
        if st.form_submit_button("Save the question", type="primary"):
            with desk.saving("The question is saved.", clears="question"):
                season.ask(text, options, correct)
