"""Hanging up on idle and slow connections, which would otherwise use up the open files."""

import asyncio
from typing import ClassVar

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

PATIENCE_SECONDS = 10.0
FEWEST_BYTES = 10_000
"""What an upload has to bring in that time."""
LASTING = "gamemaker.lasting"
"""A route sets this in its scope to keep a connection, and must then limit their number itself."""

_FEWEST_WAITING = 32


class Connection(H11Protocol):
    """uvicorn times only the pause between two requests, and any byte restarts that."""

    most_waiting: ClassVar[int]
    watched: ClassVar[dict["Connection", asyncio.TimerHandle]]
    """The port's connections, the longest silent first."""
    closing: ClassVar[bool] = False
    _received = _unsent = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch()
        # One that was accepted as the port closed is never asked to end, and would hold up Ctrl-C.
        if self.closing:
            transport.abort()
        elif len(self.watched) > self.most_waiting:
            next(iter(self.watched)).review(crowded=True)

    def data_received(self, data: bytes) -> None:
        self._received += len(data)
        if self in self.watched:
            self.watched[self] = self.watched.pop(self)
        super().data_received(data)

    def on_response_complete(self) -> None:
        if not self.transport.is_closing():
            self._watch()
        super().on_response_complete()

    def handle_websocket_upgrade(self, event: h11.Request) -> None:
        self._unwatch()  # From here on, uvicorn's pings find out who has gone.
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._unwatch()
        super().connection_lost(exc)

    def _watch(self) -> None:
        self._unwatch()
        self._received, self._unsent = 0, self.transport.get_write_buffer_size()
        self.watched[self] = self.loop.call_later(PATIENCE_SECONDS, self.review)

    def _unwatch(self) -> None:
        if timer := self.watched.pop(self, None):
            timer.cancel()

    def review(self, crowded: bool = False) -> None:
        self._unwatch()
        answering = self.cycle is not None and not self.cycle.response_complete
        if answering and LASTING in self.scope:
            return
        unsent = self.transport.get_write_buffer_size()
        their_turn = unsent or not answering or self.conn.their_state is h11.SEND_BODY
        # A long download refills the buffer, so any change in it is progress.
        moving = self._received >= FEWEST_BYTES or unsent != self._unsent
        if their_turn and (crowded or not moving):
            self.transport.abort()
        else:
            self._watch()


def connections_of_one_port(most_waiting: int) -> type[Connection]:
    """Each port counts its own, so none crowds another."""
    own = {"most_waiting": max(most_waiting, _FEWEST_WAITING), "watched": {}}
    return type("Connection", (Connection,), own)
