"""Saving the orders that arrive together with one write, since the disk is the slow part."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import gamemaker as gm
from gamemaker.host.objects import HostSeason

_SENDERS = ThreadPoolExecutor(thread_name_prefix="orders")


async def on_a_senders_thread(send: Callable[[], None]) -> None:
    """Orders that wait for the file must not use up the threads on which views are read."""
    await asyncio.get_running_loop().run_in_executor(_SENDERS, send)


@dataclass
class _Sending:
    send: Callable[[], None]
    saved: bool = False
    refusal: gm.GamemakerError | None = None


class GroupCommit:
    """Each sending is still an entry of its own, and is refused on its own."""

    def __init__(self, season: HostSeason) -> None:
        self._season = season
        self._waiting: list[_Sending] = []
        self._writing = asyncio.Lock()

    async def post(self, send: Callable[[], None]) -> None:
        """Return once it is on the disk."""
        self._waiting.append(sending := _Sending(send))
        async with self._writing:
            if not sending.saved:
                # After a failed write, each sending is tried again by whoever posted it.
                others = [each for each in self._waiting if each is not sending]
                self._waiting = []
                await on_a_senders_thread(partial(self._save, [sending, *others]))
        if sending.refusal:
            raise sending.refusal

    def _save(self, sendings: list[_Sending]) -> None:
        with self._season.journal.transaction():
            for sending in sendings:
                sending.refusal = None
                try:
                    sending.send()
                except (gm.RuleError, gm.InputError) as refusal:
                    sending.refusal = refusal
        for sending in sendings:
            sending.saved = True
