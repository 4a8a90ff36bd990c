"""Reading a roster from whatever the host has: a file, pasted text or Python data.

`layout` sends a file to `casts`, `sheets` or `lists`, each of which finds entries. `doubts` holds
back any that is not plainly a tribute, and `checks` makes the preview.
"""

import os
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Union

from gamemaker.common.arguments import public_call
from gamemaker.errors import RosterWarning
from gamemaker.files.source import Source, read_bytes
from gamemaker.files.table import read_tables
from gamemaker.roster.reading import Columns, Reading

if TYPE_CHECKING:
    import pandas as pd

    from gamemaker.roster.checks import RosterPreview

RosterSource = Union[Source, "pd.DataFrame", Sequence[Mapping[Any, object] | str]]
_THE_CALLER = 4  # Above `accepted`, the public call and the check of its arguments.


@public_call
def read_roster(source: RosterSource, *, encoding: str | None = None) -> "pd.DataFrame":
    """Return a roster as a DataFrame, or raise InputError listing its problems."""
    return accepted(source, encoding).frame()


def accepted(source: RosterSource, encoding: str | None) -> "RosterPreview":
    """Read a roster for a public call: its problems are an error, and its notes are warnings."""
    preview = preview_roster(source, encoding=encoding)
    preview.checked()
    warn(preview.notes, _THE_CALLER + 1)
    return preview


def warn(notes: Sequence[str], caller: int = _THE_CALLER) -> None:
    for note in notes:
        warnings.warn(note, RosterWarning, stacklevel=caller)


def preview_roster(
    source: RosterSource, columns: Columns | None = None, *, encoding: str | None = None
) -> "RosterPreview":
    """Read a roster and list its problems. `columns` gives fields a column, counted from 0."""
    # The readers' patterns are slow to compile, and most runs read no roster.
    from gamemaker.roster.checks import check
    from gamemaker.roster.layout import read_layout
    from gamemaker.roster.records import read_records

    reading = Reading(chosen=columns or {})
    if isinstance(source, str | bytes | os.PathLike):
        read_layout(read_tables(read_bytes(source), encoding), reading)
    else:
        read_records(source, reading)
    return check(reading)
