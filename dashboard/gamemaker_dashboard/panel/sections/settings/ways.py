"""The ways for players elsewhere to take part, side by side."""

from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.show import tag

_WAYS = {
    "For one evening: a quick tunnel": (
        "Free, with no account. Press Put it online. The address is new each time, "
        "so you send every link again, and this computer must stay awake."
    ),
    "All season, from a computer left on: Tailscale": (
        "Free, with an account. Install Tailscale, sign in, then press Put it online. "
        "The address never changes, and it is back online whenever Gamemaker starts."
    ),
    "All season, with your computer off: a server": (
        "About $7 a month at Render, which needs a payment card. You and your co-hosts use any "
        "browser. The manual's page “On a server” has the steps. Move a season there with Export "
        "and Import, on Seasons."
    ),
    "With nothing online: a Google Form": (
        "Free, with a Google account. Players fill it in while your computer is off, and you bring "
        "their replies in. They get no page of their own, and a co-host cannot join from elsewhere."
    ),
}


def ways() -> None:
    for title, words in _WAYS.items():
        show.text(tag("b", f"{title}. "), tag("span", words, css="gm-quiet"))
