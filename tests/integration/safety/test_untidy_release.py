"""A games file and an export that 2.0 wrote, with invisible characters wherever it took them.

The season stands in the middle of a witnessed injury wheel. Zoë and Thresh spent 20 sponsors
before Day 1 and were then left with 2 to start with, and Thresh was fined.
"""

import shutil

import pytest

import gamemaker as gm
from gamemaker.services.exports import exported
from tests.arena import draw_the_rest, picture
from tests.folders import INPUTS

THRESH = "Thresh 🏳\ufe0f\u200d🌈"


@pytest.fixture
def upgraded(tmp_path):
    with gm.open(shutil.copy(INPUTS / "untidy-2.sqlite", tmp_path / "games.db")) as games:
        yield games


@pytest.fixture(params=["games file", "export", "backup"])
def old(request, upgraded, tmp_path):
    if request.param == "backup":
        upgraded.season("Games 2").rename("Renamed")
        return upgraded.restore(shutil.copy(INPUTS / "untidy-2.sqlite", tmp_path), "Games 2")
    if request.param == "export":
        return upgraded.import_season(INPUTS / "untidy-2.json", "Imported")
    return upgraded.season("Games 2")


def test_names_that_differed_still_differ_and_a_tidy_one_is_untouched(old):
    assert old.living == ["Rue 2", "Rue", "otaC", "(blank)", "(blank) 2", "Fox Face", "Zoë", THRESH]
    assert old.alliances == {"Pack": ["Rue 2", "Rue"], "Pack 2": ["otaC", "(blank)"]}
    assert [*old.rules.catalogue][-4:] == ["a b", "food 2", "net", "net 2"]
    assert [each.name for each in old.rules.modifiers] == ["Hunger 2", "(blank)"]
    assert (old.handles, old.tribute("Rue 2").district) == ({"Rue 2": "a b"}, "")
    assert old.history()[-2].author == "Host"


def test_what_was_recorded_follows_its_name(old):
    assert old.tribute("Rue 2").pack == {"a b": 2}
    assert old.tribute("Zoë").pack == {"net 2": 4}
    assert [(poll.name, poll.votes) for poll in old.polls()] == [
        ("Camp", {}),
        ("Camp 2", {"Rue 2": "B"}),
    ]
    assert (old.question().correct, old.tribute("Rue 2").answer) == (("A 2",), "A 2")
    held = {line.column: line.entries for line in old.death_wheel().lines["Zoë"]}
    assert (held["Hunger 2"], held["(blank)"]) == (2, 1)
    assert (old.tribute("Zoë").sponsors, old.tribute(THRESH).sponsors) == (-18, 0)


def test_it_plays_on_to_a_victor_and_its_proof_holds(old, games):
    old.use("Rue 2", "a b")
    old.vote("Rue", "Camp 2", "Up high")
    old.import_replies(b"Little one: ate")
    assert old.tribute("Fox Face").ate
    if old.receipts()[0].proof:  # A restore abandons the receipt.
        old.witness("The chat")
        old.give_word("flint")
    old.edit_tribute("(blank)", name="Marvel")
    while not old.victor:
        draw_the_rest(old)
        if not old.victor:
            old.amend_rules({"hunger": old.day})
            old.start_day()
    assert gm.verify(old.receipts()[0].proof.encode()).word == "em\u200bber"
    assert picture(games.import_season(exported(old._journal, old, ".json"), "Copy")) == picture(
        old
    )


def test_each_season_of_the_file_is_found_by_its_name(upgraded):
    assert upgraded.seasons == ["Games 2", "Games", "(blank)"]
    assert [len(upgraded.season(name).living) for name in upgraded.seasons] == [8, 2, 2]


def test_its_question_bank_and_its_match_are_whole(upgraded):
    first = next(iter(upgraded.questions))
    assert (first.text, first.options) == ("(blank)", {"A": "Yes please", "B": "(blank)"})
    match = upgraded.match("Cards")
    assert match.players == ["Ann", "Ann 2", "(blank)"]
    match.play_bots("easy")
    assert match.over


def test_an_old_debt_stops_no_correction_but_cannot_be_deepened(old):
    with old.correction(1, "Missed"):
        old.add_sponsors("Rue", 1)
    with pytest.raises(gm.RuleError, match="Zoë short of sponsors"), old.correction(1, "Typo"):
        old.edit_tribute("Zoë", sponsors=1)
