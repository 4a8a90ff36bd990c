"""Ways in which a games file comes to harm."""

import sqlite3
from contextlib import closing

from tests.arena import hurt, next_day, roster

PAGE = 4096
IN_A_SEASON = {
    "garbled": "UPDATE entry SET events = '[{' WHERE game = :game AND seq = 4",
    "not text": "UPDATE entry SET events = CAST(x'ff' AS TEXT) WHERE game = :game AND seq = 4",
    "no time": "UPDATE entry SET reveal_at = 'noon' WHERE game = :game AND seq = 4",
    "a gap": "DELETE FROM entry WHERE game = :game AND seq = 4",
    "no end": "DELETE FROM entry WHERE game = :game AND seq = "
    "(SELECT max(seq) FROM entry WHERE game = :game)",
    "another author": "UPDATE entry SET author = 'Snow' WHERE game = :game AND seq = 4",
    "another time": "UPDATE entry SET at = at + 1 WHERE game = :game AND seq = 4",
    "another score": "UPDATE entry SET events = replace(events, ':11', ':10') WHERE game = :game",
    "no checksum": "UPDATE entry SET checksum = NULL WHERE game = :game AND seq = 4",
    "no log": "DELETE FROM entry WHERE game = :game",
    "nonsense": "UPDATE entry SET events = replace(events, '\"day\":1', '\"day\":9') "
    "WHERE game = :game AND seq = 4",
}
TO_THE_FILE = {
    "is missing": lambda path: path.unlink(),
    "is empty": lambda path: path.write_bytes(b""),
    "is damaged": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "another program": lambda path: run_sql(path, "PRAGMA application_id = 1"),
}


def run_sql(path, sql, **values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def garble(path, game):
    run_sql(path, IN_A_SEASON["garbled"], game=game.id)


def wipe_page(path, number):
    with path.open("r+b") as file:
        file.seek((number - 1) * PAGE)
        file.write(b"\xaa" * PAGE)


def wipe_first_page_of(path, part):
    query = "SELECT rootpage FROM sqlite_master WHERE name = :part"
    wipe_page(path, run_sql(path, query, part=part)[0][0])


def two_seasons(games, size=12):
    """Each has a backup from the end of Day 1, and two draws since."""
    seasons = []
    for name in ("Spring", "Summer"):
        seasons.append(season := games.new_season(name, roster(size)))
        season.edit_tribute("A", handle=f"@{name}")
        season.start_day()
        next_day(season)
    for season in seasons:
        hurt(season, {"B": 1})
    return seasons
