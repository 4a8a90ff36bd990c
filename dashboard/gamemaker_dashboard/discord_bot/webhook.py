"""Posting through a channel's webhook."""

import asyncio
import time
from pathlib import Path
from typing import Any

import aiohttp
import discord

import gamemaker as gm
from gamemaker.host.objects import HostSeason
from gamemaker.services.discord_settings import DiscordSettings, Webhook
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker_dashboard.discord_bot import network
from gamemaker_dashboard.discord_bot.channel_posting import ChannelPoster
from gamemaker_dashboard.discord_bot.error_messages import FORUM, failure_of
from gamemaker_dashboard.discord_bot.messages import Message, bold, composed, shortened
from gamemaker_dashboard.discord_bot.pictures import Pictures
from gamemaker_dashboard.discord_bot.sending import arguments

TEST_SECONDS = 8.0
_LONGEST_THREAD_NAME = 100
_PATIENCE = aiohttp.ClientTimeout(total=120, connect=15)


def _session() -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=network.connector(), proxy=network.proxy(), timeout=_PATIENCE
    )


def _webhook(session: aiohttp.ClientSession, to: Webhook) -> discord.Webhook:
    return discord.Webhook.partial(to.id, to.token, session=session)


def _thread(to: Webhook) -> dict[str, Any]:
    return {"thread": discord.Object(to.thread)} if to.thread else {}


async def _send(
    session: aiohttp.ClientSession, to: Webhook, message: Message, **more: Any
) -> discord.WebhookMessage:
    given = arguments(message) | _thread(to) | more
    # Without `wait`, Discord may drop a message and still say yes.
    return await _webhook(session, to).send(**given, suppress_embeds=True, wait=True)


async def send_a_test(to: Webhook, season: str) -> Webhook:
    """Return the webhook to keep. In a forum, the test opens a post, where all the rest goes."""
    (message,) = composed([bold(season), "Gamemaker can post here."])
    try:
        async with _session() as session, asyncio.timeout(TEST_SECONDS):
            try:
                await _send(session, to, message)
                return to
            except discord.HTTPException as error:
                if error.code != FORUM:
                    raise
            name = shortened(season, _LONGEST_THREAD_NAME)
            opening = await _send(session, to, message, thread_name=name)
            return to.model_copy(update={"thread": opening.channel.id})
    except network.OUTSIDE as error:
        raise gm.GamemakerError(failure_of(error, "webhook").cause) from None


class WebhookOutlet:
    def __init__(self, season: HostSeason, settings_file: DiscordSettings, to: Webhook) -> None:
        self._settings_file, self._to = settings_file, to
        self._pictures = Pictures(settings_file.path)
        self._posted: list[Path] = []
        self.poster = ChannelPoster("webhook", season, settings_file, self)

    async def run(self, stop: asyncio.Event) -> None:
        async with _session() as self._session:
            await self.poster.run(stop)

    def write(self, told: Bulletin) -> list[Message]:
        if told.topics.isdisjoint(self._settings_file.keys.topics):
            return []
        files = {name: text.encode() for name, text in told.files.items()}
        return composed([bold(told.title), *told.lines], files=files)

    async def post(self, message: Message, id_: str) -> int:
        return (await _send(self._session, self._to, message)).id

    async def edit(self, id_: int, message: Message) -> None:
        given = arguments(message) | _thread(self._to)
        await _webhook(self._session, self._to).edit_message(id_, **given)

    async def when_idle(self) -> None:
        due = time.time() - self._settings_file.keys.delay
        # A batch that could not be deleted must not be posted again.
        if not self._posted and (batch := self._pictures.next_batch(due)):
            files = {path.name.partition(" ")[2]: path.read_bytes() for path in batch}
            await self.poster.deliver(", ".join(files), Message("", files=files), str(batch[0]))
            self._posted = batch
        if self._posted:
            self._pictures.drop(self._posted)
            self._posted = []
