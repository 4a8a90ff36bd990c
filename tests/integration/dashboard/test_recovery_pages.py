import pytest

from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.panel.navigation import PAGES
from gamemaker_dashboard.server import runtime
from tests.arena import roster
from tests.integration.dashboard.conftest import Tab
from tests.integration.safety import harm


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
def start(path):
    """Start the panel on the file as it is now."""

    def started():
        runtime.start(runtime.Runtime(open_as_host(str(path))))
        return runtime.current().games

    yield started
    runtime.current().games.close()


def test_a_sound_season_opens_on_every_page_beside_a_damaged_one(path, start):
    with open_as_host(path) as games:
        harm.garble(path, harm.two_seasons(games)[0])
    start()
    for page in PAGES:
        opened = Tab(page)
        assert "Summer" in opened.text
        for _ in opened.everything():
            assert ("“Spring” is damaged" in opened.text) == (page == "seasons")


def test_a_damaged_season_with_no_sound_backup_says_so_and_can_be_deleted(path, start):
    with open_as_host(path) as games:
        harm.run_sql(path, harm.IN_A_SEASON["no log"], game=games.new_season("Only").id)
        games.backups[0].path.unlink()
    games = start()
    opened = Tab("today")
    assert "No backup holds a sound copy" in opened.text
    opened.press("Delete").press("Delete it")
    assert games.seasons == []


def test_starting_afresh_keeps_the_backups(path, start):
    with open_as_host(path) as games:
        games.new_season("Old", roster(4))
        backup = games.backup()
    path.unlink()
    games = start()
    Tab("seasons").press("Start afresh").press("Start with none")
    assert games.seasons == []
    assert games.restore(backup, "Old").living == ["A", "B", "C", "D"]


def test_an_erasure_names_the_backup_that_it_could_not_clear(path, start):
    games = start()
    games.new_season("Games", roster(4))
    (backup := games.backup()).write_text("Not a games file any more.")
    opened = Tab("tributes").open("Erase a player's details")
    opened.fill("selectbox", "The player of", "A").run()
    opened.fill("checkbox", "I know that this cannot be undone", True).run()
    assert backup.name in opened.press("Erase for good").text
