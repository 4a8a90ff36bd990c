"""Keeping a channel to what stands: a day, a question or a poll may be undone or replaced.

What was posted is compared with the season, so it does not matter how the change came about.
"""

from collections.abc import Sequence

from gamemaker.host.discord import asked_on
from gamemaker.host.objects import HostSeason
from gamemaker.services.discord_settings import Posted
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker_dashboard.discord_bot.messages import (
    Marked,
    Message,
    bold,
    composed,
    literal,
    mark_of,
)


def _wording(told: Bulletin) -> str:
    return mark_of(told.title, *told.lines)


def record_of(told: Bulletin, part: int, id_: int) -> Posted:
    about = {"subject": told.subject, "wording": _wording(told), "title": told.title}
    return Posted(id=id_, day=told.day, part=part, **about)


def stands(season: HostSeason, told: Bulletin) -> bool:
    return not told.subject or told in asked_on(season.journal, [told.day])[1]


def is_news(season: HostSeason, told: Bulletin, part: int, posted: Sequence[Posted]) -> bool:
    """Nothing is asked that was replaced while it waited, or that the channel still shows."""
    shown = any(each == record_of(told, part, each.id) for each in posted)
    return not shown and stands(season, told)


def next_due(season: HostSeason, posted: Sequence[Posted]) -> tuple[Posted, Message | None] | None:
    """Return a message to strike out. An edit alerts nobody, so it may need a notice too."""
    open_day, asked = asked_on(season.journal, {each.day for each in posted})
    standing = {(told.day, told.subject): _wording(told) for told in asked}
    for each in posted:
        wording = standing.get((each.day, each.subject))
        if wording is None:
            lines = [bold("Withdrawn by the host"), each.title]
            return each, composed(lines)[0] if (each.day, each.part) == (open_day, 0) else None
        # A locked day's wording changes only by a correction, which withdraws nothing.
        if wording != each.wording and each.day == open_day:
            return each, None
    return None


def struck_out(posted: Posted) -> Message:
    return composed([Marked(f"~~{literal(posted.title)}~~"), "The host has withdrawn this."])[0]
