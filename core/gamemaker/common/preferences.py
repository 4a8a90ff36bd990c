"""How a host runs one season. None of it is a rule or a fact of the Games, so it is not logged."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from gamemaker.common.limits import LONGEST_SENTENCE

Tallies = Literal["gains", "today", "season"]
"""What a tally's numbers are: new sponsors, all of that day's so far, or all of the season's."""
Text = Annotated[str, StringConstraints(max_length=LONGEST_SENTENCE)]


class Preferences(BaseModel):
    """Its fields are part of the file format. Each has a default, which a new season takes."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    tallies: Tallies | None = None
    not_players: tuple[Text, ...] = ()
    """Senders whom the inbox leaves out."""
    form_address: Text = ""
    """The Google Form's prefilled address."""
    sheet_address: Text = ""
    sheet_zone: Text = ""
    form_secret: Text = ""
    """Each player's private word for the form is made from it."""


PRIVATE = frozenset({"not_players", "form_address", "sheet_address", "form_secret"})
"""These never enter an export."""
