import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import stage_harness
from tests.browser.waiting import watch
from tests.folders import ROOT
from tests.panel import Panel

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def cannot_run(reason):
    stop = pytest.fail if os.environ.get("GAMEMAKER_REQUIRE_BROWSER") else pytest.skip
    stop(reason)


@pytest.fixture(scope="session")
def axe_script():
    if not AXE.exists():
        cannot_run("No axe-core in node_modules. Run `npm install` to check accessibility.")
    return AXE.read_text("utf-8")


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        cannot_run("No chromium on PATH. Install it to run the browser tests.")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        unwatched = launched.new_context
        launched.new_context = lambda **settings: watch(unwatched(**settings))
        yield launched
        launched.close()


@pytest.fixture
def context(browser):
    """A browser window that fails the test on a script error or a request beyond loopback."""
    window = browser.new_context(viewport={"width": 1366, "height": 850})
    window.set_default_timeout(60_000)
    faults = []

    def check(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            faults.append(f"Outside request: {request.url}")

    window.on("request", check)
    window.on("weberror", lambda fault: faults.append(str(fault.error)))
    yield window
    window.close()
    assert faults == []


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture(scope="module")
def address():
    """Where the stage is served alone, without a panel."""
    with stage_harness.serving() as served:
        yield served


@pytest.fixture(scope="module")
def _shared_panel(tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("panel") / "games.db") as running:
        yield running


@pytest.fixture
def panel(_shared_panel):
    """A file's tests share one server, and each finds it without games."""
    _shared_panel.empty()
    yield _shared_panel
    _shared_panel.require_no_fault()


@pytest.fixture
def own_panel(tmp_path):
    """For a test that leaves more behind than games."""
    with Panel(tmp_path / "games.db") as running:
        yield running
