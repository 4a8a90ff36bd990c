import io
import zipfile
from pathlib import Path

import pytest

from gamemaker.common.limits import LARGEST_FILE
from gamemaker.errors import InputError
from gamemaker.files.encoding import ENCODINGS
from gamemaker.files.source import Source, read_bytes
from gamemaker.files.table import MOST_ROWS, Table, read_tables
from tests.folders import INPUTS
from tests.unit.files.samples import workbook


def read_table(source: Source, encoding: str | None = None) -> Table:
    return read_tables(read_bytes(source), encoding)[0]


def cells(source: Source, encoding: str | None = None) -> list[tuple[str, ...]]:
    return [row.cells for row in read_table(source, encoding).rows]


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


@pytest.mark.parametrize("separator", [";", "\t", "|", "   "])
def test_titles_short_rows_and_commas_in_cells_do_not_hide_the_separator(separator: str) -> None:
    rows = [("Reaping, day one",), ("name", "score", "note"), ("Rue, Jr.", "10,0"), ("Bo", "7,0")]
    assert cells("\n".join(map(separator.join, rows)).encode()) == rows


def test_spaces_that_align_commas_are_not_the_separator() -> None:
    assert cells(b"name,   score\nRue   , 7") == [("name", "score"), ("Rue", "7")]


@pytest.mark.parametrize("names", ["Zoë", "Inés Müller", "O’Dell João Åsa Þór Šárka", "OTTO"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_unicode_and_windows_1252_are_read_unasked(names: str, encoding: str) -> None:
    assert cells(f"{names}\n{names}".encode(encoding)) == [(names,), (names,)]


def test_an_accent_far_down_a_long_file_is_read() -> None:
    text = f"{'x' * 99}\n" * 5000 + "Zoë Marlow"
    assert cells(text.encode("cp1252"))[-1] == cells(text.encode())[-1] == ("Zoë Marlow",)


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        ("Zoë Inés Müller", "mac_roman"),
        ("Zoë Inés Müller", "cp850"),
        ("Michał Wałęsa Dąbrowska", "cp1250"),
        ("Катя Иванова", "cp1251"),
    ],
)
def test_another_code_page_is_read_once_it_is_named(names: str, encoding: str) -> None:
    assert cells(f"name,score\n{names},7\n".encode(encoding), encoding)[1] == (names, "7")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_on_offer_can_be_read(encoding: str) -> None:
    assert cells("Rue,7\nBo,9".encode(encoding), encoding) == [("Rue", "7"), ("Bo", "9")]


def test_only_a_guessed_encoding_gets_a_note() -> None:
    (note,) = read_table("Zoë,7".encode("cp1252")).notes
    assert "encoding=" in note
    assert not read_table("Zoë,7".encode("cp1252"), "cp1252").notes
    assert not any(read_table(text.encode()).notes for text in ("Zoë,7", "Rue,7", ""))


@pytest.mark.parametrize(
    ("saved_as", "encoding", "cause"),
    [
        ("cp1252", "utf-8", "cannot be read as .*UTF-8.*choose another encoding"),
        ("cp1252", "utf-16", "cannot be read as .*UTF-16"),
        ("utf-16", "cp1252", "cannot be read as .*Windows-1252"),
        ("mac_roman", None, "choose another encoding"),
        ("utf-8", "klingon", "“klingon” is not an encoding. Give one such as"),
        ("utf-8", "base64", "not an encoding"),
    ],
)
def test_a_wrong_encoding_is_refused_with_its_cure(
    saved_as: str, encoding: str | None, cause: str
) -> None:
    with pytest.raises(InputError, match=cause):
        read_table("François,7\nBo,10".encode(saved_as), encoding)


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
