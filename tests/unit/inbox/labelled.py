"""Judging the inbox against model-labelled messages: `python -m tests.unit.inbox.labelled`."""

import json
from collections import Counter
from functools import cache, partial

import gamemaker as gm
from gamemaker.inbox.cards import cards
from gamemaker.orders.kinds import REPORTED
from tests.folders import INPUTS
from tests.unit.inbox.arena import QUESTION, arena, inbox

THREE_WAYS = QUESTION[0], (*QUESTION[1], "Stay in the cave")


def samples():
    """Three sets, written apart. The second has other days and questions, and no kinds."""
    first, second, third = (
        [json.loads(line) for line in (INPUTS / name).read_text("utf-8").splitlines()]
        for name in ("messages.jsonl", "more-messages.jsonl", "short-messages.jsonl")
    )
    for each in second:
        each |= {"kind": "mixed", "messages": [each["text"]]}
        each["asked"] = each.get("question", QUESTION[0]), tuple(each.get("options", QUESTION[1]))
        each["right"] |= {"buys": True} if any("buy" in a for a in each.get("also", ())) else {}
    return [{"day": 1, "asked": THREE_WAYS} | each for each in first + second + third]


def _facts(orders):
    said = {key: each[key] for each in orders for key in REPORTED if each.get(key) is not None}
    return said | ({"buys": True} if any(each["do"] == "buy" for each in orders) else {})


def verdict(season, sample):
    """Return "read", "misread", "suggested" if one key makes it right, or else "asked"."""
    chat = (f"Pim Lark — 7:{n:02} PM\n{text}" for n, text in enumerate(sample["messages"]))
    found = inbox(season, "\n".join(chat), kind="replies")
    stands = [o for i in found.items if i.status == "clear" for o in i.outcomes]
    recorded = _facts([vars(each.order) for each in stands if each.result != "replaced"])
    if not recorded.items() <= sample["right"].items():
        return "misread"
    if not any(item.waits for item in found.items):
        return "read" if recorded == sample["right"] and not sample.get("unclear") else "misread"
    quotes = {q["key"]: q for card in cards(found) for q in card["quotes"]}
    back = {id_ for quote in quotes.values() for id_ in quote["takesBack"]}
    orders = []
    for item in found.items:
        orders += [vars(each.order) for each in item.outcomes if each.id not in back]
        orders += [each["order"] for each in quotes.get(item.key, {"orders": ()})["orders"]]
    return "suggested" if _facts(orders) == sample["right"] else "asked"


def judged(games):
    season = cache(partial(arena, games))
    return [(each, verdict(season(each["day"], each["asked"]), each)) for each in samples()]


if __name__ == "__main__":
    with gm.open(":memory:") as opened:
        counts = Counter((sample["kind"], found) for sample, found in judged(opened))
    for (kind, found), count in sorted(counts.items()):
        print(kind, found, count)
