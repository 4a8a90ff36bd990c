"""A sending records what it changes, however often it changes its mind on the way."""

import random

import pytest

from gamemaker.orders.kinds import Buy
from tests.unit.players.orders import QUESTION, answer_to, buy, pass_item, report, vote


@pytest.fixture
def season(season):
    season.ask(*QUESTION)
    season.open_feast()
    season.add_sponsors("A", 300)
    return season


def told(season):
    return season.history()[-1].sentences


def test_fifty_changes_of_mind_record_only_the_last(season):
    flips = [report(answer="AB"[n % 2], ate=n % 2 == 0) for n in range(30)]
    season.player("A").send([*flips, *(vote("AB"[n % 2]) for n in range(20))])
    assert told(season) == ("A answered B.", "A did not eat.", "A voted B in “The feast”.")


def test_a_sending_that_ends_where_it_began_records_no_order(season):
    season.player("A").send([report(answer="A", ate=True), vote("A")])
    season.player("A").send([report(ate=False), report(answer="A", ate=True), vote("A")])
    assert told(season) == ("This changed nothing.",)


def test_like_purchases_and_gifts_are_added_up(season):
    season.player("A").send([buy("food"), pass_item("B", "food")] * 25)
    assert told(season) == (
        "A received 25 × food for 75 sponsors.",
        "25 × food went from A to B.",
    )


def test_adding_up_hides_no_impossible_number(season):
    assert "number of uses" in answer_to(season.player("A"), buy("food", 5), buy("food", -4))


@pytest.mark.parametrize("seed", range(10))
def test_one_sending_ends_as_its_orders_do_when_sent_one_by_one(season, seed):
    season.add_sponsors("B", 300)
    menu = [report(answer="A"), report(answer="B", drank=True), report(drank=False), buy("food", 2)]
    menu += [
        report(cornucopia=True),
        report(cornucopia=False),
        vote("A"),
        vote("B"),
        buy("bandage"),
    ]
    orders = random.Random(seed).choices(menu, k=30)
    season.player("A").send(orders)
    assert len(told(season)) <= 6
    for order in orders:
        season.player("B").send([order])
    one, other = (season.player(name).view() for name in "AB")
    assert [one[key] for key in ("offers", "pack", "sponsors")] == [
        other[key] for key in ("offers", "pack", "sponsors")
    ]


def test_purchases_are_never_added_up_past_the_most_uses_of_one(season):
    season.add_sponsors("A", 100_000)
    season.player("A").send([buy("food", 600)] * 2)
    assert season.tribute("A").pack == {"food": 1200}


@pytest.mark.parametrize("in_between", [[], [report(ate=False)]])
def test_the_offer_of_a_meal_taken_twice_pays_for_it_once(season, in_between):
    season.amend_rules({"foraging": False})
    player = season.player("A")
    (food,) = (each for each in player.view()["offers"]["choices"] if each["key"] == "ate")
    eat = food["offers"][0]["orders"]
    for orders in filter(None, [eat, in_between, eat]):
        player.send(orders)
    after = season.tribute("A")
    assert (after.ate, after.sponsors, after.pack) == (True, 297, {})


def test_a_purchase_is_written_as_the_inbox_has_always_fingerprinted_it():
    assert repr(Buy("food")) == "Buy(item='food', uses=1, do='buy')"
