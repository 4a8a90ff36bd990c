"""A tab takes over the drafts that it had before a reload."""

from gamemaker_dashboard.panel import resuming
from gamemaker_dashboard.panel.forms import Form
from gamemaker_dashboard.panel.session import Session


def test_a_draft_that_was_saved_does_not_come_back_when_the_browser_asks_again():
    before = Session(drafts={"": {"question": Form()}})
    before.season_drafts["question"].type_in({"text": "Which way?"})
    resuming.keep(before)
    after = Session()
    resuming.resume(after, {"session": before.id})
    assert after.unsaved["question"]["text"] == "Which way?"

    after.unsaved["question"].discard()
    resuming.resume(after, {"session": before.id})
    assert not after.unsaved
