import pytest

from gamemaker_dashboard.server import runtime
from tests.arena import ODD_NAME
from tests.files.samples import INPUTS, OPTIONS, QUESTION


@pytest.fixture
def asked(games):
    season = games.new_season("Games", INPUTS / "roster.csv")
    season.edit_tribute("Wren Tally", name=ODD_NAME, handle="@wren")
    season.start_day()
    season.ask(QUESTION, OPTIONS)
    return season


@pytest.fixture
def section(asked, tab):
    return lambda page, title: tab(page).open(title)


def test_replies_are_previewed_confirmed_and_then_recorded(asked, section):
    pasted = (INPUTS / "replies-forms.csv").read_text("utf-8")
    page = section("today", "Import replies").fill("text_area", "Paste replies", pasted).run()
    assert "“Somebody Else” is not on the roster" in page.text
    assert not asked.tribute("Zoë Marlow").answer
    page.fill("selectbox", "Tribute on row 4", "Inés Quarry").run().press("Record these replies")
    assert [each.answer for each in asked.tributes()] == ["B", "B", "B", "", "", ""]
    assert not page.find("text_area", "Paste replies").value


def test_a_problem_blocks_the_import_and_keeps_the_preview_button(asked, section):
    page = (
        section("sponsors", "Paste a tally")
        .fill("text_area", "Paste a tally", "Ash 2\n@wren 2.5")
        .run()
    )
    assert "Row 2" in page.text
    assert page.find("button", "Add these sponsors").disabled
    page.fill("text_area", "Paste a tally", "@wren 25").press("Preview")
    assert "&lt;b&gt;Zoë" in page.text
    page.press("Add these sponsors")
    assert asked.tribute(ODD_NAME).sponsors == 25


def test_a_paste_stays_until_its_doubtful_names_are_settled(asked, section):
    before = {name: asked.tribute(name).sponsors for name in ("Ash Collier", "Zoë Marlow")}
    page = section("sponsors", "Paste a tally")
    page.fill("text_area", "Paste a tally", "Ash 2\nZoe Marlowe 4").run()
    page.press("Add these sponsors")
    page.fill("selectbox", "Tribute on row 2", "Zoë Marlow").run().press("Add these sponsors")
    assert [asked.tribute(name).sponsors - had for name, had in before.items()] == [2, 4]
    assert not page.find("text_area", "Paste a tally").value


def test_the_host_can_choose_the_columns(asked, section):
    page = section("today", "Import replies").fill("text_area", "Paste replies", "Ash,A,yes").run()
    page.fill("toggle", "Choose the columns myself", True).run()
    page.fill("selectbox", "Drank", 2).run().press("Record these replies")
    ash = asked.tribute("Ash Collier")
    assert (ash.answer, ash.ate, ash.drank) == ("A", None, True)


def test_a_tally_is_not_previewed_while_a_draw_is_hidden(asked, section, clock):
    runtime.current().games.season(asked.name, paced=True).roll_injuries()
    page = section("sponsors", "Paste a tally").fill("text_area", "Paste a tally", "Ash 2").run()
    assert "Ash Collier" not in page.text
    assert page.find("button", "Add these sponsors").disabled


def test_a_poll_records_chosen_and_pasted_voters_in_one_step(asked, section):
    page = section("today", "By poll").fill("selectbox", "Option", "B")
    page.fill("multiselect", "Choose its voters", ["Ash Collier"])
    page.fill("text_area", "Or paste their handles", "@wren @stranger").run()
    assert "“@stranger” is not on the roster" in page.text
    revision = asked.revision
    page.press("Record these votes")
    assert [each.answer for each in asked.tributes()] == ["", "", "", "", "B", "B"]
    assert asked.revision == revision + 1


def test_what_changed_after_its_preview_is_not_recorded_unseen(asked, section):
    page = section("sponsors", "Paste a tally").fill("text_area", "Paste a tally", "Ash 2").run()
    page.fill("text_area", "Paste a tally", "Ash 200").press("Add these sponsors")
    assert "changed since its preview" in page.text
    assert asked.tribute("Ash Collier").sponsors == 0
    page.press("Add these sponsors")
    assert asked.tribute("Ash Collier").sponsors == 200
