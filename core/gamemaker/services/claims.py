"""A Discord account's claim to a tribute, from its making until its player knows the outcome."""

from collections.abc import Collection

from gamemaker.common.text import handle_key, tidy
from gamemaker.errors import RuleError
from gamemaker.services import links
from gamemaker.services.discord_settings import Claim, DiscordSettings, beside
from gamemaker.services.journal import Journal
from gamemaker.store.store import Store

MOST_CLAIMS = 1000


def make_claim(settings_file: DiscordSettings, account: str, username: str, tribute: int) -> None:
    with settings_file.changing() as keys:
        if len({*keys.claims, account}) > MOST_CLAIMS:
            raise RuleError("Too many claims are waiting. Write to the host.")
        keys.claims[account] = Claim(tribute=tribute, username=tidy(username))
        keys.declined.pop(account, None)


def settle_claim(
    journal: Journal, settings_file: DiscordSettings, account: str, tribute: int, *, confirm: bool
) -> None:
    """To confirm one claim on a tribute is to decline the others."""
    with journal.together(), settings_file.changing() as keys:
        rivals = [each for each, claim in keys.claims.items() if claim.tribute == tribute]
        if account not in rivals:
            raise RuleError("That claim has changed since it was shown. Look again.")
        if confirm:
            links.set_account(journal, tribute, account)
            del keys.claims[account]
            rivals.remove(account)
        keys.declined |= {
            each: keys.claims.pop(each) for each in (rivals if confirm else [account])
        }
        keys.declined = dict([*keys.declined.items()][-MOST_CLAIMS:])


def mark_told(settings_file: DiscordSettings, account: str) -> None:
    with settings_file.changing() as keys:
        keys.declined.pop(account, None)


def forget(
    store: Store,
    season_id: str,
    tribute: int | None,
    accounts: Collection[str],
    handles: Collection[str],
) -> None:
    """Remove each waiting or declined claim on that tribute, by those accounts or those names.

    A damaged file, which could hold any of them and is of no more use, is deleted.
    """
    if not (settings_file := beside(store)).exists:
        return
    usernames = {handle_key(each) for each in handles if each}
    with settings_file.changing() as keys:
        for kept in keys.claims, keys.declined:
            for account, claim in [*kept.items()]:
                theirs = account in accounts or handle_key(claim.username) in usernames
                if theirs or (keys.season, claim.tribute) == (season_id, tribute):
                    del kept[account]
