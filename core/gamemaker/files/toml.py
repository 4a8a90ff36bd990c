"""Reading the TOML files that hosts may edit by hand."""

import tomllib
from typing import Any

from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import Source, read_bytes

_STRAIGHT_QUOTES = str.maketrans({"“": '"', "”": '"', "\N{NO-BREAK SPACE}": " "})


def read_toml(source: Source, what: str) -> dict[str, Any]:
    text = "\n".join(decode(read_bytes(source))[0].splitlines())
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            # Word processors curl the quotes.
            return tomllib.loads(text.translate(_STRAIGHT_QUOTES))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"The {what} is not valid TOML: {error}. Write each line as: key = value"
        ) from None
