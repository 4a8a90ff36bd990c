"""Portraits that players send, which are private until the host approves them."""

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.common.look import picture_id
from gamemaker.errors import GoneError
from gamemaker.files.pictures import portrait, sent_portrait
from gamemaker.host.games_file import open_as_host
from gamemaker.services import sent_portraits
from gamemaker.services.exports import exported
from gamemaker.services.stage import on_stage
from tests import posts
from tests.arena import roster
from tests.unit.look.pictures import opened, plain, saved

RED, BLUE = plain("red"), plain("blue")


def status(season):
    return season.player("A").view()["portrait"]["status"]


def public(season):
    archive = exported(season.journal, season, ".json")
    return (
        on_stage(season.journal).view,
        posts.every_set(season),
        archive,
        season.player("B").view(),
    )


def test_nothing_public_changes_until_it_is_approved(clock, games, season):
    before = public(season)
    assert status(season) == "none"
    season.player("A").send_portrait(RED)
    assert (status(season), season.sent_portraits) == ("waiting", {"A": portrait(RED)})
    assert public(season) == before
    assert games.store.picture(picture_id(portrait(RED))) is None
    season.answer_portrait("A", True)
    assert (status(season), season.sent_portraits) == ("public", {})
    assert games.store.picture(picture_id(portrait(RED))) == portrait(RED)


def test_a_declined_one_is_deleted_and_leaves_the_portrait_as_it_was(season):
    key = season.invite("A")
    season.set_portrait("A", BLUE)
    season.player("A").send_portrait(RED)
    assert sent_portraits.own_picture(season.journal, key) == portrait(RED)
    season.answer_portrait("A", False)
    assert (status(season), sent_portraits.count(season.journal)) == ("declined", 0)
    assert sent_portraits.own_picture(season.journal, key) == portrait(BLUE)
    with pytest.raises(gm.RuleError, match="No portrait from A"):
        season.answer_portrait("A", True)


def test_a_picture_that_the_host_has_not_seen_is_never_approved(season):
    for name in "BA":
        season.player(name).send_portrait(RED)
    seen = dict(reversed(season.sent_portraits.items()))
    season.player("A").send_portrait(BLUE)
    with pytest.raises(gm.RuleError, match="sent another"):
        sent_portraits.answer(season.journal, seen, accept=True)
    assert season.journal.store.profiles.portraits(season.id) == {}


def test_a_substitution_drops_it_and_one_that_was_still_on_its_way(season):
    key = season.invite("A")
    season.player("A").send_portrait(RED)
    season.substitute("A", handle="@new")
    with pytest.raises(GoneError):
        sent_portraits.send_by_link(season.journal, key, portrait(RED))
    assert (status(season), season.sent_portraits) == ("none", {})


def test_an_erasure_takes_it_from_the_file_and_its_backups(tmp_path):
    def holders():
        return [e for e in tmp_path.rglob("*") if e.is_file() and portrait(RED) in e.read_bytes()]

    with open_as_host(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(2))
        season.player("A").send_portrait(RED)
        games.store.back_up("before-restore")
        assert len(holders()) == 2
        season.erase_player("A")
    assert holders() == []


def test_what_a_link_sends_is_bounded_and_loses_its_details():
    details = Image.Exif()
    details[0x010F] = "A phone's maker"
    photo = saved(Image.new("RGB", (600, 800)), "JPEG", exif=details)
    assert not opened(sent_portrait(photo)).getexif()
    with pytest.raises(gm.InputError, match="over 2 million pixels"):
        sent_portrait(saved(Image.new("1", (1500, 1500))))
