"""A script that runs a command until its own input closes.

That happens however Gamemaker ends, so not even a crash leaves the site on the internet.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress

_GRACE_SECONDS = 1


def run(command: list[str]) -> None:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    threading.Thread(target=lambda: os._exit(child.wait()), daemon=True).start()
    try:
        sys.stdin.buffer.read()
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE_SECONDS)
    finally:
        child.kill()


if __name__ == "__main__":
    run(sys.argv[1:])
