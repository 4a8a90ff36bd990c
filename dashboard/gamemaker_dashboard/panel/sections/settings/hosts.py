"""Who can open the panel from elsewhere: making their links, and revoking them."""

from datetime import UTC, datetime
from functools import partial

import streamlit as st

from gamemaker.common.limits import LONGEST_NAME
from gamemaker.common.text import listed
from gamemaker.host.sign_ins import LINK_DAYS, SIGN_IN_DAYS, Admission, Person, people
from gamemaker.orders.offers import capital
from gamemaker_dashboard.panel import components, dialogs, session, show
from gamemaker_dashboard.panel.actions import action, callback
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone
from gamemaker_dashboard.panel.show import tag
from gamemaker_dashboard.server import reach

_ABOUT = "Several can work at once, and History says who did what. Each can do all that you can."
_A_LINK = (
    f"It works once, within {LINK_DAYS} days, and signs that browser in for {SIGN_IN_DAYS} days. "
    "Send it in private, and keep it off the stream. It cannot be shown again."
)


def hosts() -> None:
    mine, sign_ins = session.current(), session.games().store.sign_ins
    show.section("Co-hosts", _ABOUT)
    me, address = sign_ins.by_id(mine.sign_in), reach.current().public_address
    with st.container():
        if me and not me.names_itself:
            show.text("History credits you as ", tag("b", me.name), ".")
        else:
            sign = callback(lambda: mine.sign(session.live_value("author")), "Saved.")
            label = "Your name, for History"
            st.text_input(label, mine.author, LONGEST_NAME, key="author", on_change=sign, width=320)
    with st.container():
        if address:
            _new_link(address)
        else:
            show.text("To let in a co-host or your phone from anywhere, put it online.", quiet=True)
    for person in people(sign_ins.all()):
        _person(person, me, address)


def _new_link(address: str) -> None:
    mine, sign_ins, made = session.current(), session.games().store.sign_ins, list[str]()
    show_it = dialogs.opener("A host's link", lambda close: _link(made[0], made[1], close))

    def make(name: str) -> None:
        made[:] = name, sign_ins.make_link(name, address, mine.sign_in)
        show_it()

    with form("co-host", "A co-host's link") as typed, show.row():
        typed.text("name", "A co-host's name", width=320)
        typed.save("Make their link", lambda: make(typed["name"]), enter=True)
        action("Sign my phone in", lambda: make(mine.author or "The host"))


def _link(name: str, link: str, close: dialogs.Close) -> None:
    show.text("Whoever opens this becomes a host, as ", tag("b", name), ".")
    show.qr_code(link, "A QR code that signs a host in")
    components.copyable(link, "the link")
    show.text(_A_LINK, quiet=True)
    action("Close", close, primary=True)


def _person(person: Person, me: Admission | None, address: str) -> None:
    name, theirs = person.name or "A host with no name", person.admissions
    title = f"{name} (you)" if me in theirs else name
    about = capital(listed(_state(each, me, address) for each in theirs))
    with show.card(f"host-{theirs[0].id}", title, f"{about}."):
        _revoke_button("Revoke", name, theirs, me)
        for each in theirs if len(theirs) > 1 else ():
            what = "the link" if each.kind == "link" else _device(each, me)
            _revoke_button(f"Revoke only {what}", f"{name}, on {what}", [each], me, type="tertiary")


def _device(admission: Admission, me: Admission | None) -> str:
    return "this browser" if admission == me else admission.device or "one browser"


def _state(admission: Admission, me: Admission | None, address: str) -> str:
    ends = datetime.fromtimestamp(admission.ends_at, UTC).astimezone(browser_zone())
    until = f"until {ends.day} {ends:%b}"
    if address and admission.address not in ("", address):
        until += f", at the old address {admission.address}"
    if admission.kind == "link":
        return f"a link, not used yet, {until}"
    how = "" if admission.address else " by the passcode"
    return f"signed in on {_device(admission, me)}{how} {until}"


def _revoke_button(
    label: str, who: str, ended: list[Admission], me: Admission | None, **button: str
) -> None:
    ids, sign_ins = [each.id for each in ended], session.games().store.sign_ins
    words = f"{who}: open tabs end within seconds, and unused links stop working."
    dialogs.confirm(
        label,
        "Sign yourself out?" if me in ended else "Revoke this?",
        f"{words} You would need a new link to come back." if me in ended else words,
        "Revoke it",
        partial(sign_ins.revoke, *ids, keeping_one_at=me.address if me else ""),
        "Revoked.",
        key=f"revoke-{len(ids)}-{ids[0]}",
        **button,
    )
