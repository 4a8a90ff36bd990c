"""Checks on what people type, and the small pieces that sentences are built from."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import datetime
from numbers import Integral
from typing import SupportsInt, cast

from gamemaker.common.invisible import visible
from gamemaker.common.limits import LARGEST_AMOUNT, LARGEST_SEED, LONGEST_NAME
from gamemaker.errors import RuleError

_PROFILE = re.compile(
    r"(?i)(?<![^\s(])@?(?:https?://)?(?:(?:www|m|mobile)\.)?"
    r"(?:(?:instagram\.com|instagr\.am|twitter\.com|x\.com|twitch\.tv|t\.me)/@?"
    r"|(?:tiktok\.com|threads\.net|threads\.com|youtube\.com)/@"
    r"|bsky\.app/profile/|snapchat\.com/add/)"
    r"(\w[\w.-]*)(?:/profilecard)?/?(?:[?#][^\s),]*)?(?![^\s),])"
)


def tidy(text: str) -> str:
    """Return the text on one line, with no stray spaces and nothing invisible. Once is enough."""
    while True:
        one_line = " ".join(text.split())
        if one_line.isascii() and one_line.isprintable():
            return one_line
        # Dropping a character can bring two spaces together, or a letter and its accent.
        if (tidied := visible(unicodedata.normalize("NFC", one_line))) == text:
            return text
        text = tidied


def name_key(name: str) -> str:
    """Return what two spellings share when they are the same name."""
    return tidy(name).casefold()


def with_handles(text: str) -> str:
    """Return the text with "@rue" in the place of the address of Rue's profile."""
    return _PROFILE.sub(r"@\1", text) if "/" in text else text


def handle_key(handle: str) -> str:
    return with_handles(name_key(handle)).removeprefix("@")


def checked_handle(handle: object) -> str:
    return optional_text(handle and with_handles(tidy(str(handle))), "The handle")


def required_text(text: object, what: str, longest: int = LONGEST_NAME) -> str:
    """Return tidy text, refusing an empty or overlong one."""
    if not isinstance(text, str) or not (tidied := tidy(text)):
        raise RuleError(f"{what} is missing. Type it in.")
    if len(tidied) > longest:
        raise RuleError(f"{what} has {len(tidied)} characters. Shorten it to {longest}.")
    return tidied


def lower_case_text(text: object, what: str, longest: int = LONGEST_NAME) -> str:
    """Return required text in small letters, which can be longer than their capitals."""
    return required_text(required_text(text, what, longest).lower(), what, longest)


def optional_text(text: object, what: str, longest: int = LONGEST_NAME) -> str:
    """Return tidy text, or an empty string when there is none."""
    if text is None or not tidy(str(text)):
        return ""
    return required_text(str(text), what, longest)


def whole_number(value: object, what: str, lowest: int, highest: int = LARGEST_AMOUNT) -> int:
    """Return the value as an int, refusing fractions, text and anything out of range."""
    whole = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    if whole and not isinstance(value, bool):
        number = int(cast(SupportsInt, value))
        if lowest <= number <= highest:
            return number
    raise RuleError(f"{what} must be a whole number from {lowest:,} to {highest:,}, not {value!r}.")


def checked_seed(seed: object) -> int | None:
    return None if seed is None else whole_number(seed, "The seed", -LARGEST_SEED, LARGEST_SEED)


def file_name(name: str) -> str:
    """Return a name's letters and digits, which are safe in a file's name."""
    return re.sub(r"\W+", "-", name).strip("-").lower() or "season"


def counted(count: int, singular: str, plural: str | None = None) -> str:
    """Return '1 day' or '2 days'."""
    return f"{count:,} {singular if abs(count) == 1 else plural or singular + 's'}"


def ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """Return 'a, b and c'."""
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def named_or_counted(tributes: Sequence[str], most: int) -> str:
    """Return 'Rue and Cato', or '9 tributes' if there are more than `most`."""
    return listed(tributes) if len(tributes) <= most else counted(len(tributes), "tribute")


def stopped(words: str) -> str:
    """End a sentence with one full stop, even after "Jr."."""
    return words if words.rstrip(")”").endswith((".", "!", "?")) else f"{words}."


def day_and_time(when: datetime) -> str:
    """Return 'Sat 2 Jan at 20:00 GMT'."""
    return f"{when:%a} {when.day} {when:%b at %H:%M %Z}".strip()


def nearest(typed: object, known: Iterable[str]) -> str | None:
    """Return the known word that a mistyped one most resembles, if any is close."""
    spellings = {word.casefold(): word for word in known}
    close = difflib.get_close_matches(str(typed)[:LONGEST_NAME].casefold(), spellings, n=1)
    return spellings[close[0]] if close else None


def percent(chance: float) -> str:
    """Return '41%', without rounding a possibility to 0% or a doubt to 100%."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def signed(number: int) -> str:
    """Return '+2' or '−1', with a true minus sign."""
    return f"{number:+d}".replace("-", "−")
