"""The season that the labelled inputs were written for, and short ways to read into it."""

from gamemaker.inbox.intake import take_in
from gamemaker.inbox.items import Choices
from gamemaker.orders.kinds import Report, Request, topic
from gamemaker.orders.words import order_in_words

NAMES = ["Pim Lark", "Odo Finch", "Tamsin Reed", "Corvin Hale", "Isolde Marsh", "Juno Vale"]
QUESTION = "Which way do you go?", ("Climb the ridge", "Follow the creek")


def arena(games, day=1, question=QUESTION):
    cast = [
        {"name": name, "handle": name.replace(" ", "").lower(), "training_score": 11}
        for name in NAMES
    ]
    season = games.new_season(f"Games {len(games.seasons)}", cast, seed=1)
    season.start_day()
    for _ in range(day - 1):
        for name in NAMES:
            season.report(name, ate=True, drank=True)
        season.quiet_day("Nothing happens")
        season.start_day()
    season.ask(*question)
    return season


def inbox(season, source, *, preview=True, **choices):
    source = source.encode() if isinstance(source, str) else source
    return take_in(season._journal, source, Choices(**choices), preview=preview)


def short(order):
    """Return "B", "ate", "-drank" or "buys food"."""
    if not isinstance(order, Report):
        return "?" if isinstance(order, Request) and order.words else order_in_words(order)
    said = getattr(order, topic(order))
    return said if isinstance(said, str) else "-" * (not said) + topic(order)


def reading(season, source, **choices):
    """Return by first name what would be done, with "ASK" for what the host is asked."""
    found = inbox(season, source, **choices)
    said = {"PROBLEM": [str(each) for each in found.paste.problems]}
    for item in found.items:
        theirs = said.setdefault(item.tribute.split(" ")[0] or item.message.who, [])
        theirs += [
            short(each.order) for each in item.outcomes if each.result not in ("replaced", "held")
        ]
        theirs += [f"+{item.gained.count}"] if item.gained else ["ASK"] * item.waits
    return {name: " ".join(theirs) for name, theirs in said.items() if theirs}
