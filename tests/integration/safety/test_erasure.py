"""What a player wrote goes with them, and the Games stay as they were."""

import gamemaker as gm
from gamemaker.store import packing
from tests.arena import next_day
from tests.integration.safety import harm

PRIVATE = "I am in hospital on Friday"


def words(season):
    return [each.words for each in season.requests()]


def files_holding(text, folder):
    files = (each for each in folder.rglob("*") if each.is_file())
    return [each for each in files if text.encode() in each.read_bytes()]


def test_a_requests_words_leave_the_file_its_backups_and_later_exports(games, season, tmp_path):
    season.player("A").send([{"do": "request", "words": PRIVATE}])
    season.request("A", "ally", "B", f"{PRIVATE}, so help")
    season.undo()
    next_day(season)
    assert len(files_holding(PRIVATE, tmp_path)) == 2
    assert season.erase_player("A") == []
    season.export(tmp_path / "season.json")
    assert files_holding(PRIVATE, tmp_path) == []
    assert words(games.import_season(tmp_path / "season.json", "Copy")) == ["[erased]"]
    assert words(games.restore(games.backups[0].path, season.name)) == ["[erased]"]


def test_an_erasure_changes_no_other_players_words_and_nothing_in_play(season):
    season.request("A", words=PRIVATE)
    season.request("A", "attack", "B")
    season.request("B", words="A map?")
    season.answer_request(1, False, "No")
    next_day(season)
    told, tributes = [(each.at, str(each)) for each in season.history()], season.tributes()
    season.erase_player("A")
    assert words(season) == ["[erased]", "", "A map?"]
    assert season.tributes() == tributes
    assert [(each.at, str(each)) for each in season.history()] == [
        (at, sentence.replace(PRIVATE, "[erased]")) for at, sentence in told
    ]


def test_words_are_erased_wherever_that_handle_plays(new):
    seasons = new(), new()
    for season, name in zip(seasons, "AB", strict=True):
        season.edit_tribute(name, handle="@ash")
        season.request(name, words=PRIVATE)
    seasons[0].erase_player("A")
    assert list(map(words, seasons)) == [["[erased]"]] * 2


def test_a_reader_that_had_fallen_behind_forgets_the_words_too(games, season):
    season.request("A", words=PRIVATE)
    season.add_sponsors("B", 1)
    with gm.open(games.path) as other:
        behind = other.season(season.name)
        assert words(behind) == [PRIVATE]
        season.add_sponsors("B", 1)
        season.erase_player("A")
        assert words(behind) == ["[erased]"]


def test_words_are_erased_from_a_compressed_entry(season, monkeypatch):
    monkeypatch.setattr(packing, "PLAIN_BYTES", 0)
    season.request("A", words=PRIVATE)
    season.erase_player("A")
    assert words(season) == ["[erased]"]


def test_a_backup_from_before_the_season_has_nothing_to_erase(games, new):
    games.backup()
    assert new().erase_player("A") == []


def test_a_damaged_season_does_not_stop_an_erasure(games, new, tmp_path):
    damaged, sound = new(), new()
    for season in (damaged, sound):
        season.edit_tribute("A", handle="@ash")
        season.request("A", words=PRIVATE)
    harm.run_sql(
        games.path, f"UPDATE entry SET events = '?' WHERE game = '{damaged.id}' AND seq = 2"
    )
    sound.erase_player("A")
    assert files_holding(PRIVATE, tmp_path) == []
