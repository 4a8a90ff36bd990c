"""Two seasons that differ only in a secret must make the bot and the webhook say the same."""

import random

import pytest

from gamemaker.errors import NotYetError
from gamemaker.views.panel.discord import Place, news_after, set_account
from gamemaker.views.panel.discord_keys import Keyring
from gamemaker_dashboard.discord_bot.conversation import Conversation, Visit
from gamemaker_dashboard.discord_bot.messages import Menu, mark_of
from gamemaker_dashboard.discord_bot.presses import HOME, Press
from tests.arena import MILD, SEVERE
from tests.players.orders import QUESTION, buy, pass_item, report, request, vote


def wander(season, account, seed):
    """Return all that the bot says to someone who presses at random."""
    keyring, whim, said, press = Keyring(None), random.Random(seed), [], None
    keyring.keys.allowance = 3
    for number in range(30):
        talk = Conversation(season, keyring, Visit(account, "user", str(number), "Please"))
        try:
            messages = talk.answer(press) if press else talk.command(HOME)
        except NotYetError as wait:
            said.append(str(wait))
            press = None
            continue
        said.append(repr(messages).replace(mark_of(season.id), ""))
        parts = [
            p for row in messages[-1].rows for p in (row.options if isinstance(row, Menu) else row)
        ]
        press = Press.read(whim.choice(parts).does)
    return said


def everything_said(season, clock):
    set_account(season, 1, "player")
    said = [wander(season, who, seed) for who in ("player", "fan") for seed in range(3)]
    place = Place(1, season.history()[0].at.timestamp())
    while news := news_after(season, place, clock[0] + 9999):
        place = news[0]
        said += news[1]
    return said


@pytest.mark.parametrize("right", ["B", None])
def test_nothing_depends_on_the_right_answer(twins, clock, right):
    twins[1].ask(*QUESTION, right)
    first, second = (everything_said(season, clock) for season in twins)
    assert first == second
    assert "Day 3: Which way?" in repr(first)


def test_nothing_depends_on_a_rivals_orders(twins, clock):
    orders = [report(answer="B", ate=True), vote("A"), buy("food", 3), pass_item("D", "food")]
    twins[1].player("B").send([*orders, request("attack", target="A")])
    assert everything_said(twins[0], clock) == everything_said(twins[1], clock)


@pytest.mark.parametrize("landed", ["A", "C"])
def test_nothing_depends_on_a_draw_that_is_still_animating(twins, clock, landed):
    for season in twins:
        season.roll_injuries([1])
    clock[0] += 60
    twins[0].spin_injury("E", MILD)
    twins[1].spin_injury(landed, SEVERE)
    assert everything_said(twins[0], clock) == everything_said(twins[1], clock)
