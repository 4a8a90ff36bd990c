"""The panel's own routes, which only its scripts call.

The day's grid saves through a plain request, so that no rerun or change of page can drop an edit.
"""

from collections.abc import Iterable

from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route

import gamemaker as gm
from gamemaker.common.text import stopped
from gamemaker.host.filled_meals import note_the_fill
from gamemaker.host.invitations import hand_out
from gamemaker.host.objects import HostSeason
from gamemaker.host.posts import clip_scenes
from gamemaker.orders.kinds import choosing
from gamemaker.orders.terms import require_as_shown, terms
from gamemaker.views.host.status import Poll, Tribute
from gamemaker_dashboard.discord_bot.pictures import MOST_WAITING
from gamemaker_dashboard.panel import picture_tray
from gamemaker_dashboard.panel.workarounds.early_styles import STYLED_PAGES
from gamemaker_dashboard.server import runtime
from gamemaker_dashboard.server.assets import assets
from gamemaker_dashboard.server.sign_in import SIGNED_IN
from gamemaker_dashboard.web.player.rush import RUSH

STILL_DRAWING = "That cannot be done during this draw. Try again when it has been revealed."
VOTE = "vote:"
"""Before a poll's name, it makes the field of that poll's column."""
_REPORT = ("answer", "ate", "drank", "cornucopia")


class Edit(BaseModel):
    tribute: int
    field: str = Field(pattern=f"^({'|'.join(_REPORT)}|{VOTE}.+)$")
    value: str | bool
    was: str | bool | None


class Edits(BaseModel):
    season: str
    day: int
    terms: dict[str, str]
    author: str
    edits: list[Edit]
    fill: bool = False
    """One press made them all, such as "All ate"."""


class Clip(BaseModel):
    season: str
    day: int
    slot: str = ""


def reported(tribute: Tribute, polls: Iterable[Poll]) -> dict[str, str | bool | None]:
    """Return a tribute's row of the grid, by field."""
    votes = {VOTE + poll.name: poll.votes.get(tribute.name, "") for poll in polls}
    return {**{field: getattr(tribute, field) for field in _REPORT}, **votes}


def _save(season: HostSeason, tribute: Tribute, polls: Iterable[Poll], edit: Edit) -> None:
    now, title = reported(tribute, polls).get(edit.field, edit.was), edit.field.removeprefix(VOTE)
    if now not in (edit.was, edit.value):
        shown = {True: "Yes", False: "No", None: "blank", "": "blank"}.get(now, now)
        raise gm.RuleError(
            f"Someone else has just set “{title.capitalize() if edit.field in _REPORT else title}” "
            f"to {shown} for {stopped(tribute.name)} Click again to overwrite it."
        )
    if edit.field in _REPORT:
        season.report(tribute.name, **{edit.field: edit.value})  # type: ignore[arg-type]
    else:
        season.vote(tribute.name, title, str(edit.value))


def save_edits(sent: Edits, sign_in: str = "") -> dict[str, object]:
    running = runtime.current()
    season = running.season(sent.season, running.author(sign_in, sent.author))
    if season is None:
        return {"revision": 0, "problems": ["This season has been deleted."]}
    problems = []
    with season.together():
        tributes = {tribute.id: tribute for tribute in season.tributes()}
        polls, now = season.polls(), terms(season.state)
        for edit in sent.edits:
            try:
                if sent.day != season.day or edit.tribute not in tributes:
                    raise gm.RuleError("The day has moved on, so that was not saved. Look again.")
                require_as_shown(choosing(edit.field, str(edit.value)), sent.terms, now)
                _save(season, tributes[edit.tribute], polls, edit)
            except gm.RuleError as error:
                problems.append(str(error))
        if sent.fill:
            note_the_fill(season.journal, tributes)
    # A refusal could name someone who has only fallen on a wheel that is still turning.
    if problems and season.revealed().drawing:
        problems = [STILL_DRAWING]
    return {"revision": season.revision, "problems": list(dict.fromkeys(problems))}


async def _reports(request: Request) -> Response:
    try:
        sent = Edits.model_validate_json(await request.body())
        return JSONResponse(await run_in_threadpool(save_edits, sent, request.headers[SIGNED_IN]))
    except ValidationError:
        return PlainTextResponse("Those edits cannot be read. Reload the page.", 400)
    except gm.GamemakerError as error:
        return PlainTextResponse(str(error), 503)


async def _handed_out(request: Request) -> Response:
    url = (await request.body()).decode(errors="replace")
    try:
        await run_in_threadpool(hand_out, runtime.current().games.store, [url])
    except gm.GamemakerError as error:
        return PlainTextResponse(str(error), 503)
    return Response(status_code=204)


async def _to_discord(request: Request) -> Response:
    running = runtime.current()
    async with request.form(max_files=MOST_WAITING) as form:
        files = (each for each in form.values() if isinstance(each, UploadFile))
        images = {each.filename or "": await each.read() for each in files}

    def send() -> None:
        if not (season := running.season(request.query_params.get("season", ""), "")):
            raise gm.RuleError("This season has been deleted.")
        running.discord.send_pictures(season, images)

    try:
        await run_in_threadpool(send)
    except gm.GamemakerError as error:
        return PlainTextResponse(str(error), 409)
    return Response(status_code=204)


_settled_version = RUSH.outwaited(lambda: runtime.current().version())


def _version(_: Request) -> Response:
    runtime.current().warm_up.later_pages()
    try:
        return PlainTextResponse(_settled_version())
    except gm.GamemakerError as error:
        return PlainTextResponse(str(error), 503)


def _clip(request: Request) -> Response:
    try:
        wanted = Clip.model_validate(dict(request.query_params))
        season = runtime.current().season(wanted.season, "")
        scenes = clip_scenes(season.journal, wanted.day, wanted.slot) if season else []
    except ValidationError:
        return PlainTextResponse("That choice cannot be read. Reload the page.", 400)
    except gm.GamemakerError as error:
        return PlainTextResponse(str(error), 503)
    if not scenes:
        return PlainTextResponse("That draw no longer stands. Choose another.", 404)
    return JSONResponse(scenes)


def _portrait(request: Request) -> Response:
    image = runtime.current().games.store.picture(request.path_params["id"])
    return Response(image, 200 if image else 404, media_type="image/webp")


ROUTES: list[BaseRoute] = [
    STYLED_PAGES,
    assets(""),
    Route("/portraits/{id}.webp", _portrait),
    Route("/_panel/reports", _reports, methods=["POST"]),
    Route("/_panel/handed-out", _handed_out, methods=["POST"]),
    Route("/_panel/to-discord", _to_discord, methods=["POST"]),
    Route("/_panel/picture", picture_tray.receive, methods=["POST"]),
    Route("/_panel/clip", _clip),
    Route("/_panel/version", _version),
]
