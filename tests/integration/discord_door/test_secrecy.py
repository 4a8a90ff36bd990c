"""Two seasons that differ only in a secret must make the bot and the webhook say the same."""

import random

import pytest

from gamemaker.errors import NotYetError
from gamemaker.host.discord import Place, news_after
from gamemaker.services.discord_settings import DiscordSettings
from gamemaker.services.links import set_account
from gamemaker_dashboard.discord_bot.conversation import Conversation, Visit
from gamemaker_dashboard.discord_bot.messages import Menu, mark_of
from gamemaker_dashboard.discord_bot.presses import HOME, Press
from tests.arena import MILD, SEVERE
from tests.unit.players.orders import QUESTION, buy, pass_item, report, request, vote


def wander(season, account, seed):
    """Return all that the bot says to someone who presses at random."""
    settings_file, rng, said, press = DiscordSettings(None), random.Random(seed), [], None
    settings_file.keys.allowance = 3
    for number in range(30):
        talk = Conversation(season, settings_file, Visit(account, "user", str(number), "Please"))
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
        press = Press.read(rng.choice(parts).does)
    return said


def everything_said(season, clock):
    set_account(season._journal, 1, "player")
    said = [wander(season, who, seed) for who in ("player", "fan") for seed in range(3)]
    place = Place(1, season.history()[0].at.timestamp())
    while news := news_after(season._journal, place, clock[0] + 9999):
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
