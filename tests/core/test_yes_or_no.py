"""Any text is true to Python, so "no" must never be taken for yes."""

import inspect

import numpy as np
import pytest

import gamemaker as gm
from tests.promises.surface import public_names

FLAGS = [
    (name, each.name)
    for name, call in public_names().items()
    if inspect.isfunction(call)
    for each in inspect.signature(call).parameters.values()
    if each.annotation is bool
]


@pytest.mark.parametrize(("name", "flag"), FLAGS)
@pytest.mark.parametrize("wrong", ["no", "", None, 2, [False]])
def test_every_public_yes_or_no_refuses_anything_else(name, flag, wrong):
    with pytest.raises(gm.InputError, match=f"“{flag}” cannot be .* Give True or False"):
        public_names()[name](None, **{flag: wrong})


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


@pytest.mark.parametrize("no", [False, np.False_, 0])
def test_a_no_from_a_table_of_figures_is_still_taken(games, season, no):
    season.switch_story(no)
    assert not games.season(season.name).story_on
