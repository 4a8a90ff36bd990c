"""Posts that say where everyone stands: the odds, the alliances, who is left and who is loved."""

import math

from gamemaker.arena.rules.secrecy import public_sponsors
from gamemaker.common.text import counted, listed, named_or_counted, percent, stopped
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.posts import lists
from gamemaker.views.audience.posts.lists import Column
from gamemaker.views.audience.posts.past import before_the_death_dice
from gamemaker.views.audience.posts.post import Post, Source
from gamemaker.views.audience.posts.slides import Row, evenly, series
from gamemaker.views.audience.recap import standing_after

_LINES_OF_ALLIES = 12
_MOST_NAMED = 3


def odds(source: Source) -> list[Post]:
    """They are of the whole evening, so they stay as they were while the wheel is spun."""
    state = source.state
    rows = (board("odds", before_the_death_dice(state.day, source.entries)) or {}).get("rows", [])
    columns = [
        Column("Entries", {row["tribute"]: row["entries"] for row in rows}),
        Column("Chance", {row["tribute"]: row["chance"] for row in rows}, _chance),
    ]
    safe = [name for id_, name in state.names.items() if id_ in state.today.protected]
    who = named_or_counted(safe, _MOST_NAMED)
    line = "The chance of being drawn on the death wheel, before the dice were rolled."
    line += stopped(f" Off the wheel: {who}") if safe else ""
    return lists.table("The odds", f"🎲 The odds. {line}", state, columns, line)


def _chance(chance: float) -> str:
    return percent(chance).replace("under ", "<").replace("over ", ">")


def alliances(source: Source) -> list[Post]:
    """Until the lock, who has joined whom is a secret of the day's orders."""
    state = source.state
    if state.taking_orders or state.victor:
        return []
    living = {
        name: [id_ for id_ in members if id_ in state.living]
        for name, members in state.alliances(state.day).items()
    }
    standing = {name: members for name, members in living.items() if members[1:]}
    allied = [id_ for members in standing.values() for id_ in members]
    longest = lists.longest_name(state, allied)
    across, rows = 3 if longest <= 10 else 2 if longest <= 22 else 1, []
    for name, members in sorted(standing.items(), key=lambda pair: -len(pair[1])):
        each = [Row({}, state.tributes[id_].name, (id_,)) for id_ in members]
        for part in evenly(each, (_LINES_OF_ALLIES - 1) * across):
            ids = tuple(row.about[0] for row in part)
            drawn = {"name": name, "size": f"{len(members)} allies", "tributes": [*ids]}
            said = f"{name}: {listed(row.words for row in part)}"
            rows.append(Row(drawn, said, ids, 1 + math.ceil(len(ids) / across)))
    alone = len(state.living) - len(allied)
    line = f"{counted(alone, 'tribute stands', 'tributes stand')} alone." if alone else ""
    picture = {"kind": "alliances", "across": across, "line": line}
    return series("The alliances", picture, rows, _LINES_OF_ALLIES, "🤝 The alliances:")


def who_is_left(source: Source) -> list[Post]:
    state = source.state
    if state.victor:
        return []
    standing, living = standing_after(state, state.day), lists.with_districts(state.living.values())
    heading = {"title": standing.removesuffix(".")}
    return lists.gallery("Who is left", f"🔥 {standing}", state, living, heading)


def support(source: Source) -> list[Post]:
    """Of the living, or at the end of everyone. Approval waits for the lock."""
    state = source.state
    among = state.tributes if state.victor else state.living
    sponsors = {id_: public_sponsors(state, each) for id_, each in among.items()}
    columns = [Column("Sponsors", sponsors)] if any(sponsors.values()) else []
    if scene := board("approval", state):
        points = {row["tribute"]: row["approval"] for row in scene["rows"]}
        columns.append(Column("Approval", {id_: points[id_] for id_ in points if id_ in among}))
    title = " and ".join(each.heading for each in columns).capitalize()
    return lists.table(title, f"⭐ {title}:", state, columns) if columns else []


def scores(source: Source) -> list[Post]:
    rows = (board("scores", source.state) or {}).get("rows", [])
    column = Column("Score", {row["tribute"]: row["score"] for row in rows})
    return lists.table("Training scores", "🎯 The training scores are in:", source.state, [column])


def final_places(source: Source) -> list[Post]:
    state = source.state
    order = sorted(state.tributes.values(), key=lambda each: each.left.place if each.left else 0)
    places = {
        each.id: f"{lists.place_of(each)} · Day {each.left.day}" if each.left else "Victor"
        for each in order
    }
    return lists.gallery("Final places", "🏁 The final places:", state, places)
