"""Encoding is slow, so each clip here is as short as it can be."""

import base64
import io
import json
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.arena import roster
from tests.browser import stage_harness as show
from tests.browser import waiting
from tests.browser.clip_files import check_fit_to_post, picture, sounds_begin
from tests.browser.conftest import cannot_run
from tests.browser.host import button, settle, visit
from tests.browser.stage_harness import START

# What a hidden tab does: no animation frames, and timers that wait at least a second.
HIDE = """() => {
  const later = setTimeout;
  window.timers = 0;
  window.setTimeout = (run, delay = 0) => later(run, Math.max(delay, 1000), timers++);
  window.setInterval = window.requestAnimationFrame = () => 0;
  Object.defineProperty(document, "hidden", { value: true });
}"""
LEAD_IN = 0.6


@pytest.fixture
def ffmpeg():
    if not (shutil.which("ffprobe") and shutil.which("ffmpeg")):
        cannot_run("No ffprobe on PATH. Install ffmpeg to check the clips.")


def offer(page, address, scene):
    """Open the stage's toolbar alone, with that one draw to save."""
    page.route("**/_panel/clip?*", lambda route: route.fulfill(json=[scene]))
    page.goto(address)
    page.wait_for_function("() => window.ready")
    draws = [{"day": 3, "slot": scene["title"], "verdict": scene["verdict"]}]
    view = show.view(show.odds(), portrait=show.PORTRAIT)
    page.evaluate("(view) => mountPanel(view)", view | {"clips": {"season": "", "draws": draws}})
    return view | {"scene": scene}


def drawn(page, view, seconds):
    script = "([view, time]) => render(view, time, { size: [1080, 1920] }).toDataURL()"
    png = base64.b64decode(page.evaluate(script, [view, START + seconds]).partition(",")[2])
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"), int)


@pytest.mark.usefixtures("ffmpeg")
def test_a_slow_machine_and_a_hidden_tab_change_nothing(page, address):
    view = offer(page, address, show.dice(reveal_at=START + 0.2))
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate(HIDE)
    with page.expect_download(timeout=120_000) as saved:
        button(page, "Save video clip").dispatch_event("click")
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    # Mediabunny waits once as it closes, and the download is tidied away later.
    assert page.evaluate("timers") <= 2
    assert saved.value.suggested_filename == "gamemaker-the-74th-games-day-3-draw-2.mp4"
    clip = saved.value.path()
    check_fit_to_post(clip, frames=99)
    assert sounds_begin(clip) == pytest.approx([LEAD_IN], abs=0.02)
    for seconds in (0.1, 2.6):
        wrong = abs(picture(clip, LEAD_IN + seconds) - drawn(page, view, seconds))
        assert wrong.mean() < 3
        assert (wrong > 60).mean() < 0.001


@pytest.mark.usefixtures("ffmpeg")
def test_the_host_cancels_a_draw_and_saves_the_evening_while_visiting_other_pages(page, panel):
    season = panel.games.new_season("Games", roster(4))
    season.start_day()
    season.fight("A", "B", coin="heads")
    season.retell(season.tales()[0].number, "A wins, and B runs off.")
    season.roll_injuries([1])
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(panel.url)
    visit(page, "Spin")
    choice, status = page.get_by_label("What the clip shows"), page.locator(".tools [role=status]")
    expect(choice).to_have_value("Day 1, injury dice")
    assert not [url for url in asked if "/vendor/" in url]

    with page.expect_response("**/_panel/clip?*") as sent:
        button(page, "Save video clip").click()
    assert [scene["title"] for scene in sent.value.json()] == ["Day 1, injury dice"]
    expect(page.get_by_label("Making the clip")).not_to_have_attribute("value", "0")
    button(page, "Cancel").click()
    expect(status).to_have_text("Nothing was saved. You cancelled the clip.")

    choice.select_option(label="Day 1: the whole evening")
    with page.expect_download(timeout=300_000) as saved:
        with page.expect_response("**/_panel/clip?*"):
            button(page, "Save video clip").click()
        visit(page, "History")
        visit(page, "Spin")
    settle(page)
    expect(status).to_have_text("Saved gamemaker-games-day-1-evening.mp4.")
    # The coin with time to read its line, the dice, and the recap.
    check_fit_to_post(saved.value.path(), frames=184 + 168 + 183)
    coin, chime, dice = LEAD_IN + 0.2, LEAD_IN + 2.5, 184 / 30 + LEAD_IN
    assert sounds_begin(saved.value.path()) == pytest.approx([coin, chime, dice], abs=0.02)

    for query, refusal in ((f"season={season.id}&day=2", 404), ("day=x", 400)):
        assert page.request.get(f"{panel.url}/_panel/clip?{query}").status == refusal


@pytest.mark.parametrize(
    ("lack", "cure"),
    [
        ("delete window.VideoEncoder", "an up-to-date Chrome"),
        ("VideoEncoder.isConfigSupported = async () => ({})", "an up-to-date Chrome"),
        (
            "delete window.VideoEncoder;"
            "Object.defineProperty(window, 'isSecureContext', { value: false })",
            "on the computer that runs Gamemaker",
        ),
    ],
)
def test_a_browser_that_cannot_encode_gives_the_cure_before_it_starts(page, address, lack, cure):
    page.add_init_script(lack)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    offer(page, address, show.dice())
    button(page, "Save video clip").click()
    expect(page.get_by_role("status")).to_contain_text(cure)
    assert not [url for url in asked if "/vendor/" in url or "/_panel/" in url]


def test_a_long_evening_is_also_offered_in_parts_that_each_fit_a_story(page, address):
    scenes = [show.spin(title=f"Spin {number}") for number in range(11)]
    offer(page, address, scenes[0])
    page.route("**/_panel/clip?*", lambda route: route.fulfill(json=scenes))
    # Encoding two minutes is slow, so this stands in for it, and says what it was given.
    stand_in = """import { shotOf } from "./shots.js";
    export const videoClip = async (view, scenes) =>
      new Blob([JSON.stringify(scenes.map((each) => [each.title, shotOf(view, each).frames]))]);"""
    page.route(
        "**/clip/clip.js",
        lambda route: route.fulfill(body=stand_in, content_type="text/javascript"),
    )
    saved = []
    page.on("download", lambda download: saved.append(download))
    expect(page.get_by_role("button", name="for stories")).to_be_hidden()
    page.get_by_label("What the clip shows").select_option(label="Day 3: the whole evening")
    button(page, "Save in 3 parts, for stories").click()
    expect(page.get_by_role("status")).to_contain_text("Saved 3 parts")
    waiting.until(page, lambda: len(saved) == 3)
    assert saved[2].suggested_filename == "gamemaker-the-74th-games-day-3-evening-part-3.mp4"
    parts = [json.loads(each.path().read_text("utf-8")) for each in saved]
    assert [title for part in parts for title, _ in part] == [each["title"] for each in scenes]
    assert [len(part) for part in parts] == [4, 4, 3]
    assert all(sum(frames for _, frames in part) < 60 * 30 for part in parts)
