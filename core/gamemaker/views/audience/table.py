"""The table as a scene for the stage, made from an onlooker's view and nothing else."""

from typing import Any

from gamemaker.common.palette import CARD_COLOURS, SEAT_COLOURS
from gamemaker.training.abilities import KIND_NAMES
from gamemaker.training.cards import Challenge
from gamemaker.training.view import TableCard, View


def table_scene(title: str, onlooker: View) -> dict[str, Any]:
    return {
        "kind": "table",
        "title": title,
        "day": onlooker.day,
        "days": onlooker.days,
        "turn": onlooker.turn,
        "to_act": onlooker.to_act,
        "winners": list(onlooker.winners),
        "players": [
            {
                "name": player.name,
                "colour": SEAT_COLOURS[seat],
                "tribute": player.contender.tribute.name if player.contender else "",
                "approval": player.approval,
            }
            for seat, player in enumerate(onlooker.players)
        ],
        "cards": [_card(each) for each in onlooker.table],
        "last_turn": [_card(each) for each in onlooker.last_turn],
    }


def outline(card: Challenge) -> dict[str, Any]:
    """Return a card without its small print, which is all that the stage shows of it."""
    return {
        "name": card.name,
        "label": KIND_NAMES[card.kind],
        "colour": CARD_COLOURS[card.kind],
        "origin": card.origin,
        "approval": card.approval,
        "attributes": [each.capitalize() for each in card.attributes],
    }


def _card(lying: TableCard) -> dict[str, Any]:
    return outline(lying.card) | {
        "tokens": [{"seat": token.seat, "value": token.value} for token in lying.tokens],
        "result": lying.result and {"winner": lying.result.winner},
    }
