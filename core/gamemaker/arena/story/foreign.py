"""Other simulators' placeholders. BrantSteele's for one tribute are read, and the rest refused."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gamemaker.common.limits import MOST_LINES
from gamemaker.common.text import listed

HE_OR_SHE = "he/she"
"""It stands before a verb that is written in the singular alone, so it is never "they"."""

_PRONOUNS = {
    "he/she": HE_OR_SHE,
    "him/her": "them",
    "his/her": "their",
    "his/hers": "theirs",
    "himself/herself": "themself",
}
_PRESETS = dict(zip("abcd", (HE_OR_SHE, "them", "their", "themself"), strict=True))
_PLAYER = re.compile(r"\(player ?1\)", re.IGNORECASE)
_PRONOUN = re.compile(rf"[({{]({'|'.join(_PRONOUNS)})(?:/[a-z]+){{0,3}}1?[)}}]", re.IGNORECASE)
_PRESET = re.compile(r"\[(type)([a-d])1\]", re.IGNORECASE)
_VERBS = re.compile(r"\{[^{}]*/")
_WHO = "player|tribute|killer|victim|name"
_ANY = re.compile(
    rf"""[(\[<] (?: (?:{_WHO}|deaths?|p|type[a-z]) \s? | [a-z']*/[a-z'/]* )
           [\d\#] [^\s()\[\]<>]* [)\]>]    # (Player2), (him/her2), [TypeA2], (Player1:3)
       | [(\[<] (?:{_WHO}) [)\]>]          # [name]
       | (?<!\d) % [a-z]? \d+              # %0, %N1""",
    re.IGNORECASE | re.VERBOSE,
)
_OTHERS = ("killer", "ally", "loser", "losers")


@lru_cache(maxsize=2 * MOST_LINES)
def translated(line: str) -> str:
    """Return the line with our placeholders for (Player1), (he/she1), [typeA1] and the like."""
    has_both_verbs = _VERBS.search(_PRONOUN.sub("", line))

    def ours(key: str, written: str) -> str:
        key = "they" if key == HE_OR_SHE and has_both_verbs else key
        return f"{{{key.capitalize() if written[0].isupper() else key}}}"

    line = _PRONOUN.sub(lambda found: ours(_PRONOUNS[found[1].lower()], found[1]), line)
    line = _PRESET.sub(lambda found: ours(_PRESETS[found[2].lower()], found[1]), line)
    return _PLAYER.sub("{name}", line)


@lru_cache(maxsize=2 * MOST_LINES)
def foreign_in(line: str) -> str:
    """Return the first placeholder that would be told as it stands, if there is one."""
    found = _ANY.search(line)
    return found[0] if found else ""


def foreign_fault(line: str, allowed: Sequence[str]) -> str:
    if not (written := foreign_in(line)):
        return ""
    if "/" in written and written.endswith("1)"):
        cure = "Give a verb as {is/are}, and use one word for anything else."
    elif others := [f"{{{each}}}" for each in allowed if each in _OTHERS]:
        cure = (
            f"Write {{{allowed[0]}}} for who {'falls' if 'killer' in allowed else 'wins'}, and "
            f"{listed(others, 'or')} for the other, with no pronoun."
        )
    else:
        cure = f"This line can name only {{{allowed[0]}}}."
    return f"{written[:40]} is another simulator's placeholder. {cure}"
