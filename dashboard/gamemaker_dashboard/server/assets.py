"""The scripts, styles and fonts that ship with the panel."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[1] / "static"

# Some Windows machines call scripts plain text, which a browser then refuses to run.
mimetypes.add_type("text/javascript", ".js")


class _Revalidated(StaticFiles):
    """Makes browsers check each file, so that an upgrade never mixes old scripts with new."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response


ASSETS = Mount("/assets", _Revalidated(directory=STATIC))
