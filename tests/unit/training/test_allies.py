"""Alliance chains, and the five optional rules."""

import pytest

from gamemaker.training import actions as act
from tests.unit.training.table import A, B, C, gained, plain_deck, totals, tribute

NINE = ("2F", "3F", "1F", "4F", "7F", "8F", "10F", "11F", "12F")
WINGS = plain_deck(
    {
        tribute("2F"): {"left_wing": "strength", "right_wing": 1},
        tribute("2M"): {"left_wing": "agility", "right_wing": 2},
        tribute("3F"): {"left_wing": "charm", "right_wing": 3},
        tribute("3M"): {"left_wing": "cunning", "right_wing": 4},
    }
)


def test_the_first_ally_is_the_district_partner_even_on_a_steal_card(sit):
    table = sit(choose_allies=True)
    table.give(B, "3M", "7F")
    table.turn("Turncoat", [6])
    assert (table.chain(A), table.chain(B)) == (["2F", "2M"], ["3F", "3M", "7F"])


def test_later_allies_come_at_random_from_unplayed_districts_and_links_add_up(sit):
    drawn = set()
    for _ in range(20):
        table = sit(*NINE[:8])
        table.give(A, "2M")
        table.turn("Alliance", [6])
        drawn.add(table.chain(A)[-1])
    assert drawn == {"12F", "12M"}
    assert table.bonuses(A) == {"agility": 4}


def test_with_no_ally_left_an_alliance_gives_only_its_points(sit):
    table = sit(*NINE)
    table.give(A, "2M")
    assert gained(table.turn("Alliance", [6]), A) == 1
    assert table.chain(A) == ["2F", "2M"]


def test_stealing_is_optional_needs_a_steal_card_and_spares_district_partners(sit):
    table = sit()
    table.give(A, "2M")
    table.give(B, "3M", "7F")
    table.turn("Turncoat", [6])
    assert table.actions == [act.TakeAlly(), act.Steal(tribute("7F"))]
    table.play(act.TakeAlly())
    table.turn("Alliance", [6])
    assert table.asked == (A, "reorder")
    assert table.chain(B) == ["3F", "3M", "7F"]


def test_thief_and_victim_may_each_reorder_from_the_third_place_on(sit):
    table = sit()
    table.give(A, "2M", "8F")
    table.give(B, "3M", "7F", "7M", "1F")
    table.turn("Turncoat", [6])
    table.play(act.Steal(tribute("7F")))
    assert table.actions == [act.Pass("Keep this order"), act.MoveAlly(tribute("7F"))]
    table.play(table.actions[1])
    table.play(table.actions[0])
    assert table.asked == (B, "reorder")
    table.play(act.MoveAlly(tribute("1F")))
    assert table.chain(A) == ["2F", "2M", "7F", "8F"]
    assert table.chain(B) == ["3F", "3M", "1F", "7M"]


def test_chosen_allies_come_from_the_pool_without_anyones_partner(sit):
    table = sit(*NINE[:8], choose_allies=True)
    table.give(A, "2M")
    table.turn("Alliance", [6])
    assert table.actions == [act.TakeAlly(tribute("12F")), act.TakeAlly(tribute("12M"))]


def test_a_free_first_ally_puts_partners_in_the_pool_and_lets_them_be_stolen(sit):
    table = sit("2F", "3F", "4F", free_first_ally=True, choose_allies=True)
    table.give(B, "3M")
    table.turn("Turncoat", [6])
    wanted = {act.TakeAlly(tribute(code)) for code in ("2M", "4M", "7F")}
    assert {*wanted, act.Steal(tribute("3M"))} <= set(table.actions)


def test_with_a_free_first_ally_reordering_starts_from_the_second_place(sit):
    table = sit(free_first_ally=True, choose_allies=True)
    table.give(A, "2M")
    table.turn("Alliance", [6])
    table.play(act.TakeAlly(tribute("7F")))
    table.play(act.MoveAlly(tribute("7F")))
    assert table.chain(A) == ["2F", "7F", "2M"]


def test_all_in_gives_two_only_as_a_first_placement_and_skips_the_later_ones(sit):
    table = sit(all_in=True)
    table.deal("Personality")
    table.dice[:] = [1, 1]
    table.play(act.AllIn(0))
    assert [token.value for token in table.view().table[0].tokens] == [1, 3, 6]
    table.play(act.Place(1, 0))
    assert act.AllIn(0) not in table.actions
    table.play(act.Place(3, 0))
    table.play(act.Place(6, 0))
    assert totals(table.view().last_turn[0].result) == {A: 17, B: 15}


@pytest.mark.parametrize(("face_up", "seen"), [(True, 3), (False, None)])
def test_others_see_whose_token_lies_where_and_its_value_only_if_face_up(sit, face_up, seen):
    table = sit(face_up=face_up)
    table.play(act.Place(3, 1))
    tokens = [table.view(seat).table[1].tokens[0] for seat in (A, B, None)]
    assert [(token.seat, token.value) for token in tokens] == [(A, 3), (A, seen), (A, seen)]


@pytest.fixture
def offered(sit):
    """A has offered B a pact."""
    table = sit("2F", "3F", "4F", deck=WINGS, pacts=True)
    table.give(A, "2M")
    table.give(B, "3M")
    table.turn("Alliance", [6])
    table.play(act.OfferPact("B"))
    return table


@pytest.fixture
def pact(offered):
    """A and B have a pact, and B is to lead."""
    offered.play(act.AcceptPact())
    for _ in range(2):
        offered.play(act.Pass("Keep the pact"))
    return offered


def test_a_pact_shares_its_link_and_the_offerers_chain_is_read_as_it_lies(pact):
    assert (pact.chain(A), pact.chain(B)) == (["2M", "2F", "3F"], ["2F", "3F", "3M"])
    assert pact.bonuses(A) == {"strength": 2, "charm": 1}
    assert pact.bonuses(B) == {"charm": 1, "cunning": 3}


def test_a_declined_pact_leaves_the_winner_an_ally(offered):
    assert offered.view(B).offered_by == A
    offered.play(act.Pass("Decline the pact"))
    assert len(offered.chain(A)) == 3
    assert offered.seats[A].partner is None


@pytest.mark.parametrize("keepers", [0, 1])
def test_either_partner_may_end_a_pact_at_the_end_of_a_turn(offered, keepers):
    offered.play(act.AcceptPact())
    for _ in range(keepers):
        offered.play(act.Pass("Keep the pact"))
    offered.play(act.EndPact())
    assert (offered.chain(A), offered.chain(B)) == (["2F", "2M"], ["3F", "3M"])
    assert offered.asked == (B, "place")


@pytest.mark.parametrize("winner", [A, C])
def test_a_player_has_one_pact_at_most(pact, winner):
    pact.turn("Alliance", *[[]] * winner, [6])
    assert pact.asked[1] == "keep_pact"


def test_shown_tokens_are_seen_by_the_partner_alone_for_one_turn(pact):
    pact.deal("Personality")
    pact.play(act.ShowTokens())
    assert act.ShowTokens() not in pact.actions
    pact.play(act.Place(6, 0))
    assert [pact.view(s).table[0].tokens[0].value for s in (A, C, None)] == [6, None, None]
    while pact.state.number == 2:
        pact.play(pact.actions[0])
    assert not pact.state.turn.showing
