"""Who is silent, and handing their tribute to someone new."""

import json

import pytest

import gamemaker as gm
from gamemaker.host.filled_meals import note_the_fill
from gamemaker.host.posts import clip_scenes, save_tags
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.bulletins import bulletins
from gamemaker.views.host.silence import silent
from tests.arena import MODERATE, OWN_RULES, hurt, kill, lines, next_day
from tests.posts import made
from tests.unit.look.pictures import plain
from tests.unit.players.orders import report

QUESTION = "Which?", ["Up", "Down"], "A"


def names(season):
    return [each.name for each in silent(season._state)]


def all_ate(season):
    before = {each.id: each for each in season.tributes()}
    with season.together():
        for each in (each for each in before.values() if not each.left and each.ate is None):
            season.report(each.name, ate=True)
        note_the_fill(season._journal, before)


def test_silence_takes_two_whole_days_and_any_order_ends_it(season):
    next_day(season)
    season.report("B", ate=False)
    assert names(season) == []
    hurt(season)
    season.lock_deaths()
    assert names(season) == list("ACDEF")
    kill(season)
    season.start_day()
    season.report("C", drank=True)
    assert names(season) == list("ADE")
    season.crown("Enough")
    assert names(season) == []


def test_a_host_who_runs_the_games_by_all_ate_sees_nobody_turn_silent(season):
    for _ in range(3):
        season.report("A", ate=False)
        all_ate(season)
        next_day(season)
    assert names(season) == []


@pytest.mark.parametrize(
    "order",
    [
        lambda season: season.report("A", answer="B"),
        lambda season: season.vote("A", "The feast", "A"),
        lambda season: season.request("A", words="Hello"),
        lambda season: season.player("A").send([report(ate=True)]),
        lambda season: season.import_replies(b"Ash: ate"),
        lambda season: season.report("A", ate=False),
        lambda season: season.report("A", drank=True),
        lambda season: season.report("A", cornucopia=True),
        lambda season: season.buy("A", "knife"),
        lambda season: season.use("A", "cloak"),
        lambda season: season.pass_item("A", "B", "cloak"),
    ],
)
def test_all_ate_does_not_hide_who_is_silent_while_others_send_orders(new, order):
    season = new(**OWN_RULES)
    season.edit_tribute("A", handle="Ash")
    for name in "AC":
        season.add_sponsors(name, 9)
        season.give(name, "cloak")
    season.report("C", cornucopia=False)
    season.open_feast()
    for day in (1, 2):
        season.ask(*QUESTION)
        season.report("B", answer="A")
        all_ate(season)
        if day == 1:
            order(season)
        next_day(season)
    assert names(season) == list("CDE")


def test_a_substitute_and_the_revived_get_two_days_of_their_own(new):
    season = new(12)
    next_day(season)
    season.substitute("A", handle="@new")
    season.revive("L", "A twist")
    for expected in (False, False, True):
        hurt(season, {season.living[season.day]: 1})
        kill(season, season.living[-2])
        season.start_day()
        assert ("A" in names(season), "L" in names(season)) == (expected, expected)


def test_an_applicant_takes_the_tribute_as_it_stands_and_plays_from_their_own_link(games, new):
    season = new(start=False)
    season.sign_up("B", handle="@rue", pronouns="she/her")
    old = season.invite("A")
    season.start_day()
    next_day(season, {"A": MODERATE})
    season.substitute("A", applicant="@rue")
    rue, (stored,) = season.tribute("B (2)"), games.store.applicants.of(season._journal.game)
    assert (rue.id, rue.pronouns, len(rue.wounds)) == (1, "she/her", 1)
    assert season.handles == {"B (2)": "@rue"}
    assert season.invitations["B (2)"] == stored.link != old
    assert [each.status for each in season.applicants()] == ["reaped"]
    assert "hunger" in lines(season, "B (2)")


@pytest.mark.parametrize(
    ("asked", "cure"),
    [
        ({"applicant": "Nobody"}, "no applicant called Nobody"),
        ({"applicant": "Rue", "handle": "@x"}, "Leave the handle out"),
        ({"applicant": "Cato"}, "Choose someone who is waiting"),
        ({"applicant": "Clove"}, "Settle that in Sign-ups"),
        ({"applicant": "Rue", "name": "B", "fed": True}, "already a tribute called B"),
    ],
)
def test_a_refused_substitution_loses_nothing(new, asked, cure):
    season = new(start=False)
    for name in ("Rue", "Cato", "Clove"):
        season.sign_up(name, handle=f"@{name}")
    season.decline("Cato")
    season.edit_tribute("A", handle="@clove")
    season.start_day()
    before = season.history(), season.handles, season.applicants()
    with pytest.raises(gm.RuleError, match=cure):
        season.substitute("A", **asked)
    assert (season.history(), season.handles, season.applicants()) == before


def test_the_audience_is_told_of_each_substitution_from_day_1(new):
    season = new(4, start=False)
    season.substitute("A", name="Ann")
    season.substitute("B")
    season.remove_tribute("B")
    season.start_day()
    season.substitute("Ann", name="Amy", handle="@private")
    season.substitute("Amy")
    told = [
        "On Day 1, a new player took over Ann, who is now called Amy.",
        "On Day 1, a new player took over Amy.",
    ]
    assert on_stage(season._journal).view["season"]["record"] == told
    entries = season._journal.entries
    assert [each.lines for each in bulletins(entries, len(entries) - 1)] == [told[:1]]


@pytest.mark.parametrize("locked", [False, True])
def test_a_substitute_starts_fed_only_in_public(new, locked):
    season = new(12)
    next_day(season)
    if locked:
        hurt(season)
        season.lock_deaths()
    season.substitute("A", name="Ann", fed=True)
    view = on_stage(season._journal).view
    assert view["scene"]["ruling"] == "Ann starts fed and watered."
    assert "Ann starts fed" in view["season"]["record"][-1]
    assert ("hunger" in lines(season, "Ann")) == locked
    assert ("Hungry" in json.dumps(season.player("Ann").view())) == locked
    if not locked:
        hurt(season)
    kill(season)
    season.start_day()
    assert not {"hunger", "thirst"} & lines(season, "Ann").keys()
    next_day(season, {"B": 1})
    assert {"hunger", "thirst"} <= lines(season, "Ann").keys()


@pytest.mark.parametrize("next_morning", [False, True])
def test_earlier_days_keep_their_name_and_never_show_the_substitute(season, next_morning):
    season.edit_tribute("A", name="Oldname")
    save_tags(season._journal, "", tag_players=True)
    hurt(season, {"Oldname": MODERATE})
    kill(season)
    if next_morning:
        season.start_day()
    season.substitute("Oldname", name="Newname", handle="@newtag")
    season.set_portrait("Newname", plain("red"))
    season.edit_tribute("Newname", name="Newer")
    season.edit_tribute("B", name="Bee")
    for told in (made(season), made(season, "The reaping"), clip_scenes(season._journal, 1)):
        text = json.dumps(told)
        assert "Oldname" in text
        assert not any(each in text for each in ("Newname", "Newer", "newtag", "/portraits/"))
    assert ("Oldname" in season.recap(1), "Bee" in json.dumps(made(season))) == (True, True)
    if not next_morning:
        season.start_day()
    hurt(season, {"Newer": MODERATE})
    today = json.dumps(made(season, "Day 2, evening"))
    assert all(each in today for each in ("Newer", "@newtag", "/portraits/"))


def test_a_substitute_from_before_the_games_is_in_every_post(new):
    season = new(start=False)
    season.substitute("A", name="Newname", fed=True)
    assert "Newname" in json.dumps(made(season, "The reaping"))
    assert season.history()[-1].sentences[-1] == "A: name changed to Newname."
