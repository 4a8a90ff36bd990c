"""Handing a tribute to a new player: one form, in a fold or in a dialog."""

from functools import partial

import gamemaker as gm
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.players import players_can_send
from gamemaker.services import sign_ups
from gamemaker.views.host.status import Tribute
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.actions import Command
from gamemaker_dashboard.panel.forms import Form, form

_TITLE, _SOMEONE_ELSE = "A substitution", ""


def fold(season: HostSeason, shown: HostSnapshot, who: Tribute) -> None:
    with form(f"substitute-{who.id}", _TITLE, folded="Substitute a new player") as typed:
        _fields(season, shown, who, typed, None)


def replacing(season: HostSeason, id_: int) -> Command:
    """Return the command that opens the dialog."""
    shown = session.current().shown
    assert shown
    return dialogs.opener("Replace a silent player", partial(_in_a_dialog, season, shown, id_))


def _require_the_same_player(season: HostSeason, shown: HostSnapshot, who: Tribute) -> None:
    now = season.state.tributes.get(who.id)
    if now and now.players != shown.state.tributes[who.id].players:
        called = f", and the tribute is now {now.name}" if now.name != who.name else ""
        raise gm.RuleError(f"{who.name}'s player has just been replaced{called}. Look again.")


def _in_a_dialog(season: HostSeason, shown: HostSnapshot, id_: int, close: dialogs.Close) -> None:
    """It keeps to the season as it was opened on, so it never turns to a co-host's substitute."""
    for who in (each for each in shown.tributes() if each.id == id_):
        show.text(show.tag("b", who.name), " has sent no order for two days.")
        with form(f"substitute-{id_}", _TITLE) as typed:
            _fields(season, shown, who, typed, close)


def _fields(
    season: HostSeason, shown: HostSnapshot, who: Tribute, typed: Form, close: dialogs.Close | None
) -> None:
    def substitute() -> None:
        applicant = typed.given("applicant") if waiting else _SOMEONE_ELSE
        handle, name = ("", "") if applicant else (typed["handle"].strip(), typed["name"].strip())
        if not (applicant or handle or name):
            raise gm.RuleError("Nobody is named. Type the new player's handle, or a new name.")
        fed = bool(typed["fed"])
        with season.together():
            _require_the_same_player(season, shown, who)
            season.substitute(
                who.name, name=name or None, handle=handle, applicant=applicant or None, fed=fed
            )
        if close:
            close()

    waiting = {each.id: each.label for each in sign_ups.waiting(season.journal, shown.state)}
    shut_out = " The old player can no longer send orders."
    link = shut_out if players_can_send(season.journal) else ""
    show.text(
        "The tribute keeps its wounds, pack and sponsors. The old handle and portrait are "
        f"removed, so this cannot be undone.{link}",
        quiet=True,
    )
    among = waiting | {_SOMEONE_ELSE: "Someone who is not on the list"}
    if waiting and typed.choice("applicant", "From the waiting list", among, next(iter(among))):
        show.text(
            "They bring their own name and portrait. One who signed up on your site plays from "
            "the link that they have. Send anyone else theirs, from Tributes.",
            quiet=True,
        )
    else:
        with show.row():
            typed.text("handle", "The new player's handle")
            typed.text("name", "A new name (optional)")
    if shown.day:
        typed.tick("fed", "Let them start fed and watered. Everyone is told")
    done, drawing = "The new player is in.", (session.current().shown or shown).drawing
    typed.save("Substitute", substitute, done, primary=bool(close), disabled=drawing)
