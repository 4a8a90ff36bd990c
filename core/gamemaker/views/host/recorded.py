"""What is on record for a day, for a host who is about to correct it."""

from collections.abc import Sequence
from typing import Literal

from gamemaker.arena import events as ev
from gamemaker.arena.decide.corrections import strikable
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.views.narration import all_names, sentence

Topic = Literal[
    "report",
    "votes",
    "question",
    "alliances",
    "start",
    "treatments",
    "sponsors",
    "gifts",
    "twists",
    "awards",
]
_FACTS = {
    "treatments": ev.WoundTreated,
    "sponsors": ev.SponsorsAdded,
    "gifts": ev.GiftReceived,
    "twists": ev.TwistAdded,
    "awards": ev.Awarded,
}


def recorded(
    entries: Sequence[SeasonEntry], state: State, day: int, topic: Topic, who: str
) -> list[str]:
    tribute, names = state.find(who), all_names(entries, state)
    if tribute and topic == "start":
        line = tribute.line
        return [
            f"Score {line.training_score}, {line.sponsors} sponsors and {line.approval} approval."
        ]
    return [sentence(event, names) for event in _events(state, day, topic, tribute)]


def _events(state: State, day: int, topic: Topic, tribute: Tribute | None) -> list[ev.Event]:
    if tribute and topic == "report":
        answer, went = tribute.answers.get(day), tribute.cornucopia if day == 1 else None
        return [
            *([ev.Answered(day, tribute.id, answer)] if answer else []),
            *(each for each in tribute.needs.values() if each.day == day),
            *([] if went is None else [ev.CornucopiaChosen(day, tribute.id, went)]),
        ]
    if tribute and topic == "votes":
        cast = ((poll, key) for (on, poll), key in tribute.votes.items() if on == day and key)
        return [ev.Voted(day, tribute.id, poll, key) for poll, key in cast]
    if topic == "question":
        return list(filter(None, [state.days[day].question]))
    if topic == "alliances":
        return [ev.AllianceSet(day, name, tuple(ids)) for name, ids in state.alliances(day).items()]
    whose = tribute and tribute.id
    facts = (fact for fact in strikable(state, day) if isinstance(fact, _FACTS[topic]))
    return [fact for fact in facts if whose in (None, getattr(fact, "tribute", None))]
