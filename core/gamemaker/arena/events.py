"""What a season's log can hold. Kinds and fields are part of the file format."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Field

from gamemaker.arena.lines import Line, WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.chance.dice import Source
from gamemaker.common.entry import event_codec

Need = Literal["food", "water"]
Severity = Literal["mild", "moderate", "severe"]
Coin = Literal["heads", "tails"]


@dataclass(frozen=True)
class _Event:
    version: Literal[1] = field(default=1, kw_only=True)


@dataclass(frozen=True)
class SeasonCreated(_Event):
    rules: HouseRules
    seed: int | None
    kind: Literal["season_created"] = "season_created"


@dataclass(frozen=True)
class RulesAmended(_Event):
    day: int
    rules: HouseRules
    changed: tuple[str, ...]
    kind: Literal["rules_amended"] = "rules_amended"


@dataclass(frozen=True)
class RosterLine:
    name: str
    district: str = ""
    pronouns: str = ""
    training_score: int | None = None
    sponsors: int = 0
    approval: int = 0


@dataclass(frozen=True)
class TributeAdded(_Event):
    tribute: int
    line: RosterLine
    kind: Literal["tribute_added"] = "tribute_added"


@dataclass(frozen=True)
class TributeEdited(_Event):
    tribute: int
    before: RosterLine
    line: RosterLine
    kind: Literal["tribute_edited"] = "tribute_edited"


@dataclass(frozen=True)
class TributeRemoved(_Event):
    tribute: int
    kind: Literal["tribute_removed"] = "tribute_removed"


@dataclass(frozen=True)
class AllianceSet(_Event):
    day: int
    name: str
    members: tuple[int, ...]
    kind: Literal["alliance_set"] = "alliance_set"


@dataclass(frozen=True)
class DayStarted(_Event):
    day: int
    kind: Literal["day_started"] = "day_started"


@dataclass(frozen=True)
class QuestionAsked(_Event):
    day: int
    text: str
    options: dict[str, str]
    correct: tuple[str, ...]
    kind: Literal["question_asked"] = "question_asked"


@dataclass(frozen=True)
class Answered(_Event):
    day: int
    tribute: int
    answer: str
    kind: Literal["answered"] = "answered"


@dataclass(frozen=True)
class NeedReported(_Event):
    day: int
    tribute: int
    need: Need
    met: bool
    from_pack: bool
    kind: Literal["need_reported"] = "need_reported"


@dataclass(frozen=True)
class CornucopiaChosen(_Event):
    day: int
    tribute: int
    went: bool
    kind: Literal["cornucopia_chosen"] = "cornucopia_chosen"


@dataclass(frozen=True)
class SponsorsAdded(_Event):
    day: int
    tribute: int
    count: int
    source: str
    kind: Literal["sponsors_added"] = "sponsors_added"


@dataclass(frozen=True)
class GiftReceived(_Event):
    day: int
    tribute: int
    item: str
    uses: int
    cost: int
    kind: Literal["gift_received"] = "gift_received"


@dataclass(frozen=True)
class WoundTreated(_Event):
    day: int
    tribute: int
    wound_day: int
    used: dict[str, int]
    kind: Literal["wound_treated"] = "wound_treated"


@dataclass(frozen=True)
class TwistAdded(_Event):
    name: str
    entries: int
    tributes: tuple[int, ...]
    days: tuple[int, ...]
    everyone: bool = False
    kind: Literal["twist_added"] = "twist_added"


@dataclass(frozen=True)
class Withdrew(_Event):
    day: int
    tribute: int
    reason: str
    kind: Literal["withdrew"] = "withdrew"


@dataclass(frozen=True)
class WheelLocked(_Event):
    day: int
    wheel: WheelKind
    lines: dict[int, tuple[Line, ...]]
    kind: Literal["wheel_locked"] = "wheel_locked"


@dataclass(frozen=True)
class Draw(_Event):
    """An event that chance decides. Each fills one slot, such as 'Day 3, death 2'."""

    day: int
    slot: str
    source: Source


@dataclass(frozen=True)
class Side:
    members: tuple[int, ...]
    alliance: str = ""


@dataclass(frozen=True)
class FightDecided(Draw):
    heads: Side
    tails: Side
    coin: Coin
    kind: Literal["fight_decided"] = "fight_decided"

    @property
    def winners(self) -> Side:
        return self.heads if self.coin == "heads" else self.tails

    @property
    def losers(self) -> Side:
        return self.tails if self.coin == "heads" else self.heads


@dataclass(frozen=True)
class DiceRolled(Draw):
    wheel: WheelKind
    dice: tuple[int, ...]
    spins: int
    survivors: int
    """The spins stop early when only this many are alive."""
    kind: Literal["dice_rolled"] = "dice_rolled"


@dataclass(frozen=True)
class WheelSpun(Draw):
    wheel: WheelKind
    tribute: int
    entries: dict[int, int]
    kind: Literal["wheel_spun"] = "wheel_spun"


@dataclass(frozen=True)
class Wounded(_Event):
    day: int
    tribute: int
    die: int
    severity: Severity
    source: Source
    kind: Literal["wounded"] = "wounded"


@dataclass(frozen=True)
class Died(_Event):
    day: int
    tribute: int
    cause: Literal["wheel", "injuries"]
    kind: Literal["died"] = "died"


@dataclass(frozen=True)
class Voiding(_Event):
    """An event that takes an earlier entry out of play. That entry stays in the log."""

    entry: int


@dataclass(frozen=True)
class Undone(Voiding):
    kind: Literal["undone"] = "undone"


@dataclass(frozen=True)
class Overruled(Voiding):
    slot: str
    reason: str
    kind: Literal["overruled"] = "overruled"


@dataclass(frozen=True)
class ReceiptIssued(_Event):
    day: int
    wheel: WheelKind
    text: str
    secret: str
    tributes: tuple[int, ...]
    kind: Literal["receipt_issued"] = "receipt_issued"


@dataclass(frozen=True)
class WordGiven(_Event):
    day: int
    wheel: WheelKind
    word: str
    kind: Literal["word_given"] = "word_given"


@dataclass(frozen=True)
class ReceiptAbandoned(_Event):
    day: int
    wheel: WheelKind
    kind: Literal["receipt_abandoned"] = "receipt_abandoned"


@dataclass(frozen=True)
class ItemPassed(_Event):
    day: int
    giver: int
    receiver: int
    item: str
    uses: int
    kind: Literal["item_passed"] = "item_passed"


@dataclass(frozen=True)
class Awarded(_Event):
    day: int
    tribute: int
    name: str
    points: int
    kind: Literal["awarded"] = "awarded"


@dataclass(frozen=True)
class TallyCounted(_Event):
    """Marks a line of a sponsor tally, so that importing it again today adds nothing."""

    day: int
    fingerprint: str
    kind: Literal["tally_counted"] = "tally_counted"


@dataclass(frozen=True)
class Substituted(_Event):
    tribute: int
    kind: Literal["substituted"] = "substituted"


@dataclass(frozen=True)
class Corrected(_Event):
    """Heads an entry whose other events are late facts of that day."""

    day: int
    reason: str
    kind: Literal["corrected"] = "corrected"


@dataclass(frozen=True)
class Restored(_Event):
    """The log above was put back from a backup."""

    day: int
    dropped: tuple[str, ...] | None
    """The draws and public statements that came after it, in words, unless they are unknown."""
    kind: Literal["restored"] = "restored"


Dated = SponsorsAdded | GiftReceived | ItemPassed | WoundTreated | Awarded | Withdrew | AllianceSet
Strikable = Dated | TwistAdded


@dataclass(frozen=True)
class Struck(_Event):
    fact: Annotated[Strikable, Field(discriminator="kind")]
    kind: Literal["struck"] = "struck"


# Each family has one `match` in views/narration.py, so mypy finds a kind that has no words.
RosterEvent = (
    SeasonCreated
    | RulesAmended
    | TributeAdded
    | TributeEdited
    | TributeRemoved
    | AllianceSet
    | Withdrew
    | Substituted
)
OrdersEvent = DayStarted | QuestionAsked | Answered | NeedReported | CornucopiaChosen | TwistAdded
SuppliesEvent = SponsorsAdded | GiftReceived | WoundTreated | ItemPassed | Awarded | TallyCounted
DrawEvent = (
    WheelLocked
    | FightDecided
    | DiceRolled
    | WheelSpun
    | Wounded
    | Died
    | ReceiptIssued
    | WordGiven
    | ReceiptAbandoned
)
RepairEvent = Undone | Overruled | Corrected | Struck | Restored
Event = RosterEvent | OrdersEvent | SuppliesEvent | DrawEvent | RepairEvent

CODEC = event_codec(Event)
