import json
from pathlib import Path

import pytest

import gamemaker as gm

CASES = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))


def observe(season, what):
    if what == "injury_wheel":
        return {"entries": season.injury_wheel().entries}
    if what == "living":
        return {"names": sorted(season.living)}
    rows = season.death_wheel().frame().to_dict("index")
    return {"lines": {name: {k: v for k, v in row.items() if v} for name, row in rows.items()}}


def call(season, line):
    getattr(season, line["call"])(*line.get("args", []), **line.get("kwargs", {}))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_a_scripted_season_gives_the_wheels_of_an_independent_implementation(games, case):
    first, *script, last = map(json.loads, case.read_text("utf-8").splitlines())
    season = games.new_season("Case", roster=first["roster"])
    for line in script:
        if "expect" in line:
            assert observe(season, line.pop("expect")) == line
        elif line.get("refused"):
            with pytest.raises(gm.RuleError):
                call(season, line)
        else:
            call(season, line)
    assert season.victor == last["victor"]


def test_all_three_scripted_seasons_are_present():
    assert len(CASES) == 3
