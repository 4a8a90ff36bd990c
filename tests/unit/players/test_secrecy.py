"""Two seasons that differ only in a secret must look the same to a player, whatever they try."""

import random

import pytest

from tests.arena import MILD, SEVERE, hurt, kill
from tests.unit.players.orders import (
    QUESTION,
    TREAT,
    answer_to,
    buy,
    pass_item,
    report,
    request,
    vote,
)

MENU = [
    *(report(answer=key) for key in "ABC"),
    *(report(ate=done, drank=not done) for done in (True, False)),
    *(buy(item) for item in ("knife", "food", "cloak", "relic")),
    *(vote(key) for key in "AB"),
    *(pass_item(name, "food") for name in "CDZ"),
    *(request(kind, target=name) for kind in ("attack", "ally") for name in "BCD"),
    TREAT,
    TREAT | {"buy": True},
    TREAT | {"wound": 3},
    {"do": "use", "item": "cloak"},
]


def experience(season, seed):
    """Return all that A sees and is told, over a seeded run of orders."""
    player, rng = season.player("A"), random.Random(seed)
    seen = [player.view()]
    for number in range(15):
        orders = rng.sample(MENU, rng.choice([1, 1, 2]))
        seen += [answer_to(player, *orders, id=str(number)), player.view()]
    return seen


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("right", ["B", ["A", "B"], None])
def test_nothing_depends_on_the_right_answer(twins, right, seed):
    twins[1].ask(*QUESTION, right)
    assert experience(twins[0], seed) == experience(twins[1], seed)


@pytest.mark.parametrize("seed", range(4))
def test_nothing_depends_on_a_rivals_orders(twins, seed):
    rival = twins[1].player("B")
    rival.send([report(answer="B", ate=True), vote("A"), buy("food", 3), pass_item("D", "food")])
    rival.send([request("attack", target="A"), request(words="Is A hurt?"), buy("cloak")])
    rival.send([{"do": "use", "item": "cloak"}])
    twins[1].report("C", answer="A", drank=True)
    assert experience(twins[0], seed) == experience(twins[1], seed)


@pytest.mark.parametrize("landed", ["A", "C", "D"])
def test_nothing_depends_on_an_injury_that_is_still_animating(twins, clock, landed):
    for season in twins:
        season.roll_injuries([1])
    clock[0] += 60
    before = twins[0].player("A").view()
    twins[0].spin_injury("E", MILD)
    twins[1].spin_injury(landed, SEVERE)
    assert experience(twins[0], 0) == experience(twins[1], 0)
    assert twins[1].player("A").view() == before
    assert "A draw is under way" in answer_to(twins[1].player("A"), report(ate=True))
    clock[0] += 60
    assert twins[0].player("A").view() != twins[1].player("A").view()


def test_nothing_depends_on_a_death_or_a_fight_that_is_still_animating(twins, clock):
    for season, coin in zip(twins, ("heads", "tails"), strict=True):
        season.fight("A", "B", coin)
    assert experience(twins[0], 0) == experience(twins[1], 0)
    for season in twins:
        season.overrule("Too soon")
        hurt(season)
    clock[0] += 600
    for season, name in zip(twins, "AB", strict=True):
        kill(season, name)
    clock[0] += 8
    assert twins[0].revealed().drawing
    assert experience(twins[0], 0) == experience(twins[1], 0)
    clock[0] += 60
    assert [bool(season.player("A").view()["left"]) for season in twins] == [True, False]
