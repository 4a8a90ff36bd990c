"""Changing one bit of a games file, and seeing what comes of it."""

import random
import re
from collections import Counter
from contextlib import closing

from gamemaker.errors import StorageError
from gamemaker.services.damage import damage
from gamemaker.store.store import Store
from tests.integration.safety import harm

_HEADER, _NUMBERS = 14, 28
"""In bytes: what comes before a row's game, and its three times and its checksum."""


def logs(path):
    """Return each game's name and all that gives its entries their meaning."""
    with closing(Store(path)) as store:
        found = {}
        for season in [None, *store.seasons.all()]:
            if season:
                found[season.id] = season.name, _meaning(store.season_log.entries(season.id))
            for match in store.matches(season and season.id).all():
                found[match.id] = match.name, _meaning(store.match_log.entries(match.id))
        return found


def _meaning(entries):
    if not entries:
        raise StorageError("No game opens without a log.")
    return [vars(entry) | {"id": ""} for entry in entries]


def outcome(path, sound, expected, place, bit):
    """Write the `sound` bytes with one bit changed. Say whether that changed a game unnoticed."""
    changed = bytearray(sound)
    changed[place] ^= 1 << bit
    path.write_bytes(changed)
    try:
        return "harmless" if logs(path) == expected else "silent"
    except StorageError:
        return "offered" if damage(path) else "refused"


def places_in_entries(path):
    """Return the place of each byte of an entry's row, from its header to its checksum."""
    data, places = path.read_bytes(), []
    query = "SELECT game, id, length(CAST(author || events AS BLOB)) FROM entry ORDER BY rowid"
    for game, id_, length in harm.run_sql(path, query):
        if found := re.search(f"{game}.{{0,2}}{id_}".encode(), data, re.DOTALL):
            places += range(found.start() - _HEADER, found.end() + length + _NUMBERS)
    return [place for place in places if place < len(data)]


def outcomes(path, places, flips, seed):
    """Count what comes of that many flips, each in a sound file."""
    sound, expected, rng = path.read_bytes(), logs(path), random.Random(seed)
    chosen = [(rng.choice(places), rng.randrange(8)) for _ in range(flips)]
    try:
        return Counter(outcome(path, sound, expected, *each) for each in chosen)
    finally:
        path.write_bytes(sound)
