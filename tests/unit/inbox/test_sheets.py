"""Forms and sheets, whose headers and cells are read word by word."""

import pytest

from tests.unit.files.samples import workbook
from tests.unit.inbox.arena import arena, inbox, reading

STREAM = "Which way do you go?", ("Uphill, to the rocks", "Downhill, to the stream")


@pytest.mark.parametrize(
    "source",
    [
        "Name,Answer,Ate,Drank\nPim,B,yes,no",
        "Day 1 replies\n\nWho;Choice;Food;Water\npim;option b;x;0",
        "Name,Answer,Ate,Drank\nPim,Downhill, to the stream,yes,no",
        "Instagram,Vote,Did you eat?,Did you drink?\nPimLark,B) Downhill to the stream,✔️,❌",
        "Name,Handle,Answer,Ate,Drank\nBirdie,@pimlark,B,ate,didn't drink",
        "Name,Q1,Food and water [Eat],Food and water [Drink]\nPim,B,Yes,No",
        'Name,Tick\nPim,"Downhill, to the stream, Eat"',
        "Name,Answer,Today I... (tick all that apply)\nPim,B,Eat",
        "Name,Answer,Ate,Drank\nPim,A,no,yes\nPim,B,yes,no",
        "Timestamp,Name,Answer,Ate,Drank\n2026-03-14T19:02:11,Pim,B,yes,no",
        "Pim\tB\tEat",
        "14/03/2026 19:02:11\tPim Lark\tDownhill, to the stream\tEat",
        "Name\tAnswer\tAte\tDrank\nPim\tB\tY\tN".encode("utf-16"),
        workbook([["Tribute", "Answer", "Ate", "Drank"], ["Pim", "B", True, False]]),
        "| Tribute | Answer | Ate? | Drank? |\n|---|---|---|---|\n| Pim | B | ✅ | X |",
        "Name,Answer,Did you skip food?,Did you go without water?\nPim,B,No,Yes",
        "Name,Answer,Not eating,No water\nPim,B,FALSE,TRUE",
        "Name,Answer,Will you eat today? (y/n),Has your tribute had water?\nPim,B,y,n",
        'Name,Answer,Did you eat?,Did you drink?\nPim,B,"Yes, I did","No, I didn\'t"',
        "Name,Answer,What did you eat?,What did you drink?\nPim,B,some berries,nothing",
        'Name,Answer,Did you eat?,Did you drink?\nPim,B,"yes, my jerky",not yet',
        "Name,Answer,Ate yesterday,Ate today,Drank\nPim,B,no,yes,no",
        "Name,Day 0,Day 1,Ate,Drank\nPim,A,B,yes,no",
        "ID,District,Tribute,Email address,Answer,Ate,Drank\n7,4,Pim,p@example.com,B,1,0",
        "Name,Answer,Ate,Drank,Anything else?\nPim,B,yes,no,no",
        "Name,Answer,Ate,Drank,Anything else?\nPim,B,yes,no,Not really!",
        "Name,Answer,Ate,Drank,Anything else?\nPim,B,yes,no,nah im good thanks",
        "Name,Orders\nPim,B. ate but no water",
        "Who?,Where to?,Eat?,Drink?\nPim,Downhill to the stream,yes please,no thanks",
    ],
)
def test_a_row_reads_the_same_however_it_is_written(games, source):
    assert reading(arena(games, 1, STREAM), source) == {"Pim": "B ate -drank"}


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("Did you flee?", "Yes", "-cornucopia"),
        ("Do you run away from the Cornucopia?", "No", "cornucopia"),
        ("Are you avoiding the bloodbath?", "✓", "-cornucopia"),
        ("Cornucopia", "Flee", "-cornucopia"),
        ("Cornucopia or flee?", "Cornucopia", "cornucopia"),
        ("Cornucopia or flee?", "Yes", "ASK"),
        ("Did you eat and drink?", "Yes", "ate drank"),
        ("Did you eat and drink?", "No", "ASK"),
        ("Didn't you eat?", "Yes", "ASK"),
        ("Are you hungry?", "Yes", "ASK"),
        ("Will you eat tomorrow?", "Yes", None),
        ("Did Odo eat?", "Yes", "ASK"),
        ("Did you almost eat?", "Yes", "ASK"),
        ("Which way will Odo go?", "A", "ASK"),
        ("Which way is worst?", "A", "ASK"),
        ("Ate", "maybe", "ASK"),
        ("Ate", "yes but not really", "ASK"),
        ("Answer", "C", "ASK"),
        ("Answer", "A) Follow the creek", "ASK"),
        ("Which way do you go?", "sideways", "ASK"),
        ("Notes", "wants to eat soon", "?"),
        ("Anything else?", "attack Odo", "asks to attack Odo Finch"),
        ("Favourite colour", "mauve", "ASK"),
        ("Do you want to buy food?", "Yes", "buys food"),
        ("Do you want to buy food?", "No", None),
        ("What do you want to buy?", '"bandage, 2 water"', "buys bandage buys 2 × water"),
        ("Buy anything?", "nothing", None),
        ("Buy anything?", "Yes", "ASK"),
        ("Who do you want to ally with?", "Odo", "asks to ally with Odo Finch"),
        ("Attack", "nobody", None),
        ("Do you treat your wound?", "Yes", "treats a wound"),
        ("Any questions?", "when is the spin?", "?"),
    ],
)
def test_a_header_decides_what_its_cell_says(day1, header, cell, expected):
    assert reading(day1, f"Name,{header}\nPim,{cell}").get("Pim") == expected


def test_a_doubtful_cell_leaves_the_rest_of_its_row_standing(day1):
    found = day1.import_replies(b"Name,Answer,Ate\nPim,B,maybe")
    assert [(reply.answer, reply.ate) for reply in found.recorded] == [("B", None)]
    assert list(map(str, found.unmatched)) == [
        "Row 2: “Pim Lark” wrote “Ate: maybe”. It is not a plain answer to “Ate”."
    ]


@pytest.mark.parametrize(
    ("other", "expected"), [("", "ate"), ("no", "ate"), ("✓", "-ate"), ("yes", "ASK")]
)
def test_an_x_is_read_by_the_marks_around_it(day1, other, expected):
    assert reading(day1, f"Name,Ate\nPim,x\nOdo,{other}")["Pim"] == expected


def test_a_question_about_drinking_is_not_taken_for_the_water_report(games):
    season = arena(games, 1, ("Do you drink it?", ("Yes", "No")))
    assert reading(season, "Name,Do you drink it?,Did you drink?\nPim,No,Yes") == {"Pim": "B drank"}


@pytest.mark.parametrize(
    ("header", "cell"), [("The feast", "B"), ("Do you go to the feast?", "No"), ("Feast", "hidden")]
)
def test_a_column_named_after_a_poll_holds_its_votes(day2, header, cell):
    day2.open_feast()
    said = reading(day2, f"Name,Answer,{header}\nPim,A,{cell}")
    assert said == {"Pim": "A votes B in “The feast”"}


def test_the_host_says_what_a_bare_yes_or_no_is_about(day1):
    assert reading(day1, "Pim\tA\tyes\tno") == {
        "PROBLEM": "It is not clear what “Column 3” says yes or no to. Choose the columns."
    }
    assert inbox(day1, "Pim,A,yes,no").paste.headers
    assert reading(day1, "Pim,A,yes,no", columns={"ate": 3, "drank": 2}) == {"Pim": "A drank -ate"}


def test_a_chosen_column_wins_over_one_that_competes(day1):
    sheet = "Name,Answer,Final answer\nPim,A,B"
    assert reading(day1, sheet) == {"Pim": "ASK"}
    assert reading(day1, sheet, columns={"answer": "final answer"}) == {"Pim": "B"}


def test_a_column_of_days_leaves_out_the_earlier_ones(day2):
    assert reading(day2, "Day,Name,Answer\n1,Pim,A\n2,Odo,B") == {"Odo": "B"}


def test_a_form_with_only_addresses_asks_whose_each_is(day1):
    assert reading(day1, "Username,Ate\np@example.com,yes") == {"p@example.com": "ASK"}


def test_a_title_that_names_another_day_makes_every_row_a_doubt(day2):
    assert reading(day2, "Plans for tomorrow\nName,Ate\nPim,yes") == {"Pim": "ASK"}


def test_an_x_among_both_ticks_and_blanks_is_asked_about(day1):
    assert reading(day1, "Name,Ate\nPim,x\nOdo,\nJuno,✓") == {"Pim": "ASK", "Juno": "ate"}


def test_a_reply_that_is_left_out_counts_once_however_many_of_its_cells_are_unclear(games):
    found = inbox(arena(games, 2), "Day,Name,Answer,Ate\n1,Pim,In the cave,yes\n2,Odo,B,yes")
    assert found.notes == ["Left out, as from an earlier day: 1 message."]
