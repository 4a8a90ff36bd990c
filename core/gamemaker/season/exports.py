"""A season's exports."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from gamemaker.archiving import take_out
from gamemaker.errors import RuleError
from gamemaker.files.archive import write_archive
from gamemaker.files.saving import save
from gamemaker.files.spreadsheets import csv_text, workbook
from gamemaker.season.base import LiveSeason

if TYPE_CHECKING:
    import pandas as pd

KINDS = (".json", ".xlsx", ".csv")


class Exports(LiveSeason):
    def export(self, path: str | os.PathLike[str]) -> None:
        """Save the whole season as `.json`, its tables as `.xlsx`, or its days as `.csv`."""
        target = Path(path).expanduser()
        if target.suffix.lower() not in KINDS:
            raise RuleError(
                f"“{target.name}” names no kind of export. End it in .json, .xlsx or .csv."
            )
        save(target, self._exported(target.suffix.lower()))

    def _exported(self, kind: str) -> bytes:
        if kind == ".json":
            return write_archive(take_out(self._journal.store, self._journal.game))
        if kind == ".xlsx":
            return workbook(self._sheets())
        from gamemaker.stats.day_table import days

        # Excel needs the mark to know UTF-8.
        return csv_text(days(self)).encode("utf-8-sig")

    def _sheets(self) -> dict[str, "pd.DataFrame"]:
        import pandas as pd

        from gamemaker.stats import day_table, desk_tables
        from gamemaker.stats.review.fates import placings

        told = [
            (str(each), each.day, each.at.isoformat(" ", "seconds"), each.author, each.voided)
            for each in self.history()
        ]
        return {
            "Tributes": placings(self),
            "Days": day_table.days(self),
            "Sponsors": desk_tables.ledger(self),
            "Approval": desk_tables.approval_points(self),
            "History": pd.DataFrame(told, columns=["what", "day", "at", "by", "voided"]),
        }
