"""Keeping up with the games file, on a thread."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager

import gamemaker as gm

RETRY_SECONDS = 0.5

_log = logging.getLogger("gamemaker")


@contextmanager
def following(what: str, look: Callable[[], None], seconds: float) -> Iterator[None]:
    """Call `look` once before the block, and then that often during it. No fault ends that."""
    stop, fault = threading.Event(), ""

    def try_to_look() -> None:
        nonlocal fault
        try:
            look()
            fault = ""
        except Exception as error:
            # The panel itself says what is wrong with the games file.
            if repr(error) != fault and not isinstance(error, gm.StorageError):
                _log.exception("Gamemaker could not follow %s.", what)
            fault = repr(error)

    def follow() -> None:
        while not stop.wait(RETRY_SECONDS if fault else seconds):
            try_to_look()

    try_to_look()
    # A daemon, so that waiting on a locked file cannot hold up Ctrl-C.
    follower = threading.Thread(target=follow, name=what, daemon=True)
    follower.start()
    try:
        yield
    finally:
        stop.set()
        follower.join(RETRY_SECONDS)


@asynccontextmanager
async def following_beside_the_loop(
    what: str, look: Callable[[], None], seconds: float
) -> AsyncIterator[None]:
    """The same, for a `look` that is slow or that itself waits for the event loop."""
    stack = ExitStack()
    await asyncio.to_thread(stack.enter_context, following(what, look, seconds))
    try:
        yield
    finally:
        await asyncio.to_thread(stack.close)
