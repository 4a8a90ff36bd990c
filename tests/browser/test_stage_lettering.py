import pytest

from . import stage_harness as show
from .stage_harness import texts


@pytest.fixture(scope="module")
def frames(browser):
    with show.opened(browser) as page:
        yield page


def test_a_name_that_cannot_fit_is_cut_between_graphemes(frames):
    family = "👩‍👩‍👧‍👦"
    drawn = texts(frames, show.view({"kind": "title"}, names=[family * 80] * 24), 0)
    assert {text.replace(family, "") for text in drawn if "👩" in text} == {"", "…"}


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Wolfeschlegelsteinhausen", ["Wolfeschlegelsteinhausen"]),
        ("Featherstonehaugh-Cholmondeley", ["Featherstonehaugh-", "Cholmondeley"]),
    ],
)
def test_a_long_name_shrinks_rather_than_break_inside_a_word(frames, name, lines):
    assert set(lines) <= set(texts(frames, show.view(show.parachute(), [name]), 60))


@pytest.mark.parametrize("name", ["W" * 60, "飢餓遊戲" * 6])
def test_a_name_without_spaces_is_still_drawn_whole(frames, name):
    drawn = texts(frames, show.view(show.parachute(), [name]), 60)
    assert name not in drawn
    assert name in "".join(drawn)


def test_the_stage_copes_with_no_season_and_with_five_hundred_tributes(frames):
    assert "Gamemaker" in texts(frames, show.view({"kind": "title"}) | {"season": None}, 0)
    names = [f"Tribute {number}" for number in range(500)]
    assert len(texts(frames, show.view({"kind": "title"}, names), 0)) > 500
    crowded = show.spin(slices=show.slices([1] * 500), landed=499, offset=0.999)
    crowded |= {"fatal": True, "severity": None}
    assert "Tribute 499" in texts(frames, show.view(crowded, names), 60)


@pytest.mark.parametrize("size", [[960, 540], [360, 640]])
def test_the_odds_board_names_twenty_four_and_counts_those_that_do_not_fit(frames, size):
    names = [f"Tribute {number}" for number in range(200)]
    full = texts(frames, show.view(show.odds(24, chance=0.5), names), 0, size=size)
    assert {*names[:24], "Next spin", "Today"} <= set(full)
    crowded = texts(frames, show.view(show.odds(200), names), 0, size=size)
    assert f"and {len(set(names) - set(crowded))} more" in crowded


def test_one_tribute_has_the_next_spin_and_today_each_over_its_label(frames):
    drawn = texts(frames, show.view(show.breakdown()), 0)
    assert drawn[-4:] == ["12.5%", "Next spin", "31%", "Today"]


def test_a_question_is_marked_only_once_it_is_answered(frames):
    assert not {"Correct", "Wrong"} & set(texts(frames, show.view(show.question()), 0))
    drawn = texts(frames, show.view(show.question(answered=True)), 0)
    assert [text for text in drawn if text in ("Correct", "Wrong")] == ["Correct", "Wrong", "Wrong"]


def test_a_receipt_shows_its_whole_code(frames):
    for size in ([960, 540], [360, 640]):
        assert show.CODE in "".join(texts(frames, show.view(show.notice()), 0, size=size))


@pytest.mark.parametrize("size", [[960, 540], [360, 640]])
def test_the_approval_board_ranks_forty_eight_and_keeps_a_minus_sign(frames, size):
    names = [f"Tribute {number}" for number in range(48)]
    drawn = texts(frames, show.view(show.approval(48), names), 0, size=size)
    assert [text for text in drawn if text in names] == names
    assert drawn[-1] == "\N{MINUS SIGN}3"


@pytest.mark.parametrize("scene", [{"kind": "title"}, show.odds(12)])
@pytest.mark.parametrize("size", [[960, 540], [1080, 1920]])
def test_the_names_on_one_picture_share_a_size(frames, scene, size):
    names = [*(f"Rue{number}" for number in range(11)), "Wolfeschlegelstein"]
    script = "([view, options]) => render(view, 0, options).texts.map((t) => [t.text, t.font])"
    fonts = dict(frames.evaluate(script, [show.view(scene, names), {"size": size}]))
    assert len({fonts[name] for name in names}) == 1


@pytest.mark.parametrize("align", ["left", "center"])
def test_no_paragraph_ends_on_one_stranded_word(frames, align):
    script = """async ([words, align]) => {
      const { write } = await import("/assets/stage/text.js");
      return Array.from({ length: 120 }, (_, step) => {
        const pen = document.createElement("canvas").getContext("2d");
        const box = { x: 0, y: 0, width: 130 + 4 * step, height: 200 };
        write(pen, words, box, { size: 18, lines: 9, align });
        return pen.canvas.texts.map(({ text }) => text);
      });
    }"""
    for lines in frames.evaluate(script, [show.LINE, align]):
        assert " ".join(lines) == show.LINE
        assert " " in lines[-1]
