"""A player's offers, as the lists that Discord can show."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gamemaker.orders.kinds import VOTE
from gamemaker_dashboard.discord_bot.messages import mark_of

Data = dict[str, Any]
CHOOSE = "choose"
MENUS = {
    "vote": "Vote",
    "shop": "Buy",
    "wounds": "Treat",
    "pack": "Use or pass",
    "requests": "Ask the host",
}


class Line(NamedTuple):
    """It gives orders, leads to another list, or asks for words."""

    label: str
    mark: str
    note: str = ""
    offer: Data | None = None
    leads_to: str = ""


def offer_mark(question: str, subject: str, label: str, price: int = 0) -> str:
    """With another wording or price it is another offer, so an old button finds none."""
    return mark_of(question, subject, label, price)


def lines_of(subject: Data, screen: str) -> Iterator[Line]:
    for offer in subject["offers"]:
        mark = offer_mark(subject["question"], subject["key"], offer["label"], offer["price"])
        note = offer["note"]
        if is_a_poll(subject):
            note = subject["title"] + (" (your vote)" if offer["chosen"] else "")
        elif screen == "shop":
            note = " · ".join([note, *subject["details"]])
        further = f"{screen} {mark}" if _blank(offer, "tribute") else ""
        yield Line(offer["label"], mark, note, offer, further)


def is_a_poll(subject: Data) -> bool:
    """Too many to be buttons, they share one list."""
    return bool(subject["key"].startswith(VOTE))


def _blank(offer: Data, kind: str) -> str:
    return next((b["field"] for b in offer["blanks"] if b["kind"] == kind and b["required"]), "")


def needs_words(offer: Data) -> bool:
    return bool(_blank(offer, "words"))


def filled(offer: Data, kind: str, value: str) -> Data:
    *earlier, last = offer["orders"]
    return offer | {"orders": [*earlier, last | {_blank(offer, kind): value}]}


def lines(view: Data, screen: str) -> list[Line]:
    """Return a screen's list. One that no longer exists is empty."""
    menu, _, mark = screen.partition(" ")
    choices = view["offers"]["choices"]
    menus = view["offers"] | {CHOOSE: choices, "vote": filter(is_a_poll, choices)}
    found = [line for subject in menus.get(menu, ()) for line in lines_of(subject, menu)]
    if not mark:
        return found
    return [
        Line(f"{line.label}: {name}", mark_of(name), offer=filled(line.offer, "tribute", name))
        for line in found
        if line.mark == mark and line.offer
        for name in view["living"]
        if name != view["name"]
    ]
