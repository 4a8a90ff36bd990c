"""What a player can do. Each prints as the words of its button."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PickTribute:
    tribute: str

    def __str__(self) -> str:
        return f"Play as {self.tribute}"


@dataclass(frozen=True)
class Place:
    token: int
    card: int
    """Its position on the table, from 0."""

    def __str__(self) -> str:
        return f"Place the {self.token} on card {self.card + 1}"


@dataclass(frozen=True)
class AllIn:
    card: int

    def __str__(self) -> str:
        return f"Go all in on card {self.card + 1}"


@dataclass(frozen=True)
class ShowTokens:
    def __str__(self) -> str:
        return "Show this turn's tokens to your pact partner"


@dataclass(frozen=True)
class RerollDie:
    using: str
    """The name of the card whose ability it uses."""

    def __str__(self) -> str:
        return f"Reroll, using {self.using}"


@dataclass(frozen=True)
class GiveUp:
    special: str

    def __str__(self) -> str:
        return f"Give up {self.special}"


@dataclass(frozen=True)
class TakeAlly:
    tribute: str | None = None
    """None draws one at random."""

    def __str__(self) -> str:
        return f"Take {self.tribute}" if self.tribute else "Draw an ally"


@dataclass(frozen=True)
class Steal:
    tribute: str

    def __str__(self) -> str:
        return f"Steal {self.tribute}"


@dataclass(frozen=True)
class MoveAlly:
    tribute: str

    def __str__(self) -> str:
        return f"Move {self.tribute} one place nearer your Tribute"


@dataclass(frozen=True)
class OfferPact:
    player: str

    def __str__(self) -> str:
        return f"Offer a pact to {self.player}"


@dataclass(frozen=True)
class AcceptPact:
    def __str__(self) -> str:
        return "Accept the pact"


@dataclass(frozen=True)
class EndPact:
    def __str__(self) -> str:
        return "End the pact"


@dataclass(frozen=True)
class Pass:
    """Leaves things as they are."""

    words: str

    def __str__(self) -> str:
        return self.words


Action = (
    PickTribute
    | Place
    | AllIn
    | ShowTokens
    | RerollDie
    | GiveUp
    | TakeAlly
    | Steal
    | MoveAlly
    | OfferPact
    | AcceptPact
    | EndPact
    | Pass
)
