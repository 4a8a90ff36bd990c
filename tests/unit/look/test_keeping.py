import json
from dataclasses import replace

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.common.look import Look
from gamemaker.files.archive import read_archive, write_archive
from gamemaker.services import exports
from tests.arena import roster
from tests.integration.safety.harm import run_sql, wipe_page
from tests.unit.look.pictures import dressed, plain, saved


@pytest.fixture
def on_disk(tmp_path):
    with gm.open(tmp_path / "own.db") as games:
        yield games


def test_the_look_travels_with_the_export_and_an_edit_to_it_is_noticed(games, season):
    look, exported = dressed(season), exports.exported(season._journal, season, ".json")
    assert games.import_season(exported, "Again").look == look
    values = json.loads(exported)
    values["look"]["theme"] = "Nightlock"
    with pytest.raises(gm.InputError, match="in the look"):
        games.import_season(json.dumps(values).encode(), "Edited")


@pytest.mark.parametrize(
    "look",
    [
        Look("Neon"),
        Look(accent="red;}"),
        Look(logo=plain("gold")),
        Look(background=saved(Image.new("RGB", (9, 9), "white"), "WEBP")),
    ],
)
def test_a_look_that_could_not_have_been_chosen_is_refused_though_sealed(games, season, look):
    archive = replace(read_archive(exports.exported(season._journal, season, ".json")), look=look)
    with pytest.raises(gm.InputError, match="in the look"):
        games.import_season(write_archive(archive), "Sealed again")


def test_a_deleted_season_comes_back_with_its_look(on_disk):
    look = dressed(on_disk.new_season("S", roster(2)))
    on_disk.delete_season("S")
    assert on_disk.restore(on_disk.backups[0].path, "S").look == look


@pytest.mark.parametrize("table", ["setting", "look"])
def test_the_look_outlives_damage_to_the_file(on_disk, table):
    look, path = dressed(on_disk.new_season("S", roster(2))), on_disk.path
    on_disk.backup()
    on_disk.close()
    wipe_page(
        path, run_sql(path, "SELECT rootpage FROM sqlite_master WHERE name = :t", t=table)[0][0]
    )
    gm.recover(path)
    with gm.open(path) as mended:
        assert mended.season("S").look == look


def test_a_look_that_makes_no_sense_does_not_shut_its_season(on_disk):
    look = dressed(season := on_disk.new_season("S", roster(2)))
    run_sql(on_disk.path, "UPDATE look SET theme = 'Neon', logo = 5")
    assert season.look == Look(background=look.background)
