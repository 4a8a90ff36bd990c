"""Deciding what becomes of answers and votes when their question or poll is changed.

A choice follows its option's words, and is cleared if they are gone. `keep` is the host's word on
whether new wording means the same as the old. Without it, what could be a slip is refused.
"""

from collections.abc import Mapping
from dataclasses import replace

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.common.text import name_key
from gamemaker.errors import RuleError

Words = Mapping[str, str]
"""Each option's words, by its letter."""


def answers_after(
    state: State, question: ev.QuestionAsked, keep: bool | None
) -> list[ev.ChoicesMoved]:
    if not (old := state.on(question.day).question):
        return []
    given = {t.id: key for t in state.tributes.values() if (key := t.answers.get(question.day))}
    letters = new_letters(old.options, question.options, keep)
    same_options = len(letters) == len(old.options) == len(question.options)
    same_question = same_options if keep is None else keep
    if not (same_question or name_key(old.text) == name_key(question.text)):
        letters = {}
    for id_, key in given.items():
        # On a past day nobody can be asked again.
        if (
            keep is None
            and key not in letters
            and (state.correcting or key not in question.options)
        ):
            raise RuleError(
                f"{state.tributes[id_].name} has answered {key}. "
                "Keep that option, or say with keep_answers whether the answers still stand."
            )
    return _moved(question.day, "", given, letters)


def votes_after(state: State, poll: ev.PollOpened, keep: bool | None) -> list[ev.ChoicesMoved]:
    if not (old := state.today.polls.get(poll.name)):
        return []
    slot = poll.day, poll.name
    given = {t.id: key for t in state.tributes.values() if (key := t.votes.get(slot))}
    letters = new_letters(words_of(old.options), words_of(poll.options), keep)
    for id_, key in given.items():
        if keep is None and key not in letters and key not in poll.options:
            raise RuleError(
                f"{state.tributes[id_].name} has voted {key}. "
                "Keep that option, or say with keep_votes whether the votes still stand."
            )
    for was, now in list(letters.items()):
        # Nobody is held to a cost that they did not see.
        if not keep and replace(old.options[was], text="") != replace(poll.options[now], text=""):
            del letters[was]
    return _moved(*slot, given, letters)


def words_of(options: Mapping[str, ev.PollOption]) -> Words:
    return {key: option.text for key, option in options.items()}


def new_letters(old: Words, new: Words, keep: bool | None) -> dict[str, str]:
    """Return where each option's words are now. With `keep`, a reworded one keeps its letter."""
    was, now = ({key: name_key(words) for key, words in each.items()} for each in (old, new))
    letters = {}
    for key, words in was.items():
        if same := [each for each in (key, *now) if now.get(each) == words]:
            letters[key] = same[0]
        elif keep and key in now and now[key] not in was.values():
            letters[key] = key
    return letters


def _moved(day: int, poll: str, given: Mapping[int, str], letters: Words) -> list[ev.ChoicesMoved]:
    moved = {id_: letters.get(key, "") for id_, key in given.items() if letters.get(key) != key}
    return [ev.ChoicesMoved(day, poll, moved)] if moved else []
