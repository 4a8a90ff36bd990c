"""Looking ahead and looking back. The heavy libraries are only imported when asked for."""

from typing import TYPE_CHECKING

from gamemaker import notebook
from gamemaker.arena import names, risk
from gamemaker.season.reading import SeasonReader
from gamemaker.stats.forecast.habits import Habits
from gamemaker.text import counted

if TYPE_CHECKING:
    import pandas as pd


class Insight(SeasonReader):
    def advice(self, tribute: str) -> list[risk.WhatIf]:
        """Return what would change a tribute's chance of falling today, best first."""
        state = self._state
        return risk.what_ifs(state, names.living(state, tribute))

    def forecast(
        self, runs: int = 20_000, seed: int | None = None, *, habits: Habits | None = None
    ) -> "pd.DataFrame":
        """Play the rest of the season many times, and return a frame indexed by name.

        `win` lies between `win_low` and `win_high` with 95% confidence, and `place` is the mean.
        `attrs["end_day"]` is the mean last day, and `attrs["end_days"]` the chance of each.
        """
        from gamemaker.stats.forecast.outlook import forecast

        return forecast(self._state, runs, seed, habits or Habits())

    def headlines(self) -> list[str]:
        """Return the few findings that lead the review."""
        from gamemaker.stats.review.headlines import headlines

        return headlines(self)

    def review_html(self) -> str:
        """Return the review as one web page that works offline. It holds nothing private."""
        from gamemaker.stats.review.page import review_page

        return review_page(self.name, self)

    def _repr_html_(self) -> str:
        rows = [
            [
                each.name,
                each.district,
                f"Place {each.left.place}, Day {each.left.day}" if each.left else "Alive",
                each.alliance,
                each.sponsors,
                ", ".join(wound.severity for wound in each.wounds),
            ]
            for each in sorted(
                self.tributes(), key=lambda each: each.left.place if each.left else 0
            )
        ]
        alive = f"Day {self.day}, {counted(len(self.living), 'tribute')} alive"
        stands = (
            f"Won by {self.victor}" if self.victor else f"{alive}. Next: {self.next_step.words}"
        )
        headers = ["Tribute", "District", "Standing", "Alliance", "Sponsors", "Open wounds"]
        return notebook.card(self.name, stands, headers, rows)
