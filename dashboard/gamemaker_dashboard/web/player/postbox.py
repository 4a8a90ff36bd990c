"""Saving the orders that arrive together with one write, since the disk is the slow part."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

import gamemaker as gm
from gamemaker.views.panel.links import one_write

_SENDERS = ThreadPoolExecutor(thread_name_prefix="orders")


async def on_a_senders_thread(send: Callable[[], None]) -> None:
    """Orders that wait for the file must not use up the threads on which views are read."""
    await asyncio.get_running_loop().run_in_executor(_SENDERS, send)


@dataclass
class _Letter:
    send: Callable[[], None]
    saved: bool = False
    refusal: gm.GamemakerError | None = None


class Postbox:
    """Each sending is still an entry of its own, and is refused on its own."""

    def __init__(self, season: gm.Season) -> None:
        self._season = season
        self._waiting: list[_Letter] = []
        self._writing = asyncio.Lock()

    async def post(self, send: Callable[[], None]) -> None:
        """Return once it is on the disk."""
        self._waiting.append(letter := _Letter(send))
        async with self._writing:
            if not letter.saved:
                # After a failed write, each letter is tried again by whoever posted it.
                others = [each for each in self._waiting if each is not letter]
                self._waiting = []
                await on_a_senders_thread(partial(self._save, [letter, *others]))
        if letter.refusal:
            raise letter.refusal

    def _save(self, letters: list[_Letter]) -> None:
        with one_write(self._season):
            for letter in letters:
                letter.refusal = None
                try:
                    letter.send()
                except (gm.RuleError, gm.InputError) as refusal:
                    letter.refusal = refusal
        for letter in letters:
            letter.saved = True
