"""A correction that makes a told line untrue brings an offer of another."""

import random
from contextlib import suppress

import pytest

import gamemaker as gm
from gamemaker.arena import events as ev
from tests.arena import MILD, SEVERE, hurt, kill, next_day
from tests.unit.story.test_truth import RULES, played


def told(season, heading, line):
    """B falls with that line, which is then no longer among the host's."""
    season.bring_lines(f"[{heading}]\n{line}".encode())
    hurt(season)
    kill(season, "B", "C")
    season.bring_lines(None)
    return season.tribute("B").left.story


@pytest.fixture
def season(new):
    season = new(10, days_without=1, **RULES)
    season.ask("Which way?", ["Up", "Down"], "A")
    season.report("B", answer="B", cornucopia=True)
    season.report("D", cornucopia=True)
    season.give("D", "knife")
    season.set_alliance("Pair", ["B", "E"])
    season.fight("D", "B", "heads")
    return season


def strike_the_knife(season):
    season.strike(next(each for each in season.facts(1) if "knife" in str(each)))


CASES = [
    ("thirst", "{name} dries.", lambda s: s.report("B", drank=True), "B did not fall thirsty"),
    ("hunger", "{name} fades.", lambda s: s.report("B", ate=True), "B did not fall hungry"),
    ("wrong answer", "{name} errs.", lambda s: s.report("B", answer="A"), "after a wrong answer"),
    ("wrong answer", "{name} errs.", lambda s: s.report("B", answer=""), "after a wrong answer"),
    ("wrong answer", "{name} errs.", lambda s: s.ask("Which?", ["Up", "Down"], "B"), "wrong"),
    ("wrong answer", "{name} errs.", lambda s: s.ask("Which?", ["Up", "Down"]), "wrong"),
    ("cornucopia", "{name} runs.", lambda s: s.report("B", cornucopia=False), "at the Cornucopia"),
    (
        "cornucopia",
        "{killer} meets {name}.",
        lambda s: s.report("D", cornucopia=False),
        "D did not go to the Cornucopia",
    ),
    ("death", "{ally} mourns {name}.", lambda s: s.set_alliance("Pair", []), "E was not B's ally"),
    ("death", "{killer} gets {name}.", lambda s: s.set_alliance("X", ["B", "D"]), "D was B's ally"),
    ("death", "{killer} shows {name} the {weapon}.", strike_the_knife, "D had no knife"),
]


@pytest.mark.parametrize(("heading", "line", "correct", "why"), CASES)
def test_a_correction_tells_of_the_line_that_it_makes_untrue_and_offers_another(
    season, heading, line, correct, why
):
    first = told(season, heading, line)
    season.start_day()
    assert season.untrue_lines() == []
    with season.what_if(), season.correction(1, "A preview") as preview:
        correct(season)
    with season.correction(1, "It was misread") as effects:
        correct(season)
    untrue = next(each for each in season.untrue_lines() if each.line == first)
    assert why in untrue.why
    assert str(untrue) in effects
    assert preview == effects
    assert season.tribute("B").left.story == first
    season.retell(untrue.number)
    assert season.tribute("B").left.story == untrue.offer != first
    assert untrue.number not in [each.number for each in season.untrue_lines()]


def test_a_correction_of_an_earlier_day_can_take_a_cause_away(new):
    season = new(10)
    next_day(season, {"B": MILD})
    first = told(season, "thirst", "{name} dries.")
    with season.correction(1, "It was missed"):
        season.report("B", drank=True)
    assert [each.line for each in season.untrue_lines()] == [first]


def test_a_wound_of_the_day_itself_does_not_bear_out_an_untreated_one(new):
    season = new(10)
    next_day(season, {"B": SEVERE})
    season.add_sponsors("B", 50)
    season.bring_lines(b"[untreated]\n{name} festers.")
    hurt(season, {"B": MILD})
    kill(season, "B")
    with season.correction(2, "It was missed"):
        season.treat("B", 1, buy=True)
    assert [each.line for each in season.untrue_lines()] == ["B festers."]


def test_an_untrue_line_is_told_of_once_and_not_while_the_story_is_off(season):
    told(season, "thirst", "{name} dries.")
    with season.correction(1, "It was missed"):
        season.report("B", drank=True)
    with season.correction(1, "Another matter") as effects:
        season.award("A", "Style", 1)
    assert effects == []
    season.switch_story(False)
    assert season.untrue_lines() == []
    season.switch_story(True)
    assert len(season.untrue_lines()) == 1


def test_the_downloaded_review_has_the_correction_and_the_new_line_while_orders_are_open(season):
    told(season, "thirst", "{name} dries.")
    season.start_day()
    with season.correction(1, "It was missed"):
        season.report("B", drank=True)
    season.retell(season.untrue_lines()[0].number, "{name} dozes off.")
    page = season.review_html()
    assert ["B dries." in page, "B dozes off." in page, "food, drank" in page] == [
        False,
        True,
        True,
    ]


def test_what_happens_on_later_days_makes_no_line_untrue(season):
    told(season, "death", "{killer} shows {name} the {weapon}.")
    season.kill("D", "A flood")
    season.start_day()
    season.revive("D", "A vote")
    season.revive("B", "A vote")
    season.discard("D", "knife")
    season.set_alliance("Peace", ["B", "D"])
    assert season.untrue_lines() == []


def test_a_line_that_is_no_longer_ours_is_still_checked(season):
    told(season, "thirst", "{name} dries.")
    tale = season._state.story.tales[3]
    words = "{name} tips the empty flask one more time, just in case."
    season._journal.command(lambda _: [ev.Retold(ev.Told(**{**vars(tale), "words": words}))])
    with season.correction(1, "It was missed"):
        season.report("B", drank=True)
    assert "empty flask" in season.untrue_lines()[0].line


@pytest.mark.parametrize("seed", range(6))
def test_after_any_corrections_taking_each_offer_gives_that_line_and_leaves_none_untrue(
    games, seed
):
    season, rng = played(games, seed), random.Random(seed)
    season.invent_killers(False)
    for day in range(1, season.day + 1):
        present = [t.name for t in season.tributes() if not t.left or t.left.day >= day]
        with suppress(gm.RuleError), season.correction(day, "All was misread"):
            season.set_alliance("Band 1", rng.sample(present, len(present) // 2))
            for name in present:
                season.report(name, ate=True, drank=True, answer="A", cornucopia=False)
    untrue = season.untrue_lines()
    for each in untrue:
        season.retell(each.number)
    lines = {t.number: t.line for day in range(season.day) for t in season.tales(day + 1)}
    assert [lines[each.number] for each in untrue] == [each.offer for each in untrue] != []
    assert season.untrue_lines() == []
