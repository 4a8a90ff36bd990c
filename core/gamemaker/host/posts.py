"""Posts and clips, for the panel to draw."""

from typing import Any

from gamemaker.common.logs import log_of
from gamemaker.season.snapshot import Snapshot
from gamemaker.services.journal import Journal
from gamemaker.views.audience import clips
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts import sets
from gamemaker.views.audience.view import Showing

_OF_THE_MOMENT = ("now", "scene", "sound")


def post_set(journal: Journal, shown: Snapshot, showing: Showing, title: str) -> dict[str, Any]:
    """Its `view` is the audience's, with the season as it then stood and nothing on stage."""
    portraits = journal.store.profiles.portrait_ids(journal.game)
    made = sets.post_set(shown.name, *log_of(shown), portraits, title)
    view = {key: value for key, value in showing.view.items() if key not in _OF_THE_MOMENT}
    view["season"] = made.pop("season")
    return made | {"id": f"{journal.game} {title}", "view": view}


def clip_scenes(journal: Journal, day: int, slot: str = "") -> list[Scene]:
    with journal.revealed() as (entries, state):
        return clips.scenes(entries, state, day, slot, journal.store.settings.spin_seconds)
