"""How the host plays, and so which parts of the panel are in sight."""

from gamemaker.common.preferences import Extra, OrdersFrom
from gamemaker.host.extras import is_chosen
from gamemaker.host.loaded_deck import loaded_deck_name
from gamemaker.host.objects import HostSeason
from gamemaker_dashboard.panel import session
from gamemaker_dashboard.server import runtime

WHERE_FROM = "Where do the orders come from?"
ORDERS_FROM: dict[OrdersFrom, str] = {
    "messages": "I paste players' messages, or type them in",
    "links": "Each player sends them from a private link",
    "form": "A Google Form",
    "discord": "A Discord bot",
}
STREAMING = "I stream the spins"
RECEIPT = (
    "A receipt answers “you rigged it”. You post it before a wheel turns, which fixes that wheel. "
    "Then someone else gives a word, such as the first comment under it. The result follows from "
    "the two, and anyone can check that. It is fair if you can neither choose nor guess the word."
)


def is_running(season: HostSeason, extra: Extra) -> bool:
    """What is running stays in sight, or it could not be stopped."""
    running = runtime.current()
    if extra == "discord":
        file, never_asked = running.discord.settings_file, not season.preferences.orders_from
        return bool(file.fault or running.discord.follows(season) or (file.keys.on and never_asked))
    if extra == "deck":
        return bool(loaded_deck_name(running.games.store))
    return extra == "stream" and session.is_on_air(season)


def uses(season: HostSeason, extra: Extra) -> bool:
    return is_running(season, extra) or is_chosen(season.journal, extra)
