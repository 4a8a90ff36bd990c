"""Text stays readable on any choice. The sums here are WCAG's, written out again."""

import colorsys
import random

import numpy as np
import pytest
from PIL import Image

from gamemaker.common import palette
from gamemaker.common.look import BRIGHTEST_GROUND, PICTURE_OPACITY, THEMES, Look
from gamemaker.views.audience.look import colours
from tests.unit.look.pictures import opened, plain, saved

AWKWARD = [None, "#000000", "#ffffff", "#ff0000", "#010000", "#0000ff", "#ffcccc", palette.RED]


def luminance(levels):
    share = np.asarray(levels) / 255
    light = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return light @ [0.2126, 0.7152, 0.0722]


def contrast(ink, ground):
    return (max(ink, ground) + 0.05) / (min(ink, ground) + 0.05)


@pytest.mark.parametrize("theme", THEMES)
def test_every_ink_can_be_read_on_every_ground_and_death_is_never_the_accents_colour(theme):
    rng = random.Random(theme)
    for accent in [*AWKWARD, *(f"#{rng.randrange(2**24):06x}" for _ in range(150))]:
        picture = rng.choice([None, b"any"])
        final = colours(Look(theme, accent, None, picture))
        levels = {part: list(bytes.fromhex(colour[1:])) for part, colour in final.items()}
        of = {part: luminance(each) for part, each in levels.items()}
        washed = luminance(np.multiply(levels["background"], 1 - PICTURE_OPACITY))
        pictured = [washed if THEMES[theme].light else BRIGHTEST_GROUND] * bool(picture)
        # Contrast is the same both ways, so this covers the background's colour on the accent.
        for ground in (of["background"], of["surface"], of["glow"], of["lit"], *pictured):
            for ink in ("text", "muted", "accent", "red"):
                assert contrast(of[ink], ground) >= 4.49, (accent, ink)
        assert min(contrast(of["text"], of[ground]) for ground in ("tint", "border")) >= 4.5
        hue, saturation, _ = colorsys.rgb_to_hsv(*np.divide(levels["accent"], 255))
        assert saturation < 0.25 or 18 < 360 * hue < 337 or final["red"] == final["text"], accent


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("crimson", ["#dc143c", "#8b0000", "#ff0000", "#b22222"])
def test_a_red_accent_stays_a_strong_red(theme, crimson):
    levels = np.divide(list(bytes.fromhex(colours(Look(theme, crimson))["accent"][1:])), 255)
    hue, saturation, _ = colorsys.rgb_to_hsv(*levels)
    assert not 2 < 360 * hue < 345
    assert saturation > 0.75


def test_an_accent_that_can_be_read_is_used_as_it_is():
    assert colours(Look(accent="#55d8f5"))["accent"] == "#55d8f5"
    assert all(colours(Look(name))["accent"] == each.accent for name, each in THEMES.items())


def test_no_spot_of_any_background_is_too_bright(season):
    noise = np.random.default_rng(1)
    busy = [noise.integers(0, 2, (side, side, 3), "uint8") * 255 for side in (1, 3, 40, 200)]
    sun = np.zeros((90, 90, 3), "uint8")
    sun[40:44, 40:44] = 255
    flat = [plain(colour) for colour in ("white", "black", "yellow", "blue", "red")]
    for picture in [*flat, *(saved(Image.fromarray(each)) for each in [*busy, sun])]:
        season.set_look(background=picture)
        assert luminance(opened(season.look.background).convert("RGB")).max() <= BRIGHTEST_GROUND
