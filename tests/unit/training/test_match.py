"""A match in a games file."""

import pytest

import gamemaker as gm
from gamemaker.training import actions as act
from tests.arena import ODD_NAME
from tests.unit.training.table import tribute
from tests.unit.training.test_playouts import tiny


@pytest.fixture
def match(games):
    return games.new_match("Friday", [ODD_NAME, "B"], days=1, seed=1)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"players": ["A"]}, "2 to 9 players"),
        ({"players": list("ABCDEFGHIJ")}, "2 to 9 players"),
        ({"players": "AB"}, "Give a list"),
        ({"players": ["A", " a"]}, "same name"),
        ({"players": list("ABC"), "deck": tiny()}, "This deck has 2 districts"),
        ({"days": 0}, "number of days"),
        ({"options": {"pact": True}}, "Try pacts"),
        ({"options": {"pacts": "yes"}}, "True or False"),
        ({"options": {"fewest_turns": 0}}, "fewest turns"),
        ({"tributes": {"C": tribute("1F")}}, "not at this table"),
        ({"tributes": {"A": tribute("5F")}}, "no Tribute of an unplayed district"),
        ({"tributes": {"A": tribute("1F"), "B": tribute("1M")}}, "unplayed district"),
    ],
)
def test_a_bad_setup_is_refused_and_leaves_no_match(games, given, said):
    with pytest.raises(gm.RuleError, match=said):
        games.new_match("M", **{"players": ["A", "B"]} | given)
    assert games.matches == []


def test_players_pick_tributes_of_unplayed_districts(games):
    match = games.new_match("M", list("ABC"), pick=True, tributes={"B": tribute("1F")})
    assert (match.to_act, len(match.legal_actions())) == ("A", 16)
    match.play(act.PickTribute(tribute("12M")))
    assert (match.to_act, len(match.view("C").available)) == ("C", 14)


def test_a_match_resumes_after_a_restart_at_every_move(tmp_path):
    path = tmp_path / "games.db"
    with gm.open(path) as games:
        seen = games.new_match("M", ["A", "B"]).view("A")
    for _ in range(8):
        with gm.open(path) as games:
            match = games.match("M")
            assert match.view("A") == seen
            match.play(match.legal_actions()[-1])
            seen = match.view("A")
    assert seen.last_turn


def test_a_move_made_on_a_stale_revision_is_refused(games, match):
    revision, move = match.revision, match.legal_actions()[0]
    games.match("Friday").play(move, revision=revision)
    with pytest.raises(gm.RuleError, match="changed since"):
        match.play(move, revision=revision)
    assert match.revision == revision + 1
    assert len(match.view().table[0].tokens) == 1


def test_bots_play_until_a_person_is_to_act(match):
    match.set_bot("b", "strong")
    revision = match.revision
    match.set_bot("B", "strong")
    assert match.revision == revision
    match.play_bots()
    match.play(match.legal_actions()[0])
    match.play_bots()
    assert match.to_act == ODD_NAME
    match.play_bots("easy")
    assert (match.over, match.to_act, match.legal_actions()) == (True, None, [])
    assert {match.approval[name] for name in match.winners} == {max(match.approval.values())}


def test_an_unknown_bot_is_refused(match):
    for command in (lambda: match.set_bot("B", "hard"), lambda: match.play_bots("hard")):
        with pytest.raises(gm.RuleError, match="'easy', 'strong' or None"):
            command()


def test_typed_results_end_a_match_and_can_be_typed_again(match):
    match.type_results({ODD_NAME: 3, "B": 9})
    match.type_results({ODD_NAME: 9, "B": 9})
    assert (match.over, match.winners, match.view().table) == (True, [ODD_NAME, "B"], ())
    assert match.history()[-1] == "The results were typed in by the host."


@pytest.mark.parametrize("typed", [{"B": 1}, {ODD_NAME: -1, "B": 1}, {ODD_NAME: 1, "B": 1, "C": 1}])
def test_typed_results_need_a_whole_number_for_each_player_and_no_other(match, typed):
    with pytest.raises(gm.RuleError):
        match.type_results(typed)
    assert not match.over


def test_a_match_played_to_its_end_takes_no_typed_results(match):
    match.play_bots("easy")
    with pytest.raises(gm.RuleError, match="played here"):
        match.type_results({ODD_NAME: 1, "B": 1})


def test_a_deleted_match_says_so(games, match):
    games.delete_match("friday")
    assert games.matches == []
    with pytest.raises(gm.RuleError):
        match.view()


def test_a_played_district_cannot_be_picked_even_when_anyone_may_be_an_ally(games):
    match = games.new_match("M", ["A", "B"], pick=True, options={"free_first_ally": True})
    match.play(act.PickTribute(tribute("12M")))
    assert 12 not in {card.district for card in match.view("B").available}


def test_a_seat_is_handed_to_a_bot_and_taken_back(match):
    for bot in ("easy", None):
        match.set_bot("B", bot)
        assert [player.bot for player in match.view().players] == [None, bot]
