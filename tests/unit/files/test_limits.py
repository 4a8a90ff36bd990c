"""Files that ask for too much. What refusing them costs is in `benchmarks.limits`."""

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.files import pictures
from gamemaker.files.decks import read_deck
from tests.unit.files.oversized import (
    PICTURES,
    ROSTERS,
    TABLES,
    TOML,
    cell,
    far_blanks,
    far_rows,
    lines_of,
    picture_of,
    rows_of,
    workbook_of,
)
from tests.unit.files.test_table import read_table
from tests.unit.look.pictures import opened, saved


@pytest.mark.parametrize("name", TABLES)
def test_a_table_past_a_limit_is_refused_with_that_limit(name):
    make, limit = TABLES[name]
    with pytest.raises(gm.InputError, match=limit):
        gm.read_roster(make())


@pytest.mark.parametrize("read", [gm.house_rules, read_deck])
@pytest.mark.parametrize("name", TOML)
def test_rules_or_a_deck_past_a_limit_are_refused_with_that_limit(name, read):
    make, limit = TOML[name]
    with pytest.raises(gm.InputError, match=limit):
        read(make())


def test_dots_in_a_comment_or_a_short_key_are_no_deep_key():
    rules = f"# {'.' * 80}\n# {'One more thing. ' * 30}\nprices.rope = 2"
    assert gm.house_rules(rules.encode()).prices["rope"] == 2


def test_a_far_row_is_read_under_its_own_number():
    assert [(row.number, row.cells) for row in read_table(far_rows()).rows] == [(10**6, ("Rue",))]


def test_a_far_cell_that_holds_nothing_is_no_column():
    assert len(gm.read_roster(far_blanks())) == 100


def test_a_formula_shows_its_saved_result_or_else_itself():
    sums = "<c><f>1+1</f><v>2</v></c><c><f>2+2</f></c>"
    book = workbook_of(1, rows_of(1, lambda n: cell("A", n) + sums))
    assert read_table(book).rows[0].cells == ("Rue", "2", "=2+2")


def test_a_spreadsheets_empty_rows_count_against_no_limit(season):
    padding = b",,\n" * 50_000
    assert len(gm.read_roster(b"Rue,,\nCato,,\n" + padding)) == 2
    assert len(season.import_replies(b"Name,Ate,Drank\nA,yes,no\n" + padding).recorded) == 1


def test_records_with_many_keys_between_them_count_as_cells():
    with pytest.raises(gm.InputError, match="200,000 cells"):
        gm.read_roster([dict.fromkeys(range(400)), *[{}] * 1000])


def test_lines_inside_one_cell_count_as_rows_of_a_typed_reply(season):
    with pytest.raises(gm.InputError, match="20,000 rows"):
        season.import_replies(b'A: ate,"' + b",b\n" * 41_000 + b'"')


@pytest.mark.parametrize("name", ROSTERS)
def test_a_roster_that_is_far_too_long_is_refused_in_any_layout(name):
    with pytest.raises(gm.InputError, match="more than 500 tributes"):
        gm.read_roster(ROSTERS[name]())


def test_the_largest_season_can_be_written_as_profiles():
    details = "Age: 12\nDistrict: 3\nPronouns: she/her\nWeapon: sling\nSkills: climbing, hiding"
    assert len(gm.read_roster(lines_of(f"Name: Rue {{}}\n{details}\n", count=500))) == 500


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_past_a_limit_is_refused_with_that_limit(name):
    make, limit = PICTURES[name]
    data = make()
    for use in pictures.portrait, pictures.logo, pictures.background:
        with pytest.raises(gm.InputError, match=limit):
            use(data)


def test_a_phones_photo_of_64_megapixels_is_taken():
    photo = picture_of("JPEG", (9248, 6936), "L")
    assert opened(pictures.portrait(photo + bytes(15 * 2**20))).size == (384, 384)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_a_large_picture_is_shrunk_whole_and_stands_upright(kind):
    picture, exif = Image.new("RGB", (3001, 1501), "blue"), Image.Exif()
    picture.paste("red", (0, 0, 1500, 1501))
    exif[274] = 6  # Turn it a quarter to the right.
    logo = opened(pictures.logo(saved(picture, kind, exif=exif))).convert("RGBA")
    assert logo.size == (120, 240)
    (top, *_), (bottom, *_) = logo.getpixel((60, 1)), logo.getpixel((60, 238))
    assert top - bottom > 230
    assert logo.getchannel("A").getextrema() == (255, 255)


def test_a_table_that_is_too_wordy_for_a_list_is_still_asked_about_as_a_table():
    with pytest.raises(gm.InputError, match="not clear what the columns hold"):
        gm.read_roster(lines_of("Rue {}" + ",a few words" * 30, count=400))
