"""An export that was sealed again after its decisions, polls or own rules were edited."""

from dataclasses import replace

import pytest

import gamemaker as gm
from gamemaker.arena import events as ev
from gamemaker.arena.rules.own import Item, OwnModifier
from gamemaker.files.archive import read_archive, write_archive
from gamemaker.services.exports import exported
from tests.arena import hurt, roster
from tests.integration.safety.seasons import OWN_RULES


@pytest.fixture(scope="module")
def archive():
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(6), rules=OWN_RULES)
        season.start_day()
        season.give("A", "cloak", 2)
        season.use("A", "cloak")
        season.discard("A", "cloak")
        season.open_feast()
        season.vote("B", "The feast", "A")
        season.kill("C", "Mutts")
        hurt(season)
        return read_archive(exported(season._journal, season, ".json"))


def resealed(archive, kind, change):
    def changed(entry):
        events = (change(each) if isinstance(each, kind) else each for each in entry.events)
        return replace(entry, events=tuple(events))

    return write_archive(replace(archive, log=[changed(entry) for entry in archive.log]))


def test_sealing_again_with_no_edit_is_accepted(games, archive):
    assert "C" not in games.import_season(resealed(archive, ev.Decreed, lambda same: same)).living


@pytest.mark.parametrize(
    ("kind", "edit"),
    [
        (ev.Decreed, {"tributes": ()}),
        (ev.Decreed, {"tributes": (3, 4)}),
        (ev.Decreed, {"tributes": (99,)}),
        (ev.Decreed, {"day": 7}),
        (ev.Decreed, {"counts_from": 0}),
        (ev.Decreed, {"reason": " "}),
        (ev.Decreed, {"act": "revive"}),
        (ev.Decreed, {"act": "heal"}),
        (ev.Decreed, {"act": "fine", "sponsors": -50}),
        (ev.Decreed, {"act": "crown"}),
        (ev.Decreed, {"act": "crown", "tributes": (1, 2, 3, 4, 5, 6)}),
        (ev.Decreed, {"act": "quiet_day", "tributes": ()}),
        (ev.SafetyUsed, {"item": "food"}),
        (ev.ItemDiscarded, {"uses": -5}),
        (ev.PollOpened, {"silence": "Z"}),
        (ev.PollOpened, {"options": {"A": ev.PollOption("Go", 10**9), "B": ev.PollOption("No")}}),
        (ev.Voted, {"option": "Z"}),
        (ev.Voted, {"poll": "Another"}),
    ],
)
def test_a_decision_or_a_poll_that_no_host_could_make_is_refused(games, archive, kind, edit):
    with pytest.raises(gm.InputError, match=r"entry \d+ of the season's log"):
        games.import_season(resealed(archive, kind, lambda event: replace(event, **edit)))
    assert games.seasons == []


def modifier(**fields):
    return OwnModifier(**{"name": "Odd", "wheel": "death", "entries": 1} | fields)


@pytest.mark.parametrize(
    "edit",
    [
        {"modifiers": (modifier(per="luck"),)},
        {"modifiers": (modifier(when={"holds": "wand"}),)},
        {"modifiers": (modifier(when={"day": 0}),)},
        {"modifiers": (modifier(entries=10**12),)},
        {"modifiers": (modifier(wheel="injury", per="wrong_answer"),)},
        {"modifiers": (modifier(), modifier())},
        {"items": {"cloak": Item(price=-1, serves_as=("safety",))}},
        {"death_lines_off": ("minimum",)},
    ],
)
def test_own_rules_that_no_host_could_make_are_refused(games, archive, edit):
    def change(event):
        return replace(event, rules=event.rules.model_copy(update=edit))

    with pytest.raises(gm.InputError, match="entry 1 of the season's log"):
        games.import_season(resealed(archive, ev.SeasonCreated, change))
