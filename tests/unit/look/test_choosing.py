import html

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.common import palette
from gamemaker.common.look import THEMES, Look
from tests.arena import next_day
from tests.unit.look.pictures import cut_out, dressed, opened, plain, saved


def test_only_the_parts_that_are_named_change_and_none_enters_the_log(season):
    revision, before = season.revision, dressed(season)
    season.set_look(theme=" force FIELD", accent="F80", logo=None)
    assert season.look == Look("Force field", "#ff8800", None, before.background)
    assert (season.revision, season.revealed().look) == (revision, season.look)


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ({"theme": "Neon"}, "Choose Capitol, Forest"),
        ({"accent": "blue;}"}, "like #55d8f5"),
        ({"logo": b"<svg/>"}, "Save it as a JPEG or a PNG"),
        ({"logo": saved(Image.new("RGBA", (9, 9)))}, "wholly transparent"),
        ({"background": plain("red")[:60]}, "cannot be read"),
        ({"background": bytes(26 * 2**20)}, "over 25 MB"),
        ({"background": saved(Image.new("1", (9000, 9000)))}, "25 million pixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_choice_is_refused_in_words_and_changes_nothing(season, choice, words):
    with pytest.raises(gm.GamemakerError, match=words):
        season.set_look(**{"theme": "Forest"} | choice)
    assert season.look == Look()


def test_pictures_are_upright_scaled_down_and_without_their_details(season):
    details = Image.Exif()
    details[0x0112], details[0x010F] = 6, "A camera"
    photo = saved(Image.new("RGB", (2000, 100), "white"), "JPEG", exif=details)
    season.set_look(logo=photo, background=photo)
    logo, background = opened(season.look.logo), opened(season.look.background)
    assert (logo.size, background.size) == ((12, 240), (64, 1280))
    assert [dict(logo.getexif()), dict(background.getexif())] == [{}, {}]


def test_a_logo_is_trimmed_and_stays_transparent_and_a_dark_one_is_outlined(season):
    season.set_look(logo=cut_out("gold"))
    light = opened(season.look.logo)
    assert (light.size, light.getpixel((100, 50))[3]) == ((200, 100), 0)
    season.set_look(logo=cut_out("black"))
    dark = opened(season.look.logo)
    assert dark.getpixel((100, 50))[3] == 0
    assert any(min(dark.getpixel((x, 50))) > 200 for x in range(10))


def test_the_next_season_takes_the_whole_look_and_keeps_it(games, season):
    look, following = dressed(season), games.new_season("Next")
    following.copy_look(season.name)
    games.delete_season(season.name)
    assert following.look == look


def test_the_audience_gets_the_look_and_the_pictures_of_the_season_on_air_alone(games, season):
    games.broadcast.put_on_air(season.name)
    assert games.broadcast.view()["look"] is None
    look, seen = dressed(season), games.broadcast.view()["look"]
    ids = [seen[part].split("/")[-1].removesuffix(".webp") for part in ("logo", "background")]
    assert [games.broadcast._on_air.picture(id_) for id_ in ids] == [
        look.logo,
        look.background,
    ]
    games.broadcast.put_on_air(games.new_season("Next").name)
    assert [games.broadcast._on_air.picture(id_) for id_ in ids] == [None, None]


def test_the_review_and_its_charts_follow_the_look_with_its_pictures_inside(season):
    next_day(season)
    dressed(season)
    head, body = season.revealed().review_html().rsplit("<body>", 1)
    body = html.unescape(body)
    assert "url(data:image/webp;base64," in head
    assert 'src="data:image/webp;base64,' in body
    assert f'"plot_bgcolor":"{THEMES["Forest"].background}"' in body
    assert '"color":"#55d8f5"' in body
    assert palette.BACKGROUND not in body
