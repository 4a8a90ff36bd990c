"""Carrying the season's news to a channel: in order, when it is due, and each message once."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

import aiohttp
import discord

import gamemaker as gm
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker.views.panel.discord import Place, news_after
from gamemaker.views.panel.discord_keys import Keyring, Progress
from gamemaker_dashboard.discord_bot.messages import Message, mark_of
from gamemaker_dashboard.discord_bot.troubles import Trouble, trouble_of

LOOK_SECONDS = 0.25
PAUSES = (1.0, 2.0, 5.0, 15.0)
"""After each failure in a row."""
OUTSIDE = (discord.HTTPException, aiohttp.ClientError, OSError)

Name = Literal["webhook", "bot"]
Send = Callable[[Message, str], Awaitable[object]]
"""Its second argument is the same for each try of one message."""


class Courier:
    def __init__(
        self,
        name: Name,
        season: gm.Season,
        keyring: Keyring,
        write: Callable[[Bulletin], list[Message]],
        send: Send,
    ) -> None:
        self._name, self._season, self._keyring = name, season, keyring
        self._write, self._send = write, send
        self._failures = 0
        self._unsaved = ""
        """The id of a message that has gone, until its place is saved. It must not go again."""
        self.trouble: Trouble | None = None

    async def run(self, stop: asyncio.Event, when_idle: Callable[[], Awaitable[None]]) -> None:
        """It looks at `stop` only between messages, so that none is left in doubt."""
        while not stop.is_set() and not (self.trouble and self.trouble.final):
            pause = LOOK_SECONDS
            try:
                if await self._deliver_one():
                    pause = 0
                else:
                    await when_idle()
                self._failures = 0
            except OUTSIDE as error:
                self.trouble = trouble_of(error, self._name)
                pause = PAUSES[min(self._failures, len(PAUSES) - 1)]
                self._failures += 1
            except gm.GamemakerError:
                pause = PAUSES[0]  # The panel says what is wrong with the file.
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), pause)

    async def deliver(self, message: Message, id_: str) -> None:
        """A message that Discord will never take must not hold up the rest."""
        try:
            await self._send(message, id_)
            self.trouble = self.trouble if self.trouble and self.trouble.left_out else None
        except discord.HTTPException as error:
            self.trouble = trouble_of(error, self._name)
            if not self.trouble.left_out:
                raise

    async def _deliver_one(self) -> bool:
        if not (was := self._keyring.keys.progress.get(self._name)):
            return False
        if not (news := await asyncio.to_thread(self._next_news, was)):
            return False
        place, messages = news
        id_ = mark_of(self._season.id, place, was.parts)
        if was.parts < len(messages) and id_ != self._unsaved:
            await self.deliver(messages[was.parts], id_)
            self._unsaved = id_
        done = was.parts + 1 >= len(messages)
        now = (
            Progress(**place._asdict()) if done else was.model_copy(update={"parts": was.parts + 1})
        )
        with self._keyring.changing() as keys:
            if keys.progress.get(self._name) == was:
                keys.progress[self._name] = now
        self._unsaved = ""
        return True

    def _next_news(self, was: Progress) -> tuple[Place, list[Message]] | None:
        # Players need the bot's buttons at once, and those spoil nothing.
        delay = self._keyring.keys.delay * (self._name == "webhook")
        news = news_after(self._season, Place(was.number, was.at), time.time() - delay)
        return news and (news[0], [message for each in news[1] for message in self._write(each)])
