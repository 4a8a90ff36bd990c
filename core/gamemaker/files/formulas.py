"""Keeping a CSV's text from being run as a formula, and reading it back as it was."""

import re

# A spreadsheet that splits at semicolons or tabs ignores our quotes, and starts a cell after each.
_CELL_START = r"(^|[;\t\r\n])"
_FORMULA = r"""(?=['" ]*+[=+\-@\uff1d\uff0b\uff0d\uff20])"""
_UNGUARDED = re.compile(_CELL_START + _FORMULA)
_GUARDED = re.compile(f"{_CELL_START}'{_FORMULA}")


def guarded(cell: str) -> str:
    """Put an apostrophe wherever a formula could start."""
    return _UNGUARDED.sub(r"\1'", cell)


def unguarded(cell: str) -> str:
    return _GUARDED.sub(r"\1", cell) if "'" in cell else cell
