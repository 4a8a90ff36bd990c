import pytest

from tests.unit.players.orders import answer_to


@pytest.fixture
def season(new):
    season = new(3, start=False, seed=1)
    season.seat_tables(days=1)
    return season


def first_move(player):
    return {"do": "play", "move": 0, "at": player.view()["table"]["at"]}


def test_players_and_bots_finish_a_table_with_no_host(season):
    (table,) = season.tables
    table.set_bot("C", "easy")
    table.play_bots()
    while not table.over:
        player = season.player(table.to_act)
        player.send([first_move(player)])
    assert season.player("A").view()["table"]["winners"]


def test_a_player_sees_only_their_own_tokens_and_moves(season):
    (table,) = season.tables
    mover = season.player(table.to_act)
    mover.send([first_move(mover)])
    other = next(name for name in table.players if name not in (mover.name, table.to_act))
    own, theirs = mover.view()["table"], season.player(other).view()["table"]
    assert [token["value"] for token in own["cards"][0]["tokens"]] != [None]
    assert [token["value"] for token in theirs["cards"][0]["tokens"]] == [None]
    assert (theirs["moves"], theirs["at"], bool(theirs["hand"])) == ([], None, True)


def test_a_move_counts_once_and_only_in_its_turn(season):
    (table,) = season.tables
    mover = season.player(table.to_act)
    move = first_move(mover)
    assert "table has changed" in answer_to(mover, move | {"move": -1})
    assert "table has changed" in answer_to(mover, move | {"at": 0})
    assert [answer_to(mover, move, id="once") for _ in range(2)] == ["", ""]
    assert table.revision == move["at"] + 1
    assert "not your turn" in answer_to(mover, move)


def test_there_is_no_move_without_a_seat_or_once_day_one_has_begun(season):
    mover = season.player(season.tables[0].to_act)
    move = first_move(mover)
    season.add_tributes([{"name": "Late", "training_score": 5}])
    assert season.player("Late").view()["table"] is None
    assert "no seat" in answer_to(season.player("Late"), move)
    mover.send([move], id="in time")
    season.start_day()
    assert answer_to(mover, move, id="in time") == ""
    assert "Training Days is over" in answer_to(mover, move)
    assert mover.view()["table"] is None
