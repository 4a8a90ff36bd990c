"""Any text is true to Python, so "no" must never be taken for yes."""

import numpy as np
import pytest

import gamemaker as gm


def test_no_is_refused_in_its_place_too_and_changes_nothing(games, season):
    season.request("A", "ally", "B")
    revision = season.revision
    for call in (
        lambda: season.answer_request(1, "no"),
        lambda: season.switch_story("off"),
        lambda: season.ask("Which?", ["One", "Two"], keep_answers="no"),
        lambda: season.open_poll("Which?", ["One", "Two"], keep_votes="no"),
        lambda: setattr(games.broadcast, "muted", "no"),
    ):
        with pytest.raises(gm.InputError, match="Give True or False"):
            call()
    assert (season.revision, games.broadcast.muted) == (revision, False)


@pytest.mark.parametrize("no", [False, np.False_])
def test_a_no_from_a_table_of_figures_is_still_taken(games, season, no):
    season.switch_story(no)
    assert not games.season(season.name).story_on
