"""Reading files within the memory that there is. One can take over 200 MB."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SCARCE = threading.Event()
"""A server sets it, since the smallest has 512 MB. The costliest files are then refused."""
_READING = threading.RLock()


@contextmanager
def one_at_a_time() -> Iterator[None]:
    with _READING:
        if SCARCE.is_set():
            # A refused file is still held by its error, until the collector next comes by.
            gc.collect()
        yield


@contextmanager
def uncollected() -> Iterator[None]:
    """Spare the collector from going over a growing heap of plain data again and again."""
    with _READING:
        was_on = gc.isenabled()
        gc.disable()
        try:
            yield
        finally:
            if was_on:
                gc.enable()
