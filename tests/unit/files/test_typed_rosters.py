"""What is plainly a tribute needs no click, and nothing else becomes one in silence."""

import pytest

import gamemaker as gm
from gamemaker.roster import preview_roster
from gamemaker.roster.checks import RosterPreview
from tests.unit.files.typed_rosters import DOUBTFUL, ORDINARY


def tributes(preview: RosterPreview) -> str:
    return ", ".join(f"{row.name}={row.district}".rstrip("=") for row in preview.rows)


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_roster_needs_no_click(kind):
    text, right = ORDINARY[kind]
    preview = preview_roster(text.encode())
    assert (tributes(preview), preview.problems) == (right, [])


@pytest.mark.parametrize("kind", DOUBTFUL)
def test_a_line_that_is_not_plainly_a_tribute_is_unticked_and_a_problem(kind):
    text, right, asked = DOUBTFUL[kind]
    preview = preview_roster(text.encode())
    assert (tributes(preview), [each.row for each in preview.problems]) == (right, asked)
    assert [each.entry.row for each in preview.candidates if each.entry.doubt] == asked


def test_the_hosts_ticks_settle_every_doubt_and_a_repeat():
    preview = preview_roster("Rue\nCato\n24\nTBD\nrue\nZoÃ«".encode())
    rue, _, number, seat, again, garbled = preview.candidates
    ticked = preview.with_ticked([rue, number, seat, garbled])
    assert [row.name for row in ticked.checked()] == ["Rue", "24", "TBD", "Zoë"]
    assert "already on row 1" in str(preview.with_ticked([rue, again]).problems[0])


def test_each_call_warns_of_the_notes_at_the_callers_line(games):
    season = games.new_season("Games")
    for read in (gm.read_roster, season.add_tributes, lambda cast: games.new_season("Two", cast)):
        with pytest.warns(gm.RosterWarning) as caught:
            read("Łucja\nTBD\nAnna".encode("cp1250"))
        assert [each.filename for each in caught] == [__file__] * 2
        assert "Windows-1252" in str(caught[0].message)
        assert "“TBD”, is an empty seat" in str(caught[1].message)


@pytest.mark.filterwarnings("error")
def test_a_clean_roster_warns_of_nothing_and_a_warning_made_an_error_adds_nobody(games):
    season = games.new_season("Games", b"Rue\nCato")
    with pytest.raises(gm.RosterWarning):
        season.add_tributes(b"Clove\nTBD")
    assert len(season.tributes()) == 2
