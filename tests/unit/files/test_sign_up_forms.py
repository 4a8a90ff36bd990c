"""A form's replies become applicants, whatever its questions are called."""

import io
import zipfile
from datetime import datetime

import pandas as pd
import pytest
from openpyxl import Workbook

import gamemaker as gm
from tests.folders import ROOT

HEADER = [
    *("Timestamp", "What is your name?", "What's your tribute's name?", "Your Instagram @"),
    *("Pronouns (optional)", "Preferred district", "How would you handle a fight?"),
]
ROWS = [
    ["2026/03/04 6:07:50 PM GMT+1", "Ann Real", "Rue", "@rue", "she/her", "District 11", "I hide"],
    ["2026/03/04 6:09:02 PM GMT+1", "Bo Real", "Cato", "n/a", "", "D2", "=1+1, I say"],
]
FORM = "\n".join(",".join(f'"{cell}"' for cell in row) for row in [HEADER, *ROWS]).encode()


@pytest.fixture
def season(games):
    return games.new_season("Games")


def details(season):
    return [(a.name, a.handle, a.pronouns, a.district) for a in season.applicants()]


def zipped():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Sign-ups.csv", FORM)
    return file.getvalue()


def workbook():
    book = Workbook()
    book.active.append(HEADER)
    for minute, row in enumerate(ROWS):
        book.active.append([datetime(2026, 3, 4, 18, minute), *row[1:]])
    book.active["G3"].data_type = "s"
    book.save(file := io.BytesIO())
    return file.getvalue()


def test_a_form_reads_alike_in_every_shape_and_only_once(games):
    frame = pd.DataFrame(ROWS, columns=HEADER)
    shapes = [FORM, zipped(), workbook(), frame, frame.to_dict("records")]
    for number, source in enumerate(shapes):
        season = games.new_season(f"Games {number}")
        season.import_sign_ups(source)
        assert details(season) == [("Rue", "@rue", "she/her", "11"), ("Cato", "", "", "2")]
        assert season.applicants()[1].notes.startswith(
            "What is your name? Bo Real\nHow would you handle a fight? =1+1, I say\nTimestamp: 2026"
        )
        before = season.applicants()
        for again in shapes:
            season.import_sign_ups(again)
        assert season.applicants() == before


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_reply_under_a_handle_stands_however_the_sheet_is_sorted(season, order):
    rows = ["3/4/2026 9:00:00,Old,@rue", "3/4/2026 10:00:00,Cato,@c", "3/4/2026 11:00:00,New,RUE"]
    season.import_sign_ups("\n".join(["Timestamp,Name,Handle", *rows[::order]]).encode())
    assert [each.name for each in season.applicants()] == ["New", "Cato"]


def test_a_longer_file_adds_the_new_and_replaces_the_changed_but_keeps_a_decline(season):
    season.import_sign_ups(b"Name,Handle\nRue,@rue\nRue,\nRue,")
    season.decline("@rue")
    season.import_sign_ups(b"Name,Handle\nRue,@rue\nRue,\nRue,\nRuby,@rue\nCato,@cato")
    assert [(each.label, each.status) for each in season.applicants()] == [
        *[("Ruby", "declined"), ("Rue #1", "waiting"), ("Rue #2", "waiting"), ("Cato", "waiting")]
    ]


def test_an_answer_that_is_no_handle_makes_nobody_replace_anybody(season):
    answers = ["@a", "@b", "@c", "@d", "no", "no", "dont have one", "dont have one"]
    rows = [f"T{n},Yes,{answer}" for n, answer in enumerate(answers)]
    season.import_sign_ups("\n".join(["Name,Do you follow our Instagram?,Discord", *rows]).encode())
    assert [each.handle for each in season.applicants()] == [*answers[:4], *[""] * 4]
    assert season.applicants()[7].notes.endswith("Discord: dont have one")


def test_googles_username_is_an_e_mail_address_and_so_only_a_note(season):
    season.import_sign_ups(ROOT / "tests/inputs/hard/forms-username-a.csv")
    assert details(season)[0] == ("Pim Lark", "", "", "")
    assert "Username: skylark09@example.com" in season.applicants()[0].notes


@pytest.mark.parametrize(
    "header",
    [
        "Name;Tribute name, not your real name",
        "Name (real);What should we call you?",
        "Your real name;Which tribute are you?",
        "Name;Name of your character (don't use your real one)",
    ],
)
def test_a_players_own_name_is_never_taken_for_their_tributes(season, header):
    season.import_sign_ups(f"{header}\nAnn Real;Rue\nBo Real;Cato".encode())
    assert [each.name for each in season.applicants()] == ["Rue", "Cato"]


def test_a_plain_list_will_do(season):
    season.import_sign_ups(b"Rue @rue\nCato (District 2)\nClove")
    assert details(season) == [("Rue", "@rue", "", ""), ("Cato", "", "", "2"), ("Clove", *[""] * 3)]


@pytest.mark.parametrize(
    ("source", "cure"),
    [
        (b"Timestamp,Age\n3/4/2026 9:00:00,15", "Head one “Name”"),
        (b"Instagram handle\n@a\n@b", "Head one “Name”"),
        (b"Your real name,Handle\nAnn Real,@a", "Head one “Name”"),
        (b"Name,Name\nRue,Ann", "Head the right one"),
        (b"Name,Handle\n,@a", "with a name on each row"),
        (b"Name,Handle", "with a name on each row"),
        (b"", "with a name on each row"),
        ([], "Head one “Name”"),
        (b"Name,Handle\n" + b"Rue,\n" * 1501, "Keep fewer"),
    ],
    ids=range(9),
)
def test_a_form_that_cannot_be_read_names_the_cure_and_saves_nothing(season, source, cure):
    season.sign_up("Early")
    with pytest.raises(gm.InputError, match=cure):
        season.import_sign_ups(source)
    assert details(season) == [("Early", "", "", "")]


def test_a_row_that_is_left_out_is_named_and_holds_up_no_other(season):
    season.add_tributes([{"name": "Kat", "handle": "@kat"}])
    with pytest.warns(gm.RosterWarning) as said:
        season.import_sign_ups(b"Name,Handle\n,@a\nKatniss,KAT\nRue,@rue")
    assert [str(each.message).split(". ")[0] for each in said] == [
        "Row 2 was left out",
        "Row 3 was left out: KAT already plays Kat",
    ]
    assert "It has no name. Fill that in, and add the replies again." in str(said[0].message)
    assert {each.filename for each in said} == {__file__}
    assert details(season) == [("Rue", "@rue", "", "")]
