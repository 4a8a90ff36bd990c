"""Posts that tell the story: the wounded, the recap and the honours."""

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import line_of, victory
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.lists import district_of, gallery, with_districts
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences
from gamemaker.views.audience.posts.slides import Row, paragraph, paragraphs
from gamemaker.views.audience.recap import Tale, besides, tales, told_on

_LABELS = {"fight": "A fight", "death": "Fallen", "victory": "Victory"}


def _told(state: State) -> list[tuple[ev.Told, Tale]]:
    return list(zip(told_on(state, state.day), tales(state, state.day), strict=True))


def _row(told: ev.Told, tale: Tale) -> Row:
    label = _LABELS.get(tale.occasion, f"A {tale.severity} wound")
    return paragraph(tale.occasion, told.who[0], label, tale.line or tale.fact, str(tale))


def wounded(source: Source) -> list[Post]:
    wounds = [(told, tale) for told, tale in _told(source.state) if tale.occasion == "wound"]
    if len(wounds) != 1:
        return paragraphs("The wounded", [_row(*each) for each in wounds], "🩹 The wounded:")
    [(told, tale)] = wounds
    tribute, how_bad = source.state.tributes[told.who[0]], f"A {tale.severity} wound"
    picture, alt = _spotlight("Wounded", tribute, how_bad, tale.line)
    return [Post("The wounded 1", "The wounded", picture, f"🩹 {tale}", alt, (tribute.id,))]


def _spotlight(title: str, tribute: Tribute, fact: str, line: str) -> tuple[Scene, str]:
    """Return the picture, and its alt text."""
    facts = [*filter(None, [district_of(tribute), fact])]
    picture = {"kind": "spotlight", "title": title, "tribute": tribute.id, "facts": facts}
    return picture | {"line": line}, in_sentences(f"{title}: {tribute.name}", *facts, line)


def recap(source: Source) -> list[Post]:
    state = source.state
    rows = [_row(*each) for each in _told(state)]
    for said in besides(state, state.day):
        _emoji, words = said.split(" ", 1)
        rows.append(paragraph("other", None, "Also today", words, said))
    title = f"The story of Day {state.day}"
    return paragraphs(title, rows, f"📖 {title}:")


def victor(source: Source) -> list[Post]:
    state = source.state
    if not state.victor:
        return []
    line, (first, *others) = line_of(state, victory(state)), state.victors
    if others:
        drawn, lead = {"wreathed": True, "line": line}, f"👑 {line or 'They share the victory!'}"
        return gallery("The victors", lead, state, with_districts(state.victors), drawn)
    feat = f"The last of {counted(len(state.tributes), 'tribute')}"
    picture, alt = _spotlight("The victor", first, feat, line)
    caption = in_lines(f"👑 {first.name} is the victor!", line)
    wreathed = picture | {"wreathed": True}
    return [Post("The victor", "The victor", wreathed, caption, alt, (first.id,))]


def favourite(source: Source) -> list[Post]:
    state = source.state
    scene = board("favourite", state) or {}
    best = [state.tributes[id_] for id_ in scene["tributes"]]
    points = counted(scene["approval"], "approval point")
    if len(best) > 1:
        tied = f"Tied on {points}"
        return gallery("Fan Favourites", f"⭐ {tied}:", state, with_districts(best), {"line": tied})
    words = f"{best[0].name} is the Fan Favourite, with {points}."
    return [Post("Fan Favourite", "Fan Favourite", scene, f"⭐ {words}", words, (best[0].id,))]
