import pytest
from streamlit.testing.v1 import AppTest

from gamemaker_dashboard import navigation, runtime
from gamemaker_dashboard.server import SCRIPT


class Tab:
    """One page of the panel, without a browser."""

    def __init__(self, page):
        self.app = AppTest.from_file(str(SCRIPT), default_timeout=60).run()
        self.app.switch_page(str(navigation.script(page)))
        self.run()

    def run(self):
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
