import pytest

import gamemaker as gm


@pytest.fixture
def games(tmp_path):
    with gm.open(tmp_path / "games.db") as opened:
        yield opened
