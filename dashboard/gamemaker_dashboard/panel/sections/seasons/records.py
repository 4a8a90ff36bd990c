"""The hall of fame."""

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
        show.text("The hall of fame begins with your first finished season.", quiet=True)
        return
    show.text(
        "A player is followed by handle, or else by name. A kill is a death that the story "
        "lays to them. The demos are left out.",
        quiet=True,
    )
    show.table(*cells(table))
