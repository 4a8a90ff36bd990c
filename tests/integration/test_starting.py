"""`run.py`, its pins and the launchers."""

import ast
import errno
import os
import re
import shutil
import socket
import sys
import threading
import tomllib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests.folders import ROOT
from tests.tiny_project import UV, UV_VERSION, WINDOWS, Project, Site

PYTHON = ".venv/Scripts/python.exe" if WINDOWS else ".venv/bin/python"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    files = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        urls = [f"http://127.0.0.1:{each.getsockname()[1]}" for each in (server.socket, dead)]
        made = Site(folder, *urls)
        threading.Thread(target=server.serve_forever).start()
        yield made
        server.shutdown()


@pytest.fixture(scope="module")
def first(tmp_path_factory, site):
    """A project that has been started twice at once."""
    made = Project(tmp_path_factory.mktemp("project"), site).write()
    made.outputs = [each.communicate("", 300)[0] for each in (made.begin(), made.begin())]
    return made


@pytest.fixture
def fresh(site, tmp_path):
    return Project(tmp_path / "Zoë’s 游戏 (1)", site).write()


@pytest.fixture
def project(first, fresh):
    def copy(source, to):
        (os.link if source.endswith(UV.name) else shutil.copy2)(source, to)

    shutil.copytree(first.folder, fresh.folder, True, copy_function=copy, dirs_exist_ok=True)
    return fresh


def test_the_pins_agree_with_pyproject_and_have_hashes_and_no_address():
    text = (ROOT / "requirements.txt").read_text("utf-8")
    pins = re.findall(r"(?m)^([\w-]+)==(\S+).*\n +--hash=sha256:", text)
    assert len(pins) == len(re.findall(r"(?m)^[^#\s]", text))
    assert "/" not in text
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for libraries in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, libraries):
            pinned = [version for name, version in pins if name == canonicalize_name(wanted.name)]
            assert pinned, f"{wanted.name} has no pin"
            assert all(version in wanted.specifier for version in pinned), wanted


@pytest.mark.parametrize("launcher", ["Start on Windows.bat", "Start on Mac.command"])
def test_each_launcher_fetches_the_pinned_uv(launcher):
    assert f"version={UV_VERSION}\n" in (ROOT / launcher).read_text("utf-8")


def test_python_3_8_can_read_run_py_and_evaluates_none_of_its_types():
    tree = ast.parse((ROOT / "run.py").read_text("utf-8"), feature_version=(3, 8))
    assert ast.unparse(tree.body[1]) == "from __future__ import annotations"


@pytest.mark.parametrize(
    ("build", "suits"), [("win-amd64", True), ("win-arm64", False), ("win32", False)]
)
def test_only_the_64_bit_intel_python_suits_windows(monkeypatch, build, suits):
    monkeypatch.setattr("sysconfig.get_platform", lambda: build)
    assert run.this_python_suits() == suits


def test_two_first_starts_set_up_once(first):
    assert all("Started" in output for output in first.outputs), first.outputs
    assert sum("Installing" in output for output in first.outputs) == 1


def test_a_library_is_compiled_only_once_even_if_python_is_told_to_keep_no_bytecode(project):
    for each in project.folder.rglob("tiny*.pyc"):
        each.unlink()
    project.run(PYTHONDONTWRITEBYTECODE="1")
    assert list(project.folder.rglob("tiny*.pyc"))


def test_a_moved_folder_starts_offline_from_its_own_code_with_no_pth_file(project):
    for each in (project.folder / ".venv").rglob("*.pth"):
        each.unlink()
    (project.folder / "dashboard/gamemaker_dashboard/__init__.py").write_text("print('Moved')")
    assert project.start(project.folder / PYTHON, "-c", "import gamemaker_dashboard") == "Moved\n"
    assert project.start(online=False) == "Moved\nStarted\n"


def test_a_library_that_was_half_installed_is_installed_again(project):
    for name in ("installed.txt", "tiny.py", "tiny-1.dist-info/INSTALLER"):
        project.find(name).unlink()
    assert "Check the internet connection" in project.start(online=False)
    assert "Started" in project.start()


def test_a_library_with_no_wheel_is_named_as_the_cause_and_the_rest_still_works(project):
    assert "has no build for this Python" in project.run("test")
    assert project.start(online=False) == "Started\n"


def test_an_environment_of_an_earlier_release_keeps_what_the_host_added(project):
    project.find("installed.txt").write_text("tiny")
    project.find("tiny-1.dist-info/INSTALLER").write_text("pip\n")
    (own := project.find("tiny.py").with_name("own.py")).touch()
    assert "Started" in project.start()
    assert own.exists()


@pytest.mark.parametrize("harm", ["upgraded", "moved"])
def test_an_environment_that_has_lost_its_python_is_made_again(project, harm):
    settings = project.find("pyvenv.cfg")
    if harm == "upgraded":
        settings.write_bytes(re.sub(rb"info = 3\.\d+", b"info = 3.10", settings.read_bytes()))
    else:
        (project.folder / PYTHON).unlink()
    output = project.start(online=harm == "upgraded")
    assert "Making its own" in output
    assert "Started" in output


def test_notebooks_adds_jupyter_and_opens_it_in_their_folder(project):
    assert re.search(r"--notebook-dir=.*notebooks', '-y'", project.run("notebooks", "-y"))
    assert "Setting" not in project.run("notebooks", online=False)


@pytest.mark.parametrize("library", ["uv", "tiny"])
def test_a_download_with_a_wrong_hash_is_not_used(project, library):
    pins = re.sub(rf"({library}==.*\n.*:)\w+", r"\g<1>" + "0" * 64, project.site.pins)
    (project.folder / "requirements.txt").write_text(pins)
    shutil.rmtree(project.folder / (".tools" if library == "uv" else ".venv"))
    output = project.start()
    assert "not the file that was expected" in output
    assert "Started" not in output


def test_a_first_start_with_no_network_says_so(fresh):
    assert "Check the internet connection" in fresh.start(online=False)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EACCES, "be written"), (errno.EROFS, "be written")],
)
def test_trouble_with_the_disk_is_named(monkeypatch, fault, cause):
    def fail():
        raise OSError(fault, os.strerror(fault))

    monkeypatch.setattr(run, "set_up", fail)
    with pytest.raises(SystemExit, match=cause):
        run.main([])


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has the limit")
def test_a_folder_too_deep_for_windows_is_refused_before_any_download(site, tmp_path):
    deep = Project(tmp_path / ("d" * (run.LONGEST_FOLDER - len(str(tmp_path)))), site).write()
    assert "too deep for Windows" in deep.start(online=False)


def test_the_launcher_starts_it_and_waits_only_after_an_error(project):
    assert project.launch() == "Started --reuse\n"
    assert re.search(r"Started --reuse --fail\s+Press ", project.launch("--fail"))


def test_with_no_python_the_launcher_fetches_one_into_the_folder_once(fresh):
    output = fresh.launch(has_python=False)
    assert "Started --reuse" in output, output
    assert any((fresh.folder / ".tools/python").glob("cpython-3.12.1-*"))
    assert not any((fresh.folder / ".tools").glob("download-*"))
    assert fresh.launch(has_python=False, online=False) == "Started --reuse\n"


@pytest.mark.parametrize(
    ("trouble", "cause", "has_uv"),
    [
        ({"online": False}, "Check the internet connection", False),
        ({"uv_hash": "0" * 64}, "not the file that was expected", False),
        ({"pythons": "dead-pythons"}, "Check the internet connection", True),
        ({"pythons": "wrong-pythons"}, "not the file that was expected", True),
    ],
)
def test_the_launcher_names_why_it_could_not_fetch_a_python(fresh, trouble, cause, has_uv):
    output = fresh.launch(has_python=False, **trouble)
    assert cause in output, output
    assert any((fresh.folder / ".tools").rglob(UV.name)) == has_uv


def test_the_launcher_names_a_folder_that_cannot_be_written(fresh):
    (fresh.folder / ".tools").touch()
    assert "cannot be written" in fresh.launch(has_python=False)
