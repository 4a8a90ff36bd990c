"""The gifts that sponsors can buy, and their prices."""

import gamemaker as gm
from gamemaker.common.text import name_key
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import cells, form

_SPARE_ROWS = 4


def _rows(shown: gm.Snapshot) -> Values:
    known = {item: {"item": item, "price": n} for item, n in shown.rules.prices.items()}
    spare = {number: {"item": "", "price": None} for number in range(_SPARE_ROWS)}
    return cells({**known, **spare})


def catalogue(season: gm.Season, _: gm.Snapshot) -> None:
    def save() -> None:
        rows = [
            (typed[row, "item"], typed[row, "price"]) for row, key in typed.saved if key == "item"
        ]
        filled = [(item, price) for item, price in rows if item or price is not None]
        if any(not item or price is None for item, price in filled):
            raise gm.RuleError("A gift lacks its name or its price. Fill it in.")
        if len({name_key(item) for item, _ in filled}) < len(filled):
            raise gm.RuleError("A gift is listed twice. Remove one of them.")
        season.amend_rules({"prices": {item: int(p) if p % 1 == 0 else p for item, p in filled}})

    show.text(
        "Prices are in sponsors, for one use. Add gifts of your own in the blank rows, "
        "and empty a row to remove one."
    )
    with form("catalogue", "The catalogue", _rows) as typed:
        typed.table({"item": "Gift", "price": "Price"}, numbers=["price"])
        typed.save("Save the catalogue", save, "The catalogue is saved.", primary=True)
