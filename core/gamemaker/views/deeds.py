"""A tribute's day in words: what they did, and what became of them."""

from collections.abc import Iterator
from itertools import groupby

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute

FATES = {
    "wheel": "Fell to the wheel",
    "injuries": "Died of injuries",
    "withdrew": "Withdrew",
    "decree": "Fell by the host's decision",
}
_NEEDS: dict[ev.Need, str] = {"food": "ate", "water": "drank"}
_BY_THE_HOST = {
    "heal": "Healed",
    "feed": "Fed",
    "protect": "Protected",
    "fine": "Fined",
    "revive": "Revived",
}


def days_told(state: State, who: Tribute) -> list[int]:
    """Return their days in the arena, and any on which they came back too late to play."""
    returns = (each.decree.day for each in who.revivals)
    return sorted({*who.days_in_the_arena(state.day), *returns})


def deeds(state: State, who: Tribute, day: int) -> Iterator[str]:
    """What was left undone is told only if they were in the arena when the lock closed orders."""
    facts, answer = state.days[day], who.answers.get(day)
    round_ = facts.rounds["death"]
    # A quiet day or a crown closes a wheel without locking it, and stores no rules.
    had_time = round_.rules is not None and who.id in round_.living
    if day == 1 and who.cornucopia:
        yield "ran for the Cornucopia"
    if facts.question and facts.question.correct and (answer or had_time):
        right = "answered right" if answer in facts.question.correct else "answered wrong"
        yield right if answer else "did not answer"
    for poll in facts.polls.values():
        if vote := who.votes.get((day, poll.name)):
            yield f"chose “{poll.options[vote].text}” in {poll.name}"
    for need, did in _NEEDS.items():
        met = who.met(need, day)
        if met:
            yield did
        # The revived come back fed and watered.
        elif (had_time or met is False) and who.days_without(need, day):
            yield f"no {need}"
    yield from ("treated a wound" for each in who.treatments if each.day == day)
    for_safety = (each for each in who.spent if isinstance(each, ev.SafetyUsed))
    yield from ("used an item for safety" for each in for_safety if each.day == day)
    for fight in facts.fights:
        if who.id in fight.winners.members:
            yield "won a fight"
        elif who.id in fight.losers.members:
            yield "lost a fight"


def outcome(state: State, who: Tribute, day: int) -> str:
    """Return their wound, the host's decisions and their fate, in the order of the day."""
    theirs = [each for each in state.decrees if each.day == day and who.id in each.tributes]
    returns = [each for each in who.revivals if each.decree.day == day]
    wound = _wound(who, day, theirs)
    # A revival forgets every wound, so one that it did not forget came after it.
    hurt_later = returns and who.forgotten.get(day) != returns[-1].decree.counts_from
    told = [] if hurt_later else [*wound]
    for decree in theirs:
        if decree.act == "revive" and (left := returns.pop(0).left).day == day:
            told.append(FATES[left.cause])
        if decree.act in _BY_THE_HOST:
            told.append(f"{_BY_THE_HOST[decree.act]} by the host")
        if decree.act == "revive" and hurt_later and not returns:
            told += wound
    lasting = [each.left for each in who.revivals if each.decree.day > day]
    told += [FATES[left.cause] for left in (*lasting, who.left) if left and left.day == day]
    if state.victor and not who.left and day == state.day:
        told.append("Crowned a joint victor by the host" if state.crowned else "Won the Games")
    return ". ".join(words for words, _ in groupby(told))


def _wound(who: Tribute, day: int, decrees: list[ev.Decreed]) -> list[str]:
    if not (wound := who.wounds.get(day)):
        return []
    decreed = any(each.act == "wound" and each.severity == wound.severity for each in decrees)
    return [
        f"{wound.severity.capitalize()} wound" + (", by the host's decision" if decreed else "")
    ]
