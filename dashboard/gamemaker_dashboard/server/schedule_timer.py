"""Running each season's schedule and turn limit, and telling them since when players could act."""

import time
from contextlib import suppress

import gamemaker as gm
from gamemaker.arena.schedule import is_time_to_remind, moment_of
from gamemaker.host.games_file import season_names
from gamemaker.host.invitations import links
from gamemaker.host.objects import HostSeason, season_by_id
from gamemaker.services import turn_limit
from gamemaker_dashboard.server import reach, runtime

LOOK_SECONDS = 1.0
_ASLEEP_SECONDS = 30.0


def cut_off(season: HostSeason) -> str:
    """Say why living players cannot send orders by their own door now, if any cannot."""
    running, now = runtime.current(), reach.current()
    if running.discord.follows(season) and (failure := running.discord.health().bot_failure):
        return failure
    living = set(season.revealed().living)
    if not (theirs := [e for e in links(season.journal, now.address) if e.tribute in living]):
        return ""
    starting = running.tunnel.status.state == "starting"
    return "The site is going online." if starting else reach.problem(now, theirs)


class ScheduleTimer:
    def __init__(self) -> None:
        self._file_version, self._looked_at = "", 0.0
        self._seasons: dict[str, HostSeason] = {}
        self._up_since = 0.0
        self._cut_off_until: dict[str, float] = {}
        self._next_move: dict[tuple[str, float], float] = {}
        """When a turn's time next runs out, by season and uptime, until the file changes."""

    def look(self) -> None:
        now = time.time()
        if abs(now - self._looked_at) > _ASLEEP_SECONDS:
            self._up_since = now
        self._find_seasons()
        self._looked_at = now
        for season in self._seasons.values():
            # A damaged season must not hold up another. The panel says what is wrong with it.
            with suppress(gm.GamemakerError):
                try:
                    self._run(season, now)
                except gm.StorageError:
                    # Whatever keeps us from the file keeps the players from it too.
                    self._cut_off_until[season.id] = now

    def _find_seasons(self) -> None:
        store = runtime.current().games.store
        if (version := store.database.file_version()) != self._file_version:
            self._seasons = {
                id_: self._seasons.get(id_) or season_by_id(store, id_)
                for id_ in season_names(store)
                if (chosen := store.preferences.get(id_)).schedule or chosen.turn_minutes
            }
            self._file_version, self._next_move = version, {}

    def _run(self, season: HostSeason, now: float) -> None:
        times, timed = season.schedule, not season.day and season.turn_limit
        if season.victor or not (times or timed):
            return
        if cut_off(season):
            # It is an outage like any other: no day starts, no wheel spins and no time runs out.
            self._cut_off_until[season.id] = now
            return
        up_since = max(self._up_since, self._cut_off_until.get(season.id, 0))
        if timed and now >= self._next_move.get((season.id, up_since), 0):
            self._next_move[season.id, up_since] = turn_limit.run(season.journal, now, up_since)
        if times:
            season.run_schedule(moment_of(now), up_since=moment_of(up_since))
            if is_time_to_remind(times, season.state, now):
                runtime.current().discord.remind_once(season)
