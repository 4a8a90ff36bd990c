"""A tiny project of this one's shape, and a site on loopback for all that its set-up downloads.

uv and pip are real. The Python that uv brings only leads to the one that runs the tests.
"""

import hashlib
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import venv
import zipfile
from pathlib import Path

from uv import find_uv_bin

from tests.folders import ROOT

WINDOWS = sys.platform == "win32"
LAUNCHER = "Start on Windows.bat" if WINDOWS else "Start on Mac.command"
UV = Path(find_uv_bin())
UV_VERSION = re.search(r"(?m)^uv==(\S+)", (ROOT / "requirements.txt").read_text("utf-8"))[1]
RECIPE = """
[project]
name = "project"
version = "1"
dependencies = ["tiny"]
optional-dependencies = {test = ["unbuilt"], notebooks = ["jupyterlab"]}
[tool.hatch.build.targets.wheel]
packages = ["dashboard/gamemaker_dashboard"]
"""
MAIN = "import sys, tiny; print('Started', *sys.argv[1:]); sys.exit('--fail' in sys.argv)"
SYSCONFIG = """# system configuration generated and used by the sysconfig module
build_time_vars = {}
"""
# Wine has none of these three, so each is played by a line of Python.
WINDOWS_TOOLS = {
    "curl": """
import urllib.request
try: urllib.request.urlretrieve(sys.argv[-1], sys.argv[-2])
except OSError: sys.exit(7)""",
    "certutil": "import hashlib; print(hashlib.sha256(open(sys.argv[2], 'rb').read()).hexdigest())",
    "tar": "import zipfile; zipfile.ZipFile(sys.argv[2]).extractall(sys.argv[4])",
}


def sha256(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Site:
    """`url` serves `folder`, and nothing answers at `dead`."""

    def __init__(self, folder, url, dead):
        self.folder, self.url, self.dead = folder, url, dead
        self.pins = "".join(
            [
                self._wheel(
                    "jupyterlab", "1", {"jupyterlab.py": "import sys; print(ascii(sys.argv))"}
                ),
                self._wheel("tiny", "1", {"tiny.py": ""}),
                self._wheel("unbuilt", "1", {}, tag="cp27-cp27m-win32"),
                self._wheel("uv", UV_VERSION, {f"uv-1.data/scripts/{UV.name}": UV.read_bytes()}),
            ]
        )
        self.uv_hash = sha256(self._uv_release())
        self._python()
        for name, code in WINDOWS_TOOLS.items():
            (folder / f"{name}.py").write_text(f"import sys\n{code}")

    def _wheel(self, name, version, files, tag="py3-none-any"):
        path = self.folder / "simple" / name / f"{name}-{version}-{tag}.whl"
        path.parent.mkdir(parents=True)
        about = {
            "METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
            "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
            "RECORD": "",
        }
        files |= {f"{name}-{version}.dist-info/{each}": text for each, text in about.items()}
        with zipfile.ZipFile(path, "w") as wheel:
            for each, content in files.items():
                wheel.writestr(each, content)
        return f"{name}=={version} \\\n    --hash=sha256:{sha256(path)}\n"

    def _uv_release(self):
        (folder := self.folder / UV_VERSION).mkdir()
        if WINDOWS:
            with zipfile.ZipFile(path := folder / "uv-x86_64-pc-windows-msvc.zip", "w") as archive:
                archive.write(UV, UV.name)
            return path
        system = "apple-darwin" if sys.platform == "darwin" else "unknown-linux-musl"
        name = f"uv-{_processor()}-{system}"
        with tarfile.open(path := folder / f"{name}.tar.gz", "w:gz", compresslevel=0) as archive:
            archive.add(UV, f"{name}/uv")
        return path

    def _python(self):
        python = self.folder / "python"
        if WINDOWS:
            venv.create(python)
            shutil.copy(python / "Scripts/python.exe", python)
        else:
            (lib := python / "lib/python3.12").mkdir(parents=True)
            (lib / "_sysconfigdata__.py").write_text(SYSCONFIG)
            (python / "bin").mkdir()
            for name in ("python3", "python3.12"):
                (python / "bin" / name).write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"')
                (python / "bin" / name).chmod(0o755)
        with tarfile.open(path := self.folder / "python.tar.gz", "w:gz") as archive:
            archive.add(python, "python")
        build = {
            "name": "cpython",
            "arch": {"family": _processor(), "variant": None},
            "os": platform.system().lower(),
            "libc": "gnu" if sys.platform == "linux" else "none",
            "major": 3,
            "minor": 12,
            "patch": 1,
        }
        for name, url, digest in [
            ("pythons", self.url, sha256(path)),
            ("wrong-pythons", self.url, "0" * 64),
            ("dead-pythons", self.dead, sha256(path)),
        ]:
            listed = build | {"url": f"{url}/python.tar.gz", "sha256": digest}
            (self.folder / f"{name}.json").write_text(json.dumps({"python": listed}))


def _processor():
    return {"AMD64": "x86_64", "arm64": "aarch64"}.get(platform.machine(), platform.machine())


class Project:
    def __init__(self, folder, site):
        self.folder, self.site = folder, site

    def write(self):
        (package := self.folder / "dashboard" / "gamemaker_dashboard").mkdir(parents=True)
        (package / "__init__.py").touch()
        (package / "__main__.py").write_text(MAIN)
        shutil.copy(ROOT / "run.py", self.folder)
        (self.folder / "pyproject.toml").write_text(RECIPE)
        (self.folder / "requirements.txt").write_text(self.site.pins)
        return self

    def begin(self, *command, online=True, **settings):
        index = f"{self.site.url if online else self.site.dead}/simple"
        others = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "UV_"))}
        pip = {"PIP_INDEX_URL": index, "PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1"}
        uv = {"UV_DEFAULT_INDEX": index, "UV_NO_CONFIG": "1", "UV_HTTP_RETRIES": "0"}
        return subprocess.Popen(
            command or [sys.executable, self.folder / "run.py"],
            env=others | pip | uv | {"PYTHONPATH": ""} | settings,
            cwd=self.site.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def start(self, *command, **settings):
        return self.begin(*command, **settings).communicate("\n", 300)[0]

    def run(self, *arguments, **settings):
        return self.start(sys.executable, self.folder / "run.py", *arguments, **settings)

    def launch(self, *arguments, has_python=True, online=True, uv_hash=None, pythons="pythons"):
        """Start a copy of the launcher that knows this site, and no Python off the path."""
        site, launcher = self.site, self.folder / LAUNCHER
        text = Path(shutil.copy(ROOT / LAUNCHER, launcher)).read_bytes().decode()
        text = re.sub(r"https://\S+", site.url if online else site.dead, text)
        text = re.sub(r"hash=\w{64}", f"hash={uv_hash or site.uv_hash}", text)
        text = re.sub(r"/Library/|/opt/|/usr/local/|%LOCALAPPDATA%|%ProgramFiles%", "/none/", text)
        for name in WINDOWS_TOOLS:
            stand_in = f'"{sys.executable}" "{site.folder / name}.py"'
            text = text.replace(f'"%system%\\{name}.exe"', stand_in)
        if not has_python:
            text = re.sub(r"(?<= )(py\.exe|python3?\.exe|python3(?= \\))", "none.exe", text)
        launcher.write_bytes(text.encode())
        return self.start(
            *([os.environ["COMSPEC"], "/c", "call"] if WINDOWS else []),
            launcher,
            *arguments,
            online=online,
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            UV_PYTHON_DOWNLOADS_JSON_URL=f"{site.url}/{pythons}.json",
        )

    def find(self, pattern):
        return next((self.folder / ".venv").rglob(pattern))
