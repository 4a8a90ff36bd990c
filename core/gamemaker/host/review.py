"""The players' review, for the site to serve once a season is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from gamemaker.arena.log import SeasonEntry
from gamemaker.common.look import Look
from gamemaker.season.snapshot import Snapshot
from gamemaker.services.journal import Journal


@dataclass(frozen=True)
class Finished:
    """All that a review is made from."""

    id: str
    name: str
    entries: Sequence[SeasonEntry]
    look: Look

    @property
    def version(self) -> object:
        return self.entries[-1].id, self.name, hash(self.look)


def finished(journal: Journal) -> Finished | None:
    """None until the audience has seen the end, and again if the host takes it back."""
    with journal.revealed() as (entries, state):
        if not state.victor:
            return None
    return Finished(journal.game, journal.name, entries, journal.store.looks.get(journal.game))


def page_for_the_site(season: Finished, script_at: str, fonts_at: str = "") -> str:
    from gamemaker.stats.review.page import review_page

    shown = Snapshot(season.name, season.entries, False, season.look)
    return review_page(season.name, shown, season.look, script_at, fonts_at)
