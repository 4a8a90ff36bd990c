"""The panel redraws itself when the file changes, which must never cost the host a press."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg

from tests.arena import hurt, roster
from tests.browser import waiting
from tests.browser.host import button, draws, settle, until, visit


class SlowLine:
    """A page's websocket, which can hold back its requests to run the page."""

    def __init__(self, page):
        self.page, self.holding, self.held = page, False, []
        page.route_web_socket("**/_stcore/stream", self.connect)

    def connect(self, socket):
        self.server = socket.connect_to_server()
        socket.on_message(self.ask)

    def ask(self, message):
        if self.holding and BackMsg.FromString(message).HasField("rerun_script"):
            self.held.append(message)
        else:
            self.server.send(message)

    def wait_for(self, requests):
        waiting.until(self.page, lambda: len(self.held) >= requests)

    def deliver(self, gap_ms):
        """The gap is what is being tested, and nothing waits on it."""
        self.holding = False
        for message in self.held[:2]:
            self.server.send(message)
            if gap_ms:
                self.page.wait_for_timeout(gap_ms)


@pytest.fixture
def season(panel):
    panel.games.broadcast.spin_seconds = 2
    made = panel.games.new_season("Games", roster(8), seed=1)
    made.start_day()
    hurt(made)
    made.roll_deaths([2, 2])
    return made


def open_the_wheel(page, panel):
    page.goto(f"{panel.url}/spin")
    expect(page.locator("canvas[data-scene=wheel]")).to_be_visible()
    settle(page)


@pytest.mark.parametrize("press_first", [True, False], ids=["just before", "just after"])
def test_a_press_survives_a_redraw_in_the_same_instant(page, panel, season, press_first):
    open_the_wheel(page, panel)
    checks = []
    page.route("**/_panel/version", lambda route: checks.append(route))
    until(page, lambda: checks)
    # With the page's timers stopped, both fall before Streamlit's next message.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)

    def redraw():
        with page.expect_request_finished(lambda request: request.url.endswith("/version")):
            checks[0].fulfill(body="changed")
        page.evaluate(waiting.AT_REST)

    steps = [button(page, "Spin for death 1 of 4").click, redraw]
    for step in steps if press_first else reversed(steps):
        step()
    page.clock.resume()

    expect(button(page, "Spin for death 1 of 4")).to_have_count(0)
    assert draws(season)[-1] == "Day 1, death 1"


@pytest.mark.parametrize("gap_ms", [0, 200], ids=["with it", "while it is handled"])
def test_a_press_survives_a_redraw_that_arrives(page, panel, season, gap_ms):
    line = SlowLine(page)
    open_the_wheel(page, panel)

    line.holding = True
    button(page, "Spin for death 1 of 4").click()
    line.wait_for(1)
    season.add_sponsors("A", 3)
    line.wait_for(2)
    with closing(sqlite3.connect(panel.games.path)) as other:
        # The locked file keeps the run that holds the press from reaching its button.
        other.execute("BEGIN EXCLUSIVE")
        line.deliver(gap_ms)

    expect(button(page, "Spin for death 2 of 4")).to_be_visible()
    assert draws(season)[-1] == "Day 1, death 1"


@pytest.mark.parametrize("gap_ms", [100, 1500], ids=["close behind", "well after"])
def test_a_late_redraw_never_takes_the_host_back_a_page(page, panel, season, gap_ms):
    line = SlowLine(page)
    page.goto(f"{panel.url}/today")
    expect(button(page, "Go to Spin")).to_be_visible()
    settle(page)

    line.holding = True
    button(page, "Go to Spin").click()
    line.wait_for(1)
    season.add_sponsors("A", 3)
    line.wait_for(2)
    line.deliver(gap_ms)

    waiting.checks(page, 2)
    expect(page).to_have_url(f"{panel.url}/spin?season={season.id}")
    expect(button(page, "Spin for death 1 of 4")).to_be_visible()


def test_no_press_is_lost_when_a_redraw_is_right_behind_it(page, panel, season):
    line = SlowLine(page)
    for count in (1, 2, 3, 4, 5, 6, 7):
        season.add_sponsors("A", count)
    page.goto(f"{panel.url}/history")
    for count in (7, 6, 5, 4, 3, 2):
        expect(page.get_by_text(f"Undo takes back: A gained {count} sponsors.")).to_be_visible()
        settle(page)
        line.holding, line.held = True, []
        page.get_by_role("button", name="Undo").click()
        line.wait_for(1)
        panel.games.broadcast.sound_check()
        line.wait_for(2)
        line.deliver(0)
    expect(page.get_by_text("Undo takes back: A gained 1 sponsor.")).to_be_visible()


def test_an_untouched_page_catches_up_after_a_restart_and_keeps_following(page, panel):
    season = panel.games.new_season("Games", roster(4))
    season.add_sponsors("A", 1)
    with page.expect_response("**/_panel/version"):
        page.goto(f"{panel.url}/history")
    expect(page.get_by_text("Undo takes back")).to_be_visible()
    settle(page)
    panel.stop()
    season.add_sponsors("A", 2)
    panel.start()
    expect(page.get_by_text("Undo takes back: A gained 2 sponsors.")).to_be_visible()
    season.add_sponsors("A", 3)
    expect(page.get_by_text("Undo takes back: A gained 3 sponsors.")).to_be_visible()


def test_the_first_press_after_a_restart_counts(page, panel, season):
    open_the_wheel(page, panel)
    panel.stop()
    with page.expect_websocket(lambda _: panel.process.poll() is None) as opened:
        panel.start()
    opened.value.wait_for_event("framereceived")
    expect(button(page, "Spin for death 1 of 4")).to_be_enabled()
    settle(page)
    button(page, "Spin for death 1 of 4").click()
    until(page, lambda: draws(season)[-1] == "Day 1, death 1")


def test_a_widget_that_does_not_arrive_asks_for_a_reload(page, panel):
    page.route("**/shell.js", lambda route: route.abort())
    page.goto(panel.url)
    expect(page.get_by_text("Part of this page did not arrive. Reload the page.")).to_be_visible()


def test_a_page_redrawn_before_its_widgets_arrive_still_keeps_up(page, panel):
    season, held = panel.games.new_season("Slow to arrive", roster(8)), []
    page.route("**/shell.js", lambda route: held.append(route))
    page.goto(f"{panel.url}/?season={season.id}")
    until(page, lambda: held)
    visit(page, "Spin")
    expect(page.get_by_role("heading", name="Spin", exact=True)).to_be_visible()
    held[0].continue_()
    waiting.checks(page, 1)
    season.start_day()
    expect(button(page, "Roll for injuries")).to_be_visible()
