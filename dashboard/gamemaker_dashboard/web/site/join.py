"""The site's routes for applicants. Only `POST /join` changes anything."""

import asyncio
import math
import secrets
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from urllib.parse import parse_qsl

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

import gamemaker as gm
from gamemaker.common.look import picture_id
from gamemaker.common.sign_up import SignUp
from gamemaker.errors import DamagedError
from gamemaker.host import applicants
from gamemaker.host.objects import HostSeason
from gamemaker.host.players import next_change
from gamemaker.services import joining
from gamemaker.services.journal import Journal
from gamemaker.views.audience.look import drawn
from gamemaker_dashboard.server import reach
from gamemaker_dashboard.server.assets import STATIC, File, respond
from gamemaker_dashboard.server.bodies import TooLargeError, body_within
from gamemaker_dashboard.web.player.player_links import Latest, PlayerLinks, digest
from gamemaker_dashboard.web.player.routes import HOLD_SECONDS
from gamemaker_dashboard.web.player.rush import RUSH
from gamemaker_dashboard.web.site import join_pages as pages
from gamemaker_dashboard.web.site.visitors import Visitors

LARGEST_BODY = 32 * 1024
AT_ONCE, SECONDS_APART = 60, 300
"""How many entries one network may send, such as a school's, and how often after that."""
_PAUSE_SECONDS = 0.02
_FRONT_PAGE = "viewer/phone.html"
_WAY_IN = '<main><a id="join" href="/join" hidden><span></span> <b>Put your name in</b></a>'
_TOO_OFTEN = "Many have signed up from your network. Try mobile data, or again in five minutes."
_REWORDED = "The host has just changed the questions. Look them over, and send it again."
_BUSY = "The site is busy, and your name is not in yet. Send it again shortly."


@dataclass(frozen=True)
class _Form:
    journal: Journal
    season: pages.PublicSeason
    questions: tuple[str, ...]
    is_late: bool
    is_full: bool


_Own = tuple[pages.PublicSeason, SignUp, joining.Standing, str]
"""The last is the name of any later season that takes sign-ups."""


class Joining:
    """Each view is read once for each change of the file, so that a flood does not reach it."""

    def __init__(self, holders: PlayerLinks) -> None:
        self._holders, self._store = holders, holders.games.store
        self._open, self._journals = joining.OpenForm(self._store), dict[str, Journal]()
        self._form = Latest(self._read_form, asyncio.Lock())
        self._own = Latest(self._read_own, asyncio.Lock())
        self._pictures: dict[str, File] = {}
        self._visitors, self._writing = Visitors(AT_ONCE, 1 / SECONDS_APART), asyncio.Lock()
        front_page = (STATIC / _FRONT_PAGE).read_text("utf-8").replace("<main>", _WAY_IN)
        self._inviting = File(front_page.encode(), ".html")

    def routes(self) -> list[Route]:
        return [
            Route("/", self._inviting.respond),
            Route("/join", self._join, methods=["GET", "POST"]),
            Route("/join/", self._join),
            Route("/join/{id}.webp", self._picture),
        ]

    async def own_page(self, key: str) -> Response | None:
        """Return the page of an applicant who is not a player, as far as the stage has shown."""
        with suppress(gm.GamemakerError):
            if not await self._holders.holding(key) and (own := await self._holder(key)):
                return pages.own(*own)
        return None

    async def _holder(self, key: str) -> _Own | None:
        return (await self._own.at(self._holders.file_version)).get(digest(key))

    async def _open_form(self) -> _Form | None:
        await self._holders.look()
        return await self._form.at(self._holders.file_version)

    async def _picture(self, request: Request) -> Response:
        return await respond(self._pictures.get(request.path_params["id"]), request)

    async def _join(self, request: Request) -> Response:
        if request.method == "POST":
            answer = await self._take(request)
            if not isinstance(answer, RedirectResponse):
                await asyncio.sleep(HOLD_SECONDS)
            return answer
        if not (form := await self._open_form()):
            return _closed()
        if form.is_full:
            return pages.notice(form.season, "No room just now", joining.FULL, 200)
        return pages.form(form.season, form.questions, form.is_late, _with_a_token({}))

    async def _take(self, request: Request) -> Response:
        try:
            body = await body_within(request, LARGEST_BODY, "That is too long. Shorten it.")
        except gm.InputError as error:
            status = 413 if isinstance(error, TooLargeError) else 400
            return pages.notice(pages.PublicSeason(), "Your name is not in", str(error), status)
        typed = _with_a_token(dict(parse_qsl(body.decode(errors="replace"))))
        if not (form := await self._open_form()):
            return _closed()
        refuse = partial(pages.form, form.season, form.questions, form.is_late, typed)
        asked = {pages.field_of(each): each for each in form.questions}
        if any(name.startswith(pages.ANSWER) and name not in asked for name in typed):
            return refuse(_REWORDED, 409)
        details = [typed.get(name, "") for name in pages.DETAILS]
        answers = {question: typed.get(name, "") for name, question in asked.items()}
        try:
            new = joining.entry(typed["token"], details, answers)
            if not await self._holder(new.link or ""):
                if form.is_full:
                    return refuse(joining.FULL, 429)
                if not self._visitors.take(request):
                    return refuse(_TOO_OFTEN, 429)
                await self._save(form.journal, new)
        except gm.StorageError:
            # Its own words may hold the path of the games file.
            return refuse(_BUSY, 503)
        except gm.GamemakerError as error:
            return refuse(str(error), 400)
        return RedirectResponse(f"/p/{new.link}", 303, {"Cache-Control": "no-store"})

    async def _save(self, journal: Journal, new: SignUp) -> None:
        """One at a time, and after the players' orders, which therefore wait for one at most."""
        async with self._writing:
            await asyncio.sleep(_PAUSE_SECONDS)
            await RUSH.over()
            await asyncio.to_thread(lambda: applicants.join(journal, new, reach.current().address))

    def _read_form(self) -> tuple[_Form | None, float]:
        if not (journal := self._open.journal()):
            return None, math.inf
        until, is_full = next_change(journal), joining.is_full(journal)
        asked, is_late = joining.questions(journal), joining.is_cast(journal.state)
        return _Form(journal, self._public(journal), asked, is_late, is_full), until

    def _read_own(self) -> tuple[dict[bytes, _Own], float]:
        seasons = applicants.seasons_with_links(self._store)
        self._journals = {s: self._journals.get(s) or Journal(self._store, s) for s in seasons}
        found, until, form = {}, math.inf, joining.OpenForm(self._store)
        for journal in self._journals.values():
            # One damaged season must not shut out the applicants of another.
            with suppress(DamagedError):
                until, season = min(until, next_change(journal)), self._public(journal)
                later = form.invitation(journal.game).get("sign_ups", "")
                for key, (who, standing) in joining.standings(journal).items():
                    found[digest(key)] = season, who, standing, later
        return found, until

    def _public(self, journal: Journal) -> pages.PublicSeason:
        def served(image: bytes) -> str:
            self._pictures[id_ := picture_id(image)] = File(image, ".webp")
            return f"/join/{id_}.webp"

        look = drawn(HostSeason(journal).look, served)
        return pages.PublicSeason(journal.name, look, journal.is_on_air, journal.game)


def _with_a_token(typed: dict[str, str]) -> dict[str, str]:
    fresh = secrets.token_hex(16)
    return typed | {"token": token if len(token := typed.get("token", "")) == len(fresh) else fresh}


def _closed() -> Response:
    words = "Ask the host whether they will open again."
    return pages.notice(pages.PublicSeason(), "Sign-ups are closed", words, 404)
