"""The entry point of `gamemaker` and of `python -m gamemaker_dashboard`."""

import os
import sys
import threading
import traceback

from gamemaker_dashboard.server.startup import importing, never_lose_ctrl_c


def _explained(error: Exception) -> str:
    """Say what a traceback would, in two lines."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    cure = (
        "A library is missing or damaged. Delete the folder .venv beside run.py, and start again, "
        "or install Gamemaker again."
        if isinstance(error, ImportError)
        else f"It happened in {place.filename}, line {place.lineno}."
    )
    return f"Gamemaker cannot run. {type(error).__name__}: {error}\n{cure} Your games are safe."


def main() -> int:
    never_lose_ctrl_c()
    try:
        with importing():
            from gamemaker_dashboard import cli
        status = cli.main()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        print(_explained(error), file=sys.stderr)
        status = 1
    if threading.active_count() > 1:
        # All is saved and closed. Python would wait for the warm-up, whose imports cannot be cut
        # short, and take many seconds on Windows.
        sys.stdout.flush()
        os._exit(status)
    return status


if __name__ == "__main__":
    sys.exit(main())
