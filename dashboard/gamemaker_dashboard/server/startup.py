"""Starting quickly, and stopping at any moment of it."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext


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


def keep_our_folders_off_the_path() -> None:
    """Streamlit puts two of them first, where any name in them would hide a library's."""
    from streamlit.runtime.scriptrunner import script_runner
    from streamlit.web import bootstrap

    vars(bootstrap)["_fix_sys_path"] = lambda _: None
    vars(script_runner)["modified_sys_path"] = nullcontext


def skip_streamlits_searches() -> None:
    """Neither can find anything here, and Streamlit has no setting for them."""
    from streamlit import env_util
    from streamlit.components.v2 import manifest_scanner

    # One reads every installed package for components, and the other every module's path.
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []
    env_util.is_repl = lambda: False
