"""Set Gamemaker up and start it. `python run.py test` runs the tests instead.

An old Python must be able to read this file, so as to be told that it is too old.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"
OLDEST_PYTHON = (3, 11)

# An editable install would need a .pth file, which Python skips once iCloud has flagged it hidden.
POINTER = '''"""Written by run.py. It puts the package in the project's folder in its own place."""

import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

spec = PathFinder.find_spec(__name__, [str(Path(sys.prefix).parent / "{folder}")])
sys.modules[__name__] = module_from_spec(spec)
spec.loader.exec_module(sys.modules[__name__])
'''


def set_up(*extras: str) -> None:
    """Do whatever is left to do, which is usually nothing."""
    import tomllib

    recipe = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    always, optional = recipe["project"]["dependencies"], recipe["project"]["optional-dependencies"]
    wanted = set(always).union(*(optional[extra] for extra in extras))
    with one_at_a_time():
        site = site_packages()
        if not (site and wanted <= installed()):
            print("Setting Gamemaker up. This needs the internet once, and a few minutes.")
            if not (site and any(site.glob("pip-*.dist-info/INSTALLER"))):
                site = new_environment()
            install(wanted, site)
            still_named = installed() & set(always).union(*optional.values())
            INSTALLED.write_text("\n".join(sorted(wanted | still_named)), "utf-8")
            print("Gamemaker is set up.")
        for package in recipe["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]:
            point_to(Path(package), site)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Make a second double click wait. The system lets go of the lock however this ends."""
    with (ROOT / ".venv.lock").open("a") as file:
        if not lock(file.fileno()):
            print("Waiting for another window, which is setting Gamemaker up.")
            while not lock(file.fileno()):
                time.sleep(0.5)
        yield


def lock(file: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


def site_packages() -> Path | None:
    """Return the environment's libraries, if the Python that made it is still there."""
    try:
        settings = (ENVIRONMENT / "pyvenv.cfg").read_bytes()
        now = subprocess.run([PYTHON, "--version"], capture_output=True, check=False).stdout
    except OSError:
        return None
    made_by = re.search(rb"(?m)^version\w* = (3\.\d+)", settings)
    if not (made_by and now.startswith(b"Python %b." % made_by[1])):
        return None
    lib = "Lib" if os.name == "nt" else f"lib/python{made_by[1].decode()}"
    site = ENVIRONMENT / lib / "site-packages"
    return site if site.is_dir() else None


def installed() -> set[str]:
    return set(INSTALLED.read_text("utf-8").splitlines()) if INSTALLED.exists() else set()


def new_environment() -> Path:
    print("Making its own Python environment...")
    INSTALLED.unlink(missing_ok=True)
    failed = run(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
    if failed or not (site := site_packages()):
        sys.exit(
            "Python could not make its environment. Close any other Gamemaker, and try again. "
            "On Debian, install python3-venv."
        )
    return site


def install(requirements: set[str], site: Path) -> None:
    print("Downloading and installing its libraries...")
    # pip writes INSTALLER after a library's files, but takes half a library for a whole one.
    for record in site.glob("*.dist-info"):
        if not (record / "INSTALLER").exists():
            shutil.rmtree(record)
    flags = ["--disable-pip-version-check", "--no-warn-script-location", "--prefer-binary"]
    if run(PYTHON, "-m", "pip", "install", *flags, *sorted(requirements)):
        sys.exit("The installation did not finish. Check the connection, then start this again.")


def point_to(package: Path, site: Path) -> None:
    pointer, text = site / package.name / "__init__.py", POINTER.format(folder=package.parent)
    if not (pointer.exists() and pointer.read_text("utf-8") == text):
        pointer.parent.mkdir(exist_ok=True)
        pointer.write_text(text, "utf-8")


def run(*command: str | Path, folder: Path | None = None) -> int:
    sys.stdout.flush()
    try:
        process = subprocess.Popen(command, cwd=folder)
    except OSError:
        return 1
    while True:
        try:
            return process.wait()
        except KeyboardInterrupt:
            # The program got the same Ctrl-C, and is closing down.
            continue


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Gamemaker needs Python 3.11 or newer. Get it from python.org.")
    testing = arguments[:1] == ["test"]
    try:
        set_up(*(["test"] if testing else []))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        sys.exit(f"Gamemaker cannot be set up here. Move it to a folder of your own. ({error})")
    if testing:
        return run(PYTHON, "-m", "pytest", *arguments[1:], folder=ROOT)
    # Without -P, a file in the present folder could take the place of a library.
    command = [str(PYTHON), "-P", "-m", "gamemaker_dashboard", *arguments]
    if os.name != "nt":
        sys.stdout.flush()
        os.execv(PYTHON, command)
    return run(*command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
