"""Posts that list tributes: galleries of faces, and tables of figures."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import ordinal
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.post import Post
from gamemaker.views.audience.posts.slides import Row, series
from gamemaker.views.audience.reaping import district_name

_LONG_NAME, _VERY_LONG_NAME = 22, 36


class Column(NamedTuple):
    heading: str
    figures: Mapping[int, float]
    written: Callable[[float], str] = lambda figure: str(figure).replace("-", "−")


def in_tenths(figure: float) -> str:
    return f"{figure:+z.1f}".replace("-", "−")


def district_of(tribute: Tribute) -> str:
    return district_name(tribute.line.district)


def place_of(tribute: Tribute) -> str:
    return ordinal(tribute.left.place if tribute.left else 1)


def with_districts(tributes: Iterable[Tribute]) -> dict[int, str]:
    return {each.id: district_of(each) for each in tributes}


def longest_name(state: State, ids: Iterable[int]) -> int:
    return max((len(state.tributes[id_].name) for id_ in ids), default=0)


def gallery(
    title: str, lead: str, state: State, notes: Mapping[int, str], drawn: Scene | None = None
) -> list[Post]:
    rows = [
        Row(
            {"tribute": id_, "note": note},
            state.tributes[id_].name + (f" ({note})" if note else ""),
            (id_,),
        )
        for id_, note in notes.items()
    ]
    room = 12 if longest_name(state, notes) > _LONG_NAME else 24
    return series(title, {"kind": "gallery", **(drawn or {})}, rows, room, lead)


def table(title: str, lead: str, state: State, columns: list[Column], line: str = "") -> list[Post]:
    """The last column says who is in it, and in what order. Those before it break ties."""
    ranked, rows = columns[-1].figures, []
    for id_ in sorted(ranked, key=lambda id_: [-each.figures[id_] for each in reversed(columns)]):
        figures = {each.heading: each.written(each.figures[id_]) for each in columns}
        said = ", ".join(f"{heading.lower()} {figure}" for heading, figure in figures.items())
        drawn = {"tribute": id_, "figures": [*figures.values()], "value": ranked[id_]}
        rows.append(Row(drawn, f"{state.tributes[id_].name}: {said}", (id_,)))
    picture = {
        "kind": "ranking",
        "headings": [each.heading for each in columns],
        "top": max(ranked.values(), default=0),
        "line": line,
    }
    room = 8 if longest_name(state, ranked) > _VERY_LONG_NAME else 12
    return series(title, picture, rows, room, lead)
