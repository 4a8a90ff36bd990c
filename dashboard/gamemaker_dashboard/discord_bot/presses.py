"""What a button or an option does, written into its id, so that it still works after a restart."""

from typing import NamedTuple, Self

from gamemaker_dashboard.discord_bot.messages import mark_of

HOME, CLAIM, SPONSOR, WRITE = "home", "claim", "sponsor", "write "


class Press(NamedTuple):
    season: str
    day: int
    screen: str
    """Which list of offers it belongs to."""
    offer: str = ""
    """The mark of the one that was chosen, if any."""
    page: int = 0
    once: str = ""
    """On a confirmation, an id that makes a second press of it change nothing."""

    def __str__(self) -> str:
        return "|".join(map(str, self))

    @classmethod
    def read(cls, written: str) -> Self | None:
        try:
            season, day, screen, offer, page, once = written.split("|")
            return cls(season, int(day), screen, offer, int(page), once)
        except ValueError:
            return None

    def to(self, screen: str, offer: str = "", page: int = 0, once: str = "") -> str:
        return str(Press(self.season, self.day, screen, offer, page, once))


def at_home(season_id: str, day: int) -> Press:
    return Press(mark_of(season_id), day, HOME)
