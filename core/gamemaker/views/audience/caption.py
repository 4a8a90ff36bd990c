"""A day in a few lines, ready to post."""

from collections import Counter

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.text import counted, listed
from gamemaker.orders.reply import reply_to_copy
from gamemaker.views.audience.recap import NO_CANNON, nobody_fell, tales
from gamemaker.views.audience.rulebook import poll_lines
from gamemaker.views.narration import Names, sentence, side_name

_HOW = {"wheel": "", "injuries": " (of injuries)", "decree": " (by the host's decision)"}


def caption(season: str, state: State) -> str:
    lines = [f"{season}, Day {state.day}" if state.day else season, ""]
    if question := state.today.question:
        lines.append(f"❓ {question.text}")
        if state.taking_orders:
            lines += [f"{key}) {words}" for key, words in question.options.items()]
        elif question.correct:
            lines.append(f"✅ {listed((question.options[key] for key in question.correct), 'or')}")
    for poll in state.today.polls.values():
        lines += [
            f"🗳️ {poll.name}",
            *(poll_lines(poll) if state.taking_orders else _tally(state, poll)),
        ]
    if question and state.taking_orders:
        lines.append(f"✉️ Copy, fill in and send: {reply_to_copy(state)}")
    names = state.names
    for fight in state.today.fights:
        lines.append(f"⚔️ {side_name(fight.winners, names)} beat {side_name(fight.losers, names)}")
    lines += _casualties(list(state.tributes.values()), state.day)
    lines += [f"🕊️ {NO_CANNON}"] if nobody_fell(state, state.day) else []
    lines += [*_decisions(state, names), _standing(state)]
    told = [each.line for each in tales(state, state.day) if each.occasion == "death" and each.line]
    return "\n".join([*lines, *([""] if told else []), *told])


def _tally(state: State, poll: ev.PollOpened) -> list[str]:
    voters = state.today.rounds["death"].living or state.living
    cast = (state.tributes[each].votes.get((poll.day, poll.name)) for each in voters)
    votes = Counter(vote or poll.silence for vote in cast)
    return [f"{key}) {option.text}: {votes[key]}" for key, option in poll.options.items()]


def _decisions(state: State, names: Names) -> list[str]:
    safe = [name for id_, name in names.items() if id_ in state.today.protected]
    # Someone fined before Day 1 may since have been taken off the roster.
    today = (d for d in state.decrees if d.day == state.day and names.keys() >= {*d.tributes})
    told = [f"⚖️ {sentence(each, names)}" for each in today]
    return ([f"🛡️ Off the death wheel: {listed(safe)}"] if safe else []) + told


def _standing(state: State) -> str:
    if won := [each.name for each in state.victors]:
        return f"👑 {listed(won)} {'is the victor' if len(won) == 1 else 'are the victors'}!"
    return f"{counted(len(state.living), 'tribute remains', 'tributes remain')}."


def _casualties(tributes: list[Tribute], day: int) -> list[str]:
    left = [(t.name, each.cause) for t in tributes for each in t.departures if each.day == day]
    groups = {
        "🩹 Injured": [f"{t.name} ({t.wounds[day].severity})" for t in tributes if day in t.wounds],
        "💥 The fallen": [name + _HOW[cause] for name, cause in left if cause in _HOW],
        "🚪 Withdrawn": [name for name, cause in left if cause == "withdrew"],
    }
    return [f"{title}: {listed(names)}" for title, names in groups.items() if names]
