"""A player is one person, whatever becomes of their handle or their tribute."""

import pytest

import gamemaker as gm
from gamemaker.services import claims
from gamemaker.services.archiving import archive_of
from gamemaker.services.discord_settings import beside
from gamemaker.services.exports import exported
from gamemaker.services.links import accounts, set_account
from tests.arena import roster
from tests.integration.safety.seasons import photo
from tests.unit.players.orders import request


@pytest.fixture
def games(tmp_path):
    with gm.open(tmp_path / "games.db") as opened:
        yield opened


def anywhere(games, words):
    files = [games.path, *(each.path for each in games.backups)]
    return any(words.encode() in each.read_bytes() for each in files)


def asked(season, name="A"):
    return [each["words"] for each in season.player(name).view()["requests"]]


def test_a_restore_leaves_a_player_their_present_handle_link_and_account(games, season):
    season.edit_tribute("A", handle="@before")
    backup = games.backup()
    key = season.invite("A")
    set_account(season._journal, 1, "80351110224678912")
    season.edit_tribute("A", handle="@after")
    games.restore(backup, season.name)
    assert (season.handles, season.invitations) == ({"A": "@after"}, {"A": key})
    assert accounts(season._journal) == {1: "80351110224678912"}


def test_a_restore_brings_back_no_handle_or_portrait_that_was_removed(games, season):
    season.edit_tribute("A", handle="@gone")
    season.set_portrait("A", photo())
    backup = games.backup()
    season.edit_tribute("A", handle="")
    season.set_portrait("A", None)
    for _ in range(2):
        games.restore(backup, season.name)
        assert archive_of(games._store, season.id).players == []


@pytest.mark.parametrize("handle", ["", "@same"])
def test_a_restore_never_shows_a_substitute_the_earlier_players_request(games, season, handle):
    season.edit_tribute("A", handle=handle)
    season.player("A").send([request(words="A secret")])
    backup = games.backup()
    season.substitute("A", handle=handle)
    season.invite("A")
    set_account(season._journal, 1, "80351110224678912")
    games.restore(backup, season.name)
    assert (season.invitations, accounts(season._journal), asked(season)) == ({}, {}, ["A secret"])


def test_two_substitutes_on_either_side_of_a_restore_are_two_people(games, season):
    before = games.backup()
    season.substitute("A")
    season.player("A").send([request(words="A secret")])
    with_the_first = games.backup()
    games.restore(before, season.name)
    season.substitute("A")
    season.invite("A")
    games.restore(with_the_first, season.name)
    assert season.invitations == {}


def test_a_substitute_keeps_their_link_through_a_restore_also_in_an_imported_season(games, season):
    season.substitute("A")
    season = games.import_season(exported(season._journal, season, ".json"), "Again")
    backup, key = games.backup(), season.invite("A")
    games.restore(backup, "Again")
    assert season.invitations == {"A": key}


def test_a_newcomer_never_takes_the_place_of_a_tribute_whom_a_restore_dropped(games, new):
    season = new(start=False)
    before = games.backup()
    season.add_tributes([{"name": "Late", "handle": "@late"}])
    with_them = games.backup()
    games.restore(before, season.name)
    season.add_tributes([{"name": "Other", "handle": "@other"}])
    season.invite("Other")
    games.restore(with_them, season.name)
    assert (season.handles, season.invitations) == ({"Late": "@late"}, {})


@pytest.fixture
def handed_over(games, season):
    for handle, words in ("@first", "First words"), ("@second", "Second words"):
        if handle == "@first":
            season.edit_tribute("A", handle=handle)
        else:
            season.substitute("A", handle=handle)
        season.player("A").send([request(words=words)])
        games.backup()
    season.invite("A")
    return season


@pytest.mark.parametrize(("who", "number"), [("A", 1), ("FIRST", None)])
def test_an_earlier_player_is_erased_without_their_successor(games, handed_over, who, number):
    games.new_season("Next", [{"name": "Z", "handle": "@first"}, *roster(2)])
    assert handed_over.erase_player(who, player=number) == []
    assert [anywhere(games, words) for words in ("@first", "First words")] == [False, False]
    assert (handed_over.handles, asked(handed_over)) == ({"A": "@second"}, ["Second words"])
    assert list(handed_over.invitations) == ["A"]


def test_the_present_player_is_erased_without_their_predecessor(games, handed_over):
    handed_over.erase_player("A")
    found = [anywhere(games, each) for each in ("@first", "First words", "@second", "Second words")]
    assert found == [True, True, False, False]


def test_a_player_who_never_was_cannot_be_erased(handed_over):
    with pytest.raises(gm.RuleError, match="from 1 to 2"):
        handed_over.erase_player("A", player=3)
    with pytest.raises(gm.RuleError, match="no tribute called @third"):
        handed_over.erase_player("@third")


def test_a_handle_once_given_to_the_wrong_tribute_goes_without_harm_to_its_player(games, season):
    season.edit_tribute("B", handle="@mine")
    season.player("B").send([request(words="Words of B")])
    games.backup()
    season.edit_tribute("B", handle="@theirs")
    season.edit_tribute("A", handle="@mine")
    season.erase_player("A")
    assert not anywhere(games, "@mine")
    assert (season.handles, asked(season, "B")) == ({"B": "@theirs"}, ["Words of B"])


def test_a_copy_from_elsewhere_brings_nothing_erased_back(games, handed_over, tmp_path):
    elsewhere = games.backup(tmp_path / "copy.db")
    handed_over.erase_player("A")
    games.restore(elsewhere, handed_over.name)
    assert [anywhere(games, words) for words in ("@second", "Second words")] == [False, False]


def test_a_substitutes_request_is_no_repeat_and_has_its_own_room(season):
    player = season.player("A")
    player.send([request("attack", target=name) for name in "BCDEF"])
    season.undo(season.revision)
    player.send([request("attack", target=name) for name in "BCDEF"])
    season.substitute("A")
    player.send([request("attack", target="B")])
    view = player.view()
    assert ([each["target"] for each in view["requests"]], view["news"]) == (["B"], [])


def claiming(games, season, **tributes):
    settings_file = beside(games._store)
    with settings_file.changing() as keys:
        keys.season, keys.token = season.id, "a token"
    for username, tribute in tributes.items():
        claims.make_claim(settings_file, f"account of {username}", username, tribute)
    return settings_file


def test_an_erasure_takes_the_waiting_claims_of_that_player_alone(games, handed_over):
    settings_file = claiming(games, handed_over, first=3, nickname=1, bystander=2)
    handed_over.erase_player("A", player=1)
    assert [each.username for each in settings_file.keys.claims.values()] == [
        "nickname",
        "bystander",
    ]
    handed_over.erase_player("A")
    assert [each.username for each in settings_file.keys.claims.values()] == ["bystander"]
    assert b"nickname" not in settings_file.path.read_bytes()


def test_a_substitution_ends_the_claims_that_waited_on_the_earlier_player(games, season):
    settings_file = claiming(games, season, leaver=1, bystander=2)
    season.substitute("A", handle="@new")
    assert [each.username for each in settings_file.keys.claims.values()] == ["bystander"]
