import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from gamemaker.host.posts import own_post
from tests.arena import ODD_NAME, OWN_RULES, hurt, kill, next_day, roster
from tests.browser import stage_harness
from tests.browser.host import button, choose, settle, until, visit
from tests.posts import every_set

COUNT_CLICKS = "window.clicks = 0; addEventListener('click', (e) => (clicks += e.isTrusted), true)"
# A stand-in for a phone's share sheet, which notes what it was handed, and when.
SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ files, ...rest }) => {
  if (window.refusal) throw new DOMException("No", refusal);
  const names = files.map((file) => `${file.name} ${file.type}`);
  shared.push({ names, rest, tapped: navigator.userActivation.isActive, copied: window.copied });
};
addEventListener("copy", (event) => (window.copied = event.composedPath()[0].value));
"""
PHONE = {"viewport": {"width": 390, "height": 740}, "has_touch": True, "is_mobile": True}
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
    season = games.new_season("Games", roster(size), rules=OWN_RULES, seed=1)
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
    until(page, lambda: not season.revealed().next_step.wheel)
    page.evaluate(COUNT_CLICKS)
    visit(page, "Posts")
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
    page.goto(f"{panel.url}/posts")
    button(page, "Story").click()
    page.get_by_label("Include The question").uncheck()
    preview = page.get_by_alt_text("Sponsor a tribute")
    expect(preview).to_have_js_property("naturalHeight", 1920)
    image = preview.get_attribute("src")

    season.player("B").send([{"do": "buy", "item": "food", "uses": 1}], day=2, id="one")
    season.open_poll("Shelter", ["A tree", "A cave"])
    expect(page.get_by_alt_text("A) A tree")).to_be_visible()
    assert preview.get_attribute("src") == image
    choose(page, "Posts for", "Day 1, morning")
    expect(page.get_by_label("Include The question")).to_be_checked()
    choose(page, "Posts for", "Day 2, morning")
    settle(page)
    with zipfile.ZipFile(saved(page, zip_button(page))) as files:
        assert files.namelist()[1:3] == [
            "story/01-poll-shelter.jpg",
            "story/02-the-price-list.jpg",
        ]
    assert Image.open(saved(page, button(page, "Save The question"))).size == (1080, 1920)

    page.evaluate("addEventListener('copy', (e) => (window.copied = e.composedPath()[0].value))")
    button(page, "Copy caption of The question").click()
    assert page.evaluate("copied").startswith("❓ Which way?\nA) Up")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_one_tap_hands_a_set_to_the_share_sheet_and_copies_its_caption(browser, panel):
    season = asked(panel.games)
    with browser.new_context(**PHONE) as phone:
        phone.add_init_script(SHARE_SHEET)
        page = phone.new_page()
        page.goto(f"{panel.url}/posts")
        button(page, "Share 4 posts").tap()
        [shared] = page.evaluate("shared")
        assert shared["names"][0] == "01-the-question.jpg image/jpeg"
        assert (len(shared["names"]), shared["rest"], shared["tapped"]) == (4, {}, True)
        assert shared["copied"].startswith("❓ Which berries?")
        assert "Copy, fill in and send" in shared["copied"]

        # Chrome refuses more than ten files at once.
        for number in range(7):
            season.open_poll(f"Poll {number}", ["Up", "Down"])
        button(page, "Share 7 to 11 of 11").tap()
        assert page.evaluate("shared[1].names.map((name) => name.slice(0, 2))")[::4] == ["07", "11"]
        page.evaluate("window.refusal = 'NotAllowedError'")
        button(page, "Share 1 to 6 of 11").tap()
        expect(page.get_by_text("Nothing was shared. Try again")).to_be_visible()


def test_a_phone_that_cannot_share_is_told_why_and_keeps_the_zip(browser, panel):
    asked(panel.games)
    with browser.new_context(**PHONE) as phone:
        phone.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
        page = phone.new_page()
        page.goto(f"{panel.url}/posts")
        expect(page.get_by_text("only from an https:// address")).to_be_visible()
        expect(button(page, "Save 4 posts as a zip")).to_be_enabled()


@pytest.mark.parametrize(
    ("shape", "top", "foot"), [("story", (0.14, 0.19), (0.75, 0.8)), ("feed", (0, 0.09), (0.94, 1))]
)
def test_every_post_is_signed_uncut_and_fills_what_is_not_covered(browser, games, shape, top, foot):
    season = asked(games, 26)
    season.edit_tribute("C", name="Maximiliana Featherstonehaugh-Cholmondeley of the Lumber Camps")
    season.award("B", "Best dressed", 50)
    season.set_alliance("A" * 80, season.living[1:20])
    season.open_poll("P" * 80, [f"{number} " + "a long option " * 14 for number in range(8)], "A")
    hurt(season)
    kill(season, season.living[2], ODD_NAME)
    season.kill("E", "a long reason " * 35)
    season.start_day()
    season.crown("They refuse to fight")
    own = own_post(season._journal, season.revealed(), "Hear this", ("word " * 11 + "\n") * 12, 3)
    with stage_harness.opened(browser) as page:
        for made in [*every_set(season), own]:
            for words, highest, lowest in page.evaluate(LETTERING, [made, shape]):
                assert "Games" in words
                assert "Day " in words or words.endswith("The review")
                assert "…" not in words
                assert top[0] < highest < top[1]
                assert foot[0] < lowest < foot[1]
