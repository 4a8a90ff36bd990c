"""Every Tribute's ability, and every Special Event's rule and ability, changes a real card."""

from dataclasses import dataclass, replace

import pytest

from gamemaker.files.decks import read_deck
from gamemaker.training import actions as act
from tests.unit.training.table import (
    NO_ABILITY,
    A,
    B,
    card_named,
    gained,
    own_cards,
    plain_deck,
    totals,
    tribute,
)

STRENGTH, CHARM, SPECIAL = "Axe Drill", "Personality", "Midnight Sparring"


@dataclass(frozen=True)
class Case:
    """A's bid on a card. B stays away unless it has `rival` tokens, and then rolls a 6."""

    card: str = CHARM
    tokens: tuple[int, ...] = (3,)
    rival: tuple[int, ...] = ()
    die: int = 1
    lead: int = 0
    allied: bool = False


ALL = (1, 3, 6)
LOSING = {"rival": ALL}
# The case where it works, the total and approval that it adds, and a change that stops it.
TRIBUTES = {
    "1F": (Case(CHARM), (0, 1), {"card": STRENGTH}),
    "1M": (Case(lead=1), (1, 0), {"lead": -1}),
    "2F": (Case(tokens=(6,)), (2, 0), {"tokens": (1, 6)}),
    "2M": (Case(tokens=(3, 6)), (3, 0), {"tokens": (1, 6)}),
    "3F": (Case(die=1), (2, 0), {"die": 3}),
    "3M": (Case(SPECIAL), (2, 0), {"card": CHARM}),
    "4F": (Case(rival=(1,)), (6, 2), {"card": "End of Day"}),
    "4M": (Case(allied=True), (2, 0), {"allied": False}),
    "7F": (Case(tokens=(1,)), (2, 0), {"tokens": (1, 3)}),
    "7M": (Case(STRENGTH), (0, 1), LOSING),
    "8F": (Case("Alliance"), (3, 0), {"card": CHARM}),
    "8M": (Case(SPECIAL, rival=ALL), (0, 1), {"rival": ()}),
    "10F": (Case(lead=-1), (2, 0), {"lead": 1}),
    "10M": (Case("End of Day"), (3, 0), {"card": CHARM}),
    "11F": (Case(tokens=(1, 3)), (2, 0), {"tokens": (1,)}),
    "11M": (Case(), (1, 0), {"allied": True}),
    "12F": (Case(rival=(1,)), (4, 2), {"rival": ()}),
    "12M": (Case("Alliance"), (0, 1), LOSING),
}
RULES = {
    "Opening Ceremony": (Case(rival=ALL), (0, 2), {"tokens": (6,)}),
    "Gaining Sponsors": (Case(lead=-1), (3, 0), {"lead": 1}),
    "Private Session": (Case(), (2, 0), {"allied": True}),
    "The Interview": (Case(allied=True), (2, 0), {"allied": False}),
    "The Gauntlet": (Case(tokens=(6,), rival=ALL), (0, 1), {"tokens": (3,)}),
    "Mentor's Counsel": (Case(), (3, 0), {"tokens": (6,)}),
    "Stylist's Triumph": (Case(lead=1), (-2, 0), {"lead": -1}),
    "Midnight Sparring": (Case(tokens=(1, 6)), (2, 0), {"tokens": ALL}),
}
KEPT = {
    "Opening Ceremony": (Case("Balance Beam", ALL, die=5, allied=True), (0, 1), {"die": 4}),
    "Gaining Sponsors": (Case(rival=(1,)), (4, 2), {"rival": ()}),
    "Private Session": (Case(), (1, 0), {"card": "End of Day"}),
    "The Interview": (Case(CHARM), (2, 0), {"card": STRENGTH}),
    "The Gauntlet": (Case(die=2), (1, 0), {"die": 3}),
    "Mentor's Counsel": (Case(), (2, 0), {"tokens": (1, 3)}),
    "Stylist's Triumph": (Case("Alliance"), (0, 1), LOSING),
    "Midnight Sparring": (Case("End of Day"), (3, 0), {"card": CHARM}),
}


def outcome(table, case, held):
    """Return A's total and approval. A takes any reroll, which comes up 6."""
    table.give(A, *held, *["1M"] * case.allied)
    table.seats[A].approval, table.seats[B].approval = 5 + case.lead, 5
    dice = [case.die, 6, 6] if case.rival else [case.die]
    if table.turn(case.card, case.tokens, case.rival, dice=dice) is None:
        table.play(next(each for each in table.actions if isinstance(each, act.RerollDie)))
    result = table.played.results[0]
    return totals(result)[A], gained(result, A)


def check(sit, name, field, row, held=()):
    """Play a case with the card's real effect and with none, on otherwise plain Tributes."""
    case, adds, stops_it = row
    effect = card_named(own_cards(), name)[field]

    def difference(case):
        holder = tribute("2F") if name.startswith("District") else name
        real, blank = (
            outcome(sit(deck=plain_deck({holder: {field: each}})), case, held)
            for each in (effect, NO_ABILITY)
        )
        return real[0] - blank[0], real[1] - blank[1]

    assert difference(case) == adds
    assert difference(replace(case, **stops_it)) == (0, 0)


@pytest.mark.parametrize("code", TRIBUTES)
def test_a_tributes_ability_works_when_it_says_and_not_otherwise(sit, code):
    check(sit, tribute(code), "ability", TRIBUTES[code])


@pytest.mark.parametrize("name", RULES)
def test_a_special_events_rule_works_on_its_bidders(sit, name):
    case, *rest = RULES[name]
    check(sit, name, "rule", (replace(case, card=name), *rest))


@pytest.mark.parametrize("name", KEPT)
def test_a_special_events_ability_works_for_its_holder(sit, name):
    check(sit, name, "ability", KEPT[name], held=[name])


def test_no_card_is_left_out_of_these_tests():
    deck = read_deck()
    assert set(map(tribute, TRIBUTES)) == {card.name for card in deck.tributes}
    assert set(RULES) == set(KEPT) == {card.name for card in deck.specials}


def test_abilities_describe_themselves():
    deck = read_deck()
    told = {card.name: str(card.ability) for card in (*deck.tributes, *deck.specials)}
    assert told[tribute("1F")] == "+1 approval on Charm cards, if you win."
    assert told[tribute("2M")] == "+3 to your total with 9 or 10 effort."
    assert told[tribute("3F")] == "Your die counts as at least 3."
    assert told["Gaining Sponsors"] == "Once a turn you may reroll your die, at −1."
    assert told["Opening Ceremony"] == (
        "+1 approval on Events for a total of 21 or more, win or lose."
    )


def test_a_sum_shows_a_penalty_and_a_raised_die(sit):
    table = sit()
    table.give(A, "The Gauntlet")
    assert str(table.turn("Stylist's Triumph", [1], dice=[1]).scores[0]) == (
        "1 effort + 4 Charm + 4 Cunning − 2 Stylist's Triumph + 3 die (raised from 1) = 10"
    )


def test_a_sum_calls_a_tributes_own_bonus_their_ability(sit):
    table = sit(deck=plain_deck({tribute("2F"): {"ability": {"effect": "bonus", "amount": 2}}}))
    assert str(table.turn("End of Day", [1], dice=[1]).scores[0]) == (
        "1 effort + 2 ability + 1 die = 4"
    )


def test_a_reward_that_names_no_total_is_paid_even_below_zero(sit):
    changes = {
        tribute("2F"): {"ability": {"effect": "reward", "amount": 1}},
        SPECIAL: {"rule": {"effect": "bonus", "amount": -20}, "approval": 0},
    }
    result = sit(deck=plain_deck(changes)).turn(SPECIAL, [1], dice=[1])
    assert (totals(result)[A], gained(result, A)) == (-10, 1)
