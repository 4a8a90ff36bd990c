"""A player is asked only what is theirs to decide, and is shown what they need for it."""

import pytest

from gamemaker.training import actions as act
from tests.unit.training.table import A, B, plain_deck, tribute

REROLL = {"effect": "reroll"}
A_REROLLS = plain_deck({tribute("2F"): {"ability": REROLL}})


@pytest.mark.parametrize(("their_die", "offered"), [(2, True), (3, False)])
def test_a_reroll_at_minus_one_is_offered_only_if_a_five_would_do(sit, their_die, offered):
    table = sit()
    table.give(A, "Gaining Sponsors")
    assert (table.turn("Personality", [3], [6], dice=[1, their_die]) is None) == offered


def test_no_reroll_is_offered_that_could_only_reach_second_place(sit):
    table = sit("2F", "3F", "4F", deck=A_REROLLS)
    assert table.turn("Personality", [1], [3, 6], [1], dice=[1, 6, 2]).winner == B


def test_a_reroll_is_offered_to_get_out_of_a_tie(sit):
    table = sit(deck=A_REROLLS)
    assert table.turn("Personality", [3], [3], dice=[1, 1]) is None
    assert table.asked == (A, "reroll")


def test_a_reroll_in_a_cards_rule_is_for_each_bidder_once(sit):
    table = sit(deck=plain_deck({"The Interview": {"rule": REROLL}}))
    table.turn("The Interview", [3], [3], dice=[2, 2, 5])
    table.play(act.RerollDie("The Interview"))
    assert table.asked == (B, "reroll")
    assert act.RerollDie("The Interview") in table.actions


def test_two_special_events_are_both_kept_on_winning_another_kind_of_card(sit):
    table = sit()
    table.give(A, "The Interview", "The Gauntlet")
    table.turn("Personality", [6])
    assert table.asked == (B, "place")


def test_without_optional_rules_a_player_can_only_place_one_token(sit):
    assert {type(action) for action in sit().actions} == {act.Place}


def test_a_thief_is_not_offered_their_own_ally(sit):
    table = sit()
    table.give(A, "2M", "8F")
    table.give(B, "3M", "7F")
    table.turn("Turncoat", [6])
    assert table.actions == [act.TakeAlly(), act.Steal(tribute("7F"))]


def test_moving_an_ally_leaves_the_rest_of_the_chain_as_it_was(sit):
    table = sit(choose_allies=True)
    table.give(A, "2M", "7F", "8F")
    table.turn("Alliance", [6])
    table.play(act.TakeAlly(tribute("1F")))
    table.play(act.MoveAlly(tribute("8F")))
    assert table.chain(A) == ["2F", "2M", "8F", "7F", "1F"]


def make_a_pact(table, cards="Alliance"):
    table.turn(cards, [6])
    table.play(act.OfferPact("B"))
    table.play(act.AcceptPact())
    return table


def test_a_pact_partner_counts_as_an_ally(sit):
    view = make_a_pact(sit(pacts=True)).view()
    assert view.players[B].contender.situations & {"alone", "allied"} == {"allied"}
    assert view.offered_by is None


def test_nobody_is_asked_about_a_pact_when_the_match_ends(sit):
    assert make_a_pact(sit(pacts=True, days=1), ["Alliance", "End of Day"]).state.over


def test_tokens_that_lie_face_up_need_no_showing(sit):
    table = make_a_pact(sit(pacts=True, face_up=True))
    for _ in range(2):
        table.play(act.Pass("Keep the pact"))
    assert {type(action) for action in table.actions} == {act.Place}


def test_an_onlooker_sees_who_is_asked_what_but_holds_no_tokens(sit):
    view = sit().view()
    assert (view.to_act, view.prompt, view.hand) == (A, "Place a token", ())


def test_a_taken_ally_is_no_longer_available(sit):
    table = sit()
    before = set(table.view().available)
    table.give(A, "2M", "7F")
    assert [card.name for card in before - set(table.view().available)] == [tribute("7F")]


def test_a_last_token_is_placed_by_hand_even_on_the_only_card(sit):
    table = sit()
    table.state.turn.cards = table.state.turn.cards[:1]
    for token in (1, 1, 3, 3):
        table.play(act.Place(token, 0))
    assert (table.asked, table.actions) == ((A, "place"), [act.Place(6, 0)])
