import io
import zipfile
from pathlib import Path

import pytest

from gamemaker.errors import InputError
from gamemaker.files.source import LARGEST_FILE, MOST_ROWS
from gamemaker.files.table import Source, read_table
from tests.files.samples import INPUTS, workbook


def cells(source: Source) -> list[tuple[str, ...]]:
    return [row.cells for row in read_table(source).rows]


def zipped(name: str, content: bytes) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", "   "])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_usual_separator_and_line_end_is_read(separator: str, end: str) -> None:
    text = f"name{separator}score{end}Rue Hill{separator}7{end}"
    assert cells(text.encode()) == [("name", "score"), ("Rue Hill", "7")]


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        *(
            ("Zoë Inés Müller", encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "mac_roman", "cp850")
        ),
        ("Zoë O’Dell João Åsa Þór François", "cp1252"),
        ("Inés", "mac_roman"),
        ("Michał Wałęsa Dąbrowska", "cp1250"),
        ("Катя Иванова", "cp1251"),
    ],
)
def test_letters_survive_any_usual_encoding(names: str, encoding: str) -> None:
    assert cells(f"name,score\n{names},7\n".encode(encoding))[1] == (names, "7")


def test_rows_keep_the_numbers_that_a_spreadsheet_shows() -> None:
    for source in (b'a,b\n\n"two\nlines",x\nc,d', workbook([["a"], [], ["b"], ["c"]])):
        assert [row.number for row in read_table(source).rows] == [1, 3, 4]


def test_a_quoted_cell_keeps_its_separators() -> None:
    assert cells(INPUTS / "replies-forms.csv")[1][2:] == ("Uphill, to the rocks", "Eat;Drink")
    assert cells(INPUTS / "replies-sheets.csv")[2][2] == "A) Uphill, to the rocks"


def test_a_stray_quotation_mark_does_not_swallow_rows() -> None:
    assert cells(b'"Fox" Finch,5\n"Rue,11\n"Vane, C",2') == [
        ('"Fox" Finch', "5"),
        ('"Rue', "11"),
        ("Vane, C", "2"),
    ]


def test_the_kind_comes_from_the_content_not_the_extension(tmp_path: Path) -> None:
    (tmp_path / "roster.csv").write_bytes(workbook([["Rue", 7.0, True, "=1+1"]]))
    assert cells(str(tmp_path / "roster.csv")) == [("Rue", "7", "TRUE", "=1+1")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n", "an image"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1", "old .xls"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\x01\x02\x03", "not text"),
        (zipped("word/document.xml", b""), "Word"),
        (zipped("xl/workbook.xml", bytes(LARGEST_FILE + 1)), "10 MB"),
        (b"a" * (LARGEST_FILE + 1), "10 MB"),
        (b"a,b\n" * (MOST_ROWS + 1), "rows"),
        (b"a," * 600, "columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_its_cause(content: bytes, cause: str) -> None:
    with pytest.raises(InputError, match=cause):
        read_table(content)


def test_a_path_must_lead_to_a_file(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="is a folder"):
        read_table(tmp_path)
    with pytest.raises(InputError, match="no file"):
        read_table(tmp_path / "gone.csv")
