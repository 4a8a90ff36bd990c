"""A match as it stands, hidden tokens and all."""

from dataclasses import dataclass, field

from gamemaker.training import events as ev
from gamemaker.training.cards import Challenge, Deck, SpecialCard, TributeCard
from gamemaker.training.options import Options

TOKENS = (1, 3, 6)


@dataclass
class Seat:
    name: str
    bot: ev.Bot | None = None
    tribute: int | None = None
    approval: int = 0
    allies: list[int] = field(default_factory=list)
    """From the nearest to the player's own Tribute outwards."""
    specials: list[int] = field(default_factory=list)
    partner: int | None = None
    """The other seat of a pact."""
    on_the_left: bool = False
    missed: int = 0
    """How often their time has run out."""


@dataclass
class Turn:
    cards: tuple[int, ...] = ()
    placed: list[ev.Placed] = field(default_factory=list)
    showing: set[int] = field(default_factory=set)
    """The seats that show their tokens to their pact partner."""
    results: list[ev.Resolved] = field(default_factory=list)
    dice: dict[int, int] = field(default_factory=dict)
    """As they count for the card being resolved."""
    rerolls: list[ev.Rerolled] = field(default_factory=list)
    offer: ev.PactOffered | None = None
    closing: bool = False

    def hand(self, seat: int) -> list[int]:
        gone = {token for each in self.placed if each.seat == seat for token in each.tokens}
        return [token for token in TOKENS if token not in gone]


@dataclass(frozen=True)
class PastTurn:
    day: int
    number: int
    turn: Turn
    approval: tuple[int, ...]


@dataclass
class State:
    setup: ev.MatchCreated
    seats: list[Seat]
    pile: list[int]
    """Unordered: each card is drawn at random as it is dealt."""
    discards: list[int] = field(default_factory=list)
    removed: list[int] = field(default_factory=list)
    leader: int | None = None
    day: int = 1
    number: int = 1
    """The turn within the day."""
    turn: Turn = field(default_factory=Turn)
    past: list[PastTurn] = field(default_factory=list)
    owed: list[ev.Choice] = field(default_factory=list)
    over: bool = False
    typed: bool = False

    @property
    def deck(self) -> Deck:
        return self.setup.deck

    @property
    def options(self) -> Options:
        return self.setup.options

    def card(self, position: int) -> Challenge:
        return self.deck.challenges[self.turn.cards[position]]

    def tribute_of(self, seat: int) -> TributeCard:
        tribute = self.seats[seat].tribute
        assert tribute is not None
        return self.deck.tributes[tribute]

    def specials_of(self, seat: int) -> tuple[SpecialCard, ...]:
        held = (self.deck.challenges[card] for card in self.seats[seat].specials)
        return tuple(card for card in held if isinstance(card, SpecialCard))

    def in_order(self) -> list[int]:
        """Return the seats from the leader round to the left."""
        count = len(self.seats)
        return [((self.leader or 0) + step) % count for step in range(count)]

    def winners(self) -> list[int]:
        best = max(seat.approval for seat in self.seats)
        return [n for n, seat in enumerate(self.seats) if self.over and seat.approval == best]
