"""Records across the finished seasons."""

import gamemaker as gm
from gamemaker.host.games_file import SoundGames
from gamemaker_dashboard.panel import session, show


def records() -> None:
    # This brings in pandas, which the first page does without.
    from gamemaker.stats.review.parts import cells

    table = gm.tables.records(SoundGames(session.games().store))
    if session.games().store.database.damage_seen:
        show.notice("Any damaged season is left out.")
    if table.empty:
        show.text("Records begin with your first finished season.", quiet=True)
        return
    show.text("The demos are left out. A player is known by handle, or else by name.", quiet=True)
    show.table(*cells(table))
