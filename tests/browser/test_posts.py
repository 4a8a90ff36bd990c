import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from gamemaker.host.posts import post_set
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.posts.sets import titles
from tests.arena import ODD_NAME, hurt, kill, next_day, roster
from tests.browser import stage_harness
from tests.browser.host import button, choose, open_tab, settle

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', (e) => (clicks += e.isTrusted), true)"
# For each post: its lettering, and how far down the highest and lowest of it are, from 0 to 1.
LETTERING = """async ([set, format]) => {
  const { drawPost } = await import("/assets/posts/draw.js");
  const pens = CanvasRenderingContext2D.prototype, { fillText } = pens;
  pens.fillText = function (text, x, y) {
    const { actualBoundingBoxAscent: up, actualBoundingBoxDescent: down } = this.measureText(text);
    const share = (y) => this.getTransform().transformPoint({ x, y }).y / this.canvas.height;
    (this.canvas.edges ??= []).push(share(y - up), share(y + down));
    fillText.call(this, text, x, y);
  };
  const drawn = set.posts.map((post) => drawPost(set, post, format));
  pens.fillText = fillText;
  return drawn.map(({ texts, edges }) =>
    [texts.map(({ text }) => text).join(" "), Math.min(...edges), Math.max(...edges)]);
}"""


def asked(games, size=6):
    season = games.new_season("Games", roster(size), seed=1)
    season.edit_tribute("A", name=ODD_NAME)
    season.start_day()
    season.add_sponsors("B", 50)
    season.ask("Which berries?", ["Blue", "Black"], "A")
    return season


def saved(page, control):
    with page.expect_download() as download:
        control.click()
    return io.BytesIO(download.value.path().read_bytes())


def zip_button(page):
    return page.get_by_role("button", name="as a zip")


def test_the_evenings_zip_is_two_clicks_from_the_last_spin(page, panel):
    season = asked(panel.games)
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death(ODD_NAME)
    panel.games.broadcast.spin_seconds = 2
    page.goto(f"{panel.url}/spin")
    page.get_by_role("button", name="Spin for death 2").click()
    button(page, "Start Day 2").wait_for()
    page.evaluate(COUNT_CLICKS)
    open_tab(page, "Posts")
    with zipfile.ZipFile(saved(page, zip_button(page))) as files:
        assert page.evaluate("clicks") == 2
        names = [name[6:] for name in files.namelist() if name.startswith("story/")]
        assert [name[:2] for name in names] == [f"0{number}" for number in range(1, 9)]
        assert names[3] == "04-fallen-rue-red-x-5-b-zoë-b.jpg"
        words = files.read("captions.txt").decode("utf-8-sig")
        assert f"The cannon fires for {ODD_NAME}." in words
        for name in names:
            assert f"=== {name} ===" in words
            assert Image.open(files.open(f"story/{name}")).size == (1080, 1920)
            assert Image.open(files.open(f"feed/{name}")).size == (1080, 1350)


def test_a_hosts_choices_on_a_phone_outlast_the_players_orders(page, panel):
    season = asked(panel.games)
    next_day(season)
    season.ask("Which way?", ["Up", "Down"], "A")
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{panel.url}/spin")
    open_tab(page, "Posts")
    button(page, "Feed").click()
    page.get_by_label("Include The question").uncheck()
    preview = page.get_by_alt_text("tributes remain")
    expect(preview).to_have_js_property("naturalHeight", 1350)
    image = preview.get_attribute("src")

    season.player("B").send([{"do": "buy", "item": "food", "uses": 1}], day=2, id="one")
    season.add_sponsors("B", 5)
    expect(page.get_by_alt_text("B: sponsors 55.")).to_be_visible()
    assert preview.get_attribute("src") == image
    open_tab(page, "Scenes")
    open_tab(page, "Posts")
    with zipfile.ZipFile(saved(page, zip_button(page))) as files:
        assert files.namelist()[1:3] == ["story/01-who-is-left.jpg", "story/02-sponsors.jpg"]
    assert Image.open(saved(page, button(page, "Save The question"))).size == (1080, 1350)

    page.evaluate("addEventListener('copy', (e) => (window.copied = e.composedPath()[0].value))")
    button(page, "Copy caption of The question").click()
    assert page.evaluate("copied").startswith("❓ Which way?\nA) Up")
    choose(page, "Posts for", "Day 1")
    expect(page.get_by_label("Include The question")).to_be_checked()
    settle(page)
    for control in page.locator("ol .actions button").all():
        box = control.bounding_box()
        assert 0 <= box["x"] < box["x"] + box["width"] <= 360


@pytest.mark.parametrize(
    ("shape", "top", "foot"), [("story", (0.14, 0.19), (0.75, 0.8)), ("feed", (0, 0.09), (0.94, 1))]
)
def test_every_post_is_signed_uncut_and_fills_what_is_not_covered(browser, games, shape, top, foot):
    season = asked(games, 26)
    season.edit_tribute("C", name="Maximiliana Featherstonehaugh-Cholmondeley of the Lumber Camps")
    season.award("B", "Best dressed", 50)
    hurt(season)
    kill(season, season.living[2], ODD_NAME)
    season.start_day()
    season.crown("They refuse to fight")
    with stage_harness.opened(browser) as page:
        for title in titles(season.revealed()._state):
            made = post_set(season._journal, season.revealed(), on_stage(season._journal), title)
            for words, highest, lowest in page.evaluate(LETTERING, [made, shape]):
                assert "Games" in words
                assert "Day " in words
                assert "…" not in words
                assert top[0] < highest < top[1]
                assert foot[0] < lowest < foot[1]
