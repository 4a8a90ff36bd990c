from contextlib import suppress

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamemaker.errors import InputError
from gamemaker.roster import preview_roster, read_roster
from gamemaker.roster.reading import FIELDS, RosterRow
from tests.folders import INPUTS
from tests.unit.files.samples import workbook

SAMPLES = [path.read_bytes() for path in sorted(INPUTS.rglob("*.*"))] + [
    workbook([["name"], ["Rue"]])
]
PIECES = [
    *("name", "District", "D1", "Female", "Male", "score", "Rue", "1", "1.", "- ", ":", "²"),
    *(",", ";", "\t", "|", '"', "\n", "\n", " ", "  ", "{", "[", "#FFFFFF 0 0", "\u200b", "sep="),
]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("name,score\nRue,7\n\nCato,13", "Row 4: Training score is “13”."),
        ("name,score\nRue,7.5", "Row 2: Training score is “7.5”."),
        ("name,sponsors\nRue,1.000", "Row 2: Sponsors is “1.000”."),
        ("Rue\nCato\n RUE", "Row 3: “RUE” is already on row 1."),
        ('name,score\n"Rue\nCato",7', "Row 2: “Rue Cato” takes up several lines."),
        ("Rue - 7\nCato", "Row 1: “Rue - 7” has a number that could be a district"),
        ("name,score\n,7", "Row 2: The name is missing."),
        ("name,score\n#NAME?,7", "Row 2: The name “#NAME?” is a spreadsheet's error."),
        ("name,district\nVane, Cassius,1", "Row 2: There are more cells than headers."),
        ("name,score,score\nRue,1,2", "Row 1: Columns 2 and 3 could each be"),
        ("Rue,7\nCato,10", "Row 1: It is not clear what the columns hold."),
        ("D1: Rue\nwho knows\nD2: Cato", "Row 2: “who knows” does not look like"),
        ("name,score\nRue,7\n\nSaved on Monday", "Row 4: “Saved on Monday” stands alone"),
        ("Rue\n" + "Xx" * 41, "Row 2: The name “XxX"),
        ("Who,District\nRue,11", "No column of names was found."),
        ("name,score\n", "No tributes were found."),
        ("", "No tributes were found."),
    ],
)
def test_a_problem_names_its_row_and_stops_the_import(text: str, problem: str) -> None:
    preview = preview_roster(text.encode())
    assert [str(each)[: len(problem)] for each in preview.problems] == [problem]
    with pytest.raises(InputError) as refusal:
        preview.checked()
    assert problem in str(refusal.value)


def test_the_host_can_choose_the_columns() -> None:
    assert preview_roster(b"Who,District\nRue,11").headers == ["Who", "District"]
    chosen = preview_roster(b"Who,District\nRue,11", {"name": 0, "training_score": 1})
    assert chosen.checked() == [RosterRow("Rue", training_score=11)]
    assert preview_roster(b"Rue,7\nCato,10", {"district": 1}).checked()[0].district == "7"


def test_an_unfamiliar_header_is_not_taken_for_a_tribute() -> None:
    preview = preview_roster(b"Kto,Punkty\nRue,7", {"name": 0, "training_score": 1})
    assert preview.checked() == [RosterRow("Rue", training_score=7)]


@pytest.mark.parametrize("columns", [{"name": 9}, {"name": -1}, {"age": 0}])
def test_a_column_or_field_that_does_not_exist_is_refused(columns: dict[str, int]) -> None:
    with pytest.raises(InputError):
        preview_roster(b"name,score\nRue,7", columns)


@pytest.mark.parametrize("file", ["roster.csv", "roster-by-district.csv", "names.wheel"])
def test_confirming_the_columns_changes_nothing(file: str) -> None:
    preview = preview_roster(INPUTS / file)
    assert preview_roster(INPUTS / file, preview.columns) == preview


@pytest.mark.filterwarnings("ignore::gamemaker.RosterWarning")
def test_the_frame_is_accepted_back_unchanged() -> None:
    frame = read_roster(
        [
            {"name": "1. NA", "district": "D1", "training_score": 7.0, "sponsors": "1,200"},
            {"name": "None", "training_score": float("nan"), "alliance": None, "age": 12},
        ]
    )
    assert list(frame.columns) == list(FIELDS)
    assert preview_roster(frame).rows == [RosterRow("1. NA", "1", 7, 1200), RosterRow("None")]
    for source in (frame, frame.set_index("name"), frame.to_csv().encode()):
        pd.testing.assert_frame_equal(read_roster(source), frame)


@pytest.mark.parametrize("key", ["distrcit", "trainig_score", "aliance", "nmae", "Name"])
def test_a_mistyped_key_is_refused(key: str) -> None:
    with pytest.raises(InputError, match=f"Row 2: The key “{key}”"):
        read_roster([{"name": "Rue"}, {"name": "Cato", key: "1"}])


def test_a_roster_holds_at_most_500_tributes() -> None:
    names = [f"Player{i}x" for i in range(501)]
    assert len(read_roster("\n".join(names[:500]).encode())) == 500
    for source in ("\n".join(names).encode(), names, pd.DataFrame({"name": names})):
        with pytest.raises(InputError, match="more than 500"):
            preview_roster(source)


@st.composite
def damaged_samples(draw: st.DrawFn) -> bytes:
    sample = draw(st.sampled_from(SAMPLES))
    start = draw(st.integers(0, len(sample)))
    return sample[:start] + draw(st.binary(max_size=4)) + sample[start + draw(st.integers(0, 40)) :]


typed = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda parts: "".join(parts).encode())


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.binary() | st.text().map(str.encode) | typed | damaged_samples())
def test_any_bytes_give_a_result_or_an_input_error(data: bytes) -> None:
    with suppress(InputError):
        preview = preview_roster(data)
        assert preview.rows or preview.problems


@pytest.mark.parametrize("header", ["Approval", "Starting approval", "approval_points"])
def test_an_approval_column_is_the_starting_approval(games, header: str) -> None:
    source = f"Name,Score,{header}\nRue,7,12\nCato,10,".encode()
    assert read_roster(source)["approval"].tolist() == [12, 0]
    for name, roster in {"File": source, "Frame": read_roster(source)}.items():
        assert games.new_season(name, roster).approval == {"Rue": 12, "Cato": 0}


def test_approval_that_is_no_whole_number_is_a_problem() -> None:
    with pytest.raises(InputError, match="Row 2: Approval is “85%”"):
        read_roster(b"Name,Approval\nRue,85%")
