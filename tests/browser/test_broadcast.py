import re
import shutil
import threading
import uuid
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from gamemaker.host.extras import choose
from gamemaker_dashboard.web.stream.obs import waiting_page
from tests.arena import ODD_NAME, draw_the_rest, hurt, roster
from tests.browser.conftest import QUIET
from tests.browser.host import button, settle
from tests.panel import Panel, eventually

CORNER_ALPHA = "canvas => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3]"
ENDLESS_SECONDS = 1800
# Streamlit waits longer after each failed try, so a slow restart can cost it a minute more.
RECONNECT_MS = 120_000


@pytest.fixture(scope="module")
def panel(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("broadcast") / "games.db") as running:
        yield running


@pytest.fixture
def season(panel):
    """The only season, on air, with its death wheel ready to spin."""
    games = panel.games
    for name in games.seasons:
        games.delete_season(name)
    tributes = [{"name": ODD_NAME, "training_score": 11}, *roster(7)]
    made = games.new_season(f"Games {uuid.uuid4().hex[:6]}", tributes)
    made.start_day()
    hurt(made)
    made.lock_deaths()
    games.broadcast.put_on_air(made.name)
    return made


def ready_to_spin(season):
    season.roll_deaths([1, 1])
    season.skip_ahead()


def opened(context, url):
    page = context.new_page()
    page.set_viewport_size({"width": 800, "height": 600})
    page.goto(url)
    return page


def canvas(page):
    return page.locator("canvas[data-scene]").first


def announcement(page):
    return page.locator(".stage-announcement").first


@pytest.mark.parametrize("streams", [False, True])
def test_on_a_phone_the_stage_stays_where_it_is_as_a_draw_starts(page, panel, season, streams):
    ready_to_spin(season)
    panel.games._store.settings.set("spin_seconds", ENDLESS_SECONDS)
    if not streams:
        panel.games.broadcast.take_off_air()
    choose(season._journal, "stream", streams)
    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{panel.url}/spin")
    expect(canvas(page)).to_have_attribute("data-scene", "wheel")
    settle(page)
    before = canvas(page).bounding_box()
    button(page, season.next_step.words).click()
    expect(button(page, "Skip ahead")).to_be_visible()
    settle(page)
    panel.games.broadcast.spin_seconds = 2
    assert canvas(page).bounding_box() == before


def test_the_panel_and_two_overlays_agree_through_a_reload_and_a_restart(context, panel, season):
    ready_to_spin(season)
    # Longer than a host may choose, so that the spin ends only when the test skips it.
    panel.games._store.settings.set("spin_seconds", ENDLESS_SECONDS)
    desk = opened(context, f"{panel.url}/spin")
    overlay_url = f"{panel.stream_url}/overlay?mute"
    overlays = [opened(context, url) for url in (overlay_url, f"{overlay_url}&solid")]
    screens = [desk, *overlays]
    # Three wheels at full speed would starve a small machine.
    for screen in screens:
        screen.emulate_media(reduced_motion="reduce")
    # The dice give way to the wheel by the clock, and a click during that redraw could be lost.
    for screen in screens:
        expect(canvas(screen)).to_have_attribute("data-scene", "wheel")
    settle(desk)
    button(desk, season.next_step.words).click()
    for screen in screens:
        expect(canvas(screen)).to_have_attribute("data-scene", "spin")
    panel.games.broadcast.spin_seconds = 2
    overlays[0].reload()
    expect(canvas(overlays[0])).to_have_attribute("data-scene", "spin")
    overlays[0].emulate_media(reduced_motion="no-preference")
    expect(canvas(overlays[0])).to_have_attribute("data-moving", "true")
    overlays[0].emulate_media(reduced_motion="reduce")
    assert len({canvas(screen).get_attribute("aria-label") for screen in screens}) == 1
    assert [announcement(screen).text_content() for screen in screens] == [""] * 3

    def landed(name):
        verdict = f"The cannon fires for {name}. {season.tribute(name).left.story}"
        for screen in screens:
            expect(announcement(screen)).to_have_text(verdict, timeout=RECONNECT_MS)

    panel.stop()
    season.skip_ahead()
    panel.start()
    landed(next(each.name for each in season.tributes() if each.name not in season.living))
    second = season.living[1]
    season.spin_death(second)
    landed(second)
    # The cannon's flash covers the corner for a moment.
    eventually(lambda: [canvas(each).evaluate(CORNER_ALPHA) for each in overlays] == [0, 255])


def test_the_overlay_follows_a_training_table_and_then_tells_the_scores(page, panel):
    season = panel.games.new_season("Training", [{"name": "Rue", "training_score": 7}, *roster(3)])
    panel.games.broadcast.put_on_air(season.name)
    match = season.seat_tables()[0]
    season.show_table(match)
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{panel.stream_url}/overlay?mute")
    for _ in range(2):
        expect(canvas(page)).to_have_accessible_name(re.compile(f"{match.to_act} to play"))
        match.play(match.legal_actions()[0])
    match.play_bots("easy")
    expect(announcement(page)).to_contain_text(match.winners[0])
    season.show("scores")
    expect(canvas(page)).to_have_accessible_name(re.compile("Training scores.*Rue: 7"))


def test_the_overlay_downloads_under_150_kilobytes(page, panel, season):
    page.goto(f"{panel.stream_url}/overlay")
    page.wait_for_function(
        "() => [...document.fonts].filter((f) => f.status === 'loaded').length === 2"
    )
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    assert 0 < sum(sizes) < 150_000


def test_the_overlay_comes_back_after_an_error_status(page, panel, season):
    page.route("**/events", lambda route: route.fulfill(status=502), times=2)
    page.goto(f"{panel.stream_url}/overlay?mute")
    expect(canvas(page)).to_have_attribute("data-scene", "wheel")


def test_the_file_for_obs_waits_for_the_server(page, panel, season, tmp_path):
    file = tmp_path / "overlay.html"
    file.write_text(waiting_page(f"{panel.stream_url}/overlay?mute&solid"), "utf-8")
    panel.stop()
    try:
        with page.expect_event("requestfailed"):
            page.goto(file.as_uri())
        assert page.url == file.as_uri()
    finally:
        panel.start()
    expect(canvas(page)).to_have_attribute("data-scene", "wheel")
    assert page.url == f"{panel.stream_url}/overlay?mute&solid"


def test_the_file_for_obs_works_where_a_page_may_not_reach_loopback(browser, panel, season):
    file = waiting_page(f"{panel.stream_url}/overlay?mute").encode()
    with served(file) as port:
        # As in OBS, the file comes from an origin that is not secure, and counts as public.
        flags = [
            f"--host-resolver-rules=MAP absolute 127.0.0.1:{port}",
            f"--ip-address-space-overrides=127.0.0.1:{port}=public",
        ]
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        with browser.browser_type.launch(executable_path=chromium, args=QUIET + flags) as obs:
            page = obs.new_page()
            page.goto("http://absolute/overlay.html")
            expect(canvas(page)).to_have_attribute("data-scene", "wheel")
            panel.stop()
            try:
                page.goto("http://absolute/overlay.html")
                page.wait_for_url(f"{panel.stream_url}/obs?mute")
            finally:
                panel.start()
            expect(canvas(page)).to_have_attribute("data-scene", "wheel")


@contextmanager
def served(page):
    class OnePage(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page)

    with ThreadingHTTPServer(("127.0.0.1", 0), OnePage) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def test_the_delay_is_remembered_and_holds_back_the_whole_page(page, panel, season):
    ready_to_spin(season)
    page.clock.install()
    page.goto(panel.stream_url)
    expect(page.locator("#living li")).to_have_count(8)
    page.get_by_label("Delay").fill("100")
    page.reload()
    expect(page.get_by_label("Delay")).to_have_value("100")
    expect(page.locator("#holding")).to_be_visible()
    assert season.name not in page.content()
    page.clock.fast_forward(100_000)
    expect(page.locator("#living li")).to_have_count(8)

    season.spin_death(ODD_NAME)
    season.skip_ahead()
    eventually(lambda: page.request.get(f"{panel.stream_url}/state").json()["season"]["living"] < 8)
    page.clock.run_for(300)
    expect(page.locator("#fallen")).to_have_count(0)
    expect(canvas(page)).not_to_have_attribute("data-scene", "spin")
    expect(page.locator("#connection")).to_have_text("Connected")
    page.get_by_label("Delay").fill("0")
    expect(page.locator("#fallen strong")).to_have_text(ODD_NAME)
    expect(announcement(page)).to_contain_text(ODD_NAME)


def test_a_viewer_goes_from_a_receipt_to_its_checked_proof(page, context, panel):
    season = panel.games.new_season("Witnessed", roster(8))
    season.start_day()
    season.witness(word_from="the first comment")
    panel.games.broadcast.put_on_air(season.name)
    page.goto(panel.stream_url)
    expect(page.locator("#receipts a")).to_have_text(["Receipt"])
    season.give_word("<b>lantern</b>")
    draw_the_rest(season)
    season.skip_ahead()
    expect(page.locator("#receipts")).to_contain_text("<b>lantern</b>")
    with context.expect_page() as checker:
        page.get_by_role("link", name="Check it").click()
    expect(checker.value.locator("#headline")).to_have_text("The proof holds")


def test_a_viewer_is_told_when_the_stream_is_full(page, panel):
    page.route("**/events", lambda route: route.fulfill(status=503, headers={"Retry-After": "5"}))
    page.goto(panel.stream_url)
    expect(page.locator("#connection")).to_have_text(re.compile("Full"))


def test_a_phone_shows_decisions_joint_victors_and_the_rules_as_text(context, panel, season):
    season.amend_rules({"modifiers": [{"name": ODD_NAME, "wheel": "death", "entries": 1}]})
    season.kill("A", ODD_NAME)
    phone = opened(context, panel.stream_url)
    expect(announcement(phone)).to_contain_text(f"not a draw. A has fallen. “{ODD_NAME}”")
    expect(phone.locator("#fallen")).to_contain_text("Fell by the host's decision on Day 1")
    expect(phone.locator("#rulebook")).to_be_empty()
    phone.get_by_text("The rules").click()
    amendment = phone.locator("#rulebook > div", has_text="Amended from Day 2")
    expect(amendment).to_contain_text(f"The death wheel, now: {ODD_NAME}: +1")
    season.crown("Berries")
    expect(phone.locator("#living h2")).to_have_text("The victors 7")
    expect(phone.get_by_role("link", name="Read the review")).to_be_visible()
    expect(phone.locator("#record li")).to_have_count(2)
