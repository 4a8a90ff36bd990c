"""A rules file that a release has written must open, whole, for ever."""

import re
import tomllib
from pathlib import Path

import pytest

import gamemaker as gm
from gamemaker.files.rules_file import rules_file
from tests.arena import ODD_NAME, feed, next_day

HERE = Path(__file__).parent


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_released_rules_file_opens_whole_and_is_saved_again_the_same(version):
    path = HERE / f"format-{version}-rules.toml"
    rules, written = gm.house_rules(path), tomllib.loads(path.read_text("utf-8"))
    held = rules.model_dump(mode="json", exclude_defaults=True)
    unset = gm.house_rules().model_dump(mode="json")
    assert {key: held.get(key, unset[key]) for key in written} == written
    assert gm.house_rules(rules_file(rules).encode()) == rules


def test_any_name_survives_the_file():
    name = f'{ODD_NAME} "a.b" \\ # “c”'
    line = {"name": name, "wheel": "death", "entries": 1, "when": {"holds": name}}
    rules = gm.house_rules({"items": {name: {}}, "modifiers": [line]})
    assert gm.house_rules(rules_file(rules).encode()) == rules


def test_a_rule_under_the_prices_is_named_as_the_cause():
    with pytest.raises(gm.InputError, match=r"“finalists” is a house rule.*under \[prices\]"):
        gm.house_rules(HERE.parent / "inputs" / "hard/rule-under-prices-a.toml")


def test_the_manuals_worked_example_gives_its_totals(games):
    manual = (HERE.parents[1] / "docs" / "rules.md").read_text("utf-8")
    example = re.search("```toml\n(.*?)```", manual, re.DOTALL)[1]
    roster = [{"name": name, "training_score": 7} for name in ("Rue", *"ABCDE")]
    season = games.new_season("Games", roster, rules=example.encode())
    season.start_day()
    next_day(season)
    feed(season)
    for _ in range(2):
        season.fight("A", "Rue", "heads")
    assert season.death_wheel().entries["Rue"] == 8
    season.give("Rue", "knife")
    assert season.death_wheel().entries["Rue"] == 4
