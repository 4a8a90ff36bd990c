"""A chat with no time stamps, pasted again on a later day."""

import random

import pytest

from gamemaker.inbox.items import Settlement
from tests.arena import roster
from tests.unit.inbox.arena import inbox

NAMES = ["Rue", "Cato", "Thresh", "Clove", "Marvel", "Glimmer", "Finch", "Peeta", "Gale", "Prim"]
YESTERDAY = [(name, "A, buy 1 bandage") for name in NAMES[:8]]


def chat(messages):
    return "\n".join(f"{name}\n{words}" for name, words in messages)


def dawn(season):
    if season.day:
        season.quiet_day("Nothing happens")
    season.start_day()
    season.ask(f"Which way, on Day {season.day}?", ["Uphill", "Downhill"], "A")


def recorded(season, pasted, **choices):
    items = inbox(season, pasted, preview=False, **choices).items
    return [(each.message.who, each.message.text) for each in items if each.is_news]


@pytest.fixture
def season(games):
    rows = [row | {"name": name} for row, name in zip(roster(10), NAMES, strict=True)]
    made = games.new_season("Games", rows)
    dawn(made)
    for name in NAMES:
        made.add_sponsors(name, 100)
    return made


@pytest.mark.parametrize("senders", [3, 8])
def test_the_same_chat_is_asked_about_and_counts_only_if_accepted(season, senders):
    pasted = chat(YESTERDAY[:senders])
    recorded(season, pasted)
    dawn(season)
    assert recorded(season, pasted) == []
    first, *others = inbox(season, pasted).items
    assert {each.doubt for each in others} == {"The same words were read on an earlier day"}
    assert recorded(season, pasted, settled={first.key: Settlement()}) == []
    accepted = {each.key: Settlement(orders=each.orders) for each in others}
    assert recorded(season, pasted, settled=accepted) == YESTERDAY[1:senders]


@pytest.mark.parametrize("seed", range(8))
def test_however_a_chat_has_grown_or_the_roster_changed_only_what_is_new_counts(season, seed):
    chance, grown = random.Random(seed), [*YESTERDAY]
    grown.insert(chance.randrange(8), ("Prim", "zorbled"))
    recorded(season, chat(grown))
    dawn(season)
    season.substitute(gone := chance.choice(NAMES[:8]), name="Newcomer")
    new = [(name, "B") for name in chance.sample([n for n in NAMES[:8] if n != gone], seed % 4)]
    for message in new:
        under_their_last = [name for name, _ in grown].index(message[0]) + 1
        grown.insert(under_their_last if seed % 2 else len(grown), message)
    found = recorded(season, chat([*grown, ("Gale", "B")]))
    assert sorted(found) == sorted([*new, ("Gale", "B")])


def test_some_players_may_write_the_same_again_and_the_host_may_use_one_list_daily(season):
    own_list = "\n".join(f"{name}: B, ate" for name in NAMES)
    recorded(season, chat(YESTERDAY))
    recorded(season, own_list)
    dawn(season)
    today = [*YESTERDAY[:2], ("Thresh", "B"), *YESTERDAY[3:]]
    assert recorded(season, chat(today)) == today
    assert len(recorded(season, own_list)) == len(NAMES)
