"""A table on the pure engine, at which a test names the cards and the dice."""

import random
import tomllib

from gamemaker.files.decks import own_deck_file, read_deck
from gamemaker.services.match_journal import setup
from gamemaker.training import actions as act
from gamemaker.training import bots, engine, turns
from gamemaker.training import events as ev
from gamemaker.training.log import apply, replay
from gamemaker.training.state import Turn
from gamemaker.training.view import view

NAMES = "ABCDEFGHI"
A, B, C = range(3)
OPTIONAL_RULES = ("choose_allies", "free_first_ally", "all_in", "face_up", "pacts")
NO_ABILITY = {"effect": "bonus", "amount": 0}
SPARE = "Snare Setting"


def own_cards():
    return tomllib.loads(own_deck_file().decode())


def card_named(cards, name):
    return next(card for kind in cards.values() for card in kind if card["name"] == name)


def tribute(code):
    """Return 'District 12 Female' for '12F'."""
    return f"District {code[:-1]} {'Female' if code[-1] == 'F' else 'Male'}"


def plain_deck(changes=None):
    """Return our deck with Tributes that are all 4s and have no ability, then those changes."""
    cards = own_cards()
    for card in cards["tributes"]:
        card |= dict.fromkeys(["strength", "agility", "cunning", "charm"], 4)
        card |= {"left_wing": "agility", "right_wing": 2, "ability": NO_ABILITY}
    for name, fields in (changes or {}).items():
        card_named(cards, name).update(fields)
    return read_deck(cards)


PLAIN = plain_deck()


class Table:
    """A leads. The dice are those in `dice`, and then at random."""

    def __init__(self, dice, codes, deck, days, options):
        self.dice = dice
        names = list(NAMES[: len(codes)])
        self.state = replay([setup(names, days, None, options, deck), ev.LeadRolled((), A)])
        self.seats = self.state.seats
        engine.start(self.state, dict(zip(names, map(tribute, codes), strict=True)), pick=False)

    def deal(self, *names):
        """Lay these cards in place of those just dealt, and a spare one after them."""
        state = self.state
        state.pile += state.turn.cards + tuple(state.discards)
        state.turn, state.owed, state.discards = Turn(), [], []
        apply(state, [ev.Dealt(tuple(self._card(name) for name in (*names, SPARE)))])
        apply(state, turns.owe("place", state.in_order() * 3))

    def _card(self, name):
        challenges = self.state.deck.challenges
        return next(card for card in self.state.pile if challenges[card].name == name)

    def turn(self, cards, *bids, dice=()):
        """Deal, and place each seat's bid: its tokens for the one card, or {card: tokens}."""
        cards = [cards] if isinstance(cards, str) else cards
        self.deal(*cards)
        self.dice[:] = dice
        self.played = self.state.turn
        bids = [bid if isinstance(bid, dict) else {0: bid} for bid in bids]
        places = {
            (seat, token): at for seat, bid in enumerate(bids) for at in bid for token in bid[at]
        }
        for token in (1, 3, 6):
            for seat in self.state.in_order():
                self.play(act.Place(token, places.get((seat, token), len(cards))))
        return self.played.results[0] if self.played.results else None

    def play(self, action):
        return engine.play(self.state, action)

    def give(self, seat, *names):
        """Hand a seat Special Events, or allies by their codes."""
        tributes = [card.name for card in self.state.deck.tributes]
        for name in names:
            if name[0].isdigit():
                self.seats[seat].allies.append(tributes.index(tribute(name)))
            else:
                self.seats[seat].specials.append(card := self._find_anywhere(name))
                self.state.pile.remove(card)

    def _find_anywhere(self, name):
        self.state.pile += self.state.turn.cards
        self.state.turn.cards = ()
        return self._card(name)

    def view(self, seat=None):
        return view(self.state, seat)

    @property
    def asked(self):
        return self.state.owed[0].seat, self.state.owed[0].question

    @property
    def actions(self):
        return list(self.view(self.asked[0]).actions)

    def choice_of(self, bot):
        return bots.choose(bot, self.view(self.asked[0]), random.Random(1))

    def chain(self, seat):
        names = (card.name.split() for card in self.view().players[seat].chain)
        return [district + sex[0] for _, district, sex in names]

    def bonuses(self, seat):
        return self.view().players[seat].contender.bonuses


def totals(result):
    return {score.seat: score.total for score in result.scores}


def gained(result, seat):
    return sum(gain.approval for gain in result.gains if gain.seat == seat)
