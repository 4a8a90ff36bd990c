"""Deadlines as an iCalendar file (RFC 5545)."""

import re
import time
from collections.abc import Iterator, Mapping

_LONGEST_LINE = 74
"""In bytes, leaving room for the space that continues one."""


def deadlines_calendar(season: str, id_: str, deadlines: Mapping[int, float]) -> bytes:
    """A day keeps its id, so that a newer file moves its event."""
    name = re.sub(r"([\\;,])", r"\\\1", season)
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Gamemaker//Deadlines//EN"]
    for day, at in deadlines.items():
        title = f"{name}: orders for Day {day} close"
        lines += ["BEGIN:VEVENT", f"UID:{id_}-{day}@gamemaker", f"DTSTAMP:{_stamp(time.time())}"]
        lines += [f"DTSTART:{_stamp(at)}", f"SUMMARY:{title}", "TRANSP:TRANSPARENT"]
        lines += ["BEGIN:VALARM", "ACTION:DISPLAY", f"DESCRIPTION:{title}", "TRIGGER:-PT1H"]
        lines += ["END:VALARM", "END:VEVENT"]
    return b"".join(b"\r\n ".join(_folded(line)) + b"\r\n" for line in [*lines, "END:VCALENDAR"])


def _stamp(seconds: float) -> str:
    return time.strftime("%Y%m%dT%H%M%SZ", time.gmtime(seconds))


def _folded(line: str) -> Iterator[bytes]:
    while line:
        part = line.encode()[:_LONGEST_LINE].decode(errors="ignore")
        yield part.encode()
        line = line[len(part) :]
