"""The one press that starts the next season from a finished one."""

from typing import Any

from gamemaker.host.objects import HostSnapshot
from gamemaker.services.next_season import next_name
from gamemaker_dashboard.panel import session
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place


def button(shown: HostSnapshot, **options: Any) -> None:
    """Once that season exists, as when a co-host was quicker, the press only opens it."""
    mine, games, name = session.current(), session.games(), next_name(shown.name)

    def start() -> None:
        if not games.has_season(name):
            games.new_season(name, like=shown.name)
        mine.choose(games.season(name))

    if games.has_season(name):
        label, done = "Go to the next season", ""
    else:
        label = "Start the next season"
        done = f"“{name}” has the same rules and look, and your players are signed up."
    action(label, start, done, then=Place("tributes"), **options)
