"""Writing a file whole, or not at all."""

import uuid
from contextlib import suppress
from pathlib import Path

from gamemaker.errors import StorageError


def save(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    except (OSError, ValueError) as error:
        with suppress(OSError, ValueError):
            partial.unlink()
        raise StorageError(
            f"The file {path} cannot be written. Check that its folder exists and can be written, "
            "that the disk has space, and that it is not open in another program."
        ) from error
