"""A reply for players to copy and fill in, which the inbox reads exactly."""

from gamemaker.arena.state import State

BLANK = "_"


def reply_to_copy(state: State) -> str:
    """A part that is left blank says nothing."""
    today = state.today
    parts = [f"Answer: {BLANK}"] if today.question else []
    parts += [f"{poll}: {BLANK}" for poll in today.polls]
    parts += ["Eat: yes", "Drink: yes", *(["Cornucopia: no"] if state.day == 1 else [])]
    return " | ".join(parts)
