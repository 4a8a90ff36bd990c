import unicodedata

import pytest
from hypothesis import example, given, settings

import gamemaker as gm
from gamemaker.common.text import name_key, tidy
from tests.unit.files.odd_text import SCOTLAND, WHOLE, odd_text


@settings(max_examples=1500)
@given(odd_text)
@example("a \x07 b")
@example("e\x07\u0301")
@example("x\u0301\u200b\u094d\u200d")
def test_tidying_twice_is_tidying_once(text):
    once = tidy(text)
    assert tidy(once) == once
    assert name_key(once) == name_key(text)
    assert once == " ".join(unicodedata.normalize("NFC", once).split())


@pytest.mark.parametrize("name", WHOLE)
def test_emoji_and_scripts_stay_whole(name):
    assert tidy(f"\u202eRue {WHOLE[name]}\u2060") == f"Rue {WHOLE[name]}"


def test_no_invisible_character_survives_in_or_around_a_plain_name():
    # The other format characters are signs that show, such as the Arabic end of a verse.
    formats = [
        c
        for c in map(chr, [*range(0x80, 0x600), *range(0x1800, 0x10000), *range(0xE0000, 0xE0080)])
        if unicodedata.category(c) == "Cf"
    ]
    assert len(formats) > 120
    for c in [*formats, *"\x00\x7f\u034f\u061c\u115f\u3164\uffa0\ufe0f\U000e0100"]:
        assert tidy(f"{c}Ru{c}e {c} B{c}") == "Rue B", ascii(c)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("🔥\u200d", "🔥"),
        ("🔥\u200dRue", "🔥Rue"),
        ("❤\ufe0f\ufe0f\ufe0f", "❤\ufe0f"),
        ("क\u200d\u200d\u200d", "क\u200d"),
        (f"{SCOTLAND}\U000e0068\U000e0069", SCOTLAND),
        ("Rue\u2800\u2800B", "Rue B"),
    ],
)
def test_a_joiner_or_a_selector_stays_only_where_it_does_something(typed, kept):
    assert tidy(typed) == kept


def test_nobody_can_pass_for_another_or_go_without_a_name(games):
    season = games.new_season("Games", ["\u202eRue", "Cato"])
    assert season.living == ["Rue", "Cato"]
    assert season.tribute("\u202eRue").name == "Rue"
    with pytest.raises(gm.RuleError, match="already a tribute called Rue"):
        season.edit_tribute("Cato", name="Ru\u200be")
    with pytest.raises(gm.RuleError, match="name is missing"):
        season.edit_tribute("Cato", name="\u3164\u2800\u200d")
