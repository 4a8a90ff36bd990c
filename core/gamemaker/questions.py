"""The question bank, which all the seasons of a file share."""

import tomllib
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from importlib.resources import files

from gamemaker.arena.decide.day import Options, checked_question
from gamemaker.common.arguments import public_methods
from gamemaker.common.text import name_key
from gamemaker.store.store import Store
from gamemaker.views.host.status import Question


def starting_questions() -> list[Question]:
    shipped = tomllib.loads((files("gamemaker_data") / "questions.toml").read_text("utf-8"))
    return [_question(**each) for each in shipped["questions"]]


def _question(text: str, options: Options, correct: str | Iterable[str] | None) -> Question:
    checked = checked_question(0, text, options, correct)
    return Question(checked.text, checked.options, checked.correct)


@public_methods
class QuestionBank:
    """Questions to choose from. It starts with twenty about survival."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def __iter__(self) -> Iterator[Question]:
        stored = self._store.settings.get("questions")
        return iter(starting_questions() if stored is None else [_question(**q) for q in stored])

    def add(self, text: str, options: Options, correct: str | Iterable[str] | None = None) -> None:
        """Keep a question, in place of any with the same words."""
        self._replace(text, [_question(text, options, correct)])

    def remove(self, text: str) -> None:
        """Drop the question with these words."""
        self._replace(text, [])

    def _replace(self, text: str, new: list[Question]) -> None:
        with self._store.database.writing():
            kept = [each for each in self if name_key(each.text) != name_key(text)]
            self._store.settings.set("questions", [asdict(each) for each in new + kept])
