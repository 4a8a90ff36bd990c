"""The event loop that every port, and Discord, runs on.

Windows' default loop closes a port for good when one visitor drops as they connect
(python/cpython#93821), so there we use the kind that other systems do.
"""

import asyncio
import errno
import select
import selectors
import sys
from collections.abc import Collection, Coroutine
from typing import Any, TypeVar

MOST_IN_A_SELECT = 512
"""Python on Windows refuses to wait on more sockets at once."""
_GLANCE_SECONDS = 0.025
_GONE = (errno.ECONNRESET, errno.ENOTCONN)

_T = TypeVar("_T")
_Ready = tuple[list[int], list[int], list[int]]


class InBatches(selectors.SelectSelector):
    """Watches any number of sockets, by glancing at each batch in turn when one is too few."""

    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None
    ) -> _Ready:
        reading, writing, size = list(readers), list(writers), MOST_IN_A_SELECT
        readable, writable = list[int](), list[int]()
        starts = range(0, max(len(reading), len(writing)), size)
        if len(starts) > 1:
            timeout = _GLANCE_SECONDS if timeout is None else min(timeout, _GLANCE_SECONDS)
        for start in reversed(starts):
            to_read, to_write = reading[start : start + size], writing[start : start + size]
            wait = 0 if start or readable or writable else timeout
            # Windows reports a connection that could not be made in the third list.
            read, written, failed = select.select(to_read, to_write, to_write, wait)
            readable += read
            writable += written + failed
        return readable, writable, []


class _Loop(asyncio.SelectorEventLoop):
    def default_exception_handler(self, context: dict[str, Any]) -> None:
        # Windows' `accept` fails so for a visitor who has already gone, and the port carries on.
        in_a_callback, error = "handle" in context, context.get("exception")
        if not (in_a_callback and isinstance(error, OSError) and error.errno in _GONE):
            super().default_exception_handler(context)


def new_loop() -> asyncio.AbstractEventLoop:
    return _Loop(InBatches() if sys.platform == "win32" else None)


def run(work: Coroutine[Any, Any, _T]) -> _T:
    with asyncio.Runner(loop_factory=new_loop) as runner:
        return runner.run(work)
