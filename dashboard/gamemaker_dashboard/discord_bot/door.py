"""What the host does about Discord. While it is off, discord.py is never imported."""

import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING

import gamemaker as gm
from gamemaker.common.text import whole_number
from gamemaker.views.audience.bulletins import Topic
from gamemaker.views.panel import discord as season_side
from gamemaker.views.panel.discord_keys import (
    TOPICS,
    Channel,
    Keys,
    Progress,
    keyring_of,
    settle_claim,
)
from gamemaker.views.panel.links import season_by_id
from gamemaker_dashboard.discord_bot import troubles
from gamemaker_dashboard.discord_bot.pasted import checked_token, webhook_at
from gamemaker_dashboard.discord_bot.pictures import Pictures
from gamemaker_dashboard.discord_bot.standing import Standing
from gamemaker_dashboard.server import loops

if TYPE_CHECKING:
    from gamemaker_dashboard.discord_bot.connection import Connection

LONGEST_DELAY, MOST_SPONSORS_A_DAY = 600, 20


class Discord:
    """It follows one season at a time."""

    def __init__(self, games: gm.Games) -> None:
        self._games = games
        self.keyring = keyring_of(games)
        self._pictures = Pictures(self.keyring.path)
        self._turn = threading.RLock()
        self._connection: Connection | None = None
        self._faulty = False

    def follows(self, season: gm.Season) -> bool:
        return self.keyring.exists and self.keyring.keys.season == season.id

    def posts_for(self, season: gm.Season) -> bool:
        return self.follows(season) and self.keyring.keys.webhook is not None

    def standing(self) -> Standing:
        if connection := self._connection:
            return connection.standing()
        if not self._faulty:
            return Standing()
        keys, words = self.keyring.keys, troubles.FAULTY.words
        return Standing(words * bool(keys.webhook), words * bool(keys.token))

    def pulse(self) -> object:
        """Return something that changes with all that the panel shows of Discord."""
        if not self.keyring.exists:
            return None
        keys = self.keyring.keys.model_dump(exclude={"progress", "declined", "salt"})
        return self.standing(), keys, self.keyring.fault

    def start(self) -> None:
        """It never fails, since the panel must start whatever is wrong with Discord."""
        with self._turn:
            self._faulty = False
            try:
                if self._connection is None and self.keyring.exists and self.keyring.keys.on:
                    from gamemaker_dashboard.discord_bot.connection import Connection

                    season = season_by_id(self._games, self.keyring.keys.season)
                    self._connection = Connection(season, self.keyring)
            except Exception:
                troubles.logged()
                self._faulty = True

    def close(self) -> None:
        with self._turn:
            if self._connection:
                self._connection.close()
            self._connection = None

    @contextmanager
    def _afresh(self) -> Iterator[None]:
        with self._turn:
            self.close()
            try:
                yield
            finally:
                self.start()

    @contextmanager
    def _changing_for(self, season: gm.Season) -> Iterator[Keys]:
        """A channel hears what happens from now on, and the bot posts today's buttons too."""
        now, dawn = season_side.latest_place(season), season_side.place_before_dawn(season)
        with self.keyring.changing() as keys:
            if keys.season != season.id:
                keys.season, keys.claims, keys.declined, keys.progress = season.id, {}, {}, {}
            yield keys
            for way, start in {
                "webhook": keys.webhook and now,
                "bot": keys.channel and dawn,
            }.items():
                if start:
                    keys.progress.setdefault(way, Progress(**start._asdict()))

    def follow(self, season: gm.Season) -> None:
        with self._afresh(), self._changing_for(season):
            self._pictures.drop(self._pictures.waiting())

    def dismiss_left_out(self) -> None:
        if connection := self._connection:
            connection.dismiss_left_out()

    # The webhook

    def send_a_test(self, season: gm.Season, address: str | None = None) -> None:
        """Test a new address, which is kept only if that works, or else the present one."""
        webhook = self.keyring.keys.webhook if address is None else webhook_at(address)
        if webhook is None:
            raise gm.RuleError("There is no webhook. Paste its address first.")
        try:
            from gamemaker_dashboard.discord_bot.webhook import send_a_test

            with ThreadPoolExecutor(1) as apart:
                webhook = apart.submit(loops.run, send_a_test(webhook, season.name)).result()
        except gm.GamemakerError:
            raise
        except Exception:
            raise gm.GamemakerError(troubles.logged().cause) from None
        with self._afresh(), self._changing_for(season) as keys:
            keys.webhook = webhook

    def choose_posts(self, topics: list[Topic], delay: int) -> None:
        with self.keyring.changing() as keys:
            keys.topics = [each for each in TOPICS if each in topics]
            keys.delay = whole_number(delay, "The delay, in seconds,", 0, LONGEST_DELAY)

    def send_pictures(self, season: gm.Season, images: Mapping[str, bytes]) -> None:
        if not self.posts_for(season):
            raise gm.RuleError("This season has no webhook. Set one up on the Broadcast page.")
        self._pictures.add(images)

    def forget_webhook(self) -> None:
        with self._afresh(), self.keyring.changing() as keys:
            keys.webhook = None
            keys.progress.pop("webhook", None)
            self._pictures.drop(self._pictures.waiting())

    # The bot

    def start_bot(self, season: gm.Season, token: str) -> None:
        token = checked_token(token)
        with self._afresh(), self._changing_for(season) as keys:
            keys.token = token

    def choose_channel(self, season: gm.Season, channel: Channel) -> None:
        with self._changing_for(season) as keys:
            if keys.channel != channel:
                keys.progress.pop("bot", None)
            keys.channel = channel
        if connection := self._connection:
            connection.try_again()

    def allow_sponsors(self, a_day: int) -> None:
        with self.keyring.changing() as keys:
            keys.allowance = whole_number(a_day, "The allowance", 0, MOST_SPONSORS_A_DAY)

    def settle_claim(self, season: gm.Season, account: str, tribute: int, *, confirm: bool) -> None:
        settle_claim(season, self.keyring, account, tribute, confirm=confirm)

    def remind(self) -> None:
        if self._connection is None:
            raise gm.RuleError("The bot is off. Set it up on the Broadcast page.")
        self._connection.remind()

    def forget_bot(self) -> None:
        with self._afresh(), self.keyring.changing() as keys:
            keys.token, keys.channel, keys.claims, keys.declined = "", None, {}, {}
            keys.progress.pop("bot", None)
