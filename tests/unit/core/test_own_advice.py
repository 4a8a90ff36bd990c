"""Advice, hindsight and chase lists follow a host's own rules."""

import pytest

import gamemaker as gm
from gamemaker.stats.review.fates import story_told
from gamemaker.views.host.chasing import chase_lists
from tests.arena import MILD, OWN_RULES, draw_the_rest, hurt, next_day

BUILT_IN_OFF = ["choice", "hunger", "thirst", "untreated", "sponsors"]


def line(entries, name="Mine", per=None, **when):
    return {"name": name, "wheel": "death", "entries": entries, "when": when, "per": per}


@pytest.fixture
def own(new):
    return lambda *lines, **rules: new(modifiers=lines, death_lines_off=BUILT_IN_OFF, **rules)


def advice(season):
    return {each.words: each.after for each in season.advice("A")}


@pytest.mark.parametrize(
    ("when", "words", "do"),
    [
        ({"no_answer": True}, "A right answer", lambda s: s.report("A", answer="A")),
        ({"days_dry": True}, "A drink", lambda s: s.report("A", drank=True)),
        ({"open_mild": True}, "Treating the mild wound from Day 1", lambda s: s.treat("A")),
        ({"sponsors": {"at_most": 12}}, "3 more sponsors", lambda s: s.add_sponsors("A", 3)),
        ({"sponsors": {"at_least": 8}}, "Spending 3 sponsors", lambda s: s.buy("A", "food")),
        ({"lacks": "water"}, "Buying 1 × water, for 3 sponsors", lambda s: s.buy("A", "water")),
        ({"holds": "bandage"}, "Discarding 2 × bandage", lambda s: s.discard("A", "bandage", 2)),
    ],
)
def test_advice_on_an_own_modifier_is_what_then_happens(own, when, words, do):
    season = own(line(4, **when))
    next_day(season, {"A": MILD})
    season.ask("Which?", ["Up", "Down"], "A")
    season.add_sponsors("A", 10)
    season.give("A", "bandage", 2)
    promised = advice(season)
    do(season)
    assert promised == {words: pytest.approx(season.death_wheel().chances()["A"])}


def test_a_modifier_for_each_sponsor_advises_one_more(own):
    assert list(advice(own(line(-1, per="sponsors")))) == ["1 more sponsor"]


def test_a_meal_is_the_cheapest_that_serves_and_may_cost_what_the_pack_held(own):
    items = {"nuts": {"price": 1, "serves_as": ["food"]}}
    lines = line(4, days_unfed=True), line(-1, "Stocked", holds="nuts")
    season = own(*lines, items=items, foraging=False)
    assert "A meal, for 1 sponsor (1 short)" in advice(season)
    season.give("A", "nuts")
    promised = advice(season)["A meal"]
    season.report("A", ate=True)
    assert season.death_wheel().chances()["A"] == pytest.approx(promised)


def test_votes_and_safety_come_before_what_is_out_of_reach(own):
    season = own(line(2, lacks="relic"), items=OWN_RULES["items"])
    season.open_feast()
    season.vote("A", "The feast", "A")
    assert list(advice(season)) == [
        "Voting “Stay hidden” in The feast",
        "Buying and using 1 × cloak, for 9 sponsors (9 short)",
        "Being given 1 × relic",
    ]
    season.give("A", "cloak")
    assert next(iter(advice(season).items())) == ("Using 1 × cloak", 0)


def test_hindsight_follows_an_own_modifier_and_outlasts_a_correction(own):
    season = own(line(4, days_dry=True))
    hurt(season)
    promised = advice(season)["A drink"]
    draw_the_rest(season)
    assert story_told(season, "A")["with_meal"][0] == "Same: no penalty yet"
    assert gm.tables.story(season, "A")["with_drink"][0] == pytest.approx(promised)
    with season.correction(1, "Missed"):
        season.report("A", drank=True)
    assert gm.tables.story(season, "A")["with_drink"][0] == pytest.approx(promised)


def test_chase_lists_name_only_those_who_would_pay_or_have_not_voted(own):
    season = own(line(1, days_dry={"at_least": 2}), line(1, "Sore", open_mild=True))
    next_day(season, {"A": MILD})
    season.open_feast()
    season.protect("F", "Immunity")
    for name in "ABCD":
        season.vote(name, "The feast", "B")
        season.report(name, drank=True)
    assert chase_lists(season._state, {}) == {
        "Not voted in The feast": ["E", "F"],
        "About to go dry": ["E"],
        "About to pay for a wound": ["A"],
    }
