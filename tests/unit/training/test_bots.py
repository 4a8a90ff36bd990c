"""What the bots do where one move is plainly best. Their win rates are in the benchmark."""

import pytest

from gamemaker.training import actions as act
from tests.unit.training.table import A, B, C, plain_deck, tribute

BOTS = pytest.mark.parametrize("bot", ["easy", "strong"])


@BOTS
def test_a_bot_puts_its_six_on_a_contested_expertise(sit, bot):
    table = sit(face_up=True)
    table.deal("Knife Throwing")
    for move in [(1, 1), (6, 0), (3, 1), (3, 0)]:
        table.play(act.Place(*move))
    assert table.choice_of(bot) == act.Place(6, 0)


def test_the_strong_bot_leaves_a_rich_card_that_is_already_lost(sit):
    table = sit(face_up=True)
    table.deal("Reading the Map")
    table.play(act.Place(1, 1))
    table.play(act.Place(6, 0))
    assert table.choice_of("strong").card == 1


def test_the_strong_bot_goes_all_in_on_a_card_worth_far_more_than_the_rest(sit):
    table = sit("2F", "3F", "4F", deck=plain_deck({"Personality": {"approval": 20}}), all_in=True)
    table.deal("Personality")
    assert table.choice_of("strong") == act.AllIn(0)


@BOTS
@pytest.mark.parametrize(("dice", "rerolls"), [([1, 3], True), ([5, 3], False)])
def test_a_bot_rerolls_when_behind_and_not_when_ahead(sit, bot, dice, rerolls):
    table = sit()
    table.give(A, "Gaining Sponsors")
    table.turn("Personality", [3], [3], dice=dice)
    assert isinstance(table.choice_of(bot), act.RerollDie) == rerolls


def test_the_strong_bot_gives_up_its_least_useful_special_event(sit):
    table = sit()
    table.give(A, "Gaining Sponsors", "Opening Ceremony")
    table.turn("Private Session", [6], dice=[1])
    assert table.choice_of("strong") == act.GiveUp("Opening Ceremony")


def test_the_strong_bot_steals_when_that_also_costs_a_rival(sit):
    table = sit()
    table.give(A, "2M")
    table.give(B, "3M", "7F")
    table.turn("Turncoat", [6])
    assert table.choice_of("strong") == act.Steal(tribute("7F"))


WIDE_WING = plain_deck({tribute("7F"): {"right_wing": 8}})


def test_the_strong_bot_chooses_a_wide_wing_and_moves_it_where_it_counts(sit):
    table = sit(deck=WIDE_WING, choose_allies=True)
    table.give(A, "2M", "8F")
    table.turn("Alliance", [6])
    while table.asked[1] != "place":
        table.play(table.choice_of("strong"))
    assert table.chain(A) == ["2F", "2M", "7F", "8F"]


def test_the_strong_bot_builds_leftwards_after_offering_a_pact(sit):
    table = sit(deck=WIDE_WING, choose_allies=True, pacts=True)
    table.give(A, "2M")
    table.turn(["Alliance", "Turncoat"], {0: [1], 1: [3]})
    table.play(act.OfferPact("B"))
    table.play(act.AcceptPact())
    assert table.choice_of("strong") == act.TakeAlly(tribute("7F"))


@pytest.mark.parametrize(("third", "welcome"), [(0, False), (20, True)])
def test_the_strong_bot_wants_no_pact_with_the_outright_leader(sit, third, welcome):
    table = sit("2F", "3F", "4F", pacts=True)
    table.seats[A].approval, table.seats[C].approval = 10, third
    table.turn("Alliance", [6])
    assert table.choice_of("strong") == act.TakeAlly(tribute("2M"))
    table.play(act.OfferPact("B"))
    assert (table.choice_of("strong") == act.AcceptPact()) == welcome
    table.play(act.AcceptPact())
    table.play(act.Pass("Keep the pact"))
    assert (table.choice_of("strong") != act.EndPact()) == welcome
