"""Nothing is overwritten or counted twice."""

import pytest

from gamemaker.services.archiving import archive_of
from gamemaker.views.host.recorded import recorded
from gamemaker.views.host.tiers import near_a_tier
from tests.arena import next_day
from tests.integration.safety.seasons import photo

FORM = b"Name,Answer,Ate\nA,Up,yes\nB,Up,no\n"


@pytest.fixture
def asked(season):
    season.ask("Which way?", ["Up", "Down"], "A")
    return season


def replies(season):
    return [(each.answer, each.ate) for each in season.tributes()[:3]]


@pytest.mark.parametrize(
    "fix",
    [lambda s: s.report("A", answer="B"), lambda s: s.import_replies(b"A: Down")],
    ids=["by hand", "pasted"],
)
def test_a_form_imported_again_brings_only_its_new_rows(asked, fix):
    asked.import_replies(FORM)
    fix(asked)
    found = asked.import_replies(FORM + b"C,Down,yes\n")
    assert replies(asked) == [("B", True), ("A", False), ("B", True)]
    assert [each.tribute for each in found.recorded] == ["C"]
    assert "Imported before and changed since, so left as it is: A." in found.notes


def test_a_changed_cell_counts_alone_and_a_further_row_counts_whole(asked):
    asked.import_replies(FORM)
    asked.report("A", answer="B")
    (changed,) = asked.import_replies(FORM.replace(b"A,Up,yes", b"A,Up,no")).recorded
    assert (changed.answer, changed.ate, replies(asked)[0]) == (None, False, ("B", False))
    asked.import_replies(FORM + b"A,Up,yes\n")
    assert replies(asked)[0] == ("A", True)


def test_a_row_that_agreed_with_the_grid_does_not_undo_a_later_fix(asked):
    asked.report("A", answer="A")
    asked.import_replies(b"A: Up")
    assert str(asked.history()[-1]) == "This changed nothing."
    asked.report("A", answer="B")
    asked.import_replies(b"A: Up")
    assert asked.tribute("A").answer == "B"


def test_a_player_can_change_their_mind_and_back(asked):
    for answer in "ABA":
        asked.import_replies(f"C: {answer}".encode())
        assert asked.tribute("C").answer == answer


def test_an_import_that_was_undone_and_one_on_another_day_count_again(asked):
    asked.import_replies(FORM)
    asked.undo()
    assert len(asked.import_replies(FORM).recorded) == 2
    next_day(asked)
    asked.ask("Again?", ["Up", "Down"])
    assert len(asked.import_replies(FORM).recorded) == 2


def test_running_totals_add_only_the_difference(new):
    season = new(start=False)
    season.edit_tribute("A", sponsors=20)
    season.import_tally(b"A 5\nB 4\nC 9")
    season.start_day()
    found = season.import_tally(b"A 8\nB 4\nC 2\nD 1", totals=True)
    assert [(each.tribute, each.count) for each in found.recorded] == [("A", 3), ("D", 1)]
    assert [each.sponsors for each in season.tributes()[:4]] == [28, 4, 9, 1]
    assert found.notes == [
        "Already at that total: B 4.",
        "Below what was gained so far, so left as it is: C 2.",
    ]
    assert season.import_tally(b"A 8\nD 1").recorded == []


def test_a_score_edited_on_the_roster_changes_only_the_ladders_score(new):
    season = new(3, start=False)
    season.seat_tables()[0].type_results({"A": 9, "B": 4, "C": 1})
    season.edit_tribute("A", training_score=7)
    numbers = ["training_score", "sponsors", "approval"]
    assert list(season.ladder().loc["A", numbers]) == [7, 30, 12]
    season.apply_ladder(season.ladder().assign(sponsors=0))
    assert list(season.ladder().loc["A", numbers]) == [7, 0, 12]
    revision = season.revision
    season.apply_ladder()
    assert season.revision == revision


def test_a_locked_injury_wheel_keeps_its_dice_cap_severity_and_fatal_run(season):
    season.lock_injuries()
    amended = {"injury_dice": 3, "injuries_one_in": 8, "moderate_from": 1, "severe_from": 1}
    season.amend_rules(amended | {"fatal_run": 1})
    season.roll_injuries([2])
    assert season.next_step.spins_left == 2
    season.spin_injury("A", 1)
    assert [wound.severity for wound in season.tribute("A").wounds] == ["mild"]


def test_a_removed_tribute_comes_back_whole_and_is_forgotten_once_it_cannot(games, new):
    season = new(start=False)
    season.edit_tribute("A", handle="@ash")
    season.set_portrait("A", photo())
    before = archive_of(games._store, season.id).players
    season.remove_tribute("A")
    assert archive_of(games._store, season.id).players == []
    season.undo()
    assert archive_of(games._store, season.id).players == before
    season.remove_tribute("A")
    season.start_day()
    season.roll_injuries()
    assert games._store.profiles.handles(season.id) == {}


def test_those_near_a_tier_are_listed_closest_first(season):
    for name, count in {"A": 22, "B": 25, "C": 27, "D": 20, "E": 31}.items():
        season.add_sponsors(name, count)
    assert near_a_tier(season._state) == [
        "B has 25, and needs 1 more to be over 25.",
        "A has 22, and needs 4 more to be over 25.",
        "C has 27. Spending 2 sponsors loses the tier over 25.",
    ]


@pytest.mark.parametrize(
    ("topic", "who", "words"),
    [
        ("report", "A", ["A answered B.", "A ate.", "A ran to the Cornucopia."]),
        ("report", "B", []),
        ("sponsors", "A", ["A gained 3 sponsors."]),
        ("twists", "", ["Twist, Fog: +1 on Day 1 for everyone."]),
        ("alliances", "", ["The alliance Pair is now A and B."]),
        ("start", "A", ["Score 11, 0 sponsors and 0 approval."]),
        ("question", "", ["The question was “Which way?” (A: Up; B: Down). Correct: A."]),
    ],
)
def test_a_correction_can_say_what_is_on_record(asked, topic, who, words):
    asked.report("A", answer="B", ate=True, cornucopia=True)
    asked.import_tally(b"A 3\nB 4")
    asked.twist("Fog", 1)
    asked.set_alliance("Pair", ["A", "B"])
    assert recorded(asked.__log__()[0], asked._state, 1, topic, who) == words
