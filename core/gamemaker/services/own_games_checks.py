"""Whether an export's own rules, polls and decisions are ones that a host could have made.

Each is put to the code that decides it, which raises if it would have been refused.
"""

from collections.abc import Sequence
from dataclasses import asdict, replace
from string import ascii_uppercase

from gamemaker.arena import events as ev
from gamemaker.arena.decide import decrees, polls, supplies
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.presets import resolve_rules
from gamemaker.arena.state import State
from gamemaker.arena.story.lines import HEADINGS, fault_in, placeholders
from gamemaker.common.text import tidy


def makes_sense(event: ev.Event, state: State) -> bool:
    match event:
        case ev.SeasonCreated() | ev.RulesAmended():
            return _sound(event.rules)
        case ev.Decreed(act="fine") if event.sponsors < 0:
            # Version 2.0 let a balance fall below 0, and a fine then wiped the debt.
            owed = state.tributes[event.tributes[0]].sponsors(state.open_day)
            return event.sponsors == owed and makes_sense(replace(event, sponsors=0), state)
        case ev.Decreed():
            return _decided_again(event, state) == event
        case ev.SafetyUsed():
            return supplies.use(state, state.tributes[event.tribute].name, event.item) == [event]
        case ev.ItemDiscarded():
            return event.uses > 0
        case ev.PollOpened() if event.options:
            return _could_be_opened(event, state)
        case ev.Voted():
            return event.option in ("", *state.days[event.day].polls[event.poll].options)
        case ev.ChoicesMoved():
            day = state.days[event.day]
            asked = day.polls[event.poll] if event.poll else day.question
            return asked is not None and {*event.moved.values()} <= {"", *asked.options}
        case ev.Requested():
            return {event.tribute, event.target or event.tribute} <= state.tributes.keys()
        case ev.LinesBrought():
            return all(_could_be_told(*each) for each in event.lines.items())
        case ev.WheelLocked() | ev.DiceRolled() | ev.WheelSpun():
            return not state.days[event.day].rounds[event.wheel].closed
    return not (state.crowned and isinstance(event, ev.DayStarted | ev.Died))


def _sound(rules: HouseRules) -> bool:
    return resolve_rules({"items": rules.items}, rules).model_dump() == rules.model_dump()


def _could_be_told(heading: str, lines: Sequence[str]) -> bool:
    allowed = HEADINGS[heading]
    return all(
        line == tidy(line) and allowed[0] in placeholders(line) and not fault_in(line, allowed)
        for line in lines
    )


def _decided_again(event: ev.Decreed, state: State) -> ev.Event:
    whom = [] if event.act == "crown" else [state.tributes[each].name for each in event.tributes]
    # A fine of someone with nothing is stored as 0.
    how_much = {"wound": event.severity, "fine": event.sponsors or 1}
    given = [*whom, how_much[event.act]] if event.act in how_much else whom
    events: list[ev.Event] = getattr(decrees, event.act)(state, *given, event.reason)
    return events[0]


def _could_be_opened(poll: ev.PollOpened, state: State) -> bool:
    polls.open_poll(state, poll.name, [asdict(each) for each in poll.options.values()], None, False)
    lettered = list(poll.options) == list(ascii_uppercase[: len(poll.options)])
    return lettered and poll.day == state.day and poll.silence in ("", *poll.options)
