"""The bot, as discord.py runs it: it answers presses, and sends what it is given."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any

import discord
from discord import app_commands, ui

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SENTENCE, MOST_TRIBUTES
from gamemaker.errors import NotYetError
from gamemaker.host.objects import HostSeason
from gamemaker.services.discord_settings import Channel, DiscordSettings
from gamemaker_dashboard.discord_bot.conversation import Conversation, Visit
from gamemaker_dashboard.discord_bot.messages import Message, composed
from gamemaker_dashboard.discord_bot.network import OUTSIDE, connector, proxy
from gamemaker_dashboard.discord_bot.presses import HOME, SPONSOR, WRITE, Press
from gamemaker_dashboard.discord_bot.sending import arguments

PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True)
DRAW_SECONDS, RETRY_SECONDS = 120, 0.5
"""How long an order waits for the draws to be revealed."""
_COMMANDS = {
    "tribute": (HOME, "Claim your tribute, see how they are, and send their orders"),
    "sponsor": (SPONSOR, "Send a sponsor to a tribute, as a spectator"),
}
_HIDDEN = "___hidden___"
"""The name that Discord gives each channel that the bot may not view."""
_BUSY = "The host's computer could not take that just now. Press it again in a moment."

_log = logging.getLogger("gamemaker")
# It warns at each start that it has no voice support.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Bot(discord.Client):
    def __init__(self, season: HostSeason, settings_file: DiscordSettings) -> None:
        # It hears of servers and their channels, and reads no message.
        intents = discord.Intents(guilds=True)
        super().__init__(intents=intents, max_messages=None, connector=connector(), proxy=proxy())
        self._season, self._settings_file = season, settings_file
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        # Orders that wait for the games file must leave a thread for everyone else.
        self._threads = ThreadPoolExecutor(2 * MOST_TRIBUTES, "discord-press")
        self.connected = False
        self._tree = app_commands.CommandTree(self)
        for name, (_, does) in _COMMANDS.items():
            self._tree.command(name=name, description=does)(_answered_with_the_rest)

    async def setup_hook(self) -> None:
        await self._tree.sync()

    async def on_connect(self) -> None:
        self.connected = True

    on_resumed = on_connect

    async def on_disconnect(self) -> None:
        self.connected = False

    async def on_error(self, event_method: str, /, *_: Any, **__: Any) -> None:
        _log.exception("The Discord bot failed in %s.", event_method)

    @property
    def invitation(self) -> str:
        id_ = self.application_id
        return discord.utils.oauth_url(id_, permissions=PERMISSIONS) if id_ else ""

    @property
    def channels(self) -> list[Channel]:
        return [
            Channel(id=each.id, server=server.id, name=f"#{each.name} in {server.name}")
            for server in self.guilds
            for each in server.text_channels
            if each.name != _HIDDEN
        ]

    @property
    def hidden_channels(self) -> int:
        return sum(each.name == _HIDDEN for server in self.guilds for each in server.text_channels)

    @contextmanager
    def _sending(self) -> Iterator[None]:
        """discord.py closes itself when Discord turns it away, even under a waiting request."""
        try:
            yield
        except RuntimeError as error:
            if self.is_closed():
                raise ConnectionError from error
            raise

    @property
    def _channel(self) -> discord.PartialMessageable:
        if not (channel := self._settings_file.keys.channel):
            raise ConnectionError
        return self.get_partial_messageable(channel.id)

    async def post(self, message: Message, id_: str) -> int:
        # Discord drops a second message with the same nonce.
        with self._sending():
            sent = await self._channel.send(**arguments(message), suppress_embeds=True, nonce=id_)
        return sent.id

    async def edit(self, id_: int, message: Message) -> None:
        given = arguments(message)
        with self._sending():
            await self._channel.get_partial_message(id_).edit(view=given.pop("view", None), **given)

    async def send_direct(self, account: str, messages: list[Message]) -> bool:
        """Send a direct message, and say whether Discord took it."""
        with suppress(*OUTSIDE), self._sending():
            channel = await self.create_dm(discord.Object(int(account)))
            for message in messages:
                await channel.send(**arguments(message), suppress_embeds=True)
            return True
        return False

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: dict[str, Any] = dict(interaction.data or {})
        press = Press.read(next(iter(data.get("values", ())), data.get("custom_id", "")))
        # A delivery that Discord has seen answered, or has given up on, must change nothing.
        with suppress(*OUTSIDE), self._sending():
            if press and press.screen.startswith(WRITE) and "components" not in data:
                await interaction.response.send_modal(_own_words(press))
                return
            # The answer does not wait for this player's earlier presses, but the order does.
            deferring = asyncio.create_task(_defer(interaction))
            async with self._turns[interaction.user.id]:
                await deferring
                await _show(interaction, await self._answer(interaction, data, press))

    async def _answer(
        self, interaction: discord.Interaction, data: dict[str, Any], press: Press | None
    ) -> list[Message]:
        channel, user = self._settings_file.keys.channel, interaction.user
        if channel is None or interaction.guild_id not in (None, channel.server):
            return composed(["No Games are being played here yet. Ask the host."])
        visit = Visit(str(user.id), user.name, str(interaction.id), _typed(data))

        def answer() -> list[Message]:
            talk = Conversation(self._season, self._settings_file, visit)
            if interaction.guild_id is None and not talk.is_a_player:
                return composed(["Use this in the server where the Games are played."])
            known = _COMMANDS.get(data.get("name", ""))
            return talk.command(known[0]) if known else talk.answer(press)

        return await _once_revealed(answer, self._threads)


async def _answered_with_the_rest(interaction: discord.Interaction) -> None:
    """`on_interaction` answers commands too."""


async def _once_revealed(answer: Callable[[], list[Message]], threads: Executor) -> list[Message]:
    for _ in range(int(DRAW_SECONDS / RETRY_SECONDS)):
        try:
            return await asyncio.get_running_loop().run_in_executor(threads, answer)
        except NotYetError:
            await asyncio.sleep(RETRY_SECONDS)
        except gm.GamemakerError:
            break  # Its words may hold the path of the games file.
    return composed([_BUSY])


async def _defer(interaction: discord.Interaction) -> None:
    """A private screen is replaced by the next. Anything else gets a private reply."""
    private = interaction.message and interaction.message.flags.ephemeral
    await interaction.response.defer(ephemeral=True, thinking=not private)


async def _show(interaction: discord.Interaction, messages: list[Message]) -> None:
    first = arguments(messages[0])
    await interaction.edit_original_response(view=first.pop("view", None), **first)
    for message in messages[1:]:
        await interaction.followup.send(**arguments(message), ephemeral=True, suppress_embeds=True)


def _own_words(press: Press) -> ui.Modal:
    modal = ui.Modal(title="Ask the host", custom_id=str(press))
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="words", style=discord.TextStyle.paragraph, max_length=LONGEST_SENTENCE
    )
    modal.add_item(ui.Label(text="Your request", component=box))
    modal.stop()
    return modal


def _typed(data: dict[str, Any]) -> str:
    return "".join(
        each.get("component", {}).get("value", "") for each in data.get("components", ())
    )
