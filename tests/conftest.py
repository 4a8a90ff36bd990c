import time

import pytest
from hypothesis import HealthCheck, settings

from gamemaker.host.games_file import open_as_host
from tests.arena import roster
from tests.unit.players.twins import twin_seasons

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Also run the tests in a browser.")


def pytest_ignore_collect(collection_path, config):
    """A path that is named on the command line never comes here."""
    return (collection_path.name == "browser" and not config.getoption("--all")) or None


@pytest.fixture(autouse=True)
def _never_the_users_own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("GAMEMAKER_DB", str(tmp_path / "own.db"))


@pytest.fixture
def games():
    with open_as_host(":memory:") as opened:
        yield opened


@pytest.fixture
def new(games):
    """Make a season of tributes A, B, C... who score 11, with Day 1 started."""

    def make(size=8, *, start=True, seed=None, **rules):
        name = f"Season {len(games.seasons) + 1}"
        season = games.new_season(name, roster(size), rules=rules, seed=seed)
        if start:
            season.start_day()
        return season

    return make


@pytest.fixture
def season(new):
    return new()


@pytest.fixture
def clock(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


@pytest.fixture
def twins(clock):
    with twin_seasons() as seasons:
        yield seasons
