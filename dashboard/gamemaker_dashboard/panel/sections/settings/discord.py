"""Setting Discord up: a webhook that posts, and a bot that takes orders."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from gamemaker.common.text import counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services.discord_settings import TOPICS
from gamemaker.services.links import accounts, set_account
from gamemaker_dashboard.discord_bot.door import Discord
from gamemaker_dashboard.discord_bot.health import Health
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import discord as shared
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import runtime

_LONGEST_SECRET = 300
_MAKING_A_WEBHOOK = (
    "In Discord, open the channel's settings, then Integrations, Webhooks and New Webhook.",
    "Press Copy Webhook URL, and paste it here.",
)
_THREADS = (
    "In a forum, Gamemaker opens a post for the season. To use a thread of your own, add ",
    tag("b", "?thread_id=", css="gm-unbroken"),
    " and the last number of its link to the address.",
)
_UNHIDING = (
    "To use one, open its settings in Discord, then Permissions, and give the bot View Channel "
    "and Send Messages. It can then be chosen here."
)
_MAKING_A_BOT = (
    "Open discord.com/developers/applications, press New Application, and name it for your Games.",
    "Open its Bot page. Leave every privileged intent off.",
    "Press Reset Token, then Copy, and paste it here. Show it to nobody.",
)


def discord(season: HostSeason, shown: HostSnapshot) -> None:
    door = runtime.current().discord
    if door.settings_file.fault:
        show.notice(door.settings_file.fault, "problem")
    if shared.follows_another(season):
        return
    shared.left_out(season)
    posts, bot = st.columns(2, gap="large")
    with posts:
        _webhook(door, season, door.health())
    with bot:
        _bot(door, season, shown, door.health())
    shared.claims(season, shown)


def _secret(name: str, label: str, button: str, use: Callable[[str], None], done: str) -> None:
    """It is typed into a hidden field, and never shown again."""

    # Not the form's own save, which would hold the games file while Discord takes its time.
    def send() -> None:
        typed.absorb()
        use(typed["secret"])
        typed.discard()

    with form(name, label) as typed, show.row():
        typed.text("secret", label, _LONGEST_SECRET, type="password", autocomplete="off")
        action(button, send, done, primary=True, draft=typed)


def _webhook(door: Discord, season: HostSeason, health: Health) -> None:
    show.section("Post to a channel", "Public news goes to Discord, once it has been revealed.")
    test, done = partial(door.send_a_test, season), "The test is in your channel."
    if health.webhook_failure:
        show.notice(health.webhook_failure, "problem")
    if not door.settings_file.keys.webhook:
        show.steps(_MAKING_A_WEBHOOK)
        show.text(*_THREADS, quiet=True)
    if not door.settings_file.keys.webhook or health.webhook_failure:
        _secret("discord-webhook", "The webhook's address", "Send a test", test, done)
    if not door.settings_file.keys.webhook:
        return

    def stored(_: HostSnapshot) -> Values:
        keys = door.settings_file.keys
        return {"delay": keys.delay, **{topic: topic in keys.topics for topic in TOPICS}}

    def save(name: str, value: Any) -> None:
        now = {**stored(season.revealed()), name: value}
        door.choose_posts([topic for topic in TOPICS if now[topic]], now["delay"])

    with form("discord-posts", "What Discord is told", stored) as typed:
        typed.save_each_edit(save)
        for topic, words in TOPICS.items():
            typed.tick(topic, words, True)
        typed.number("delay", "Delay in seconds, to match a stream", 0, width=260)
    with st.container(horizontal=True):
        action("Send another test", test, done)
        action("Stop posting", door.forget_webhook, "The webhook is forgotten.")


def _bot(door: Discord, season: HostSeason, shown: HostSnapshot, health: Health) -> None:
    show.section("Take orders with a bot", "Each player's status and orders pass through Discord.")
    keys = door.settings_file.keys
    if health.bot_failure:
        show.notice(health.bot_failure, "problem")
    if not keys.token:
        show.steps(_MAKING_A_BOT)
    if not keys.token or (health.bot_failure and not health.connected):
        start = partial(door.start_bot, season)
        _secret("discord-token", "The bot's token", "Start the bot", start, "The bot is starting.")
    if not keys.token:
        return
    state = "○ Not connected" if health.bot_failure else "○ Connecting…"
    show.text(tag("b", f"● {health.bot_name} is connected" if health.connected else state))
    if health.invitation:
        st.link_button("Add it to your server", health.invitation)
        show.text("It may only see channels and send messages.", quiet=True)
    if health.hidden_channels:
        hidden = counted(health.hidden_channels, "private channel")
        show.text(f"Discord hides {hidden} from the bot. {_UNHIDING}", quiet=True)
    _settings(door, season, health)
    if keys.channel:
        show.text("Players type /tribute there, claim theirs, and wait for you.", quiet=True)
        _players(season, shown)
    action("Stop the bot", door.forget_bot, "The bot is off, and its token is forgotten.")


def _settings(door: Discord, season: HostSeason, health: Health) -> None:
    present = door.settings_file.keys.channel
    # Text, since a browser rounds numbers as long as Discord's ids.
    channels = {str(each.id): each for each in (*filter(None, [present]), *health.channels)}

    def stored(_: HostSnapshot) -> Values:
        keys = door.settings_file.keys
        return {"channel": keys.channel and str(keys.channel.id), "allowance": keys.allowance}

    def save(name: str, value: Any) -> None:
        if name == "allowance":
            door.allow_sponsors(value)
        elif value:
            door.choose_channel(season, channels[value])

    if not channels:
        return
    with form("discord-bot", "The bot's settings", stored) as typed:
        typed.save_each_edit(save)
        names = {id_: each.name for id_, each in channels.items()}
        typed.choice("channel", "The channel for its buttons", names, placeholder="Choose one")
        typed.number("allowance", "Sponsors that a spectator may send a day", 0, width=300)


def _players(season: HostSeason, shown: HostSnapshot) -> None:
    known = accounts(season.journal)
    playing = {each.id: each.name for each in shown.tributes() if each.id in known}
    if not playing:
        return
    with form("discord-release", "Releasing a tribute") as typed, show.row():
        label = f"Confirmed players: {len(playing)}"
        typed.choice("who", label, playing, placeholder="Choose one to release")
        typed.save(
            "Release",
            lambda: set_account(season.journal, typed.given("who"), None),
            "That tribute can be claimed again.",
        )
