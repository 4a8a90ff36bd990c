"""`run.py` and the launchers, on a tiny project of the same shape, with no network."""

import ast
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.folders import ROOT

WINDOWS = sys.platform == "win32"
LAUNCHER = "Start on Windows.bat" if WINDOWS else "Start on Mac.command"
RECIPE = """
[project]
dependencies = ["tiny"]
optional-dependencies = {test = ["absent"]}
[tool.hatch.build.targets.wheel]
packages = ["dashboard/gamemaker_dashboard"]
"""
MAIN = "import sys, tiny; print('Started', *sys.argv[1:]); sys.exit('--fail' in sys.argv)"
WHEEL = {
    "tiny.py": "",
    "tiny-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n",
    "tiny-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "tiny-1.dist-info/RECORD": "",
}


class Project:
    def __init__(self, folder, wheels):
        self.folder, self.wheels = folder, wheels

    def begin(self, *command, online=True, **settings):
        pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri() if online else ""}
        return subprocess.Popen(
            command or [sys.executable, self.folder / "run.py"],
            env=os.environ | pip | {"PYTHONPATH": "", "PIP_CONFIG_FILE": os.devnull} | settings,
            cwd=self.wheels,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )

    def start(self, *command, **settings):
        return self.begin(*command, **settings).communicate("\n", 300)[0]

    def launch(self, *arguments, path=Path(sys.executable).parent):
        tools = os.environ["PATH"]
        if WINDOWS:
            command = [os.environ["COMSPEC"], "/c", "call", self.folder / LAUNCHER]
            return self.start(*command, *arguments, PATH=f"{path};{tools}")
        return self.start(self.folder / LAUNCHER, *arguments, PATH=f"{path}:{tools}")

    def find(self, pattern):
        return next((self.folder / ".venv").rglob(pattern))


@pytest.fixture(scope="module")
def first(tmp_path_factory):
    """A project that has been started twice at once."""
    made = Project(tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("wheels"))
    with zipfile.ZipFile(made.wheels / "tiny-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    for name in ("run.py", LAUNCHER):
        shutil.copy(ROOT / name, made.folder)
    (made.folder / "pyproject.toml").write_text(RECIPE)
    (package := made.folder / "dashboard" / "gamemaker_dashboard").mkdir(parents=True)
    (package / "__init__.py").touch()
    (package / "__main__.py").write_text(MAIN)
    made.outputs = [each.communicate("", 300)[0] for each in (made.begin(), made.begin())]
    return made


@pytest.fixture
def project(first, tmp_path):
    folder = tmp_path / "Zoë’s 游戏 (1)"
    return Project(shutil.copytree(first.folder, folder, symlinks=True), first.wheels)


def test_python_3_8_can_read_run_py_and_evaluates_none_of_its_types():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


def test_two_first_starts_set_up_once(first):
    assert all("Started" in output for output in first.outputs), first.outputs
    assert sum("Downloading" in output for output in first.outputs) == 1


def test_a_moved_folder_starts_offline_from_its_own_code_with_no_pth_file(project):
    for each in (project.folder / ".venv").rglob("*.pth"):
        each.unlink()
    (project.folder / "dashboard/gamemaker_dashboard/__init__.py").write_text("print('Moved')")
    python = project.folder / ".venv" / ("Scripts/python.exe" if WINDOWS else "bin/python")
    assert project.start(python, "-c", "import gamemaker_dashboard") == "Moved\n"
    assert project.start(online=False) == "Moved\nStarted\n"


def test_a_library_that_was_half_installed_is_installed_again(project):
    for name in ("installed.txt", "tiny.py", "tiny-1.dist-info/INSTALLER"):
        project.find(name).unlink()
    assert "did not finish" in project.start(online=False)
    assert "Started" in project.start()


def test_a_failure_to_add_the_tests_libraries_leaves_it_working(project):
    assert "did not finish" in project.start(sys.executable, project.folder / "run.py", "test")
    assert project.start(online=False) == "Started\n"


@pytest.mark.parametrize("harm", ["upgraded", "uninstalled", "interrupted"])
def test_an_environment_that_cannot_work_is_made_again(project, harm):
    settings = project.find("pyvenv.cfg")
    if harm == "upgraded":
        settings.write_bytes(re.sub(rb"version = 3\.\d+", b"version = 3.10", settings.read_bytes()))
    elif harm == "uninstalled":
        (settings.parent / ("Scripts/python.exe" if WINDOWS else "bin/python")).unlink()
    else:
        project.find("installed.txt").unlink()
        shutil.rmtree(project.find("pip-*.dist-info"))
    output = project.start()
    assert "Making its own" in output
    assert "Started" in output


def test_the_launcher_starts_it_and_waits_only_after_an_error(project):
    assert project.launch() == "Started --reuse\n"
    assert re.search(r"Started --reuse --fail\s+Press ", project.launch("--fail"))
