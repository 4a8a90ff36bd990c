import re

import pytest

import gamemaker as gm
from gamemaker.services import exports
from tests.arena import roster
from tests.unit.players.orders import report


@pytest.fixture
def games(tmp_path):
    with gm.open(tmp_path / "games.db") as opened:
        yield opened


def test_a_key_has_128_bits_and_a_new_one_replaces_the_old(season):
    first, second = season.invite("A"), season.invite("a")
    assert re.fullmatch("[0-9a-f]{32}", first)
    assert season.invitations == {"A": second} != {"A": first}


@pytest.mark.parametrize(
    "end",
    [
        lambda season: season.uninvite("A"),
        lambda season: season.substitute("A", handle="@new"),
        lambda season: season.erase_player("A"),
    ],
)
def test_an_ended_link_stays_ended_through_a_restore(games, season, end):
    season.invite("A")
    kept = season.invite("B")
    backup = games.backup()
    end(season)
    assert season.invitations == {"B": kept}
    assert games.restore(backup, season.name).invitations == {"B": kept}


def test_a_restore_never_leaves_a_link_to_a_tribute_who_is_someone_elses(games, new):
    season = new(start=False)
    backup = games.backup()
    season.add_tributes([{"name": "Late"}])
    season.edit_tribute("A", handle="@new")
    for name in "A", "Late":
        season.invite(name)
    season = games.restore(backup, season.name)
    season.add_tributes([{"name": "Other"}])
    assert list(season.invitations) == ["A"]


def test_a_file_that_is_recovered_from_a_backup_has_no_links(tmp_path):
    path = tmp_path / "lost.db"
    with gm.open(path) as games:
        games.new_season("Lost", roster(2)).invite("A")
        games.backup()
    path.unlink()
    gm.recover(path)
    with gm.open(path) as games:
        assert games.season("Lost").invitations == {}


def test_a_key_is_in_no_export_history_or_view(games, season):
    key = season.invite("A")
    season.player("A").send([report(ate=True)], id=key)
    exported = exports.exported(season._journal, season, ".json")
    assert key not in f"{exported}{season.history()}{season.player('A').view()}"
    assert games.import_season(exported, "Copy").invitations == {}
