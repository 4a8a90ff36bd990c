"""Writing a file whole, or not at all."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def unfinished(beside: Path) -> Iterator[Path]:
    """Give a hidden path to write to, and then to move into place. Whatever is left there goes."""
    path = beside.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        yield path
    finally:
        with suppress(OSError, ValueError):
            path.unlink()
