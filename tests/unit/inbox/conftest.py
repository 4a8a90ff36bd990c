import pytest

from tests.unit.inbox.arena import arena


@pytest.fixture
def day1(games):
    return arena(games)


@pytest.fixture
def day2(games):
    return arena(games, 2)
