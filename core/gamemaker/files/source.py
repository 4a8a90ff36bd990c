"""Fetching the bytes of a file, and refusing the kinds that hold no table."""

import os
import re
import threading
from pathlib import Path

from gamemaker.common.limits import LARGEST_FILE
from gamemaker.errors import InputError

Source = str | os.PathLike[str] | bytes

SAVE_AGAIN = "Save the table as .xlsx or CSV, or paste its text."
TOO_LARGE = "The file holds more than 10 MB. Copy only the cells that you need to a new file."

MOST_ROWS = 20_000
MOST_COLUMNS = 500
MOST_CELLS = 200_000
TOO_LONG = f"The file has more than {MOST_ROWS:,} rows. Keep only the rows that you need."
TOO_WIDE = f"The file has more than {MOST_COLUMNS} columns. Keep only the columns that you need."
TOO_FULL = f"The file has more than {MOST_CELLS:,} cells. Copy those that you need to a new file."

_OTHER_KINDS = {
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP": "an image",
    rb"\x00...ftyp": "a photo or a video",
    rb"%PDF-": "a PDF",
    rb"\xd0\xcf\x11\xe0": "an old .xls or .doc file, or a workbook with a password",
    rb"\{\\rtf": "a rich text document",
    rb"SQLite format 3\x00": "a database",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a": "a packed archive",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml|table)": "a web page or an XML file",
}


_PATHS_REFUSED = threading.Event()


def refuse_paths() -> None:
    """From now on this process takes only bytes, so that no text from a browser names a file."""
    _PATHS_REFUSED.set()


def read_bytes(source: Source, too_large: str = TOO_LARGE, largest: int = LARGEST_FILE) -> bytes:
    """Return the content of a path, or the bytes given, once it is of a size and kind to read."""
    source = read_any(source, too_large, largest)
    if kind := other_kind(source):
        raise InputError(f"This is {kind}, which cannot be read. {SAVE_AGAIN}")
    return source


def other_kind(data: bytes) -> str:
    """Say what the file is, if its first bytes show that it is neither text nor a zip."""
    kinds = (kind for mark, kind in _OTHER_KINDS.items() if re.match(mark, data[:200], re.DOTALL))
    return next(kinds, "")


def read_any(source: Source, too_large: str, largest: int = LARGEST_FILE) -> bytes:
    """Return the content of a path, or the bytes given, whatever their kind."""
    if isinstance(source, str | os.PathLike):
        source = _read_file(Path(source), largest)
    if len(source) > largest:
        raise InputError(too_large)
    return source


def _read_file(path: Path, largest: int) -> bytes:
    if _PATHS_REFUSED.is_set():
        raise InputError("A file cannot be named here. Upload it.")
    try:
        path = path.expanduser()
        if path.is_dir():
            raise InputError(f"“{path}” is a folder. Choose a file inside it.")
        with path.open("rb") as file:
            return file.read(largest + 1)
    except FileNotFoundError:
        raise InputError(f"There is no file at “{path}”. Check its name and folder.") from None
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(
            f"“{str(path)[:200]}” cannot be opened. Check its name, close it in other programs "
            "and make sure that you are allowed to read it."
        ) from error
