"""The optional rules of a match."""

from collections.abc import Mapping

from pydantic import Field

from gamemaker.common import text
from gamemaker.common.limits import MOST_TURNS
from gamemaker.errors import RuleError
from gamemaker.training.abilities import Data


class Options(Data):
    choose_allies: bool = Field(False, title="Choose allies from the face-up pool")
    free_first_ally: bool = Field(False, title="Anyone may be a first ally, or be stolen")
    all_in: bool = Field(False, title="All three tokens at once give +2")
    face_up: bool = Field(False, title="Tokens lie face up")
    pacts: bool = Field(False, title="Players may make pacts")
    fewest_turns: int = Field(1, title="Fewest turns in a day")


def checked_options(given: Mapping[str, object]) -> Options:
    for key, value in given.items():
        if key not in Options.model_fields:
            cure = text.nearest(key, Options.model_fields) or text.listed(
                Options.model_fields, "or"
            )
            raise RuleError(f"There is no optional rule called '{key}'. Try {cure}.")
        if key == "fewest_turns":
            text.whole_number(value, "The fewest turns in a day", 1, MOST_TURNS)
        elif value not in (True, False):
            raise RuleError(f"The optional rule '{key}' is True or False, not {value!r}.")
    return Options.model_validate(given)
