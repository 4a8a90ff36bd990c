"""Opening a picture within a bounded time and memory, however many pixels a small file claims."""

import io
import math
import warnings

from PIL import Image, ImageOps
from PIL.Image import Image as Picture
from PIL.JpegImagePlugin import JpegImageFile

from gamemaker.common.limits import LARGEST_PICTURE, MOST_SENT_PIXELS
from gamemaker.errors import InputError
from gamemaker.files.scarce_memory import SCARCE, one_at_a_time
from gamemaker.files.source import Source, read_any

LONGEST_SIDE = 65_535
# A JPEG shrinks as it is read, a PNG takes 4 bytes a pixel, and the others take up to 16.
MOST_JPEG_PIXELS, MOST_PNG_PIXELS, MOST_OTHER_PIXELS = 110_000_000, 25_000_000, 13_000_000
# A progressive JPEG is held whole, at 2 bytes for each sample of each colour.
_MOST_PROGRESSIVE_SAMPLES = 97_500_000
_KEPT_PIXELS = 4_200_000
_BAND_ROWS = 64
_KINDS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF", "TIFF")
_CURE = "Save a smaller copy."
TOO_LARGE = f"The picture is over {LARGEST_PICTURE // 2**20} MB. {_CURE}"


@one_at_a_time()
def opened(source: Source, side: int) -> Picture:
    """Return it upright, in RGBA, and smaller if it is far larger than `side`."""
    return _opened(read_any(source, TOO_LARGE, LARGEST_PICTURE), side, MOST_JPEG_PIXELS)


def opened_if_small(data: bytes, side: int) -> Picture:
    """What a player may send costs so little that it need not wait its turn."""
    return _opened(data, side, MOST_SENT_PIXELS)


def _opened(data: bytes, side: int, most_pixels: int) -> Picture:
    try:
        with warnings.catch_warnings(action="ignore"):
            photo = Image.open(io.BytesIO(data), formats=_KINDS)
            _require_small_enough(photo, most_pixels)
            # Asking for `side` alone would leave a long, thin photo at its full size.
            wanted = [min(side, math.ceil(each / _times_too_large(photo))) for each in photo.size]
            photo.draft("RGB", (wanted[0], wanted[1]))
            return ImageOps.exif_transpose(_reduced(photo))
    except Image.DecompressionBombError:
        raise _too_many(most_pixels) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError("This picture cannot be read. Save it as a JPEG or a PNG.") from None


def stored(data: bytes, side: int) -> Picture | None:
    """Return it, if it is a WebP with no more pixels than a square of that side."""
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(io.BytesIO(data), formats=["WEBP"])
            return picture.convert("RGBA") if math.prod(picture.size) <= side * side else None
    except (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError):
        return None


def _require_small_enough(photo: Picture, most_pixels: int) -> None:
    if math.prod(photo.size) > (most := min(most_pixels, _most_pixels(photo))):
        raise _too_many(most)
    if max(photo.size) > LONGEST_SIDE:
        raise InputError(f"The picture is over {LONGEST_SIDE:,} pixels long. {_CURE}")


def _most_pixels(photo: Picture) -> int:
    share = 2 if SCARCE.is_set() else 1
    if not isinstance(photo, JpegImageFile):
        return MOST_PNG_PIXELS if photo.format == "PNG" else MOST_OTHER_PIXELS // share
    if not photo.info.get("progressive"):
        return MOST_JPEG_PIXELS
    samples = [max(1, across * down) for _, across, down, _ in photo.layer] or [1]
    return _MOST_PROGRESSIVE_SAMPLES * max(samples) // sum(samples) // share


def _too_many(most: int) -> InputError:
    return InputError(f"The picture has over {most // 10**6} million pixels. {_CURE}")


def _times_too_large(photo: Picture) -> int:
    return math.ceil(math.sqrt(math.prod(photo.size) / _KEPT_PIXELS))


def _reduced(photo: Picture) -> Picture:
    """Convert and shrink it band by band, since each step on the whole would copy the whole."""
    photo.load()
    times, (width, height) = _times_too_large(photo), photo.size
    small = Image.new("RGBA", (math.ceil(width / times), math.ceil(height / times)))
    for top in range(0, height, _BAND_ROWS * times):
        band = photo.crop((0, top, width, min(top + _BAND_ROWS * times, height)))
        small.paste(band.convert("RGBA").reduce(times), (0, top // times))
    small.info = photo.info
    return small
