"""One post, and what posts are made from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.preferences import OrdersFrom
from gamemaker.common.text import file_name, stopped
from gamemaker.views.audience.cues import Scene
from gamemaker.views.fortunes import Finding

_LONGEST_FILE_NAME = 40


@dataclass(frozen=True)
class Replies:
    """How the players are to answer."""

    by: OrdersFrom = "messages"
    zone: tzinfo | None = None
    """The one in which the deadline is given. None is this computer's."""
    sign_up_at: str = ""
    """The address of the sign-up page, while it is open."""


@dataclass(frozen=True)
class Source:
    """Only ever of the revealed log."""

    entries: Sequence[SeasonEntry]
    state: State
    """The season as it stood at the end of the set's day."""
    now: State
    replies: Replies
    findings: Callable[[], Sequence[Finding]] = tuple


@dataclass(frozen=True)
class Post:
    key: str
    """Its own within a set, and the same after a rename."""
    title: str
    picture: Scene
    caption: str
    alt: str
    about: tuple[int, ...] = ()
    """The tributes whose players it would tag."""
    ending: str = ""
    """What follows the caption, and is the last to be cut from a long one."""
    part: str = ""
    """Such as "part 1 of 2"."""
    when: str = ""
    """What takes the place of the set's day, for a post that is of no one day."""

    @property
    def file(self) -> str:
        """Without its number, which depends on what the host leaves out."""
        return file_name(f"{file_name(self.title)[:_LONGEST_FILE_NAME]} {self.part}")


def in_lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def in_sentences(*parts: str) -> str:
    return " ".join(map(stopped, filter(None, parts)))
