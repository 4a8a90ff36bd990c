"""Make `cinzel-600-extended.woff2`: Cinzel's Latin Extended subset, with Vietnamese added.

Cinzel has no Vietnamese, so each missing letter is put together from its own letters and accents.
It needs `pip install fonttools brotli`, and the unpacked npm package `@fontsource/cinzel`:

    python -m docs.extend_cinzel package/files
"""

import sys
import unicodedata
from pathlib import Path

from fontTools.misc.transform import Offset, Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import DecomposingRecordingPen, RecordingPen, replayRecording
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from gamemaker_dashboard.server.assets import STATIC

WANTED = [*range(0x100, 0x180), *map(ord, "ƠơƯư"), *range(0x1EA0, 0x1EFA)]
GRAVE, ACUTE, CIRCUMFLEX, HOOK, HORN, DOT_BELOW = "\u0300\u0301\u0302\u0309\u031b\u0323"
LENDERS = {GRAVE: "À", ACUTE: "Á", CIRCUMFLEX: "Â", "\u0303": "Ã", "\u0306": "Ă", DOT_BELOW: "Ė"}
"""A letter that has each accent above it."""
DRAWN = {
    HOOK: [
        ("moveTo", [(0, 118)]),
        ("qCurveTo", [(28, 160), (132, 160), (132, 66), (72, 44)]),
        ("lineTo", [(68, 0)]),
        ("lineTo", [(44, 0)]),
        ("lineTo", [(38, 56)]),
        ("qCurveTo", [(80, 72), (80, 132), (30, 132), (10, 108)]),
        ("closePath", []),
    ],
    HORN: [
        ("moveTo", [(0, 26)]),
        ("qCurveTo", [(84, 30), (92, 110), (62, 150)]),
        ("qCurveTo", [(84, 190), (152, 180), (156, 60), (80, 0), (0, 0)]),
        ("closePath", []),
    ],
}
"""Cinzel has neither of these."""
BAR = [
    ("moveTo", [(0, -16)]),
    *(("lineTo", [corner]) for corner in ((0, 16), (320, 16), (320, -16))),
    ("closePath", []),
]
GAP = 44


def outline(fonts, letter):
    """Return a letter's drawing commands, and its width."""
    font = next(each for each in fonts if ord(letter) in each.getBestCmap())
    glyphs = font.getGlyphSet()
    glyph, pen = glyphs[font.getBestCmap()[ord(letter)]], DecomposingRecordingPen(glyphs)
    glyph.draw(pen)
    return pen.value, glyph.width


def bounds(shape):
    replayRecording(shape, pen := BoundsPen(None))
    return pen.bounds


def moved(shape, transform):
    replayRecording(shape, TransformPen(pen := RecordingPen(), transform))
    return pen.value


def accent(fonts, mark):
    if mark in DRAWN:
        return DRAWN[mark]
    contours = [[]]
    for command in outline(fonts, LENDERS[mark])[0]:
        contours[-1].append(command)
        contours += [[]] * (command[0] == "closePath")
    return max(filter(None, contours), key=lambda each: bounds(each)[1])


def placed(shape, middle, foot, scale=1.0):
    left, bottom, right, _ = bounds(shape)
    return moved(
        shape, Transform(scale, 0, 0, scale, middle, foot).translate(-(left + right) / 2, -bottom)
    )


def composed(fonts, base, marks):
    shape, width = outline(fonts, base)
    left, _, right, top = bounds(shape)
    middle, foot = (left + right) / 2, top + GAP
    for before, mark in zip(f" {marks}", marks, strict=False):
        own = accent(fonts, mark)
        if mark == HORN:
            start = (right - 130, top - 130) if base in "Oo" else (right - 70, top - 26)
            shape, width = shape + moved(own, Offset(*start)), width + (0 if base in "Oo" else 50)
        elif mark == DOT_BELOW:
            shape = shape + placed(own, middle, -1.5 * GAP - (bounds(own)[3] - bounds(own)[1]))
        elif before == CIRCUMFLEX and mark in (GRAVE, ACUTE, HOOK):
            # Vietnamese sets these beside a circumflex, which keeps the letter low.
            shape = shape + placed(own, middle + 165, foot - 70, 0.9)
        else:
            shape = shape + placed(own, middle, foot)
            foot = bounds(shape)[3] + GAP / 3
    return shape, width


def add(font, letter, shape, width):
    replayRecording(shape, pen := TTGlyphPen(None))
    name = f"added{ord(letter):04X}"
    font["glyf"][name] = pen.glyph()
    font["hmtx"][name] = width, round(bounds(shape)[0])
    for table in font["cmap"].tables:
        table.cmap[ord(letter)] = name


def main(folder):
    fonts = [
        TTFont(Path(folder) / f"cinzel-{subset}-600-normal.woff2", recalcTimestamp=False)
        for subset in ("latin", "latin-ext")
    ]
    font, had = fonts[1], {code for each in fonts for code in each.getBestCmap()}
    font.ensureDecompiled()
    for letter in (chr(code) for code in WANTED if code not in had):
        base, *marks = unicodedata.normalize("NFD", letter)
        if marks and {*marks} <= {*LENDERS, *DRAWN}:
            add(font, letter, *composed(fonts, base, "".join(marks)))
    # Cinzel draws Đ with its bar above the letter, where it belongs through the stem.
    for letter, base in ("ĐD", "đd"):
        shape, width = outline(fonts, base)
        left, _, _, top = bounds(shape)
        add(font, letter, shape + moved(BAR, Offset(left, top / 2)), width)
    font.setGlyphOrder(font["glyf"].glyphOrder)
    font.save(STATIC / "fonts" / "cinzel-600-extended.woff2")


if __name__ == "__main__":
    main(sys.argv[1])
