"""A season's own look, as it is really drawn."""

import pytest
from playwright.sync_api import expect

from gamemaker.common.look import THEMES, Look
from gamemaker.files import pictures
from gamemaker.views.audience.look import drawn, inlined
from tests.unit.look.pictures import dressed, plain

from . import stage_harness as show
from .phones import new_season, phones
from .test_stage import SCENES

LOGO = pictures.logo(plain("lime", (900, 100)))
DRAW = """async ([view, time, options]) => {
  await (await import("/assets/stage/portraits.js")).loadPortraits(view);
  const canvas = render(view, time, options);
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const logo = [];
  let [sum, gold] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    if (green > 240 && red < 20 && blue < 20) logo.push(Math.floor(at / 4 / canvas.width));
    if (red === 0xd9 && green === 0xb4 && blue === 0x5b) gold++;
    sum += red + green + blue;
  }
  return { sum, gold, logo: logo.length, top: logo[0], corner: [...data.slice(0, 4)] };
}"""


@pytest.fixture(scope="module")
def draw(browser):
    with show.opened(browser) as page:

        def frame(scene, look, size=(480, 270), **options):
            view = show.view(scene) | {"look": drawn(look, inlined)}
            return page.evaluate(DRAW, [view, show.START + 30, {"size": size, **options}])

        yield frame


@pytest.mark.parametrize("size", [(480, 270), (270, 480)])
def test_every_scene_has_the_whole_logo_and_none_of_the_usual_gold(draw, size):
    frames = [draw(scene, Look("Force field", logo=LOGO), size) for scene in SCENES]
    assert {each["gold"] for each in frames} == {0}
    assert min(each["logo"] for each in frames) > 0.95 * max(each["logo"] for each in frames) > 0
    assert all(each["top"] >= 0.14 * size[1] * (size[1] > size[0]) for each in frames)


def test_each_theme_differs_and_leaves_nothing_behind(draw):
    sums = [draw(show.resting_wheel(), Look(theme))["sum"] for theme in [*THEMES, "Capitol"]]
    assert (len(set(sums)), sums[-1]) == (len(THEMES), sums[0])


def test_the_background_is_drawn_unless_the_overlay_is_transparent(draw):
    look = Look(background=pictures.background(plain("blue")))
    red, _, blue, opacity = draw(SCENES[0], look)["corner"]
    assert (red < 10, blue > 100, opacity) == (True, True, 255)
    assert draw(SCENES[0], look, transparent=True)["corner"] == [0, 0, 0, 0]


def test_a_player_off_air_and_a_viewer_follow_the_look_as_it_changes(browser, panel):
    season = new_season(panel)
    with phones(browser) as phone:
        player, viewer = phone(panel.link(season, "A")), phone(panel.stream_url)
        dressed(season)
        for page in (player, viewer):
            expect(page.locator("html")).to_have_css("background-color", "rgb(6, 23, 15)")
            expect(page.locator("header img")).to_have_js_property("naturalWidth", 60)
            panel.games.broadcast.put_on_air(season.name)
        season.set_look(theme="Capitol", accent=None, logo=None, background=None)
        for page in (player, viewer):
            expect(page.locator("html")).to_have_css("background-color", "rgb(11, 12, 16)")
            expect(page.locator("header img")).to_have_attribute("src", "/assets/emblem.svg")
