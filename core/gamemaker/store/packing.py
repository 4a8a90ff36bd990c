"""How an entry's events are stored. A large wheel says the same few things many times over."""

import zlib

PLAIN_BYTES = 20_000
"""Up to this much stays as text, which is all that an ordinary season has."""


def packed(events: bytes) -> tuple[bytes, bool]:
    """Return what to store, and whether it is compressed."""
    return (zlib.compress(events), True) if len(events) > PLAIN_BYTES else (events, False)


def unpacked(compressed: bytes) -> bytes:
    try:
        return zlib.decompress(compressed)
    except zlib.error as error:
        raise ValueError("The entry cannot be unpacked.") from error
