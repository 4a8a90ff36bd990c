"""Keeping the bot connected, and what it sends unasked: the day's buttons and direct messages."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

import gamemaker as gm
from gamemaker.views.audience.bulletins import Bulletin
from gamemaker.views.panel.discord import accounts, player_on_discord
from gamemaker.views.panel.discord_keys import Claim, Keyring, mark_told
from gamemaker_dashboard.discord_bot import couriers, status, troubles
from gamemaker_dashboard.discord_bot.bot import Bot
from gamemaker_dashboard.discord_bot.conversation import declined
from gamemaker_dashboard.discord_bot.messages import Button, Message, bold, composed, in_rows
from gamemaker_dashboard.discord_bot.network import OUTSIDE
from gamemaker_dashboard.discord_bot.offers import option_mark
from gamemaker_dashboard.discord_bot.presses import at_home
from gamemaker_dashboard.discord_bot.standing import Reminded, Standing

_AUTHENTICATION_FAILED = 4004


class BotRunner:
    def __init__(self, season: gm.Season, keyring: Keyring, token: str) -> None:
        self._season, self._keyring, self._token = season, keyring, token
        self._bot: Bot | None = None
        self._trouble: troubles.Trouble | None = None
        self._reminded: Reminded | None = None
        self._tried: dict[str, Claim] = {}
        """Declined claims whose direct message has had its one try."""
        self.courier = couriers.Courier("bot", season, keyring, self)

    def standing(self) -> Standing:
        bot = self._bot
        # A post that only waits for the bot to log in is no trouble.
        trouble = self._trouble or (self.courier.trouble if bot else None)
        return Standing(
            bot_trouble=trouble.words if trouble else "",
            connected=bool(bot and bot.connected),
            bot_name=bot.user.name if bot and bot.user else "",
            invitation=bot.invitation if bot else "",
            channels=tuple(bot.channels) if bot else (),
            hidden_channels=bot.hidden_channels if bot else 0,
            reminded=self._reminded,
        )

    async def stay_connected(self) -> None:
        """Once it has logged in, discord.py mends a dropped gateway by itself."""
        while self._trouble is not troubles.REVOKED:
            try:
                async with Bot(self._season, self._keyring) as bot:
                    await bot.login(self._token)
                    self._bot, self._trouble = bot, None
                    self.courier.wake()
                    await bot.connect()
            except discord.LoginFailure:
                self._trouble = troubles.REVOKED
            except discord.ConnectionClosed as closed:
                revoked = closed.code == _AUTHENTICATION_FAILED
                self._trouble = troubles.REVOKED if revoked else troubles.UNREACHABLE
            # discord.py fails with an AttributeError if its very first connection cannot be made.
            except (*OUTSIDE, discord.DiscordException, AttributeError) as error:
                untrusted = troubles.trouble_of(error, "bot") is troubles.UNTRUSTED
                self._trouble = troubles.UNTRUSTED if untrusted else troubles.UNREACHABLE
            except Exception:
                self._trouble = troubles.logged(self._trouble)
            self._bot = None
            await asyncio.sleep(couriers.PAUSES[-1])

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
        mark = partial(option_mark, told.question, told.poll)
        options = [
            Button(f"{key}) {words}", here.to("choose", mark(key, words)))
            for key, words in told.options.items()
        ]
        rows = [*in_rows(options), [Button("My tribute", str(here), "main")]]
        return composed([bold(told.title), *told.lines], rows)

    async def post(self, message: Message, id_: str) -> int:
        return await self._logged_in.post(message, id_)

    async def edit(self, id_: int, message: Message) -> None:
        await self._logged_in.edit(id_, message)

    async def when_idle(self) -> None:
        """Tell a declined player. One who takes no direct message reads it at their next press."""
        waiting = self._keyring.keys.declined
        self._tried = {each: claim for each, claim in self._tried.items() if each in waiting}
        account = next((each for each in waiting if waiting[each] != self._tried.get(each)), None)
        if account and (bot := self._bot) and bot.connected:
            messages = await asyncio.to_thread(self._declining, waiting[account])
            self._tried[account] = waiting[account]
            if await bot.whisper(account, messages):
                await asyncio.to_thread(mark_told, self._keyring, account)

    def _declining(self, claim: Claim) -> list[Message]:
        again = "To claim another tribute, type /tribute in the server."
        return composed([bold(self._season.name), declined(self._season, claim), again])

    def remind(self, loop: asyncio.AbstractEventLoop) -> None:
        """Start messaging those who are missing. `standing` says how it went."""
        if self._reminded and not self._reminded.done:
            return
        if not (self._bot and self._bot.connected):
            raise gm.RuleError("The bot is not connected. See Discord on the Broadcast page.")
        self._reminded = Reminded(self._season.day, done=False)
        asyncio.run_coroutine_threadsafe(self._remind(self._bot, self._reminded.day), loop)

    async def _remind(self, bot: Bot, day: int) -> None:
        sent, missed = list[str](), list[str]()
        try:
            with suppress(gm.GamemakerError):
                for name, account, messages in await asyncio.to_thread(self._reminders):
                    taken = account and await bot.whisper(account, messages)
                    (sent if taken else missed).append(name)
        except Exception:
            troubles.logged()
        self._reminded = Reminded(day, True, tuple(sent), tuple(missed))

    def _reminders(self) -> list[tuple[str, str | None, list[Message]]]:
        season, known, found = self._season, accounts(self._season), []
        for tribute in season.tributes():
            if status.still_to_do(view := player_on_discord(season, tribute.id).view()):
                button = Button("My tribute", str(at_home(season.id, view["day"])), "main")
                messages = composed([season.name, *status.heading(view)], [[button]])
                found.append((tribute.name, known.get(tribute.id), messages))
        return found
