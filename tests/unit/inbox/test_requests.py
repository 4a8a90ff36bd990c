"""What players ask of the host, which changes nothing until it is accepted."""

import pytest

import gamemaker as gm
from gamemaker.common.limits import MOST_WAITING
from gamemaker.views.host.requests import unfought
from tests.arena import hurt


def statuses(season):
    return [each.status for each in season.requests()]


def test_a_request_waits_and_is_not_repeated(day1):
    before = day1.tributes()
    for _ in range(2):
        day1.request("Pim Lark", "ally", "Odo Finch", "we share food")
    assert list(map(str, day1.requests())) == [
        "Pim Lark asks to ally with Odo Finch: “we share food”"
    ]
    assert (statuses(day1), day1.tributes()) == (["waiting"], before)


def test_an_import_lists_a_request_under_its_sender(day1):
    found = day1.import_replies(b"Pim: B, attack Odo")
    assert [each.answer for each in found.recorded] == ["B"]
    assert [(each.written, each.reason) for each in found.unmatched] == [
        ("Pim Lark", "asks to attack Odo Finch, which waits for the host")
    ]


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        (("hug", "Odo Finch"), "Choose attack, ally or other"),
        (("attack", "Pim Lark"), "Choose another tribute"),
        (("attack", ""), "Who"),
        (("ally", "Nobody"), "Nobody"),
        (("other",), "The request"),
    ],
)
def test_a_request_that_makes_no_sense_is_refused(day1, arguments, refusal):
    with pytest.raises(gm.GamemakerError, match=refusal):
        day1.request("Pim Lark", *arguments)


def test_a_tribute_has_only_so_many_requests_waiting(day1):
    for number in range(MOST_WAITING):
        day1.request("Pim Lark", words=f"Wish {number}")
    with pytest.raises(gm.RuleError, match="must answer some first"):
        day1.request("Pim Lark", words="One more")
    day1.answer_request(1, False)
    day1.request("Pim Lark", words="One more")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({}, {"Pim Lark & Odo Finch": ["Pim Lark", "Odo Finch"]}),
        ({"Owls": ["Pim Lark"]}, {"Owls": ["Pim Lark", "Odo Finch"]}),
        (
            {"Owls": ["Pim Lark", "Tamsin Reed"], "Foxes": ["Odo Finch"]},
            {"Owls": ["Tamsin Reed"], "Foxes": ["Odo Finch", "Pim Lark"]},
        ),
    ],
)
def test_accepting_an_alliance_makes_it(day1, before, after):
    for name, members in before.items():
        day1.set_alliance(name, members)
    day1.request("Pim Lark", "ally", "Odo Finch")
    day1.answer_request(1, True)
    assert {name: list(members) for name, members in day1.alliances.items()} == after


@pytest.mark.parametrize(
    ("wish", "accept", "told"),
    [
        (("attack", "Odo Finch"), True, "accepted"),
        (("other", "", "A map?"), True, "accepted"),
        (("ally", "Odo Finch"), False, "declined"),
    ],
)
def test_any_other_answer_is_only_recorded_and_only_once(day1, wish, accept, told):
    day1.request("Pim Lark", *wish)
    before = day1.tributes()
    day1.answer_request(1, accept, "So be it")
    assert [(each.status, each.reply) for each in day1.requests()] == [(told, "So be it")]
    assert day1.tributes() == before
    assert f"The host {told} a request from Pim Lark: “So be it”" in str(day1.history())
    with pytest.raises(gm.RuleError, match="no longer waiting"):
        day1.answer_request(1, accept)


def test_a_request_lapses_with_its_tribute_and_cannot_be_accepted_against_the_gone(day1):
    day1.request("Pim Lark", "attack", "Odo Finch")
    day1.request("Odo Finch", "attack", "Pim Lark")
    day1.withdraw("Odo Finch")
    assert statuses(day1) == ["waiting", "lapsed"]
    with pytest.raises(gm.RuleError, match="Odo Finch"):
        day1.answer_request(1, True)
    day1.answer_request(1, False)


def test_an_undone_requests_number_is_never_given_to_another(day1):
    day1.request("Pim Lark", words="A map?")
    day1.undo()
    day1.request("Odo Finch", words="A rope?")
    assert [(each.number, each.tribute) for each in day1.requests()] == [(2, "Odo Finch")]


def test_a_removed_tributes_requests_go_with_them(new):
    season = new(start=False)
    season.request("A", words="A map?")
    season.remove_tribute("A")
    assert season.requests() == []


def test_a_request_about_a_removed_tribute_can_only_be_declined(new):
    season = new(start=False)
    season.request("A", "ally", "B")
    season.remove_tribute("B")
    with pytest.raises(gm.RuleError, match="no longer on the roster"):
        season.answer_request(1, True)
    season.answer_request(1, False)
    assert statuses(season) == ["declined"]


def attack(season, target="Odo Finch", accept=True):
    season.request("Pim Lark", "attack", target)
    season.answer_request(season.requests()[-1].number, accept)


def owed(season):
    return [each.target for each in unfought(season._state)]


def test_an_accepted_attack_is_owed_until_those_two_fight(day1):
    other = next(name for name in day1.living if name not in ("Pim Lark", "Odo Finch"))
    day1.fight("Pim Lark", "Odo Finch")
    attack(day1, other, accept=False)
    attack(day1)
    day1.fight(["Pim Lark", "Odo Finch"], other)
    assert owed(day1) == ["Odo Finch"]
    day1.fight(["Odo Finch", other], "Pim Lark")
    assert owed(day1) == []


def test_an_accepted_attack_lapses_at_the_lock_or_when_its_target_leaves(day1):
    attack(day1)
    day1.withdraw("Odo Finch")
    assert owed(day1) == []
    day1.undo()
    hurt(day1)
    assert owed(day1) == ["Odo Finch"]
    day1.lock_deaths()
    assert owed(day1) == []
