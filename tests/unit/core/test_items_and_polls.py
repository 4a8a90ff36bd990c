"""A host's own items, and the day's other polls."""

import pytest

import gamemaker as gm
from tests.arena import MILD, MODERATE, SEVERE, entries, hurt, next_day

ITEMS = {
    "stew": {"price": 5, "serves_as": ["food", "water"]},
    "kit": {"serves_as": ["balm", "sterile gauze"]},
    "salve": {"price": 2, "serves_as": ["balm"]},
    "cloak": {"price": 9, "serves_as": ["safety"]},
}


@pytest.fixture
def season(new):
    return new(12, items=ITEMS)


def test_as_written_has_meat_jerky_and_plain_food_is_eaten_first(new):
    season = new(12)
    season.add_sponsors("A", 3)
    season.buy("A", "Meat Jerky")
    season.give("A", "food")
    season.report("A", ate=True)
    assert (season.tribute("A").pack, season.tribute("A").sponsors) == ({"meat jerky": 1}, 0)
    next_day(season)
    season.report("A", ate=True)
    assert season.tribute("A").pack == {}
    assert str(season.history()[-1]) == "A ate meat jerky from the pack."


def test_a_price_under_prices_stands_for_an_item_too():
    jerky = gm.house_rules({"prices": {"meat jerky": 8}}).catalogue["meat jerky"]
    assert (jerky.price, jerky.serves_as) == (8, ("food",))


@pytest.mark.parametrize(
    "reports",
    [
        [{"ate": True, "drank": True}],
        [{"drank": True}],
        [{"drank": False}, {"ate": True}, {"drank": True}],
    ],
)
def test_one_use_of_an_item_that_is_both_covers_the_meal_and_the_drink(new, reports):
    season = new(items=ITEMS, foraging=False)
    season.give("A", "stew", 2)
    for report in reports:
        season.report("A", **report)
    tribute = season.tribute("A")
    assert (tribute.ate, tribute.drank, tribute.pack) == (True, True, {"stew": 1})
    season.report("A", ate=False, drank=False)
    assert season.tribute("A").pack == {"stew": 2}


@pytest.mark.parametrize(
    ("die", "pack", "left"),
    [
        (MILD, {"kit": 1, "sterile gauze": 1}, {"kit": 1}),
        (MODERATE, {"kit": 1, "salve": 1}, {}),
        (SEVERE, {"kit": 3, "burn balm": 1}, {"kit": 1}),
    ],
)
def test_a_wound_takes_the_built_in_item_first_and_each_use_does_one_job(season, die, pack, left):
    hurt(season, {"A": die})
    for item, uses in pack.items():
        season.give("A", item, uses)
    season.treat("A")
    assert season.tribute("A").pack == left


def test_a_treatment_buys_the_cheapest_thing_that_will_do(season):
    hurt(season, {"A": MODERATE})
    season.add_sponsors("A", 5)
    season.treat("A", buy=True)
    assert season.tribute("A").sponsors == 0


def test_an_item_without_a_price_is_only_given_and_anything_can_be_passed_or_discarded(season):
    for priced in (season.buy, season.quote):
        with pytest.raises(gm.RuleError, match="has no price"):
            priced("A", "kit")
    season.give("A", "kit", 3)
    season.pass_item("A", "B", "kit")
    season.discard("A", "kit", 2)
    assert [season.tribute(name).pack for name in "AB"] == [{}, {"kit": 1}]
    with pytest.raises(gm.RuleError, match="Discard what is in the pack"):
        season.discard("B", "kit", 2)
    with season.correction(1, "It was kept"):
        season.strike(next(fact for fact in season.facts(1) if "discarded 2" in str(fact)))
    assert season.tribute("A").pack == {"kit": 2}


def test_a_safety_item_is_spent_to_stay_off_the_wheel(season):
    season.give("A", "cloak", 2)
    season.give("A", "kit")
    with pytest.raises(gm.RuleError, match="does not serve as safety"):
        season.use("A", "kit")
    season.use("A", "cloak")
    with pytest.raises(gm.RuleError, match="already off"):
        season.use("A", "cloak")
    assert "A" not in season.death_wheel().entries
    assert season.tribute("A").pack == {"cloak": 1, "kit": 1}
    assert str(season.history()[-1]) == "A used 1 × cloak, and is off the death wheel of Day 1."


def test_an_item_that_a_pack_a_poll_or_a_modifier_uses_is_not_removed_unsaid(season):
    season.give("A", "kit")
    with pytest.raises(gm.RuleError, match="'kit' is still in the pack of A"):
        season.amend_rules({"items": {}})
    season.discard("A", "kit")
    season.open_feast(item="stew")
    with pytest.raises(gm.RuleError, match="offered by the poll The feast"):
        season.amend_rules({"items": {}})
    season.remove_poll("the feast")
    armed = {"name": "Armed", "wheel": "death", "entries": -1, "when": {"holds": "kit"}}
    season.amend_rules({"modifiers": [armed]})
    with pytest.raises(gm.RuleError, match="“Armed”: There is no item called 'kit'"):
        season.amend_rules({"items": {}})
    season.amend_rules({"items": {}, "modifiers": []})
    assert list(season.rules.items) == ["meat jerky"]


def test_the_feast_costs_entries_today_and_hands_out_its_item_at_the_lock(season):
    season.open_feast()
    for name, option in [("A", "Go to the feast"), ("B", "A"), ("B", ""), ("C", "B")]:
        season.vote(name, "The feast", option)
    assert season.polls()[0].votes == {"A": "A", "C": "B"}
    assert [entries(season, name, "The feast") for name in "ABC"] == [3, 0, 0]
    assert season.tribute("A").pack == {}
    hurt(season)
    season.lock_deaths()
    assert [season.tribute(name).pack for name in "ABC"] == [{"food": 1}, {}, {}]
    season.undo()
    assert season.tribute("A").pack == {}


def test_silence_means_what_the_poll_says(season):
    options = [{"text": "Run", "entries": -1}, {"text": "Freeze", "entries": 4, "item": "kit"}]
    season.open_poll("Mutts", options, silence="Freeze")
    season.open_poll("Mood", ["Good", {"text": "Bad", "entries": 9}])
    season.vote("A", "Mutts", "run")
    assert [entries(season, name, "Mutts") for name in "AB"] == [-1, 4]
    assert str(season.death_wheel().lines["B"][-1]) == "+4: Mutts: no vote, so “Freeze”"
    assert "Mood" not in season.death_wheel().labels


def test_a_corrected_vote_moves_its_entries_and_its_item(season):
    season.open_feast()
    season.vote("A", "The feast", "A")
    next_day(season)
    with season.correction(1, "Swapped"):
        season.vote("A", "The feast", "B")
        season.vote("B", "The feast", "A")
    assert [season.tribute(name).pack for name in "AB"] == [{}, {"food": 1}]
    assert [(each.name, each.corrected - each.used) for each in season.corrected_entries()] == [
        ("A", -3),
        ("B", 3),
    ]


def test_repeating_a_poll_or_a_vote_changes_nothing_and_removing_it_drops_its_votes(season):
    for _ in range(2):
        season.open_feast()
        season.vote("A", "The feast", "A")
    assert len([each for each in season.history() if "feast" in str(each)]) == 2
    season.remove_poll("The feast")
    assert "The poll “The feast” was removed." in season.history()[-1].sentences
    season.open_feast()
    assert season.polls()[0].votes == {}


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (lambda s: s.open_poll("Hunger", ["a", "b"]), "already has a line"),
        (lambda s: s.open_poll("One", ["a"]), "2 to 8 options"),
        (lambda s: s.open_poll("Typo", ["a", {"txt": "b"}]), "Option B has no 'txt'"),
        (lambda s: s.open_poll("Prize", ["a", {"text": "b", "item": "stwe"}]), "Did you mean stew"),
        (lambda s: s.open_poll("Three", ["a", "b"]), "A has voted C"),
        (lambda s: s.vote("A", "Four", "A"), "Choose Three"),
        (lambda s: s.vote("A", "Three", "Z"), "not an option"),
        (lambda s: [s.open_poll(str(n), ["a", "b"]) for n in range(10)], "at most 10 polls"),
        (
            lambda s: s.amend_rules(
                {"modifiers": [{"name": "three", "wheel": "death", "entries": 1}]}
            ),
            "already has a line",
        ),
    ],
)
def test_a_faulty_poll_or_vote_is_refused(season, command, words):
    season.open_poll("Three", ["a", "b", "c"])
    season.vote("A", "Three", "C")
    with pytest.raises(gm.RuleError, match=words):
        command(season)
