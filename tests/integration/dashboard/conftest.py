from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from gamemaker_dashboard.panel import navigation
from gamemaker_dashboard.server import runtime

SCRIPT = Path(__file__).with_name("panel_script.py")


class Tab:
    """One page of the panel, without a browser."""

    def __init__(self, page):
        self.tabs = {}
        self.app = AppTest.from_file(str(SCRIPT), default_timeout=60).run()
        self.app.switch_page(str(navigation.script(page)))
        self.run()

    def open(self, title):
        for row in self.app.get("tab_container"):
            titles = [each.label for each in row.children.values()]
            if title in titles:
                self.tabs[f"tabs-{titles[0]}"] = title
        return self.run()

    def run(self):
        # AppTest forgets which tabs are open.
        for key, title in self.tabs.items():
            self.app.session_state[key] = title
        self.app.run()
        assert not self.app.exception
        return self

    def find(self, kind, label):
        return next(each for each in getattr(self.app, kind) if each.label == label)

    def fill(self, kind, label, value):
        self.find(kind, label).set_value(value)
        return self

    def press(self, label):
        self.find("button", label).click()
        return self.run()

    @property
    def text(self):
        return " ".join(each.proto.body for each in self.app.get("html"))


@pytest.fixture
def tab(games):
    runtime.start(runtime.Runtime(games))
    return Tab
