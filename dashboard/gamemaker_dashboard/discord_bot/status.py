"""A player's own view, in words and buttons."""

from collections.abc import Iterator
from typing import Any

from gamemaker.common.text import counted, listed, signed
from gamemaker.views.narration import items_in_words, wish_in_words
from gamemaker_dashboard.discord_bot.messages import Button, Marked, Row, bold
from gamemaker_dashboard.discord_bot.offers import View, choices, entries, offers
from gamemaker_dashboard.discord_bot.presses import HOME, SPONSOR, Press

_MORE = {"vote": "Vote", "buy": "Buy", "treat": "Treat", "pack": "Use or pass"}
_VERBS = {"food": "eat", "water": "drink"}
_REQUESTS_SHOWN = 3


def still_to_do(view: View) -> list[str]:
    if not view["open"]:
        return []
    today = view["today"]
    return [
        *["answer the question"] * bool(today["question"] and not today["question"]["answer"]),
        *(_VERBS[meal["need"]] for meal in today["meals"] if meal["done"] is None),
        *["go or flee"] * bool(today["cornucopia"] and today["cornucopia"]["went"] is None),
        *(f"vote in “{poll['name']}”" for poll in today["polls"] if not poll["vote"]),
    ]


def heading(view: View) -> Iterator[str]:
    yield bold(f"{view['name']}, Day {view['day']}" if view["day"] else view["name"])
    todo = still_to_do(view)
    yield view["why_closed"] or (f"Still to do: {listed(todo)}." if todo else "All done for today.")
    if view["open"] and (at := view["deadline"]):
        # Discord shows it in the reader's own time zone.
        yield Marked(f"Orders close <t:{at}:f>, <t:{at}:R>.")


def status(view: View) -> Iterator[str]:
    yield from heading(view)
    yield ""
    if view["today"]:
        yield from _today(view["today"])
        yield from _belongings(view)
    elif view["story"]:
        yield view["story"][-1]["fate"]
    for asked in view["requests"][-_REQUESTS_SHOWN:]:
        wish = wish_in_words(asked["kind"], asked["target"], asked["words"]).removesuffix(".")
        reply = f" The host says: “{asked['reply']}”" if asked["reply"] else ""
        yield f"You asked{wish} ({asked['status']}).{reply}"
    if (wheel := view["wheel"]) and wheel["day"] == view["day"]:
        yield from (
            "",
            bold(f"On the death wheel: {counted(wheel['entries'], 'entry', 'entries')}"),
        )
        yield from (f"{signed(line['entries'])} {line['reason']}" for line in wheel["lines"])


def _neglect(prospect: dict[str, Any] | None, what: str) -> str:
    if not (prospect and (prospect["cost"] or prospect["cost_tomorrow"])):
        return ""
    when = "today" if prospect["cost"] else "tomorrow, if it lasts"
    return f" {what} costs {entries(prospect['cost'] or prospect['cost_tomorrow'])} {when}."


def _today(today: dict[str, Any]) -> Iterator[str]:
    if question := today["question"]:
        yield f"❓ {question['text']}"
        for each in question["options"]:
            yield f"{each['key']}) {each['text']}" + " ✓" * (each["key"] == question["answer"])
    for meal in today["meals"]:
        done = {True: "yes.", False: "no.", None: "nothing yet."}[meal["done"]]
        cost = "" if meal["done"] else _neglect(meal["prospect"], "Going without")
        yield f"{meal['need'].capitalize()}: {done}{cost}"
    if horn := today["cornucopia"]:
        went = {True: "you go.", False: "you flee.", None: "nothing yet."}[horn["went"]]
        yield f"Cornucopia: {went}" + (
            f" Going costs {entries(horn['cost'])}." if horn["cost"] else ""
        )
    for poll in today["polls"]:
        chosen = (each["text"] for each in poll["options"] if each["key"] == poll["vote"])
        yield f"{poll['name']}: {next(chosen, 'no vote yet')}"
    yield from ["You are off today's death wheel."] * today["protected"]


def _belongings(view: View) -> Iterator[str]:
    for wound in view["wounds"]:
        hurt = f"🩹 A {wound['severity']} wound from Day {wound['day']} needs {wound['needs']}."
        yield hurt + _neglect(wound["prospect"], "Leaving it")
    yield f"Pack: {items_in_words({e['item']: e['uses'] for e in view['pack']}) or 'empty'}"
    yield f"Sponsors: {view['sponsors']:,}"
    yield f"Allies: {listed(view['allies']) or 'none'}"


def controls(view: View, here: Press, *, may_sponsor: bool) -> list[Row]:
    refresh = Button("Refresh", here.to(HOME))
    if not view["open"]:
        return [[refresh, *[Button("Sponsor a tribute", here.to(SPONSOR))] * may_sponsor]]
    rows: list[Row] = [
        [
            Button(
                "✓ " * each.chosen + each.label,
                here.to("choose", each.mark),
                "chosen" if each.chosen else "plain",
            )
            for each in row
        ]
        for row in choices(view)
    ]
    more = [Button(words, here.to(key)) for key, words in _MORE.items() if offers(view, key).offers]
    return [*rows, [*more, Button("Ask the host", here.to("ask"))], [refresh]]
