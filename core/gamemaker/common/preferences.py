"""How a host runs one season. None of it is a rule or a fact of the Games, so it is not logged."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from gamemaker.common.daily_times import Times
from gamemaker.common.limits import (
    LONGEST_HASHTAG,
    LONGEST_SENTENCE,
    LONGEST_TURN_MINUTES,
    MOST_HASHTAGS,
    MOST_SIGN_UP_QUESTIONS,
)

Tallies = Literal["gains", "today", "season"]
"""What a tally's numbers are: new sponsors, all of that day's so far, or all of the season's."""
OrdersFrom = Literal["messages", "links", "form", "discord"]
Extra = Literal["stream", "discord", "receipts", "real_dice", "deck"]
"""A part of the panel that stays out of sight until it is chosen."""
Text = Annotated[str, StringConstraints(max_length=LONGEST_SENTENCE)]
Hashtag = Annotated[str, StringConstraints(max_length=LONGEST_HASHTAG)]


class Preferences(BaseModel):
    """Its fields are part of the file format. Each has a default, which a new season takes."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    schedule: Times | None = None
    turn_minutes: Annotated[int, Field(ge=0, le=LONGEST_TURN_MINUTES)] = 0
    """The time for each move at Training Days. 0 is no limit."""
    turns_timed_from: float = 0
    """When that was set, or since when players have been able to move, if that is later."""
    orders_from: OrdersFrom | None = None
    extras: dict[Extra, bool] = {}
    """Only those that the host has switched on or off."""
    posted_result: float = 0
    """The time of the latest result when the host last opened an evening's posts."""
    tallies: Tallies | None = None
    not_players: tuple[Text, ...] = ()
    """Senders whom the inbox leaves out."""
    form_address: Text = ""
    """The Google Form's prefilled address."""
    sheet_address: Text = ""
    sheet_zone: Text = ""
    fetched_at: float = 0
    """When the sheet was last fetched, once all that it held then has been settled."""
    form_secret: Text = ""
    """Each player's private word for the form is made from it."""
    sign_up_questions: Annotated[tuple[Text, ...], Field(max_length=MOST_SIGN_UP_QUESTIONS)] = ()
    hashtags: Annotated[tuple[Hashtag, ...], Field(max_length=MOST_HASHTAGS)] = ()
    tag_players: bool = False
    """Whether captions give away players' handles."""


PRIVATE = frozenset(
    {
        "not_players",
        "form_address",
        "sheet_address",
        "fetched_at",
        "turns_timed_from",
        "form_secret",
    }
)
"""These never enter an export."""
