"""What format 2 adds must open whole. Once it is released, never regenerate these fixtures."""

import json
import shutil
from pathlib import Path

import pytest

import gamemaker as gm
from gamemaker.host.invitations import links
from gamemaker.host.own_address import own_address
from gamemaker.services.discord_settings import DiscordSettings
from gamemaker.services.links import accounts
from gamemaker.services.roster import nicknames

HERE = Path(__file__).parent
ADDRESS = "https://games.example.org"


def added_to_a_season(season):
    look, days = season.look, range(1, season.day + 1)
    return {
        "story": [[each.line, each.killer] for day in days for each in season.tales(day)],
        "own lines": {heading: len(lines) for heading, lines in season._state.story.own.items()},
        "look": [look.theme, look.accent, len(look.logo), len(look.background)],
        "requests": [[e.tribute, e.kind, e.target, e.status, e.reply] for e in season.requests()],
        "polls": [[each.name, dict(each.votes)] for each in season.polls()],
        "deadline": season.deadline.isoformat(),
        "by players": [each.number for each in season.history() if ", " in each.author],
        "nicknames": nicknames(season._journal),
        "modifiers": [each.name for each in season.rules.modifiers],
    }


def added_to_the_file(games):
    season = games.season("Everything")
    return {
        "links": [[each.url, each.status] for each in links(season._journal, ADDRESS)],
        "accounts": list(accounts(season._journal).values()),
        "address": own_address(games._store),
    }


@pytest.fixture
def expected():
    return json.loads((HERE / "format-2-additions.json").read_text("utf-8"))


def test_a_version_2_file_keeps_its_story_look_orders_and_links(tmp_path, expected):
    with gm.open(shutil.copy(HERE / "format-2.sqlite", tmp_path)) as games:
        assert added_to_a_season(games.season("Everything")) == expected["season"]
        assert added_to_the_file(games) == expected["file"]


def test_a_version_2_export_keeps_its_story_look_and_orders(games, expected):
    assert added_to_a_season(games.import_season(HERE / "format-2.json")) == expected["season"]


def test_a_released_file_of_lines_is_still_read(season):
    season.bring_lines(HERE / "format-2-lines.txt")
    assert sum(map(len, season._state.story.own.values())) == 19


def test_a_released_file_of_discords_settings_is_read_whole(tmp_path):
    kept = shutil.copy(HERE / "format-2.discord", tmp_path / "games.db.discord")
    read = DiscordSettings(tmp_path / "games.db").keys.model_dump()
    stored = json.loads(kept.read_text("utf-8"))
    assert {key: read[key] for key in stored} == stored
