"""The people behind the tributes: a portrait, a substitute, or an erasure."""

from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.services.stage import on_stage
from gamemaker.views.host.status import Tribute
from gamemaker.views.host.today import substitution_days
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.tributes import links, substituting


def player(season: HostSeason, shown: HostSnapshot, who: Tribute) -> None:
    show.section("Their portrait", "It is optional, and public. Without one they get a monogram.")
    _portrait(season, who)
    if shown.victor:
        return
    show.section("Their player")
    with st.container():
        links.of_one(season, who.name)
    if not who.left:
        if shown.day:
            show.text("How they stand today, to send in private:", quiet=True)
            components.copyable(shown.status_message(who.name), "the status message")
        substituting.fold(season, shown, who)


def _portrait(season: HostSeason, who: Tribute) -> None:
    public = on_stage(season.journal).view["season"]["tributes"]
    with show.row("center"):
        if path := next(each["portrait"] for each in public if each["id"] == who.id):
            st.html(
                show.tag("img", src=path.lstrip("/"), alt=who.name, css="gm-portrait"),
                width="content",
            )
            remove = partial(season.set_portrait, who.name, None)
            action("Remove this portrait", remove, "The portrait is removed.")
        done = f"{who.name} has a portrait."
        upload("A photo", lambda _, photo: season.set_portrait(who.name, photo), done)


def erasure(season: HostSeason, shown: HostSnapshot) -> None:
    def erase() -> None:
        if not typed["sure"]:
            raise gm.RuleError("Nothing was erased. Tick the box first.")
        if typed["who"] and typed["handle"].strip():
            raise gm.RuleError("Nothing was erased. Choose a player or type a handle, not both.")
        name, number = typed["handle"].strip(), None
        if not name:
            name, number = whom[typed.given("who")]
        visit["unerased"] = season.erase_player(name, player=number)

    whom: dict[str, tuple[str, int]] = {}
    for name, days in substitution_days(shown.state).items():
        # The number is the one that was shown, in case a co-host substitutes meanwhile.
        whom[f"{name}, now" if days else name] = name, len(days) + 1
        for number, day in enumerate(days, start=1):
            until = f"until Day {day}" if day else "before Day 1"
            whom[f"{name}, {until} (player {number})"] = name, number
    visit = session.current().visit
    link = (
        " Their link and Discord account stop working." if players_can_send(season.journal) else ""
    )
    show.text(
        "Their handle, their portrait and the words of their requests leave every season and "
        f"backup for good. The tribute stays.{link}",
        quiet=True,
    )
    with form("erase", "An erasure") as typed, show.row():
        typed.tribute("who", "The player of", list(whom))
        typed.text("handle", "Or the handle of one who is not listed")
        typed.tick("sure", "I know that this cannot be undone")
        typed.save("Erase for good", erase, "Erased.")
    unerased()


def unerased() -> None:
    if missed := session.current().visit.get("unerased"):
        words = "These files could not be cleared, and may still hold the details. Delete them:"
        show.notice("\n".join([words, *map(str, missed)]), "problem")
