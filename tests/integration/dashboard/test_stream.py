import asyncio
import gzip
import http.client
import io
import json
import socket
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from unittest import mock

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.cli import main
from gamemaker_dashboard.server import connections, following, loops, network
from gamemaker_dashboard.server.assets import STATIC
from gamemaker_dashboard.web.stream import audience
from gamemaker_dashboard.web.stream.feed import Feed
from gamemaker_dashboard.web.stream.limits import MOST_VIEWERS, viewer_limit
from gamemaker_dashboard.web.stream.serving import serving, viewers_routes
from tests.arena import draw_the_rest, roster
from tests.panel import Panel, eventually, free_port, hung_up

LIMIT = 3
PAGES = ["/", "/overlay", "/state", "/verify", "/assets/stage/stage.js", "/assets/emblem.svg"]


class Client:
    def __init__(self, port):
        self.port = port
        self.opened = ExitStack()

    def ask(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)
        self.opened.enter_context(closing(connection))
        connection.request(method, path, headers=headers)
        return self.opened.enter_context(connection.getresponse())


def lines(response, start):
    return (line for line in response if line.startswith(start))


def views(response):
    return (json.loads(line[len("data: ") :]) for line in lines(response, b"data: "))


@pytest.fixture
def games(tmp_path):
    with open_as_host(tmp_path / "games.db") as opened:
        yield opened


@pytest.fixture
def aired(games, season):
    games.broadcast.put_on_air(season.name)
    return season


@pytest.fixture
def client(games):
    """The stream port without the panel, with room for three viewers."""
    listener = network.listen(network.LOOPBACK, 0, "")
    made, done = Client(listener.getsockname()[1]), threading.Event()

    async def serve():
        async with viewers_routes(games, LIMIT) as viewers, serving(viewers, LIMIT, listener):
            await asyncio.to_thread(done.wait)

    thread = threading.Thread(target=loops.run, args=[serve()])
    thread.start()
    with made.opened:
        yield made
    done.set()
    thread.join()


def test_the_stream_stands_by_until_a_season_is_put_on_air(games, season, client):
    seen = views(client.ask("/events"))
    assert next(seen)["season"] is None
    games.broadcast.put_on_air(season.name)
    assert next(seen)["season"]["name"] == season.name
    games.broadcast.take_off_air()
    assert next(seen)["season"] is None


def test_the_rules_are_served_apart_from_the_view(games, season, client):
    assert client.ask("/rules.txt").status == 404
    games.broadcast.put_on_air(season.name)
    season.amend_rules({"modifiers": [{"name": "Mutts", "wheel": "death", "entries": 1}]})
    eventually(lambda: client.ask("/rules.txt").read().decode() == season.rules_text())
    assert b"Mutts" not in client.ask("/state").read()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "PATIENCE_SECONDS", 0.2)


@pytest.mark.parametrize(
    "opening",
    [b"", b"GET /state HTTP/1.1\r\nHost: ", b"GET /state HTTP/1.1\r\nHost: a\r\n\r\nGET /"],
)
def test_an_idle_or_slow_connection_is_dropped_and_a_viewer_is_not(
    impatient, games, season, client, opening
):
    seen = views(client.ask("/events"))
    assert next(seen)["season"] is None
    with socket.create_connection(("127.0.0.1", client.port), timeout=0.05) as slow:
        slow.sendall(opening)

        def dropped_despite_a_trickle():
            with suppress(ConnectionError):
                slow.sendall(b"a" if opening else b"")
            return hung_up(slow)

        eventually(dropped_despite_a_trickle)
    games.broadcast.put_on_air(season.name)
    assert next(seen)["season"]["name"] == season.name


def test_one_who_asks_and_never_reads_is_dropped(impatient, client):
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", client.port))
        deaf.sendall(b"GET /verify HTTP/1.1\r\nHost: a\r\n\r\n" * 50)

        def dropped():
            try:
                deaf.sendall(b"G")
            except ConnectionError:
                return True
            return False

        eventually(dropped)


def test_a_crowd_of_idle_connections_never_pushes_a_viewer_out(games, season, client):
    seen = views(client.ask("/events"))
    assert next(seen)["season"] is None
    address = "127.0.0.1", client.port
    crowd = [client.opened.enter_context(socket.create_connection(address, 5)) for _ in range(50)]
    assert hung_up(crowd[0])
    games.broadcast.put_on_air(season.name)
    assert next(seen)["season"]["name"] == season.name


def test_each_joiner_gets_the_time_afresh(aired, client):
    next(views(client.ask("/events")))
    joined = time.time()
    assert next(views(client.ask("/events")))["now"] >= round(joined, 3)


def test_a_secret_changes_nothing_but_time_alone_can(games, aired):
    feed = Feed(games)
    assert feed.refresh()
    aired.report("A", ate=True)
    assert not feed.refresh()
    aired.roll_injuries()
    assert feed.refresh()
    with mock.patch("time.time", return_value=time.time() + 60):
        assert feed.refresh()


def test_a_storage_fault_keeps_the_last_view_until_it_passes(games, aired):
    feed = Feed(games)
    feed.refresh()
    games.broadcast.take_off_air()
    unplugged = mock.patch.object(
        games._store.database, "file_version", side_effect=gm.StorageError
    )
    with unplugged, pytest.raises(gm.StorageError):
        feed.refresh()
    assert json.loads(feed.view.stamped())["season"]["name"] == aired.name
    assert feed.refresh()


def test_no_fault_ends_a_follower_and_only_our_own_are_logged_once(monkeypatch, caplog):
    monkeypatch.setattr(following, "RETRY_SECONDS", 0.01)
    faults, looks = [gm.StorageError("Unplugged."), KeyError("ours"), KeyError("ours")], []

    def look():
        if faults:
            raise faults.pop(0)
        looks.append("done")

    with following.following("a test", look, 0.01):
        eventually(lambda: looks)
    assert [each.exc_info[0] for each in caplog.records] == [KeyError]


def test_a_quiet_stream_sends_comments(monkeypatch, request):
    monkeypatch.setattr(audience, "KEEP_ALIVE_SECONDS", 0.05)
    assert next(lines(request.getfixturevalue("client").ask("/events"), b":"))


def test_a_stalled_viewer_holds_up_nobody_and_then_gets_the_latest():
    feed = mock.Mock(view=mock.Mock(version=b"0", stamped=lambda: feed.view.version))
    crowd = audience.Audience(feed, LIMIT)

    async def watch():
        quick, slow = asyncio.Queue(), asyncio.Queue(maxsize=2)
        scope = {"type": "http", "method": "GET"}
        tasks = [asyncio.create_task(crowd(scope, asyncio.Future, q.put)) for q in (quick, slow)]
        for number in range(10):
            feed.view.version = b"%d" % number
            crowd.wake()
            while (await quick.get()).get("body") != b"data: %d\n\n" % number:
                pass
        late = [(await slow.get()).get("body") for _ in range(4)]
        for task in tasks:
            task.cancel()
        return late[2:]

    # After a browser test, Playwright's loop still holds the main thread.
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(asyncio.run, asyncio.wait_for(watch(), 20)).result()
    assert heard == [b"data: 0\n\n", b"data: 9\n\n"]


def test_viewers_past_the_limit_are_refused_until_one_leaves(client):
    assert [client.ask("/events").status for _ in range(LIMIT)] == [200] * LIMIT
    refusal = client.ask("/events")
    assert (refusal.status, refusal.headers["Retry-After"]) == (503, "5")
    assert b"3 viewers" in refusal.read()
    client.opened.close()
    eventually(lambda: client.ask("/events").status == 200)


def test_the_limit_leaves_open_files_for_the_panel():
    assert [viewer_limit(files) for files in (256, 1024, 10**6)] == [64, 448, MOST_VIEWERS]


def test_no_route_writes(games, aired, client):
    before = games.path.read_bytes()
    for path in [*PAGES, "/events", "/portraits/1.webp", "/receipts/0.txt", "/proofs/0.json"]:
        for method in ("POST", "PUT", "PATCH", "DELETE"):
            assert client.ask(path, method).status == 405
        assert client.ask(path).status in (200, 404)
    assert games.path.read_bytes() == before


def test_any_host_is_served_but_only_public_files(client):
    assert {client.ask(path, Host="games.example").status for path in PAGES} == {200}
    private = ["/assets/panel/grid.js", "/assets/stage/../panel/grid.js", "/_panel/version"]
    absent = ["/portraits/x.webp", f"/portraits/{'9' * 30}.webp", "/receipts/%00.txt"]
    assert {client.ask(path).status for path in private + absent} == {404}


def test_assets_are_gzipped_on_request_and_revalidated(client):
    path = "/assets/stage/stage.js"
    plain, zipped = client.ask(path), client.ask(path, **{"Accept-Encoding": "gzip"})
    assert gzip.decompress(zipped.read()) == plain.read()
    assert client.ask(path, **{"If-None-Match": plain.headers["ETag"]}).status == 304


def test_a_receipt_is_served_at_once_and_its_proof_after_the_last_spin(games, aired, client):
    aired.witness(word_from="the first comment")
    aired.give_word("lantern")
    receipt = aired.receipts()[-1]
    text, proof = f"/receipts/{receipt.code}.txt", f"/proofs/{receipt.code}.json"
    eventually(lambda: client.ask(text).read().decode() == receipt.text)
    assert client.ask(proof).status == 404
    draw_the_rest(aired)
    assert client.ask(proof).status == 404
    aired.skip_ahead()
    eventually(lambda: client.ask(proof).status == 200)
    gm.verify(client.ask(proof).read())


def test_a_portrait_is_served_only_while_its_season_is_on_air(games, aired, client):
    picture = io.BytesIO()
    Image.new("RGB", (64, 64), "gold").save(picture, "PNG")
    aired.set_portrait("A", picture.getvalue())
    portraits = (
        view["season"] and view["season"]["tributes"][0]["portrait"]
        for view in views(client.ask("/events"))
    )
    path = next(filter(None, portraits))
    assert Image.open(client.ask(path)).format == "WEBP"
    games.broadcast.take_off_air()
    eventually(lambda: client.ask(path).status == 404)


def test_a_notebooks_draw_reaches_a_viewer_who_does_not_hold_up_ctrl_c(tmp_path):
    with Panel(tmp_path / "g.db") as panel, (client := Client(panel.stream_port)).opened:
        season = panel.games.new_season("Live", roster(8))
        season.start_day()
        panel.games.broadcast.put_on_air("Live")
        seen = views(client.ask("/events"))
        season.roll_injuries([2])
        assert next(v for v in seen if v["scene"]["kind"] == "dice")["scene"]["dice"] == [2]
        assert panel.stop() == 0
    assert f"{panel.stream_url}/overlay" in panel.output


def test_a_stream_port_in_use_is_one_sentence(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(free_port()), "--stream-port", str(port), "--no-browser"]) == 1
    [sentence] = capsys.readouterr().err.splitlines()
    assert f"Port {port} is in use" in sentence
    assert "--stream-port" in sentence


@pytest.mark.parametrize(
    ("bound", "home", "outer"),
    [
        ("127.0.0.1", "192.168.1.5", []),
        ("0.0.0.0", "192.168.1.5", ["http://192.168.1.5:80"]),
        ("0.0.0.0", None, []),
        ("10.0.0.7", "192.168.1.5", ["http://10.0.0.7:80"]),
        ("fd00::7", None, ["http://[fd00::7]:80"]),
    ],
)
def test_loopback_is_listed_first_and_then_what_a_phone_can_reach(monkeypatch, bound, home, outer):
    monkeypatch.setattr(network, "home_address", lambda: home)
    assert network.addresses(bound, 80) == ["http://127.0.0.1:80", *outer]


@pytest.mark.skipif(sys.platform != "linux", reason="Needs a second address on loopback")
def test_loopback_is_served_whichever_address_is_chosen():
    with ExitStack() as stack:
        sockets = network.listen_with_loopback("127.0.0.2", free_port(), "")
        bound = [stack.enter_context(each).getsockname()[0] for each in sockets]
    assert bound == ["127.0.0.2", "127.0.0.1"]


def test_the_home_address_is_found_without_sending_and_may_be_missing():
    with mock.patch("socket.socket") as made:
        probe = made.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.168.1.5", 50000)
        assert network.home_address() == "192.168.1.5"
        made.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
        assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
        probe.connect.side_effect = OSError("Network is unreachable")
        assert network.home_address() is None


def test_a_script_reaches_a_phone_without_its_types_and_with_its_line_numbers(client):
    served = client.ask("/assets/stage/frame.js").read().decode()
    assert "@param" not in served
    assert served.count("\n") == (STATIC / "stage/frame.js").read_text("utf-8").count("\n")
