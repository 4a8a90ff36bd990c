"""One browser tab's session: its season, its drafts, and what it is in the middle of."""

import math
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import unquote

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import tidy
from gamemaker.errors import DamagedError
from gamemaker.host.games_file import season_names
from gamemaker.host.objects import HostGames, HostReader, HostSeason, HostSnapshot
from gamemaker.services.stage import off_stage, on_stage
from gamemaker.views.audience.view import Showing
from gamemaker_dashboard.panel.drafts import NOWHERE, Draft, Place
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.sign_in import SIGNED_IN

_IN_THE_ADDRESS = "season"
_EMPTY_STAGE = Showing({}, math.inf)
_PAGES_WITH_A_STAGE = ("today", "spin")


class Message(NamedTuple):
    words: str = ""
    refused: bool = False
    at: float = 0.0
    number: int = 0


@dataclass
class Session:
    """Callbacks keep hold of this, since reading `st.session_state` lets a redraw cut them off."""

    id: str = field(default_factory=secrets.token_hex)
    resumed: str = ""
    """The id of this tab's earlier session, once its drafts have been taken over."""
    season: HostSeason | None = None
    chosen: str = ""
    """The id of a season that the address does not name yet."""
    author: str = ""
    sign_in: str = ""
    """The id of the sign-in that opened this tab. The host's own computer needs none."""
    version: str = ""
    shown: HostSnapshot | None = None
    showing: Showing = _EMPTY_STAGE
    """The season, and its stage on a page that has one, as of that version of the file."""
    damage: DamagedError | None = None
    """Why the season in the address, or the whole file, cannot be read."""
    place: Place = NOWHERE
    redrawn_page: str = ""
    """Where a redraw stays. It may have been asked for from a page that the host has since left."""
    going_to: Place | None = None
    led_to: Place = NOWHERE
    """Where the latest command has led, for the one drawing of the page that follows it."""
    visit: dict[str, Any] = field(default_factory=dict)
    """What this tab has been shown since it came to its page."""
    drafts: dict[str, dict[str, Draft]] = field(default_factory=dict)
    """By season and name."""
    dialog: Callable[[], None] | None = None
    message: Message = field(default_factory=Message)

    def say(self, words: str, *, refused: bool = False) -> None:
        self.message = Message(words, refused, time.time(), self.message.number + 1)

    def redraw(self) -> None:
        self.redrawn_page = self.place.page

    def sign(self, name: str) -> None:
        """Give the name that History shows beside what this tab enters."""
        if self.sign_in:
            games().store.sign_ins.rename(self.sign_in, name)
        self.credit(tidy(name))

    def credit(self, author: str) -> None:
        self.author = author
        self.season = self.season and runtime.current().season(self.season.id, self.author)

    def choose(self, season: gm.Season) -> None:
        self.chosen = runtime.current().last_season = season.id

    def delete(self, season: HostSeason) -> None:
        games().delete_season(season.name)
        if self.season and self.season.id == season.id:
            self.chosen = next(reversed(season_names(games().store)), "")

    @property
    def season_drafts(self) -> dict[str, Draft]:
        return self.drafts.setdefault(self.season.id if self.season else "", {})

    @property
    def unsaved(self) -> dict[str, Draft]:
        return {name: draft for name, draft in self.season_drafts.items() if draft.is_unsaved}


def current() -> Session:
    if "session" not in st.session_state:
        remembered = unquote(str(st.context.cookies.get("gamemaker-name", "")))
        sign_in = str(st.context.headers.get(SIGNED_IN, ""))
        author = runtime.current().author(sign_in, tidy(remembered[:LONGEST_NAME]))
        st.session_state["session"] = Session(author=author, sign_in=sign_in)
    mine: Session = st.session_state["session"]
    return mine


def games() -> HostGames:
    return runtime.current().games


def is_on_air(season: HostReader) -> bool:
    return games().broadcast.on_air == season.name


def live_value(key: str) -> Any:
    """Return a widget's value in a way that a waiting redraw cannot interrupt."""
    return st.session_state.to_dict().get(key)


def catch_up(page: str) -> None:
    """Read the season once for the whole page."""
    mine = current()
    # The version comes first, so that a write during the reading is noticed afterwards.
    mine.version = runtime.current().version()
    try:
        # The sign-in may have been named in another tab.
        if (author := runtime.current().author(mine.sign_in, mine.author)) != mine.author:
            mine.credit(author)
        _follow_the_address(mine)
        stage = on_stage if page in _PAGES_WITH_A_STAGE else off_stage
        mine.showing = stage(mine.season.journal) if mine.season else _EMPTY_STAGE
        mine.shown, mine.damage = mine.season.revealed() if mine.season else None, None
    except DamagedError as error:
        mine.shown, mine.showing, mine.damage = None, _EMPTY_STAGE, error
        return
    for draft in mine.unsaved.values():
        draft.catch_up(mine.shown)


def _follow_the_address(mine: Session) -> None:
    """Open the season in the address, else the last chosen, the one on air, or the newest."""
    names, on_air = season_names(games().store), games().broadcast.on_air
    addressed, held = st.query_params.get(_IN_THE_ADDRESS), mine.season.id if mine.season else ""
    asked = mine.chosen or addressed or held
    liked = [asked, runtime.current().last_season, *(id_ for id_ in names if names[id_] == on_air)]
    wanted = next((id_ for id_ in [*liked, *reversed(names)] if id_ in names), "")
    if asked and wanted and asked != wanted:
        mine.say(f"That season is no longer here, so this is {names[wanted]}.", refused=True)
    if wanted != held:
        mine.season = runtime.current().season(wanted, mine.author)
    if wanted != (addressed or ""):
        bound = _IN_THE_ADDRESS in st.session_state
        (st.session_state if bound else st.query_params)[_IN_THE_ADDRESS] = wanted
    # Only a widget's value stays in the address from page to page. The styles hide it.
    st.text_input("Season", key=_IN_THE_ADDRESS, bind="query-params")
    mine.chosen = ""
