"""Starting quickly, and stopping at any moment of it."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOPPED = "Gamemaker has stopped. Everything is saved."


@contextmanager
def importing() -> Iterator[None]:
    """Spare the collector from going over modules, which are never garbage, again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def never_lose_ctrl_c() -> None:
    """Python prints and drops a Ctrl-C that lands in a finalizer, so press it again."""
    report = sys.unraisablehook

    def press_again(dropped: "sys.UnraisableHookArgs") -> None:
        if dropped.exc_type is KeyboardInterrupt:
            # Pressed at once, it would land in this hook and be dropped too.
            threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
        else:
            report(dropped)

    sys.unraisablehook = press_again
