"""What a match's log can hold. Kinds and fields are part of the file format.

Players are seat numbers, and cards are positions in the deck, all from 0.
"""

from dataclasses import dataclass, field
from typing import Literal

from gamemaker.common.entry import event_codec
from gamemaker.training.cards import Deck
from gamemaker.training.options import Options

Bot = Literal["easy", "strong"]
Question = Literal[
    "tribute", "place", "reroll", "give_up", "ally", "ally_only", "reorder", "pact", "keep_pact"
]


@dataclass(frozen=True)
class Choice:
    seat: int
    question: Question


@dataclass(frozen=True)
class Part:
    amount: int
    label: str


@dataclass(frozen=True)
class Score:
    seat: int
    parts: tuple[Part, ...]

    @property
    def total(self) -> int:
        return sum(part.amount for part in self.parts)

    def __str__(self) -> str:
        terms = (f"{'−' if p.amount < 0 else '+'} {abs(p.amount)} {p.label}" for p in self.parts)
        return f"{' '.join(terms).removeprefix('+ ')} = {self.total}"


@dataclass(frozen=True)
class Gain:
    seat: int
    approval: int
    reason: str


@dataclass(frozen=True)
class _Event:
    version: Literal[1] = field(default=1, kw_only=True)


@dataclass(frozen=True)
class MatchCreated(_Event):
    players: tuple[str, ...]
    days: int
    options: Options
    deck: Deck
    seed: int | None
    roster_ids: tuple[int, ...] = ()
    """At a season's table, the id of each seat's tribute in that season."""
    kind: Literal["match_created"] = "match_created"


@dataclass(frozen=True)
class BotSet(_Event):
    seat: int
    bot: Bot | None
    kind: Literal["bot_set"] = "bot_set"


@dataclass(frozen=True)
class Owed(_Event):
    """Puts these choices ahead of any that are waiting."""

    choices: tuple[Choice, ...]
    kind: Literal["owed"] = "owed"


@dataclass(frozen=True)
class Answered(_Event):
    """The first waiting choice was made. The events after it say how."""

    seat: int
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class TributeTaken(_Event):
    seat: int
    tribute: int
    kind: Literal["tribute_taken"] = "tribute_taken"


@dataclass(frozen=True)
class LeadRolled(_Event):
    rolls: tuple[dict[int, int], ...]
    leader: int
    kind: Literal["lead_rolled"] = "lead_rolled"


@dataclass(frozen=True)
class Dealt(_Event):
    cards: tuple[int, ...]
    kind: Literal["dealt"] = "dealt"


@dataclass(frozen=True)
class Placed(_Event):
    seat: int
    position: int
    tokens: tuple[int, ...]
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True)
class TokensShown(_Event):
    seat: int
    kind: Literal["tokens_shown"] = "tokens_shown"


@dataclass(frozen=True)
class Rolled(_Event):
    dice: dict[int, int]
    kind: Literal["rolled"] = "rolled"


@dataclass(frozen=True)
class Rerolled(_Event):
    seat: int
    using: str
    die: int
    change: int
    kind: Literal["rerolled"] = "rerolled"


@dataclass(frozen=True)
class Resolved(_Event):
    card: int
    scores: tuple[Score, ...]
    winner: int | None
    by_expertise: bool
    roll_offs: tuple[dict[int, int], ...]
    gains: tuple[Gain, ...]
    kind: Literal["resolved"] = "resolved"


@dataclass(frozen=True)
class SpecialGivenUp(_Event):
    seat: int
    card: int
    kind: Literal["special_given_up"] = "special_given_up"


@dataclass(frozen=True)
class AllyGained(_Event):
    seat: int
    tribute: int
    stolen_from: int | None = None
    kind: Literal["ally_gained"] = "ally_gained"


@dataclass(frozen=True)
class Reordered(_Event):
    seat: int
    allies: tuple[int, ...]
    kind: Literal["reordered"] = "reordered"


@dataclass(frozen=True)
class PactOffered(_Event):
    seat: int
    to: int
    kind: Literal["pact_offered"] = "pact_offered"


@dataclass(frozen=True)
class PactMade(_Event):
    left: int
    right: int
    kind: Literal["pact_made"] = "pact_made"


@dataclass(frozen=True)
class PactEnded(_Event):
    seat: int
    kind: Literal["pact_ended"] = "pact_ended"


@dataclass(frozen=True)
class TurnClosing(_Event):
    """Every card is resolved, and pacts may now be ended."""

    kind: Literal["turn_closing"] = "turn_closing"


@dataclass(frozen=True)
class TurnEnded(_Event):
    leader: int
    day_over: bool
    match_over: bool
    kind: Literal["turn_ended"] = "turn_ended"


@dataclass(frozen=True)
class ResultsTyped(_Event):
    """Ends a match with the scores of a game played with the real box."""

    approval: tuple[int, ...]
    kind: Literal["results_typed"] = "results_typed"


Event = (
    MatchCreated
    | BotSet
    | Owed
    | Answered
    | TributeTaken
    | LeadRolled
    | Dealt
    | Placed
    | TokensShown
    | Rolled
    | Rerolled
    | Resolved
    | SpecialGivenUp
    | AllyGained
    | Reordered
    | PactOffered
    | PactMade
    | PactEnded
    | TurnClosing
    | TurnEnded
    | ResultsTyped
)

CODEC = event_codec(Event)
