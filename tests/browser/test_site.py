"""A season on a server, behind a real Caddy that speaks TLS."""

import re
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests import caddy
from tests.arena import roster
from tests.browser import phones
from tests.browser.conftest import QUIET, cannot_run
from tests.browser.host import button, mark, open_step, open_tab, settle, until
from tests.browser.phones import PHONE, shows, tap
from tests.browser.waiting import watch
from tests.panel import eventually, free_port
from tests.served import Site

LAPTOP = {"viewport": {"width": 1366, "height": 850}}
NEXT_DRAW = re.compile("^(Lock the|Roll for|Spin for)")
NOTE_BLOCKED = "addEventListener('securitypolicyviolation', (e) => { throw Error(e.blockedURI); })"


@pytest.fixture
def site(tmp_path):
    if not caddy.PROGRAM:
        cannot_run("No caddy on PATH. Install it to test the site behind a proxy.")
    port = free_port()
    with (
        Site(tmp_path / "games.db", f"https://{caddy.NAME}:{port}") as served,
        caddy.caddy(tmp_path, port, served.port) as served.caddy_log,
    ):
        yield served


@pytest.fixture
def device(browser, site):
    """Opens an address in a browser of its own, which takes our certificate."""
    faults = []

    def check(request):
        if not request.url.startswith((site.address, "blob:", "data:")):
            faults.append(f"Outside request: {request.url}")

    def opened(address, kind=PHONE):
        window = watch(launched.new_context(**kind, reduced_motion="reduce"))
        window.set_default_timeout(phones.PATIENCE)
        window.grant_permissions(["clipboard-read", "clipboard-write"])
        window.add_init_script(NOTE_BLOCKED)
        window.on("weberror", lambda fault: faults.append(str(fault.error)))
        window.on("request", check)
        page = window.new_page()
        page.goto(address)
        return page

    program = shutil.which("chromium") or shutil.which("chromium-browser")
    flags = [*QUIET, "--ignore-certificate-errors"]
    with browser.browser_type.launch(executable_path=program, args=flags) as launched:
        yield opened
    assert faults == []


def sign_in(device, link, kind):
    page = device(link, kind)
    button(page, "Enter the control room").click()
    page.get_by_role("heading", name="Seasons").wait_for()
    return page


def go(page, site, name):
    page.goto(f"{site.address}/host/{name}")
    page.get_by_role("heading", level=1).wait_for()
    settle(page)


def spin_the_evening(host, site, season):
    go(host, site, "spin")
    while season.next_step.wheel:
        before = season.revision
        host.get_by_role("button", name=NEXT_DRAW).click()
        until(host, lambda before=before: season.revision > before)
        season.skip_ahead()
        expect(host.get_by_role("button", name="Skip ahead")).to_have_count(0)
        settle(host)


def test_two_hosts_and_three_players_play_two_days_across_a_restart(site, device):
    rules, now = {"most_deaths": 1, "most_injuries": 1}, datetime.now(UTC)
    season = site.games.new_season("Games", roster(8), rules=rules, seed=1)
    site.games.broadcast.put_on_air("Games")
    keys = [season.invite(name) for name in "ABC"]
    season.set_schedule("UTC", f"{now:%H:%M}", f"{now + timedelta(hours=8):%H:%M}")
    season.queue_question("Where do you go?", ["The river", "The cave"], "A")

    host = sign_in(device, site.first_links[0], PHONE)
    go(host, site, "settings")
    open_tab(host, "Phones and co-hosts")
    host.get_by_label("Your name, for History").fill("Effie")
    host.keyboard.press("Enter")
    settle(host)
    host.get_by_label("A co-host's name").fill("Cinna")
    settle(host)
    button(host, "Make their link").click()
    button(host, "Copy the link").click()
    link = host.evaluate("navigator.clipboard.readText()")
    cohost = sign_in(device, link, LAPTOP)
    players = [device(f"{site.address}/p/{key}") for key in keys]
    viewer = device(site.address)
    shows(viewer, "#connection", "Connected")
    viewer.close()

    go(host, site, "today")
    button(host, "Start Day 1").click()
    for player in players:
        tap(player, "The river", "Eat")
        shows(player, "#ate", "Sent")
    go(cohost, site, "today")
    expect(cohost.get_by_text("Day 1: close the orders, on")).to_be_visible()
    open_step(cohost, "Orders")
    mark(cohost, "D", "Ate", "Yes")
    eventually(lambda: season.tribute("D").ate)
    for name in "ABC":
        season.protect(name, "They have a second day to play")
    spin_the_evening(host, site, season)
    go(host, site, "today")
    button(host, "Start Day 2").click()
    until(host, lambda: season.day == 2)
    for player in players:
        shows(player, "#brief", "Day 2")

    assert site.stop() == 0
    players[0].reload()
    shows(players[0], ".dock", "The site is away")
    tap(players[0], "Eat")
    shows(players[0], ".dock", "1 order not sent yet")
    site.start()
    for player in players[1:]:
        tap(player, "Eat")
    for player in players:
        shows(player, "#ate .mark.done", "Sent")
    assert [season.tribute(name).ate for name in "ABC"] == [True] * 3
    spin_the_evening(cohost, site, season)
    assert (season.day, season.next_step.action) == (2, "start_day")
    authors = {each.author for each in season.history()}
    assert {"Effie", "Cinna", "The schedule", "A, by their link"} < authors

    go(host, site, "settings")
    open_tab(host, "Phones and co-hosts")
    button(host, "Revoke").last.click()
    button(host, "Revoke it").click()
    expect(cohost.get_by_role("heading", name="You are not signed in")).to_be_visible()
    expect(button(host, "Revoke")).to_have_count(1)
    button(host, "Revoke").click()
    button(host, "Revoke it").click()
    expect(host.get_by_role("dialog").get_by_text("leave no host signed in")).to_be_visible()

    (cookie,) = host.context.cookies()
    assert (cookie["httpOnly"], cookie["secure"], cookie["sameSite"]) == (True, True, "Lax")
    logs = site.caddy_log.read_text("utf-8") + site.output
    assert '"status":502' in logs
    assert [each for each in (*keys, link[-40:], cookie["value"]) if each in logs] == []


def test_a_players_page_holds_one_waiting_request_and_the_checker_runs_under_its_policy(
    site, device
):
    season = site.games.new_season("Games", roster(4))
    page, waiting = device("about:blank"), set()
    page.on("request", lambda each: "after=" in each.url and waiting.add(each))
    for ended in "requestfinished", "requestfailed":
        page.on(ended, lambda each: waiting.discard(each))
    page.goto(f"{site.address}/p/{season.invite('A')}")
    page.locator("#screen").scroll_into_view_if_needed()
    season.practice_spin()
    expect(page.locator("canvas")).to_have_attribute("data-scene", "spin")
    assert len(waiting) <= 1
    page.goto(f"{site.address}/verify")
    page.get_by_label("Paste a proof").fill("Not a proof")
    expect(page.locator("#headline")).not_to_be_empty()
    page.goto(f"{site.address}/obs")
    page.wait_for_url("**/overlay")
