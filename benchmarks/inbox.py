"""Time the inbox on long pastes, and on awkward lines: `python -m benchmarks.inbox`."""

import random
import time
from contextlib import suppress

import gamemaker as gm
from benchmarks.timing import roster
from gamemaker.inbox.reading import LONGEST_PASTE
from tests.unit.inbox.labelled import THREE_WAYS, samples

TRIBUTES, SIZE = 24, 5000
PARTS = [
    "B",
    "the ridge",
    "ate",
    "no water",
    "I drink",
    "fleeing",
    "buy 2 food",
    "attack Tribute 3",
]
PARTS += ["not eating", "food ✅ water ❌", "give Tribute 2 my water", "cornucopia", "thanks"]
COMMENTS = ["I sponsor {}", "{} 💛", "go {} you got this!!", "love this season", "sponsoring {}x"]


def name(n: int) -> str:
    return f"Tribute {n % TRIBUTES + 1}"


def chat(texts: list[str]) -> str:
    stamps = (f"Today at {1 + n * 9 // len(texts)}:{n % 60:02} PM" for n in range(len(texts)))
    return "\n".join(f"{name(n)} — {at}\n{texts[n]}" for n, at in enumerate(stamps))


def pastes() -> dict[str, tuple[str, str]]:
    rng = random.Random(1)
    labelled = rng.choices([text for each in samples() for text in each["messages"]], k=SIZE)
    plain = [rng.choice([", ", " ", " and "]).join(rng.sample(PARTS, 3)) for _ in range(SIZE)]
    comments = (
        f"fan_{n}'s profile picture\nfan_{n}\n{rng.choice(COMMENTS).format(name(n))}\n2d1 likeReply"
        for n in range(SIZE)
    )
    rows = (f"3/5/2026 19:{n % 60:02}:{n // 99:02},{name(n)},B,Yes,No" for n in range(SIZE))
    return {
        f"{SIZE:,} labelled messages": ("replies", chat(labelled)),
        f"{SIZE:,} plain messages, mixed at random": ("replies", chat(plain)),
        f"{SIZE:,} typed lines": (
            "replies",
            "\n".join(f"{name(n)}: {t}" for n, t in enumerate(plain)),
        ),
        f"{SIZE:,} rows of a form": ("replies", "\n".join(["Time,Name,Answer,Ate,Drank", *rows])),
        f"{SIZE:,} comments": ("comments", "\n".join(comments)),
        f"{SIZE:,} lines of a tally": (
            "tally",
            "\n".join(f"Fan{n} gives {name(n)} 2" for n in range(SIZE)),
        ),
        "One line of 20,000 names": ("replies", " ".join(map(name, range(20_000)))),
        "The same line, as a tally": ("tally", " ".join(map(name, range(20_000)))),
        "One line of 2,000 characters of orders": ("replies", "Tribute 1: " + "eat food a " * 180),
        "200,000 cells with no header": ("replies", "\n".join([",".join(["a b"] * 100)] * 2000)),
        "Refusing too many lines": ("replies", chat(["B"] * 100_000)),
        "Refusing too many characters": (
            "replies",
            ("Tribute 1: " + "ate " * 70 + "\n") * (LONGEST_PASTE // 250),
        ),
    }


def main() -> None:
    with gm.open(":memory:") as games:
        season = games.new_season("Timed", roster(TRIBUTES), seed=1)
        season.start_day()
        season.ask(*THREE_WAYS)
        # Each is timed once, since a second reading would find its words remembered.
        for title, (kind, text) in pastes().items():
            start = time.process_time()
            with suppress(gm.InputError):
                getattr(season, f"import_{kind}")(text.encode(), preview=True)
            print(f"{title}: {time.process_time() - start:.2f} s")


if __name__ == "__main__":
    main()
