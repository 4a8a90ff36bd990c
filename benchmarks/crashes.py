"""Kill a writer at random moments: `python -m benchmarks.crashes`. It needs the test extra."""

import random
import tempfile
from pathlib import Path

from tests.integration.safety.writer import kill_a_writer

KILLS = 200


def main() -> None:
    moments = random.Random(0)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "games.db"
        commands = sum(kill_a_writer(path, moments.uniform(0, 0.2)) for _ in range(KILLS))
    print(f"{KILLS} kills, {commands:,} acknowledged commands: none lost, none half written.")


if __name__ == "__main__":
    main()
