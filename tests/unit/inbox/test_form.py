"""One Google Form for the whole season."""

import time
from datetime import UTC, datetime, timedelta

import pytest

import gamemaker as gm
from gamemaker.inbox import google_form
from tests.google_sheets import FORM, SHEET
from tests.unit.inbox.arena import QUESTION, inbox, reading
from tests.unit.inbox.form import ZONE, filled_in, sheet

PIM, ODO = "Pim Lark", "Odo Finch"


@pytest.fixture
def season(day1):
    google_form.save_form(day1._journal, FORM)
    google_form.save_sheet(day1._journal, SHEET, ZONE)
    return day1


def fetched(season, *rows, **choices):
    return reading(season, sheet(season, *rows), fetched=True, **choices)


def test_every_choice_of_every_question_is_read_without_a_doubt(season):
    questions = google_form.questions(season._state)
    season.ask("Well?", ["Eat", "Drink", "Yes", "No"])
    for at, question in enumerate(questions):
        for choice in question.choices:
            row = [1, *filled_in(season, PIM), *[""] * (at - 2), choice]
            (item,) = inbox(season, sheet(season, row), fetched=True).items
            assert (item.status, len(item.orders)) == ("clear", 1), choice


def test_a_whole_row_is_read_and_its_word_is_shown_nowhere(season):
    cells = ["B", "Yes", "No", "No", "food, sterile gauze", "", "attack Odo"]
    row = [1, *(pim := filled_in(season, PIM)), *cells]
    assert fetched(season, row) == {
        "Pim": "B ate -drank -cornucopia buys food buys sterile gauze asks to attack Odo Finch"
    }
    assert pim[1] not in inbox(season, sheet(season, row)).items[0].message.text


@pytest.mark.parametrize("word", ["", "guess", "Odo's"])
def test_a_row_with_the_wrong_word_is_a_doubt_and_holds_up_no_other(season, word):
    word = filled_in(season, ODO)[1] if word == "Odo's" else word
    rows = [1, *filled_in(season, PIM), "B"], [2, PIM, word, "A", "maybe"]
    assert fetched(season, *rows) == {"Pim": "B ASK ASK"}
    assert reading(season, sheet(season, *rows)) == {"Pim": "B ASK ASK"}


def test_a_sheet_that_has_lost_its_words_records_nothing_unasked(season):
    assert reading(season, "Name,Answer\nPim,B", fetched=True) == {"Pim": "ASK"}


def test_a_link_outlasts_a_rename_and_a_new_form_but_not_a_substitution(season):
    pim, odo = filled_in(season, PIM), filled_in(season, ODO)
    season.edit_tribute(PIM, name="Wren & Co?")
    season.substitute(ODO)
    google_form.save_form(season._journal, FORM.replace("1FAIp", "2FAIp"))
    assert fetched(season, [1, *pim, "B"], [1, *odo, "A"]) == {"Wren": "B", "Odo": "ASK"}
    assert filled_in(season, "Wren & Co?") == ["Wren & Co?", pim[1]]


def test_rows_from_before_the_question_or_after_the_deadline_are_asked_about(season):
    season.set_deadline(datetime.now(UTC) + timedelta(hours=1))
    times = {PIM: -5, ODO: 59, "Juno Vale": 61, "Tamsin Reed": -2 * 24 * 60}
    rows = ([minutes, *filled_in(season, name), "B"] for name, minutes in times.items())
    assert fetched(season, *rows) == {"Pim": "ASK", "Odo": "B", "Juno": "ASK"}


def test_only_new_options_move_the_time_of_the_question(season, monkeypatch):
    replies = sheet(season, [1, *filled_in(season, PIM), "B"])
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 600)
    season.ask("Which way, then?", QUESTION[1])
    assert reading(season, replies, fetched=True) == {"Pim": "B"}
    season.ask("Which way, then?", QUESTION[1][::-1])
    assert reading(season, replies, fetched=True) == {"Pim": "ASK"}


def test_yesterdays_rows_are_passed_over_under_todays_question(season, monkeypatch):
    yesterday = sheet(season, [1, *filled_in(season, PIM), "B", "Yes", "", "Yes"])
    inbox(season, yesterday, preview=False, fetched=True)
    monkeypatch.setattr(time, "time", lambda now=time.time: now() + 12 * 3600)
    season.quiet_day("Nothing happens")
    season.start_day()
    season.ask("Well?", ["Up", "Down"])
    today = sheet(season, [1, *filled_in(season, PIM), "A", "", "", "No"]).split(b"\n", 1)[1]
    assert reading(season, yesterday + today, fetched=True) == {"Pim": "A"}


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        (SHEET, "1AbC-d_e/export?format=csv&gid=77"),
        (" docs.google.com/spreadsheets/u/1/d/1AbC/edit?usp=sharing ", "1AbC/export?format=csv"),
        ("https://docs.google.com/spreadsheets/d/e/2PACX/pubhtml", "e/2PACX/pub?output=csv"),
    ],
)
def test_a_sheets_address_is_kept_as_that_of_its_csv(games, season, written, kept):
    for _ in range(2):
        google_form.save_sheet(season._journal, written, ZONE)
        written = games._store.preferences.get(season.id).sheet_address
        assert written == f"https://docs.google.com/spreadsheets/d/{kept}"


@pytest.mark.parametrize(
    "address",
    [FORM, "https://docs.google.com.example.org/spreadsheets/d/1", "file:///spreadsheets/d/1", "["],
)
def test_any_other_address_is_no_sheet(season, address):
    with pytest.raises(gm.InputError, match="Link to Sheets"):
        google_form.save_sheet(season._journal, address, ZONE)


@pytest.mark.parametrize("address", [SHEET, "https://forms.gle/abc", FORM.split("?")[0]])
def test_a_form_that_is_not_prefilled_is_refused_with_the_cure(season, address):
    with pytest.raises(gm.InputError, match="Pre-fill form"):
        google_form.save_form(season._journal, address)
