"""What a match's log can hold. Kinds and fields are part of the file format.

Players are seat numbers, and cards are positions in the deck, all from 0.
"""

from typing import Literal

from gamemaker.common.entry import Frozen, Stored, event_codec
from gamemaker.training.cards import Deck
from gamemaker.training.options import Options

Bot = Literal["easy", "strong"]
Question = Literal[
    "tribute", "place", "reroll", "give_up", "ally", "ally_only", "reorder", "pact", "keep_pact"
]


class Choice(Frozen):
    seat: int
    question: Question


class Part(Frozen):
    amount: int
    label: str


class Score(Frozen):
    seat: int
    parts: tuple[Part, ...]

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def __str__(self) -> str:
        terms = (f"{'−' if p.amount < 0 else '+'} {abs(p.amount)} {p.label}" for p in self.parts)
        return f"{' '.join(terms).removeprefix('+ ')} = {self.total}"


class Gain(Frozen):
    seat: int
    approval: int
    reason: str


class MatchCreated(Stored):
    players: tuple[str, ...]
    days: int
    options: Options
    deck: Deck
    seed: int | None
    roster_ids: tuple[int, ...] = ()
    """At a season's table, the id of each seat's tribute in that season."""
    kind: Literal["match_created"] = "match_created"


class BotSet(Stored):
    seat: int
    bot: Bot | None
    kind: Literal["bot_set"] = "bot_set"


class Owed(Stored):
    """Puts these choices ahead of any that are waiting."""

    choices: tuple[Choice, ...]
    kind: Literal["owed"] = "owed"


class Answered(Stored):
    """The first waiting choice was made. The events after it say how."""

    seat: int
    kind: Literal["answered"] = "answered"


class TimedOut(Stored):
    """A bot makes the move that follows, since that player's time has run out."""

    seat: int
    kind: Literal["timed_out"] = "timed_out"


class TributeTaken(Stored):
    seat: int
    tribute: int
    kind: Literal["tribute_taken"] = "tribute_taken"


class LeadRolled(Stored):
    rolls: tuple[dict[int, int], ...]
    leader: int
    kind: Literal["lead_rolled"] = "lead_rolled"


class Dealt(Stored):
    cards: tuple[int, ...]
    kind: Literal["dealt"] = "dealt"


class Placed(Stored):
    seat: int
    position: int
    tokens: tuple[int, ...]
    kind: Literal["placed"] = "placed"


class TokensShown(Stored):
    seat: int
    kind: Literal["tokens_shown"] = "tokens_shown"


class Rolled(Stored):
    dice: dict[int, int]
    kind: Literal["rolled"] = "rolled"


class Rerolled(Stored):
    seat: int
    using: str
    die: int
    change: int
    kind: Literal["rerolled"] = "rerolled"


class Resolved(Stored):
    card: int
    scores: tuple[Score, ...]
    winner: int | None
    by_expertise: bool
    roll_offs: tuple[dict[int, int], ...]
    gains: tuple[Gain, ...]
    kind: Literal["resolved"] = "resolved"


class SpecialGivenUp(Stored):
    seat: int
    card: int
    kind: Literal["special_given_up"] = "special_given_up"


class AllyGained(Stored):
    seat: int
    tribute: int
    stolen_from: int | None = None
    kind: Literal["ally_gained"] = "ally_gained"


class Reordered(Stored):
    seat: int
    allies: tuple[int, ...]
    kind: Literal["reordered"] = "reordered"


class PactOffered(Stored):
    seat: int
    to: int
    kind: Literal["pact_offered"] = "pact_offered"


class PactMade(Stored):
    left: int
    right: int
    kind: Literal["pact_made"] = "pact_made"


class PactEnded(Stored):
    seat: int
    kind: Literal["pact_ended"] = "pact_ended"


class TurnClosing(Stored):
    """Every card is resolved, and pacts may now be ended."""

    kind: Literal["turn_closing"] = "turn_closing"


class TurnEnded(Stored):
    leader: int
    day_over: bool
    match_over: bool
    kind: Literal["turn_ended"] = "turn_ended"


class ResultsTyped(Stored):
    """Ends a match with the scores of a game played with the real box."""

    approval: tuple[int, ...]
    kind: Literal["results_typed"] = "results_typed"


ChoiceEvent = Owed | Answered | TimedOut | Placed | BotSet | TributeTaken | LeadRolled | TokensShown
CardEvent = Dealt | Rolled | Rerolled | Resolved | SpecialGivenUp
AllyEvent = AllyGained | Reordered | PactOffered | PactMade | PactEnded
EndingEvent = TurnClosing | TurnEnded | ResultsTyped
Event = MatchCreated | ChoiceEvent | CardEvent | AllyEvent | EndingEvent

CODEC = event_codec(Event)
