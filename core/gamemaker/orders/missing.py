"""What a tribute has chosen today, and what they have yet to."""

from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.orders.kinds import VOTE

_IN_WORDS = {"answer": "answer", "cornucopia": "the Cornucopia", "ate": "food", "drank": "water"}


def choices(state: State, tribute: Tribute) -> dict[str, str | bool | None]:
    """Return each topic that today asks about, with the choice on record or else None."""
    day, found = state.day, dict[str, str | bool | None]()
    if state.today.question:
        found["answer"] = tribute.answers.get(day) or None
    if day == 1:
        found["cornucopia"] = tribute.cornucopia
    found |= {"ate": tribute.met("food", day), "drank": tribute.met("water", day)}
    return found | {
        VOTE + name: tribute.votes.get((day, name)) or None for name in state.today.polls
    }


def missing_choices(state: State) -> dict[str, list[str]]:
    """Return the topics still open, for each of the living who has any."""
    found = {
        each.name: [topic for topic, chosen in choices(state, each).items() if chosen is None]
        for each in (state.living.values() if state.taking_orders else ())
    }
    return {name: topics for name, topics in found.items() if topics}


def in_words(topic: str) -> str:
    return _IN_WORDS.get(topic) or f"a vote in {topic.removeprefix(VOTE)}"
