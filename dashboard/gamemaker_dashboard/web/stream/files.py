"""The files that the stream port serves, compressed once and kept in memory."""

import gzip
import hashlib

from starlette.requests import Request
from starlette.responses import Response

from gamemaker_dashboard.server.assets import STATIC

_PUBLIC_FOLDERS = ("stage", "viewer", "fonts")
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = (".webp", ".woff2")


class File:
    def __init__(self, body: bytes, suffix: str) -> None:
        self._body = body
        self._media_type = _MEDIA_TYPES[suffix]
        self._zipped = None if suffix in _ALREADY_COMPRESSED else gzip.compress(body, mtime=0)
        self._tag = f'W/"{hashlib.sha256(body).hexdigest()[:20]}"'

    async def respond(self, request: Request) -> Response:
        headers = {
            # Browsers check each time, so that an upgrade never mixes old scripts with new.
            "Cache-Control": "no-cache",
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


def public_assets() -> dict[str, File]:
    """Return the assets by path. A request can only pick from these, never reach the disk."""
    paths = [path for folder in _PUBLIC_FOLDERS for path in (STATIC / folder).rglob("*")]
    return {
        path.relative_to(STATIC).as_posix(): File(path.read_bytes(), path.suffix)
        for path in [STATIC / "emblem.svg", *paths]
        if path.suffix in _MEDIA_TYPES
    }
