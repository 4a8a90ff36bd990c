"""Keeping the bot connected, and what it sends unasked: the day's buttons and direct messages."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

import gamemaker as gm
from gamemaker.host.objects import HostSeason
from gamemaker.orders.day_offers import option_label
from gamemaker.orders.kinds import VOTE
from gamemaker.player import Player
from gamemaker.services.claims import mark_told
from gamemaker.services.discord_settings import Claim, DiscordSettings
from gamemaker.services.links import accounts
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker_dashboard.discord_bot import channel_posting, error_messages, status
from gamemaker_dashboard.discord_bot.bot import Bot
from gamemaker_dashboard.discord_bot.conversation import declined
from gamemaker_dashboard.discord_bot.health import Health, Reminded
from gamemaker_dashboard.discord_bot.menus import CHOOSE, offer_mark
from gamemaker_dashboard.discord_bot.messages import Button, Message, bold, composed, in_rows
from gamemaker_dashboard.discord_bot.network import OUTSIDE
from gamemaker_dashboard.discord_bot.presses import at_home

_AUTHENTICATION_FAILED = 4004


class BotRunner:
    def __init__(self, season: HostSeason, settings_file: DiscordSettings, token: str) -> None:
        self._season, self._settings_file, self._token = season, settings_file, token
        self._bot: Bot | None = None
        self._failure: error_messages.Failure | None = None
        self._reminded: Reminded | None = None
        self._tried: dict[str, Claim] = {}
        """Declined claims whose direct message has had its one try."""
        self.poster = channel_posting.ChannelPoster("bot", season, settings_file, self)

    def health(self) -> Health:
        bot = self._bot
        # A post that only waits for the bot to log in is no failure.
        failure = self._failure or (self.poster.failure if bot else None)
        return Health(
            bot_failure=failure.words if failure else "",
            connected=bool(bot and bot.connected),
            bot_name=bot.user.name if bot and bot.user else "",
            invitation=bot.invitation if bot else "",
            channels=tuple(bot.channels) if bot else (),
            hidden_channels=bot.hidden_channels if bot else 0,
            reminded=self._reminded,
        )

    async def stay_connected(self) -> None:
        """Once it has logged in, discord.py mends a dropped gateway by itself."""
        while self._failure is not error_messages.REVOKED:
            try:
                async with Bot(self._season, self._settings_file) as bot:
                    await bot.login(self._token)
                    self._bot, self._failure = bot, None
                    self.poster.wake()
                    await bot.connect()
            except discord.LoginFailure:
                self._failure = error_messages.REVOKED
            except discord.ConnectionClosed as closed:
                revoked = closed.code == _AUTHENTICATION_FAILED
                self._failure = error_messages.REVOKED if revoked else error_messages.UNREACHABLE
            # discord.py fails with an AttributeError if its very first connection cannot be made.
            except (*OUTSIDE, discord.DiscordException, AttributeError) as error:
                untrusted = error_messages.failure_of(error, "bot") is error_messages.UNTRUSTED
                self._failure = (
                    error_messages.UNTRUSTED if untrusted else error_messages.UNREACHABLE
                )
            except Exception:
                self._failure = error_messages.logged(self._failure)
            self._bot = None
            await asyncio.sleep(channel_posting.PAUSES[-1])

    @property
    def _logged_in(self) -> Bot:
        if self._bot is None:
            raise ConnectionError
        return self._bot

    def write(self, told: Bulletin) -> list[Message]:
        """After an outage, a day that is over gets no buttons."""
        if not told.subject or told.day != self._season.day:
            return []
        here = at_home(self._season.id, told.day)
        mark = partial(offer_mark, told.question, VOTE + told.poll if told.poll else "answer")
        labels = (option_label(*each) for each in told.options.items())
        options = [Button(label, here.to(CHOOSE, mark(label))) for label in labels]
        rows = [*in_rows(options), [Button("My tribute", str(here), "main")]]
        return composed([bold(told.title), *told.lines], rows)

    async def post(self, message: Message, id_: str) -> int:
        return await self._logged_in.post(message, id_)

    async def edit(self, id_: int, message: Message) -> None:
        await self._logged_in.edit(id_, message)

    async def when_idle(self) -> None:
        """Tell a declined player. One who takes no direct message reads it at their next press."""
        waiting = self._settings_file.keys.declined
        self._tried = {each: claim for each, claim in self._tried.items() if each in waiting}
        account = next((each for each in waiting if waiting[each] != self._tried.get(each)), None)
        if account and (bot := self._bot) and bot.connected:
            messages = await asyncio.to_thread(self._declining, waiting[account])
            self._tried[account] = waiting[account]
            if await bot.send_direct(account, messages):
                await asyncio.to_thread(mark_told, self._settings_file, account)

    def _declining(self, claim: Claim) -> list[Message]:
        again = "To claim another tribute, type /tribute in the server."
        return composed([bold(self._season.name), declined(self._season, claim), again])

    def remind(self, loop: asyncio.AbstractEventLoop) -> None:
        """Start messaging those who are missing. `health` says how it went."""
        if self._reminded and not self._reminded.done:
            return
        if not (self._bot and self._bot.connected):
            raise gm.RuleError("The bot is not connected. See Discord in Settings.")
        self._reminded = Reminded(self._season.day, done=False)
        asyncio.run_coroutine_threadsafe(self._remind(self._bot, self._reminded.day), loop)

    async def _remind(self, bot: Bot, day: int) -> None:
        sent, missed = list[str](), list[str]()
        try:
            with suppress(gm.GamemakerError):
                for name, account, messages in await asyncio.to_thread(self._reminders):
                    taken = account and await bot.send_direct(account, messages)
                    (sent if taken else missed).append(name)
        except Exception:
            error_messages.logged()
        self._reminded = Reminded(day, True, tuple(sent), tuple(missed))

    def _reminders(self) -> list[tuple[str, str | None, list[Message]]]:
        season, known, found = self._season, accounts(self._season.journal), []
        for tribute in season.tributes():
            if status.still_to_do(view := Player(season.journal, tribute.id, "discord").view()):
                button = Button("My tribute", str(at_home(season.id, view["day"])), "main")
                messages = composed([season.name, *status.heading(view)], [[button]])
                found.append((tribute.name, known.get(tribute.id), messages))
        return found
