"""A season's commands for its roster."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import partial
from typing import Any

from gamemaker import text
from gamemaker.arena import events as ev
from gamemaker.arena import names, roster
from gamemaker.arena.steps import gifts_day
from gamemaker.errors import RuleError
from gamemaker.files.portraits import portrait
from gamemaker.files.roster import RosterRow, RosterSource, preview_roster
from gamemaker.files.source import Source
from gamemaker.season.base import LiveSeason

_NOT_IN_LINE = ("alliance", "handle")


class RosterCommands(LiveSeason):
    @property
    def handles(self) -> dict[str, str]:
        """The players' handles, by tribute. They are private and are kept outside the log."""
        handles = self._journal.store.profiles.handles(self._journal.game)
        return {t.name: handles[t.id] for t in self._state.tributes.values() if t.id in handles}

    def add_tributes(self, roster: RosterSource) -> None:
        """Add a file, a DataFrame or a list of dicts to the roster: all of it or nothing."""
        self._enlist(preview_roster(roster).checked())

    def _enlist(self, rows: Sequence[RosterRow]) -> None:
        joining = defaultdict(list)
        with self._journal.together() as state:
            for row in rows:
                # Reading the same file again changes nothing.
                if state.find(row.name):
                    continue
                self._journal.command(partial(roster.add_tribute, values=asdict(row)))
                if row.handle:
                    self.edit_tribute(row.name, handle=row.handle)
                if row.alliance:
                    joining[row.alliance].append(row.name)
            for alliance, members in joining.items():
                known = self.alliances.get(names.alliance_named(state, alliance) or alliance, [])
                self.set_alliance(alliance, known + members)

    def edit_tribute(self, tribute: str, /, **changes: Any) -> None:
        """Change a name, district, pronouns, handle, alliance, or the starting numbers.

        The starting numbers are `training_score`, `sponsors` and `approval`.
        """
        with self._journal.together() as state:
            found = names.named(state, tribute)
            outside_the_line = {key: changes.pop(key) for key in _NOT_IN_LINE if key in changes}
            self._journal.command(lambda state: roster.edit_tribute(state, tribute, changes))
            if "alliance" in outside_the_line:
                self._move(found.name, text.optional_text(outside_the_line["alliance"], "Alliance"))
            if "handle" in outside_the_line:
                handle = text.optional_text(outside_the_line["handle"], "The handle")
                self._journal.store.profiles.set_handle(self._journal.game, found.id, handle)

    def _move(self, name: str, alliance: str) -> None:
        alliances = self.alliances
        if alliance:
            known = alliances.get(names.alliance_named(self._state, alliance) or alliance, [])
            self.set_alliance(alliance, [*known, name])
        elif old := next((each for each in alliances if name in alliances[each]), None):
            self.set_alliance(old, [member for member in alliances[old] if member != name])

    def set_portrait(self, tribute: str, picture: Source | None) -> None:
        """Give a tribute a portrait from a picture's path or bytes, or take it away."""
        image = None if picture is None else portrait(picture)
        with self._journal.together() as state:
            id_ = names.named(state, tribute).id
            self._journal.store.profiles.set_portrait(self._journal.game, id_, image)

    def remove_tribute(self, tribute: str) -> None:
        """Take a tribute off the roster, before Day 1."""
        with self._journal.together() as state:
            id_ = names.named(state, tribute).id
            self._journal.command(lambda state: roster.remove_tribute(state, tribute))
            self._journal.store.profiles.clear(self._journal.game, id_)

    def substitute(self, tribute: str, *, name: str | None = None, handle: str = "") -> None:
        """Hand a tribute to a new player, who keeps its wounds, pack and sponsors."""
        with self._journal.together() as state:
            found = names.living(state, tribute)
            for other, theirs in self.handles.items():
                if other != found.name and text.handle_key(theirs) == text.handle_key(str(handle)):
                    raise RuleError(f"{theirs} already plays {other}. Check the handle.")
            self._journal.command(lambda _: [ev.Substituted(found.id)])
            self.edit_tribute(tribute, name=name or found.name, handle=handle)
            self._journal.store.profiles.set_portrait(self._journal.game, found.id, None)

    def erase_player(self, tribute: str) -> None:
        """Erase a player's handle and portrait for good, in every season that has that handle."""
        with self._journal.alone() as state:
            self._journal.store.erase_player(self._journal.game, names.named(state, tribute).id)

    def set_alliance(self, name: str, members: Iterable[str]) -> None:
        """Replace an alliance's members, who leave any other. With none, it breaks up."""
        self._journal.command(lambda s: roster.set_alliance(s, gifts_day(s), name, members))

    def withdraw(self, tribute: str, reason: str = "") -> None:
        """Take a tribute out of the Games at once. The reason stays private."""
        self._journal.command(lambda state: roster.withdraw(state, tribute, reason))
