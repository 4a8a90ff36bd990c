"""Whole games, at random and by the bots."""

import random
from typing import get_args

import pytest

import gamemaker as gm
from gamemaker.services.match_journal import setup
from gamemaker.training import bots, engine
from gamemaker.training.actions import Action
from gamemaker.training.log import replay
from gamemaker.training.narration import story
from gamemaker.training.view import view
from tests.unit.training.table import NAMES, OPTIONAL_RULES, own_cards

EVERY_RULE = dict.fromkeys(OPTIONAL_RULES, True)
MOST_MOVES = 3000


def begin(players, seed, *, days=2, deck=None, pick=False, **options):
    log = [setup(list(NAMES[:players]), days, seed, options, deck)]
    state = replay(log)
    return state, log + engine.start(state, {}, pick=pick)


def check_the_cards(state):
    held = [card for seat in state.seats for card in seat.specials]
    lying = state.turn.cards[len(state.turn.results) :]
    everywhere = [*state.pile, *state.discards, *state.removed, *held, *lying]
    assert sorted(everywhere) == list(range(len(state.deck.challenges)))
    taken = [t for seat in state.seats for t in (seat.tribute, *seat.allies) if t is not None]
    assert len(taken) == len(set(taken))


def play_out(state, log, bot=None):
    """Play to the end, checking each step. Return the actions that were on offer."""
    rng, offered = random.Random(state.setup.seed), set()
    for _ in range(MOST_MOVES):
        check_the_cards(state)
        if state.over:
            break
        seen = view(state, state.owed[0].seat)
        offered.update(seen.actions)
        log += engine.play(state, bots.choose(bot, seen, rng) if bot else rng.choice(seen.actions))
    assert state.over
    assert state.day == state.setup.days
    assert all(len(seat.specials) <= 2 for seat in state.seats)
    assert replay(log) == state
    return offered


@pytest.mark.parametrize("players", range(2, 10))
@pytest.mark.parametrize("rule", [None, *OPTIONAL_RULES])
def test_every_game_ends_with_all_47_cards_and_equals_its_log(players, rule):
    state, log = begin(players, players, **{rule: True} if rule else {})
    play_out(state, log)
    assert len(state.deck.challenges) == 47


@pytest.mark.parametrize("players", range(2, 10))
def test_a_reopened_match_equals_the_live_one(tmp_path, players):
    rng, names = random.Random(players), list(NAMES[:players])
    with gm.open(tmp_path / "games.db") as games:
        live = games.new_match("M", names, days=1, seed=players, options=EVERY_RULE, pick=True)
        while not live.over:
            live.play(rng.choice(live.legal_actions()))
        with gm.open(tmp_path / "games.db") as again:
            assert again.match("M")._state == live._state
            assert again.match("M").history() == live.history()


def test_every_action_has_words_and_a_long_game_can_be_told():
    state, log = begin(4, 5, days=12, pick=True, **EVERY_RULE | {"face_up": False})
    offered = play_out(state, log)
    assert {type(action) for action in offered} == set(get_args(Action))
    assert len(set(map(str, offered))) == len(offered)
    told = "\n".join(story(log, state))
    for words in ("plays as", "leads", "Day 12, turn 1", "Nobody bid", "stolen from", "to reroll"):
        assert words in told
    for words in ("gave up", "a pact", "accepted", "ended their", "by Expertise", "the roll-off"):
        assert words in told


@pytest.mark.parametrize("bot", ["easy", "strong"])
@pytest.mark.parametrize("options", [{}, EVERY_RULE])
def test_the_bots_finish_their_games(bot, options):
    state, log = begin(3, 1, days=3, pick=True, **options)
    play_out(state, log, bot)
    assert state.winners()


@pytest.mark.parametrize("seed", range(5))
def test_no_day_ends_before_its_fewest_turns(seed):
    state, log = begin(4, seed, fewest_turns=4)
    play_out(state, log)
    assert {(day, 4) for day in (1, 2)} <= {(past.day, past.number) for past in state.past}


def test_a_short_pile_deals_what_remains_and_then_ends_the_day():
    state, log = begin(9, 1, days=1, fewest_turns=20)
    play_out(state, log)
    assert [len(past.turn.cards) for past in state.past] == [9, 9, 9, 9, 6, 5]


def tiny(**kinds):
    cards = own_cards()
    tributes = cards["tributes"][:4]
    needed = {card["expertise"] for card in tributes}
    events = [card for card in cards["events"] if card["name"] in needed]
    ends = [{"name": "End", "approval": 0}]
    return {"tributes": tributes, "events": events, "ends_of_day": ends, **kinds}


def special(name, ability, **more):
    card = {"name": name, "approval": 0, "attributes": ["charm", "charm"], "ability": ability}
    return card | more


REROLL, CURSE = {"effect": "reroll", "change": -5}, {"effect": "bonus", "amount": -20}
ODD_DECKS = {
    "tiny": tiny(),
    "copies of a Special Event": tiny(specials=[special("S", REROLL, rule=REROLL, copies=9)]),
    "one name for everything": tiny(
        specials=[special("District 1 Male", each, rule=CURSE) for each in [REROLL, CURSE] * 3],
        alliances=[{"name": "District 1 Male", "approval": 0, "steal": True, "copies": 9}],
    ),
    "nearly all End of Day": tiny(ends_of_day=[{"name": "End", "approval": 1, "copies": 20}]),
}


@pytest.mark.parametrize("bot", [None, "easy", "strong"])
@pytest.mark.parametrize("options", [{}, {**EVERY_RULE, "fewest_turns": 20}])
@pytest.mark.parametrize("deck", ODD_DECKS)
def test_an_odd_deck_cannot_hang_or_crash_a_match(deck, options, bot):
    state, log = begin(2, 3, deck=ODD_DECKS[deck], **options)
    play_out(state, log, bot)
    assert story(log, state)
