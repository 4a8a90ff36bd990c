"""Portraits for everyone at once."""

import random

import pytest

import gamemaker as gm
from gamemaker.files.pictures import portrait
from gamemaker.inbox.portrait_files import matched
from gamemaker.services.roster import set_nickname
from tests.unit.look.pictures import plain

RED, BLUE = plain("red"), plain("blue")
ROSTER = {
    "Rue Barley": "@little.bird_11",
    "Cato": "",
    "Inés Quarry": "",
    "Ash Vale": "",
    "Ash Moor": "",
    "Player 2": "",
    "7 of Nine": "",
}


@pytest.fixture
def season(games):
    season = games.new_season("Games", [{"name": n, "handle": h} for n, h in ROSTER.items()])
    set_nickname(season.journal, "The Brute", "Cato")
    return season


def stored(season):
    images = season.journal.store.profiles.portraits(season.id)
    return {each.name: images[each.id] for each in season.tributes() if each.id in images}


@pytest.mark.parametrize(
    ("file", "whose"),
    [
        *((file, "Rue Barley") for file in ("rue.jpg", "RUE BARLEY.JPEG", "rue-barley.png")),
        *((file, "Rue Barley") for file in ("11_rue.png", "D11 Rue_Barley.webp", "RueBarley.gif")),
        *((file, "Rue Barley") for file in ("@little.bird_11.png", "11_little.bird_11.png")),
        ("IMG_1234 - Rue Barley.jpg", "Rue Barley"),
        ("IMG_1234 - Rue Barley(1).HEIC", "Rue Barley"),
        ("cato - Somebody Else.jpg.png", "Cato"),
        ("District 2 - Cato - Copy.jpg", "Cato"),
        ("the_brute.png", "Cato"),
        ("Ine\u0301s.png", "Inés Quarry"),
        ("player_2.png", "Player 2"),
        ("7 of Nine.png", "7 of Nine"),
    ],
)
def test_a_file_goes_by_a_name_a_handle_or_a_nickname(season, file, whose):
    assert matched(season.journal, [file])[0].tribute == whose


@pytest.mark.parametrize(
    ("file", "offered"),
    [
        ("ash.png", {"Ash Vale", "Ash Moor"}),
        ("Rue Barly.png", {"Rue Barley"}),
        ("cato - Rue Barley.png", {"Cato", "Rue Barley"}),
        ("IMG_1 - Cato Smith.png", {"Cato"}),
        ("Player 25.png", {"Player 2"}),
        ("IMG_1234.png", set()),
        (".png", set()),
    ],
)
def test_a_doubt_is_asked_about_and_never_guessed(season, file, offered):
    (found,) = season.import_portraits({file: RED})
    assert (found.tribute, set(found.candidates), stored(season)) == (None, offered, {})


def test_two_pictures_of_one_tribute_wait_for_the_hosts_word(season):
    both = {"cato.png": RED, "cato (1).png": BLUE}
    assert [each.candidates for each in season.import_portraits(both)] == [("Cato",)] * 2
    assert stored(season) == {}
    with pytest.raises(gm.RuleError, match="2 pictures are for Cato"):
        season.import_portraits(both, confirm=dict.fromkeys(both, "Cato"))
    season.import_portraits(both, confirm={"cato (1).png": "Cato"})
    assert stored(season) == {"Cato": portrait(BLUE)}


def test_a_picture_that_is_none_names_its_cure_and_loses_no_other(season, tmp_path):
    for name, content in {"rue.png": RED, "cato.png": b"Not a picture", "cato.jpg": BLUE}.items():
        (tmp_path / name).write_bytes(content)
    files = sorted(tmp_path.glob("*.??g"))
    previewed = season.import_portraits(files, preview=True)
    assert stored(season) == {}
    assert season.import_portraits(files) == previewed
    assert [each.problem[-27:] for each in previewed] == ["", "Save it as a JPEG or a PNG.", ""]
    assert stored(season) == {"Rue Barley": portrait(RED), "Cato": portrait(BLUE)}


@pytest.mark.parametrize(
    ("pictures", "confirm", "words"),
    [
        ({"rue.png": RED, "x.png": RED}, {"x.png": "Nobody"}, "no tribute called Nobody"),
        ({"rue.png": RED}, {"x.png": "Cato"}, "No picture is called"),
        (["a/rue.png", "b/rue.png"], None, "Rename one"),
        ([f"{number}.png" for number in range(501)], None, "over 500"),
    ],
)
def test_a_refused_import_saves_none(season, pictures, confirm, words):
    with pytest.raises(gm.GamemakerError, match=words):
        season.import_portraits(pictures, confirm=confirm)
    assert stored(season) == {}


def test_however_a_file_is_dressed_it_never_goes_to_another_tribute(season):
    chance = random.Random(28)
    for _ in range(300):
        name = chance.choice(list(ROSTER))
        written = chance.choice([str.lower, str.upper, str])(name).replace(
            " ", chance.choice(" _-.")
        )
        start = chance.choice(["", "11_", "03. ", "IMG_0042 - ", "d7-", "final"])
        file = start + written + chance.choice(["", " (2)", "x", "2"]) + ".jpg"
        assert matched(season.journal, [file])[0].tribute in (None, name), file


def test_an_applicant_who_was_not_reaped_keeps_their_picture_and_it_goes_to_no_namesake(season):
    season.sign_up("Thresh", handle="@thresh")
    season.sign_up("Cato", handle="@other")
    found = season.import_portraits({"thresh.png": RED, "cato.png": RED, "other.png": BLUE})
    assert [each.tribute for each in found] == ["Thresh (applicant)", None, "Cato (applicant)"]
    assert found[1].candidates == ("Cato", "Cato (applicant)")
    kept = [season.journal.store.applicants.portrait(season.id, e.id) for e in season.applicants()]
    assert (kept, stored(season)) == ([portrait(RED), portrait(BLUE)], {})
