"""A host's own deck."""

import contextlib

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import gamemaker as gm
from gamemaker.files.decks import own_deck_file, read_deck
from gamemaker.training.abilities import Ability
from tests.arena import ODD_NAME
from tests.unit.training.table import card_named, own_cards

FIRST = "District 1 Female"


def refusal(source):
    with pytest.raises(gm.InputError) as refused:
        read_deck(source)
    return str(refused.value)


def test_a_deck_is_read_from_a_path_bytes_or_a_dict(tmp_path):
    path = tmp_path / "deck.toml"
    path.write_bytes(own_deck_file().replace(b"\n", b"\r\n"))
    for source in (path, str(path), own_deck_file(), own_cards(), read_deck()):
        assert read_deck(source) == read_deck()


def test_a_match_keeps_its_own_cards_after_the_file_has_gone(tmp_path):
    cards, path = own_cards(), tmp_path / "deck.toml"
    card_named(cards, FIRST)["name"] = ODD_NAME
    path.write_bytes(tomli_w.dumps(cards).encode())
    with gm.open(tmp_path / "games.db") as games:
        games.new_match("M", ["A", "B"], deck=path, tributes={"A": ODD_NAME})
    path.unlink()
    with gm.open(tmp_path / "games.db") as games:
        assert games.match("M")._state.deck == read_deck(cards)
        assert games.match("M").history()[0] == f"A plays as {ODD_NAME}."


@pytest.mark.parametrize(
    ("name", "field", "value", "said"),
    [
        (FIRST, "charm", 9, "“charm”: it should be less than or equal to 8"),
        (FIRST, "charm", "7", "“charm”: it should be a whole number"),
        (FIRST, "charm", None, "“charm”: it is missing"),
        (FIRST, "luck", 1, "“luck”: there is no such field"),
        (FIRST, "left_wing", "wit", "“left_wing”: it should be 'strength', 'agility'"),
        (FIRST, "district", 5, "“district”: it needs exactly two"),
        (FIRST, "expertise", "Juggling", "“expertise”: no Event has that name"),
        (FIRST, "expertise", "Winning Smile", "“expertise”: another Tribute has it"),
        (FIRST, "ability", "+1", "“ability”: it should look like { effect"),
        (FIRST, "ability", {}, "“ability”: it has no “effect”"),
        (FIRST, "ability", {"effect": "fly"}, "“ability”: its “effect” should be one of 'bonus'"),
        (FIRST, "ability", {"effect": "bonus"}, "“ability.amount”: it is missing"),
        (FIRST, "ability", {"effect": "reroll", "on": "x"}, "“ability.on”: it should be 'any', 'e"),
        (FIRST, "ability", {"effect": "reroll", "effort": [0]}, "“ability.effort”: it should be"),
        ("Personality", "approval", 1.5, "“approval”: it should be a whole number"),
        ("The Gauntlet", "attributes", [], "“attributes”: it has too few entries"),
        ("The Gauntlet", "attributes", ["wit"], "“attributes”: it should be 'strength'"),
        ("The Gauntlet", "rule", {"effect": "steady"}, "“rule.at_least”: it is missing"),
        ("Turncoat", "steal", "yes", "“steal”: it should be true or false"),
    ],
)
def test_a_bad_card_is_named_with_its_field(name, field, value, said):
    cards = own_cards()
    card = card_named(cards, name)
    card[field] = value
    if value is None:
        del card[field]
    assert f"The card “{name}”, field {said}" in refusal(cards)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"ends_of_day": []}, "“ends_of_day”: it has too few entries. Give it at least 1"),
        ({"ends_of_day": {"name": "End"}}, "“ends_of_day”: it should be a list"),
        ({"ends_of_day": ["End"]}, "Card 1 of “ends_of_day”: it should be a card"),
        ({"ends_of_day": [{"name": " ", "approval": 1}]}, "Card 1 of “ends_of_day”, field “name”"),
        ({"alliances": [{"name": "A", "approval": 1, "copies": 20}] * 9}, "over 200 Challenge"),
        ({"jokers": []}, "“jokers”: there is no such field"),
    ],
)
def test_a_bad_list_of_cards_is_named(changes, said):
    assert said in refusal(own_cards() | changes)


@pytest.mark.parametrize(
    ("name", "key", "typed"),
    [
        (FIRST, "strength", "strenght"),
        (FIRST, "left_wing", "left-wing"),
        (FIRST, "name", "Name"),
        ("The Gauntlet", "attributes", "attribute"),
    ],
)
def test_a_mistyped_key_is_given_its_nearest_match_and_its_card(name, key, typed):
    cards = own_cards()
    card = card_named(cards, name)
    card[typed] = card.pop(key)
    assert f"The card “{name}”, field “{typed}”" in refusal(cards)
    assert refusal(cards).endswith(f"Did you mean “{key}”?")


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"ability": {"effect": "bonus", "amuont": 1}}, "Did you mean “amount”?"),
        ({"ability": {"efect": "bonus", "amount": 1}}, "Did you mean that by “efect”?"),
        ({"expertise": "Wining Smile"}, "Change it to “Winning Smile”"),
    ],
)
def test_a_slip_within_a_card_is_given_its_nearest_match(changes, said):
    cards = own_cards()
    card_named(cards, FIRST).update(changes)
    assert f"The card “{FIRST}”" in refusal(cards)
    assert said in refusal(cards)


def test_a_mistyped_pile_is_given_its_nearest_match():
    cards = own_cards()
    cards["end_of_day"] = cards.pop("ends_of_day")
    assert refusal(cards).endswith("Did you mean “ends_of_day”?")


def test_two_tributes_cannot_share_a_name():
    cards = own_cards()
    cards["tributes"][1]["name"] = FIRST.upper()
    assert f"“{FIRST}”, field “name”: another Tribute has it" in refusal(cards)


def test_an_expertise_finds_its_event_despite_stray_spaces():
    cards = own_cards()
    card_named(cards, FIRST)["expertise"] = "Eye-Catching\N{NO-BREAK SPACE}Attire "
    assert read_deck(cards) == read_deck()


@settings(max_examples=60)
@given(st.binary(max_size=40), st.integers(0, len(own_deck_file())), st.booleans())
def test_any_bytes_give_a_deck_or_an_input_error(noise, at, alone):
    ours = own_deck_file()
    with contextlib.suppress(gm.InputError):
        assert read_deck(noise if alone else ours[:at] + noise + ours[at:]).challenges


KEYS = st.sampled_from(
    ["name", "effect", "amount", "ability", "rule", "on", "attributes", "copies"]
)
VALUES = st.recursive(
    st.integers()
    | st.floats()
    | st.booleans()
    | st.dates()
    | st.sampled_from(["bonus", "", "{x}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=4,
)


@settings(max_examples=100)
@given(st.sampled_from(["tributes", "specials", "alliances"]), KEYS, VALUES, st.booleans())
def test_any_value_in_any_field_gives_a_deck_or_an_input_error(kind, key, value, whole_list):
    cards = read_deck().model_dump()
    cards[kind] = value if whole_list else [cards[kind][0] | {key: value}, *cards[kind][1:]]
    with contextlib.suppress(gm.InputError):
        assert read_deck(cards).challenges


def test_our_deck_uses_and_explains_every_effect():
    effects = TypeAdapter(Ability).json_schema()["discriminator"]["mapping"]
    assert {card["ability"]["effect"] for card in own_cards()["tributes"]} == set(effects)
    assert all(f"#   {effect} ".encode() in own_deck_file() for effect in effects)
