import pytest

from gamemaker.common import palette
from gamemaker.host.games_file import open_as_host

from . import stage_harness as show
from .stage_harness import AWKWARD_NAME, NAMES, START, texts

PLAYERS = [*NAMES, "Rue", "Peeta"]
SIZES = [[960, 540], [360, 640]]


@pytest.fixture(scope="module")
def frames(browser):
    with show.opened(browser) as page:
        yield page


@pytest.fixture
def games(tmp_path):
    opened = open_as_host(tmp_path / "games.db")
    yield opened
    opened.close()


def narrated(page, view, seconds=0):
    script = "async ([view, time]) => (await import('/assets/stage/frame.js')).narrate(view, time)"
    return page.evaluate(script, [view, START + seconds])


def picture(page, view, seconds=0, **options):
    script = "([view, time, options]) => render(view, time, options).toDataURL()"
    return hash(page.evaluate(script, [view, START + seconds, options]))


@pytest.mark.parametrize("count", range(2, 10))
def test_a_table_shows_every_card_and_player_and_whose_turn_it_is(frames, games, count):
    match = games.new_match("Match", PLAYERS[:count], seed=count)
    view = show.view(show.table(match, count))
    for size in SIZES:
        drawn = texts(frames, view, 0, size=size)
        assert drawn.count("To play") == 1
        assert set(PLAYERS[1:count]) <= set(drawn)
        for card in view["scene"]["cards"]:
            assert {card["label"], f"{card['origin'].title()} card"} <= set(drawn)
            assert card["name"] in " ".join(drawn)
            assert " + ".join(card["attributes"]) in ["", *drawn]
    described = narrated(frames, view)["description"]
    assert f"{match.to_act} to play" in described
    assert described.count("face down") == count


def test_a_table_has_the_colours_of_its_cards_and_seats_inside_a_story(frames, games):
    script = """(view) => {
      const pen = render(view, 0, {size: [720, 1280], transparent: true}).getContext("2d");
      const colours = (top, height) => {
        const pixels = new DataView(pen.getImageData(0, top, 720, height).data.buffer);
        const found = new Set();
        for (let at = 0; at < pixels.byteLength; at += 4) found.add(pixels.getUint32(at));
        return [...found].map((colour) => `#${colour.toString(16).padStart(8, "0")}`);
      };
      return [colours(0, 178), colours(178, 846), colours(1024, 256)];
    }"""
    match = games.new_match("Match", PLAYERS, seed=1)
    above, within, below = frames.evaluate(script, show.view(show.table(match, 40)))
    borders = [palette.CARD_COLOURS[each.card.kind] for each in match.view().table]
    assert {f"{colour}ff" for colour in [*borders, *palette.SEAT_COLOURS]} <= set(within)
    assert above == below == ["#00000000"]


@pytest.mark.parametrize("face_up", [False, True])
def test_the_effort_of_a_token_shows_only_when_it_is_face_up(frames, games, face_up):
    views = []
    for name, choice in (("Low", 0), ("High", 4)):
        match = games.new_match(name, PLAYERS[:2], seed=1, options={"face_up": face_up})
        match.play(match.legal_actions()[choice])  # Either way, on the first card.
        views.append(show.view(show.table(match)))
    for seen in (picture, narrated):
        assert (seen(frames, views[0]) != seen(frames, views[1])) == face_up


def test_players_who_share_an_initial_get_tokens_that_differ(frames):
    script = """async (names) => (await import('/assets/stage/pieces.js'))
      .seated(names.map((name) => ({name}))).map((seat) => seat.initials)"""
    names = ["Cato", "Clove", "Player 1", "Player 2", "Marvel", "Mags", "🔥", "*Rue*"]
    assert frames.evaluate(script, names) == ["Ca", "Cl", "P1", "P2", "M5", "M6", "🔥", "R"]


def test_a_table_runs_from_picking_tributes_to_its_winner(frames, games):
    match = games.new_match("Match", PLAYERS[:3], seed=2, pick=True)
    assert "Picking Tributes" in texts(frames, show.view(show.table(match)), 0)
    while not match.view().last_turn:
        show.table(match, 1)
    playing = show.view(show.table(match))
    assert narrated(frames, playing)["announcement"] == ""
    for each in match.view().last_turn:
        assert each.card.name in texts(frames, playing, 0)
        if each.result.winner is not None:
            won = f"Last turn, {each.card.name}: Won by {PLAYERS[each.result.winner]}"
            assert won in narrated(frames, playing)["description"]
    over = show.view(show.table(match, 1000))
    assert texts(frames, over, 0).count("Winner") == len(match.winners) > 0
    assert match.winners[0] in narrated(frames, over)["announcement"]


def test_a_shared_win_names_every_winner(frames, games):
    match = games.new_match("Match", PLAYERS[:3], seed=2)
    match.type_results(dict(zip(PLAYERS, [9, 4, 9], strict=False)))
    news = narrated(frames, show.view(show.table(match)))["announcement"]
    assert news == f"Table 1. {AWKWARD_NAME} and Clove share the win with 9 approval points."


@pytest.mark.parametrize("still", [False, True])
def test_a_score_is_neither_shown_nor_read_out_before_its_turn(frames, still):
    first, second = show.view(show.scores(3)), show.view(show.scores(3))
    second["scene"]["rows"][-1]["score"] = 12
    for seconds, alike in ((-1, True), (4, True), (7, True), (7.5, False), (60, False)):
        pictures = {picture(frames, each, seconds, reducedMotion=still) for each in (first, second)}
        assert (len(pictures) == 1) == alike
        assert (narrated(frames, first, seconds) == narrated(frames, second, seconds)) == alike


def test_scores_are_told_lowest_first_and_end_on_a_board_with_the_highest_first(frames):
    view = show.view(show.scores(3))
    news = [narrated(frames, view, seconds)["announcement"] for seconds in (0, 2, 5, 8)]
    assert news == ["", f"{AWKWARD_NAME}: 1", "Cato: 5", "Clove: 9"]
    assert [text for text in texts(frames, view, 60) if text in NAMES] == NAMES[2::-1]


@pytest.mark.parametrize("count", [1, 24, 48, 500])
def test_the_board_of_scores_is_at_rest_within_seventy_five_seconds(frames, count):
    names = [f"Tribute {number}" for number in range(count)]
    view = show.view(show.scores(count), names)
    assert picture(frames, view, 2) != picture(frames, view, 75) == picture(frames, view, 1e6)
    for size in SIZES:
        assert count > 48 or set(names) <= set(texts(frames, view, 75, size=size))
