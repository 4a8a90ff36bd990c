"""What a host has typed and not saved, held beside the saved values that it would replace."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

import gamemaker as gm
from gamemaker.host.objects import HostSeason, HostSnapshot

Values = Mapping[Any, Any]


@dataclass(frozen=True)
class Place:
    """A page, the tab that is open on it, and what its forms are about."""

    page: str
    tab: str = ""
    subjects: Values = field(default_factory=dict)

    def is_within(self, other: "Place") -> bool:
        same_tab = (self.page, self.tab) == (other.page, other.tab)
        return same_tab and other.subjects.items() <= self.subjects.items()


NOWHERE = Place("")
SIGN_UPS = Place("tributes", "Sign-ups")
ROSTER = Place("tributes", "Roster", {"tribute": None})
LINKS = Place("tributes", "Links")
PORTRAITS = Place("tributes", "Roster", {"tribute": None, "Portraits": True})
PHONES = Place("settings", "Phones and co-hosts")
FORM = Place("settings", "Google Form")
SCHEDULE = Place("settings", "Schedule")
DECIDING = Place("spin", "Overrule or decide")


@dataclass(eq=False)
class Draft:
    """Only touched values are held, so a save never writes back what someone else has changed."""

    title: str = ""
    place: Place = NOWHERE
    read: Callable[[HostSnapshot], Values] | None = None
    """Gives the saved values, for a form that edits some."""
    saved: Values = field(default_factory=dict)
    defaults: dict[Any, Any] = field(default_factory=dict)
    typed: dict[Any, Any] = field(default_factory=dict)
    typed_over: dict[Any, Any] = field(default_factory=dict)
    """What was saved when each value was first touched."""
    as_one: Collection[Any] = ()
    """Fields that hold one value between them, so that two hosts' choices are never mixed."""
    day: int | None = None
    """The day whose orders it belongs to. Its form goes when they close."""
    until_day_one: bool = False
    """Its form goes when the Games begin."""
    refusal: str = ""
    adds_nothing: bool = False
    """Its preview found nothing to save in what is typed, such as a file that was read before."""

    @property
    def is_unsaved(self) -> bool:
        return bool(self.typed) and not self.adds_nothing

    def __getitem__(self, name: Any) -> Any:
        return self.typed.get(name, self._untouched(name))

    def _untouched(self, name: Any) -> Any:
        return self.saved.get(name, self.defaults.get(name))

    def _bound_to(self, *names: Any) -> list[Any]:
        return [*names, *(self.as_one if any(name in self.as_one for name in names) else ())]

    def type_in(self, values: Values) -> None:
        for name, value in ({n: self[n] for n in self._bound_to(*values)} | dict(values)).items():
            self.typed[name] = value
            self.typed_over.setdefault(name, self.saved.get(name))
            self.refusal, self.adds_nothing = "", False

    def catch_up(self, shown: HostSnapshot | None) -> None:
        """Take in what is saved now, and drop what agrees with it or has lost its field."""
        if self.read and shown:
            self.saved = self.read(shown)
        for name in list(self.typed):
            agrees = all(self[each] == self._untouched(each) for each in self._bound_to(name))
            if agrees or not (name in self.saved or name in self.defaults):
                self.drop(name)

    @contextmanager
    def over(self, season: HostSeason | None) -> Iterator[None]:
        """Hold the file while the draft lies over what is saved at this very moment."""
        with season.together() if season and self.read else nullcontext():
            self.catch_up(season.revealed() if season and self.read else None)
            yield

    def save_to(self, season: HostSeason | None, command: Callable[[], object]) -> None:
        with self.over(season):
            if self.clashes:
                raise gm.RuleError("Choose between their change and yours first.")
            command()

    @property
    def clashes(self) -> list[Any]:
        """The values that someone else has also changed, to something else."""
        return [
            name
            for name in self.typed
            if self.saved.get(name) not in (self.typed_over[name], self.typed[name])
        ]

    def settle(self, *, mine: bool) -> None:
        """Settle the clashes in favour of this draft, or of what is saved."""
        self.drop(*([] if mine else set(self._bound_to(*self.clashes))))
        self.typed_over = {name: self.saved.get(name) for name in self.typed}
        self.refusal = ""

    def drop(self, *names: Any) -> None:
        for name in names:
            del self.typed[name], self.typed_over[name]

    def discard(self) -> None:
        self.drop(*self.typed)
        self.refusal = ""
