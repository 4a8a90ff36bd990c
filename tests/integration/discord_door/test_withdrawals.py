"""Each channel shows what stands, however that came to be."""

import random
from contextlib import suppress

import pytest

import gamemaker as gm
from gamemaker.host.discord import latest_place
from tests.arena import hurt, kill, next_day
from tests.integration.discord_door.members import start_the_bot, texts
from tests.integration.discord_door.stand_in import CHANNEL, WEBHOOK
from tests.panel import eventually

WHICH, WHITHER, OPTIONS = "Which way?", "Whither?", ["Up", "Down"]
NOTICE = "**Withdrawn by the host**"


class Channels:
    def __init__(self, door, server, season):
        self.door, self.season = door, season
        door.send_a_test(season, WEBHOOK)
        start_the_bot(door, season)
        self.both = server.posts["webhook"], server.posts[CHANNEL]
        self.catch_up()
        for each in self.both:
            each.clear()

    def catch_up(self):
        last = latest_place(self.season._journal)
        progress = lambda: self.door.settings_file.keys.progress.values()  # noqa: E731
        eventually(lambda: all((each.number, each.at) == last for each in progress()))

    def titles(self):
        """Return the first lines, which the webhook and the bot must agree on."""
        self.catch_up()
        hook, bot = (
            [text.split("\n")[0] for text in texts(each) if not text.startswith("**On the record")]
            for each in self.both
        )
        assert hook == bot
        return bot


@pytest.fixture
def channels(door, server, season):
    return Channels(door, server, season)


def test_an_undone_question_is_struck_out_loses_its_buttons_and_is_announced(season, channels):
    season.ask(WHICH, OPTIONS)
    channels.catch_up()
    season.undo()
    assert channels.titles() == [f"~~Day 1: {WHICH}~~", NOTICE]
    assert [(each["components"], WHICH in each["content"]) for each in channels.both[1]] == [
        ([], True)
    ] * 2


def test_a_replaced_question_is_struck_out_and_an_undo_asks_it_again(season, channels):
    for step in (
        lambda: season.ask(WHICH, OPTIONS),
        lambda: season.ask(WHITHER, OPTIONS),
        season.undo,
    ):
        step()
        channels.catch_up()
    assert channels.titles() == [
        *(f"~~Day 1: {WHICH}~~", f"~~Day 1: {WHITHER}~~", f"**Day 1: {WHICH}**")
    ]


def test_a_restore_withdraws_what_it_drops_and_asks_what_it_brings_back(games, season, channels):
    season.ask(WHICH, OPTIONS)
    backup = games.backup()
    channels.catch_up()
    season.ask(WHITHER, OPTIONS)
    season.open_feast()
    channels.catch_up()
    games.restore(backup, season.name)
    assert [each for each in channels.titles() if "~~" not in each] == [
        NOTICE,
        f"**Day 1: {WHICH}**",
    ]


def test_what_is_undone_while_gamemaker_is_closed_is_withdrawn_once(games, door, season, channels):
    season.open_feast()
    channels.catch_up()
    door.close()
    season.undo()
    season.ask(WHICH, OPTIONS)
    season.ask(WHITHER, OPTIONS)
    door.__init__(games)
    door.start()
    assert channels.titles() == ["~~Day 1: The feast~~", NOTICE, f"**Day 1: {WHITHER}**"]


def test_a_message_that_a_moderator_deleted_holds_nothing_up(door, season, channels):
    season.ask(WHICH, OPTIONS)
    channels.catch_up()
    for each in channels.both:
        each.clear()
    season.undo()
    assert channels.titles() == [NOTICE]
    assert door.health()[:2] == ("", "")


def test_yesterdays_question_stays_and_a_day_that_is_undone_is_struck_out(season, channels):
    season.ask(WHICH, OPTIONS)
    channels.catch_up()
    next_day(season)
    channels.catch_up()
    season.undo()
    channels.catch_up()
    assert [text.split("\n")[0] for text in texts(channels.both[1])] == [
        *(f"**Day 1: {WHICH}**", "~~Day 2 has begun~~", NOTICE)
    ]


def test_a_correction_to_a_locked_days_question_withdraws_and_asks_nothing(season, channels):
    season.ask(WHICH, OPTIONS)
    hurt(season)
    kill(season)
    channels.catch_up()
    with season.correction(1, "A typo"):
        season.ask(WHITHER, OPTIONS)
    channels.catch_up()
    assert [text.split("\n")[0] for text in texts(channels.both[1])] == [f"**Day 1: {WHICH}**"]


@pytest.mark.parametrize("seed", range(3))
def test_after_any_changes_each_channel_shows_once_what_stands(games, season, channels, seed):
    rng, backup, floor = random.Random(seed), games.backup(), season.revision
    steps = [
        lambda: season.ask(rng.choice([WHICH, WHITHER]), OPTIONS, rng.choice("AB")),
        lambda: season.open_poll(rng.choice("XY"), rng.sample(OPTIONS, 2)),
        lambda: season.revision > floor and season.undo(),
    ]
    for turn in range(24):
        with suppress(gm.RuleError):
            rng.choice(steps)()
        if turn == 8:
            backup = games.backup()
        if turn == 16:
            games.restore(backup, season.name)
        if rng.random() < 0.5:
            channels.catch_up()
            asked = [*filter(None, [season.question() and season.question().text])]
            stands = sorted(
                f"**Day 1: {each}**" for each in asked + [p.name for p in season.polls()]
            )
            for posts in channels.both:
                shown = [
                    text.split("\n")[0] for text in texts(posts) if text.startswith("**Day 1:")
                ]
                assert sorted(shown) == stands
