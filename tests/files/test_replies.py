from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaker.errors import InputError
from gamemaker.files.inbox.matching import Matcher
from gamemaker.files.inbox.replies import read_replies
from gamemaker.files.inbox.tally import read_tally
from gamemaker.files.inbox.voters import read_voters
from tests.arena import ODD_NAME
from tests.files.samples import INPUTS, OPTIONS, QUESTION, workbook

NAMES = ["Rue", "Cato", "Zoë Marlow", "Ash Collier", "Ash Tally", "Tribute 7", ODD_NAME]
MATCHER = Matcher(NAMES, {"Rue": "@little.bird11", "Cato": "sword_2"})
SAMPLES = [path.read_bytes() for path in sorted(INPUTS.glob("replies*"))]
PIECES = [
    *("name", "Answer", "Ate", "Sponsors", "from", "Rue", "@sword_2", "Ash", "B", "Eat", "yes"),
    *(OPTIONS["A"], "5", "1,200", "²", "-", "+", ":", ",", ";", "\t", '"', "\n", "\n", " ", "  "),
]


def replies(typed, question=QUESTION, options=OPTIONS, **choices):
    source = typed.encode() if isinstance(typed, str) else typed
    return read_replies(source, MATCHER, question, options, **choices)


def reading(found):
    assert not found.problems
    return [astuple(line)[1:5] for line in found.recorded]


@pytest.mark.parametrize(
    "source",
    [
        "Name,Answer,Ate,Drank\nRue,B,yes,no",
        "Day 3 replies\n\nWho;Choice;Food;Water\nrue;option b;x;0",
        "Name,Answer,Ate,Drank\nRue,Downhill, to the stream,yes,no",
        "Instagram,Vote,Did you eat?,Did you drink?\nLittle.Bird11,B) Downhill to the stream,✔️,❌",
        "Name,Handle,Answer,Ate,Drank\nBirdie,@little.bird11,B,ate,didn't drink",
        "Name,Q1,Food and water [Eat],Food and water [Drink]\nRue,B,Yes,No",
        'Name,Tick\nRue,"Downhill, to the stream, Eat"',
        'Name,Answer,Today\nRue,B,"Eat, Hide"',
        "Name,Answer,Ate,Drank\nRue,what?,yes,yes\nRue,B,,no",
        "Rue\tB\tEat",
        "1. Rue: Downhill, to the stream, ate, didn't drink",
        "@little.bird11 - b, ate but no water",
        "Name\tAnswer\tAte\tDrank\nRue\tB\tY\tN".encode("utf-16"),
        workbook([["Tribute", "Answer", "Ate", "Drank"], ["Rue", "B", True, False]]),
    ],
)
def test_a_reply_reads_the_same_however_it_is_written(source):
    assert reading(replies(source)) == [("Rue", "B", True, False)]


@pytest.mark.parametrize(
    "typed",
    ["Name,Answer,Notes\nRue,B,wants to eat soon", "Name,Answer,Tick all that apply\nRue,B,Hide"],
)
def test_a_column_about_something_else_makes_nobody_go_hungry(typed):
    assert reading(replies(typed)) == [("Rue", "B", None, None)]


def test_a_question_about_drinking_is_not_taken_for_the_water_report():
    typed, question = "Name,Do you drink it?,Did you drink?\nRue,No,Yes", "Do you drink it?"
    found = replies(typed, question, {"A": "Yes", "B": "No"})
    assert reading(found) == [("Rue", "B", None, True)]


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("Name,Answer\nCato,A\nRue,C", "Row 3: “C” is not one of the options."),
        ("Name,Answer\nRue,A) Downhill to the stream", "Row 2: “A) Downhill"),
        ('Name,Answer\nRue,"Uphill, to the rocks, Downhill, to the stream"', "Row 2: A and B are"),
        ("Name,Answer,Ate\nRue,A,maybe", "Row 2: Ate is “maybe”."),
        ("Name,Day 1,Day 2\nRue,A,B", "Answer could be “Day 1” or “Day 2”."),
        ("Rue,A,yes,no", "It is not clear what “Column 3” says yes or no to."),
        ("Rue: sideways", "Row 1: “sideways” is not understood."),
    ],
)
def test_a_doubtful_reply_is_a_problem(typed, problem):
    (found,) = replies(typed).problems
    assert str(found).startswith(problem)


def test_the_host_settles_doubtful_columns():
    assert reading(replies("Rue,A,yes,no", columns={"ate": 3, "drank": 2})) == [
        ("Rue", "A", False, True)
    ]
    found = replies("Name,Day 1,Day 2\nRue,A,B", columns={"answer": "day 2"})
    assert reading(found) == [("Rue", "B", None, None)]


@pytest.mark.parametrize(
    ("written", "candidates"),
    [
        ("Ash", {"Ash Collier", "Ash Tally"}),
        ("Marlow", {"Zoë Marlow"}),
        ("@sword_3", {"Cato"}),
        ("Rue (@sword_2)", {"Rue", "Cato"}),
    ],
)
def test_a_doubtful_name_is_offered_and_records_nothing(written, candidates):
    found = replies(f"Name,Answer\n{written},A")
    assert not found.recorded
    assert set(found.near_matches[0].candidates) == candidates


def test_an_accent_tells_two_tributes_apart():
    matcher = Matcher(["Zoe", "Zoë"], {})
    assert [matcher.certain(name) for name in ("ZOE", "zoë", "Zoé")] == ["Zoe", "Zoë", None]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        *(
            (typed, [("Rue", 5, "")])
            for typed in ("Rue 5", "Rue: +5", "• Rue - 5 sponsors", "1. Rue (5)", "+5 for Rue")
        ),
        *((typed, [("Rue", 5, "")]) for typed in ("Rue-5", "Rue+5", "Rue x5", "Rue;5,0", "Rue 5.")),
        ("@little.bird11, 5, from Mags", [("Rue", 5, "Mags")]),
        ("Rue 5 from District 11", [("Rue", 5, "District 11")]),
        ("Tribute 7 5\nRue 1,200", [("Tribute 7", 5, ""), ("Rue", 1200, "")]),
        ("Rue 5, Cato 3", [("Rue", 5, ""), ("Cato", 3, "")]),
        (f"{ODD_NAME} 2", [(ODD_NAME, 2, "")]),
        ("Sponsor,District,Tribute,Amount\nCato,11,Rue,5\n,2,Cato,0", [("Rue", 5, "Cato")]),
        ("Tribute,Sponsor\nRue,5", [("Rue", 5, "")]),
    ],
)
def test_a_tally_is_read_as_hosts_type_it(typed, expected):
    assert reading(read_tally(typed.encode(), MATCHER)) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Rue -5",
        "Rue 2.5",
        "Rue 1.200",
        "Rue",
        "Tribute 7",
        "Rue,11,5",
        "Rue: five",
        "Rue 5 + 3",
        "Rue (-5)",
        "Rue –5",
    ],
)
def test_a_doubtful_number_is_a_problem_that_names_its_row(line):
    found = read_tally(f"Cato 1\n{line}".encode(), MATCHER)
    assert [problem.row for problem in found.problems] == [2]


@pytest.mark.parametrize(
    "pasted",
    ["@little.bird11 @sword_2", "little.bird11 sword_2", "1. Rue\n2. Cato", "rue, cato, Rue"],
)
def test_voters_are_read_as_a_poll_lists_them(pasted):
    assert read_voters(pasted, MATCHER).recorded == ["Rue", "Cato"]


@settings(max_examples=400)
@given(
    st.binary(max_size=200)
    | st.lists(st.sampled_from(PIECES), max_size=30).map(lambda pieces: "".join(pieces).encode())
    | st.builds(
        lambda sample, at, noise: sample[:at] + noise + sample[at + len(noise) :],
        st.sampled_from(SAMPLES),
        st.integers(0, 400),
        st.binary(max_size=8),
    )
)
def test_any_bytes_give_a_result_or_an_input_error(data):
    with suppress(InputError):
        assert {reply.tribute for reply in replies(data).recorded} <= set(NAMES)
    with suppress(InputError):
        assert all(pledge.count > 0 for pledge in read_tally(data, MATCHER).recorded)


@pytest.mark.parametrize(
    "lines", ["Rue: ate, drank\nCatto: ate, drank", "Catto: ate, drank\nRue: ate"]
)
def test_a_typed_line_with_a_misspelt_name_is_no_header(lines):
    found = replies(lines, "", {})
    assert [line.tribute for line in found.recorded] == ["Rue"]
    assert [near.written for near in found.near_matches] == ["Catto"]
