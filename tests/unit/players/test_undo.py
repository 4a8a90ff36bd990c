import random

import pytest

import gamemaker as gm
from gamemaker.host.undoing import orders_resting_on, players_latest_orders
from gamemaker.services.exports import exported
from tests.arena import MILD, OWN_RULES, hurt, kill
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

USE = {"do": "use", "item": "cloak"}


def test_undo_passes_over_a_players_order_and_leaves_it_standing(season):
    season.twist("Fog", 2)
    twist = season.revision
    season.player("A").send([report(ate=True)])
    assert season.undoable().number == twist
    season.undo(twist)
    assert season.history()[twist - 1].voided == "undone"
    assert season.tribute("A").ate


def test_what_a_player_confirmed_outlives_the_undoing_of_the_hosts_entry(season):
    season.ask(*QUESTION)
    season.open_feast()
    with season.together():
        season.report("A", answer="A", ate=True, drank=True, cornucopia=True)
        season.vote("A", "The feast", "A")
    season.player("A").send([report(answer="A", ate=True, cornucopia=True), vote("A", "the FEAST")])
    season.undo()
    now = season.tribute("A")
    assert (now.answer, now.ate, now.drank, now.cornucopia) == ("A", True, None, True)
    assert season.polls()[0].votes == {"A": "A"}


@pytest.mark.parametrize(
    ("step", "order"),
    [
        (lambda s: s.ask(*QUESTION), report(answer="A")),
        (lambda s: s.open_feast(), vote("A")),
        (lambda s: s.add_sponsors("A", 30), buy("food", 5)),
        (lambda s: s.give("A", "food"), report(ate=True)),
        (lambda s: s.give("A", "food"), pass_item("B", "food")),
        (lambda s: s.give("A", "cloak"), USE),
        (lambda s: s.wound("A", "mild", "A fall"), TREAT | {"buy": True}),
        (lambda s: s.amend_rules({"prices": {"food": 1}}), buy("food")),
        (lambda s: s.amend_rules({"foraging": True}), report(drank=True)),
        (lambda s: s.revive("H", "A vote"), request("ally", target="H")),
        (lambda s: (hurt(s), kill(s), s.start_day()), report(ate=False)),
    ],
)
def test_an_order_that_rests_on_the_hosts_step_goes_with_it_but_only_when_asked(new, step, order):
    season = new(**OWN_RULES, foraging=False)
    season.kill("H", "A flood")
    season.add_sponsors("A", 5)
    step(season)
    number = season.revision
    season.player("A").send([order], id="once")
    assert orders_resting_on(season.__log__()[0], number) == [number + 1]
    with pytest.raises(gm.RuleError, match="Orders that A sent since"):
        season.undo()
    season.undo(with_orders=True)
    assert [each.voided for each in season.history()[number - 1 :]] == ["undone", "undone", ""]
    season.player("A").send([order], id="once")
    assert season.revision == number + 2


STEW = {"items": {"stew": {"price": 1}}}


def serving(*jobs):
    return lambda season: season.amend_rules({"items": {"stew": {"price": 1, "serves_as": jobs}}})


@pytest.mark.parametrize(
    ("step", "order", "rests"),
    [
        (lambda s: s.ask("Eat?", ["Fish", "Nightlock"], "A"), report(answer="A"), True),
        (lambda s: s.ask("Really?", QUESTION[1]), report(answer="A"), True),
        (lambda s: s.ask(*QUESTION, "A"), report(answer="A"), False),
        (lambda s: s.open_poll("Flood", ["Cliff", "Cave"]), vote("A", "Flood"), True),
        (lambda s: s.open_poll("Flood", ["Cave", "Cliff"], "B"), vote("A", "Flood"), False),
        (serving("food"), report(ate=True), True),
        (serving("food"), report(drank=True), False),
        (serving("food"), buy("stew"), True),
        (serving("bandage"), TREAT, True),
        (lambda s: s.wound("A", "moderate", "A worse fall"), TREAT | {"buy": True}, True),
    ],
)
def test_an_order_rests_on_a_step_that_gave_it_its_meaning(new, step, order, rests):
    season = new(**STEW)
    season.ask(*QUESTION, "B")
    season.open_poll("Flood", ["Cave", "Cliff"])
    season.give("A", "stew")
    season.add_sponsors("A", 20)
    season.wound("A", "mild", "A fall")
    step(season)
    number = season.revision
    season.player("A").send([order])
    assert orders_resting_on(season.__log__()[0], number) == ([number + 1] if rests else [])


def test_a_treatment_rests_on_the_correction_that_opened_its_wound_again(season):
    season.give("A", "bandage", 2)
    season.wound("A", "mild", "A fall")
    season.treat("A")
    with season.correction(1, "A slip"):
        season.strike(season.facts(1)[-1])
    season.player("A").send([TREAT])
    assert orders_resting_on(season.__log__()[0], season.revision - 1) == [season.revision]


def test_only_the_orders_that_rest_on_it_go_however_far_the_gift_has_travelled(season):
    season.give("A", "food")
    season.player("A").send([pass_item("B", "food")])
    season.player("C").send([report(ate=True)])
    season.player("B").send([report(ate=True)])
    season.undo(with_orders=True)
    assert [season.tribute(name).ate for name in "BC"] == [None, True]


def test_the_host_takes_a_players_order_back_by_its_number_and_can_then_overrule(season):
    season.give("A", "bandage")
    hurt(season, {"A": MILD})
    season.player("A").send([TREAT])
    season.player("B").send([report(ate=True)])
    with pytest.raises(gm.RuleError, match="never crosses a draw"):
        season.undo()
    season.undo(min(players_latest_orders(season.__log__()[0])))
    season.overrule("The stream was down")
    assert (season.tribute("A").pack, season.tribute("B").ate) == ({"bandage": 1}, True)


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_orders_and_undoing_leaves_a_season_that_plays_through(games, new, seed):
    season, rng = new(4, **OWN_RULES), random.Random(seed)
    orders = [report(answer="A"), report(ate=True), report(ate=False), vote("A"), buy("cloak"), USE]
    orders += [buy("food"), TREAT | {"buy": True}, *(pass_item(name, "food") for name in "AB")]
    steps = [
        lambda: season.ask(*QUESTION),
        lambda: season.open_feast(),
        lambda: season.give(rng.choice("AB"), "food"),
        lambda: season.add_sponsors(rng.choice("AB"), 9),
        lambda: season.wound(rng.choice("AB"), "mild", "A fall"),
    ]
    for _ in range(25):
        rng.choice(steps)()
        for _ in range(3):
            answer_to(season.player(rng.choice("AB")), rng.choice(orders))
        if rng.random() < 0.6 and season.undoable().number > 2:
            season.undo(with_orders=True)
    again = games.import_season(exported(season._journal, season, ".json"), "Again")
    assert again.tributes() == season.tributes()
    assert min(each.sponsors for each in season.tributes()) >= 0


def test_a_player_is_told_that_the_host_took_their_order_back_and_a_rival_is_not(new):
    season = new()
    season.player("A").send([{"do": "report", "ate": True}], day=1, id="meal")
    season.undo(season.history()[-1].number)
    told = ["The host took back 1 order that you sent today."]
    assert [season.player(name).view()["news"] for name in "AB"] == [told, []]


def test_a_sending_that_fails_part_way_leaves_nothing_for_later_orders(new):
    season = new(4, **OWN_RULES)
    season.give("A", "cloak")
    season.open_feast()
    feast = season.revision
    season.player("A").send([pass_item("B", "cloak"), vote("A")])
    season.player("B").send([USE])
    season.player("C").send([report(ate=True)])
    assert orders_resting_on(season.__log__()[0], feast) == [feast + 1, feast + 2]
