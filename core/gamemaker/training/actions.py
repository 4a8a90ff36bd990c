"""What a player can do. Each prints as the words of its button."""

from gamemaker.common.entry import Frozen


class PickTribute(Frozen):
    tribute: str

    def __str__(self) -> str:
        return f"Play as {self.tribute}"


class Place(Frozen):
    token: int
    card: int
    """Its position on the table, from 0."""

    def __str__(self) -> str:
        return f"Place the {self.token} on card {self.card + 1}"


class AllIn(Frozen):
    card: int

    def __str__(self) -> str:
        return f"Go all in on card {self.card + 1}"


class ShowTokens(Frozen):
    def __str__(self) -> str:
        return "Show this turn's tokens to your pact partner"


class RerollDie(Frozen):
    using: str
    """The name of the card whose ability it uses."""

    def __str__(self) -> str:
        return f"Reroll, using {self.using}"


class GiveUp(Frozen):
    special: str

    def __str__(self) -> str:
        return f"Give up {self.special}"


class TakeAlly(Frozen):
    tribute: str | None = None
    """None draws one at random."""

    def __str__(self) -> str:
        return f"Take {self.tribute}" if self.tribute else "Draw an ally"


class Steal(Frozen):
    tribute: str

    def __str__(self) -> str:
        return f"Steal {self.tribute}"


class MoveAlly(Frozen):
    tribute: str

    def __str__(self) -> str:
        return f"Move {self.tribute} one place nearer your Tribute"


class OfferPact(Frozen):
    player: str

    def __str__(self) -> str:
        return f"Offer a pact to {self.player}"


class AcceptPact(Frozen):
    def __str__(self) -> str:
        return "Accept the pact"


class EndPact(Frozen):
    def __str__(self) -> str:
        return "End the pact"


class Pass(Frozen):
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
