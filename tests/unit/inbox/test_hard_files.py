"""Everyday replies and tallies that are easy to misread. Their readings are model-labelled."""

import json

import pytest

from tests.folders import INPUTS
from tests.unit.inbox.arena import arena, inbox

HARD = INPUTS / "hard"
LABELS = json.loads((HARD / "expected.json").read_text("utf-8"))
CHATTY = ("loose-reply-a.txt", "messages-a1.txt", "messages-a2.txt")
FIELDS = ("answer", "ate", "drank", "cornucopia")


def of_kind(reader):
    return [name for name, label in LABELS.items() if label["reader"] == reader]


@pytest.mark.parametrize("name", of_kind("replies"))
def test_replies_are_read_rightly_and_anything_else_reaches_the_host(games, name):
    label = LABELS[name]
    found = arena(games, label["day"]).import_replies(HARD / name)
    said = {
        reply.tribute: {
            key: getattr(reply, key) for key in FIELDS if getattr(reply, key) is not None
        }
        for reply in found.recorded
    }
    asked = {each.written for each in found.unmatched}
    assert said == {who: label["right"].get(who) for who in said}
    assert asked >= {*label.get("also", ()), *(label["right"].keys() - said)}
    assert label["may_ask"] or name in CHATTY or said == label["right"]


@pytest.mark.parametrize("name", of_kind("tally"))
def test_a_tally_is_read_rightly_or_asked_about(games, name):
    label = LABELS[name]
    season = arena(games, label["day"])
    assert inbox(season, HARD / name).paste.kind == "tally"
    found = season.import_tally(HARD / name)
    assert {t.name: t.sponsors for t in season.tributes() if t.sponsors} == label["right"]
    assert bool(found.unmatched or found.near_matches) == label["may_ask"]
