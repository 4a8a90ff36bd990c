"""A parade or an interview: a named round of sponsors, with an award for whoever gains most."""

from gamemaker.arena import events as ev
from gamemaker.arena.decide import supplies
from gamemaker.arena.rules import sponsor_rounds as rounds
from gamemaker.arena.rules.steps import gifts_day
from gamemaker.arena.state import State
from gamemaker.common import text
from gamemaker.common.limits import MOST_ENTRIES, MOST_ROUNDS
from gamemaker.errors import RuleError


def open_round(state: State, name: str, points: int | None) -> list[ev.Event]:
    """Opening one that is closed takes its award back, so that late comments can count."""
    if state.day:
        raise RuleError("A parade or an interview opens before Day 1. Give an award instead.")
    name = text.required_text(name, "The round's name")
    known = state.sponsor_rounds.get(text.name_key(name))
    if not known and len(state.sponsor_rounds) >= MOST_ROUNDS:
        raise RuleError(f"A season holds at most {MOST_ROUNDS} rounds. Give an award instead.")
    if points is None:
        points = known.points if known else rounds.USUAL_POINTS
    points = text.whole_number(points, "The award's points", 0, MOST_ENTRIES)
    opened = ev.SponsorRoundOpened(known.name if known else name, points)
    if not isinstance(known, ev.SponsorRoundClosed):
        return [] if opened == known else [opened]
    awards = (ev.Awarded(0, id_, known.name, known.points) for id_ in rounds.winners(state, known))
    return [opened, *(ev.Struck(e) for e in awards if e in state.tributes[e.tribute].awards)]


def close_round(state: State, name: str) -> list[ev.Event]:
    """All who tie get the whole award. With no sponsors, nobody does."""
    opened = _still_open(state, name)
    closed = ev.SponsorRoundClosed(opened.name, opened.points, rounds.gained(state, opened))
    winners = (state.names[id_] for id_ in rounds.winners(state, closed) if closed.points)
    return [
        closed,
        *(e for won in winners for e in supplies.award(state, won, closed.name, closed.points)),
    ]


def taking_comments(state: State, name: str) -> str:
    """Return the round's own spelling."""
    opened = _still_open(state, name)
    if gifts_day(state) > 1:
        raise RuleError(f"Day 1 is locked, so “{opened.name}” takes no more comments. Close it.")
    return opened.name


def _still_open(state: State, name: str) -> ev.SponsorRoundOpened:
    found = state.sponsor_rounds.get(text.name_key(name))
    if found is None:
        known = text.listed((f"“{each.name}”" for each in state.sponsor_rounds.values()), "or")
        cure = f"Choose {known}." if known else "Open it first."
        raise RuleError(f"There is no round called “{name}”. {cure}")
    if isinstance(found, ev.SponsorRoundClosed):
        raise RuleError(f"“{found.name}” is closed. Before Day 1, you can open it again.")
    return found
