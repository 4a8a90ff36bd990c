import pytest

import gamemaker as gm
from tests.arena import next_day
from tests.folders import INPUTS
from tests.unit.files.samples import OPTIONS, QUESTION

FORMS, SHEETS = INPUTS / "replies-forms.csv", INPUTS / "replies-sheets.csv"


@pytest.fixture
def asked(games):
    season = games.new_season("Games", INPUTS / "roster.csv")
    season.start_day()
    season.ask(QUESTION, OPTIONS)
    return season


def reports(season, day=None):
    told = {t.name.split()[0]: (t.answer, t.ate, t.drank) for t in season.tributes(day)}
    return {name: report for name, report in told.items() if report != ("", None, None)}


def test_a_forms_export_records_certain_names_and_lists_the_others(asked):
    found = asked.import_replies(FORMS)
    assert reports(asked) == {"Zoë": ("B", True, False), "Cassius": ("B", False, True)}
    assert list(map(str, found.near_matches)) == ["Row 4: is “Ines Quary” Inés Quarry?"]
    assert list(map(str, found.unmatched)) == ["Row 6: “Somebody Else” is not on the roster."]
    asked.import_replies(FORMS, confirm={"Ines Quary": "Inés Quarry"})
    assert reports(asked)["Inés"] == ("B", False, False)


def test_a_sheet_leaves_empty_cells_unreported(asked):
    asked.import_replies(SHEETS)
    assert reports(asked) == {
        "Wren": ("B", True, False),
        "Ash": ("A", True, True),
        "Bram": ("", True, None),
    }


@pytest.mark.parametrize(
    ("command", "source"), [("import_replies", FORMS), ("import_tally", b"Wren 5\nAsh 2")]
)
def test_an_import_is_previewed_saved_once_and_undone_in_one_step(asked, command, source):
    run, before, revision = getattr(asked, command), asked.tributes(), asked.revision
    preview = run(source, preview=True)
    assert (asked.tributes(), asked.revision) == (before, revision)
    assert run(source) == preview
    after = asked.tributes()
    assert after != before
    assert not run(source).recorded
    assert (asked.tributes(), asked.revision) == (after, revision + 1)
    asked.undo()
    assert asked.tributes() == before
    assert run(source) == preview


def test_a_row_that_the_rules_refuse_stops_the_whole_import(new):
    season, typed = new(foraging=False), b"Name,Ate\nRue,no\nCato,yes"
    season.edit_tribute("A", name="Rue")
    season.edit_tribute("B", name="Cato")
    assert [problem.row for problem in season.import_replies(typed, preview=True).problems] == [3]
    with pytest.raises(gm.InputError, match="Row 3: Cato has no food"):
        season.import_replies(typed)
    assert not reports(season)


def test_a_grown_tally_adds_only_its_news_and_counts_again_tomorrow(season):
    season.import_tally(b"A 5")
    season.import_tally(b"B 1\nA 5\nA 5", totals=False)
    assert season.tribute("A").sponsors == 10
    next_day(season)
    season.import_tally(b"A 5")
    assert season.tribute("A").sponsors == 15


def test_a_tribute_who_has_left_is_listed_and_stops_nothing(season):
    season.withdraw("B")
    found = season.import_tally(b"A 5\nB 5")
    assert [pledge.tribute for pledge in found.recorded] == ["A"]
    assert list(map(str, found.unmatched)) == ["Row 2: “B” has left the Games."]


def test_imports_inside_a_correction_belong_to_its_day(asked):
    next_day(asked)
    with asked.correction(1, "The form was late"):
        asked.import_replies(FORMS, preview=True)
        asked.import_replies(SHEETS)
        asked.import_tally(b"Cassius 5")
    assert set(reports(asked, 1)) == {"Wren", "Ash", "Bram"}
    assert not reports(asked, 2)
    assert any("Cassius" in str(fact) for fact in asked.facts(1))


@pytest.mark.parametrize(
    "choices",
    [{"confirm": {"Ines Quary": "Nobody"}}, {"columns": {"anser": 2}}, {"columns": {"answer": 9}}],
)
def test_a_mistaken_choice_is_refused(asked, choices):
    with pytest.raises(gm.InputError):
        asked.import_replies(FORMS, **choices)
