"""The day's question, and from the lock its answer."""

from dataclasses import replace

from gamemaker.arena.state import State
from gamemaker.common.text import counted, listed
from gamemaker.orders.reply import reply_to_copy
from gamemaker.views.audience.boards import board
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.posts.lists import gallery
from gamemaker.views.audience.posts.post import Post, stopped

_ROOM_FOR_WORDS = 520
"""With more letters than this on the answer's post, the names get posts of their own."""
_SILENCE = {"key": "–", "text": "No answer", "right": None}
_RULINGS = {True: "Correct", False: "Wrong", None: ""}


def question_posts(state: State) -> list[Post]:
    scene = board("question", state)
    if scene is None:
        return []
    if scene["silent"] is not None:
        return [_asked(scene), *_answered(scene, state)]
    asked = _asked(scene)
    reply = f"✉️ Copy, fill in and send: {reply_to_copy(state)}"
    return [replace(asked, caption=f"{asked.caption}\n{reply}")]


def _asked(scene: Scene) -> Post:
    options = [{"key": each["key"], "text": each["text"]} for each in scene["options"]]
    lines = [scene["text"], *(f"{each['key']}) {each['text']}" for each in options)]
    return _post("The question", scene["text"], options, "❓", lines)


def _answered(scene: Scene, state: State) -> list[Post]:
    given = scene["options"] + (
        [_SILENCE | {"chosen_by": scene["silent"]}] if scene["silent"] else []
    )
    names = [listed(state.tributes[id_].name for id_ in each["chosen_by"]) for each in given]
    length = sum(map(len, [scene["text"], *names, *(each["text"] for each in given)]))
    fits = length <= _ROOM_FOR_WORDS
    options = [
        {key: each[key] for key in _SILENCE} | {"count": len(each["chosen_by"]), "who": who * fits}
        for each, who in zip(given, names, strict=True)
    ]
    right = [each["text"] for each in given if each["right"]]
    ruling = f"The answer: {listed(right, 'or')}" if right else "No answer was wrong."
    lines = [scene["text"], ruling, *map(_chosen, options)]
    answer = _post("The answer" if right else "The choices", scene["text"], options, "✅", lines)
    notes = {id_: _note(each) for each in given for id_ in each["chosen_by"]}
    return [answer, *([] if fits else gallery("Who chose what", "Who chose what:", state, notes))]


def _chosen(option: Scene) -> str:
    label = option["text"] if option["key"] == _SILENCE["key"] else "{key}) {text}".format(**option)
    how_many = counted(option["count"], "tribute") if option["count"] else "nobody"
    return f"{label}: {option['who'] or how_many}"


def _note(option: Scene) -> str:
    if option["key"] == _SILENCE["key"]:
        return "No answer"
    return " · ".join(filter(None, [f"Chose {option['key']}", _RULINGS[option["right"]]]))


def _post(title: str, text: str, options: list[Scene], emoji: str, lines: list[str]) -> Post:
    picture = {"kind": "ballot", "title": title, "text": text, "options": options}
    alt = " ".join(map(stopped, [title, *lines]))
    return Post(title, title, picture, f"{emoji} " + "\n".join(lines), alt)
