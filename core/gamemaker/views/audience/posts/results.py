"""Posts that tell the story: the wounded, the fallen, the recap and the honours."""

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import deaths, line_of, victory
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.lists import district_of, gallery, place_of, with_districts
from gamemaker.views.audience.posts.post import Post, Row, in_paragraphs, lines_of, series, stopped
from gamemaker.views.audience.recap import Tale, besides, tales, told_on

_LABELS = {"fight": "A fight", "death": "Fallen", "victory": "Victory"}
_HOW = {"wheel": "", "injuries": "Of injuries", "decree": "By the host's decision"}
_MOODS = {"Wounded": "wound", "Fallen": "death", "The victor": "victory"}
_PARAGRAPHS = {"kind": "paragraphs"}


def _told(state: State) -> list[tuple[ev.Told, Tale]]:
    return list(zip(told_on(state, state.day), tales(state, state.day), strict=True))


def _row(told: ev.Told, tale: Tale) -> Row:
    label = _LABELS.get(tale.occasion, f"A {tale.severity} wound")
    return _paragraph(tale.occasion, told.who[0], label, tale.line or tale.fact, str(tale))


def _paragraph(occasion: str, tribute: int | None, label: str, words: str, said: str) -> Row:
    drawn = {"occasion": occasion, "tribute": tribute, "label": label, "words": words}
    return Row(drawn | {"lines": lines_of(words)}, said, lines_of(words))


def wounded_posts(state: State) -> list[Post]:
    wounds = [(told, tale) for told, tale in _told(state) if tale.occasion == "wound"]
    if len(wounds) != 1:
        pages = in_paragraphs([_row(*each) for each in wounds])
        return series("The wounded", _PARAGRAPHS, pages, "🩹 The wounded:")
    [(told, tale)] = wounds
    tribute, how_bad = state.tributes[told.who[0]], f"A {tale.severity} wound"
    picture, alt = _spotlight("Wounded", tribute, [how_bad], tale.line)
    return [Post("The wounded 1", "The wounded", picture, f"🩹 {tale}", alt)]


def fallen_posts(state: State, now: State) -> list[Post]:
    """In the order in which they fell."""
    today = [(t.left, t) for t in state.tributes.values() if t.left and t.left.day == state.day]
    posts, told = [], deaths(state)
    for left, tribute in sorted(today, key=lambda pair: -pair[0].place):
        if left.cause in _HOW:
            line, cannon = line_of(state, told.get(tribute.id)), "The cannon fires"
            facts = [_standing(tribute, now), _HOW[left.cause]]
            picture, alt = _spotlight("Fallen", tribute, facts, line or f"{cannon}.")
            caption = [f"💥 {cannon} for {tribute.name}.", line, " · ".join(picture["facts"])]
            key, title = f"Fallen {tribute.id}", f"Fallen: {tribute.name}"
            posts.append(Post(key, title, picture, "\n".join(filter(None, caption)), alt))
    return posts


def _standing(fallen: Tribute, now: State) -> str:
    """A revival moves the places of those who fell since, so a past day gives today's."""
    today = now.tributes[fallen.id]
    if since := today.revivals[len(fallen.revivals) :]:
        return f"Revived on Day {since[0].decree.day}"
    return f"{place_of(today)} of {len(now.tributes)}"


def _spotlight(title: str, tribute: Tribute, facts: list[str], line: str) -> tuple[Scene, str]:
    """Return the picture, and its alt text."""
    facts = [*filter(None, [district_of(tribute), *facts])]
    picture = {"kind": "spotlight", "title": title, "tribute": tribute.id, "mood": _MOODS[title]}
    alt = " ".join(map(stopped, filter(None, [f"{title}: {tribute.name}", *facts, line])))
    return picture | {"facts": facts, "line": line}, alt


def recap_posts(state: State) -> list[Post]:
    rows = [_row(*each) for each in _told(state)]
    for said in besides(state, state.day):
        _emoji, words = said.split(" ", 1)
        rows.append(_paragraph("other", None, "Also today", words, said))
    title = f"The story of Day {state.day}"
    return series(title, _PARAGRAPHS, in_paragraphs(rows), f"📖 {title}:")


def victor_posts(state: State) -> list[Post]:
    line, (first, *others) = line_of(state, victory(state)), state.victors
    if others:
        drawn, lead = {"wreathed": True, "line": line}, f"👑 {line or 'They share the victory!'}"
        return gallery("The victors", lead, state, with_districts(state.victors), drawn)
    feat = f"The last of {counted(len(state.tributes), 'tribute')}"
    picture, alt = _spotlight("The victor", first, [feat], line)
    caption = "\n".join(filter(None, [f"👑 {first.name} is the victor!", line]))
    return [Post("The victor", "The victor", picture, caption, alt)]


def favourite_posts(state: State) -> list[Post]:
    scene = board("favourite", state) or {}
    best = [state.tributes[id_] for id_ in scene["tributes"]]
    points = counted(scene["approval"], "approval point")
    if len(best) > 1:
        tied = f"Tied on {points}"
        return gallery("Fan Favourites", f"⭐ {tied}:", state, with_districts(best), {"line": tied})
    words = f"{best[0].name} is the Fan Favourite, with {points}."
    return [Post("Fan Favourite", "Fan Favourite", scene, f"⭐ {words}", words)]
