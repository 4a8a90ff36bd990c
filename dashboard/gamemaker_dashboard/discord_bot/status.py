"""A player's own view, in words and buttons."""

from collections.abc import Iterator

from gamemaker.common.text import counted, listed, signed
from gamemaker.orders.words import items_in_words, wish_in_words
from gamemaker_dashboard.discord_bot.menus import CHOOSE, MENUS, Data, is_a_poll, lines, lines_of
from gamemaker_dashboard.discord_bot.messages import BUTTONS_IN_A_ROW, Button, Marked, Row, bold
from gamemaker_dashboard.discord_bot.presses import HOME, SPONSOR, Press

_REQUESTS_SHOWN = 3


def still_to_do(view: Data) -> list[str]:
    return list(dict.fromkeys(filter(None, (each["to_do"] for each in view["offers"]["choices"]))))


def heading(view: Data) -> Iterator[str]:
    yield bold(f"{view['name']}, Day {view['day']}" if view["day"] else view["name"])
    todo = still_to_do(view)
    yield view["why_closed"] or (f"Still to do: {listed(todo)}." if todo else "All done for today.")
    if view["open"] and (at := view["deadline"]):
        # Discord shows it in the reader's own time zone.
        yield Marked(f"Orders close <t:{at}:f>, <t:{at}:R>.")


def status(view: Data) -> Iterator[str]:
    yield from heading(view)
    yield ""
    if view["playing"]:
        yield from (line for each in view["offers"]["choices"] for line in _choice(each))
        yield from _belongings(view)
    elif view["story"]:
        yield view["story"][-1]["fate"]
    for asked in view["requests"][-_REQUESTS_SHOWN:]:
        wish = wish_in_words(asked["kind"], asked["target"], asked["words"]).removesuffix(".")
        reply = f" The host says: “{asked['reply']}”" if asked["reply"] else ""
        yield f"You asked{wish} ({asked['status']}).{reply}"
    if (wheel := view["wheel"]) and wheel["day"] == view["day"]:
        yield ""
        yield bold(f"On the death wheel: {counted(wheel['entries'], 'entry', 'entries')}")
        yield from (f"{signed(line['entries'])} {line['reason']}" for line in wheel["lines"])


def _choice(subject: Data) -> Iterator[str]:
    offers = subject["offers"]
    if subject["question"]:
        yield f"❓ {subject['question']}"
        yield from (each["label"] + (" ✓" if each["chosen"] else "") for each in offers)
    elif chosen := [each["text"] for each in offers if each["chosen"]]:
        yield f"{subject['title']}: {chosen[0]}"
    else:
        costs = (f"{each['text']}: {each['note']}." for each in offers if each["note"])
        yield " ".join([f"{subject['title']}: nothing yet.", *costs, *subject["details"]])
    yield from filter(None, [subject["warning"]])


def _belongings(view: Data) -> Iterator[str]:
    if view["protected"]:
        yield "You are off today's death wheel."
    for wound in view["offers"]["wounds"]:
        yield "🩹 " + ". ".join(filter(None, [wound["title"], *wound["details"], wound["warning"]]))
    yield f"Pack: {items_in_words({e['item']: e['uses'] for e in view['pack']}) or 'empty'}"
    yield f"Sponsors: {view['sponsors']:,}"
    yield f"Allies: {listed(view['allies']) or 'none'}"


def controls(view: Data, here: Press, *, may_sponsor: bool) -> list[Row]:
    refresh = Button("Refresh", here.to(HOME))
    if not view["open"]:
        return [
            [refresh, *([Button("Sponsor a tribute", here.to(SPONSOR))] if may_sponsor else [])]
        ]
    rows: list[list[Button]] = []
    for subject in (each for each in view["offers"]["choices"][::-1] if not is_a_poll(each)):
        buttons = [
            Button(
                ("✓ " if o["chosen"] else "") + o["label"],
                here.to(CHOOSE, line.mark),
                "chosen" if o["chosen"] else "plain",
            )
            for o, line in zip(subject["offers"], lines_of(subject, CHOOSE), strict=True)
        ]
        # A message has five rows, so short choices share one.
        if rows and not subject["question"] and len(rows[0] + buttons) <= BUTTONS_IN_A_ROW:
            buttons += rows.pop(0)
        rows.insert(0, buttons)
    more = [Button(words, here.to(key)) for key, words in MENUS.items() if lines(view, key)]
    return [*rows, more, [refresh]]
