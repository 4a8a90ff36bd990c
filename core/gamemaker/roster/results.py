"""Telling a played season's table from a roster, since what was earned in it starts no other."""

from collections.abc import Sequence

from gamemaker.common.text import listed
from gamemaker.files.table import Row
from gamemaker.roster.headers import plain_words
from gamemaker.roster.reading import Columns, Reading, quoted

_EARNED = ("training_score", "sponsors", "approval", "alliance")
_OF_THE_END = {
    *("fate", "last day", "final place", "placement", "kills", "killed by"),
    *("cause of death", "day of death", "day died"),
}
_OF_A_DAY = {"total", "gained", "points"}


def is_by_the_day(header: Row) -> bool:
    """Such are the later sheets of a season's workbook, which have a tribute on many rows."""
    words = set(map(plain_words, header.cells))
    return "day" in words and bool(words & _OF_A_DAY)


def without_earned(header: Row, rows: Sequence[Row], columns: Columns, reading: Reading) -> Columns:
    """A column still counts if the host chose it, or if it is headed as a starting figure."""
    ends = [at for at, cell in enumerate(header.cells) if plain_words(cell) in _OF_THE_END]
    # A sheet that is ready for a season to come has those columns too, with nothing in them.
    played = any(row.cell(at) not in ("", "-", "0") for row in rows for at in ends)
    earned = {
        field: header.cell(at)
        for field in _EARNED
        if (at := columns[field]) is not None
        and field not in reading.chosen
        and "starting" not in plain_words(header.cell(at))
    }
    if not (earned and (played or is_by_the_day(header))):
        return columns
    reading.notes.append(
        f"This table holds a season's results, so {listed(map(quoted, earned.values()))} will not "
        "carry over. To keep such a column, choose it, or delete the results from the file."
    )
    reading.columns |= dict.fromkeys(earned)
    return {**columns, **dict.fromkeys(earned)}
