"""The webhook and the bot, on a thread and an event loop of their own, so that no spin waits."""

import asyncio
import logging
import threading
from collections.abc import Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

import discord

import gamemaker as gm
from gamemaker.views.panel.discord import accounts, player_on_discord
from gamemaker.views.panel.discord_keys import Keyring
from gamemaker_dashboard.discord_bot import status, troubles
from gamemaker_dashboard.discord_bot.bot import Bot, with_buttons
from gamemaker_dashboard.discord_bot.couriers import OUTSIDE, PAUSES, Courier
from gamemaker_dashboard.discord_bot.messages import Button, Message, composed
from gamemaker_dashboard.discord_bot.presses import at_home
from gamemaker_dashboard.discord_bot.standing import Reminded, Standing
from gamemaker_dashboard.discord_bot.webhook import Poster
from gamemaker_dashboard.server.loops import new_loop

STOP_SECONDS = 3.0
_AUTHENTICATION_FAILED = 4004

_log = logging.getLogger("gamemaker")


class Connection:
    def __init__(self, season: gm.Season, keyring: Keyring) -> None:
        self._season, self._keyring, keys = season, keyring, keyring.keys
        self._loop, self._stop = new_loop(), asyncio.Event()
        self._poster = keys.webhook and Poster(season, keyring, keys.webhook)
        self._bot: Bot | None = None
        self._courier = Courier("bot", season, keyring, partial(with_buttons, season), self._post)
        self._trouble: troubles.Trouble | None = None
        self._reminded: Reminded | None = None
        self._thread = threading.Thread(target=self._run, name="discord", daemon=True)
        self._thread.start()

    def standing(self) -> Standing:
        bot, posting = self._bot, self._poster and self._poster.courier.trouble
        trouble = self._trouble or self._courier.trouble
        return Standing(
            webhook_trouble=posting.words if posting else "",
            bot_trouble=trouble.words if trouble else "",
            connected=bool(bot and bot.connected),
            bot_name=bot.user.name if bot and bot.user else "",
            invitation=bot.invitation if bot else "",
            channels=tuple(bot.channels) if bot else (),
            reminded=self._reminded,
        )

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(2 * STOP_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._work())

    async def _work(self) -> None:
        couriers = [self._poster.run(self._stop)] if self._poster else []
        token = self._keyring.keys.token
        couriers += [self._courier.run(self._stop, partial(asyncio.sleep, 0))] if token else []
        carrying = list(map(_logged, couriers))
        staying = [_logged(self._stay_connected(token))] if token else []
        await self._stop.wait()
        # A message that is on its way may finish, so that it is not sent again.
        await asyncio.wait(carrying, timeout=STOP_SECONDS)
        for task in (*carrying, *staying):
            task.cancel()
        await asyncio.wait([*carrying, *staying], timeout=1)

    async def _stay_connected(self, token: str) -> None:
        """Once it has logged in, discord.py mends a dropped gateway by itself."""
        while self._trouble is not troubles.REVOKED:
            try:
                async with Bot(self._season, self._keyring) as bot:
                    await bot.login(token)
                    self._bot, self._trouble = bot, None
                    await bot.connect()
            except discord.LoginFailure:
                self._trouble = troubles.REVOKED
            except discord.ConnectionClosed as closed:
                revoked = closed.code == _AUTHENTICATION_FAILED
                self._trouble = troubles.REVOKED if revoked else troubles.UNREACHABLE
            # discord.py fails with an AttributeError if its very first connection cannot be made.
            except (*OUTSIDE, discord.DiscordException, AttributeError):
                self._trouble = troubles.UNREACHABLE
            self._bot = None
            await asyncio.sleep(PAUSES[-1])

    async def _post(self, message: Message, id_: str) -> None:
        if self._bot is None:
            raise ConnectionError
        await self._bot.post(message, id_)

    def remind(self) -> None:
        """Start messaging those who are missing. `standing` says how it went."""
        if self._reminded and not self._reminded.done:
            return
        if not (self._bot and self._bot.connected):
            raise gm.RuleError("The bot is not connected. See Discord on the Broadcast page.")
        self._reminded = Reminded(self._season.day, done=False)
        asyncio.run_coroutine_threadsafe(self._remind(self._bot), self._loop)

    async def _remind(self, bot: Bot) -> None:
        sent, missed = list[str](), list[str]()
        with suppress(gm.GamemakerError):
            for name, account, messages in await asyncio.to_thread(self._reminders):
                taken = account and await bot.whisper(account, messages)
                (sent if taken else missed).append(name)
        assert self._reminded
        self._reminded = Reminded(self._reminded.day, True, tuple(sent), tuple(missed))

    def _reminders(self) -> list[tuple[str, str | None, list[Message]]]:
        season, known, found = self._season, accounts(self._season), []
        for tribute in season.tributes():
            if status.still_to_do(view := player_on_discord(season, tribute.id).view()):
                button = Button("My tribute", str(at_home(season.id, view["day"])), "main")
                messages = composed([season.name, *status.heading(view)], [[button]])
                found.append((tribute.name, known.get(tribute.id), messages))
        return found


def _logged(work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
    async def guarded() -> None:
        try:
            await work
        except Exception:
            _log.exception("Discord's door has stopped.")

    return asyncio.create_task(guarded())
