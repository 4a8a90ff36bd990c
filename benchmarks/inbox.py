"""Time the inbox on a long chat: `python -m benchmarks.inbox`."""

import random
import time
from functools import partial

import gamemaker as gm
from benchmarks.timing import median_seconds, roster
from gamemaker.inbox.readers.reading import LONGEST_PASTE
from tests.unit.inbox.arena import QUESTION
from tests.unit.inbox.labelled import samples

TRIBUTES = 24


def chat(size: int) -> bytes:
    """Return a Discord chat of the labelled messages, doubtful ones too, from every tribute."""
    texts = random.Random(1).choices([each["text"] for each in samples()], k=size)
    return "\n".join(
        f"Tribute {n % TRIBUTES + 1} — Today at {1 + n * 9 // size}:{n % 60:02} PM\n{text}"
        for n, text in enumerate(texts)
    ).encode()


def refuse(season: gm.Season, paste: bytes) -> None:
    try:
        season.import_replies(paste, preview=True)
    except gm.InputError:
        return
    raise AssertionError("It was not refused.")


def main() -> None:
    timed = partial(median_seconds, repeats=5, clock=time.process_time)
    with gm.open(":memory:") as games:
        season = games.new_season("Timed", roster(TRIBUTES), seed=1)
        season.start_day()
        season.ask(*QUESTION)
        for size in (500, 5000):
            taken = timed(partial(season.import_replies, chat(size), preview=True))
            print(f"{size:,} messages are read in {taken:.2f} s")
        for title, paste in {
            "Too many lines": chat(100_000),
            "Too many characters": (b"Tribute 1: " + b"ate and drank " * 20 + b"\n")
            * (LONGEST_PASTE // 250),
        }.items():
            taken = timed(partial(refuse, season, paste))
            print(f"{title} ({len(paste) / 1e6:.1f} MB): refused in {taken:.2f} s")


if __name__ == "__main__":
    main()
