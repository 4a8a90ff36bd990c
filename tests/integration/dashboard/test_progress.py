"""Work that takes a while says so, and a page does none that it will not show."""

import io
import sys

import pytest

from gamemaker_dashboard.cli import progress
from gamemaker_dashboard.panel.navigation import PAGES
from tests.integration.dashboard.test_links import widget
from tests.panel import eventually


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_slow_job_says_what_it_is_doing_and_ends_its_line_even_if_it_fails(monkeypatch):
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    monkeypatch.setattr(progress, "DOT_SECONDS", 0.001)

    def job():
        with progress.working("Exporting"):
            eventually(lambda: ".." in terminal.getvalue())
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        job()
    assert terminal.getvalue().replace(".", "") == "Exporting\n"


@pytest.mark.parametrize(("kind", "seconds"), [(Terminal, 600), (io.StringIO, 0)])
def test_a_quick_job_and_a_pipe_get_no_dots(monkeypatch, kind, seconds):
    monkeypatch.setattr(sys, "stderr", output := kind())
    monkeypatch.setattr(progress, "DOT_SECONDS", seconds)
    with progress.working("Exporting"):
        pass
    assert output.getvalue() == ""


def test_every_page_redraws_when_a_draw_is_revealed(clock, games, season, tab):
    games.season(season.name, paced=True).roll_injuries()
    due = {widget(tab(page), "shell")["wakeIn"] for page in PAGES}
    assert len(due) == 1
    assert due.pop() > 0
