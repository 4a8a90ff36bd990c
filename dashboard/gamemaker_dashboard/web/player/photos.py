"""Taking in players' photos, a few at a time, so that they hold up nobody's orders."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from gamemaker.common.limits import LARGEST_SENT_PICTURE
from gamemaker.files.pictures import sent_portrait
from gamemaker.services import sent_portraits
from gamemaker_dashboard.server.bodies import body_within
from gamemaker_dashboard.web.player.player_links import LinkHolder
from gamemaker_dashboard.web.player.rate_limit import TooOftenError

MOST_ON_THEIR_WAY = 16
_TOO_LARGE = f"The picture is over {LARGEST_SENT_PICTURE // 2**20} MB. Send a smaller copy."


class Photos:
    def __init__(self) -> None:
        self._senders: set[str] = set()
        self._reading = asyncio.Lock()

    async def answer(self, request: Request, holder: LinkHolder) -> Response:
        if request.method == "POST":
            return await self._take(request, holder)
        journal = holder.shared.season.journal
        if image := await asyncio.to_thread(sent_portraits.own_picture, journal, holder.key):
            return Response(image, media_type="image/webp")
        return JSONResponse({"error": "You have no portrait yet."}, 404)

    async def _take(self, request: Request, holder: LinkHolder) -> Response:
        if holder.key in self._senders or len(self._senders) >= MOST_ON_THEIR_WAY:
            raise TooOftenError("Other pictures are still arriving. Try again in a moment.")
        if not holder.photos.take():
            raise TooOftenError("That is a lot of pictures. Wait a minute, then try again.")
        self._senders.add(holder.key)
        try:
            photo = await body_within(request, LARGEST_SENT_PICTURE, _TOO_LARGE)
            async with self._reading:
                image = await asyncio.to_thread(sent_portrait, photo)
                journal = holder.shared.season.journal
                await asyncio.to_thread(sent_portraits.send_by_link, journal, holder.key, image)
        finally:
            self._senders.remove(holder.key)
        return JSONResponse({"recorded": True})
