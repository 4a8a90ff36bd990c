import csv
import io
import json
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.files import archive
from gamemaker.files.archive import read_archive, write_archive
from gamemaker.services import exports
from gamemaker_dashboard.cli import main
from tests.arena import ODD_NAME, draw_the_rest, picture
from tests.integration.safety.seasons import everything


def as_json(season):
    return exports.exported(season._journal, season, ".json")


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    with gm.open(tmp_path_factory.mktemp("original") / "games.db") as games:
        yield everything(games)


@pytest.fixture(scope="module")
def exported(original):
    return as_json(original)


def test_export_import_and_export_again_gives_the_same_season(games, original, exported, tmp_path):
    copy = games.import_season(exported)
    copy.export(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == exported
    assert (picture(copy), copy.handles) == (picture(original), original.handles)
    assert [t.view() for t in copy.tables] == [t.view() for t in original.tables]
    assert json.loads(exported)["players"][0]["portrait"]
    draw_the_rest(copy)


def test_an_import_never_replaces_a_season(games, exported):
    games.import_season(exported)
    with pytest.raises(gm.RuleError, match="already a season called Everything"):
        games.import_season(exported)
    assert games.import_season(exported, "Twin").living == games.season("Everything").living


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor_still_imports(games, exported, encoding):
    text = json.dumps(json.loads(exported), indent=4).replace("\n", "\r\n")
    assert as_json(games.import_season(text.encode(encoding))) == exported


def edited(exported, change):
    values = json.loads(exported)
    change(values)
    return json.dumps(values).encode()


@pytest.mark.parametrize(
    ("change", "place"),
    [
        (
            lambda v: v["log"][0]["events"][1]["line"].update(name="Z"),
            "entry 1 of the season's log",
        ),
        (lambda v: v["log"][4].update(at="noon"), "entry 5 of the season's log, at “at”"),
        (lambda v: v["log"][4]["events"][0].update(kind="cheat"), "entry 5 of"),
        (lambda v: v["log"].pop(6), "entry 7 of"),
        (lambda v: v["log"].pop(), "the end of one of its lists"),
        (lambda v: v["players"][1].update(handle="@other"), "player 2"),
        (
            lambda v: v["tables"][1]["log"][1]["events"][0].update(approval=[9] * 6),
            "entry 2 of table 2",
        ),
        (lambda v: v.pop("tables"), "top level, at “tables”"),
        (lambda v: v.update(version=v["version"] + 1), "newer Gamemaker"),
        (lambda v: v.update(format="other"), "not a season's export"),
    ],
)
def test_an_edited_export_is_refused_with_the_place_named(games, exported, change, place):
    with pytest.raises(gm.InputError, match=place):
        games.import_season(edited(exported, change))
    assert games.seasons == []


def test_a_truncated_export_is_refused_with_its_line(games, exported):
    with pytest.raises(gm.InputError, match="cut short or broken at line 40"):
        games.import_season(b"\n".join(exported.split(b"\n")[:40]))


def test_an_export_sealed_again_after_an_edit_is_refused_or_works(games, exported):
    whole = read_archive(exported)
    refused = 0
    for gone in range(len(whole.log)):
        log = [*whole.log[:gone], *whole.log[gone + 1 :]]
        try:
            picture(
                games.import_season(write_archive(replace(whole, log=log, tables=[])), str(gone))
            )
        except gm.InputError:
            refused += 1
    assert refused > len(whole.log) / 2


@settings(max_examples=50)
@given(st.data())
def test_any_damage_gives_a_season_or_a_refusal(exported, data):
    at = data.draw(st.integers(0, len(exported)))
    damaged = exported[:at] + data.draw(st.binary(max_size=4)) + exported[at + 2 :]
    with gm.open(":memory:") as games:
        try:
            assert as_json(games.import_season(damaged)) == exported
        except gm.InputError:
            assert games.seasons == []


def test_a_name_like_a_formula_stays_text_in_a_workbook_and_in_csv(original):
    book = openpyxl.load_workbook(
        io.BytesIO(exports.exported(original._journal, original, ".xlsx"))
    )
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=1+1")} == {"s"}
    assert ODD_NAME in [cell.value for cell in cells]
    rows = list(
        csv.DictReader(
            io.StringIO(exports.exported(original._journal, original, ".csv").decode("utf-8-sig"))
        )
    )
    assert [row["name"] for row in rows[:2]] == [ODD_NAME, "'=1+1"]
    assert (rows[2]["alliance"], int(rows[2]["total"])) == (
        "-1",
        original.death_wheel(1).entries["C"],
    )


def test_an_export_to_a_bad_place_says_why(original, tmp_path):
    with pytest.raises(gm.RuleError, match="End it in"):
        original.export(tmp_path / "games.db")
    with pytest.raises(gm.StorageError, match="cannot be written"):
        original.export(tmp_path / "missing" / "season.json")


def test_the_terminal_exports_imports_and_backs_up(games, season, tmp_path):
    file, other = str(tmp_path / "s.json"), str(tmp_path / "other.db")
    assert main(["export", season.name, file, "--db", str(games.path)]) == 0
    assert main(["export", season.name, file, "--db", str(games.path)]) == 1
    assert main(["export", season.name, file, "--db", str(games.path), "--overwrite"]) == 0
    assert main(["import", file, "--db", other, "--name", "Moved"]) == 0
    assert main(["backup", str(tmp_path / "copy.db"), "--db", other]) == 0
    assert main(["backup", other, "--db", other]) == 1
    with gm.open(tmp_path / "copy.db") as copy:
        assert picture(copy.season("Moved")) == picture(season)


@pytest.mark.parametrize(
    ("change", "last"),
    [(lambda s: s.add_tributes([{"name": "Late"}]), 4), (lambda s: s.remove_tribute("B"), 2)],
)
def test_who_withdrew_before_day_one_stays_last_as_the_roster_changes(games, new, change, last):
    season = new(3, start=False)
    season.withdraw("A")
    change(season)
    copy = games.import_season(exports.exported(season._journal, season, ".json"), "Copy")
    assert season.tribute("A").left.place == copy.tribute("A").left.place == last


def test_a_roster_that_everyone_left_before_day_one_still_imports(games, new):
    season = new(2, start=False)
    season.withdraw("A")
    season.withdraw("B")
    assert (
        games.import_season(exports.exported(season._journal, season, ".json"), "Copy").living == []
    )


def test_a_large_season_is_written_tightly_and_read_like_any_other(
    games, original, exported, monkeypatch
):
    monkeypatch.setattr(archive, "_LARGEST_INDENTED", 0)
    tight = as_json(original)
    assert len(tight) < 0.7 * len(exported)
    for name, written in {"Tight": tight, "Indented": exported}.items():
        assert picture(games.import_season(written, name)) == picture(original)
    with pytest.raises(gm.InputError, match="cut short or broken at line 9000,"):
        games.import_season(b"\n".join(exported.split(b"\n")[:9000]))


def test_an_export_that_could_not_be_read_again_is_not_written(original, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_EXPORT", 1000)
    with pytest.raises(gm.RuleError, match=r"at most 250 MB\. Keep a backup"):
        original.export(tmp_path / "large.json")
    assert not (tmp_path / "large.json").exists()


@pytest.mark.parametrize("item", [b"{}", b"[]", b"0", b'{"a":1}'])
@pytest.mark.parametrize("start", [b"[", b'{"format":"gamemaker-season","log":[{"events":['])
def test_a_long_list_of_something_else_is_refused_without_being_parsed(games, start, item):
    with pytest.raises(gm.InputError, match="not a season's export"):
        games.import_season(start + (item + b",") * 10_000 + b"broken")
