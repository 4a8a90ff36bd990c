import json
import shutil

import pytest

import gamemaker as gm
from gamemaker.files import archive
from gamemaker.store import tables
from tests.arena import draw_the_rest
from tests.promises import write_fixtures as script
from tests.promises.shapes import stored_shapes
from tests.promises.test_formats import HERE, facts

VERSION = tables.FORMAT_VERSION


def read(path):
    return json.loads(path.read_text("utf-8"))


def assert_whole(folder, version, scratch):
    expected = read(folder / f"format-{version}-facts.json")
    with gm.open(shutil.copy(folder / f"format-{version}.sqlite", scratch)) as games:
        assert facts(games) == expected
        assert (games.broadcast.on_air, games.broadcast.spin_seconds) == ("Everything", 12)
        assert games.broadcast.view()["scene"]["kind"] == "table"
        assert next(iter(games.questions)).text == "Our own question?"
        draw_the_rest(games.season("Everything"))
    with gm.open(":memory:") as games:
        games.import_season(folder / f"format-{version}.json")
        assert facts(games) == expected


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_every_format_has_fixtures_that_open_whole(tmp_path, version):
    assert_whole(HERE, version, tmp_path)


def test_the_script_writes_seven_fixtures_that_open_whole_and_nothing_else(tmp_path):
    folder = tmp_path / "fixtures"
    written = script.write_fixtures(folder)
    assert (sorted(folder.iterdir()), len(written)) == (sorted(written), 7)
    assert read(folder / f"format-{VERSION}-shapes.json") == stored_shapes()
    assert_whole(folder, VERSION, tmp_path)


def test_a_released_format_is_never_overwritten(tmp_path, monkeypatch):
    monkeypatch.setattr(script, "LAST_RELEASED", VERSION)
    kept = tmp_path / f"format-{VERSION}-facts.json"
    kept.write_text("as released")
    with pytest.raises(SystemExit, match="is released"):
        script.write_fixtures(tmp_path)
    assert (list(tmp_path.iterdir()), kept.read_text()) == ([kept], "as released")


def test_an_open_format_may_be_rewritten(tmp_path, monkeypatch):
    monkeypatch.setattr(script, "LAST_RELEASED", VERSION - 1)
    stale = tmp_path / f"format-{VERSION}-shapes.json"
    stale.write_text("{}")
    script.write_fixtures(tmp_path)
    assert read(stale) == stored_shapes()


def test_a_season_that_lacks_a_kind_of_event_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(script, "everything", lambda games: games.new_season("Everything"))
    with pytest.raises(SystemExit, match=r"The season has no .*Withdrew.*PactMade"):
        script.write_fixtures(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_file_and_the_export_are_raised_together(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "VERSION", VERSION + 1)
    with pytest.raises(SystemExit, match="Raise both"):
        script.write_fixtures(tmp_path)
