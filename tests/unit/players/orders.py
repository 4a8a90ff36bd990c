"""Short ways to write a player's orders."""

import gamemaker as gm

QUESTION = "Which way?", ["Up", "Down"]


def report(**said):
    return {"do": "report", **said}


def buy(item, uses=1):
    return {"do": "buy", "item": item, "uses": uses}


def pass_item(receiver, item):
    return {"do": "pass_item", "receiver": receiver, "item": item}


def vote(option, poll="The feast"):
    return {"do": "vote", "poll": poll, "option": option}


def request(kind="other", **rest):
    return {"do": "request", "kind": kind, **rest}


TREAT = {"do": "treat"}


def answer_to(player, *orders, **named):
    """Return the words of the refusal, or "" if the orders were taken."""
    try:
        player.send(orders, **named)
    except gm.GamemakerError as error:
        return str(error)
    return ""
