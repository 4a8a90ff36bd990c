"""What the host does about Discord. While it is off, discord.py is never imported."""

import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING

import gamemaker as gm
from gamemaker.common.text import whole_number
from gamemaker.host.discord import latest_place, place_before_dawn
from gamemaker.host.objects import HostGames, HostSeason, season_by_id
from gamemaker.services import claims
from gamemaker.services.discord_settings import TOPICS, Channel, Keys, Progress, beside
from gamemaker.views.audience.bulletins import Topic
from gamemaker_dashboard.discord_bot import error_messages
from gamemaker_dashboard.discord_bot.health import Health
from gamemaker_dashboard.discord_bot.pasted import checked_token, webhook_at
from gamemaker_dashboard.discord_bot.pictures import Pictures
from gamemaker_dashboard.server import loops

if TYPE_CHECKING:
    from gamemaker_dashboard.discord_bot.connection import Connection

LONGEST_DELAY, MOST_SPONSORS_A_DAY = 600, 20


def _today(season: HostSeason) -> str:
    return f"{season.id} {season.day}"


class Discord:
    """It follows one season at a time."""

    def __init__(self, games: HostGames) -> None:
        self._games = games
        self.settings_file = beside(games.store)
        self._pictures = Pictures(self.settings_file.path)
        self._turn = threading.RLock()
        self._connection: Connection | None = None
        self._faulty = False

    def follows(self, season: HostSeason) -> bool:
        return self.settings_file.exists and self.settings_file.keys.season == season.id

    def posts_for(self, season: HostSeason) -> bool:
        return self.follows(season) and self.settings_file.keys.webhook is not None

    def health(self) -> Health:
        if connection := self._connection:
            return connection.health()
        if not self._faulty:
            return Health()
        keys, words = self.settings_file.keys, error_messages.FAULTY.words
        return Health((words if keys.webhook else ""), (words if keys.token else ""))

    def version(self) -> object:
        """Return something that changes with all that the panel shows of Discord."""
        if not self.settings_file.exists:
            return None
        keys = self.settings_file.keys.model_dump(exclude={"progress", "declined", "salt"})
        return self.health(), keys, self.settings_file.fault

    def start(self) -> None:
        """It never fails, since the panel must start whatever is wrong with Discord."""
        with self._turn:
            self._faulty = False
            try:
                wanted = self.settings_file.exists and self.settings_file.keys.on
                if wanted and self._connection is None:
                    from gamemaker_dashboard.discord_bot.connection import Connection

                    season = season_by_id(self._games.store, self.settings_file.keys.season)
                    self._connection = Connection(season, self.settings_file)
            except Exception:
                error_messages.logged()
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
    def _changing_for(self, season: HostSeason) -> Iterator[Keys]:
        """A channel hears what happens from now on, and the bot posts today's buttons too."""
        now, dawn = latest_place(season.journal), place_before_dawn(season.journal)
        with self.settings_file.changing() as keys:
            if keys.season != season.id:
                keys.season, keys.claims, keys.declined, keys.progress = season.id, {}, {}, {}
            yield keys
            if keys.webhook:
                keys.progress.setdefault("webhook", Progress(**now._asdict()))
            if keys.channel:
                keys.progress.setdefault("bot", Progress(**dawn._asdict()))

    def follow(self, season: HostSeason) -> None:
        with self._afresh(), self._changing_for(season):
            self._pictures.drop(self._pictures.waiting())

    def dismiss_left_out(self) -> None:
        if connection := self._connection:
            connection.dismiss_left_out()

    # The webhook

    def send_a_test(self, season: HostSeason, address: str | None = None) -> None:
        """Test a new address, which is kept only if that works, or else the present one."""
        webhook = self.settings_file.keys.webhook if address is None else webhook_at(address)
        if webhook is None:
            raise gm.RuleError("There is no webhook. Paste its address first.")
        try:
            from gamemaker_dashboard.discord_bot.webhook import send_a_test

            with ThreadPoolExecutor(1) as apart:
                webhook = apart.submit(loops.run, send_a_test(webhook, season.name)).result()
        except gm.GamemakerError:
            raise
        except Exception:
            raise gm.GamemakerError(error_messages.logged().cause) from None
        with self._afresh(), self._changing_for(season) as keys:
            keys.webhook = webhook

    def choose_posts(self, topics: list[Topic], delay: int) -> None:
        with self.settings_file.changing() as keys:
            keys.topics = [each for each in TOPICS if each in topics]
            keys.delay = whole_number(delay, "The delay, in seconds,", 0, LONGEST_DELAY)

    def send_pictures(self, season: HostSeason, images: Mapping[str, bytes]) -> None:
        if not self.posts_for(season):
            raise gm.RuleError("This season has no webhook. Set one up in Settings.")
        self._pictures.add(images)

    def forget_webhook(self) -> None:
        with self._afresh(), self.settings_file.changing() as keys:
            keys.webhook = None
            keys.progress.pop("webhook", None)
            self._pictures.drop(self._pictures.waiting())

    # The bot

    def start_bot(self, season: HostSeason, token: str) -> None:
        token = checked_token(token)
        with self._afresh(), self._changing_for(season) as keys:
            keys.token = token

    def choose_channel(self, season: HostSeason, channel: Channel) -> None:
        with self._changing_for(season) as keys:
            if keys.channel != channel:
                keys.progress.pop("bot", None)
            keys.channel = channel
        if connection := self._connection:
            connection.try_again()

    def allow_sponsors(self, a_day: int) -> None:
        with self.settings_file.changing() as keys:
            keys.allowance = whole_number(a_day, "The allowance", 0, MOST_SPONSORS_A_DAY)

    def settle_claim(
        self, season: HostSeason, account: str, tribute: int, *, confirm: bool
    ) -> None:
        claims.settle_claim(season.journal, self.settings_file, account, tribute, confirm=confirm)

    def remind(self) -> None:
        if self._connection is None:
            raise gm.RuleError(error_messages.BOT_IS_OFF)
        self._connection.remind()
        with self.settings_file.changing() as keys:
            keys.reminded = _today(season_by_id(self._games.store, keys.season))

    def remind_once(self, season: HostSeason) -> None:
        """Remind today's missing, unless the host or an earlier call has."""
        ready = self.follows(season) and self.health().connected
        if ready and self.settings_file.keys.reminded != _today(season):
            self.remind()

    def forget_bot(self) -> None:
        with self._afresh(), self.settings_file.changing() as keys:
            keys.token, keys.channel, keys.claims, keys.declined = "", None, {}, {}
            keys.progress.pop("bot", None)
