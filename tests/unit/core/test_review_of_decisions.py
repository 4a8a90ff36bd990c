"""The statistics of a season in which the host stepped in. Everyone starts with equal entries."""

import contextlib
import inspect
import io
import random

import pandas as pd
import pytest

import gamemaker as gm
from gamemaker.arena.rules.columns import colour_of
from gamemaker.services.exports import exported
from gamemaker.services.stage import on_stage
from gamemaker.stats.review.fates import story_told
from gamemaker.views.audience.boards import BOARDS
from tests.arena import ODD_NAME, draw_the_rest, feed, hurt, kill, next_day, picture
from tests.integration.safety.seasons import OWN_RULES


def column(table, name):
    return dict(zip(table["name"], table[name], strict=True))


def expected(season):
    return column(gm.tables.luck(season), "expected")


@pytest.fixture
def season(new):
    """One death die, so that Day 1's 8 tributes each run a risk of 3.5 in 8."""
    return new(8, bloodbath_dice=1)


def test_the_protected_run_no_risk_and_the_others_run_more(season):
    season.protect("A", "Birthday")
    hurt(season)
    draw_the_rest(season)
    assert expected(season) == pytest.approx(dict.fromkeys("BCDEFGH", 3.5 / 7))
    assert story_told(season, "A").loc[0, ["with_meal", "outcome"]].tolist() == [
        "Protected",
        "Protected by the host",
    ]


def test_a_kill_between_the_lock_and_the_dice_is_no_escape_from_the_wheel(season):
    hurt(season)
    season.lock_deaths()
    season.kill("A", "Mutts")
    draw_the_rest(season)
    assert expected(season) == pytest.approx(dict.fromkeys("BCDEFGH", 3.5 / 7))


def test_a_kill_in_mid_wheel_leaves_each_the_risk_of_the_spins_that_they_faced(season):
    hurt(season)
    season.roll_deaths([3])
    season.spin_death("A")
    season.kill("B", "Mutts")
    season.spin_death("C")
    season.spin_death("D")
    both = dict.fromkeys("CDEFGH", 1 / 8 + 2 / 6)
    assert expected(season) == pytest.approx({"A": 1 / 8, "B": 1 / 8} | both)
    luck = gm.tables.luck(season)
    assert (set(luck[luck["died"]]["name"]), luck["luck"].sum()) == ({*"ACD"}, pytest.approx(0))
    assert gm.tables.story(season, "E")["risk"][0] == pytest.approx(1 - 7 / 8 * 4 / 6)
    assert column(gm.tables.placings(season), "fate")["B"] == "Fell by the host's decision"


@pytest.mark.parametrize("act", ["quiet_day", "crown"])
@pytest.mark.parametrize("spun", ["", "AB"])
def test_spins_that_the_host_called_off_are_nobodys_luck(season, act, spun):
    hurt(season)
    season.roll_deaths([5])
    for name in spun:
        season.spin_death(name)
    getattr(season, act)("Enough")
    assert expected(season) == pytest.approx(dict.fromkeys("ABCDEFGH", 2 / 8) if spun else {})


def test_a_decision_that_leaves_the_wheel_as_it_was_changes_no_risk(season):
    hurt(season)
    season.roll_deaths([2])
    season.spin_death("A")
    season.wound("B", "mild", "Wasps")
    season.spin_death("C")
    assert expected(season) == pytest.approx(dict.fromkeys("ABCDEFGH", 3.5 / 8))


def test_a_revival_undoes_no_bad_luck_and_adds_no_days(games, new):
    season = new(9)
    hurt(season, {"B": 1})
    kill(season, "A", "I")
    season.start_day()
    next_day(season, {"C": 1})
    season.revive("A", "By vote")
    hurt(season, {"D": 1})
    kill(season, "A")
    season.crown("Enough")
    luck = gm.tables.luck(season).set_index("name").loc["A"]
    assert luck["luck"] == pytest.approx(luck["expected"] - 2)
    assert gm.tables.story(season, "A")["outcome"].tolist() == [
        "Fell to the wheel",
        "Out of the Games",
        "Revived by the host. Fell to the wheel",
    ]
    days, approval = (t.query("name == 'A'") for t in _by_day(season))
    assert (days["day"].tolist(), days["left"].tolist()) == ([1, 3], ["wheel", "wheel"])
    assert approval[approval["fell"]]["day"].tolist() == [1, 3]
    assert gm.tables.records(games).set_index("player").loc["A", "days"] == 2
    assert not [line for line in season.headlines() if "A survived" in line]
    bars, row = gm.charts.survival(season).data[0], 6
    spans = [(b, x) for y, b, x in zip(bars.y, bars.base, bars.x, strict=True) if y == row]
    assert spans == [(0, 1), (3, 0)]


def _by_day(season):
    return gm.tables.days(season), gm.tables.approval_by_day(season)


def test_joint_victors_share_first_place_everywhere(games, new):
    season = new(4)
    season.kill("D", "Mutts")
    season.crown("Berries")
    assert gm.tables.placings(season)["place"].tolist() == [1, 1, 1, 4]
    assert gm.tables.records(games)["wins"].tolist() == [1, 1, 1, 0]
    assert gm.tables.win_chances(season).query("day == 1")["win"].tolist() == [1, 1, 1, 0]
    assert (
        season.headlines()[0] == "A, B and C shared the victory on Day 1, by the host's decision."
    )
    assert gm.tables.story(season, "C")["outcome"][0] == "Crowned a joint victor by the host"
    assert "<td>Berries</td>" in season.review_html()


def test_a_victory_that_the_host_had_a_hand_in_says_so(new):
    season = new(3)
    season.kill("B", "Mutts")
    season.kill("C", "Mutts")
    assert "when their last rival fell by the host's decision" in season.headlines()[0]
    season.undo()
    season.revive("B", "By vote")
    season.withdraw("A")
    season.withdraw("C")
    assert season.headlines()[0] == "B won on Day 1, after the host brought them back on Day 1."


def test_a_fine_is_in_the_ledger_and_a_discard_refunds_nothing(season):
    season.add_sponsors("A", 10)
    season.buy("A", "food")
    season.discard("A", "food")
    hurt(season)
    season.lock_deaths()
    season.fine("A", 4, "Spoilers")
    last = gm.tables.ledger(season).query("name == 'A'").iloc[-1]
    assert last.tolist() == ["A", 2, "Fined: Spoilers", 0, 4, 3]
    assert gm.tables.balances(season).query("name == 'A'")["unspent"].tolist() == [0, 7, 3]
    bars = {bar.name: bar.x[0] for bar in gm.charts.earned_and_spent(season).data}
    assert bars == {"Spent": 3, "Fined": 4, "Unspent": 3}


def test_own_lines_and_polls_keep_their_names_and_colours(new):
    names = ["🔥", "💧", "=1+1", ODD_NAME]
    season = new(modifiers=[{"name": name, "wheel": "death", "entries": 1} for name in names])
    season.open_poll("The <i>ridge</i>", [{"text": "Up", "entries": 2}, "Down"], silence="A")
    hurt(season)
    season.lock_deaths()
    names.append("The <i>ridge</i>")
    assert gm.tables.days(season).loc[0, names].tolist() == [1, 1, 1, 1, 2]
    assert "'=1+1" in pd.read_csv(io.BytesIO(exported(season._journal, season, ".csv")))
    labels, bars = gm.tables.modifiers(season)["label"], gm.charts.modifiers(season).data[0]
    colours = dict(zip(labels, bars.marker.color, strict=True))
    assert [colours[name] for name in names] == [colour_of(name) for name in names]
    assert "<i>ridge" not in season.review_html()


def look_at_everything(games, season):
    given = {"games": games, "season": season, "tribute": "A"}
    given |= {"wheel": season.death_wheel(), "outlook": season.forecast(50, 1)}
    for module in (gm.tables, gm.charts):
        for make in (getattr(module, name) for name in module.__all__):
            if (first := [*inspect.signature(make).parameters][:2])[0] in given:
                make(*(given[name] for name in first if name in given))
    for scene in BOARDS:
        with contextlib.suppress(gm.RuleError):
            season.show(scene, "A")
        on_stage(season._journal)
    exported(season._journal, season, ".xlsx")
    season.review_html()


@pytest.mark.parametrize("act", ["quiet_day", "crown", "protect"])
def test_every_table_chart_and_scene_copes_with_an_empty_wheel(games, new, act):
    season = new(3)
    if act == "protect":
        for name in season.living:
            season.protect(name, "Truce")
        draw_the_rest(season)
    else:
        getattr(season, act)("Truce")
    look_at_everything(games, season)
    assert gm.tables.risks(season).empty
    assert gm.tables.days(season)["total"].isna().all()


def meddle(season, rng):
    who = rng.choice(season.tributes()).name
    rng.choice(
        [
            lambda: season.kill(who, "Why"),
            lambda: season.revive(who, "Why"),
            lambda: season.revive(who, "Why"),
            lambda: season.wound(who, "severe", "Why"),
            lambda: season.heal(who, "Why"),
            lambda: season.protect(who, "Why"),
            lambda: (season.add_sponsors(who, rng.randint(1, 3)), season.fine(who, 2, "Why")),
            lambda: season.fine(who, 2, "Why"),
            lambda: season.quiet_day("Why"),
            lambda: season.day > 3 and season.crown("Why"),
            lambda: (season.give(who, "cloak", 2), season.use(who, "cloak")),
            lambda: season.discard(who, "cloak"),
            lambda: (season.open_feast(), season.vote(who, "The feast", "A")),
            lambda: season.remove_poll("The feast"),
            lambda: season.amend_rules({"hunger": rng.randint(1, 9)}),
            lambda: season.overrule("Why"),
            lambda: season.withdraw(who),
            lambda: feed(season),
            season.undo,
        ]
    )()


@pytest.mark.parametrize("seed", range(8))
def test_any_season_with_decisions_is_told_truly_and_imports(games, new, seed):
    season, rng = new(12, seed=seed, most_deaths=3, **OWN_RULES), random.Random(seed)
    while not season.victor:
        with contextlib.suppress(gm.RuleError):
            if rng.random() < 0.6:
                meddle(season, rng)
            else:
                getattr(season, season.next_step.action)()
    risks = gm.tables.risks(season)
    standing = " ".join(str(each) for each in season.history() if not each.voided)
    deaths = standing.count("The cannon fires") + standing.count("too many days in a row")
    assert risks["died"].sum() == deaths
    assert season.untrue_lines() == []
    assert picture(
        games.import_season(exported(season._journal, season, ".json"), "Copy")
    ) == picture(season)
