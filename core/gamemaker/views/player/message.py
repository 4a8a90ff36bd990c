"""One player's private status, for the host to send."""

from typing import get_args

from gamemaker.arena.events import Need
from gamemaker.arena.lines import total
from gamemaker.arena.state import State
from gamemaker.common.text import counted, listed
from gamemaker.orders.words import items_in_words
from gamemaker.views.host import status

_RECORDED = {True: "yes", False: "no", None: "nothing recorded"}


def status_message(state: State, tribute: status.Tribute) -> str:
    lines = [f"{tribute.name}, Day {state.day}"]
    if left := tribute.left:
        gone = f"You left the Games on Day {left.day}, in place {left.place}."
        return "\n".join(filter(None, [lines[0], left.story, gone]))
    lines += _news(state, tribute)
    if question := state.today.question:
        chosen = question.options.get(tribute.answer)
        lines.append(f"Answer: {f'{tribute.answer}, {chosen}' if chosen else _RECORDED[None]}")
    lines += [_vote(poll, tribute.name) for poll in status.polls(state, state.day)]
    lines += [f"Ate: {_RECORDED[tribute.ate]}", f"Drank: {_RECORDED[tribute.drank]}"]
    for need in get_args(Need):
        if (days := state.tributes[tribute.id].days_without(need, state.day)) > 1:
            lines.append(f"No {need} for {days} days, counting today")
    if state.day == 1:
        lines.append(f"Cornucopia: {_RECORDED[tribute.cornucopia]}")
    lines += [f"Wound: {w.severity}, from Day {w.day}. Needs {w.needs}" for w in tribute.wounds]
    lines += [
        f"Pack: {items_in_words(tribute.pack) or 'empty'}",
        f"Unspent sponsors: {tribute.sponsors}",
        f"Alliance: {tribute.alliance or 'none'}",
    ]
    # Before the lock, entries would give the right answer away.
    round_ = state.today.rounds["death"]
    if tribute.protected:
        lines.append("Death wheel: you are protected, and off it today")
    elif tribute.id in round_.excused and not state.today.quiet:
        lines.append("Death wheel: it was locked before your return, so you are off it today")
    elif locked := (round_.lines or {}).get(tribute.id):
        lines += [f"Death wheel: {counted(total(locked), 'entry', 'entries')}", *map(str, locked)]
    return "\n".join(lines)


def _news(state: State, tribute: status.Tribute) -> list[str]:
    if state.victor:
        others = listed(each.name for each in state.victors if each.id != tribute.id)
        return [f"You have won the Games{f', with {others}' if others else ''}."]
    back = any(each.decree.day == state.day for each in state.tributes[tribute.id].revivals)
    quiet = "The host has ended today quietly, with no more spins."
    return (["The host has brought you back into the Games."] if back else []) + (
        [quiet] if state.today.quiet else []
    )


def _vote(poll: status.Poll, name: str) -> str:
    if key := poll.votes.get(name):
        return f"{poll.name}: {key}, {poll.options[key].text}"
    silence = f", which means {poll.options[poll.silence].text}" if poll.silence else ""
    return f"{poll.name}: {_RECORDED[None]}{silence}"
