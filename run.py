"""Set Gamemaker up and start it. `python run.py test` runs the tests instead."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def set_up(target: str) -> None:
    """Install the project, unless this very version is already installed from this folder."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT) + target.encode()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(recipe).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting Gamemaker up. This needs the internet once, and a few minutes.", flush=True)
    if run(PYTHON, "-m", "pip", "--version", quiet=True) and run(
        sys.executable, "-m", "venv", "--clear", ENVIRONMENT
    ):
        sys.exit("Python could not make its environment. On Debian, install python3-venv.")
    if run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f"{ROOT}{target}"):
        sys.exit("The installation failed. Check the connection, then run this again.")
    stamp.touch()


def run(*command: "str | Path", quiet: bool = False, folder: "Path | None" = None) -> int:
    output = subprocess.DEVNULL if quiet else None
    try:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=output)
    except OSError:
        return 1
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            # The program got the same Ctrl-C, and is closing down.
            continue


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Gamemaker needs Python 3.11 or newer. Get it from python.org.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return run(PYTHON, "-m", "pytest", *arguments[1:], folder=ROOT)
    set_up("")
    command = [str(PYTHON), "-m", "gamemaker_dashboard", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return run(*command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
