"""Reading a host's own lines for the story."""

import zipfile
from io import BytesIO

from gamemaker.arena.story.lines import read_lines
from gamemaker.errors import InputError
from gamemaker.files.encoding import decode
from gamemaker.files.source import Source, other_kind, read_any

_LARGEST = 2 * 1024 * 1024
_CURE = "Save the lines as plain text (.txt), one to a row."


def read_story_file(source: Source, encoding: str | None) -> dict[str, tuple[str, ...]]:
    data = read_any(source, "The file holds more than 2 MB. Keep the best of its lines.", _LARGEST)
    packed = "a document or a workbook" if zipfile.is_zipfile(BytesIO(data)) else ""
    if kind := other_kind(data) or packed:
        raise InputError(f"This is {kind}, which cannot be read. {_CURE}")
    return read_lines(decode(data, encoding, _CURE)[0])
