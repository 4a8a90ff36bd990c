"""Opening the zip in which Google Forms sends its table, and WhatsApp its chat."""

import io
import zipfile
import zlib

from gamemaker.common.limits import LARGEST_FILE
from gamemaker.errors import InputError
from gamemaker.files.source import SAVE_AGAIN, read_bytes


def unpacked(data: bytes) -> bytes:
    """Return the one text file in a zip. Any other zip, such as a workbook, stays as it is."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # A Mac adds a hidden twin of each file.
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            texts = [name for name in names if name.lower().endswith((".csv", ".tsv", ".txt"))]
            if not texts or "xl/workbook.xml" in names:
                return data
            if len(texts) > 1:
                raise InputError(f"The zip holds {len(texts)} files. Unpack it, and choose one.")
            with archive.open(texts[0]) as file:
                return read_bytes(file.read(LARGEST_FILE + 1))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, ValueError, OSError, EOFError) as error:
        raise InputError(f"The file is damaged, or has a password. {SAVE_AGAIN}") from error
