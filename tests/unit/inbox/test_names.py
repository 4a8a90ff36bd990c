"""Whose message it is."""

import pytest

from gamemaker.inbox.matching import Matcher


@pytest.mark.parametrize(
    ("written", "candidates"),
    [
        ("Pim", {"Pim Lark", "Pim Vale"}),
        ("Marsh", {"Isolde Marsh"}),
        ("@odofinch2", {"Odo Finch"}),
        ("Tamsin (@odofinch)", {"Tamsin Reed", "Odo Finch"}),
    ],
)
def test_a_doubtful_name_is_offered_and_records_nothing(day1, written, candidates):
    day1.edit_tribute("Juno Vale", name="Pim Vale")
    found = day1.import_replies(f"Name,Answer\n{written},A".encode())
    assert not found.recorded
    assert set(found.near_matches[0].candidates) == candidates


def test_an_accent_tells_two_tributes_apart():
    matcher = Matcher(["Zoe", "Zoë"], {})
    assert [matcher.certain(name) for name in ("ZOE", "zoë", "Zoé")] == ["Zoe", "Zoë", None]


@pytest.mark.parametrize(
    "lines", ["Pim: ate, drank\nOddo: ate, drank", "Oddo: ate, drank\nPim: ate"]
)
def test_a_typed_line_with_a_misspelt_name_is_no_header(day1, lines):
    found = day1.import_replies(lines.encode())
    assert [line.tribute for line in found.recorded] == ["Pim Lark"]
    assert [near.written for near in found.near_matches] == ["Oddo"]
