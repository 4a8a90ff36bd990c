"""The list of applicants: reading their notes, settling duplicates, declining and erasing."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

import streamlit as st

from gamemaker.common.sign_up import SignUp
from gamemaker.common.text import counted, handle_key, stopped
from gamemaker.host import applicants
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services import erasure, sign_ups
from gamemaker.services.joining import is_cast
from gamemaker.services.sign_ups import Applicant
from gamemaker_dashboard.panel import dialogs, session, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.tributes.players import unerased
from gamemaker_dashboard.panel.show import Markup, tag

_MOST_CLASHES, _A_CROWD = 3, 48
_IF_THEIRS = (
    "Anyone can type a handle, so ask that player. If this entry is theirs, its link can take "
    "the place of the one that their tribute has now."
)
_ERASING = (
    "Their entries, notes and links leave this season and its backups for good. Those whom you "
    "added yourself, or who were reaped, also go from every season that has their handle."
)


def card(who: Applicant | SignUp, title: str, mark: str = "") -> Markup:
    wish = who.district and f"District {who.district}"
    about = " · ".join(filter(None, [who.handle, who.pronouns, wish]))
    top = tag("b", tag("bdi", title)), tag("span", mark), tag("small", about)
    if not who.notes:
        return tag("li", tag("div", *top))
    notes = tag("p", who.notes, css="gm-notes", dir="auto")
    return tag("li", tag("details", tag("summary", *top, tag("small", "Notes")), notes))


def cards(items: Sequence[Markup], of: str) -> None:
    rows = (items[at] for at in show.some_rows(len(items), of))
    st.html(tag("ul", *rows, css="gm-applicants"))


def listing(season: HostSeason, shown: HostSnapshot, everyone: Sequence[Applicant]) -> None:
    counts = Counter(each.status for each in everyone)
    tally = " · ".join(f"{count:,} {status}" for status, count in counts.items())
    show.section(counted(len(everyone), "applicant"), f"{tally}. Keep this list off the stream.")
    with st.container():
        _clashes(season, everyone)
    _choosing(season, everyone)
    # Those who wait come first, in the order in which they would be offered a place.
    places = {each.id: n for n, each in enumerate(sign_ups.waiting(season.journal, shown.state), 1)}
    in_order = sorted(everyone, key=lambda a: (not a.clash, places.get(a.id, len(places) + 1)))

    def mark(who: Applicant) -> str:
        if who.id in places:
            return f"No. {places[who.id]} in line" if is_cast(shown.state) else ""
        return "⚠ Same handle" if who.clash else who.status.capitalize()

    cards([card(each, each.label, mark(each)) for each in in_order], "applicants")


def returning(season: HostSeason, everyone: Sequence[Applicant]) -> bool:
    """Say whether there are any. They come before the reaping, which would draw the old entries."""
    if back := applicants.returning(season.journal, everyone):
        who = ", ".join(f"{old.handle} as {new.name}" for old, new in back)
        title = f"{counted(len(back), 'player')} on your list signed up again"
        about = f"{stopped(who)} Their new entries have links, so you would have none to send them."
        with show.card("next-returning", title, f"{about} Decline any that you doubt first."):
            welcome = partial(applicants.welcome_back, season.journal, [new.id for _, new in back])
            action("Use their new entries", welcome, "They are in the draw.", primary=True)
    return bool(back)


def _clashes(season: HostSeason, everyone: Sequence[Applicant]) -> None:
    """Anyone can type a handle, so only its owner can say which entry is theirs."""
    if not any(each.clash for each in everyone):
        return
    free = {handle_key(a.handle) for a in everyone if a.status == "waiting" and not a.clash}
    back = {new.id for _, new in applicants.returning(season.journal, everyone)}
    playing = applicants.already_playing(season.journal)
    for each in [a for a in everyone if a.clash and a.id not in back][:_MOST_CLASHES]:
        about = _IF_THEIRS if each.id in playing else "This entry is out of the draw."
        with show.card(f"clash-{each.id}", f"⚠ {each.name}", f"{stopped(each.clash)} {about}"):
            if each.id in playing:
                give = partial(applicants.give_the_tribute, season.journal, each.id)
                action("It is theirs", give, "They now play from that link.", key=f"g{each.id}")
            elif handle_key(each.handle) in free:
                keep = partial(applicants.keep_only, season.journal, each)
                action("Keep this one instead", keep, "The other is declined.", key=f"k{each.id}")
            decline = partial(season.decline, each.id)
            action("Decline this one", decline, "Declined.", key=f"d{each.id}")


def _choosing(season: HostSeason, everyone: Sequence[Applicant]) -> None:
    labels, visit = {each.id: each.label for each in everyone}, session.current().visit

    def chosen() -> list[str]:
        ids, all_ = typed.given("whom"), list(labels)
        return all_[min(map(all_.index, ids)) :] if typed["later"] else ids

    def declining(declined: bool) -> None:
        sign_ups.set_declined(season.journal, chosen(), declined)

    def erase(ids: list[str]) -> None:
        visit["unerased"] = erasure.erase_applicants(season.journal, ids)
        typed.discard()

    with form("applicants", "Applicants chosen", folded="Decline or erase") as typed:
        whom = typed.several("whom", "Applicants", list(labels), format_func=labels.get)
        if len(everyone) > _A_CROWD:
            typed.tick("later", "And everyone who signed up after them")
        ids = chosen() if whom else []
        with show.row():
            typed.save("Decline", partial(declining, True), "Declined.")
            if any(each.status == "declined" for each in everyone):
                typed.save("Let them wait again", partial(declining, False), "They are waiting.")
            title = f"Erase {counted(len(ids), 'applicant')}?"
            yes = "Erase for good", partial(erase, ids), "Erased."
            dialogs.confirm("Erase", title, _ERASING, *yes, disabled=not ids)
    unerased()
