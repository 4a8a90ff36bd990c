"""The answer to the day's question, from the lock."""

from gamemaker.common.text import counted, listed
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.lists import gallery
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences

_ROOM_FOR_WORDS = 520
"""With more letters than this on the answer's post, the names get posts of their own."""
_SILENCE = {"key": "–", "text": "No answer", "right": None}
_RULINGS = {True: "Correct", False: "Wrong", None: ""}


def answer(source: Source) -> list[Post]:
    state = source.state
    scene = board("question", state)
    if scene is None or scene["silent"] is None:
        return []
    given = scene["options"] + (
        [_SILENCE | {"chosen_by": scene["silent"]}] if scene["silent"] else []
    )
    names = [listed(state.tributes[id_].name for id_ in each["chosen_by"]) for each in given]
    length = sum(map(len, [scene["text"], *names, *(each["text"] for each in given)]))
    fits = length <= _ROOM_FOR_WORDS
    options = [
        {key: each[key] for key in _SILENCE} | {"count": len(each["chosen_by"]), "note": who * fits}
        for each, who in zip(given, names, strict=True)
    ]
    right = [each["text"] for each in given if each["right"]]
    ruling = f"The answer: {listed(right, 'or')}" if right else "No answer was wrong."
    lines = [scene["text"], ruling, *map(_chosen, options)]
    title = "The answer" if right else "The choices"
    picture = {"kind": "ballot", "title": title, "text": scene["text"], "options": options}
    post = Post(title, title, picture, f"✅ {in_lines(*lines)}", in_sentences(title, *lines))
    notes = {id_: _note(each) for each in given for id_ in each["chosen_by"]}
    return [post, *([] if fits else gallery("Who chose what", "Who chose what:", state, notes))]


def _chosen(option: Scene) -> str:
    label = option["text"] if option["key"] == _SILENCE["key"] else "{key}) {text}".format(**option)
    how_many = counted(option["count"], "tribute") if option["count"] else "nobody"
    return f"{label}: {option['note'] or how_many}"


def _note(option: Scene) -> str:
    if option["key"] == _SILENCE["key"]:
        return "No answer"
    return " · ".join(filter(None, [f"Chose {option['key']}", _RULINGS[option["right"]]]))
