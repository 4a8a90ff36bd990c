"""How a host runs a season is kept beside its log."""

import pytest

import gamemaker as gm


@pytest.fixture
def stored(tmp_path):
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", [{"name": "Ash"}])
        games._store.preferences.change(season.id, tallies="today", sheet_address="a secret")
        yield games, season, games._store.preferences


def test_an_export_carries_all_but_the_private_preferences(stored, tmp_path):
    games, season, preferences = stored
    season.export(path := tmp_path / "season.json")
    copy = preferences.get(games.import_season(path, "Copy").id)
    assert (copy.tallies, copy.sheet_address) == ("today", "")
    assert "a secret" not in path.read_text("utf-8")


def test_a_restore_keeps_the_present_preferences(stored):
    games, season, preferences = stored
    backup = games.backup()
    preferences.change(season.id, tallies="gains")
    games.restore(backup, "Games")
    assert preferences.get(season.id).tallies == "gains"


def test_preferences_go_with_a_deleted_season_and_come_back_with_it(stored):
    games, season, preferences = stored
    games.delete_season("Games")
    assert preferences.get(season.id).sheet_address == ""
    games.restore(games.backups[0].path, "Games")
    assert preferences.get(season.id).sheet_address == "a secret"


def test_a_preference_that_makes_no_sense_is_refused(stored):
    _, season, preferences = stored
    with pytest.raises(gm.RuleError, match="at most 500 characters"):
        preferences.change(season.id, sheet_address="x" * 501)
