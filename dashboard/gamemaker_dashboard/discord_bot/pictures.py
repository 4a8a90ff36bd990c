"""Images that wait for the webhook, in a folder, so that they outlive an outage or a restart."""

import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import gamemaker as gm
from gamemaker.common.text import file_name
from gamemaker.services.discord_settings import UnsavedError

MOST_IN_A_MESSAGE, MOST_WAITING = 10, 200
LARGEST_MESSAGE = 9 * 1024 * 1024
"""Discord takes 10 MiB, wrapping included."""
_JPEG = b"\xff\xd8\xff"


class Pictures:
    def __init__(self, keys_file: Path | None) -> None:
        self._folder = keys_file and keys_file.with_name(f"{keys_file.name}-images")

    def waiting(self) -> list[Path]:
        return sorted(self._folder.glob("*.jpg")) if self._folder else []

    def add(self, images: Mapping[str, bytes]) -> None:
        if self._folder is None or len(self.waiting()) + len(images) > MOST_WAITING:
            raise gm.RuleError(f"At most {MOST_WAITING} images can wait for Discord. Send fewer.")
        if any(len(data) > LARGEST_MESSAGE or data[:3] != _JPEG for data in images.values()):
            raise gm.InputError("An image is not a JPEG, or is over 9 MB. Leave that one out.")
        try:
            self._write(self._folder, images)
        except OSError:
            words = f"The folder {self._folder} cannot be written. Check the disk's free space."
            raise UnsavedError(words) from None

    def _write(self, folder: Path, images: Mapping[str, bytes]) -> None:
        folder.mkdir(exist_ok=True)
        now, written = time.time_ns(), []
        for number, (name, data) in enumerate(images.items()):
            stem = file_name(name.removesuffix(".jpg"))[:60]
            written.append(folder / f"{now}{number:03} {stem}.partial")
            written[-1].write_bytes(data)
        for path in written:
            path.rename(path.with_suffix(".jpg"))

    def next_batch(self, by: float) -> list[Path]:
        """Return as many of those that were added by then as one message holds."""
        batch, size = list[Path](), 0
        for path in self.waiting()[:MOST_IN_A_MESSAGE]:
            size += path.stat().st_size
            if size > LARGEST_MESSAGE or path.stat().st_mtime > by:
                break
            batch.append(path)
        return batch

    def drop(self, paths: list[Path]) -> None:
        try:
            for path in paths:
                path.unlink(missing_ok=True)
        except OSError:
            words = f"An image in {self._folder} cannot be deleted. Close whatever has it open."
            raise UnsavedError(words) from None
        if self._folder:
            with suppress(OSError):  # Others are still waiting in it.
                self._folder.rmdir()
