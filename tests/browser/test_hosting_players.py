"""The host's panel while players send their own orders."""

import json
import os
import signal
import threading
import uuid
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from http.client import HTTPConnection
from itertools import count
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from gamemaker.host.invitations import invite_the_rest
from tests.arena import hurt, next_day, roster
from tests.browser.host import (
    button,
    draws,
    mark,
    open_step,
    open_tab,
    settle,
    today,
    until,
)
from tests.browser.waiting import checks
from tests.cloudflared import StandIn
from tests.panel import Panel, eventually, is_open

needs_a_shell = pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script.")


def invited(panel, size=24, seed=1):
    season = panel.games.new_season("Games", roster(size), seed=seed)
    season.start_day()
    invite_the_rest(season._journal)
    eventually(lambda: is_open(panel.player_port))
    return season


def post(panel, key, day, *orders):
    body = json.dumps({"id": uuid.uuid4().hex, "day": day, "orders": orders})
    with closing(HTTPConnection("127.0.0.1", panel.player_port, timeout=30)) as phone:
        phone.request("POST", f"/p/{key}/orders", body, {"Content-Type": "application/json"})
        answer = phone.getresponse()
        assert answer.status == 200, answer.read()


@contextmanager
def orders_arriving(panel, season):
    """Two a second, from everyone but the first four."""
    keys, day, stop = list(season.invitations.values())[4:], season.day, threading.Event()

    def keep_sending():
        for number in count():
            ate = number // len(keys) % 2 == 0
            order = {"do": "report", "ate": ate, "drank": True, "cornucopia": False}
            post(panel, keys[number % len(keys)], day, order)
            if stop.wait(0.5):
                return

    players = threading.Thread(target=keep_sending)
    players.start()
    try:
        yield
        assert players.is_alive()
    finally:
        stop.set()
        players.join()


def test_an_accepted_attack_outlasts_a_reload_and_the_lock_warns_of_it(page, panel):
    season = invited(panel, size=4)
    season.request("A", "attack", "B")
    season.answer_request(1, accept=True)
    hurt(season)
    page.goto(f"{panel.url}/spin")
    expect(page.get_by_text("A has yet to fight B")).to_be_visible()
    today(page, panel, "The arena")
    button(page, "Set up the fight").click()
    button(page, "Fight").click()
    until(page, lambda: "fight" in draws(season)[-1])
    season.skip_ahead()
    expect(page.get_by_role("heading", name="Requests")).to_have_count(0)


def test_a_silent_player_is_not_fed_unasked_and_is_replaced_in_two_clicks(page, panel):
    season = panel.games.new_season("Games", roster(7), seed=1)
    season.sign_up("Rue", handle="@rue")
    season.start_day()
    for _ in range(2):
        for name in "AB":
            season.report(name, ate=True)
        next_day(season)
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="A")
    today(page, panel, "Orders")
    button(page, "All ate").click()
    expect(page.get_by_text("Silent, so left blank: C and D.")).to_be_visible()
    until(page, lambda: [t.ate for t in season.tributes()[:4]] == [True, True, None, None])
    button(page, "Fill them in too").click()
    until(page, lambda: all(t.ate for t in season.tributes()[:4]))
    settle(page)
    button(page, "C has been silent for two days. Replace their player").click()
    button(page, "Substitute").click()
    until(page, lambda: season.handles == {"Rue": "@rue"})
    expect(page.get_by_role("button", name="has been silent")).to_have_count(1)


def test_the_orders_lead_on_only_once_nobody_is_waited_for(page, panel):
    season = invited(panel, size=4)
    for name in season.living:
        season.report(name, ate=True, drank=True)
    season.report("A", cornucopia=True)
    page.goto(f"{panel.url}/today")
    expect(page.get_by_text("Waiting for 3 of 4")).to_be_visible()
    expect(page.locator("[data-testid=stBaseButton-primary]")).to_have_text(
        "Set a deadline", use_inner_text=True
    )
    button(page, "The rest fled").click()
    expect(page.locator("[data-testid=stBaseButton-primary]")).to_have_text(
        "On to the arena", use_inner_text=True
    )
    assert [each.cornucopia for each in season.tributes()] == [True, False, False, False]


def test_the_grids_headings_stay_above_the_rows_that_scroll_under_them(page, panel):
    invited(panel)
    today(page, panel, "Orders")
    page.get_by_role("group", name="J: Ate", exact=True).evaluate("row => row.scrollIntoView()")
    covered = """head => [...head.children].flatMap((title) => {
      const { x, y, height } = title.getBoundingClientRect();
      const found = head.getRootNode().elementFromPoint(x + 5, y + height / 2);
      return head.contains(found) ? [] : title.textContent;
    })"""
    assert page.locator(".row.head").evaluate(covered) == []


def test_arriving_orders_disturb_no_typing_list_dialog_or_click(page, panel):
    season = invited(panel)
    page.goto(f"{panel.url}/today")
    expect(page.get_by_text("Waiting for 24 of 24")).to_be_visible()
    words = "Which of these berries would you eat tonight?"
    with orders_arriving(panel, season):
        field = page.get_by_role("textbox", name="Question", exact=True)
        field.click()
        page.keyboard.type(words, delay=70)
        expect(field).to_have_value(words)
        expect(field).to_be_focused()

        open_step(page, "Orders")
        cell = page.get_by_role("group", name="A: Ate", exact=True)
        # With all four rows in view, no click has to scroll.
        cell.evaluate("cell => cell.scrollIntoView({ block: 'center' })")
        mark(page, "A", "Ate", "No")
        where = cell.bounding_box()
        for name in "BCD":
            mark(page, name, "Ate", "No")
            checks(page, 1)
        assert cell.bounding_box() == where
        expect(cell).to_have_attribute("title", "Entered by the host")

        open_step(page, "The arena")
        page.get_by_role("combobox", name="Heads").scroll_into_view_if_needed()
        checks(page, 1)
        page.get_by_role("combobox", name="Heads").click()
        checks(page, 4)
        assert page.get_by_role("option", name="B", exact=True).is_visible()
        page.keyboard.press("Escape")

        open_step(page, "Orders")
        button(page, "Set a deadline").click()
        choice = button(page, "In 3 hours")
        choice.wait_for()
        # A redraw that was already on its way as the dialog opened still rebuilds it.
        checks(page, 2)
        choice.focus()
        checks(page, 3)
        expect(choice).to_be_focused()
        page.keyboard.press("Enter")
        expect(page.get_by_text("close in 3 hours")).to_be_visible()
    assert [each.ate for each in season.tributes()[:4]] == [False] * 4


def test_a_deadline_is_typed_in_the_browsers_time_zone(browser, panel):
    season = invited(panel, 4)
    with closing(browser.new_context(timezone_id="Asia/Tokyo")) as window:
        page = window.new_page()
        today(page, panel, "Orders")
        button(page, "Set a deadline").click()
        expect(page.get_by_text("At (JST)")).to_be_visible()
        tomorrow = datetime.now(ZoneInfo("Asia/Tokyo")) + timedelta(days=1)
        for part, digits in {"year": "%Y", "month": "%m", "day": "%d", "hour": "21"}.items():
            page.get_by_role("spinbutton", name=part).click()
            page.keyboard.type(tomorrow.strftime(digits), delay=50)
        page.keyboard.type("10", delay=50)
        button(page, "Set").click()
        until(page, lambda: season.deadline)
        assert season.deadline == tomorrow.replace(hour=21, minute=10, second=0, microsecond=0)
        expect(page.get_by_text("at 21:10 JST")).to_be_visible()


@pytest.fixture
def cloudflared(browser, tmp_path, monkeypatch):
    return StandIn(tmp_path / "bin", monkeypatch)


def go_online(page, panel):
    page.goto(f"{panel.url}/settings")
    open_tab(page, "Phones and co-hosts")
    button(page, "Put it online").click()
    expect(page.get_by_text("Anyone with the address can watch")).to_be_visible()
    button(page, "Go online").click()
    expect(page.get_by_text("● Online")).to_be_visible()
    settle(page)
    button(page, "Send the links").click()


@needs_a_shell
def test_links_are_handed_out_unseen_and_asked_for_again_after_a_restart(
    page, cloudflared, tmp_path
):
    page.context.grant_permissions(["clipboard-read"])
    with Panel(tmp_path / "games.db") as panel:
        season = invited(panel, 4)
        assert not cloudflared.started
        go_online(page, panel)
        for name in "ABC":
            button(page, f"Copy message for {name}").click()
        copied = page.evaluate("navigator.clipboard.readText()")
        assert copied.endswith(f"\n{cloudflared.address}/p/{season.invitations['C']}")
        expect(page.get_by_text("3 of 4 handed out")).to_be_visible()
        expect(page.get_by_text("/p/")).to_have_count(0)
        button(page, "QR code for D").click()
        expect(page.get_by_role("img", name="A QR code")).to_be_visible()
        assert panel.stop() == 0
        assert not cloudflared.running

        panel.start()
        page.goto(f"{panel.url}/today")
        expect(page.get_by_text("4 links that you handed out no longer work")).to_be_visible()
        assert not cloudflared.running
        go_online(page, panel)
        settle(page)
        with page.expect_download() as download:
            button(page, "Download all (.csv)").click()
        assert download.value.path().read_text("utf-8").count(cloudflared.address) == 8
        expect(page.get_by_text("4 of 4 handed out")).to_be_visible()


@needs_a_shell
@pytest.mark.parametrize("ending", ["SIGTERM", "SIGKILL"])
def test_the_tunnel_never_outlives_gamemaker(page, cloudflared, tmp_path, ending):
    with Panel(tmp_path / "games.db") as panel:
        invited(panel, 4)
        go_online(page, panel)
        panel.process.send_signal(getattr(signal, ending))
        panel.process.wait(20)
        eventually(lambda: not cloudflared.running, 5)
