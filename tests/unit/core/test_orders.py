"""Questions, meals, fights and twists: who they touch, and what is left out of the record."""

import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.views.host.today import fights_today, twists_ahead
from tests.arena import entries, next_day


def test_a_tributes_name_wins_over_an_alliance_of_that_name(season):
    season.set_alliance("A", ["C", "D"])
    season.fight("A", "B", "tails")
    assert [entries(season, name, "fights") for name in "ABCD"] == [2, 0, 0, 0]


def test_an_alliance_fights_without_its_fallen(season):
    season.set_alliance("Pair", ["A", "H"])
    next_day(season)
    season.fight("Pair", "B", "heads")
    assert on_stage(season._journal).view["scene"]["sides"][0]["members"] == [1]


@pytest.mark.parametrize(("side", "label"), [("pair", "Pair"), (["C", "Pair"], "C, A and B")])
def test_a_side_bears_an_alliances_name_only_when_nobody_joins_it(season, side, label):
    season.set_alliance("Pair", ["A", "B"])
    season.fight(side, "D", "heads")
    assert fights_today(season.__log__()[0], season._state) == [
        f"Heads: {label} won the fight against D."
    ]


def test_the_right_option_can_be_given_by_its_words(season):
    season.ask("Which?", ["Up", "Down"], "down")
    assert season.question().correct == ("B",)


def test_a_question_can_be_reworded_after_it_was_answered(season):
    season.ask("Wich?", ["Up", "Down"], "A")
    season.report("A", answer="B")
    season.ask("Which?", ["Up", "Down"], "B")
    assert (season.question().text, entries(season, "A", "choice")) == ("Which?", 0)


@pytest.mark.parametrize(
    "command",
    [
        lambda s: s.ask("Which?", ["Up", "Down"], "A"),
        lambda s: s.report("A", cornucopia=True),
        lambda s: s.edit_tribute("A", district="4"),
    ],
)
def test_saying_the_same_again_records_nothing(season, command):
    command(season)
    revision = season.revision
    command(season)
    assert season.revision == revision


def test_a_later_report_cannot_take_back_the_cornucopia(season):
    season.report("A", cornucopia=True)
    next_day(season)
    season.report("A", cornucopia=False)
    assert season.tribute("A").cornucopia


def test_without_foraging_the_last_meal_in_the_pack_can_be_eaten(new):
    season = new(foraging=False)
    season.give("A", "food")
    season.report("A", ate=True)
    assert (season.tribute("A").ate, season.tribute("A").pack) == (True, {})


def test_a_twist_lists_its_days_in_order(season):
    season.twist("Fog", 1, days=[8, 1])
    assert twists_ahead(season.__log__()[0], season._state) == [
        "Twist, Fog: +1 on Days 1 and 8 for everyone."
    ]


def test_a_twist_for_everyone_leaves_out_those_who_had_left(season):
    season.withdraw("A")
    season.twist("Fog", 1)
    assert season.facts(1)[0].event.tributes == tuple(range(2, 9))


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (lambda s: s.ask("Which?", ["Up"]), "2 to 4 options"),
        (lambda s: s.twist("Fog", 1, days=[]), "one day"),
        (lambda s: s.report("A", ate="no"), "“ate” cannot be"),
        (lambda s: s.report("A", drank="no"), "“drank” cannot be"),
        (lambda s: s.treat("A"), r"has no open wound\."),
    ],
)
def test_an_order_that_makes_no_sense_is_refused_by_name(season, command, cause):
    with pytest.raises(gm.RuleError, match=cause):
        command(season)


@pytest.mark.parametrize(
    "command",
    [
        lambda s: s.report("A", ate=True),
        lambda s: s.add_sponsors("A", 1),
        lambda s: s.withdraw("A"),
        lambda s: s.amend_rules({"alone": 5}),
    ],
)
def test_nothing_more_is_taken_once_there_is_a_victor(new, command):
    season = new(2)
    season.withdraw("B")
    with pytest.raises(gm.RuleError, match="Games are over"):
        command(season)
