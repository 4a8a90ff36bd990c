import pytest

import gamemaker as gm
from gamemaker.files.rules_file import rules_file
from tests.arena import entries, hurt, kill, next_day


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_rules_file_changes_only_what_it_names(tmp_path, encoding):
    path = tmp_path / "rules.toml"
    path.write_text("preset = “long-games”\r\nhunger = 5\r\n[prices]\r\nRope = 2\r\n", encoding)
    rules = gm.house_rules(path)
    assert (rules.hunger, rules.thirst, rules.deaths_one_in) == (5, 10, 3)
    assert (rules.prices["rope"], rules.prices["food"]) == (2, 3)


def test_written_rules_read_back_the_same():
    rules = gm.house_rules({"finalists": 4})
    assert gm.house_rules(rules_file(rules).encode()) == rules == gm.house_rules(rules)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hungre = 5", "no house rule called 'hungre'. Did you mean 'hunger'"),
        ("zzz = 5", "no house rule called 'zzz'"),
        (
            "minimum = 0",
            "“Fewest entries that a tribute can have” .* cannot be 0. Make it 1 or more",
        ),
        ("hunger = true", "“Entries for hunger” .* cannot be True. Give a whole number"),
        ("training = [1, 2]", "“Entries for training scores 1 to 12” .* a list of 12"),
        ("sponsors_low_over = 60", "“First tier: more than” .* not be above “Second tier"),
        ("moderate_from = 6", "moderate wound” .* not be above “Lowest roll for a severe"),
        ("prices = {rope = -1}", "The price of rope cannot be -1. Make it 0 or more"),
        ("training = [0, 0, 'x', 0, 0, 0, 0, 0, 0, 0, 0, 0]", "for training score 3 cannot be 'x'"),
        (f"hunger = 0x{'f' * 5000}", "cannot be so large a number"),
        ("preset = 'short'", "no preset called 'short'"),
        ("hunger: 5", "not valid TOML.*line 1"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_rules_file_is_refused_by_name(text, cause):
    with pytest.raises(gm.InputError, match=cause):
        gm.house_rules(text.encode())


@pytest.mark.parametrize("key", gm.HouseRules.model_fields)
def test_a_refused_house_rule_is_named_as_its_form_shows_it(key):
    may_be_empty = gm.HouseRules.model_fields[key].default == ()
    for wrong in ("many", None, -(10**7), 10**7, 1.5, {} if may_be_empty else []):
        with pytest.raises(gm.RuleError) as refused:
            gm.house_rules({key: wrong})
        assert gm.HouseRules.model_fields[key].title in str(refused.value)
        assert "_" not in str(refused.value)


def test_an_amendment_never_reaches_a_locked_wheel(season):
    season.amend_rules({"alone": 5})
    assert entries(season, "A", "alliance") == 5
    hurt(season)
    season.lock_deaths()
    season.amend_rules({"alive": 2, "bloodbath_dice": 1})
    assert str(season.history()[-1]).startswith("The house rules were amended from Day 2 on.")
    kill(season)
    assert entries(season, "A", "alive") == 1
    season.start_day()
    assert (entries(season, "A", "alive"), entries(season, "A", "alliance")) == (2, 5)


@pytest.mark.parametrize("day", [1, 2])
def test_an_amended_cap_limits_that_days_roll(season, day):
    for _ in range(1, day):
        next_day(season)
    season.amend_rules({"injuries_one_in": 3})
    season.roll_injuries([6])
    assert season.next_step.spins_left == 2


def test_a_cap_amended_for_tomorrow_leaves_todays_roll_alone(season):
    hurt(season)
    season.lock_deaths()
    season.amend_rules({"deaths_one_in": 8})
    season.roll_deaths([2, 2])
    assert season.next_step.spins_left == 4


def test_history_says_which_rules_were_amended(season):
    season.amend_rules({"hunger": 8, "foraging": False, "prices": {"food": 4}})
    told = str(season.history()[-1])
    assert "food 4, water 3" in told
    assert told.endswith("Entries for hunger: 8; A tribute with an empty pack may forage: no.")
