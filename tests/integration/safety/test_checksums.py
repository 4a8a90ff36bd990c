"""No changed bit in an entry changes a game unnoticed."""

import pytest

import gamemaker as gm
from gamemaker.arena.events import CODEC, DayStarted
from gamemaker.common.entry import Entry
from gamemaker.store import packing
from gamemaker.store.entries import StoredEntry
from tests.integration.safety import flips, harm
from tests.unit.players.orders import request


@pytest.mark.parametrize("plain_bytes", [packing.PLAIN_BYTES, 0], ids=["text", "compressed"])
def test_a_flipped_bit_is_harmless_or_brings_an_offer(games, season, monkeypatch, plain_bytes):
    monkeypatch.setattr(packing, "PLAIN_BYTES", plain_bytes)
    games.season(season.name, author="Plutarch").fight("A", "B")
    for name in season.living:
        season.add_sponsors(name, 3)
    games.close()
    found = flips.outcomes(games.path, flips.places_in_entries(games.path), 40, seed=1)
    assert found["offered"] > 30
    assert found.keys() <= {"offered", "harmless"}


def test_the_checksum_covers_every_column_but_the_id():
    entry = Entry(3, "id", 10.5, "Plutarch", (DayStarted(1),), 11.5, 12.5)
    row = StoredEntry.of("game", entry, CODEC.dump_json(entry.events))
    others = {"game": "gamf", "number": 2, "author": b"Plutarci", "events": row.events + b" "}
    others |= {"at": 10.25, "starts_at": 11.25, "reveal_at": None, "checksum": row.checksum ^ 1}
    assert (row.is_sound, row._replace(id=b"other").is_sound) == (True, True)
    assert not any(row._replace(**{column: other}).is_sound for column, other in others.items())


def test_the_checksum_is_the_one_that_the_manual_describes():
    """Stored files hold it, so it never changes."""
    row = StoredEntry("game", 3, b"id", "Zoë".encode(), b"[]", False, 10.5, 11.5, -0.0)
    assert row.sealed().checksum == 152320239


def test_a_match_that_has_lost_its_last_move_is_offered_its_backup(games):
    match = games.new_match("Friendly", ["Ash", "Wren"])
    match.play(match.legal_actions()[0])
    games.backup()
    harm.run_sql(games.path, harm.IN_A_SEASON["no end"], game=match.id)
    with pytest.raises(gm.StorageError, match="gamemaker restore"):
        match.view()
    gm.recover(games.path)
    assert match.revision == 2


@pytest.mark.parametrize("damaged", [False, True])
def test_an_erasure_leaves_an_entry_as_sound_or_as_damaged_as_it_was(games, season, damaged):
    season.player("A").send([request(words="very private")])
    backup = games.backup()
    harm.run_sql(backup, "UPDATE entry SET at = at + :by WHERE seq = 3", by=int(damaged))
    season.erase_player("A")
    assert b"very private" not in backup.read_bytes() + games.path.read_bytes()
    assert flips.logs(games.path)
    if damaged:
        with pytest.raises(gm.StorageError, match="damaged"):
            flips.logs(backup)
    else:
        assert flips.logs(backup) == flips.logs(games.path)


@pytest.mark.parametrize("column", ["id", "kind", "season", "name", "name_key"])
def test_a_changed_row_in_the_list_of_games_is_noticed_and_costs_no_draw(games, new, column):
    season = new(start=False)
    season.seat_tables()
    season.start_day()
    season.fight("A", "B")
    before = flips.logs(games.path)
    change = f"UPDATE game SET {column} = coalesce({column}, '') || '?' WHERE id = :id"
    harm.run_sql(games.path, change, id=season.id)
    games.close()
    with pytest.raises(gm.StorageError, match=r"(?s)list of games.*gamemaker restore"):
        gm.open(games.path)
    gm.recover(games.path)
    assert flips.logs(games.path) == before


def test_no_flipped_bit_in_the_head_of_a_page_hides_a_game_or_an_entry(games):
    harm.two_seasons(games)
    games.close()
    pages = range(harm.PAGE, games.path.stat().st_size, harm.PAGE)
    heads = [page + place for page in pages for place in range(12)]
    found = flips.outcomes(games.path, heads, 40, seed=1)
    assert found.keys() == {"offered", "harmless"}
