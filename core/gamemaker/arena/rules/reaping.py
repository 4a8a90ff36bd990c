"""The districts, and the slots of the draws that come before Day 1."""

from itertools import count

from gamemaker.arena.state import State

REAPING, SCORES = "The reaping", "The roll for scores"
DISTRICTS = tuple(str(number) for number in range(1, 13))
PARTNERS = 2
USUAL_SIZE = PARTNERS * len(DISTRICTS)


def next_slot(state: State, draw: str) -> str:
    slots = (f"{draw}, round {number}" if number > 1 else draw for number in count(1))
    return next(slot for slot in slots if slot not in state.draws)
