"""The latest public view, kept up with the games file."""

import asyncio
import hashlib
import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

from starlette.responses import Response

from gamemaker.host.objects import HostGames
from gamemaker.services.joining import OpenForm
from gamemaker_dashboard.server.following import following

LOOK_SECONDS = 0.025
STANDBY = {"season": None, "scene": {"kind": "title"}}


class Encoded:
    """A public view as JSON, apart from its `now`."""

    def __init__(self, view: dict[str, Any]) -> None:
        timeless = {key: value for key, value in view.items() if key != "now"}
        self._json = json.dumps(timeless, separators=(",", ":")).encode()
        self.version = hashlib.sha256(self._json).hexdigest()[:16]

    def stamped(self) -> bytes:
        """Return it with the time of this very moment."""
        return b'{"now":%.3f,%b' % (time.time(), self._json[1:])

    def response(self) -> Response:
        headers = {"Cache-Control": "no-store", "View-Version": self.version}
        return Response(self.stamped(), 200, headers, "application/json")


class Feed:
    """Reads and encodes each view once, however many are watching."""

    def __init__(self, games: HostGames) -> None:
        self._games, self._form = games, OpenForm(games.store)
        self._file_version: str | None = None
        self._until = 0.0
        self.view = Encoded(STANDBY)
        self.readings = 0
        """Goes up whenever anything public may have changed."""

    def following(self, on_change: Callable[[], None]) -> AbstractContextManager[None]:
        """The first view is read on entering, so a rejoining overlay never flashes the standby."""
        loop = asyncio.get_running_loop()

        def look() -> None:
            if self.refresh():
                with suppress(RuntimeError):  # The loop closed during a slow read.
                    loop.call_soon_threadsafe(on_change)

        return following("the season on air", look, LOOK_SECONDS)

    def refresh(self) -> bool:
        """Say whether the view has changed. After any fault, the last view stands."""
        # The file's version comes first, so that a write during the reading is noticed next time.
        version = self._games.store.database.file_version()
        if version == self._file_version and time.time() < self._until:
            return False
        before, showing = self.view, self._games.on_air.showing()
        self.view = Encoded(showing.view | self._form.invitation())
        self._file_version, self._until = version, showing.until
        self.readings += 1
        return self.view.version != before.version
