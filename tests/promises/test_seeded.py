"""The first release recorded these seasons. Never regenerate them."""

import json
from pathlib import Path

import pytest

from tests.promises.seeded import SEASONS, played

RECORDED = json.loads(Path(__file__).with_name("seeded-1.json").read_text("utf-8"))


@pytest.mark.parametrize(("preset", "seed"), SEASONS)
def test_a_seeded_season_draws_what_it_drew_in_the_first_release(preset, seed):
    assert played(preset, seed) == RECORDED[f"{preset} {seed}"]
