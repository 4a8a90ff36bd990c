"""Reading the orders that a player's page or program sends, as JSON data."""

import json
from collections.abc import Sequence
from typing import Annotated, get_args

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from gamemaker.common.limits import LONGEST_NAME, MOST_ORDERS_AT_ONCE
from gamemaker.common.text import listed, tidy
from gamemaker.errors import InputError
from gamemaker.orders.kinds import Order, Play

_CODEC: TypeAdapter[list[Order | Play]] = TypeAdapter(
    list[Annotated[Order | Play, Field(discriminator="do")]], config=ConfigDict(defer_build=True)
)
_DOS = listed((kind.do for kind in get_args(Order | Play)), "or")


def read_orders(sent: Sequence[object]) -> list[Order | Play]:
    if not 1 <= len(sent) <= MOST_ORDERS_AT_ONCE:
        raise InputError(f"Orders come as a list of 1 to {MOST_ORDERS_AT_ONCE}. Send such a list.")
    try:
        return _CODEC.validate_json(json.dumps(sent), strict=True, extra="forbid")
    except ValidationError as error:
        raise InputError(_complaint(error)) from None
    except (TypeError, ValueError, RecursionError):
        raise InputError("Those orders are not plain data. Send text and numbers.") from None


def _complaint(error: ValidationError) -> str:
    fault = error.errors()[0]
    if not fault["loc"]:
        return "Those orders hold something that is not text. Type them again."
    place, *rest = fault["loc"]
    order = f"Order {int(place) + 1}"
    if len(rest) < 2:
        return f"{order} does not say what to do. Give it a “do” of {_DOS}."
    field = tidy(str(rest[1])[:LONGEST_NAME])
    if fault["type"] == "missing":
        return f"{order} lacks its “{field}”. Add it."
    if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"{order} takes no “{field}”. Leave it out."
    return f"{order} has the wrong kind of “{field}”. {fault['msg']}."
