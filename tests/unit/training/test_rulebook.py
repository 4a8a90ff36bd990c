"""The rulebook's own examples, and the rules of a turn."""

from collections import Counter

import pytest

import gamemaker as gm
from gamemaker.files.decks import read_deck
from gamemaker.services.match_journal import setup
from gamemaker.training import actions as act
from gamemaker.training import engine, turns
from gamemaker.training.log import replay
from gamemaker.training.state import Turn
from tests.unit.training.table import SPARE, A, B, C, gained, plain_deck, totals, tribute


def test_the_deck_is_made_up_as_printed():
    deck = read_deck()
    kinds = Counter(card.kind for card in deck.challenges)
    assert kinds == {"event": 24, "special": 8, "alliance": 10, "end_of_day": 5}
    assert {card.district for card in deck.tributes} == {1, 2, 3, 4, 7, 8, 10, 11, 12}
    assert len({card.ability for card in deck.tributes}) == len(deck.tributes) == 18
    assert {card.name: card.approval for card in deck.challenges if card.origin == "printed"} == {
        "Eye-Catching Attire": 1,
        "Opening Ceremony": 5,
        "Gaining Sponsors": 5,
        "Alliance": 1,
        "End of Day": 4,
    }
    events = {card.name: card for card in deck.events}
    expertise = {card.name: events[card.expertise] for card in deck.tributes}
    assert expertise[tribute("1F")].name == "Eye-Catching Attire"
    assert expertise[tribute("4F")].approval == 2
    assert events["Personality"].attribute == events["Eye-Catching Attire"].attribute == "charm"


def test_eighteen_beats_twelve_as_in_the_worked_example(sit):
    changes = {"2M": {"left_wing": "charm"}, "3F": {"charm": 2}, "3M": {"left_wing": "cunning"}}
    table = sit(deck=plain_deck({tribute(code): changes[code] for code in changes}))
    table.give(A, "2M")
    table.give(B, "3M")
    result = table.turn("Eye-Catching Attire", [3, 6, 1], [1, 3], dice=[2, 6])
    assert [str(score) for score in result.scores] == [
        "10 effort + 4 Charm + 2 allies + 2 die = 18",
        "4 effort + 2 Charm + 6 die = 12",
    ]
    assert (result.winner, gained(result, A), gained(result, B)) == (A, 1, 0)


def test_a_two_ally_chain_gives_two_cunning_and_two_charm(sit):
    first, last = {"left_wing": "cunning"}, {"left_wing": "charm", "right_wing": 7}
    table = sit(deck=plain_deck({tribute("2M"): first, tribute("7F"): last}), choose_allies=True)
    table.turn("Alliance", [6])
    table.turn("Alliance", [6])
    table.play(act.TakeAlly(tribute("7F")))
    assert table.chain(A) == ["2F", "2M", "7F"]
    assert table.bonuses(A) == {"cunning": 2, "charm": 2}


@pytest.mark.parametrize(
    ("tokens", "paid"), [([1], 2), ([3], 2), ([1, 3], 2), ([6], 0), ([1, 6], 0), ([3, 6], 0)]
)
def test_opening_ceremony_pays_a_total_effort_of_1_3_or_4_win_or_lose(sit, tokens, paid):
    assert gained(sit().turn("Opening Ceremony", tokens, [1, 3, 6], dice=[1, 6]), A) == paid
    assert gained(sit().turn("Opening Ceremony", tokens), A) == 5 + paid


@pytest.mark.parametrize(
    ("card", "die", "paid"),
    [("Balance Beam", 5, 1), ("Balance Beam", 4, 0), ("The Gauntlet", 5, 0)],
)
def test_opening_ceremony_then_pays_for_over_twenty_on_a_regular_event(sit, card, die, paid):
    table = sit()
    table.give(A, "Opening Ceremony", "2M")
    table.give(B, "3M")
    result = table.turn(card, [1, 3, 6], [1, 3, 6], dice=[die, 6])
    assert result.winner == B
    assert sum(g.approval for g in result.gains if g.reason == "Opening Ceremony") == paid


def test_gaining_sponsors_helps_all_who_are_lowest_when_it_resolves(sit):
    table = sit("2F", "3F", "4F")
    bids = {0: [1], 1: [3]}, {1: [3]}, {1: [3]}
    table.turn(["Personality", "Gaining Sponsors"], *bids, dice=[1, 1, 1, 2])
    assert totals(table.played.results[1]) == {A: 12, B: 15, C: 16}


def test_lowest_counts_the_players_who_did_not_bid(sit):
    table = sit()
    table.seats[A].approval = 1
    assert totals(table.turn("Gaining Sponsors", [3], dice=[1])) == {A: 12}


def test_gaining_sponsors_then_gives_one_reroll_a_turn_that_stands_even_at_zero(sit):
    table = sit()
    table.give(A, "Gaining Sponsors")
    for _ in range(2):
        bid = {0: [1], 1: [3]}
        table.turn(["Personality", "Crowd Work"], bid, bid, dice=[3, 3, 1, 2, 3])
        assert table.view().dice == {A: 3, B: 3}
        table.play(act.RerollDie("Gaining Sponsors"))
        first, second, _spare = table.played.results
        assert totals(first) == {A: 5, B: 8}
        assert second.winner is not None


def test_a_kept_die_leaves_the_reroll_for_a_later_card(sit):
    table = sit()
    table.give(A, "Gaining Sponsors")
    bid = {0: [1], 1: [3]}
    table.turn(["Personality", "Crowd Work"], bid, bid, dice=[4, 3, 2, 3])
    table.play(act.Pass("Keep the die"))
    assert totals(table.played.results[0]) == {A: 9, B: 8}
    assert table.asked == (A, "reroll")


@pytest.mark.parametrize(
    ("card", "mine", "theirs", "offered"),
    [
        ("Personality", [3], [], False),
        ("Personality", [1], [3, 6], False),
        ("Personality", [3, 6], [1], False),
        ("Personality", [3], [6], True),
        ("Reading the Map", [1, 3, 6], [6], False),
    ],
)
def test_a_reroll_is_offered_only_if_it_can_change_something(sit, card, mine, theirs, offered):
    table = sit()
    table.give(A, "Gaining Sponsors")
    assert (table.turn(card, mine, theirs, dice=[1, 2]) is None) == offered


def test_a_lone_bidder_may_reroll_for_a_reward_within_reach(sit):
    table = sit()
    table.give(A, "Gaining Sponsors", "Opening Ceremony", "2M")
    table.turn("Balance Beam", [1, 3, 6], dice=[1, 6])
    table.play(act.RerollDie("Gaining Sponsors"))
    assert gained(table.played.results[0], A) == 2


def test_two_end_of_day_cards_end_one_day_and_the_higher_gives_the_lead(sit):
    table = sit("2F", "3F", "4F", days=3)
    table.turn(["Lights Out", "End of Day"], {}, {0: [6]}, {1: [6]})
    first, second, _spare = table.played.results
    assert (gained(first, B), gained(second, C)) == (1, 4)
    assert (table.state.day, table.state.number, table.state.leader) == (2, 1, C)


def test_the_highest_end_of_day_that_was_won_gives_the_lead(sit):
    table = sit("2F", "3F", "4F")
    table.turn(["End of Day", "Lights Out"], {}, {}, {1: [6]})
    assert table.state.leader == C


def test_between_equal_end_of_day_cards_the_first_dealt_gives_the_lead(sit):
    table = sit("2F", "3F", "4F", deck=plain_deck({"Lights Out": {"approval": 4}}))
    table.turn(["End of Day", "Lights Out"], {1: [6]}, {}, {0: [6]})
    assert table.state.leader == C


def test_an_unbid_end_of_day_ends_the_day_and_the_lead_passes_left(sit):
    table = sit("2F", "3F", "4F")
    table.turn("End of Day")
    assert (table.state.day, table.state.leader) == (2, B)


def test_a_new_day_reshuffles_all_but_special_events_and_keeps_allies(sit):
    table = sit()
    table.turn(["Opening Ceremony", "The Gauntlet", "Alliance", "End of Day"], {0: [1], 2: [3]})
    state = table.state
    back = {state.deck.challenges[card].name for card in (*state.pile, *state.turn.cards)}
    assert {card.name for card in state.deck.challenges} - back == {
        "Opening Ceremony",
        "The Gauntlet",
    }
    assert [state.deck.challenges[card].name for card in state.removed] == ["The Gauntlet"]
    assert table.chain(A) == ["2F", "2M"]


def test_all_who_tie_at_the_end_share_the_win(sit):
    table = sit("2F", "3F", "4F", days=1)
    table.turn(["Crowd Work", "Evening Recap"], [6], {1: [6]}, dice=[1] * 4 + [6])
    assert table.view().winners == (A, B)
    with pytest.raises(gm.RuleError, match="is over"):
        table.play(act.Place(1, 0))


def test_a_tie_is_settled_by_bare_dice_among_the_tied_until_it_breaks(sit):
    result = sit("2F", "3F", "4F").turn("Personality", [3], [1], [1], dice=[1, 3, 1, 5, 5, 2, 4])
    assert result.roll_offs == ({A: 5, B: 5}, {A: 2, B: 4})
    assert (result.winner, totals(result)) == (B, {A: 8, B: 8, C: 6})


@pytest.mark.parametrize(("tokens", "winner"), [([6], B), ([1, 6], B), ([1, 3], A)])
def test_the_six_on_an_expertise_wins_outright_and_everyone_still_rolls(sit, tokens, winner):
    result = sit("2F", "1F").turn("Eye-Catching Attire", [1, 3, 6], tokens, dice=[6, 1])
    assert (result.winner, result.by_expertise, len(result.scores)) == (winner, winner == B, 2)


def test_an_ally_lends_no_expertise_attribute_or_ability(sit):
    ally = {"charm": 8, "ability": {"effect": "bonus", "amount": 5}}
    table = sit("1M", "3F", deck=plain_deck({tribute("1F"): ally}))
    table.give(A, "1F")
    result = table.turn("Eye-Catching Attire", [6], [6], dice=[1, 2])
    assert (result.winner, totals(result)[A]) == (B, 11)


@pytest.mark.parametrize("card", ["Alliance", "End of Day"])
def test_alliance_and_end_of_day_cards_count_only_effort_and_the_die(sit, card):
    table = sit()
    table.give(A, "2M")
    assert str(table.turn(card, [3], dice=[2]).scores[0]) == "3 effort + 2 die = 5"


def test_an_unbid_card_scores_for_nobody(sit):
    result = sit().turn("Personality")
    assert (result.winner, result.scores, result.gains) == (None, (), ())
    assert not result.by_expertise


def test_a_special_event_counts_both_attributes_and_allies_for_both(sit):
    table = sit(deck=plain_deck({tribute("7F"): {"left_wing": "charm"}}))
    table.give(A, "2M", "7F")
    (score,) = table.turn("Opening Ceremony", [6], dice=[1]).scores
    assert str(score) == "6 effort + 4 Charm + 4 Agility + 4 allies + 1 die = 19"


@pytest.mark.parametrize("dropped", ["The Interview", "Opening Ceremony"])
def test_a_third_special_event_costs_one_of_the_three_and_the_points_stay(sit, dropped):
    table = sit()
    table.give(A, "The Interview", "The Gauntlet")
    table.turn("Opening Ceremony", [6])
    assert len(table.actions) == 3
    table.play(act.GiveUp(dropped))
    held = {card.name for card in table.state.specials_of(A)}
    assert held == {"The Interview", "The Gauntlet", "Opening Ceremony"} - {dropped}
    assert len(table.state.removed) == 1
    assert table.seats[A].approval >= 5


def test_a_win_takes_effect_before_the_next_card(sit):
    table = sit()
    table.turn(["Alliance", "Balance Beam"], {0: [1], 1: [3]}, dice=[1, 1])
    assert totals(table.played.results[1]) == {A: 3 + 4 + 2 + 1}


def test_tokens_go_down_one_at_a_time_from_the_leader_who_then_moves_left(sit):
    table = sit("2F", "3F", "4F")
    assert len(table.view().table) == 3
    table.turn("Personality")
    assert [placed.seat for placed in table.played.placed] == [A, B, C] * 3
    assert (table.asked, table.view(B).hand) == ((B, "place"), (1, 3, 6))
    assert [lying.card.name for lying in table.view().last_turn] == ["Personality", SPARE]


@pytest.mark.parametrize("action", [act.Place(1, 0), act.Place(3, 9), act.AllIn(0), "6 on 1", []])
def test_an_illegal_move_is_refused_and_says_who_is_asked(sit, action):
    table = sit()
    table.play(act.Place(1, 0))
    table.play(act.Place(1, 0))
    with pytest.raises(gm.RuleError, match="A is asked: Place a token"):
        table.play(action)
    assert table.view(A).hand == (3, 6)


def test_the_highest_die_leads_and_ties_roll_again(sit):
    sit().dice[:] = [5, 2, 5, 1, 3]
    state = replay([setup(["A", "B", "C"], 2, None, None, None)])
    engine.start(state, {"A": tribute("1F"), "B": tribute("2F"), "C": tribute("3F")}, pick=False)
    assert state.leader == C


def test_the_higher_end_of_day_gives_the_lead_whoever_sits_later(sit):
    table = sit("2F", "3F", "4F")
    table.turn(["End of Day", "Lights Out"], [6], {}, {1: [6]})
    assert table.state.leader == A


def test_a_day_can_end_on_the_very_turn_that_is_its_fewest(sit):
    state = sit(fewest_turns=2).state
    state.number, state.turn = 2, Turn()
    dealt = {card for _ in range(50) for card in turns.next_events(state)[0].cards}
    assert "end_of_day" in {state.deck.challenges[card].kind for card in dealt}
