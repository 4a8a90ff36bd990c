"""A host's own modifiers."""

import pytest

import gamemaker as gm
from tests.arena import MILD, SEVERE, entries, feed, hurt, next_day


def modifier(name="Mine", wheel="death", entries=2, **more):
    return {"name": name, "wheel": wheel, "entries": entries, **more}


UNARMED = modifier(
    "Beaten while unarmed", when={"day": {"at_least": 2}, "lacks": "knife"}, per="fights_lost"
)
KNIFE = {"knife": {"price": 4}}


def test_a_modifier_is_a_line_and_a_column_under_its_own_name(new):
    season = new(modifiers=[UNARMED], items=KNIFE)
    season.fight("A", "B", "tails")
    assert "Beaten while unarmed" not in season.death_wheel().labels
    next_day(season)
    season.give("C", "knife")
    for loser in "AAC":
        season.fight("B", loser, "heads")
    wheel = season.death_wheel()
    assert dict(wheel.frame()["Beaten while unarmed"][["A", "B", "C"]]) == {"A": 4, "B": 0, "C": 0}
    assert list(wheel.labels.values())[-2:] == ["Beaten while unarmed", "Minimum"]
    assert str(wheel.lines["A"][-1]) == (
        "+4: Beaten while unarmed (+2 for each fight lost, counting 2; "
        "the day is at least 2 and they lack a knife)"
    )


@pytest.mark.parametrize(
    ("fact", "value"),
    [
        ("day", 3),
        ("training_score", 11),
        ("alliance_size", 2),
        ("sponsors", 7),
        ("cornucopia", 0),
        ("wrong_answer", 1),
        ("no_answer", 0),
        ("days_unfed", 3),
        ("days_dry", 1),
        ("injured_yesterday", 1),
        ("open_mild", 0),
        ("open_moderate", 0),
        ("open_severe", 1),
        ("treated_mild", 1),
        ("treated_moderate", 0),
        ("treated_severe", 0),
        ("fights_won", 2),
        ("fights_lost", 1),
    ],
)
def test_each_fact_is_read_as_the_wheel_is_locked(new, fact, value):
    season = new(12, modifiers=[modifier(entries=10, per=fact), modifier("Is", when={fact: value})])
    season.report("A", cornucopia=True)
    next_day(season, {"A": MILD})
    season.report("A", drank=True)
    next_day(season, {"A": SEVERE})
    season.set_alliance("Pair", ["A", "B"])
    season.add_sponsors("A", 10)
    season.treat("A", 1, buy=True)
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="B")
    for coin in ("heads", "heads", "tails"):
        season.fight("A", "C", coin)
    lines = {line.column: line.entries for line in season.death_wheel().lines["A"]}
    assert (lines.get("Mine", 0), lines["Is"]) == (10 * value, 2)


def test_both_wheels_are_raised_to_their_minimum_last(new):
    season = new(modifiers=[modifier(entries=-9), modifier(wheel="injury", entries=-9)], minimum=2)
    assert (season.death_wheel().entries["A"], season.injury_wheel().entries["A"]) == (2, 1)
    assert season.injury_wheel().lines["A"][-1].column == "minimum"


def test_a_line_can_be_switched_off_and_its_name_reused(new):
    own = [modifier("Alone or allied", entries=7), modifier(off=True)]
    season = new(modifiers=own, death_lines_off=["alliance"], injury_lines_off=["alive"])
    assert [(x.column, x.entries) for x in season.death_wheel().lines["A"]] == [
        ("alive", 1),
        ("Alone or allied", 7),
    ]
    assert [line.column for line in season.injury_wheel().lines["A"]] == ["minimum"]


def test_an_amendment_counts_from_the_next_unlocked_wheel_and_a_locked_one_keeps_its_labels(new):
    season = new(modifiers=[modifier("Old"), modifier("Old", "injury")])
    season.lock_injuries()
    season.amend_rules({"modifiers": [modifier("New"), modifier("New", "injury")]})
    assert list(season.injury_wheel().labels)[-1] == "Old"
    next_day(season)
    season.amend_rules({"modifiers": []})
    with season.correction(1, "Late"):
        season.award("A", "Best post", 1)
    assert "New" not in season.death_wheel(2).labels
    assert "New" in season.death_wheel(1).labels
    assert season.corrected_entries() == []


def test_a_correction_and_a_quote_follow_a_modifier(new):
    season = new(modifiers=[modifier(entries=5, when={"lacks": "knife"})], items=KNIFE)
    season.add_sponsors("A", 4)
    quote = season.quote("A", "knife")
    assert (quote.cost, quote.entries_before, quote.entries_after) == (4, 8, 3)
    next_day(season)
    feed(season)
    with season.correction(1, "It came late") as effects:
        season.buy("A", "knife")
    assert "A: Day 1 used 8 entries; corrected, 3. That wheel stands as it aired." in effects


def test_silence_is_priced_with_the_hosts_own_lines(new):
    season = new(modifiers=[modifier(entries=3, when={"days_unfed": True})])
    assert season.unreported()[0].missing == {"food": 3, "water": 0}


def test_per_counts_no_further_than_its_limit(new):
    season = new(modifiers=[modifier(entries=1000, per="sponsors")])
    season.add_sponsors("A", 1_000_000)
    assert entries(season, "A", "Mine") == 10_000_000
    assert season.forecast(50, seed=1)["win"]["A"] == 0


def test_a_number_caps_each_days_deaths_and_injuries(new):
    season = new(24, most_deaths=3, most_injuries=1)
    season.roll_injuries([6])
    assert season.next_step.spins_left == 1
    season.spin_injury()
    season.roll_deaths([6, 6])
    assert season.next_step.spins_left == 3


@pytest.mark.parametrize(
    ("given", "words"),
    [
        (
            modifier(wehn={}),
            "Modifier 1, “Mine”: There is no key called 'wehn'. Did you mean “when”?",
        ),
        (modifier(when={"trainig_score": 3}), "Did you mean “training_score”?"),
        (modifier(per="fight_lost"), "Did you mean “fights_lost”?"),
        (modifier(when={"holds": "bandge"}), "no item called 'bandge'. Did you mean “bandage”?"),
        (modifier(when={"day": {"atleast": 2}}), "Did you mean “at_least”?"),
        (modifier(when={"day": {}}), "is empty"),
        (modifier(when={"day": "two"}), "must be a whole number"),
        (modifier(when=[1]), "Its “when” cannot be"),
        (modifier(wheel="zzz"), "Choose injury or death"),
        (modifier(entries=None), "It has no entries"),
        (modifier(entries=1.5), "Its entries must be a whole number"),
        (modifier(off="yes"), "true or false"),
        (modifier(name=""), "Modifier 1: Its name is missing"),
        (modifier(finalists=3), "“finalists” is a house rule"),
        (modifier("hunger"), "already has a line"),
        (modifier("Training"), "already has a line"),
        (modifier("Total"), "already has a line"),
        (modifier(wheel="injury", when={"no_answer": False}), "would give the answer away"),
        (modifier(wheel="injury", per="wrong_answer"), "would give the answer away"),
        *(
            (modifier(**more), "can never hold")
            for more in [
                {"when": {"day": {"at_least": 5, "at_most": 4}}},
                {"when": {"day": False}},
                {"when": {"training_score": 13}},
                {"when": {"sponsors": {"at_most": -1}}},
                {"when": {"cornucopia": 2}},
                {"when": {"cornucopia": True, "day": 2}},
                {"when": {"cornucopia": True, "open_mild": True}},
                {"when": {"injured_yesterday": True, "day": 1}},
                {"when": {"days_dry": 3, "day": {"at_most": 2}}},
                {"when": {"wrong_answer": True, "no_answer": True}},
                {"when": {"holds": "food", "lacks": "Food"}},
                {"when": {"fights_lost": 0}, "per": "fights_lost"},
            ]
        ),
    ],
)
def test_a_faulty_modifier_is_refused_with_its_place_and_its_cure(given, words):
    with pytest.raises(gm.RuleError) as refusal:
        gm.house_rules({"modifiers": [given]})
    assert words in str(refusal.value)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"modifiers": [modifier(), modifier("MINE")]}, "Modifier 2, “MINE”"),
        ({"modifiers": modifier()}, "head each one"),
        ({"modifiers": [modifier(str(n)) for n in range(101)]}, "at most 100"),
        ({"items": {str(n): {} for n in range(501)}}, "at most 500"),
        ({"prices": {str(n): 1 for n in range(501)}}, "at most 500"),
        ({"items": {"Rope": {}, "rope": {}}}, "already an item"),
        ({"items": {"food": {}}}, "already an item"),
        ({"items": {"stew": {"serves_as": "fod"}}}, "“stew”: .* Did you mean “food”"),
        ({"items": {"stew": {"price": -1}}}, "Its price must be"),
        ({"death_lines_off": ["hungre"]}, "Did you mean “hunger”"),
        ({"death_lines_off": "hunger"}, "must be a list"),
        ({"death_lines_off": ["minimum"]}, "no line called"),
    ],
)
def test_faulty_rules_of_a_hosts_own_are_refused(rules, words):
    with pytest.raises(gm.RuleError, match=words):
        gm.house_rules(rules)


def test_a_rule_typed_under_the_prices_is_not_taken_for_a_gift():
    with pytest.raises(
        gm.InputError, match=r"“finalists” is a house rule, but it stands under \[prices"
    ):
        gm.house_rules(b'[prices]\n"night goggles" = 12\n\nfinalists = 3\n')


def test_the_same_name_may_stand_on_each_wheel_and_a_locked_wheel_is_spun_by_it(new):
    season = new(modifiers=[modifier(), modifier(wheel="injury")])
    hurt(season)
    assert season.injury_wheel(1).entries["A"] == 3
