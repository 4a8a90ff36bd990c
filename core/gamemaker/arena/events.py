"""What a season's log can hold. Kinds and fields are part of the file format."""

from typing import Annotated, Literal

from pydantic import Field

from gamemaker.arena.lines import Line, WheelKind
from gamemaker.arena.rules import HouseRules
from gamemaker.chance.dice import Source
from gamemaker.common.entry import Frozen, Stored, event_codec

Need = Literal["food", "water"]
Severity = Literal["mild", "moderate", "severe"]
Coin = Literal["heads", "tails"]
RequestKind = Literal["attack", "ally", "other"]
Occasion = Literal["death", "wound", "fight", "victory"]
Door = Literal["link", "discord"]


class SeasonCreated(Stored):
    rules: HouseRules
    seed: int | None
    invent_killers: bool = True
    """Seasons from before this choice did invent them. A new season does not."""
    kind: Literal["season_created"] = "season_created"


class RulesAmended(Stored):
    day: int
    rules: HouseRules
    changed: tuple[str, ...]
    kind: Literal["rules_amended"] = "rules_amended"


class RosterLine(Frozen):
    name: str
    district: str = ""
    pronouns: str = ""
    training_score: int | None = None
    sponsors: int = 0
    approval: int = 0


class TributeAdded(Stored):
    tribute: int
    line: RosterLine
    kind: Literal["tribute_added"] = "tribute_added"


class TributeEdited(Stored):
    tribute: int
    before: RosterLine
    line: RosterLine
    kind: Literal["tribute_edited"] = "tribute_edited"


class TributeRemoved(Stored):
    tribute: int
    kind: Literal["tribute_removed"] = "tribute_removed"


class AllianceSet(Stored):
    day: int
    name: str
    members: tuple[int, ...]
    kind: Literal["alliance_set"] = "alliance_set"


class DayStarted(Stored):
    day: int
    kind: Literal["day_started"] = "day_started"


class QuestionAsked(Stored):
    day: int
    text: str
    options: dict[str, str]
    correct: tuple[str, ...]
    kind: Literal["question_asked"] = "question_asked"


class Answered(Stored):
    day: int
    tribute: int
    answer: str
    kind: Literal["answered"] = "answered"


class NeedReported(Stored):
    day: int
    tribute: int
    need: Need
    met: bool
    from_pack: bool
    item: str = ""
    """What was taken from the pack, if it was not plain food or water."""
    kind: Literal["need_reported"] = "need_reported"


class CornucopiaChosen(Stored):
    day: int
    tribute: int
    went: bool
    kind: Literal["cornucopia_chosen"] = "cornucopia_chosen"


class SponsorsAdded(Stored):
    day: int
    tribute: int
    count: int
    source: str
    kind: Literal["sponsors_added"] = "sponsors_added"


class GiftReceived(Stored):
    day: int
    tribute: int
    item: str
    uses: int
    cost: int
    kind: Literal["gift_received"] = "gift_received"


class WoundTreated(Stored):
    day: int
    tribute: int
    wound_day: int
    used: dict[str, int]
    kind: Literal["wound_treated"] = "wound_treated"


class TwistAdded(Stored):
    name: str
    entries: int
    tributes: tuple[int, ...]
    days: tuple[int, ...]
    everyone: bool = False
    kind: Literal["twist_added"] = "twist_added"


class Withdrew(Stored):
    day: int
    tribute: int
    reason: str
    kind: Literal["withdrew"] = "withdrew"


class WheelLocked(Stored):
    day: int
    wheel: WheelKind
    lines: dict[int, tuple[Line, ...]]
    kind: Literal["wheel_locked"] = "wheel_locked"


class Draw(Stored):
    """An event that chance decides. Each fills one slot, such as 'Day 3, death 2'."""

    day: int
    slot: str
    source: Source


class Reaped(Draw):
    """It ends the entry that adds its tributes, and holds no applicant's details."""

    tributes: tuple[int, ...]
    applicants: tuple[str, ...]
    """Both are in the order drawn. The applicants who come after the last tribute go on waiting."""
    districts: dict[int, str]
    """Of the whole roster, volunteers too."""
    kind: Literal["reaped"] = "reaped"

    @property
    def became(self) -> dict[str, int]:
        return dict(zip(self.applicants, self.tributes, strict=False))


class ScoresRolled(Draw):
    tributes: tuple[int, ...]
    dice: tuple[tuple[int, int], ...]
    kind: Literal["scores_rolled"] = "scores_rolled"

    @property
    def scores(self) -> dict[int, int]:
        return dict(zip(self.tributes, map(sum, self.dice), strict=True))


class Side(Frozen):
    members: tuple[int, ...]
    alliance: str = ""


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

    def opposes(self, *tributes: int | None) -> bool:
        """Whether each side holds one of them."""
        return all(set(side.members) & set(tributes) for side in (self.heads, self.tails))


class DiceRolled(Draw):
    wheel: WheelKind
    dice: tuple[int, ...]
    spins: int
    survivors: int
    """The spins stop early when only this many are alive."""
    table: tuple[int, ...] = ()
    """Under a house rule's table, the spins that each total gave that day, after any cap."""
    foregone: bool = False
    """Every total gave the same."""
    kind: Literal["dice_rolled"] = "dice_rolled"


class WheelSpun(Draw):
    wheel: WheelKind
    tribute: int
    entries: dict[int, int]
    kind: Literal["wheel_spun"] = "wheel_spun"


class Wounded(Stored):
    day: int
    tribute: int
    die: int
    severity: Severity
    source: Source
    kind: Literal["wounded"] = "wounded"


class Died(Stored):
    day: int
    tribute: int
    cause: Literal["wheel", "injuries"]
    kind: Literal["died"] = "died"


class Voiding(Stored):
    """An event that takes an earlier entry out of play. That entry stays in the log."""

    entry: int


class Undone(Voiding):
    kind: Literal["undone"] = "undone"


class Overruled(Voiding):
    slot: str
    reason: str
    kind: Literal["overruled"] = "overruled"


class ReceiptIssued(Stored):
    day: int
    wheel: WheelKind
    text: str
    secret: str
    tributes: tuple[int, ...]
    kind: Literal["receipt_issued"] = "receipt_issued"


class WordGiven(Stored):
    day: int
    wheel: WheelKind
    word: str
    kind: Literal["word_given"] = "word_given"


class ReceiptAbandoned(Stored):
    day: int
    wheel: WheelKind
    kind: Literal["receipt_abandoned"] = "receipt_abandoned"


class ItemPassed(Stored):
    day: int
    giver: int
    receiver: int
    item: str
    uses: int
    kind: Literal["item_passed"] = "item_passed"


class Awarded(Stored):
    day: int
    tribute: int
    name: str
    points: int
    kind: Literal["awarded"] = "awarded"


class SponsorRoundOpened(Stored):
    """A parade or an interview. Its sponsors are those of Day 1 whose source is its name."""

    name: str
    points: int
    kind: Literal["sponsor_round_opened"] = "sponsor_round_opened"


class SponsorRoundClosed(Stored):
    name: str
    points: int
    sponsors: dict[int, int]
    """What each tribute had gained from it. The awards follow."""
    kind: Literal["sponsor_round_closed"] = "sponsor_round_closed"


class TallyCounted(Stored):
    """Marks a line of a sponsor tally, so that it counts only once for that day."""

    day: int
    fingerprint: str
    kind: Literal["tally_counted"] = "tally_counted"


class InboxRead(Stored):
    """Fingerprints of what an import held, so that importing it again undoes no fix."""

    day: int
    seen: tuple[str, ...]
    latest: dict[str, str]
    """For each tribute and topic, the order that came last, and when it was sent."""
    kind: Literal["inbox_read"] = "inbox_read"


class OrdersSent(Stored):
    """Ends an entry that a player made themselves."""

    day: int
    tribute: int
    door: Door
    fingerprint: str
    """Of the id that they sent it under, so that sending it again changes nothing."""
    spectator: str = ""
    """A mark for the spectator who sponsored that tribute, if it was not its player who sent it."""
    kind: Literal["orders_sent"] = "orders_sent"


class MealsFilled(Stored):
    """The host filled these in all at once, so they are no sign of a player."""

    day: int
    need: Need
    tributes: tuple[int, ...]
    kind: Literal["meals_filled"] = "meals_filled"


class LadderApplied(Stored):
    """From here on, the ladder shows these tributes' numbers as the roster has them."""

    tributes: tuple[int, ...]
    kind: Literal["ladder_applied"] = "ladder_applied"


class ItemDiscarded(Stored):
    day: int
    tribute: int
    item: str
    uses: int
    kind: Literal["item_discarded"] = "item_discarded"


class SafetyUsed(Stored):
    """One use of an item keeps its holder off that day's death wheel."""

    day: int
    tribute: int
    item: str
    kind: Literal["safety_used"] = "safety_used"


class PollOption(Frozen):
    text: str
    entries: int = 0
    item: str = ""


class PollOpened(Stored):
    """It replaces any of that day's polls with the same name. With no options, it removes it."""

    day: int
    name: str
    options: dict[str, PollOption]
    silence: str
    """The option that those who do not vote are taken to have chosen, if any."""
    kind: Literal["poll_opened"] = "poll_opened"


class Voted(Stored):
    day: int
    tribute: int
    poll: str
    option: str
    kind: Literal["voted"] = "voted"


class ChoicesMoved(Stored):
    """Follows a changed question or poll, so that each choice keeps its words."""

    day: int
    poll: str
    """Empty for the day's question."""
    moved: dict[int, str]
    """By tribute, the option's new letter, or "" where the choice is cleared."""
    kind: Literal["choices_moved"] = "choices_moved"


class DeadlineSet(Stored):
    """From that moment, in seconds since 1970, only the host can enter that day's orders."""

    day: int
    at: Annotated[int, Field(ge=0, le=2**32)] | None
    kind: Literal["deadline_set"] = "deadline_set"


class QuestionQueued(Stored):
    """It waits, in secret, for the schedule to ask it."""

    text: str
    options: dict[str, str]
    correct: tuple[str, ...]
    kind: Literal["question_queued"] = "question_queued"


class QuestionUnqueued(Stored):
    place: Annotated[int, Field(ge=0)]
    asked: bool
    kind: Literal["question_unqueued"] = "question_unqueued"


class ScheduleKept(Stored):
    """Ends the entry with which the schedule opened a day, so that it opens one a date at most."""

    at: int
    kind: Literal["schedule_kept"] = "schedule_kept"


class Requested(Stored):
    day: int
    number: int
    tribute: int
    wish: RequestKind
    target: int | None
    words: str
    kind: Literal["requested"] = "requested"


class RequestAnswered(Stored):
    number: int
    tribute: int
    accepted: bool
    reply: str
    kind: Literal["request_answered"] = "request_answered"


Act = Literal["kill", "wound", "heal", "feed", "protect", "revive", "fine", "quiet_day", "crown"]


class Decreed(Stored):
    """A decision of the host's. It is public, and is never a draw."""

    day: int
    counts_from: int
    """The first day whose death wheel it can change."""
    act: Act
    reason: str
    tributes: tuple[int, ...] = ()
    severity: Severity = "mild"
    sponsors: int = 0
    kind: Literal["decreed"] = "decreed"


class Told(Stored):
    """A line of the story, at the head of the entry that it tells of. It changes no rule's sums."""

    number: int
    day: int
    occasion: Occasion
    who: tuple[int, ...]
    """Who fell, was hurt or won."""
    words: str
    """With its placeholders, so that it follows a rename. Empty if no line was left."""
    others: tuple[int, ...] = ()
    """The killer, the ally or the losers."""
    weapon: str = ""
    severity: Severity | None = None
    kind: Literal["told"] = "told"


class Retold(Stored):
    tale: Told
    kind: Literal["retold"] = "retold"


class StorySwitched(Stored):
    on: bool
    kind: Literal["story_switched"] = "story_switched"


class KillersChosen(Stored):
    """Whether lines to come may name a killer who beat the victim in no fight that day."""

    invented: bool
    kind: Literal["killers_chosen"] = "killers_chosen"


class LinesBrought(Stored):
    """The host's own lines, by heading. They replace any that were brought before."""

    lines: dict[str, tuple[str, ...]]
    kind: Literal["lines_brought"] = "lines_brought"


class Substituted(Stored):
    tribute: int
    player: str = ""
    """A random id for the new player."""
    kind: Literal["substituted"] = "substituted"

    def player_after(self, substitutes: int) -> str:
        """Formats 1 and 2 gave no id, so their substitutes are counted from 1."""
        return self.player or str(substitutes + 1)


class Corrected(Stored):
    """Heads an entry whose other events are late facts of that day."""

    day: int
    reason: str
    kind: Literal["corrected"] = "corrected"


class Restored(Stored):
    """The log above was put back from a backup."""

    day: int
    dropped: tuple[str, ...] | None
    """The draws and public statements that came after it, in words, unless they are unknown."""
    last_tribute: int = 0
    """The highest id given out before it, so that a newcomer never takes a dropped tribute's."""
    kind: Literal["restored"] = "restored"


Staged = Reaped | FightDecided | DiceRolled | WheelSpun
"""The draws that an audience is shown. Scores are a secret."""
Choice = Answered | NeedReported | CornucopiaChosen | Voted
"""A value that a later one replaces."""
Dated = SponsorsAdded | GiftReceived | ItemPassed | WoundTreated | Awarded | Withdrew | AllianceSet
Strikable = Dated | ItemDiscarded | TwistAdded


class Struck(Stored):
    fact: Annotated[Strikable, Field(discriminator="kind")]
    kind: Literal["struck"] = "struck"


# Each family has one `match` in log.py and one in views/narration.py, so mypy finds a gap.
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
OrdersEvent = (
    DayStarted
    | QuestionAsked
    | Answered
    | NeedReported
    | CornucopiaChosen
    | TwistAdded
    | PollOpened
    | Voted
    | ChoicesMoved
    | DeadlineSet
)
SuppliesEvent = (
    SponsorsAdded | GiftReceived | WoundTreated | ItemPassed | Awarded | ItemDiscarded | SafetyUsed
)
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
ReapingEvent = Reaped | ScoresRolled
QueueEvent = QuestionQueued | QuestionUnqueued
SponsorRoundEvent = SponsorRoundOpened | SponsorRoundClosed
RequestEvent = Requested | RequestAnswered
StoryEvent = Told | Retold | StorySwitched | KillersChosen | LinesBrought
RepairEvent = Undone | Overruled | Corrected | Struck | Restored
Mark = TallyCounted | InboxRead | OrdersSent | MealsFilled | LadderApplied | ScheduleKept
"""Notes where other events came from. It has no words of its own."""
Event = (
    RosterEvent
    | OrdersEvent
    | SuppliesEvent
    | DrawEvent
    | ReapingEvent
    | QueueEvent
    | SponsorRoundEvent
    | RequestEvent
    | StoryEvent
    | RepairEvent
    | Decreed
    | Mark
)

CODEC = event_codec(Event)
