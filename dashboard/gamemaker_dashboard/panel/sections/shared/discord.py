"""What Discord needs from the host during a day. With Discord off, none of it is shown."""

from functools import partial

from gamemaker.common.text import counted, listed, stopped
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.orders.missing import missing_choices
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.server import runtime

_MOST_CLAIMS_SHOWN, _MOST_POSTS_NAMED = 24, 5


def problems(season: HostSeason) -> None:
    door = runtime.current().discord
    health = door.health()
    for words in (health.webhook_failure, health.bot_failure) if door.follows(season) else ():
        if words:
            show.notice(f"{words} Discord is in Settings.", "problem")
    if door.settings_file.fault:
        show.notice(f"{door.settings_file.fault} Discord is in Settings.", "problem")
    left_out(season)


def left_out(season: HostSeason) -> None:
    door = runtime.current().discord
    if not (door.follows(season) and (posts := door.health().left_out)):
        return
    named = [f"“{each.title}” (code {each.code})" for each in posts[-_MOST_POSTS_NAMED:]]
    title = f"Discord refused {counted(len(posts), 'post')}, and the rest went on"
    detail = f"Left out: {listed(named)}. The server's AutoMod rules are the usual cause."
    with show.card("discord-left-out", title, detail):
        action("Dismiss", door.dismiss_left_out)


def claims(season: HostSeason, shown: HostSnapshot) -> None:
    door = runtime.current().discord
    names = {each.id: each.name for each in shown.tributes()}
    waiting = door.settings_file.keys.claims if door.follows(season) else {}
    if waiting:
        show.section("Claims", "A name proves nothing. Confirm only an account that you know.")
    for account, claim in [*waiting.items()][:_MOST_CLAIMS_SHOWN]:
        rivals = sum(each.tribute == claim.tribute for each in waiting.values()) - 1
        title = f"@{claim.username} claims {names.get(claim.tribute, 'a removed tribute')}"
        detail = f"Account {account}." + (
            " Another account claims this tribute too." if rivals else ""
        )
        settle, key = partial(door.settle_claim, season, account, claim.tribute), f"claim-{account}"
        with show.card(key, title, detail):
            action("Confirm", partial(settle, confirm=True), "Confirmed.", key=f"{key}-yes")
            told = "Declined. The bot tells them."
            action("Decline", partial(settle, confirm=False), told, key=f"{key}-no")


def remind(season: HostSeason, shown: HostSnapshot) -> None:
    door = runtime.current().discord
    if not (door.follows(season) and door.settings_file.keys.token and shown.orders_open):
        return
    last = door.health().reminded
    action("Remind them on Discord", door.remind, disabled=bool(last and not last.done))
    if last and last.day == shown.day:
        said = f"Reminded: {stopped(listed(last.sent) or 'nobody')}" if last.done else "Sending…"
        show.text(said, quiet=True)
        missing = missing_choices(shown.state)
        if missed := [name for name in last.missed if name in missing]:
            why = "They have no confirmed account, or take no direct messages."
            show.notice(f"Could not message {stopped(listed(missed))} {why}")
