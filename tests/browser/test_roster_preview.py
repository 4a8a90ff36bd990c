"""Each row of a roster's preview has a tick, on a laptop and on a phone."""

import pytest
from playwright.sync_api import expect

from .host import button, settle

PASTE = (
    "The 75th Games\n\nDistrict 1Edit\nMara Quill (17, she/her) @mara\nTeo Banks\n"
    "District 2Edit\nIvy Stroud\nTBD\nivy\nDax Holloway\n24\nwho is next?"
)


@pytest.mark.parametrize("width", [1366, 390])
def test_only_the_ticked_rows_are_added(page, panel, width):
    season = panel.games.new_season("Games")
    page.set_viewport_size({"width": width, "height": 844})
    page.goto(f"{panel.url}/tributes")
    page.get_by_label("Type or paste tributes").fill(PASTE)
    button(page, "Preview").click()
    expect(button(page, "Add 4 tributes")).to_be_enabled()
    expect(page.get_by_role("checkbox", name="24", exact=True)).not_to_be_checked()
    for name, count in (("ivy", 5), ("Teo Banks", 4)):
        page.get_by_test_id("stCheckbox").get_by_text(name, exact=True).click()
        expect(button(page, f"Add {count} tributes")).to_be_enabled()
        settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    button(page, "Add 4 tributes").click()
    expect(page.get_by_text("The roster is saved.")).to_be_visible()
    added = [(each.name, each.district) for each in season.tributes()]
    assert added == [("Mara Quill", "1"), ("Ivy Stroud", "2"), ("ivy", "2"), ("Dax Holloway", "2")]
