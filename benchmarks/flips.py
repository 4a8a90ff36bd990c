"""Change single bits of a games file: `python -m benchmarks.flips`. It needs the test extra."""

import tempfile
from pathlib import Path

import gamemaker as gm
from tests.integration.safety import flips, harm

FLIPS = 1500


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.db"
        with gm.open(path) as games:
            harm.two_seasons(games)
            games.new_match("Friendly", ["Ash", "Wren"], days=1, seed=1).play_bots("easy")
        anywhere = range(path.stat().st_size)
        for where, places in {"entries": flips.places_in_entries(path), "file": anywhere}.items():
            print(f"{FLIPS:,} flips in the {where}:", dict(flips.outcomes(path, places, FLIPS, 0)))


if __name__ == "__main__":
    main()
