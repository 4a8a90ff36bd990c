"""What the panel's editors ask of the core: one edit at a time, and whom it would touch."""

import pytest

import gamemaker as gm
from gamemaker.arena.rules import edits
from gamemaker.arena.rules.own import Item, OwnModifier
from gamemaker.arena.rules.own_words import conditions_in_words
from gamemaker.arena.rules.presets import preset_name
from gamemaker.host.rules import amend, left_behind, touched
from gamemaker.views.host.rule_changes import rule_changes
from tests.arena import hurt
from tests.unit.core.test_own_modifiers import KNIFE, UNARMED, modifier


def made(**more):
    return OwnModifier.model_validate(modifier(**more))


@pytest.mark.parametrize(
    ("when", "words"),
    [
        ({"day": 3}, "it is Day 3"),
        ({"day": {"at_least": 2, "at_most": 4}}, "the day is between 2 and 4"),
        ({"training_score": {"at_least": 1, "at_most": 7}}, "their training score is at most 7"),
        ({"training_score": {"at_least": 12}}, "their training score is 12"),
        ({"alliance_size": 1}, "they are alone"),
        ({"alliance_size": {"at_least": 2}}, "they have an ally"),
        ({"alliance_size": {"at_least": 3}}, "their alliance has at least 3 members"),
        ({"sponsors": False}, "they have no unspent sponsors"),
        ({"days_dry": 1}, "they have gone exactly 1 day without water"),
        ({"days_unfed": False, "day": True}, "they ate today"),
        ({"open_severe": True}, "they have an open severe wound"),
        ({"treated_mild": {"at_most": 2}}, "they had at most 2 mild wounds treated today"),
        ({"fights_won": True, "no_answer": 1}, "they won a fight today and they gave no answer"),
        ({"injured_yesterday": False}, "they were not injured yesterday"),
        ({"holds": "axe", "lacks": "compass"}, "they hold an axe and they lack a compass"),
        ({"holds": "goggles", "lacks": "bread"}, "they hold goggles and they lack bread"),
        ({"holds": "box of matches"}, "they hold a box of matches"),
        ({"holds": "uniform"}, "they hold a uniform"),
    ],
)
def test_a_condition_reads_as_plain_english(when, words):
    assert conditions_in_words(made(when=when)) == words


def test_a_modifier_moves_past_its_neighbour_on_its_own_wheel_and_stops_at_the_end():
    rules = gm.house_rules({"modifiers": [modifier("X"), modifier("Y", "injury"), modifier("Z")]})
    moved = edits.move_modifier(rules, rules.modifiers[2], -1)
    assert [each.name for each in moved.modifiers] == ["Z", "Y", "X"]
    assert edits.move_modifier(moved, rules.modifiers[2], -1) == moved


def test_a_modifier_that_has_gone_is_not_taken_for_another():
    rules = gm.house_rules({"modifiers": [modifier("X"), modifier("Y")]})
    without = edits.remove_modifier(rules, rules.modifiers[0])
    with pytest.raises(gm.RuleError, match="removed or renamed “X”"):
        edits.change_modifier(without, rules.modifiers[0], {"entries": 9})


def test_a_gift_under_prices_is_an_item_like_any_other():
    rules = gm.house_rules({"prices": {"rope": 2}})
    assert edits.change_item(rules, "rope", {"price": 2}) == rules
    changed = edits.change_item(rules, "rope", {"serves_as": ["bandage"]})
    assert changed.catalogue["rope"] == Item(serves_as=("bandage",))
    assert edits.remove_item(rules, "rope") == gm.house_rules()
    with pytest.raises(gm.RuleError, match="already an item called “rope”"):
        edits.add_item(rules, " Rope", {})


def test_an_item_in_use_goes_in_one_step_but_only_after_its_warning(games, new, tmp_path):
    season = new(modifiers=[UNARMED], items=KNIFE)
    for _ in range(2):
        season.give("A", "knife", 1000)
    season.give("A", "food")
    season.open_feast(item="knife")
    season.open_poll("Rain?", ["Yes", "No"])
    without, before = edits.remove_item(season.rules, "knife"), season.revision
    warned = left_behind(season._state, without)
    assert warned == [
        "The poll “The feast” will no longer hand out “knife”.",
        "“knife” will be taken from A, with no refund.",
    ]
    with pytest.raises(gm.RuleError, match="since that warning"):
        amend(season._journal, lambda _: without, warned[:1])
    amend(season._journal, lambda _: without, warned)
    assert (season.rules, season.revision) == (gm.house_rules(), before + 1)
    season.export(tmp_path / "season.json")
    assert games.import_season(tmp_path / "season.json", "Copy").tribute("A").pack == {"food": 1}


def test_whom_a_modifier_would_touch_is_known_before_day_one_and_before_the_scores(games):
    season = games.new_season("Games", [{"name": "A", "training_score": 5}, {"name": "B"}])
    season.give("A", "food")
    assert touched(season._state, made(per="training_score")) == {"A": 10}
    assert touched(season._state, made(when={"lacks": "food"})) == {"B": 2}


def test_whom_a_modifier_would_touch_gives_away_no_draw_that_is_animating(games, season):
    hurt(season)
    season.roll_deaths([1, 1])
    paced = games.season(season.name, paced=True)
    paced.spin_death("A")
    assert "A" in touched(paced.revealed()._state, made())
    assert "A" not in touched(paced._state, made())


def test_a_season_from_before_meat_jerky_is_still_as_written():
    older = gm.house_rules().model_copy(update={"items": {}})
    assert preset_name(older) == "As written"
    assert preset_name(gm.house_rules({"items": {"meat jerky": {"price": 9}}})) is None


def test_what_other_rules_would_replace_is_told_line_by_line():
    before = gm.house_rules({"modifiers": [modifier("X"), modifier("Y")]})
    after = gm.house_rules({"modifiers": [modifier("X")], "items": KNIFE, "most_deaths": 2})
    assert rule_changes(before, after) == [
        "Changes “Most deaths on a day's wheel (0: no cap)” (Pace) from 0 to 2.",
        "Removes the death wheel's modifier “Y”.",
        "Adds the item “knife”: 4 sponsors.",
    ]
    assert rule_changes(before, before) == []


def test_modifiers_in_another_order_are_still_a_change():
    own = [{"name": name, "wheel": "death", "entries": 1} for name in ("Fog", "Rain")]
    before, after = (gm.house_rules({"modifiers": each}) for each in (own, own[::-1]))
    assert rule_changes(before, after) == [
        "Your modifiers are put in another order, or written another way."
    ]
