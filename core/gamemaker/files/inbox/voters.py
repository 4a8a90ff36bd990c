"""Reading the voters for one option of a poll."""

import re

from gamemaker.files.inbox.imported import Imported, identify
from gamemaker.files.inbox.matching import Matcher, without_bullet


def read_voters(pasted: str, matcher: Matcher) -> Imported[str]:
    """Read names or handles, one a line or divided by commas. Handles may be divided by spaces."""
    found: Imported[str] = Imported()
    for row, line in enumerate(pasted.splitlines(), 1):
        for written in _voters(without_bullet(line), matcher):
            if (name := identify(found, matcher, row, written)) and name not in found.recorded:
                found.recorded.append(name)
    return found


def _voters(line: str, matcher: Matcher) -> list[str]:
    if matcher.fits(line) and line.count("@") < 2:
        return [line]
    voters = []
    for part in filter(None, map(str.strip, re.split(r"[,;\t]|\s(?=@)", line))):
        words = part.split()
        several = not matcher.fits(part) and all(matcher.fits(f"@{word}") for word in words)
        voters += words if several else [part]
    return voters
