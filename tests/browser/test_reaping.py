"""From a form's file to a roster that is ready for Day 1."""

from collections import Counter
from itertools import product

from playwright.sync_api import expect

from tests.browser.host import button, open_tab, unfold, until
from tests.browser.waiting import settle
from tests.integration.safety.seasons import photo

NAMES = [
    " ".join(each)
    for each in product(
        ["Ash", "Bryn", "Colt", "Dara", "Ember", "Flint"], ["Adze", "Burl", "Reef", "Slate", "Row"]
    )
]
FORM = "Timestamp,Your name,Instagram handle,Pronouns,District,Why you?\n" + "".join(
    f"2027/01/02 10:{n:02}:00,{name},@player{n},they/them,{n % 3 + 1 if n % 2 else ''},For glory\n"
    for n, name in enumerate(NAMES)
)
COUNT_THE_HOSTS_WORK = """window.done = {pointerdown: 0, input: 0};
addEventListener("pointerdown", () => done.pointerdown++, true);
addEventListener("input", (event) => (done.input += event instanceof InputEvent), true);"""


def choose_files(page, opener, files, kind):
    with page.expect_file_chooser() as chooser:
        opener.click()
    chooser.value.set_files([{"name": n, "mimeType": kind, "buffer": b} for n, b in files.items()])


def test_30_sign_ups_become_24_ready_tributes_in_12_clicks_and_no_typing(panel, page):
    season = panel.games.new_season("75th Games")
    page.add_init_script(COUNT_THE_HOSTS_WORK)
    page.goto(f"{panel.url}/today?season={season.id}")
    button(page, "Go to Tributes").click()
    open_tab(page, "Sign-ups")
    upload = page.get_by_test_id("stFileUploaderDropzone").get_by_role("button")
    choose_files(page, upload.filter(visible=True), {"form.csv": FORM.encode()}, "text/csv")
    button(page, "Add 30 applicants").click()
    button(page, "Hold the reaping").click()
    expect(page.locator('canvas[aria-label^="The reaping. District 1: "]')).to_be_visible()
    button(page, "Skip ahead").click()
    button(page, "Give the scores").click()
    button(page, "Roll the scores").click()
    expect(button(page, "Start Day 1")).to_be_visible()
    settle(page)
    unfold(page, "Portraits")
    pictures = {f"{name}.png": photo() for name in NAMES}
    choose_files(page, button(page, "Choose pictures"), pictures, "image/png")
    button(page, "Save 30 portraits").click()
    until(page, lambda: len(panel.games.store.profiles.portrait_ids(season.id)) == 24)
    open_tab(page, "Links")
    expect(page.get_by_text("0 of 24 handed out.")).to_be_visible()

    assert page.evaluate("done") == {"pointerdown": 12, "input": 0}
    tributes = season.tributes()
    assert Counter(each.district for each in tributes) == {str(n): 2 for n in range(1, 13)}
    assert all(2 <= each.training_score <= 12 for each in tributes)
    assert season.handles == {each.name: f"@player{NAMES.index(each.name)}" for each in tributes}
    assert len({*season.invitations.values()}) == 24
