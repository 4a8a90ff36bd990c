"""Starting quickly."""

import gc
import importlib
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_warming = threading.Lock()


@contextmanager
def importing() -> Iterator[None]:
    """Spare the collector from going over modules, which are never garbage, again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def warm_up() -> None:
    """Load what the charts need, while the host is reading the first page."""
    with _warming:
        importlib.import_module("gamemaker.charts")


def wait_for_warm_up() -> None:
    """Keep a page from meeting pandas half imported, which plotly does not wait for."""
    with _warming:
        pass
