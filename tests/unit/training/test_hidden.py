"""Nothing that a player, a bot or the stream gets depends on what is hidden from them."""

import copy
import random
from dataclasses import replace

import pytest

from gamemaker.training import actions as act
from gamemaker.training import bots, engine
from gamemaker.training.view import view
from gamemaker.views.audience.table import table_scene
from tests.unit.training.table import A, B
from tests.unit.training.test_playouts import begin


def reshuffled(state, viewer, rng):
    """Return the state with the pile in another order, and the others' hidden tokens swapped."""
    twin = copy.deepcopy(state, {id(state.setup): state.setup})
    rng.shuffle(twin.pile)
    turned_over = len(twin.turn.results) + bool(twin.turn.dice)
    for seat in set(range(len(twin.seats))) - {viewer}:
        hidden = {
            at: placed
            for at, placed in enumerate(twin.turn.placed)
            if placed.seat == seat and placed.position >= turned_over
        }
        values = [placed.tokens[0] for placed in hidden.values()] + twin.turn.hand(seat)
        rng.shuffle(values)
        for at, placed in hidden.items():
            twin.turn.placed[at] = replace(placed, tokens=(values.pop(),))
    return twin


@pytest.mark.parametrize("seed", [1, 2])
def test_states_that_differ_only_in_secrets_look_the_same(seed):
    (state, _), rng, differed = begin(3, seed, days=1, fewest_turns=3), random.Random(seed), 0
    while not state.over:
        seat = state.owed[0].seat
        twin = reshuffled(state, seat, rng)
        differed += twin.turn.placed != state.turn.placed
        mine, theirs = view(state, seat), view(twin, seat)
        assert mine == theirs
        for bot in ("easy", "strong"):
            moves = {bots.choose(bot, each, random.Random(seed)) for each in (mine, theirs)}
            assert len(moves) == 1
        onlooker = view(reshuffled(state, None, rng), None)
        assert table_scene("T", view(state, None)) == table_scene("T", onlooker)
        engine.play(state, rng.choice(mine.actions))
    assert differed > 5


def test_a_pause_turns_over_only_the_cards_reached_so_far(sit):
    table = sit()
    table.give(A, "Gaining Sponsors")
    table.turn("Personality", [3], [3], dice=[2, 3])
    reached, spare = table.view().table
    assert [token.value for token in reached.tokens] == [3, 3]
    assert {token.value for token in spare.tokens} == {None}
    assert [score.total for score in table.view().rolling] == [9, 10]
    assert (table.view().actions, table.view(B).actions) == ((), ())


def test_the_history_never_tells_a_hidden_token(games):
    first, second = (games.new_match(name, ["A", "B"], seed=1) for name in "XY")
    first.play(act.Place(1, 0))
    second.play(act.Place(6, 0))
    assert first.history() == second.history()
