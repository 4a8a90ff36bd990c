"""The files that the ports serve, compressed once and kept in memory."""

import gzip
import hashlib
import re
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from gamemaker_dashboard.server.headers import policy

STATIC = Path(__file__).parents[1] / "static"
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = (".png", ".webp", ".woff2")
_PHONES_CODE = re.compile(r"(player|viewer|stage|table)/.+\.(js|css)")
_FOR_READERS = re.compile(rb"^ *(/\*.*?\*/|//[^\n]*)|^ +", re.MULTILINE | re.DOTALL)


class File:
    def __init__(self, body: bytes, suffix: str) -> None:
        self._body = body
        self._media_type = _MEDIA_TYPES[suffix]
        self._zipped = None if suffix in _ALREADY_COMPRESSED else gzip.compress(body, mtime=0)
        self._policy = policy(body.decode() if suffix == ".html" else "")
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'

    async def respond(self, request: Request) -> Response:
        headers = {
            # Browsers check each time, so that an upgrade never mixes old scripts with new.
            "Cache-Control": "no-cache",
            "Content-Security-Policy": self._policy,
            "ETag": self._tag,
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if request.headers.get("if-none-match") == self._tag:
            return Response(None, 304, headers)
        if self._zipped and "gzip" in request.headers.get("accept-encoding", ""):
            headers["Content-Encoding"] = "gzip"
            return Response(self._zipped, 200, headers, self._media_type)
        return Response(self._body, 200, headers, self._media_type)


@cache
def shipped(path: str) -> File:
    body = (STATIC / path).read_bytes()
    if _PHONES_CODE.fullmatch(path):
        # A phone needs no comments or indents. The lines stay, so that an error's number is true.
        body = _FOR_READERS.sub(lambda found: b"\n" * found[0].count(b"\n"), body)
    return File(body, Path(path).suffix)


def assets(*beginnings: str) -> Route:
    """Serve the files whose paths begin so. A request can only pick from these."""
    paths = {
        p.relative_to(STATIC).as_posix() for p in STATIC.rglob("*") if p.suffix in _MEDIA_TYPES
    }

    async def asset(request: Request) -> Response:
        path = request.path_params["path"]
        offered = path in paths and path.startswith(beginnings)
        return await respond(shipped(path) if offered else None, request)

    return Route("/assets/{path:path}", asset)


async def respond(file: File | None, request: Request) -> Response:
    if file is None:
        return PlainTextResponse("That is not on air.", 404, {"Cache-Control": "no-store"})
    return await file.respond(request)
