"""The webhook and the bot, on a thread and an event loop of their own, so that no spin waits."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

import gamemaker as gm
from gamemaker.views.panel.discord_keys import Keyring
from gamemaker_dashboard.discord_bot import troubles
from gamemaker_dashboard.discord_bot.bot_runner import BotRunner
from gamemaker_dashboard.discord_bot.standing import Standing
from gamemaker_dashboard.discord_bot.webhook import Poster
from gamemaker_dashboard.server.loops import new_loop

STOP_SECONDS = 3.0


class Connection:
    def __init__(self, season: gm.Season, keyring: Keyring) -> None:
        keys = keyring.keys
        self._loop, self._stop = new_loop(), asyncio.Event()
        self._poster = Poster(season, keyring, keys.webhook) if keys.webhook else None
        self._runner = BotRunner(season, keyring, keys.token) if keys.token else None
        self._couriers = [each.courier for each in (self._poster, self._runner) if each]
        self._thread = threading.Thread(target=self._run, name="discord", daemon=True)
        self._thread.start()

    def standing(self) -> Standing:
        posting = self._poster and self._poster.courier.trouble
        return (self._runner.standing() if self._runner else Standing())._replace(
            webhook_trouble=posting.words if posting else "",
            left_out=tuple(each for courier in self._couriers for each in courier.left_out),
        )

    def dismiss_left_out(self) -> None:
        for courier in self._couriers:
            courier.left_out = ()

    def try_again(self) -> None:
        """Cut short the pause after a failure."""
        for courier in self._couriers:
            self._soon(courier.wake)

    def remind(self) -> None:
        if self._runner is None:
            raise gm.RuleError("The bot is off. Set it up on the Broadcast page.")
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
        carrying = (
            [self._watched(self._poster, self._poster.run(self._stop))] if self._poster else []
        )
        staying = []
        if runner := self._runner:
            carrying.append(self._watched(runner, runner.courier.run(self._stop)))
            staying.append(self._watched(runner, runner.stay_connected()))
        await self._stop.wait()
        # A message that is on its way may finish, so that it is not sent again.
        await asyncio.wait(carrying, timeout=STOP_SECONDS)
        for task in (*carrying, *staying):
            task.cancel()
        await asyncio.wait([*carrying, *staying], timeout=1)

    def _watched(
        self, half: Poster | BotRunner, work: Coroutine[Any, Any, None]
    ) -> asyncio.Task[None]:
        async def guarded() -> None:
            try:
                await work
            except Exception:
                half.courier.trouble = troubles.logged()

        return asyncio.create_task(guarded())
