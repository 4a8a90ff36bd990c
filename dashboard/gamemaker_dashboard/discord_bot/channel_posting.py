"""Carrying the season's news to a channel: in order, when it is due, and each message once."""

import asyncio
import time
from contextlib import suppress
from typing import Literal, Protocol

import discord

import gamemaker as gm
from gamemaker.host.discord import Place, news_after
from gamemaker.host.objects import HostSeason
from gamemaker.services.discord_settings import DiscordSettings, Progress, UnsavedError
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker_dashboard.discord_bot import error_messages, withdrawals
from gamemaker_dashboard.discord_bot.error_messages import Failure, failure_of
from gamemaker_dashboard.discord_bot.health import LeftOut
from gamemaker_dashboard.discord_bot.messages import Message, mark_of
from gamemaker_dashboard.discord_bot.network import OUTSIDE

LOOK_SECONDS = 0.25
PAUSES = (1.0, 2.0, 5.0, 15.0)
"""After each failure in a row."""

Name = Literal["webhook", "bot"]
_Part = tuple[Bulletin, int, Message]


class Outlet(Protocol):
    """A way into a channel."""

    def write(self, told: Bulletin) -> list[Message]: ...

    async def post(self, message: Message, id_: str) -> int:
        """Return Discord's id for it. Ours is the same for each try of one message."""

    async def edit(self, id_: int, message: Message) -> None: ...

    async def when_idle(self) -> None: ...


class ChannelPoster:
    def __init__(
        self, name: Name, season: HostSeason, settings_file: DiscordSettings, outlet: Outlet
    ) -> None:
        self._name, self._outlet = name, outlet
        self._season, self._settings_file = season, settings_file
        self._failures = 0
        self._unsaved: dict[str, int | None] = {}
        """A message that has gone, until that is saved. It must not go again."""
        self._woken = asyncio.Event()
        self.failure: Failure | None = None
        self.left_out: tuple[LeftOut, ...] = ()

    async def run(self, stop: asyncio.Event) -> None:
        """It looks at `stop` only between messages, so that none is left in doubt."""
        while not stop.is_set() and not (self.failure and self.failure.final):
            self._woken.clear()
            pause = await self._try_once()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), pause)

    def wake(self) -> None:
        self._woken.set()

    async def _try_once(self) -> float:
        """Return how long to pause. A failure lasts only until a try meets none."""
        try:
            if not (busy := await self._carry_one()):
                await self._forget_what_was_reworded()
                await self._outlet.when_idle()
        except OUTSIDE as error:
            self.failure = failure_of(error, self._name)
        except UnsavedError as error:
            self.failure = Failure(str(error))
        except gm.GamemakerError:
            return PAUSES[0]  # The panel says what is wrong with the games file.
        except Exception:
            self.failure = error_messages.logged(self.failure)
        else:
            self.failure, self._failures = None, 0
            return 0 if busy else LOOK_SECONDS
        self._failures += 1
        return PAUSES[min(self._failures, len(PAUSES)) - 1]

    async def deliver(
        self, title: str, message: Message, id_: str, told: Bulletin | None = None
    ) -> int | None:
        """A message that Discord will never take must not hold up the rest."""
        if id_ not in self._unsaved:
            try:
                self._unsaved[id_] = await self._outlet.post(message, id_)
            except discord.HTTPException as error:
                if failure_of(error, self._name) is not error_messages.REFUSED:
                    raise
                self._unsaved[id_] = None
                self.left_out += (LeftOut(title, error.code, told),)
        return self._unsaved[id_]

    async def _forget_what_was_reworded(self) -> None:
        """A refused question that the host has replaced is no longer missing."""
        for each in self.left_out:
            if each.told and not await asyncio.to_thread(
                withdrawals.stands, self._season, each.told
            ):
                self.left_out = tuple(other for other in self.left_out if other is not each)

    async def _carry_one(self) -> bool:
        if not (was := self._settings_file.keys.progress.get(self._name)):
            return False
        # The news is read first, so that whatever it replaces is seen to need withdrawing.
        news = await asyncio.to_thread(self._next_news, was)
        now = await self._withdraw_one(was) or (news and await self._tell_one(was, *news))
        if not now:
            return False
        await asyncio.to_thread(self._save, was, now)
        self._unsaved.clear()
        return True

    def _save(self, was: Progress, now: Progress) -> None:
        with self._settings_file.changing() as keys:
            if keys.progress.get(self._name) == was:
                keys.progress[self._name] = now

    async def _withdraw_one(self, was: Progress) -> Progress | None:
        if not (due := await asyncio.to_thread(withdrawals.next_due, self._season, was.posted)):
            return None
        posted, notice = due
        try:
            await self._outlet.edit(posted.id, withdrawals.struck_out(posted))
        except discord.HTTPException as error:
            if failure_of(error, self._name) is not error_messages.REFUSED:
                raise
        if notice:
            await self.deliver(f"Withdrawn: {posted.title}", notice, mark_of(posted.id))
        return was.model_copy(update={"posted": [each for each in was.posted if each != posted]})

    async def _tell_one(self, was: Progress, place: Place, parts: list[_Part]) -> Progress:
        posted = was.posted
        for told, part, message in parts[was.parts : was.parts + 1]:
            if await asyncio.to_thread(withdrawals.is_news, self._season, told, part, posted):
                id_ = mark_of(self._season.id, place, was.parts)
                if (taken := await self.deliver(told.title, message, id_, told)) and told.subject:
                    posted = [*posted, withdrawals.record_of(told, part, taken)]
        if was.parts + 1 < len(parts):
            return Progress(number=was.number, at=was.at, parts=was.parts + 1, posted=posted)
        return Progress(**place._asdict(), posted=posted)

    def _next_news(self, was: Progress) -> tuple[Place, list[_Part]] | None:
        # Players need the bot's buttons at once, and those spoil nothing.
        delay = self._settings_file.keys.delay if self._name == "webhook" else 0
        news = news_after(self._season.journal, Place(was.number, was.at), time.time() - delay)
        if not news:
            return None
        place, bulletins = news
        return place, [
            (told, *each) for told in bulletins for each in enumerate(self._outlet.write(told))
        ]
