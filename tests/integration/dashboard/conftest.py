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

    def open(self, *titles):
        """Open each in turn: a tab, a fold or a step of the day."""
        for title in titles:
            self._open(title)
        return self

    def _open(self, title):
        if any(each.label == title and "gm-step" in each.key for each in self.app.button):
            return self.press(title)
        if title in [each.label for each in self.app.expander]:
            self.tabs[f"fold-{title}"] = True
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

    def choose(self, tribute):
        """Open all about one tribute, on the Tributes page."""
        self.app.selectbox[0].set_value(self.app.session_state["session"].shown.tribute(tribute).id)
        return self.run()

    def everything(self):
        """Open every step, tab and fold in turn, and yield its title."""
        steps = [each.label for each in self.app.button if "gm-step" in (each.key or "")]
        for step in ["", *(each for each in steps if each != "The wheels")]:
            yield from self._folds(step)
            for title in [each.label for each in self.app.tabs][1:]:
                yield from self._folds(title)

    def _folds(self, title):
        self.open(*filter(None, [title]))
        yield title
        folds = [key for key in self.app.session_state if key.startswith("fold-")]
        if folds:
            self.tabs |= dict.fromkeys(folds, True)
            self.run()
            yield f"{title}, unfolded"

    def gold(self):
        return [each.label for each in self.app.button if each.proto.type == "primary"]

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
