"""The few set phrases that a roster understands. Each matches in full; shape decides the rest."""

import re
from collections.abc import Callable

from gamemaker.roster.headers import plain_words


def _phrases(pattern: str) -> Callable[[str], bool]:
    whole = re.compile(pattern)
    return lambda text: bool(whole.fullmatch(plain_words(text)))


_UNDECIDED = "t ?b ?[acd]|to be (decided|determined|announced|confirmed)|n a|undecided|pending"
_SEAT = "(spot|slot|seat)s?"
_SEX = "(fe)?males?|girls|boys|(wo)?men|ladies|gentlemen"

means_no_value = _phrases(f"{_UNDECIDED}|(none|no one|nobody)( yet)?|nan?|nil|null|unknown")
means_no_alliance = _phrases(
    "(no|not in an?|without)( alliance| allies| team| group)?( yet)?|nope|nah|false|0|x|unallied"
    "|(going )?(solo|alone)|loner|lone wolf|independent|unaligned|unaffiliated|neutral"
    "|(team|ally|alliance)less|(by )?(my|him|her|them)self|on (my|his|her|their) own"
)
is_empty_seat = _phrases(
    f"(still |{_SEAT} )?(open|vacant|empty|available|unclaimed|reserved|taken)( {_SEAT})?"
    f"|{_UNDECIDED}|free {_SEAT}|reserved for .+|(none|no one|nobody) yet"
)
is_group = _phrases(f"(the )?({_SEX}|careers)( tributes)?|(team|group|alliance) \\w+")
is_title = _phrases(
    r"(.+ )?(games|quell|reaping|roster|tributes|cast|sign ?ups?)( .+)?|season \d+|at everyone"
)
is_no_tribute = _phrases(
    r"(the |head |co |(district |d)\d+ )?(mentor|stylist|escort|host|game ?maker|coach|staff"
    "|wait ?list|waiting list|reserve|backup|substitute|alternate)s?"
)


def heads_no_tributes(text: str) -> bool:
    """Return true for "Mentors" and "Waitlist". A lone "Mentor" could be a name."""
    return is_no_tribute(text) and bool(re.search(r"(?i)(s|list|staff|:)$", text))


def is_only_marks(text: str) -> bool:
    return bool(re.fullmatch(r"[-–—_?.…*/~()\[\]{}\s❓❔❌✖✗🚫\ufe0f]+", text))
