"""A view of the table as data for the table widget. It holds nothing that the view does not."""

from collections.abc import Sequence

from gamemaker.common import palette
from gamemaker.common.text import listed, signed
from gamemaker.training import actions as act
from gamemaker.training.cards import Deck
from gamemaker.training.events import Resolved
from gamemaker.training.scoring import Attempt
from gamemaker.training.view import TableCard, View
from gamemaker.views.player import faces
from gamemaker.views.player.faces import Data


def lay_out(view: View, deck: Deck, actions: Sequence[act.Action]) -> Data:
    """Return the table, with a button for each of `actions`."""
    marks = initials([player.name for player in view.players])
    return {
        "standing": _standing(view),
        "toAct": view.to_act,
        "prompt": _prompt(view),
        "winners": view.winners,
        "hand": view.hand if view.table else (),
        "players": [_player(view, seat, mark, deck) for seat, mark in enumerate(marks)],
        "cards": [_lying(each, view, deck) for each in view.table],
        "lastTurn": [_lying(each, view, deck) for each in view.last_turn],
        "rolling": [(score.seat, str(score)) for score in view.rolling],
        "moves": [{"number": n} | _move(action, view, deck) for n, action in enumerate(actions)],
    }


def initials(names: Sequence[str]) -> list[str]:
    """Return a mark for each player's tokens: as few letters as tell them apart."""
    letters = ["".join(filter(str.isalnum, name)).capitalize() for name in names]

    def mark(seat: int, mine: str) -> str:
        unique = (n for n in (1, 2) if [other[:n] for other in letters].count(mine[:n]) == 1)
        length = next(unique, 0)
        return mine[:length] or f"{mine[:1]}{seat + 1}"

    return [mark(seat, mine) for seat, mine in enumerate(letters)]


def _standing(view: View) -> str:
    if view.winners:
        return "Final approval"
    return f"Day {view.day} of {view.days} · Turn {view.turn} · {view.cards_left} in the deck"


def _prompt(view: View) -> str:
    if view.winners:
        names = listed(view.players[seat].name for seat in view.winners)
        return f"{names} {'share the win' if len(view.winners) > 1 else 'wins'}"
    offerer = "" if view.offered_by is None else f" by {view.players[view.offered_by].name}"
    return view.prompt + offerer


def _player(view: View, seat: int, mark: str, deck: Deck) -> Data:
    player = view.players[seat]
    who = player.contender
    partner = None if player.partner is None else view.players[player.partner]
    notes = [
        player.bot and f"{player.bot.capitalize()} bot",
        seat == view.leader and not view.winners and "Leads",
        partner and f"Pact with {partner.name}",
        who and who.bonuses and f"Allies give {faces.bonuses(dict(who.bonuses))}",
    ]
    return {
        "name": player.name,
        "mark": mark,
        "colour": palette.SEAT_COLOURS[seat],
        "approval": player.approval,
        "tokensLeft": player.tokens_left if view.table else 0,
        "notes": [note for note in notes if note],
        "chain": faces.chain(player, partner),
        "specials": [faces.challenge(card, deck) for card in who.specials] if who else [],
    }


def _lying(lying: TableCard, view: View, deck: Deck) -> Data:
    return {
        "face": faces.challenge(lying.card, deck),
        "tokens": [{"seat": t.seat, "value": t.value, "allIn": t.all_in} for t in lying.tokens],
        "hint": _hint(lying, view),
        "result": lying.result and _result(lying.result, view),
    }


def _hint(lying: TableCard, view: View) -> str:
    """Say what the player to act brings to a card, before tokens and the die."""
    who = None if view.to_act is None else view.players[view.to_act].contender
    if who is None:
        return ""
    attempt = Attempt(who, lying.card, view.hand)
    _effort, *brought, _die = Attempt(who, lying.card, ()).score(1).parts
    parts = ", ".join(f"{part.amount}\N{NO-BREAK SPACE}{part.label}" for part in brought)
    return ("Your Expertise! " if attempt.is_expert else "") + (parts and f"You add {parts}")


def _result(result: Resolved, view: View) -> Data:
    names = [player.name for player in view.players]
    roll_offs = [
        "Roll-off: " + ", ".join(f"{names[seat]} {die}" for seat, die in dice.items())
        for dice in result.roll_offs
    ]
    gains = [f"{signed(g.approval)} approval to {names[g.seat]} ({g.reason})" for g in result.gains]
    ranked = sorted(result.scores, key=lambda score: (score.seat != result.winner, -score.total))
    return {
        "winner": result.winner,
        "sums": [(score.seat, str(score)) for score in ranked],
        "notes": (["Won by Expertise"] if result.by_expertise else []) + roll_offs + gains,
    }


def _move(action: act.Action, view: View, deck: Deck) -> Data:
    move: Data = {"label": str(action)}
    match action:
        case act.Place(token=token, card=card):
            return move | {"card": card, "token": str(token)}
        case act.AllIn(card=card):
            return move | {"card": card, "token": "All in"}
        case act.PickTribute(name) | act.TakeAlly(str(name)) | act.Steal(name):
            tribute = next(each for each in deck.tributes if each.name == name)
            holders = [each.name for each in view.players if tribute in each.chain]
            note = f"Now with {listed(holders)}" if holders else ""
            return move | {"tribute": faces.tribute(tribute), "note": note}
        case act.GiveUp(special=name):
            special = next(each for each in deck.specials if each.name == name)
            return move | {"special": faces.challenge(special, deck)}
    return move
