"""The time limit for a move at the season's tables."""

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.server.schedule_timer import cut_off

_OFFERED = (0, 1, 2, 5, 15, 30, 60, 120, 240, 480, 720, 1440)


def control(season: HostSeason) -> None:
    limit = season.turn_limit or 0
    with form("turn-limit", "The time limit", lambda _: {"limit": season.turn_limit or 0}) as typed:
        typed.save_each_edit(lambda _, chosen: season.set_turn_limit(chosen or None), "Saved.")
        with show.row():
            among = {each: _in_words(each) for each in sorted({*_OFFERED, limit})}
            typed.choice("limit", "Time for each move", among, 0, width=200)
            show.text(
                "When it runs out, a bot makes that one move, and the player keeps their seat.",
                quiet=True,
            )
        if limit and (why := cut_off(season)):
            show.notice(f"No time runs out while players cannot move. {why}")


def _in_words(minutes: int) -> str:
    if not minutes:
        return "No limit"
    return counted(minutes, "minute") if minutes % 60 else counted(minutes // 60, "hour")
