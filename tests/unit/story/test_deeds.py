"""A tribute's own story, in the review and on their page."""

import pandas as pd
import pytest

import gamemaker as gm
from gamemaker.stats.review.parts import cells
from tests.arena import MILD, SEVERE, hurt, next_day

ABSENT = "did not answer, no food, no water"


def days(season, name="A"):
    return gm.tables.story(season, name)[["did", "outcome"]].to_numpy().tolist()


def ask(season):
    season.ask("Which way?", ["Up", "Down"], "A")


def test_what_was_left_undone_is_told_from_the_lock(season):
    ask(season)
    hurt(season)
    assert days(season) == [["", ""]]
    season.lock_deaths()
    assert days(season) == [[ABSENT, ""]]


@pytest.mark.parametrize(
    ("cut_short", "outcome"),
    [
        (lambda s: s.kill("A", "A flood"), "Fell by the host's decision"),
        (lambda s: s.withdraw("A"), "Withdrew"),
        (lambda s: hurt(s, {"A": MILD}), "Died of injuries"),
        (lambda s: s.quiet_day("Rain"), ""),
        (lambda s: s.crown("Enough"), "Crowned a joint victor by the host"),
    ],
)
def test_a_day_that_ended_before_the_lock_tells_only_what_was_reported(new, cut_short, outcome):
    season = new(fatal_run=1)
    ask(season)
    season.report("A", ate=False)
    cut_short(season)
    while season.next_step.wheel and season.orders_open:
        getattr(season, season.next_step.action)()
    assert days(season) == [["no food", outcome]]


def test_the_revived_come_back_fed(season):
    season.kill("A", "A flood")
    next_day(season)
    ask(season)
    season.revive("A", "A vote")
    hurt(season)
    season.lock_deaths()
    assert days(season)[1] == ["did not answer", "Revived by the host"]


def test_a_wound_on_the_last_day_is_told_before_the_fate(new):
    season = new(4)
    hurt(season, {"A": SEVERE, "B": MILD})
    season.roll_deaths([1, 1])
    season.spin_death("A")
    season.withdraw("C")
    season.withdraw("D")
    assert days(season)[0][1] == "Severe wound. Fell to the wheel"
    assert days(season, "B")[0][1] == "Mild wound. Won the Games"


def test_a_day_of_many_turns_is_told_in_order(season):
    fell, back = "Fell by the host's decision", "Revived by the host"
    wound = "Mild wound, by the host's decision"
    season.wound("A", "mild", "A fall")
    for name in "AB":
        season.kill(name, "A flood")
        season.revive(name, "A vote")
    season.wound("B", "mild", "A fall")
    for name in "AB":
        season.kill(name, "A flood")
    assert days(season)[0][1].split(". ") == [wound, fell, back, fell]
    assert days(season, "B")[0][1].split(". ") == [fell, back, wound, fell]


def test_no_figure_in_a_table_is_minus_zero():
    luck = pd.DataFrame({"luck": [-0.04, -1e-16, -0.06]})
    assert cells(luck)[1] == [["0.0"], ["0.0"], ["-0.1"]]
