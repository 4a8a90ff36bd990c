"""Tallies of sponsors."""

import pytest

from tests.arena import ODD_NAME
from tests.unit.inbox.arena import inbox, reading


def pledged(season, typed, **choices):
    found = season.import_tally(typed.encode(), preview=True, **choices)
    assert [*found.problems, *found.unmatched, *found.near_matches] == []
    return [
        (each.tribute.removesuffix(" Lark"), each.count, each.source) for each in found.recorded
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("Pim 5", "Pim: +5", "• Pim - 5 sponsors", "1. Pim (5)", "+5 for Pim", "Pim-5", "Pim+5"),
        *("Pim x5", "Pim;5,0", "Pim 5.", "Pim: five", "5 Pim", "5 sponsors to Pim Lark", "Pim\t5"),
        *("give Pim 5", "Pim gained 5 new sponsors today!", "Sponsors today:\nPim = 5", "Pim\n5"),
        *(
            "Day 1 tally\nPim 5",
            "sponsors day 1:\nPim 5",
            "@pimlark 5 🎉",
            "five more for pim",
            "Pim 5\nTotal: 5",
        ),
        "Tribute,Sponsor\nPim,5",
        "Name,Sponsors,Total\nPim,5,40\nTotal,5,40",
        "Rank,Tribute,Yesterday,New sponsors,Running total\n1,Pim,9,+5,14",
        "#,District,Name,Day 0,Day 1\n1,4,Pim,9,5",
        "Tribute,Gained,Spent,Balance\nPim,5,0,12",
    ],
)
def test_a_gain_is_read_as_hosts_type_it(day1, typed):
    assert pledged(day1, typed) == [("Pim", 5, "")]
    assert inbox(day1, typed).paste.kind == "tally"


@pytest.mark.parametrize(
    ("typed", "source", "count"),
    [
        ("@pimlark, 5, from Mags", "Mags", 5),
        ("Pim 5 from District 11", "District 11", 5),
        ("Pim 5 (from Odo)", "Odo", 5),
        ("Odo gives Pim 5", "Odo", 5),
        ("Odo sent 5 sponsors to Pim", "Odo", 5),
        ("Mags -> Pim 5", "Mags", 5),
        ("Odo sponsors Pim", "Odo", 1),
        ("Odo: I sponsor Pim", "Odo", 1),
        ("@fan: Pim 5", "@fan", 1),
        ("@fan I'm sponsoring @pimlark!", "@fan", 1),
        ("fan_1\n2h\nI want to sponsor Pim 💛\n2 likes\nReply", "fan_1", 1),
        ("Host — Today at 7:02 PM\nPim 2", "", 2),
        ("Sponsor,District,Tribute,Amount\nOdo,11,Pim,5\n,2,Odo,0", "Odo", 5),
        ("From,To,Points\nOdo,Pim,1.5k", "Odo", 1500),
        ("Name,Which tribute do you want to sponsor?\nOdo,Pim", "Odo", 1),
        ("Giver,Receiver,Count\nOdo,Pim,5", "Odo", 5),
    ],
)
def test_the_giver_is_never_the_one_who_gains(day1, typed, source, count):
    assert pledged(day1, typed) == [("Pim", count, source)]


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Pim 1,200\nOdo 2K", {"Pim": "+1200", "Odo": "+2000"}),
        ("Pim 5, Odo 3", {"Pim": "+5", "Odo": "+3"}),
        ("Pim: 5 | Odo: 3", {"Pim": "+5", "Odo": "+3"}),
        ("5 for Pim and 3 for Odo", {"Pim": "+5", "Odo": "+3"}),
        ("2 each for Pim, Odo", {"Pim": "+2", "Odo": "+2"}),
        ("1 - Pim - 9\n2 - Odo - 4", {"Pim": "+9", "Odo": "+4"}),
        ("1 for Pim\n2 for Odo", {"Pim": "+1", "Odo": "+2"}),
        ("Gained:\nPim 5\nSpent:\nOdo 3", {"Pim": "+5", "Odo": "ASK"}),
        ("5\nPim\n3\nOdo", {"": "ASK ASK", "Pim": "ASK", "Odo": "ASK"}),
        ("Penalised\nPim 5", {"Pim": "ASK"}),
        ("Ranking\nPim 1\nOdo 2", {"Pim": "ASK", "Odo": "ASK"}),
        ("1 Pim\n2 Odo", {"Pim": "ASK", "Odo": "ASK"}),
        ("1st Pim\n2nd Odo", {"Pim": "ASK", "Odo": "ASK"}),
        ("Pim and Odo 4", {"Pim": "ASK"}),
        ("Pim 5\nOddo 3", {"Pim": "+5", "Oddo": "ASK"}),
        ("Tribute,Gained,Spent\nPim,5,3", {"Pim": "ASK"}),
        ("Tribute,Sponsors,Note\nPim,5,refunded\nOdo,2,", {"Pim": "ASK", "Odo": "+2"}),
        ("Tribute,Sponsors\nPim,1,200", {"Pim": "ASK"}),
    ],
)
def test_each_number_goes_to_its_tribute_or_is_asked_about(day1, typed, expected):
    assert reading(day1, typed, kind="tally") == expected


@pytest.mark.parametrize(
    "line",
    [
        *("Pim -5", "Pim 2.5", "Pim 1.200", "Pim", "Pim,11,5", "Pim 5 + 3", "Pim (-5)", "Pim –5"),
        *("Pim spent 5", "Pim lost 5 sponsors", "minus 5 for Pim", "take 5 from Pim", "Pim #5"),
        *("Pim 5 yesterday", "Pim 5?", "Pim needs 5", "Pim maybe 5", "Pim 5 stolen", "Pim 5th"),
        *(
            "@fan I won't sponsor Pim",
            "@fan should I sponsor Pim?",
            "@fan I'll sponsor Pim tomorrow",
        ),
        *("Pim 5, jk", "Pim 5 for gauze", "Pim wants 5", "Pim gave 5", "Pim is 5", "Pim 5 or 6"),
        *("I sponsor Pim 50", "nobody gives Pim 5", "Pim 5 from yesterday"),
    ],
)
def test_a_doubtful_line_adds_nothing_and_is_listed_by_its_row(day1, line):
    found = day1.import_tally(f"Odo 1\n{line}".encode())
    assert [each.tribute for each in found.recorded] == ["Odo Finch"]
    assert [each.row for each in (*found.unmatched, *found.near_matches)] == [2]


@pytest.mark.parametrize(
    "sheet", ["Tribute,Rank\nPim,1", "Tribute,Sponsors spent\nPim,4", "Tribute,Kills\nPim,4"]
)
def test_a_sheet_with_no_column_of_gains_is_a_problem(day1, sheet):
    (problem,) = day1.import_tally(sheet.encode(), preview=True).problems
    assert "No column holds the number of sponsors gained" in str(problem)


@pytest.mark.parametrize("typed", ["Tribute,Total\nPim,12", "Pim 12 in total", "Totals:\nPim 12"])
def test_a_total_is_never_added_on_top_unless_the_host_says_so(day1, typed):
    day1.add_sponsors("Pim Lark", 20)
    assert reading(day1, typed) == {"Pim": "ASK"}
    assert reading(day1, typed, tallies="gains") == {"Pim": "+12"}
    assert reading(day1, typed.replace("12", "32"), tallies="season") == {"Pim": "+12"}


def test_a_name_may_hold_a_number_or_anything_else(day1):
    day1.edit_tribute("Odo Finch", name="Tribute 7")
    day1.edit_tribute("Juno Vale", name=ODD_NAME)
    assert pledged(day1, f"Tribute 7 5\n{ODD_NAME} 2") == [("Tribute 7", 5, ""), (ODD_NAME, 2, "")]


def tally(season, typed, **choices):
    found = season.import_tally(typed.encode(), **choices)
    return season.tribute("Pim Lark").sponsors, len(found.unmatched)


@pytest.mark.parametrize(
    ("totals", "expected"), [(None, (13, 1)), (False, (18, 0)), ("today", (15, 0)), (True, (10, 0))]
)
def test_a_second_number_for_a_day_counts_only_as_the_caller_says(day1, totals, expected):
    tally(day1, "Pim 10")
    day1.quiet_day("Nothing happens")
    day1.start_day()
    tally(day1, "Pim 3", totals=totals)
    assert tally(day1, "Pim 5", totals=totals) == expected


def test_a_number_with_its_own_giver_is_always_a_gain(day1):
    tally(day1, "Pim 3")
    assert tally(day1, "Mags gives Pim 5") == (8, 0)
    assert tally(day1, "Pim 5 from Vel", totals="today") == (13, 0)


@pytest.mark.parametrize("totals", [None, False, "today", True])
@pytest.mark.parametrize("before_the_spins", [True, False])
def test_a_tally_after_the_last_spin_and_again_next_morning_counts_once(
    day1, totals, before_the_spins
):
    if before_the_spins:
        tally(day1, "Pim 3", totals=totals)
    day1.quiet_day("Nothing happens")
    tally(day1, "Pim 3", totals=totals)
    day1.start_day()
    assert tally(day1, "Pim 3", totals=totals) == (3, 0)


def test_a_days_total_that_has_grown_by_the_lock_is_asked_about(day1):
    tally(day1, "Pim 3", totals="today")
    day1.quiet_day("Nothing happens")
    assert tally(day1, "Pim 5", totals="today") == (3, 1)
