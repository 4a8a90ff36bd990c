"""Posting through a channel's webhook."""

import asyncio
import time
from pathlib import Path

import aiohttp
import discord

import gamemaker as gm
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker.views.panel.discord_keys import Keyring, Webhook
from gamemaker_dashboard.discord_bot.couriers import OUTSIDE, Courier
from gamemaker_dashboard.discord_bot.messages import Message, bold, composed
from gamemaker_dashboard.discord_bot.pictures import Pictures
from gamemaker_dashboard.discord_bot.sending import arguments
from gamemaker_dashboard.discord_bot.troubles import DELETED, UNREACHABLE, trouble_of

TEST_SECONDS = 8.0
_PATIENCE = aiohttp.ClientTimeout(total=120, connect=15)
# No post is waiting yet, as the usual words for these would say.
_AFTER_A_TEST = {
    DELETED: "Discord knows no such webhook. Copy its address again.",
    UNREACHABLE: "Discord cannot be reached. Check the connection.",
}


async def _send(session: aiohttp.ClientSession, to: Webhook, message: Message) -> None:
    webhook = discord.Webhook.partial(to.id, to.token, session=session)
    # Without `wait`, Discord may drop a message and still say yes.
    await webhook.send(**arguments(message), suppress_embeds=True, wait=True)


async def send_a_test(to: Webhook, season: str) -> None:
    (message,) = composed([bold(season), "Gamemaker can post here."])
    try:
        async with aiohttp.ClientSession() as session, asyncio.timeout(TEST_SECONDS):
            await _send(session, to, message)
    except OUTSIDE as error:
        trouble = trouble_of(error, "webhook")
        raise gm.GamemakerError(_AFTER_A_TEST.get(trouble, trouble.words)) from None


class Poster:
    def __init__(self, season: gm.Season, keyring: Keyring, to: Webhook) -> None:
        self._keyring, self._to, self._pictures = keyring, to, Pictures(keyring.path)
        self._posted: list[Path] = []
        self.courier = Courier("webhook", season, keyring, self._write, self._post)

    async def run(self, stop: asyncio.Event) -> None:
        async with aiohttp.ClientSession(timeout=_PATIENCE) as self._session:
            await self.courier.run(stop, self._post_pictures)

    def _write(self, told: Bulletin) -> list[Message]:
        if told.topics.isdisjoint(self._keyring.keys.topics):
            return []
        files = {name: text.encode() for name, text in told.files.items()}
        return composed([bold(told.title), *told.lines], files=files)

    async def _post(self, message: Message, _: str) -> None:
        await _send(self._session, self._to, message)

    async def _post_pictures(self) -> None:
        due = time.time() - self._keyring.keys.delay
        # A batch that could not be deleted must not be posted again.
        if not self._posted and (batch := self._pictures.next_batch(due)):
            files = {path.name.partition(" ")[2]: path.read_bytes() for path in batch}
            await self.courier.deliver(Message("", files=files), "")
            self._posted = batch
        if self._posted:
            self._pictures.drop(self._posted)
            self._posted = []
