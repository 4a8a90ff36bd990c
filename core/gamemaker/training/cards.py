"""Cards and decks, as data."""

from collections import Counter
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, StrictBool, StrictInt, model_validator

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import name_key, nearest, tidy
from gamemaker.training.abilities import Ability, Attribute, CardKind, Data

MOST_CARDS = 200
Rating = Annotated[StrictInt, Field(ge=1, le=8)]


def _tidy_name(name: str) -> str:
    if not (tidied := tidy(name)):
        raise ValueError("it is blank")
    return tidied


class _Card(Data):
    name: Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_tidy_name)]
    origin: Literal["printed", "house"] = "house"
    """Whether its values are those of the published game, or were made up."""


class TributeCard(_Card):
    district: StrictInt = Field(ge=1, le=99)
    strength: Rating
    agility: Rating
    cunning: Rating
    charm: Rating
    left_wing: Attribute
    right_wing: StrictInt = Field(ge=0, le=8)
    expertise: Annotated[str, AfterValidator(tidy)]
    """The name of an Event."""
    ability: Ability


class _Challenge(_Card):
    kind: ClassVar[CardKind]
    approval: StrictInt = Field(ge=0, le=20)
    copies: StrictInt = Field(default=1, ge=1, le=20)


class EventCard(_Challenge):
    kind = "event"
    attribute: Attribute

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return (self.attribute,)


class SpecialCard(_Challenge):
    kind = "special"
    attributes: tuple[Attribute, ...] = Field(min_length=1, max_length=2)
    rule: Ability | None = None
    """Applies to everyone who bids on this card."""
    ability: Ability
    """Kept by its winner."""


class AllianceCard(_Challenge):
    kind = "alliance"
    attributes: ClassVar[tuple[Attribute, ...]] = ()
    steal: StrictBool = False


class EndOfDayCard(_Challenge):
    kind = "end_of_day"
    attributes: ClassVar[tuple[Attribute, ...]] = ()


Challenge = EventCard | SpecialCard | AllianceCard | EndOfDayCard


class Deck(Data):
    """The Tribute cards and the Challenge cards of Training Days."""

    tributes: tuple[TributeCard, ...] = Field(min_length=4, max_length=MOST_CARDS)
    events: tuple[EventCard, ...] = Field(max_length=MOST_CARDS)
    specials: tuple[SpecialCard, ...] = Field((), max_length=MOST_CARDS)
    alliances: tuple[AllianceCard, ...] = Field((), max_length=MOST_CARDS)
    ends_of_day: tuple[EndOfDayCard, ...] = Field(min_length=1, max_length=MOST_CARDS)

    @cached_property
    def challenges(self) -> tuple[Challenge, ...]:
        """Every Challenge card, copies included. A match's log refers to them by position."""
        kinds: list[Challenge] = [*self.events, *self.specials, *self.alliances, *self.ends_of_day]
        return tuple(card for card in kinds for _ in range(card.copies))

    def partner(self, tribute: int) -> int:
        district = self.tributes[tribute].district
        return next(
            n for n, t in enumerate(self.tributes) if t.district == district and n != tribute
        )

    @model_validator(mode="after")
    def _cards_agree(self) -> Self:
        if len(self.challenges) > MOST_CARDS:
            raise ValueError(f"It has over {MOST_CARDS} Challenge cards. Lower some “copies”")
        events = {event.name for event in self.events}
        names = Counter(name_key(each.name) for each in self.tributes)
        districts = Counter(each.district for each in self.tributes)
        experts = Counter(each.expertise for each in self.tributes)
        for each in self.tributes:
            close = each.expertise not in events and nearest(each.expertise, sorted(events))
            cure = f"Change it to “{close}”, if you meant that" if close else "Check it"
            faults = {
                "“name”: another Tribute has it. Change one": names[name_key(each.name)] > 1,
                "“district”: it needs exactly two Tributes": districts[each.district] != 2,
                f"“expertise”: no Event has that name. {cure}": each.expertise not in events,
                "“expertise”: another Tribute has it. Change one": experts[each.expertise] > 1,
            }
            if fault := next(filter(faults.get, faults), None):
                raise ValueError(f"The card “{each.name}”, field {fault}")
        return self
