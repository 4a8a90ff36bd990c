"""A season's parades and interviews, as the host reads them."""

from dataclasses import dataclass

from gamemaker.arena import events as ev
from gamemaker.arena.rules.sponsor_rounds import gained, winners
from gamemaker.arena.state import State


@dataclass(frozen=True)
class SponsorRound:
    name: str
    points: int
    open: bool
    sponsors: dict[str, int]
    """By tribute, the most first."""
    winners: list[str]
    """While it is open, its leaders."""


def sponsor_rounds(state: State) -> list[SponsorRound]:
    """The one that was last opened or closed comes last."""
    names = state.names
    return [
        SponsorRound(
            each.name,
            each.points,
            isinstance(each, ev.SponsorRoundOpened),
            {names[id_]: count for id_, count in gained(state, each).items()},
            [names[id_] for id_ in winners(state, each)],
        )
        for each in state.sponsor_rounds.values()
    ]
