"""What format 3 adds must open whole. Never regenerate these fixtures."""

import json
import shutil
import time
from pathlib import Path

import pytest

import gamemaker as gm
from gamemaker.common.preferences import PRIVATE
from gamemaker.host.games_file import last_downloaded
from gamemaker.host.loaded_deck import deck_in_use, loaded_deck_name
from gamemaker.services.discord_settings import DiscordSettings
from gamemaker.store.sign_ins import SignIns
from tests.promises import test_format_2 as second

HERE = Path(__file__).parent


def preferences(season, **which):
    return season._journal.store.preferences.get(season.id).model_dump(mode="json", **which)


def added_to_a_season(season):
    details = ("name", "handle", "pronouns", "district", "notes", "status", "portrait_id")
    return second.added_to_a_season(season) | {
        "applicants": [[getattr(each, key) for key in details] for each in season.applicants()],
        "erased": sorted(season._journal.store.profiles.erased(season.id)),
        "rounds": [each.name for each in season.sponsor_rounds()],
        "queue": [each.text for each in season.queued_questions],
        "tables": [list(season.rules.deaths_by_roll), list(season.rules.injuries_by_roll)],
        "preferences": preferences(season, exclude={*PRIVATE}),
    }


def added_to_the_file(games):
    season, store = games.season("Everything"), games._store
    everyone = store.applicants.of(season.id, erased_too=True)
    return second.added_to_the_file(games) | {
        "sign-ups": [[each.link, each.joined, each.fingerprint] for each in everyone],
        "open": season.sign_ups_open,
        "to approve": {name: len(image) for name, image in season.sent_portraits.items()},
        "preferences": preferences(season, include={*PRIVATE}),
        "downloaded": last_downloaded(store).isoformat(),
        "deck": [loaded_deck_name(store), *(card.name for card in deck_in_use(store).tributes)],
        "funnel": store.settings.get("funnel_address"),
    }


def holds(now, then):
    """A later release may add a preference, but must keep these."""
    kept = {key: now["preferences"][key] for key in then["preferences"]}
    return now | {"preferences": kept} == then


@pytest.fixture
def expected():
    return json.loads((HERE / "format-3-additions.json").read_text("utf-8"))


def test_a_version_3_file_keeps_its_applicants_schedule_and_preferences(tmp_path, expected):
    with gm.open(shutil.copy(HERE / "format-3.sqlite", tmp_path)) as games:
        assert holds(added_to_a_season(games.season("Everything")), expected["season"])
        assert holds(added_to_the_file(games), expected["file"])


def test_a_version_3_export_keeps_its_applicants_schedule_and_preferences(games, expected):
    assert holds(added_to_a_season(games.import_season(HERE / "format-3.json")), expected["season"])


def test_a_released_file_of_sign_ins_still_lets_its_hosts_in(tmp_path, expected, monkeypatch):
    shutil.copy(HERE / "format-3.hosts", tmp_path / "games.db.hosts")
    hosts, made = SignIns(tmp_path / "games.db"), expected["hosts"]
    monkeypatch.setattr(time, "time", lambda: made["at"])
    assert hosts.holding(made["sign-in"], "sign-in").name == "Host"
    assert hosts.holding(hosts.use_link(made["link"], "A phone"), "sign-in").name == "Co-host"


def test_a_released_file_of_discords_settings_keeps_its_thread_posts_and_reminder(tmp_path):
    kept = shutil.copy(HERE / "format-3.discord", tmp_path / "games.db.discord")
    read = DiscordSettings(tmp_path / "games.db").keys.model_dump()
    stored = json.loads(kept.read_text("utf-8"))
    assert {key: read[key] for key in stored} == stored
