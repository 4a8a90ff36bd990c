"""Showing that a slow job is under way."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

DOT_SECONDS = 0.8


@contextmanager
def working(doing: str) -> Iterator[None]:
    """Say what takes so long, and add dots until it ends. A quick job or a pipe gets nothing."""
    done = threading.Event()

    def dots() -> None:
        said = doing
        while not done.wait(DOT_SECONDS):
            print(f"{said}.", end="", file=sys.stderr, flush=True)
            said = ""
        if not said:
            print(file=sys.stderr)

    thread = threading.Thread(target=dots if sys.stderr.isatty() else None)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
