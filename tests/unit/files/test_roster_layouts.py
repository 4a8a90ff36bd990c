from typing import Any

import pytest
from openpyxl import Workbook

from gamemaker.roster import preview_roster
from gamemaker.roster.reading import RosterRow
from tests.folders import INPUTS
from tests.unit.files.samples import saved, workbook

NAMES = ["Zoë Marlow", "Cassius Vane", "Inés Quarry", "Bram O'Dell", "Wren Tally", "Ash Collier"]
DISTRICTS = ["1", "1", "2", "2", "12", "12"]
SCORES = [10, 9, 11, 7, 6, 12]
FOUR = [("Zoë", "1"), ("Cato", "1"), ("Inés", "2"), ("Bram", "2")]
ODD_NAMES = [
    *("*Rue* :red[x] $5 <b>Zoë</b> 🔥", "=1+1", "NA", "None", "007", "D1F", "[x] Rue"),
    *('"Fox" Finch', "50 Cent", "Salt and Pepper", "-Ash-", "#1 Fan", "@rue", "M. Night"),
]


def read(source: str | bytes) -> list[RosterRow]:
    return preview_roster(source.encode() if isinstance(source, str) else source).checked()


def placed(source: str | bytes) -> list[tuple[str, str]]:
    return [(row.name, row.district) for row in read(source)]


@pytest.mark.parametrize(
    ("file", "also"),
    [
        ("roster.csv", {"district": DISTRICTS, "training_score": SCORES}),
        (
            "roster-excel-europe.csv",
            {
                "district": DISTRICTS,
                "training_score": SCORES,
                "handle": [f"@player{i}" for i in range(6)],
            },
        ),
        ("roster-pasted.txt", {"district": DISTRICTS}),
        ("roster-by-district.csv", {"district": DISTRICTS}),
        ("cast-brantsteele.txt", {"district": DISTRICTS}),
        ("characters.json", {"pronouns": ["she/her", "he/him", "they/them"] * 2}),
        ("names.wheel", {}),
    ],
)
def test_every_sample_holds_the_same_six_tributes(file: str, also: dict[str, Any]) -> None:
    expected = [RosterRow(n, **{k: v[i] for k, v in also.items()}) for i, n in enumerate(NAMES)]
    assert preview_roster(INPUTS / file).checked() == expected


@pytest.mark.parametrize(
    "text",
    [
        "TRIBUTES\tDist.\tAge\nZoë\t01\t16\nCato\t1.0\t17\nInés\t2.00E+00\t\nBram\tDistrict Two\t",
        "Name,District\nZoë,D1F\nCato,1M\nInés,District 2 Female\nBram,2 (male)",
        "Our Games,\n,\nDistrict,Name\n1,Zoë\n,Cato\n2,Inés\n,Bram",
        "District,Name\nDistrict 1,\n,Zoë\n,Cato\nDistrict 2,\n,Inés\n,Bram",
        "Player,Tribute,District\na,Zoë,1\nb,Cato,1\nc,Inés,2\nd,Bram,2\nTotal,4,",
        "What is your tribute's name?,Which district?\nZoë,1\nCato,1\nInés,2\nBram,2",
        "| Name | District |\n|---|---|\n| Zoë | 1 |\n| Cato | 1 |\n| Inés | 2 |\n| Bram | 2 |",
        "District,Tribute 1,Tribute 2\n1,Zoë,Cato\n2,Inés,Bram",
        "District 1,District 2\nZoë,Inés\nCato,Bram",
        "Tributes,\nD1,Zoë\nD1,Cato\nD2,Inés\nD2,Bram",
        "```csv\nname,district\nZoë,1\nCato,1\nInés,2\nBram,2\n```",
        "name,district,remark\nZoë,1,\nCato,1,\n,,half way\nInés,2,\nBram,2,",
        "Zoë,1\nCato,1\nInés,2\nBram,2",
        "D1\tF\tZoë\nD1\tM\tCato\nD2\tF\tInés\nD2\tM\tBram",
        "The 60th Games\nDistrict 1\n- Zoë\n- Cato\n\nDistrict 2:\n- Inés\n- Bram\nGood luck!",
        "**District 1**\nFemale: Zoë\nMale: Cato\n**District 2**\nFemale: Inés\nMale: Bram",
        "D1\nZoë\nCato\nD2\nInés\nBram",
        "District 1: Zoë, Cato\nDistrict 2: Inés & Bram",
        "D1F Zoë\nD1M Cato\nD2F Inés\nD2M Bram",
        "1. Zoë (District 1)\n2. Cato - D1\n3) Inés, District 2\n4. Bram from District 2",
        "Zoë, District 1\nCato, District 1\nInés, District 2\nBram, District 2",
        "1 - Zoë\n1 - Cato\n2 - Inés\n2 - Bram",
        "Here they are\n\n🔥 D1 F: Zoë\n🔥 D1 M: Cato\n🔥 D2 F: Inés\n🔥 D2 M: Bram",
    ],
)
def test_districts_are_read_however_they_are_laid_out(text: str) -> None:
    assert placed(text) == FOUR


@pytest.mark.parametrize(
    "text",
    [
        "Zoë\nCato\nInés",
        "Zoë, Cato and Inés",
        "Name\nZoë\nCato\nInés",
        "Tributes:\n1. Zoë\n2. Cato\n3. Inés",
        "• Zoë\n• Cato\n\n• Inés",
        "1.\tZoë\n2.\tCato\n3.\tInés",
        '"name"\n"Zoë"\n"Cato"\n"Inés"',
        "Zoë;;\nCato;;\nInés;;",
        '["Zoë", "Cato", "Inés"]',
        '{"wheelConfigs": [{"entries": [{"text": "Zoë"}, {"text": "Cato"}, {"text": "zoë"}, '
        '{"text": "Inés"}]}]}',
    ],
)
def test_a_list_needs_only_names(text: str) -> None:
    assert placed(text) == [("Zoë", ""), ("Cato", ""), ("Inés", "")]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_comes_through_exactly_or_is_asked_about(name: str) -> None:
    for names in ([name, "Ann", "Bo"], ["Ann", name, "Bo"], ["Ann", "Bo", name]):
        bare = "\n".join(names)
        table = "name,district,score\n" + "".join(f"{each},1,7\n" for each in names)
        assert [row.name for row in read(table)] == names
        for source in (bare.encode(), f"name\n{bare}".encode(), workbook([["name"], *zip(names)])):
            preview = preview_roster(source)
            assert [each.tribute.name for each in preview.candidates] == names
            assert len(preview.rows) + len(preview.problems) == len(names)


def test_a_comma_in_one_name_does_not_make_a_table() -> None:
    assert read("Ann\nBram O'Dell, Jr.\nBo")[1].name == "Bram O'Dell, Jr."
    assert len(read("Ann\nBo\nPlayer, the Bold\nCato")) == 4


def test_a_list_may_give_handles_and_pronouns() -> None:
    assert read("D11: Rue (she/her) @rue.11\nD2: Cato (@cato)") == [
        RosterRow("Rue", "11", handle="@rue.11", pronouns="she/her"),
        RosterRow("Cato", "2", handle="@cato"),
    ]


def test_first_and_last_names_are_joined() -> None:
    assert placed("First name,Last name\nZoë,Marlow\nRue,") == [("Zoë Marlow", ""), ("Rue", "")]


def test_each_tribute_of_a_district_row_keeps_their_own_score() -> None:
    rows = read("District,Female,Female score,Male,Male score\n1,Zoë,10,Cato,9")
    assert rows == [RosterRow("Zoë", "1", 10), RosterRow("Cato", "1", 9)]


def test_a_merged_cell_belongs_to_every_row_that_it_spans() -> None:
    rows: list[list[object]] = [
        ["Reaping"],
        ["District", "Name"],
        [1, "Zoë"],
        [None, "Cato"],
        [None, "Rue"],
    ]
    assert placed(workbook(rows, ["A1:B1", "A3:A4"])) == [*FOUR[:2], ("Rue", "")]


def test_one_missing_district_is_not_filled_in() -> None:
    assert placed("name,district\nZoë,1\nCato,\nRue,Capitol\nBo,13")[1:] == [
        ("Cato", ""),
        ("Rue", "Capitol"),
        ("Bo", "13"),
    ]


def test_the_sheet_with_the_roster_is_found() -> None:
    book = Workbook()
    book.worksheets[0].append(["Read me first"])
    sheet = book.create_sheet("Cast")
    sheet.append(["Name"])
    sheet.append(["Rue"])
    preview = preview_roster(saved(book))
    assert preview.rows == [RosterRow("Rue")]
    assert "Cast" in preview.notes[-1]


def test_an_older_simulator_cast_keeps_its_own_pronouns() -> None:
    cast = '{"characters": [{"name": "Rue", "gender_select": "other", "pronoun_str": "xe/xem"}]}'
    assert read(cast) == [RosterRow("Rue", pronouns="xe/xem")]
