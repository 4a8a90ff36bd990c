"""What is printed on each card, as data for the table widget."""

from itertools import pairwise
from typing import Any, get_args

from gamemaker.training.abilities import Attribute
from gamemaker.training.allies import link_bonuses
from gamemaker.training.cards import AllianceCard, Challenge, Deck, SpecialCard, TributeCard
from gamemaker.training.scoring import EXPERT_TOKEN
from gamemaker.training.view import Player
from gamemaker.views.audience.table import outline

Data = dict[str, Any]


def deck(cards: Deck) -> Data:
    kinds: dict[str, tuple[Challenge, ...]] = {
        "Events": cards.events,
        "Special Events": cards.specials,
        "Alliances": cards.alliances,
        "End of Day": cards.ends_of_day,
    }
    piles = [
        (title, [challenge(card, cards) | {"copies": card.copies} for card in pile])
        for title, pile in kinds.items()
        if pile
    ]
    return {"tributes": [tribute(card) for card in cards.tributes], "piles": piles}


def challenge(card: Challenge, deck: Deck) -> Data:
    return outline(card) | {"lines": _lines(card, deck)}


def _lines(card: Challenge, deck: Deck) -> list[tuple[str, str]]:
    if isinstance(card, SpecialCard):
        rule = [("Every bidder", str(card.rule))] if card.rule else []
        return [*rule, ("Winner keeps", str(card.ability))]
    if isinstance(card, AllianceCard):
        return [("Winner", "Gain an ally, or steal one." if card.steal else "Gain an ally.")]
    if card.kind == "end_of_day":
        return [("Last turn of the day", "The winner leads the next day.")]
    experts = (each.name for each in deck.tributes if each.expertise == card.name)
    return [("Expertise", f"{name} wins with the {EXPERT_TOKEN}.") for name in experts]


def tribute(card: TributeCard) -> Data:
    return {
        "name": card.name,
        "origin": card.origin,
        "ratings": [(each.capitalize(), getattr(card, each)) for each in get_args(Attribute)],
        "leftWing": card.left_wing.capitalize(),
        "rightWing": card.right_wing,
        "expertise": card.expertise,
        "ability": str(card.ability),
    }


def chain(player: Player, partner: Player | None) -> list[Data]:
    """Return a player's cards from left to right, each with the bonus of its link to the left."""
    roles = {
        each.contender.tribute.name: role
        for each, role in ((player, "own"), (partner, "pact"))
        if each and each.contender
    }
    links = {pair[1].name: bonuses(link_bonuses(pair)) for pair in pairwise(player.chain)}
    return [
        tribute(card) | {"role": roles.get(card.name, "ally"), "link": links.get(card.name, "")}
        for card in player.chain
    ]


def bonuses(amounts: dict[Attribute, int]) -> str:
    return ", ".join(f"+{amount} {name.capitalize()}" for name, amount in amounts.items())
