from datetime import UTC, datetime

import pandas as pd
import pytest

import gamemaker as gm
from gamemaker.orders import admission
from gamemaker.views.host.history import entered_by
from tests.arena import OWN_RULES, hurt, kill, next_day
from tests.unit.players.orders import (
    QUESTION,
    TREAT,
    answer_to,
    buy,
    pass_item,
    report,
    request,
    vote,
)


@pytest.fixture
def season(new):
    season = new(**OWN_RULES)
    season.ask(*QUESTION, "A")
    season.add_sponsors("A", 30)
    return season


def at(seconds):
    return datetime.fromtimestamp(seconds, UTC)


def test_each_order_does_what_the_hosts_command_of_that_name_does(new):
    typed, sent = seasons = [new(**OWN_RULES) for _ in range(2)]
    for season in seasons:
        season.ask(*QUESTION, "A")
        season.open_feast()
        season.add_sponsors("A", 30)
        season.wound("A", "mild", "A fall")
    orders = [
        buy("food", 2),
        buy("cloak"),
        report(answer="B", ate=True, drank=False, cornucopia=True),
    ]
    orders += [vote("A"), TREAT | {"buy": True}, {"do": "use", "item": "cloak"}]
    sent.player("A").send([*orders, pass_item("B", "food"), request("ally", target="C")])
    for order in orders:
        getattr(typed, order["do"])("A", **{k: v for k, v in order.items() if k != "do"})
    typed.pass_item("A", "B", "food")
    typed.request("A", "ally", "C")
    assert (sent.tributes(), sent.polls()) == (typed.tributes(), typed.polls())
    assert sent.requests() == typed.requests()


def test_orders_sent_together_are_all_taken_or_none(season):
    before, player = season.tributes(), season.player("A")
    assert "Wait for more sponsors" in answer_to(player, report(ate=True), buy("food", 99), id="1")
    assert season.tributes() == before
    assert answer_to(player, report(ate=True), id="1") == ""
    assert season.tribute("A").ate


def test_the_same_id_again_changes_nothing_even_after_a_change_of_mind_or_the_lock(season):
    player = season.player("A")
    player.send([report(ate=True), buy("water")], id="first")
    player.send([report(ate=False)], id="second")
    hurt(season)
    season.lock_deaths()
    revision = season.revision
    player.send([report(ate=True), buy("water")], id="first")
    assert (season.revision, season.tribute("A").ate) == (revision, False)


def test_one_players_id_never_swallows_anothers_or_their_substitutes(season):
    season.player("A").send([report(ate=True)], id="1")
    season.player("B").send([report(ate=True)], id="1")
    season.substitute("A", handle="@new")
    season.player("A").send([report(drank=True)], id="1")
    assert (season.tribute("B").ate, season.tribute("A").drank) == (True, True)


@pytest.mark.parametrize(
    ("orders", "words"),
    [
        ([], "list of 1 to 50"),
        ([report(ate=True)] * 51, "list of 1 to 50"),
        (report(ate=True), "Give a list"),
        (["eat"], "each value a dict"),
        ([report(), {"do": "kill", "tribute": "B"}], "Order 2 does not say what to do"),
        ([report(ate=True, tribute="B")], "takes no “tribute”"),
        ([pass_item("A", "food") | {"giver": "B"}], "takes no “giver”"),
        ([buy("food") | {"free": True}], "takes no “free”"),
        ([{"do": "buy"}], "lacks its “item”"),
        ([report(ate="no")], "wrong kind of “ate”"),
        ([buy("food", -1)], "whole number from 1"),
        ([request(words="\ud800")], "not text"),
        ([report(ate=object())], "not plain data"),
        ([report(ate=True), {"do": "play", "move": 0, "at": 1}], "goes by itself"),
        ([buy("relic")], "Ask the host for it"),
        ([vote("A")], "nothing to vote on"),
    ],
)
def test_anything_but_the_listed_orders_is_refused_in_plain_words(season, orders, words):
    revision = season.revision
    with pytest.raises(gm.GamemakerError, match=words):
        season.player("A").send(orders)
    assert season.revision == revision


@pytest.mark.parametrize("id_", ["", "x" * 501])
def test_an_id_is_a_short_text(season, id_):
    assert "An id is text" in answer_to(season.player("A"), report(ate=True), id=id_)


def test_a_late_order_is_refused_whatever_it_is(season):
    player = season.player("A")
    hurt(season)
    season.lock_deaths()
    for order in report(ate=True), buy("food"), request(words="Please"):
        assert answer_to(player, order).startswith("Orders for Day 1 are closed")
    kill(season)
    season.start_day()
    assert answer_to(player, report(ate=True), day=1).startswith("That was for Day 1, and it is")


def test_nobody_orders_before_day_one_after_falling_or_once_it_is_over(new):
    season = new(start=False)
    assert "have not begun" in answer_to(season.player("A"), report(ate=True))
    season.start_day()
    season.kill("A", "A flood")
    assert "You left the Games on Day 1" in answer_to(season.player("A"), report(ate=True))
    season.crown("Enough")
    assert "are over" in answer_to(season.player("B"), report(ate=True))


def test_a_deadline_closes_orders_to_the_players_alone_and_for_that_day_alone(season, clock):
    player = season.player("A")
    season.set_deadline(at(1e9))
    assert (season.deadline, player.view()["deadline"]) == (at(1e9), 1e9)
    assert str(season.history()[-1]) == "The players' deadline was set to 9 September, 01:46 UTC."
    clock[0] = 1e9 - 1
    assert answer_to(player, report(ate=True)) == ""
    clock[0] = 1e9
    assert "deadline for Day 1 has passed" in answer_to(player, report(drank=True))
    assert not player.view()["open"]
    season.report("A", drank=True)
    next_day(season)
    assert (season.deadline, player.view()["open"]) == (None, True)


def test_a_deadline_can_be_lifted_and_its_year_is_checked(season):
    season.set_deadline(at(1e9))
    season.set_deadline(None)
    season.set_deadline(None)
    assert [str(each) for each in season.history()[-1:]] == ["The players' deadline was lifted."]
    with pytest.raises(gm.RuleError, match="year 26"):
        season.set_deadline(datetime(26, 1, 1, tzinfo=UTC))


def test_one_player_cannot_fill_the_log(season, monkeypatch):
    monkeypatch.setattr(admission, "MOST_SENDINGS_A_DAY", 3)
    answers = [answer_to(season.player("A"), report(ate=True)) for _ in range(4)]
    assert answers == ["", "", "", "That is over 3 changes today. Write to the host."]
    assert answer_to(season.player("B"), report(ate=True)) == ""


def test_history_and_today_say_who_entered_each_value(games, season):
    season.open_feast()
    games.season(season.name, author="Sam").report("A", ate=True, drank=True, cornucopia=True)
    season.import_replies(b"A: B")
    season.player("A").send([report(ate=True), vote("B")])
    season.edit_tribute("A", name="Rue")
    assert season.history()[-2].author == "Rue, by their link"
    assert entered_by(season.__log__()[0], season.day) == {
        (1, "ate"): ("link", ""),
        (1, "vote:The feast"): ("link", ""),
        (1, "drank"): ("panel", "Sam"),
        (1, "cornucopia"): ("panel", "Sam"),
        (1, "answer"): ("inbox", ""),
    }


def test_a_player_follows_a_rename_and_ends_with_their_place_on_the_roster(new):
    season = new(start=False)
    player = season.player("A")
    season.edit_tribute("A", name="Rue")
    assert repr(player) == "<Player 'Rue'>"
    season.remove_tribute("Rue")
    with pytest.raises(gm.RuleError, match="no longer on the roster"):
        player.view()


def test_a_blank_cell_of_a_table_is_no_deadline(season):
    with pytest.raises(gm.RuleError, match="deadline is blank"):
        season.set_deadline(pd.NaT)
