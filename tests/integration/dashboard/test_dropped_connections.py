"""Phones that drop, and crowds, on all three ports of the real server."""

import asyncio
import errno
import select
import selectors
import socket
import struct
import sys
from contextlib import ExitStack
from urllib.request import urlopen

import pytest
import uvicorn
from starlette.applications import Starlette
from starlette.websockets import WebSocket
from uvicorn.server import ServerState

from gamemaker_dashboard.server import loops
from gamemaker_dashboard.server.connections import PATIENCE_SECONDS, connections_of_one_port
from gamemaker_dashboard.server.panel_port import once_admitted
from gamemaker_dashboard.web.stream.limits import claim_open_files, viewer_limit
from tests.arena import roster
from tests.panel import Panel, eventually, hung_up, on_a_loop_of_its_own

NO_LINGER = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)


def ask(port, path=None):
    connection = socket.create_connection(("127.0.0.1", port), timeout=60)
    if path:
        connection.sendall(f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n\r\n".encode())
    return connection


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGER)
    connection.close()


def wait_for(connection, words):
    heard = b""
    while words not in heard:
        more = connection.recv(65536)
        assert more, heard
        heard += more


def all_answer(panel):
    for url in (f"{panel.url}/_panel/version", panel.stream_url, panel.player_url):
        with urlopen(url, timeout=60) as answer:
            assert answer.status == 200


@pytest.fixture
def panel(tmp_path):
    with Panel(tmp_path / "g.db") as running:
        running.link(running.games.new_season("Live", roster(8)), "A")
        yield running


def test_every_port_outlives_connections_that_are_reset(panel):
    for port in (panel.port, panel.stream_port, panel.player_port):
        for path in (None, "/", "/events") * 30:
            reset(ask(port, path))
        answered = ask(port, "/")
        wait_for(answered, b"200 OK")
        reset(answered)
    all_answer(panel)
    assert panel.stop() == 0


def test_a_full_house_and_a_burst_are_held_and_do_not_hold_up_ctrl_c(panel):
    limit = viewer_limit(claim_open_files())
    with ExitStack() as held:
        viewers = []
        for _ in range(limit):
            viewers.append(held.enter_context(ask(panel.stream_port, "/events")))
            # Windows queues only 200 connections that are not yet accepted.
            if len(viewers) % 100 == 0:
                wait_for(viewers[-1], b"data: ")
        wait_for(held.enter_context(ask(panel.stream_port, "/events")), b"is full")
        for port in (panel.port, panel.stream_port, panel.player_port):
            for _ in range(limit // 3):
                held.enter_context(ask(port))
        all_answer(panel)
        panel.games.broadcast.put_on_air("Live")
        for viewer in viewers:
            wait_for(viewer, b"Live")
        assert panel.stop() == 0
    assert "Everything is saved" in panel.output


def test_no_select_is_given_more_sockets_than_windows_takes(monkeypatch):
    def strict(readers, writers, others, timeout, real=select.select):
        assert max(map(len, (readers, writers, others))) <= 3
        return real(readers, writers, others, timeout)

    monkeypatch.setattr(loops, "MOST_IN_A_SELECT", 3)
    monkeypatch.setattr(select, "select", strict)
    with ExitStack() as held, loops.InBatches() as selector:
        pairs = [tuple(map(held.enter_context, socket.socketpair())) for _ in range(10)]
        for ours, _ in pairs:
            selector.register(ours, selectors.EVENT_READ)
        assert selector.select() == []
        for ours, theirs in pairs:
            theirs.send(b"!")
            assert [key.fileobj for key, _ in eventually(selector.select)] == [ours]
            ours.recv(1)
        for ours, _ in pairs:
            selector.modify(ours, selectors.EVENT_WRITE)
        assert len(selector.select()) == len(pairs)


def test_an_accept_that_fails_for_a_visitor_who_has_gone_is_not_a_fault(caplog):
    failures = [errno.ECONNRESET, errno.ENOTCONN]

    class Dropping(socket.socket):
        def accept(self):
            if failures:
                raise OSError(failures.pop(), "Gone")
            return super().accept()

    async def visit():
        listener = Dropping()
        listener.bind(("127.0.0.1", 0))
        async with await asyncio.start_server(lambda _, to: to.close(), sock=listener):
            reader, writer = await asyncio.open_connection(*listener.getsockname())
            assert await asyncio.wait_for(reader.read(), 20) == b""
            writer.close()

    on_a_loop_of_its_own(visit())
    assert not caplog.records


def test_a_connection_accepted_as_its_port_closes_is_hung_up_on():
    class ClosingItsPort(connections_of_one_port(0)):
        def connection_made(self, transport):
            ports[0].close()
            type(self).closing = True
            super().connection_made(transport)

    def connection():
        return ClosingItsPort(uvicorn.Config(Starlette(), log_config=None), ServerState(), {})

    async def visit():
        ports.append(await asyncio.get_running_loop().create_server(connection, "127.0.0.1", 0))
        with ask(ports[0].sockets[0].getsockname()[1]) as tab:
            tab.settimeout(PATIENCE_SECONDS / 2)
            assert await asyncio.to_thread(hung_up, tab)

    ports = []
    on_a_loop_of_its_own(visit())


def test_a_tab_that_has_gone_when_its_connection_is_closed_is_not_a_fault():
    async def closing_twice(scope, receive, send):
        socket = WebSocket(scope, receive, send)
        for _ in range(2):
            await socket.close()

    async def send(message):
        sent.append(message["type"])

    sent, scope = [], {"type": "websocket", "headers": [(b"host", b"localhost")]}
    on_a_loop_of_its_own(once_admitted(closing_twice)(scope, None, send))
    assert sent == ["websocket.close"]
