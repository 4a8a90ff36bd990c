"""A match's log in sentences. It never tells the value of a token that lies face down."""

from collections.abc import Iterable

from gamemaker.common.text import listed, signed
from gamemaker.training import events as ev
from gamemaker.training.state import State


def story(events: Iterable[ev.Event], state: State) -> list[str]:
    told, day, turn = [], 1, 1
    for event in events:
        if isinstance(event, ev.Dealt):
            cards = listed(state.deck.challenges[card].name for card in event.cards)
            told.append(f"Day {day}, turn {turn}: {cards}.")
        elif isinstance(event, ev.TurnEnded):
            day, turn = (day + 1, 1) if event.day_over else (day, turn + 1)
        elif isinstance(event, ev.Resolved):
            told.append(f"{state.deck.challenges[event.card].name}: {verdict(event, state)}")
        elif words := _sentence(event, state):
            told.append(words)
    return told


def verdict(result: ev.Resolved, state: State) -> str:
    names = [seat.name for seat in state.seats]
    if result.winner is None:
        return "Nobody bid."
    how = " by Expertise" if result.by_expertise else ""
    if result.roll_offs:
        how = f" the roll-off, {' to '.join(map(str, sorted(result.roll_offs[-1].values())[::-1]))}"
    sums = "; ".join(f"{names[score.seat]}: {score}" for score in result.scores)
    gains = listed(f"{signed(g.approval)} to {names[g.seat]} ({g.reason})" for g in result.gains)
    return f"{names[result.winner]} won{how}. {sums}. Approval: {gains}."


def _sentence(event: ev.Event, state: State) -> str:
    names, deck = [seat.name for seat in state.seats], state.deck
    match event:
        case ev.TributeTaken(seat=seat, tribute=tribute):
            return f"{names[seat]} plays as {deck.tributes[tribute].name}."
        case ev.LeadRolled(leader=leader):
            return f"{names[leader]} rolled highest, and leads."
        case ev.Rerolled(seat=seat):
            return f"{names[seat]} used {event.using} to reroll: {event.die + event.change}."
        case ev.SpecialGivenUp(seat=seat, card=card):
            return f"{names[seat]} gave up {deck.challenges[card].name}."
        case ev.AllyGained(seat=seat, tribute=tribute, stolen_from=owner):
            source = "" if owner is None else f", stolen from {names[owner]}"
            return f"{names[seat]} gained {deck.tributes[tribute].name} as an ally{source}."
        case ev.PactOffered(seat=seat, to=other):
            return f"{names[seat]} offered {names[other]} a pact."
        case ev.PactMade(right=seat):
            return f"{names[seat]} accepted the pact."
        case ev.PactEnded(seat=seat):
            return f"{names[seat]} ended their pact."
        case ev.TimedOut(seat=seat):
            return f"{names[seat]} ran out of time, so a bot moved for them."
        case ev.ResultsTyped():
            return "The results were typed in by the host."
    return ""
