"""The guards, against the product's own server on loopback."""

import socket
from contextlib import ExitStack

import pytest

from gamemaker_dashboard.cli import main
from gamemaker_dashboard.server import passcode
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit
from tests.panel import Panel, hung_up
from tests.served import UPGRADE, ask, cookie_of

CODE = "open-sesame"
EVERYTHING = [
    ("GET", "/"),
    ("GET", "/today"),
    ("GET", "/assets/emblem.svg"),
    ("GET", "/media/any.csv"),
    ("GET", "/portraits/any.webp"),
    ("GET", "/_stcore/health"),
    ("GET", "/_panel/version"),
    ("GET", "/_panel/enter/../version"),
    ("POST", "/_panel/reports"),
    ("PUT", "/_stcore/upload_file/a/b"),
]


def enter(panel, code):
    return ask(panel.port, passcode.ENTER, "POST", f"passcode={code}")


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("guarded") / "games.db", "--passcode", CODE) as panel:
        panel.cookie = enter(panel, CODE).getheader("set-cookie")
        yield panel


def test_nothing_is_served_without_the_passcode(guarded):
    forged = {"Cookie": f"gamemaker-{guarded.port}={CODE}"}
    for headers in ({}, forged):
        assert {ask(guarded.port, path, how, **headers).status for how, path in EVERYTHING} == {401}
        assert ask(guarded.port, "/_stcore/stream", **UPGRADE, **headers).status == 403


def test_the_passcode_opens_pages_and_the_websocket(guarded):
    assert "HttpOnly" in guarded.cookie
    assert CODE not in guarded.cookie
    cookie = guarded.cookie.split(";")[0]
    assert ask(guarded.port, "/", Cookie=cookie).status == 200
    assert ask(guarded.port, "/_stcore/stream", Cookie=cookie, **UPGRADE).status == 101


@pytest.mark.parametrize(
    "foreign",
    [
        {"Host": "rebound.example"},
        {"Host": "192.0.2.7"},
        {"Origin": "http://other.example"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused_even_with_the_passcode(guarded, foreign):
    headers = foreign | {"Cookie": guarded.cookie.split(";")[0]}
    assert {ask(guarded.port, path, how, **headers).status for how, path in EVERYTHING} == {403}
    assert ask(guarded.port, "/_stcore/stream", **UPGRADE, **headers).status == 403


def test_the_stream_port_takes_any_host_and_never_writes(guarded):
    assert ask(guarded.stream_port, "/state", Host="tunnel.example").status == 200
    for how in ("POST", "PUT", "DELETE"):
        for path in ("/", "/state", "/events", "/_panel/reports"):
            assert ask(guarded.stream_port, path, how).status in (404, 405)


def test_beyond_loopback_a_passcode_is_made_and_wrong_tries_are_limited(tmp_path):
    with Panel(tmp_path / "games.db", "--host", "0.0.0.0") as panel:
        assert ask(panel.port, "/").status == 401
        code = panel.output.split("The passcode is ")[1].split()[0]
        assert ask(panel.port, f"{passcode.ENTER}?passcode={code}").status == 303
        assert [enter(panel, "wrong%C3%A9").status for _ in range(6)] == [401] * 5 + [429]
        assert enter(panel, code).status == 429


def test_a_sign_in_by_passcode_outlasts_a_restart_until_it_is_revoked(tmp_path):
    with Panel(tmp_path / "games.db", "--passcode", CODE) as panel:
        cookie, sign_ins = cookie_of(enter(panel, CODE)), panel.games.store.sign_ins
        panel.stop()
        panel.start()
        assert ask(panel.port, "/", Cookie=cookie).status == 200
        sign_ins.revoke(sign_ins.all()[0].id)
        assert ask(panel.port, "/", Cookie=cookie).status == 401


def test_a_forwarded_address_is_no_way_round_the_limit_on_tries(tmp_path):
    with Panel(tmp_path / "games.db", "--passcode", CODE) as panel:
        claims = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(6)]
        tries = [ask(panel.port, passcode.ENTER, "POST", "passcode=no", **each) for each in claims]
        assert [each.status for each in tries] == [401] * 5 + [429]


@pytest.mark.parametrize("which", ["port", "stream_port"])
def test_a_crowd_of_idle_connections_makes_way_for_a_visitor(guarded, which):
    limit = viewer_limit(claim_open_files())
    port, room = getattr(guarded, which), limit // 4 if which == "port" else limit
    with ExitStack() as crowd:
        first = crowd.enter_context(socket.create_connection(("127.0.0.1", port)))
        first.sendall(
            b"POST /_panel/enter HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        )
        for number in range(room + 100):
            crowd.enter_context(socket.create_connection(("127.0.0.1", port)))
            if number % 100 == 0:
                assert ask(port, "/", Cookie=guarded.cookie.split(";")[0]).status == 200
        first.settimeout(3)
        assert hung_up(first)


def test_tries_come_back_after_a_minute_and_many_addresses_share_a_limit(monkeypatch):
    now = [0]
    monkeypatch.setattr(passcode.time, "monotonic", lambda: now[0])
    tries = passcode.Tries()
    for number in range(passcode.TRIES_IN_ALL):
        assert not tries.used_up(str(number))
        tries.count(str(number))
    assert tries.used_up("another")
    now[0] = 61
    assert not tries.used_up("another")


def test_a_short_passcode_is_refused(capsys):
    assert main(["--passcode", "1234", "--no-browser"]) == 1
    assert "needs 8 characters" in capsys.readouterr().err
