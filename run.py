"""Set Gamemaker up and start it.

    python run.py test             runs the tests instead
    python run.py notebooks        opens the notebooks in Jupyter
    python run.py setup [SET ...]  only installs, with any of the sets test, notebooks and lint

An old Python must be able to read this file, so as to be told that it is too old.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

WINDOWS = sys.platform == "win32"
ROOT = Path(__file__).resolve().parent
RECIPE, PINS = ROOT / "pyproject.toml", ROOT / "requirements.txt"
TOOLS, ENVIRONMENT = ROOT / ".tools", ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if WINDOWS else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"
# The pinned libraries have wheels for these.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
# Streamlit's longest path must fit in Windows' 260 characters.
LONGEST_FOLDER = 114

OTHER_PYTHON = (
    "Gamemaker needs Python {}.{} to {}.{}, and on Windows its 64-bit Intel build. Start it with "
    '"Start on Windows" or "Start on Mac" (which runs on Linux too), and it fetches the right one.'
).format(*OLDEST_PYTHON, *NEWEST_PYTHON)
# What uv, pip or the system says, and what it means. The first that fits counts.
CAUSES = {
    r"no space left|not enough space|quota exceeded|(os error|WinError) 112\b": (
        "The disk is full. Free 1 GB, then start this again."
    ),
    r"hash mismatch|do not match the hashes": (
        "A download is not the file that was expected, so it was not used. "
        "Start this again, on another network if it happens twice."
    ),
    r"invalid peer certificate|certificate.verify.failed": (
        "The download site's certificate was refused. Check this computer's date, "
        "or try another network: a school's may be in the way."
    ),
    r"permission denied|access is denied|read-only file|not permitted|WinError (5|32)\b": (
        "Its folder cannot be written. Close any other Gamemaker, "
        "or move the folder to one of your own, then start this again."
    ),
    r"failed to fetch|sending request|connection ?(error|broken|reset)|timed out|network timeout": (
        "The download site cannot be reached. Check the internet connection, then start this again."
    ),
    r"no usable wheels|no wheels with|no matching distribution": (
        "A library has no build for this Python on this system. Update the system if it is old, "
        'or delete the folder .venv and use "Start on Windows" or "Start on Mac".'
    ),
}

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


class SetUpError(Exception):
    """Its text is for the host."""


def cause(said: str) -> str:
    found = (meaning for signs, meaning in CAUSES.items() if re.search(signs, said, re.IGNORECASE))
    return next(found, "The lines above say why.")


def this_python_suits() -> bool:
    return (
        OLDEST_PYTHON <= sys.version_info[:2] <= NEWEST_PYTHON
        and sysconfig.get_platform() not in ("win32", "win-arm64")
        and not (sys.version_info >= (3, 13) and sysconfig.get_config_var("Py_GIL_DISABLED"))
    )


def too_deep() -> bool:
    if sys.platform == "win32" and len(str(ROOT)) > LONGEST_FOLDER:
        import ctypes

        allowed = getattr(ctypes.windll.ntdll, "RtlAreLongPathsEnabled", None)
        return not (allowed and allowed() & 0xFF)
    return False


def set_up(*sets: str) -> None:
    """Do whatever is left to do, which is usually nothing."""
    if too_deep():
        raise SetUpError(
            f"Its folder is too deep for Windows: the path has {len(str(ROOT))} characters, and "
            f"{LONGEST_FOLDER} is the most. Move it to Documents, then start this again."
        )
    checksum = zlib.crc32(RECIPE.read_bytes() + PINS.read_bytes() + POINTER.encode())
    wanted = {f"pins-{checksum:08x}", *sets}
    if wanted <= installed() and site_packages():
        return
    with one_at_a_time():
        site = site_packages()
        if site and wanted <= installed():
            return
        print("Setting Gamemaker up. This needs the internet once.")
        if site and run(PYTHON, __file__, "--suits"):
            site = None
        if sys.version_info < OLDEST_PYTHON or not (site or this_python_suits()):
            raise SetUpError(OTHER_PYTHON)
        uv = fetch_uv()
        site = site or make_environment(uv)
        if not wanted <= installed():
            there = {*wanted, *install(uv, site, sets), computer()}
            INSTALLED.write_text("\n".join(sorted(there)), "utf-8")
        print("Gamemaker is set up.")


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


def made_by() -> str | None:
    """Return the version of the Python that made the environment, such as 3.12."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    found = settings.exists() and re.search(rb"(?m)^version\w* = (3\.\d+)", settings.read_bytes())
    return found[1].decode() if found else None


def site_packages() -> Path | None:
    """Return the environment's libraries, if the Python that made it is still there."""
    try:
        now = subprocess.run([PYTHON, "--version"], capture_output=True, check=False).stdout
    except OSError:
        return None
    version = made_by()
    site = ENVIRONMENT / ("Lib" if WINDOWS else f"lib/python{version}") / "site-packages"
    return site if now.startswith(f"Python {version}.".encode()) and site.is_dir() else None


def installed() -> set[str]:
    return set(INSTALLED.read_text("utf-8").splitlines()) if INSTALLED.exists() else set()


def computer() -> str:
    import platform

    return f"{sys.platform}-{platform.machine()}"


def install(uv: Path, site: Path, asked: tuple[str, ...]) -> set[str]:
    """Install the running libraries and those sets. Return the sets that are now there."""
    import tomllib

    recipe = tomllib.loads(RECIPE.read_text("utf-8"))
    known = set(recipe["project"]["optional-dependencies"])
    if not known.issuperset(asked):
        raise SetUpError(f"The sets of libraries are: {', '.join(sorted(known))}.")
    # Sets that were there before stay in step with the pins.
    sets = known & {*asked, *installed()}
    # INSTALLER is written after a library's files, but uv takes half a library for a whole one.
    for record in site.glob("*.dist-info"):
        if not (record / "INSTALLER").exists():
            shutil.rmtree(record)
    print("Installing its libraries...")
    # uv splits a constraint's path at each space, so these names are relative.
    files = ["--requirements", RECIPE.name, "--constraints", PINS.name]
    extras = [f"--extra={each}" for each in sorted(sets)]
    tool(
        uv, "pip", "install", "--python", PYTHON, "--require-hashes", "--no-build", *files, *extras
    )
    for package in map(Path, recipe["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]):
        (site / package.name).mkdir(exist_ok=True)
        (site / package.name / "__init__.py").write_text(POINTER.format(folder=package.parent))
    # Otherwise Node applies the linters' package.json to Jupyter's scripts, which then fail.
    (ENVIRONMENT / "package.json").write_text("{}")
    tool(uv, "cache", "clean", "--quiet")
    return sets


def fetch_uv() -> Path:
    """Return the pinned uv. A launcher may have put it there, and otherwise pip fetches it."""
    import tempfile
    import venv
    import zipfile
    from importlib.util import find_spec

    pin = re.search(r"(?m)^uv==(\S+).*(\n +--hash.*)+", PINS.read_text("utf-8"))
    assert pin
    uv = TOOLS / f"uv-{pin[1]}" / ("uv.exe" if WINDOWS else "uv")
    if uv.exists():
        return uv
    print("Downloading uv, which installs the rest...")
    uv.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=TOOLS) as name:
        folder, python = Path(name), Path(sys.executable)
        if not find_spec("pip"):
            if not find_spec("ensurepip"):
                raise SetUpError("This Python has no pip. On Debian, install python3-pip.")
            venv.create(folder, with_pip=True)
            python = folder / PYTHON.relative_to(ENVIRONMENT)
        (folder / "uv.txt").write_text(pin[0])
        flags = ["--quiet", "--disable-pip-version-check", "--no-cache-dir", "--only-binary=:all:"]
        tool(python, "-m", "pip", "download", *flags, "-r", folder / "uv.txt", "--dest", folder)
        with zipfile.ZipFile(next(folder.glob("uv-*.whl"))) as wheel:
            inside = next(each for each in wheel.namelist() if each.endswith(f"scripts/{uv.name}"))
            program = Path(wheel.extract(inside, folder))
        program.chmod(0o755)
        program.replace(uv)
    return uv


def make_environment(uv: Path) -> Path:
    print("Making its own Python environment...")
    # A Python inside the folder moves with it. The libraries still suit it, and need no download.
    keep = computer() in installed() and made_by() == "{}.{}".format(*sys.version_info)
    if ENVIRONMENT.exists() and not keep:
        INSTALLED.unlink(missing_ok=True)
        shutil.rmtree(ENVIRONMENT)
    tool(uv, "venv", "--quiet", "--allow-existing", "--python", sys.executable, ENVIRONMENT)
    if not (site := site_packages()):
        raise SetUpError("Its Python does not run. Delete the folder .venv, then start this again.")
    return site


def tool(*command: str | Path) -> None:
    """Run uv or pip, show what it says, and name the cause if it fails."""
    # The system's certificates include a school's or an antivirus program's.
    defaults = {"UV_SYSTEM_CERTS": "1", "UV_HTTP_TIMEOUT": "180"}
    ours = {"UV_CACHE_DIR": str(TOOLS / "cache"), "UV_NO_WRAP": "1", "PIP_REQUIRE_VIRTUALENV": "0"}
    said = ""
    sys.stdout.flush()
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**defaults, **os.environ, **ours},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            said += line
            if not line.startswith((" + ", " - ", " Downloaded ")):
                # An old console cannot show the marks that uv draws.
                print(line.encode("ascii", "ignore").decode(), end="", flush=True)
    if process.returncode:
        raise SetUpError(cause(said))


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
    job, rest = arguments[0] if arguments else "", arguments[1:]
    if job == "--suits":
        return 0 if this_python_suits() else 1
    try:
        set_up(*{"test": ["test"], "notebooks": ["notebooks"], "setup": rest}.get(job, []))
    except KeyboardInterrupt:
        return 130
    except SetUpError as error:
        sys.exit(f"\nGamemaker could not be set up. {error}")
    except FileNotFoundError as error:
        sys.exit(f"{error}\nGamemaker could not be set up. A file is missing: unzip it again.")
    except OSError as error:
        sys.exit(f"{error}\nGamemaker could not be set up. {cause(str(error))}")
    if job == "setup":
        return 0
    # uv compiles no library, so without its bytecode each start would take a second longer.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if job == "test":
        return run(PYTHON, "-m", "pytest", *rest, folder=ROOT)
    if job == "notebooks":
        program = ["jupyterlab", f"--notebook-dir={ROOT / 'notebooks'}", *rest]
    else:
        program = ["gamemaker_dashboard", *arguments]
    # Without -P, a file in the present folder could take the place of a library.
    command = [str(PYTHON), "-P", "-m", *program]
    if not WINDOWS:
        sys.stdout.flush()
        os.execv(PYTHON, command)
    return run(*command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
