import random

import pytest

from gamemaker.chance.dice import Chance
from gamemaker.training import turns
from tests.unit.training.table import PLAIN, Table


@pytest.fixture
def sit(monkeypatch):
    """Make a table of Tributes such as '12F', plain ones unless a deck is given."""
    dice, fallback = [], random.Random(0)

    def below(label, count):
        is_a_die = not label.startswith(("card", "ally"))
        return dice.pop(0) - 1 if dice and is_a_die else fallback.randrange(count)

    monkeypatch.setattr(turns, "SYSTEM_CHANCE", Chance("typed", below))

    def make(*codes, deck=PLAIN, days=2, **options):
        return Table(dice, codes or ("2F", "3F"), deck, days, options)

    return make
