"""A downloaded copy of the games file comes back through the panel."""

import pytest

from gamemaker.host.games_file import download, open_as_host
from tests.arena import roster


@pytest.fixture
def games(tmp_path):
    with open_as_host(tmp_path / "new.db") as opened:
        yield opened


def given(tab, content):
    page = tab("settings").open("Backups")
    page.fill("selectbox", "Backup", "A copy that I downloaded").run()
    return page.fill("file_uploader", "Your copy", ("games.db", content, "text/plain")).run()


def test_a_season_is_restored_from_a_downloaded_copy_into_an_empty_file(tab, games, tmp_path):
    with open_as_host(tmp_path / "old.db") as old:
        (season := old.new_season("Spring", roster(4))).start_day()
        id_, content = season.id, download(old.store)
    page = given(tab, content).fill("selectbox", "Season", id_).run()
    assert "Day 1, 4 alive" in page.text
    page.app.checkbox[0].check()
    page.run().press("Restore it")
    assert (games.seasons, games.season("Spring").day) == (["Spring"], 1)


@pytest.mark.parametrize("content", [b"Name\nRue\n" * 99, b'{"format": "gamemaker-season"}'])
def test_a_file_that_is_no_copy_is_refused_with_its_cure(tab, games, content):
    assert "That file is damaged, or is not a copy" in given(tab, content).text
    assert games.seasons == []
