"""Taking in many pictures, one at a time. Streamlit's own field would hold them all whole."""

import secrets
from collections import deque
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

import gamemaker as gm
from gamemaker.common.limits import LARGEST_PICTURE, LONGEST_OPTION, MOST_TRIBUTES
from gamemaker.common.text import tidy
from gamemaker.files.opened_picture import TOO_LARGE
from gamemaker.files.pictures import portrait
from gamemaker.inbox.portrait_files import TOO_MANY
from gamemaker_dashboard.server.bodies import body_within

_TRAYS: "WeakValueDictionary[str, Tray]" = WeakValueDictionary()


class Tray:
    """It lasts for as long as its tab holds it."""

    def __init__(self) -> None:
        self.id = secrets.token_hex()
        self.arrived: deque[tuple[str, bytes | str]] = deque()
        """Each file's name, with its portrait or with why it gives none."""
        self.room = MOST_TRIBUTES
        _TRAYS[self.id] = self


async def receive(request: Request) -> Response:
    if not (tray := _TRAYS.get(request.query_params.get("tray", ""))):
        return PlainTextResponse("This page is out of date. Reload it.", 409)
    if len(tray.arrived) >= tray.room:
        return PlainTextResponse(TOO_MANY, 413)
    name = tidy(request.query_params.get("name", "")[-LONGEST_OPTION:])
    try:
        photo = await body_within(request, LARGEST_PICTURE, TOO_LARGE)
        tray.arrived.append((name, await run_in_threadpool(portrait, photo)))
    except gm.InputError as error:
        tray.arrived.append((name, str(error)))
    return Response(status_code=204)
