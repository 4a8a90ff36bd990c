"""The webhook and the bot, on a thread and an event loop of their own, so that no spin waits."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import gamemaker as gm
from gamemaker.host.objects import HostSeason
from gamemaker.services.discord_settings import DiscordSettings
from gamemaker_dashboard.discord_bot import error_messages
from gamemaker_dashboard.discord_bot.bot_runner import BotRunner
from gamemaker_dashboard.discord_bot.health import Health
from gamemaker_dashboard.discord_bot.webhook import WebhookOutlet
from gamemaker_dashboard.server.loops import new_loop

STOP_SECONDS = 3.0


class Connection:
    def __init__(self, season: HostSeason, settings_file: DiscordSettings) -> None:
        keys = settings_file.keys
        self._loop, self._stop = new_loop(), asyncio.Event()
        self._webhook = WebhookOutlet(season, settings_file, keys.webhook) if keys.webhook else None
        self._runner = BotRunner(season, settings_file, keys.token) if keys.token else None
        self._posters = [each.poster for each in (self._webhook, self._runner) if each]
        self._thread = threading.Thread(target=self._run, name="discord", daemon=True)
        self._thread.start()

    def health(self) -> Health:
        posting = self._webhook and self._webhook.poster.failure
        return (self._runner.health() if self._runner else Health())._replace(
            webhook_failure=posting.words if posting else "",
            left_out=tuple(each for poster in self._posters for each in poster.left_out),
        )

    def dismiss_left_out(self) -> None:
        for poster in self._posters:
            poster.left_out = ()

    def try_again(self) -> None:
        """Cut short the pause after a failure."""
        for poster in self._posters:
            self._soon(poster.wake)

    def remind(self) -> None:
        if self._runner is None:
            raise gm.RuleError(error_messages.BOT_IS_OFF)
        self._runner.remind(self._loop)

    def close(self) -> None:
        self._soon(self._stop.set)
        self.try_again()
        self._thread.join(2 * STOP_SECONDS)

    def _soon(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The loop has already ended.
            self._loop.call_soon_threadsafe(call)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._work())

    async def _work(self) -> None:
        carrying, staying = [], []
        if webhook := self._webhook:
            carrying.append(self._watched(webhook, webhook.run(self._stop)))
        if runner := self._runner:
            carrying.append(self._watched(runner, runner.poster.run(self._stop)))
            staying.append(self._watched(runner, runner.stay_connected()))
        await self._stop.wait()
        # A message that is on its way may finish, so that it is not sent again.
        await asyncio.wait(carrying, timeout=STOP_SECONDS)
        for task in (*carrying, *staying):
            task.cancel()
        await asyncio.wait([*carrying, *staying], timeout=1)

    def _watched(
        self, half: WebhookOutlet | BotRunner, work: Coroutine[Any, Any, None]
    ) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                half.poster.failure = error_messages.logged()

        return asyncio.create_task(guarded())
