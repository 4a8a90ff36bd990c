"""Judging the reader against labelled messages: `python -m tests.unit.inbox.labelled`."""

import json
import sys
from collections import Counter
from functools import cache, partial
from pathlib import Path

import gamemaker as gm
from gamemaker.orders.kinds import Report, topic
from tests.unit.inbox.arena import QUESTION, arena, inbox

MESSAGES = Path(__file__).parent / "messages.jsonl"


def samples(path=MESSAGES):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def _label(order):
    if order.do == "request":
        return f"{order.kind} {order.target}" if order.target else "question"
    item = getattr(order, "item", "").removeprefix("sterile ")
    item += f" x{order.uses}" if getattr(order, "uses", 1) > 1 else ""
    return (
        f"give {order.receiver} {item}" if order.do == "pass_item" else f"{order.do} {item}".strip()
    )


def verdict(season, sample):
    """Return "right", "asked" or "misread", and what was read."""
    items = inbox(season, f"Pim Lark — Today at 7:02 PM\n{sample['text']}", kind="replies").items
    orders = [order for item in items if item.status == "clear" for order in item.meaning.orders]
    said = {topic(o): getattr(o, topic(o)) for o in orders if isinstance(o, Report)}
    also = {_label(order) for order in orders if not isinstance(order, Report)}
    wanted = {each.replace("sterile ", "") for each in sample.get("also", ())}
    doubts = [item.meaning.doubt for item in items if item.waits]
    # A question only reaches the host, so one too many changes nothing.
    true = said.items() <= sample["right"].items() and also <= wanted | {"question"}
    # An unreported meal counts as none.
    missing = {key for key, value in sample["right"].items() if key not in said}
    whole = wanted <= also and all(
        k in ("ate", "drank") and not sample["right"][k] for k in missing
    )
    found = "misread" if not true or not (whole or doubts) else "asked" if doubts else "right"
    return found, (said, also, doubts)


def judged(games, path=MESSAGES):
    """Yield each sample with its verdict, and what was read."""
    season = cache(partial(arena, games))
    for sample in samples(path):
        own = sample.get("options") and (sample["question"], tuple(sample["options"]))
        yield sample, *verdict(season(sample["day"], own or QUESTION), sample)


def main(path):
    counts = Counter()
    with gm.open(":memory:") as games:
        for sample, found, read in judged(games, path):
            counts[found] += 1
            if found != "right":
                why = read[2] or read[:2]
                print(found, repr(sample["text"]), *why, sample.get("options", ""))
    print(dict(counts))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else MESSAGES)
