"""What a player can do, as lists made from their own view. The view has every price and cost."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from gamemaker.common.text import counted, signed
from gamemaker_dashboard.discord_bot.messages import mark_of

View = dict[str, Any]
_MEALS = {"ate": ("Eat", "Do not eat"), "drank": ("Drink", "Do not drink")}


class Offer(NamedTuple):
    """It gives an order, or leads to another list."""

    label: str
    mark: str
    order: dict[str, Any] | None = None
    leads_to: str = ""
    note: str = ""
    chosen: bool = False


class Offers(NamedTuple):
    title: str
    offers: list[Offer]
    final: bool = False
    """Its orders cannot be taken back, so each is confirmed first."""


def entries(change: int) -> str:
    return f"{signed(change)} {'entry' if abs(change) == 1 else 'entries'}"


def option_mark(question: str, poll: str, key: str, words: str) -> str:
    """An option that the host has reworded, or that answers another question, is another option."""
    return mark_of(question, poll, key, words)


def _ordering(label: str, order: dict[str, Any], note: str = "", chosen: bool = False) -> Offer:
    return Offer(label, mark_of(order, note), order, note=note, chosen=chosen)


def choices(view: View) -> Iterator[list[Offer]]:
    """Yield each of the day's choices, which can be changed until orders close."""
    today = view["today"]
    if question := today["question"]:
        yield _options(question["options"], question["text"], "", question["answer"])
    yield [
        _ordering(words, {"do": "report", meal["field"]: done}, chosen=meal["done"] is done)
        for meal in today["meals"]
        for words, done in zip(_MEALS[meal["field"]], (True, False), strict=True)
    ]
    if horn := today["cornucopia"]:
        yield [
            _ordering(words, {"do": "report", "cornucopia": went}, chosen=horn["went"] is went)
            for words, went in (("Go to the Cornucopia", True), ("Flee", False))
        ]


def _options(options: list[dict[str, Any]], question: str, poll: str, chosen: str) -> list[Offer]:
    return [
        Offer(
            f"{key}) {words}",
            option_mark(question, poll, key, words),
            {"do": "vote", "poll": poll, "option": key}
            if poll
            else {"do": "report", "answer": key},
            chosen=key == chosen,
        )
        for key, words in ((each["key"], each["text"]) for each in options)
    ]


def _votes(view: View) -> list[Offer]:
    return [
        offer._replace(note=poll["name"] + " (your vote)" * offer.chosen)
        for poll in view["today"]["polls"]
        for offer in _options(poll["options"], "", poll["name"], poll["vote"])
    ]


def _price(deal: dict[str, Any]) -> str:
    price = counted(deal["price"], "sponsor") if deal["price"] else "From your pack"
    if not deal["affordable"]:
        return f"{price}, which is more than you have"
    return f"{price}, and {entries(deal['entries'])} today" if deal["entries"] else price


def _treatment(wound: dict[str, Any]) -> Offer:
    deal, label = wound["prospect"], f"Treat the {wound['severity']} wound from Day {wound['day']}"
    order = {"do": "treat", "wound": wound["day"], "buy": bool(deal["buys"])}
    return _ordering(label, order, _price(deal) + f". Buys {deal['buys']}" * bool(deal["buys"]))


def _pack(view: View) -> Iterator[Offer]:
    for each in view["pack"]:
        item, held = each["item"], f"You have {each['uses']}"
        if each["usable"]:
            yield _ordering(f"Use {item}", {"do": "use", "item": item}, "Off today's death wheel")
        yield Offer(f"Pass {item}", mark_of(item), leads_to=f"pass {mark_of(item)}", note=held)


def _towards_others(view: View, words: str, order: dict[str, Any], field: str) -> list[Offer]:
    others = (name for name in view["living"] if name != view["name"])
    return [_ordering(f"{words} {name}", order | {field: name}) for name in others]


def offers(view: View, screen: str) -> Offers:
    """Return a screen's list. One that no longer exists is empty."""
    match screen:
        case "choose":
            return Offers("", [*(offer for row in choices(view) for offer in row), *_votes(view)])
        case "vote":
            return Offers("Cast your vote", _votes(view))
        case "buy":
            shop = [
                _ordering(f"Buy {each['item']}", {"do": "buy", "item": each["item"]}, _price(each))
                for each in view["shop"]
            ]
            return Offers(f"You have {counted(view['sponsors'], 'sponsor')}", shop, final=True)
        case "treat":
            return Offers("Treat a wound", list(map(_treatment, view["wounds"])), final=True)
        case "pack":
            return Offers("Your pack", list(_pack(view)), final=True)
        case "attack" | "ally":
            words = "Ask to attack" if screen == "attack" else "Ask to ally with"
            found = _towards_others(view, words, {"do": "request", "kind": screen}, "target")
            return Offers("The host decides whether it happens", found, final=True)
    for item in (
        each["item"] for each in view["pack"] if screen == f"pass {mark_of(each['item'])}"
    ):
        found = _towards_others(view, "To", {"do": "pass_item", "item": item}, "receiver")
        return Offers(f"Pass 1 × {item}", found, final=True)
    return Offers("", [])
