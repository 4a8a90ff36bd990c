"""Posts that list tributes: galleries of faces, and tables of figures."""

from collections.abc import Mapping

from gamemaker.arena.rules.secrecy import public_sponsors
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.post import Post, Row, in_galleries, in_tables, series

Figures = Mapping[int, int]


def district_of(tribute: Tribute) -> str:
    district = tribute.line.district
    return f"District {district}" if district.isdecimal() else district


def place_of(tribute: Tribute) -> str:
    place = tribute.left.place if tribute.left else 1
    endings = {} if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def gallery(
    title: str, lead: str, state: State, notes: Mapping[int, str], drawn: Scene | None = None
) -> list[Post]:
    tributes = [state.tributes[id_] for id_ in notes]
    rows = [
        Row(
            {"tribute": each.id, "note": note},
            each.name + (f" ({note})" if note else ""),
            len(each.name),
        )
        for each, note in zip(tributes, notes.values(), strict=True)
    ]
    return series(title, {"kind": "gallery", **(drawn or {})}, in_galleries(rows), lead)


def table(title: str, lead: str, state: State, columns: dict[str, Figures]) -> list[Post]:
    """The last column says who is in it, and in what order. Those before it break ties."""
    *_, ranked = columns.values()
    order = sorted(ranked, key=lambda id_: [-each[id_] for each in reversed(columns.values())])
    tributes = [state.tributes[id_] for id_ in order]
    rows = [
        Row(
            {"tribute": each.id, "figures": [column[each.id] for column in columns.values()]},
            f"{each.name}: " + ", ".join(f"{h.lower()} {columns[h][each.id]}" for h in columns),
            len(each.name),
        )
        for each in tributes
    ]
    picture = {"kind": "ranking", "headings": [*columns], "top": max(ranked.values(), default=0)}
    return series(title, picture, in_tables(rows), lead)


def with_districts(tributes: list[Tribute]) -> dict[int, str]:
    return {each.id: district_of(each) for each in tributes}


def support_posts(state: State) -> list[Post]:
    """Of the living, or at the end of everyone. Approval waits for the lock."""
    among = state.tributes if state.victor else state.living
    sponsors = {id_: public_sponsors(state, each) for id_, each in among.items()}
    columns: dict[str, Figures] = {"Sponsors": sponsors} if any(sponsors.values()) else {}
    if scene := board("approval", state):
        columns["Approval"] = {
            row["tribute"]: row["approval"] for row in scene["rows"] if row["tribute"] in among
        }
    title = " and ".join(columns).capitalize()
    return table(title, f"⭐ {title}:", state, columns) if columns else []


def score_posts(state: State) -> list[Post]:
    rows = (board("scores", state) or {}).get("rows", [])
    scores = {row["tribute"]: row["score"] for row in rows}
    return table("Training scores", "🎯 The training scores are in:", state, {"Score": scores})
