"""What a host sends to the players: chase lists, and each one's private status."""

from collections.abc import Mapping
from typing import get_args

from gamemaker.arena import status
from gamemaker.arena.events import Need
from gamemaker.arena.modifiers import wheel_lines
from gamemaker.arena.sentences import items_in_words
from gamemaker.arena.state import State
from gamemaker.text import counted
from gamemaker.wheel import total

_ABOUT_TO = {
    "hunger": "About to starve",
    "thirst": "About to go dry",
    "untreated": "About to pay for a wound",
}
_RECORDED = {True: "yes", False: "no", None: "nothing recorded"}


def chase_lists(state: State, handles: Mapping[str, str]) -> dict[str, list[str]]:
    """Return whom to remind before the next lock: by handle, or else by name."""
    if state.victor or not state.day:
        return {}
    lists = {"Not answered": [r.name for r in status.unreported(state) if "answer" in r.missing]}
    wheel = wheel_lines(state, "death", state.open_day, state.living)
    for column, title in _ABOUT_TO.items():
        lists[title] = [
            state.tributes[tribute].name
            for tribute, lines in wheel.items()
            if any(line.column == column for line in lines)
        ]
    return {title: [handles.get(n, n) for n in names] for title, names in lists.items() if names}


def status_message(state: State, tribute: status.Tribute) -> str:
    lines = [f"{tribute.name}, Day {state.day}"]
    if left := tribute.left:
        return f"{lines[0]}\nYou left the Games on Day {left.day}, in place {left.place}."
    if question := state.today.question:
        chosen = question.options.get(tribute.answer)
        lines.append(f"Answer: {f'{tribute.answer}, {chosen}' if chosen else _RECORDED[None]}")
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
    if locked := (state.today.rounds["death"].lines or {}).get(tribute.id):
        lines += [f"Death wheel: {counted(total(locked), 'entry', 'entries')}", *map(str, locked)]
    return "\n".join(lines)
