"""Files that are larger than a table may be, and that the panel must still take."""

import pytest
from playwright.sync_api import expect

from gamemaker.common.limits import LARGEST_FILE
from gamemaker.services.exports import exported
from tests.arena import roster
from tests.unit.look.pictures import opened, plain

from .host import button, choose, settle, unfold, visit

PADDING = b" " * (LARGEST_FILE + 2**21)


@pytest.fixture
def season(panel):
    return panel.games.new_season("Games", roster(4))


def upload(page, content):
    file = {"name": "large", "mimeType": "application/octet-stream", "buffer": content + PADDING}
    with page.expect_request_finished(lambda request: "/upload_file/" in request.url):
        page.locator("input[type=file]").set_input_files(file)


def test_a_phones_photo_can_be_uploaded(panel, season, page):
    page.goto(f"{panel.url}/tributes?season={season.id}")
    choose(page, "A dispute", "A")
    upload(page, plain("gold"))
    expect(page.get_by_text("A has a portrait.")).to_be_visible()


def test_many_portraits_take_three_clicks_and_a_doubt_is_asked_about(panel, season, page):
    named = {"01_a.png": plain("red"), "IMG_7 - B.png": plain("blue"), "IMG_8.png": plain("lime")}
    named["D.png"] = b"Not a picture"
    page.goto(f"{panel.url}/tributes?season={season.id}")
    unfold(page, "Portraits")
    with page.expect_file_chooser() as chooser:
        button(page, "Choose pictures").click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/png", "buffer": data} for name, data in named.items()]
    )
    expect(page.get_by_text("D.png: This picture cannot be read.")).to_be_visible()
    expect(button(page, "Save 2 portraits")).to_be_visible()
    choose(page, "8", "C")
    button(page, "Save 3 portraits").click()
    expect(page.get_by_text("Still without one: D.")).to_be_visible()
    saved = panel.games.store.profiles.portraits(season.id)
    colours = [opened(saved[id_]).getpixel((9, 9))[:3] for id_ in sorted(saved)]
    assert ["RGB"[each.index(max(each))] for each in colours] == ["R", "B", "G"]


def test_a_large_export_can_be_imported(panel, season, page):
    page.goto(f"{panel.url}/tributes?season={season.id}")
    visit(page, "Seasons")
    unfold(page, "Export or import")
    button(page, "Import the season").click()
    expect(page.get_by_text("“The export” is blank.")).to_be_visible()
    page.get_by_label("Another name").fill("Twin")
    upload(page, exported(season.journal, season, ".json"))
    expect(page.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
    settle(page)
    button(page, "Import the season").click()
    expect(page.get_by_text("The season is imported.")).to_be_visible()
    assert panel.games.season("Twin").living == season.living
