"""Turning any ordinary photo into a small square portrait."""

import io
import warnings

from gamemaker.errors import InputError
from gamemaker.files.source import Source, read_any

SIDE = 384
MOST_PIXELS = 64_000_000
_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF")


def portrait(source: Source) -> bytes:
    """Return a WebP, upright and without the photo's location or other details."""
    from PIL import Image, ImageOps

    data = read_any(source, "The picture is over 10 MB. Save a smaller copy.")
    too_large = InputError("The picture has over 64 million pixels. Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"):
            photo = Image.open(io.BytesIO(data), formats=_KINDS)
            if photo.width * photo.height > MOST_PIXELS:
                raise too_large
            photo.draft("RGB", (SIDE * 2, SIDE * 2))
            upright = ImageOps.exif_transpose(photo).convert("RGBA")
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError("This picture cannot be read. Save it as a JPEG or a PNG.") from None
    square = ImageOps.fit(upright, (SIDE, SIDE), centering=(0.5, 0.35))
    square.info.clear()
    saved = io.BytesIO()
    square.save(saved, "WEBP", quality=82)
    return saved.getvalue()
