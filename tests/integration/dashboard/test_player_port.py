"""The players' port of the real server."""

import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection, HTTPException
from itertools import count
from urllib.parse import urljoin, urlsplit

import pytest

from tests.arena import hurt, roster
from tests.panel import Panel, eventually, is_open
from tests.unit.look.pictures import plain
from tests.unit.players.orders import QUESTION, buy, report

_NUMBERS = count(1)


def ask(url, body=None, method=None):
    """Return the status, the body and the headers."""
    parts = urlsplit(url)
    sent = json.dumps(body) if isinstance(body, dict) else body
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        path = url.partition(parts.netloc)[2]
        connection.request(method or ("GET" if body is None else "POST"), path, sent)
        answer = connection.getresponse()
        read = answer.read()
    is_json = answer.headers["Content-Type"] == "application/json" and read
    return answer.status, json.loads(read) if is_json else read, answer.headers


def send(link, *orders, id_=None, day=1):
    return ask(f"{link}/orders", {"id": id_ or str(next(_NUMBERS)), "day": day, "orders": orders})


@contextmanager
def waiting_for_news(link):
    """Yield once the port has the request, with a function that gives its answer."""
    version, parts = ask(f"{link}/state")[1]["version"], urlsplit(link)
    with closing(HTTPConnection(parts.netloc, timeout=30)) as connection:
        connection.request("GET", f"{parts.path}/state?after={version}")
        ask(f"{link}/state")
        yield connection.getresponse


def started(panel, size=8):
    season = panel.games.new_season(f"Season {next(_NUMBERS)}", roster(size))
    season.start_day()
    season.ask(*QUESTION, "A")
    return season


@pytest.fixture(scope="module")
def panel(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("port") / "games.db") as running:
        running.link(started(running), "A")
        yield running


@pytest.fixture
def season(panel):
    return started(panel)


@pytest.fixture
def link(panel, season):
    return panel.link(season, "A")


def test_state_is_the_players_view_and_an_order_is_in_before_it_is_confirmed(season, link):
    assert send(link, report(answer="B"))[0] == 200
    assert season.tribute("A").answer == "B"
    assert ask(f"{link}/state")[1] == season.player("A").view()


def test_a_preview_changes_nothing_shows_no_name_and_passes_no_key_on(season, link):
    revision = season.revision
    for ending in "", "/", "?igsh=abc", ").", "%20see%20you":
        status, page, headers = ask(link + ending)
        assert (status, headers["Referrer-Policy"]) == (200, "no-referrer")
        assert season.name.encode() not in page
    assert ask(f"{link}/orders")[0] == 405
    assert season.revision == revision


def test_an_unknown_key_is_404_everywhere_and_is_never_repeated(panel, link):
    for wrong in link[:-1], f"{link}0", link[:-1] + "x", f"{panel.player_url}/p/%ff%00é":
        for ending, body in ("", None), ("/state", None), ("/stage", None), ("/orders", "{}"):
            status, answer, headers = ask((wrong + ending).replace("é", "%C3%A9"), body)
            assert status == 404
            assert link[-32:-1] not in f"{answer}{headers}"


def test_a_replaced_link_stops_at_once_even_in_the_middle_of_a_wait(panel, season, link):
    with waiting_for_news(link) as answer:
        season.substitute("A", name="Someone new")
        new = panel.link(season, "Someone new")
        assert [send(link, report(ate=True))[0], answer().status] == [404, 404]
    assert ask(f"{new}/state")[1]["name"] == "Someone new"


def test_a_wait_ends_with_this_players_news_and_not_with_a_rivals(panel, season, link):
    with waiting_for_news(panel.link(season, "B")) as rivals, waiting_for_news(link) as answer:
        season.player("B").send([report(answer="A")])
        assert rivals().status == 200
        changed_at = time.time()
        season.add_sponsors("A", 4)
        news = answer()
        assert json.load(news)["sponsors"] == 4
        assert float(news.headers["Sent-At"]) >= changed_at


def test_one_wait_ends_with_a_change_of_the_stage_too(season, link):
    both = ask(f"{link}/state")[2]["View-Version"]
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ask, f"{link}/state?after={both}")
        season.practice_spin()
        own, stage = waiting.result(10)[2]["View-Version"].split(".")
    assert (both.startswith(own), both.endswith(stage)) == (True, False)


def test_the_calendar_holds_the_deadlines_and_no_key(season, link):
    season.rename("Zoë's; long, long " + "é" * 50)
    season.set_deadline(datetime(2099, 1, 1, 19, tzinfo=UTC))
    _, file, headers = ask(f"{link}/deadlines.ics")
    assert headers["Content-Type"].startswith("text/calendar")
    assert max(map(len, file.split(b"\r\n"))) <= 75
    lines = file.decode().replace("\r\n ", "").split("\r\n")
    title = "SUMMARY:Zoë's\\; long\\, long " + "é" * 50 + ": orders for Day 1 close"
    assert {"DTSTART:20990101T190000Z", title, "END:VCALENDAR"} < set(lines)
    assert link[-32:] not in "".join(lines)


def test_the_home_screen_opens_the_players_own_page(panel, link):
    app = json.loads(ask(f"{link}/app.webmanifest")[1])
    assert urljoin(f"{link}/app.webmanifest", app["start_url"]) == f"{link}/"
    assert [ask(panel.player_url + each["src"])[0] for each in app["icons"]] == [200, 200]


def test_ctrl_c_is_no_fault_though_phones_ask_again_at_once(tmp_path):
    def follow(link):
        version = ask(f"{link}/state")[1]["version"]
        following.append(link)
        with suppress(OSError, HTTPException):
            while True:
                ask(f"{link}/state?after={version}")

    following = []
    with ThreadPoolExecutor(4) as pool, Panel(tmp_path / "games.db") as panel:
        season = started(panel)
        for name in "ABCD":
            pool.submit(follow, panel.link(season, name))
        eventually(lambda: len(following) == 4)
        assert panel.stop() == 0
        assert not (tmp_path / "games.log").exists()


def test_a_wait_ends_when_the_deadline_passes(season, link):
    season.set_deadline(datetime.now(UTC) + timedelta(seconds=2))
    view = ask(f"{link}/state")[1]
    if view["open"]:
        view = ask(f"{link}/state?after={view['version']}")[1]
    assert not view["open"]
    assert send(link, report(ate=True))[:2] == (409, {"error": view["why_closed"]})


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("not json", 400),
        (b"\xff\xfe", 400),
        ("[" * 9000, 400),
        ({"day": 1, "orders": [report(ate=True)]}, 400),
        ({"id": "1", "day": 1, "orders": [report(ate=True)], "tribute": "B"}, 400),
        ({"id": "1", "day": 1, "orders": [{"do": "undo"}]}, 400),
        ({"id": "1", "day": 2, "orders": [report(ate=True)]}, 409),
        ({"id": "1", "day": 10**30, "orders": [report(ate=True)]}, 409),
        ({"id": "1", "day": 1, "orders": [buy("food")]}, 409),
        (" " * 20_000, 413),
    ],
    ids=lambda each: str(each)[:30],
)
def test_a_refusal_is_a_4xx_with_words(season, link, body, status):
    revision, answer = season.revision, ask(f"{link}/orders", body)
    assert (answer[0], list(answer[1]), season.revision) == (status, ["error"], revision)


def test_one_key_is_limited_and_the_others_from_the_same_address_are_not(panel, season, link):
    other = panel.link(season, "B")
    with ThreadPoolExecutor(40) as pool:
        statuses = pool.map(lambda _: ask(f"{link}/orders", "")[0], range(400))
        assert 429 in set(statuses)
    assert send(other, report(ate=True))[0] == 200


def test_idle_and_half_sent_connections_hold_nobody_up(panel, link):
    idle = [socket.create_connection(("127.0.0.1", panel.player_port)) for _ in range(60)]
    for each in idle[:30]:
        path = urlsplit(link).path
        each.sendall(
            f"POST {path}/orders HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n".encode()
        )
    assert send(link, report(ate=True))[0] == 200
    for each in idle:
        each.close()


def test_the_port_serves_the_viewers_routes_and_none_of_the_panels(panel, season, link):
    status, standby, headers = ask(f"{panel.player_url}/state")
    assert (status, standby["season"]) == (200, None)
    assert ask(f"{link}/stage")[1]["season"]["name"] == season.name
    with ThreadPoolExecutor() as pool:
        # A wait may also end with nothing new.
        after = f"{panel.player_url}/state?after={headers['View-Version']}"
        waiting = pool.submit(eventually, lambda: ask(after)[1]["season"])
        panel.games.broadcast.put_on_air(season.name)
        assert waiting.result()["name"] == season.name
    panel.games.broadcast.take_off_air()
    for path in "/_panel/version", "/_stcore/health", "/assets/panel/grid.js", "/assets/../cli":
        assert ask(panel.player_url + path)[0] == 404
    assert ask(panel.stream_url + urlsplit(link).path)[0] == 404


def test_orders_that_race_the_lock_are_wholly_in_or_refused(panel):
    season = started(panel, 24)
    hurt(season)
    links = {name: panel.link(season, name) for name in season.living}
    with ThreadPoolExecutor(24) as pool:
        orders = report(answer="A"), report(cornucopia=True)
        sent = {name: pool.submit(send, link, *orders) for name, link in links.items()}
        sent["A"].result()
        season.lock_deaths()
    for name, answer in sent.items():
        columns = {line.column for line in season.death_wheel().lines[name]}
        taken = (answer.result()[0], "choice" in columns, "cornucopia" in columns)
        assert taken in ((200, False, True), (409, True, False))


def test_the_port_is_open_only_while_someone_is_invited_and_orders_outlive_a_kill(tmp_path):
    with Panel(tmp_path / "games.db") as panel:
        season = started(panel)
        season.add_sponsors("A", 9)
        assert not is_open(panel.player_port)
        link = panel.link(season, "A")
        assert send(link, buy("food"), id_="once")[0] == 200
        panel.process.kill()
        panel.process.wait()
        panel.start()
        eventually(lambda: is_open(panel.player_port))
        assert send(link, buy("food"), id_="once")[0] == 200
        assert season.tribute("A").pack == {"food": 1}
        season.uninvite("A")
        eventually(lambda: not is_open(panel.player_port))
    assert link[-32:] not in panel.output


def test_a_busy_port_never_stops_the_panel_and_is_taken_once_it_is_free(tmp_path):
    panel = Panel(tmp_path / "games.db")
    key = started(panel).invite("A")
    busy = socket.create_server(("127.0.0.1", panel.player_port))
    with panel:
        eventually(lambda: "choose another with --player-port" in panel.output)
        assert ask(f"{panel.url}/_panel/version")[0] == 200
        busy.close()
        eventually(lambda: "Invited players are served" in panel.output)
        assert ask(f"{panel.player_url}/p/{key}/state")[0] == 200


def test_a_link_takes_a_few_small_pictures_and_shows_them_only_to_its_player(panel, season, link):
    photo = plain("red")
    assert ask(f"{link}/portrait")[0] == 404
    assert ask(f"{link}/portrait", photo)[0] == 200
    refused = [ask(f"{link}/portrait", body) for body in (b"Words", bytes(2**21 + 1))]
    assert [(status, said["error"][-20:]) for status, said, _ in refused] == [
        (400, " as a JPEG or a PNG."),
        (413, "Send a smaller copy."),
    ]
    assert ask(f"{link}/portrait")[1] == season.sent_portraits["A"]
    id_, rival = ask(f"{link}/state")[1]["portrait"]["id"], panel.link(season, "B")
    assert [ask(f"{rival}/{path}")[0] for path in ("portrait", f"portraits/{id_}.webp")] == [
        404
    ] * 2
    assert 429 in [ask(f"{link}/portrait", photo)[0] for _ in range(6)]
    assert send(link, report(answer="B"))[0] == 200
