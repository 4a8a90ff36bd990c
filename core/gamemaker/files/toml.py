"""Reading the TOML files that hosts may edit by hand."""

import re
import tomllib
from typing import Any

from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import Source, read_bytes

_STRAIGHT_QUOTES = str.maketrans({"“": '"', "”": '"', "\N{NO-BREAK SPACE}": " "})
LARGEST_TOML = 500 * 1024
MOST_KEY_PARTS = 50
"""More than fit in a name, which must never be taken for such a key."""
# tomllib's time and memory grow with the square of a key's parts.
_PART = r"""\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(f"(?:{_PART}){{{MOST_KEY_PARTS}}}")


def read_toml(source: Source, what: str) -> dict[str, Any]:
    too_large = f"The {what} holds more than 500 KB. Check that this is the right file."
    data = read_bytes(source, too_large, LARGEST_TOML)
    text = "\n".join(decode(data)[0].splitlines())
    # Word processors curl the quotes.
    straightened = text.translate(_STRAIGHT_QUOTES)
    if _DEEP_KEY.search(text) or _DEEP_KEY.search(straightened):
        raise InputError(
            f"The {what} has a key of more than {MOST_KEY_PARTS} dotted parts. Remove that line."
        )
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(straightened)
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"The {what} is not valid TOML: {str(error)[-200:]}. Write each line as: key = value"
        ) from None
