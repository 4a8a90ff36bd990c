"""Turning any ordinary picture into a portrait, a logo or a background.

Each comes out as a WebP, upright and without the photo's location or other details.
"""

import io
from typing import TYPE_CHECKING

from PIL import Image, ImageFilter, ImageOps
from PIL.Image import Image as Picture

from gamemaker.common import palette
from gamemaker.common.contrast import WEIGHTS, linear
from gamemaker.common.look import BRIGHTEST_GROUND
from gamemaker.errors import InputError
from gamemaker.files.opened_picture import opened, opened_if_small, stored
from gamemaker.files.source import Source

if TYPE_CHECKING:
    import numpy as np

SIDE = 384
LOGO_SIZE = (720, 240)
BACKGROUND_SIDE = 1280


def portrait(source: Source) -> bytes:
    return _square(opened(source, SIDE * 2))


def sent_portrait(data: bytes) -> bytes:
    """The same, from a player's phone, which has already made it small."""
    return _square(opened_if_small(data, SIDE * 2))


def _square(picture: Picture) -> bytes:
    return _webp(ImageOps.fit(picture, (SIDE, SIDE), centering=(0.5, 0.35)), 82)


def logo(source: Source) -> bytes:
    """Trim its clear margins and keep its transparency. A dark one gets a light outline."""
    picture = opened(source, max(LOGO_SIZE))
    picture = picture.crop(picture.getbbox())
    picture.thumbnail(LOGO_SIZE)
    if not picture.getbbox():
        raise InputError("This picture is wholly transparent. Choose another.")
    return _webp(_outlined(picture) if _is_dark(picture) else picture, 90)


def background(source: Source) -> bytes:
    """Soften it, and dim it until lettering can be read on its brightest spot."""
    picture = opened(source, BACKGROUND_SIDE)
    picture.thumbnail((BACKGROUND_SIDE, BACKGROUND_SIDE))
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, palette.BACKGROUND), picture)
    light = _light(flat.convert("RGB").filter(ImageFilter.GaussianBlur(max(flat.size) / 500)))
    # Highlights give way the most, so a night scene keeps its detail and a bright one its colour.
    own = (light @ WEIGHTS)[..., None]
    light *= BRIGHTEST_GROUND / (own + BRIGHTEST_GROUND + 2 * own.mean())
    light *= min(2.5, 0.9 * BRIGHTEST_GROUND / max((light @ WEIGHTS).max(), 1e-9))
    # Compression can brighten a spot again.
    while not is_a_background(saved := _webp(_from_light(light), 92)):
        light *= 0.85
    return saved


def is_a_logo(data: bytes) -> bool:
    """Say whether `logo` could have made it."""
    return stored(data, 2 * max(LOGO_SIZE)) is not None


def is_a_background(data: bytes) -> bool:
    """Say whether `background` could have made it."""
    picture = stored(data, BACKGROUND_SIDE)
    return picture is not None and bool((_light(picture) @ WEIGHTS).max() <= BRIGHTEST_GROUND)


def _webp(picture: Picture, quality: int) -> bytes:
    picture.info.clear()
    saved = io.BytesIO()
    picture.save(saved, "WEBP", quality=quality)
    return saved.getvalue()


def _channel_light() -> "np.ndarray":
    import numpy as np

    return np.array([linear(level / 255) for level in range(256)])


def _light(picture: Picture) -> "np.ndarray":
    import numpy as np

    light: np.ndarray = _channel_light()[np.asarray(picture.convert("RGB"))]
    return light


def _from_light(light: "np.ndarray") -> Picture:
    return Image.fromarray(_channel_light().searchsorted(light).astype("uint8"))


def _is_dark(picture: Picture) -> bool:
    """Say whether most of a cut-out would be lost on a dark theme."""
    import numpy as np

    cover = np.asarray(picture.getchannel("A"))
    lost = (_light(picture) @ WEIGHTS) < 2 * BRIGHTEST_GROUND
    return bool(cover.min() == 0 and cover[lost].sum() > cover.sum() / 2)


def _outlined(picture: Picture) -> Picture:
    reach = max(1, round(max(picture.height, picture.width / 4) / 60))
    padded = ImageOps.expand(picture, 3 * reach, (0, 0, 0, 0))
    spread = padded.getchannel("A").filter(ImageFilter.GaussianBlur(reach))
    outline = Image.new("RGBA", padded.size, palette.TEXT)
    outline.putalpha(spread.point([min(255, 12 * level) for level in range(256)]))
    return Image.alpha_composite(outline, padded)
