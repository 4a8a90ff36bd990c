"""The posts that open a season: its announcement, its districts and a card for each tribute."""

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted, listed, stopped
from gamemaker.views.audience.posts import lists
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences
from gamemaker.views.audience.posts.slides import Row, evenly, series
from gamemaker.views.audience.reaping import by_district, district_name

_FACES_A_SLIDE, _MOST_ON_A_CARD = 12, 24
_LONGEST_PARTNERS = 40


def announcement(source: Source) -> list[Post]:
    address, count = source.replies.sign_up_at, len(source.state.living)
    line = f"{count} tributes will enter the arena." if count > 1 else "The Games are coming."
    line, ask = ("Sign-ups are open.", "Put your name in the bowl at") if address else (line, "")
    how = f"{ask} {address}".strip()
    picture = {"kind": "poster", "line": line, "ask": ask, "address": address.split("://")[-1]}
    title = "The announcement"
    return [Post(title, title, picture, f"📣 {line}", in_sentences(line, how), ending=how)]


def _districts(state: State) -> dict[str, list[int]]:
    return by_district({each.id: each.line.district for each in state.living.values()})


def reaping(source: Source) -> list[Post]:
    """A district is split between posts only if it is too large for one."""
    state, districts = source.state, _districts(source.state)
    lead = f"📜 Meet the {counted(len(state.living), 'tribute')}:"
    if not any(districts):
        return lists.gallery("The reaping", lead, state, dict.fromkeys(state.living, ""))
    rows = []
    for district, members in districts.items():
        for part in evenly([Row({}, state.names[id_], (id_,)) for id_ in members], _MOST_ON_A_CARD):
            ids, names = tuple(row.about[0] for row in part), listed(row.words for row in part)
            said = ": ".join(filter(None, [district_name(district), names]))
            rows.append(
                Row({"district": district, "tributes": [*ids]}, said, ids, max(2, len(ids)))
            )
    return series("The reaping", {"kind": "districts"}, rows, _FACES_A_SLIDE, lead)


def cards(source: Source) -> list[Post]:
    """They hold no score, which has a set of its own."""
    state = source.state
    return [
        _card(state.tributes[id_], [state.tributes[each] for each in members if district])
        for district, members in _districts(state).items()
        for id_ in members
    ]


def _card(tribute: Tribute, district: list[Tribute]) -> Post:
    where, partners = lists.district_of(tribute), [t.name for t in district if t is not tribute]
    many = partners[1:] and len(listed(partners)) > _LONGEST_PARTNERS
    others = f"{len(partners)} district partners" if many else listed(partners)
    line = f"Enters the arena with {others}" if partners else "Enters the arena"
    picture = {"kind": "spotlight", "title": where or "Tribute", "tribute": tribute.id}
    who = ", of ".join(filter(None, [tribute.name, where]))
    return Post(
        f"Card {tribute.id}",
        tribute.name,
        picture | {"facts": [line], "line": ""},
        in_lines(stopped(f"🏹 Meet {who}"), stopped(line)),
        in_sentences(who, line),
        (tribute.id,),
    )
