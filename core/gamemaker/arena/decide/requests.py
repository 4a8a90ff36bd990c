"""Deciding what players ask of the host: to attack, to ally, or anything else."""

from typing import get_args

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide import roster
from gamemaker.arena.rules.steps import require_running
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_NAME, LONGEST_SENTENCE, MOST_WAITING
from gamemaker.errors import RuleError


def request(state: State, name: str, kind: str, target: str, words: str) -> list[ev.Event]:
    require_running(state)
    tribute = names.living(state, name)
    if not (known := next((each for each in get_args(ev.RequestKind) if each == kind), None)):
        raise RuleError(f"'{kind}' is no kind of request. Choose attack, ally or other.")
    check = text.required_text if known == "other" else text.optional_text
    words = check(words, "The request", LONGEST_SENTENCE)
    other = None if known == "other" else names.living(state, text.required_text(target, "Who")).id
    if other == tribute.id:
        raise RuleError(f"That is {text.stopped(tribute.name)} Choose another tribute.")
    waiting = [
        each
        for each in state.waiting()
        if each.tribute == tribute.id and tribute.is_own_request(each.number)
    ]
    if any((e.wish, e.target, e.words, e.day) == (known, other, words, state.day) for e in waiting):
        return []
    if len(waiting) >= MOST_WAITING:
        raise RuleError(
            f"{tribute.name} has {MOST_WAITING} requests waiting. The host must answer some first."
        )
    return [ev.Requested(state.day, state.last_request + 1, tribute.id, known, other, words)]


def answer(state: State, number: int, accept: bool, reply: str) -> list[ev.Event]:
    """Accepting an alliance makes it. A fight is a draw, which the host then calls."""
    asked = next((each for each in state.waiting() if each.number == number), None)
    if asked is None:
        raise RuleError("That request is no longer waiting. Look at the list again.")
    reply = text.optional_text(reply, "The reply", LONGEST_SENTENCE)
    answered = ev.RequestAnswered(number, asked.tribute, accept, reply)
    if not accept or asked.target is None:
        return [answered]
    if asked.target not in state.tributes:
        raise RuleError("It names a tribute who is no longer on the roster. Decline it.")
    asker, target = (state.tributes[each].name for each in (asked.tribute, asked.target))
    names.living(state, target)
    return [answered, *(_allied(state, asker, target) if asked.wish == "ally" else ())]


def _allied(state: State, asker: str, target: str) -> list[ev.Event]:
    """The asker joins the other's alliance, or else takes them into their own, or a new one."""
    joined = {member: name for name, all_ in names.alliances(state).items() for member in all_}
    name = joined.get(target) or joined.get(asker) or f"{asker} & {target}"[:LONGEST_NAME]
    return roster.join_alliance(state, name, [asker, target])
