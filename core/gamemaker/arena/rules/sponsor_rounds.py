"""How a parade or an interview stands. It reads no score, so all of it can be public."""

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.common.text import name_key

USUAL_POINTS = 3


def round_of(state: State, gain: ev.SponsorsAdded) -> ev.SponsorRoundEvent | None:
    """A round's sponsors are those that are from its name."""
    return state.sponsor_rounds.get(name_key(gain.source)) if gain.day == 1 else None


def gained(state: State, round_: ev.SponsorRoundEvent) -> dict[int, int]:
    """Return the sponsors of each tribute who has any from it, the most first."""
    if isinstance(round_, ev.SponsorRoundClosed):
        counts = {id_: round_.sponsors.get(id_, 0) for id_ in state.tributes}
    else:
        counts = {
            id_: sum(each.count for each in tribute.sponsorships if round_of(state, each) == round_)
            for id_, tribute in state.living.items()
        }
    return {
        id_: counts[id_] for id_ in sorted(counts, key=lambda id_: -counts[id_]) if counts[id_] > 0
    }


def winners(state: State, round_: ev.SponsorRoundEvent) -> list[int]:
    """While it is open, these are its leaders. A winner who is removed passes it on to nobody."""
    counts = gained(state, round_)
    ever = round_.sponsors if isinstance(round_, ev.SponsorRoundClosed) else counts
    return [id_ for id_ in counts if counts[id_] == max(ever.values())]


def latest_won(state: State) -> ev.SponsorRoundClosed | None:
    closed = (
        e for e in reversed(state.sponsor_rounds.values()) if isinstance(e, ev.SponsorRoundClosed)
    )
    return next((each for each in closed if winners(state, each)), None)
