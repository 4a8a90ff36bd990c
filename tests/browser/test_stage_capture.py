import re

import pytest
from playwright.sync_api import expect

from . import stage_harness as show

CAPTURE = "(await import('/assets/stage/capture.js'))"


@pytest.fixture
def monitor(page, address):
    page.goto(address)
    page.wait_for_function("() => window.ready")
    return page


def mount(page, view):
    page.evaluate("(view) => mountPanel(view)", view)


def save(page, label):
    with page.expect_download(timeout=60_000) as saved:
        page.get_by_role("button", name=label).click()
    return saved.value


def test_a_story_is_full_size_with_its_portraits_and_lettering_in_the_safe_zone(monitor):
    script = f"""async (view) => {{
      const image = await createImageBitmap((await {CAPTURE}.storyImage(view)).blob);
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const rows = (top, height) => pen.getImageData(0, top, 1080, height).data;
      const bright = (data) => data.some((level, at) => at % 4 < 3 && level > 90);
      const blue = (data) => data.some((level, at) => level === 0x22 && data[at + 2] === 0xcc);
      return [image.width, image.height, bright(rows(0, 269)), blue(rows(269, 1267)),
        bright(rows(1536, 384))];
    }}"""
    view = show.view(show.fallen(), portrait=show.PORTRAIT)
    assert monitor.evaluate(script, view) == [1080, 1920, False, True, False]


def test_a_file_name_is_safe_whatever_the_season_is_called(monitor):
    view = show.view(show.dice(label="Replay"))
    script = f"async (view) => {CAPTURE}.fileName(view, 'png')"
    for name in ("../..\\CON:*?", "🔥", "語" * 500, "a\u202egnp.exe\n"):
        view["season"]["name"] = name
        made = monitor.evaluate(script, view)
        assert re.fullmatch(r"gamemaker(-\w+)*-replay-day-3-draw-2\.png", made)
        assert len(made.encode()) < 255


def test_nothing_can_be_saved_until_the_draw_is_revealed(page, address):
    page.clock.install(time=0)
    page.goto(address)
    page.wait_for_function("() => window.ready")
    page.clock.pause_at(3600)
    draws = [{"day": 3, "slot": "Day 3, fight 1", "verdict": "Cato won."}]
    mount(page, show.view(show.dice()) | {"clips": {"season": "", "draws": draws}})
    expect(page.locator(".tools button:visible:disabled")).to_have_count(2)
    page.clock.fast_forward(2600)
    expect(page.locator(".tools button:visible:enabled")).to_have_count(2)


def test_before_any_draw_there_is_only_an_image_and_the_toolbar_can_be_hidden(monitor):
    mount(monitor, show.view(show.odds()))
    expect(monitor.get_by_role("button", name="Save video clip")).to_be_hidden()
    saved = save(monitor, "Save image")
    assert saved.suggested_filename == "gamemaker-the-74th-games-the-odds-on-day-3.png"
    mount(monitor, show.view(show.odds()) | {"tools": False})
    expect(monitor.get_by_role("button", name="Save image")).to_be_hidden()
