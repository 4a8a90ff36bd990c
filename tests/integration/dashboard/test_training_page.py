import json
import random

import pytest

import gamemaker as gm
from gamemaker.common import palette
from gamemaker.stats.match_stats import training_approval, training_approval_chart
from gamemaker.training.actions import Place, Steal
from gamemaker.views.player.table import initials, lay_out
from gamemaker_dashboard.panel.sections.training.table import Screen, take_move
from tests.arena import ODD_NAME

EVERY_RULE = dict.fromkeys(["choose_allies", "free_first_ally", "all_in", "pacts"], True)


@pytest.fixture
def at_table(tab):
    def open_table(match):
        page = tab("training")
        page.app.query_params["table"] = match.id
        return page.run()

    return open_table


@pytest.fixture
def match(games):
    """A game in which everyone has placed their 6."""
    match = games.new_match("Game", ["Ash", "Wren", ODD_NAME], seed=1)
    for _ in match.players:
        match.play(Place(6, 0))
    return match


def sent(page):
    """Return what the browser is given to draw the table."""
    widgets = (each.proto for each in page.app.get("bidi_component"))
    return json.loads(next(w.json for w in widgets if w.component_name == "gamemaker_table"))


def values(table):
    return [token["value"] for card in table["cards"] for token in card["tokens"]]


def uncover(page, match):
    screen = page.app.session_state[f"screen-{match.id}"]
    take_move(match, screen, {"revision": match.revision, "number": None})
    return page.run()


def test_a_covered_table_sends_no_secret_to_the_browser(match, at_table):
    table = sent(at_table(match))
    assert table["covered"]
    assert values(table) == [None] * 3
    assert table["hand"] == table["moves"] == []


def test_lifting_the_cover_shows_one_players_tokens_until_they_have_moved(match, at_table):
    page = uncover(at_table(match), match)
    assert values(sent(page)) == [6, None, None]
    assert sent(page)["hand"] == [1, 3]
    match.play(Place(1, 0))
    assert sent(page.run())["covered"]
    assert values(sent(page)) == [None] * 4


def test_a_host_who_places_for_everyone_needs_no_cover(match, at_table):
    page = at_table(match)
    page.app.session_state["sharing"] = "I place for everyone"
    assert len(sent(page.run())["moves"]) == 6


def test_bots_move_at_once_and_a_lone_person_needs_no_cover(match, at_table):
    for name in match.players[1:]:
        match.set_bot(name, "easy")
    table = sent(at_table(match))
    assert match.to_act == "Ash"
    assert table["moves"]


def test_a_move_sent_twice_is_played_once(match):
    screen, before = Screen(), match.revision
    take_move(match, screen, {"revision": before, "number": 0})
    with pytest.raises(gm.RuleError, match="The table has changed"):
        take_move(match, screen, {"revision": before, "number": 0})
    assert match.revision == before + 1


def test_a_stale_press_does_not_lift_the_next_players_cover(match):
    screen = Screen()
    take_move(match, screen, {"revision": match.revision - 1, "number": None})
    assert screen.uncovered_for is None


@pytest.mark.parametrize("size", [2, 9])
def test_every_legal_action_of_a_game_gets_its_own_button(games, size):
    names = list("ABCDEFGHI")[:size]
    match = games.new_match("Game", names, days=4, seed=size, pick=True, options=EVERY_RULE)
    while not match.over:
        actions = match.legal_actions()
        table = json.loads(
            json.dumps(lay_out(match.view(match.to_act), match._state.deck, actions))
        )
        assert [move["label"] for move in table["moves"]] == list(map(str, actions))
        match.play(actions[match.revision * 7 // 3 % len(actions)])
    assert all(
        name in lay_out(match.view(), match._state.deck, [])["prompt"] for name in match.winners
    )


def test_an_ally_to_steal_says_whose_it_is(games):
    match = games.new_match("Game", list("ABCD"), days=4, seed=0)
    chooser = random.Random(0)
    while not (steals := [each for each in match.legal_actions() if isinstance(each, Steal)]):
        match.play(chooser.choice(match.legal_actions()))
    view = match.view()
    [owner] = [p.name for p in view.players if steals[0].tribute in [c.name for c in p.chain]]
    assert lay_out(view, match._state.deck, steals)["moves"][0]["note"] == f"Now with {owner}"


def test_tokens_are_marked_with_as_few_letters_as_tell_players_apart():
    names = ["rue", "Cato", "Clove", "Player 4", "Player 5", "🔥"]
    assert initials(names) == ["R", "Ca", "Cl", "P4", "P5", "6"]


def test_the_chart_runs_from_nothing_to_the_final_approval_in_seat_colours(games):
    match = games.new_match("Game", list("ABCDEFGHI"), seed=2)
    match.play_bots("easy")
    by_player = training_approval(match).groupby("name")["approval"]
    assert set(by_player.first()) == {0}
    assert by_player.last().to_dict() == match.approval
    lines = training_approval_chart(match).data
    assert tuple(line.line.color for line in lines) == palette.SEAT_COLOURS


def test_a_friendly_game_needs_no_season(games, tab):
    page = tab("training").fill("text_input", "Name for seat 1", ODD_NAME).press("Start the game")
    assert games.match("Game 1").players == [ODD_NAME, "Player 2", "Player 3", "Player 4"]
    assert sent(page)["prompt"] == "Pick your Tribute"


def test_two_players_of_one_name_start_no_game(games, tab):
    page = tab("training").fill("text_input", "Name for seat 1", "player 2").press("Start the game")
    assert "Two players have the same name" in page.text
    assert games.matches == []


def test_the_roster_is_seated_with_the_chosen_rules(new, tab):
    season = new(8, start=False)
    page = tab("training").fill("number_input", "Days", 3)
    page.fill("checkbox", "Tokens lie face up", True).press("Seat the roster")
    views = [table.view() for table in season.tables]
    assert [(view.days, view.options.face_up) for view in views] == [(3, True)] * 2


def test_the_ladder_is_applied_before_the_scores_can_be_revealed(games, new, tab):
    season = new(3, start=False)
    season.seat_tables()[0].type_results({"A": 1, "B": 9, "C": 4})
    page = tab("training")
    assert "Reveal the scores on stage" not in [each.label for each in page.app.button]
    page.press("Apply to the roster").press("Reveal the scores on stage")
    assert [each.training_score for each in season.tributes()] == [6, 11, 9]
    assert "This season is off air" in page.text
    games.broadcast.put_on_air(season.name)
    assert "The scores are on stage." in page.run().press("Reveal the scores on stage").text


def ladder_scores(page):
    return page.app.dataframe[0].value.set_index("name")["training_score"].to_dict()


def test_an_edited_ladder_is_still_applied_after_a_reload(new, tab):
    season = new(3, start=False)
    season.seat_tables()[0].type_results({"A": 1, "B": 9, "C": 4})
    season.apply_ladder(season.ladder().assign(training_score=[10, 3, 2]))
    page = tab("training")
    assert ladder_scores(page) == {"B": 10, "C": 3, "A": 2}
    assert "✓ Applied." in page.text
    assert "Apply to the roster" not in [each.label for each in page.app.button]
    season.undo()
    assert ladder_scores(page.run()) == {"B": 11, "C": 9, "A": 6}


def test_applying_a_later_table_keeps_the_edits_to_an_earlier_one(new, tab):
    season = new(8, start=False)
    first, second = season.seat_tables()
    first.type_results(dict.fromkeys(first.players, 1))
    season.apply_ladder(season.ladder().assign(training_score=2))
    season.edit_tribute(second.players[0], training_score=1)
    second.type_results(dict.fromkeys(second.players, 1))
    tab("training").press("Apply to the roster")
    scores = {each.name: each.training_score for each in season.tributes()}
    assert scores == dict.fromkeys(first.players, 2) | dict.fromkeys(second.players, 11)


def test_a_tribute_who_joins_after_the_seating_is_pointed_out(new, tab):
    season = new(3, start=False)
    season.seat_tables()
    season.add_tributes(["Late"])
    assert "Not at any table: Late." in tab("training").text


def test_tables_are_only_for_looking_at_once_day_1_has_begun(new, tab, at_table):
    season = new(3, start=False)
    [table] = season.seat_tables()
    table.set_bot(table.to_act, "easy")
    season.start_day()
    before = table.revision
    assert [each.label for each in tab("training").app.button] == ["Look"]
    assert sent(at_table(table))["moves"] == []
    assert table.revision == before
