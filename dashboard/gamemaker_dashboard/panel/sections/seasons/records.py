"""The hall of fame."""

import gamemaker as gm
from gamemaker.common.text import ordinal
from gamemaker.host.games_file import SoundGames
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.show import tag

# The first four fit on a phone.
_HEADERS = ("Player", "Wins", "Best", "Kills", "Seasons", "Average place", "Days in the arena")


def records() -> None:
    players = gm.tables.records(SoundGames(session.games().store)).to_dict("records")
    if session.games().store.database.damage_seen:
        show.notice("Any damaged season is left out.")
    if not players:
        show.text("The hall of fame begins with your first finished season.", quiet=True)
        return
    show.text(
        "A player is followed by handle, or else by name. A kill counts when the story names "
        "them as the killer. The demos are left out.",
        quiet=True,
    )
    rows = [
        [
            _who(each["played_as"], each["player"]),
            *(each["wins"], ordinal(each["best_place"]), each["kills"], each["seasons"]),
            *(f"{each['mean_place']:.1f}", each["days"]),
        ]
        for each in players
    ]
    show.long_table(_HEADERS, rows, "hall of fame")


def _who(names: str, player: str) -> str:
    return tag("div", names, tag("div", player, css="gm-quiet") if player != names else "")
