"""Sharing a long list evenly among several posts."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.post import Post, in_lines, in_sentences

_LINES_A_SLIDE, _LETTERS_A_LINE = 21, 42
_Way = tuple[int, int, tuple[int, ...]]
"""For the first so many rows: how many slides, the sum of their heights squared, and their ends."""


class Row(NamedTuple):
    drawn: dict[str, Any]
    words: str
    about: tuple[int, ...] = ()
    height: int = 1
    """How much of a slide's room it takes."""


def series(title: str, picture: Scene, rows: Sequence[Row], room: int, lead: str) -> list[Post]:
    """Return a post for each slide, whose words are those of its own rows."""
    posts, slides = [], evenly(rows, room)
    for number, own in enumerate(slides, start=1):
        words = [row.words for row in own]
        post = Post(
            f"{title} {number}",
            title,
            {"title": title, "rows": [row.drawn for row in own]} | picture,
            in_lines(lead, *words),
            in_sentences(picture.get("title", title), picture.get("line", ""), *words),
            tuple(tribute for row in own for tribute in row.about),
        )
        posts.append(replace(post, part=f"part {number} of {len(slides)}") if slides[1:] else post)
    return posts


def evenly(rows: Sequence[Row], room: int) -> list[Sequence[Row]]:
    """Use the fewest slides, and of those ways the one whose slides differ least."""
    best: list[_Way] = [(0, 0, (0,))]
    for end in range(1, len(rows) + 1):
        ways: list[_Way] = []
        height = 0
        for start in reversed(range(end)):
            height += rows[start].height
            if height > room and ways:
                break
            slides, squares, ends = best[start]
            ways.append((slides + 1, squares + height**2, (*ends, end)))
        best.append(min(ways, key=lambda way: way[:2]))
    ends = best[-1][2]
    return [rows[start:end] for start, end in pairwise(ends)]


def paragraph(occasion: str, tribute: int | None, label: str, words: str, said: str) -> Row:
    # About how many lines it takes, with its label and the gap below it.
    lines = 2 + max(2, math.ceil(len(words) / _LETTERS_A_LINE))
    drawn = {"occasion": occasion, "tribute": tribute, "label": label, "words": words}
    return Row(drawn | {"lines": lines}, said, () if tribute is None else (tribute,), lines)


def paragraphs(title: str, rows: Sequence[Row], lead: str) -> list[Post]:
    return series(title, {"kind": "paragraphs"}, rows, _LINES_A_SLIDE, lead)
