"""Sums on colours such as "#d9b45b". Luminance and contrast are those of WCAG 2."""

import colorsys
from collections.abc import Callable, Iterable

READABLE = 4.5
WEIGHTS = (0.2126, 0.7152, 0.0722)
"""What red, green and blue each add to luminance."""
_STEPS = 200


def _levels(colour: str) -> list[float]:
    return [level / 255 for level in bytes.fromhex(colour[1:])]


def _written(levels: Iterable[float]) -> str:
    return "#" + bytes(round(255 * level) for level in levels).hex()


def linear(level: float) -> float:
    """Return the light that one channel gives, both from 0 to 1."""
    return level / 12.92 if level <= 0.04045 else float(((level + 0.055) / 1.055) ** 2.4)


def luminance(colour: str) -> float:
    return sum(w * linear(level) for w, level in zip(WEIGHTS, _levels(colour), strict=True))


def mixed(colour: str, other: str, share: float) -> str:
    """Return the colour that lies that share of the way to the other."""
    return _written(
        a + (b - a) * share for a, b in zip(_levels(colour), _levels(other), strict=True)
    )


def _first(path: Callable[[float], str], good: Callable[[float], bool]) -> str:
    along = (path(step / _STEPS) for step in range(_STEPS + 1))
    return next(colour for colour in along if good(luminance(colour)))


def _ratio(one: float, other: float) -> float:
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def readable_on(ground: float, colour: str, least: float = READABLE) -> str:
    """Lighten or darken a colour just enough to be read on a ground of that luminance."""
    dark = _ratio(ground, 1) > _ratio(ground, 0)
    levels = _levels(colour)
    # Brightened in full before any white is added, so that a crimson does not turn pink.
    full = _written(level / (max(levels) or 1) for level in levels)

    def path(share: float) -> str:
        if not dark:
            return mixed(colour, "#000000", share)
        return (
            mixed(colour, full, 2 * share) if share < 0.5 else mixed(full, "#ffffff", 2 * share - 1)
        )

    return _first(path, lambda own: (own > ground) == dark and _ratio(own, ground) >= least)


def sunk(colour: str, ground: str, limit: float) -> str:
    """Fade a colour into a ground, until its luminance is on the ground's side of that limit."""
    dark = luminance(ground) <= limit
    return _first(lambda share: mixed(colour, ground, share), lambda own: (own <= limit) == dark)


def is_red(colour: str) -> bool:
    hue, saturation, _ = colorsys.rgb_to_hsv(*_levels(colour))
    return saturation > 0.2 and not 20 / 360 < hue < 335 / 360
