import pytest

from gamemaker.arena.rules.modifiers import COLUMNS
from gamemaker.common.palette import RED
from tests.arena import MILD, MODERATE, SEVERE, entries, feed, hurt, kill, lines, next_day

OPTIONS = {"A": "Blue", "B": "Black", "C": "Red"}


def start_with(season, name="A", **values):
    season.edit_tribute(name, **values)
    season.start_day()
    return season


def test_good_odds_are_raised_to_one_entry(new):
    season = start_with(new(start=False), sponsors=51)
    season.set_alliance("Pack", ["A", "B", "C", "D"])
    season.ask("Berries?", OPTIONS, "A")
    season.report("A", answer="B")
    expected = {"alive": 1, "alliance": -1, "sponsors": -2, "choice": 2, "minimum": 1}
    assert lines(season, "A") == expected
    assert season.death_wheel().entries["A"] == 1


def test_a_weak_loner_at_the_cornucopia_has_nine_entries(new):
    season = start_with(new(start=False), training_score=6)
    season.report("A", cornucopia=True)
    assert lines(season, "A") == {"alive": 1, "training": 3, "alliance": 2, "cornucopia": 3}
    next_day(season)
    assert entries(season, "A", "cornucopia") == 0


def test_two_open_wounds_and_a_wrong_answer_make_thirteen(new):
    season = start_with(new(start=False), training_score=8)
    season.set_alliance("Pair", ["A", "B"])
    next_day(season, {"A": MODERATE})
    next_day(season, {"A": SEVERE})
    feed(season)
    season.ask("Berries?", OPTIONS, "A")
    season.report("A", answer="B")
    assert [str(line) for line in season.death_wheel().lines["A"]] == [
        "+1: alive",
        "+2: training score 8",
        "+1: injured on Day 2",
        "−1: in an alliance of 2, Pair",
        "+2: wrong answer (B)",
        "+8: moderate wound from Day 1, untreated for 2 days; "
        "severe wound from Day 2, untreated for 1 day",
    ]
    assert season.death_wheel().entries["A"] == 13


def test_a_starving_member_of_seven_has_twenty_three(new):
    season = start_with(new(10, start=False), training_score=10, sponsors=25)
    season.set_alliance("Crowd", list("ABCDEFG"))
    next_day(season)
    assert season.death_wheel().entries["A"] == 23


@pytest.mark.parametrize(
    ("score", "added"), [(12, 0), (11, 0), (10, 1), (9, 2), (7, 2), (6, 3), (1, 3)]
)
def test_a_lower_training_score_adds_entries(new, score, added):
    assert entries(start_with(new(start=False), training_score=score), "A", "training") == added


@pytest.mark.parametrize(("size", "added"), [(1, 2), (2, -1), (6, -1), (7, 1)])
def test_an_alliance_helps_only_from_two_to_six(season, size, added):
    season.set_alliance("Pack", season.living[:size])
    assert entries(season, "A", "alliance") == added


def test_the_last_member_of_an_alliance_is_alone(season):
    season.set_alliance("Pair", ["A", "H"])
    next_day(season)
    assert str(season.death_wheel().lines["A"][1]) == "+2: alone, the last of Pair"


@pytest.mark.parametrize(
    ("sponsors", "stack", "added"),
    [(25, False, 0), (26, False, -1), (50, False, -1), (51, False, -2), (51, True, -3)],
)
def test_unspent_sponsors_remove_entries(new, sponsors, stack, added):
    season = new(sponsor_tiers_stack=stack)
    season.add_sponsors("A", sponsors + 3)
    season.buy("A", "food")
    assert entries(season, "A", "sponsors") == added


@pytest.mark.parametrize(
    ("correct", "answer", "silence_costs", "added"),
    [
        ("A", "A", True, 0),
        ("A", "B", True, 2),
        (["A", "B"], "black", True, 0),
        ("A", None, True, 2),
        ("A", None, False, 0),
        ("A", "C", False, 2),
        (None, "B", True, 0),
        (None, None, True, 0),
    ],
)
def test_a_wrong_or_missing_answer_adds_two(new, correct, answer, silence_costs, added):
    season = new(no_answer_costs=silence_costs)
    season.ask("Berries?", OPTIONS, correct)
    season.report("A", answer=answer)
    assert entries(season, "A", "choice") == added


@pytest.mark.parametrize(("need", "column"), [("ate", "hunger"), ("drank", "thirst")])
@pytest.mark.parametrize(("grows", "by_day"), [(False, [0, 10, 10]), (True, [0, 10, 20])])
def test_a_second_day_without_adds_ten(new, need, column, grows, by_day):
    season = new(**{f"{column}_grows": grows})
    season.report("A", **{need: True})
    seen = []
    for _ in by_day:
        next_day(season)
        seen.append(entries(season, "A", column))
    assert seen == by_day
    season.report("A", **{need: True})
    assert entries(season, "A", column) == 0


@pytest.mark.parametrize(("die", "by_day"), [(MILD, [0, 0]), (MODERATE, [2, 4]), (SEVERE, [4, 8])])
def test_an_untreated_wound_costs_more_each_day(season, die, by_day):
    next_day(season)
    hurt(season, {"A": die})
    assert entries(season, "A", "untreated") == entries(season, "A", "injured_yesterday") == 0
    kill(season)
    season.start_day()
    assert (entries(season, "A", "untreated"), entries(season, "A", "injured_yesterday")) == (
        by_day[0],
        1,
    )
    next_day(season)
    assert entries(season, "A", "untreated") == by_day[1]


def test_each_lost_fight_adds_two_for_that_day_only(season):
    season.set_alliance("Pair", ["A", "B"])
    assert season.fight("pair", ["C"], coin="Tails") == "tails"
    season.fight(["D"], ["A"], coin="heads")
    assert [entries(season, name, "fights") for name in "ABCD"] == [4, 2, 0, 0]
    next_day(season)
    assert entries(season, "A", "fights") == 0


def test_a_twist_touches_its_tributes_on_its_days(season):
    season.twist("Mutts", entries=2, tributes=["A"], days=[1, 2])
    season.twist("Feast", entries=-1)
    assert str(season.death_wheel().lines["A"][-1]) == "+1: Mutts (+2); Feast (−1)"
    assert entries(season, "B", "twists") == -1
    next_day(season)
    assert [entries(season, name, "twists") for name in "AB"] == [2, 0]


def test_what_arrives_after_the_lock_counts_from_tomorrow(season):
    hurt(season)
    season.lock_deaths()
    locked = season.death_wheel()
    season.add_sponsors("A", 30)
    season.set_alliance("Pair", ["A", "B"])
    kill(season)
    assert season.death_wheel().lines == locked.lines
    season.start_day()
    assert (entries(season, "A", "sponsors"), entries(season, "A", "alliance")) == (-1, -1)
    assert season.death_wheel(day=1).lines == locked.lines
    assert season.death_wheel(day=1).drawn == ("G", "H")


def test_the_frame_has_every_column_of_the_rulings(season):
    ruled = [
        *("alive", "cornucopia", "training", "injured_yesterday", "alliance", "sponsors", "choice"),
        *("hunger", "thirst", "untreated", "fights", "twists", "minimum", "total"),
    ]
    assert [column for column in season.death_wheel().frame() if column in ruled] == ruled


def test_the_unreported_are_listed_with_what_silence_costs(season):
    season.report("B", ate=True)
    next_day(season)
    season.ask("Berries?", OPTIONS, "A")
    season.report("C", ate=False, drank=False, answer="B")
    listed = {row.name: (row.missing, row.entries) for row in season.unreported()}
    assert listed["A"] == ({"answer": 2, "food": 10, "water": 10}, 22)
    assert listed["B"][1] == 12
    assert "C" not in listed
    hurt(season)
    season.lock_deaths()
    assert season.unreported() == []


def test_a_total_is_raised_to_the_minimum_and_no_further(new):
    season = new(minimum=5)
    assert lines(season, "A") == {"alive": 1, "alliance": 2, "minimum": 2}
    assert season.injury_wheel().entries["A"] == 1


def test_a_loner_silence_and_a_single_twist_each_give_their_own_reason(season):
    season.ask("Berries?", OPTIONS, "A")
    season.twist("Fog", 1)
    assert [str(line) for line in season.death_wheel().lines["A"][1:]] == [
        "+2: alone, with no allies",
        "+2: no answer to the question",
        "+1: Fog",
    ]


def test_todays_wound_is_not_among_the_reasons(season):
    next_day(season, {"A": SEVERE})
    hurt(season, {"A": SEVERE})
    assert season.death_wheel().lines["A"][-1].reason == (
        "severe wound from Day 1, untreated for 1 day"
    )


@pytest.mark.parametrize("wheel", COLUMNS)
def test_no_two_columns_of_a_wheel_share_a_colour_and_none_is_red(wheel):
    colours = [*(each.colour for each in COLUMNS[wheel].values()), RED]
    assert len(set(colours)) == len(colours)


def test_a_column_of_both_wheels_looks_the_same_on_each():
    for name in COLUMNS["injury"].keys() & COLUMNS["death"].keys():
        injury, death = COLUMNS["injury"][name], COLUMNS["death"][name]
        assert (injury.label, injury.colour) == (death.label, death.colour)


def test_a_wound_that_costs_nothing_is_not_given_as_a_reason(season):
    next_day(season, {"A": MODERATE})
    next_day(season, {"A": MILD})
    (line,) = (each for each in season.death_wheel().lines["A"] if each.column == "untreated")
    assert str(line) == "+4: moderate wound from Day 1, untreated for 2 days"
