"""What is kept about Discord, as its door needs it."""

from gamemaker.games import Games
from gamemaker.season.season import Season
from gamemaker.services import claims
from gamemaker.services.keyring import (
    TOPICS,
    Channel,
    Claim,
    Keyring,
    Keys,
    Posted,
    Progress,
    UnsavedError,
    Webhook,
    beside,
)

__all__ = [
    "TOPICS",
    "Channel",
    "Claim",
    "Keyring",
    "Keys",
    "Posted",
    "Progress",
    "UnsavedError",
    "Webhook",
    "keyring_of",
    "make_claim",
    "mark_told",
    "settle_claim",
]

make_claim, mark_told = claims.make, claims.mark_told


def keyring_of(games: Games) -> Keyring:
    return beside(games._store)


def settle_claim(
    season: Season, keyring: Keyring, account: str, tribute: int, *, confirm: bool
) -> None:
    claims.settle(season._journal, keyring, account, tribute, confirm=confirm)
