"""What players have asked of the host. There is no such section until someone asks."""

from functools import partial

import gamemaker as gm
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.host.requests import Request, unfought
from gamemaker.views.host.today import from_an_earlier_player
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import draft_named, form
from gamemaker_dashboard.panel.sections.today import fights

_NAMED = "request-"
_ACCEPTED = {
    "attack": "The fight is set up. Press Fight to toss the coin.",
    "ally": "They are allies now.",
    "other": "The request is accepted.",
}
_TOMORROW = {"attack": "the fight is held tomorrow", "ally": "they are allies from tomorrow"}


def waiting(season: HostSeason, shown: HostSnapshot) -> None:
    asked = {f"{_NAMED}{e.number}": e for e in shown.requests() if e.status == "waiting"}
    # A reply has nowhere to go once a co-host has answered.
    for name, draft in session.current().unsaved.items():
        if name.startswith(_NAMED) and name not in asked:
            draft.discard()
    # A reload or a co-host's tab has lost the fight that accepting set up.
    can_fight = shown.orders_open and not draft_named(fights.FIGHT).typed
    due = unfought(shown.state) if can_fight else []
    if asked or due:
        show.section("Requests", "Nothing happens until you accept." if asked else "")
    for name, request in asked.items():
        _request(season, shown, name, request)
    for request in due:
        _unfought(request)


def _unfought(request: Request) -> None:
    fight, key = draft_named(fights.FIGHT), f"unfought-{request.number}"
    with show.card(key, request, "You accepted this, and the fight has not been held."):
        action(
            "Set up the fight",
            partial(fights.set_up, fight, request.tribute, request.target),
            _ACCEPTED["attack"],
            key=key,
            then=fights.PLACE,
        )


def _request(season: HostSeason, shown: HostSnapshot, name: str, request: Request) -> None:
    fight = draft_named(fights.FIGHT) if request.kind == "attack" and shown.orders_open else None

    def answer(accept: bool) -> None:
        if accept and request.kind in _TOMORROW and season.orders_open != shown.orders_open:
            raise gm.RuleError("The day has moved on. Look again.")
        if accept and fight and fight.typed:
            raise gm.RuleError("Another fight is set up under Fights. Hold it or discard it first.")
        season.answer_request(request.number, accept, typed["reply"])
        if accept and fight:
            fights.set_up(fight, request.tribute, request.target)

    late = "" if shown.orders_open else _TOMORROW.get(request.kind, "")
    notes = [
        f"Asked on Day {request.day}." if request.day != shown.day else "",
        "Its player has since been replaced."
        if from_an_earlier_player(shown.state, request)
        else "",
        late and f"Today's orders are closed. If you accept, {late}.",
    ]
    note = " ".join(filter(None, notes))
    with (
        form(name, "A reply to a request") as typed,
        show.card(name, request, *filter(None, [note])),
    ):
        reply = "Your reply (optional)"
        typed.text(
            "reply",
            reply,
            LONGEST_SENTENCE,
            placeholder=reply,
            label_visibility="collapsed",
            width=220,
        )
        then = fights.PLACE if fight else None
        done = f"Accepted: {late}." if late else _ACCEPTED[request.kind]
        typed.save("Accept", partial(answer, True), done, then=then, disabled=shown.drawing)
        done = "The request is declined."
        typed.save("Decline", partial(answer, False), done, disabled=shown.drawing)
