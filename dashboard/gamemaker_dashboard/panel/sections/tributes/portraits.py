"""Portraits for everyone at once, through a preview that asks about each doubt."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count

import streamlit as st

from gamemaker.common.limits import LARGEST_PICTURE, MOST_TRIBUTES
from gamemaker.common.text import counted, listed, named_or_counted, stopped
from gamemaker.host.objects import HostSeason
from gamemaker.inbox.portrait_files import Picture, matched
from gamemaker.services import portraits
from gamemaker.services.portraits import Person
from gamemaker_dashboard.panel import components, navigation, session, show
from gamemaker_dashboard.panel.forms import Form, form
from gamemaker_dashboard.panel.picture_tray import Tray
from gamemaker_dashboard.panel.sections.tributes.sent_portraits import CARD_WIDTH, face, to_approve
from gamemaker_dashboard.panel.show import tag

FOLD = "Portraits"
_LEFT_OUT = ""
_MOST_NAMED = 6


def fold(season: HostSeason) -> None:
    navigation.fold(FOLD, _all_at_once, season)


def _all_at_once(season: HostSeason) -> None:
    with st.container():
        to_approve(season)
    people = portraits.people(season.journal)
    show.text(
        "Choose all the pictures at once. Each goes by its file's name, such as rue.jpg or "
        "11_rue.png, and you see them before any is saved. Portraits are public. ",
        _who_has_none(people),
        quiet=True,
    )
    with form("portraits", "Portraits") as typed:
        files = _files(typed)
        if unread := [f"{file}: {why}" for file, why in files.items() if isinstance(why, str)]:
            show.notice("\n".join(["Left out:", *unread]), "problem")
        if images := {file: image for file, image in files.items() if isinstance(image, bytes)}:
            _preview(season, typed, images, people)


def _who_has_none(people: Mapping[str, Person]) -> str:
    without = [
        each.name for each in people.values() if isinstance(each.id, int) and not each.has_one
    ]
    if not without:
        return "Every tribute has one."
    whom = named_or_counted(without, _MOST_NAMED)
    return f"Still without one: {stopped(whom)}"


def _files(typed: Form) -> Mapping[str, bytes | str]:
    """Ask for pictures, and return all that have come."""
    mine = session.current()
    tray = mine.visit[FOLD] = mine.visit.get(FOLD) or Tray()
    typed.defaults["files"] = {}
    _empty(tray, typed)

    def arrived() -> None:
        _empty(tray, typed)
        mine.redraw()

    data = {"tray": tray.id, "largest": LARGEST_PICTURE}
    components.mount("pictures", data, on_arrived_change=arrived)
    return dict(typed["files"])


def _empty(tray: Tray, typed: Form) -> None:
    while tray.arrived:
        name, content = tray.arrived.popleft()
        files = typed["files"]
        # A phone may give every photo the same name.
        taken = {n for n, other in files.items() if isinstance(other, bytes) and other != content}
        names = (f"{name} ({number})" if number > 1 else name for number in count(1))
        typed.type_in({"files": files | {next(n for n in names if n not in taken): content}})
    tray.room = MOST_TRIBUTES - len(typed["files"])


def _preview(
    season: HostSeason, typed: Form, images: Mapping[str, bytes], people: Mapping[str, Person]
) -> None:
    found = matched(season.journal, images)
    # What is in doubt stands above the button, where it is not overlooked.
    above, saving, below = st.container(), st.container(), st.container()
    with above:
        _cards(typed, "Whose are these?", [e for e in found if not e.tribute], images, people)
    with below:
        _cards(typed, "Matched by name", [e for e in found if e.tribute], images, people)
    whose = {file: typed[_field(file, image)] for file, image in images.items()}
    chosen = [(whose[file], image) for file, image in images.items() if whose[file]]
    with saving:
        with show.row("center"):
            typed.save(
                f"Save {counted(len(chosen), 'portrait')}",
                typed.as_previewed(partial(portraits.save, season.journal, chosen)),
                f"{counted(len(chosen), 'portrait')} saved.",
                primary=True,
                disabled=not chosen,
            )
            if left := len(images) - len(chosen):
                show.text(f"That leaves out {counted(left, 'picture')}.", quiet=True)
            typed.mark()
        typed.explain()


def _field(file: str, image: bytes) -> tuple[str, int]:
    return file, hash(image)


def _cards(
    typed: Form,
    title: str,
    found: Sequence[Picture],
    images: Mapping[str, bytes],
    people: Mapping[str, Person],
) -> None:
    if not found:
        return
    show.section(title)
    typed.defaults |= {_field(each.file, images[each.file]): each.tribute for each in found}
    on_the_page = [found[at] for at in show.some_rows(len(found), title)]
    with st.container(horizontal=True):
        for each in on_the_page:
            with st.container(width=CARD_WIDTH, gap="xxsmall"):
                _card(typed, each, images[each.file], people)


def _card(typed: Form, picture: Picture, image: bytes, people: Mapping[str, Person]) -> None:
    face(image, picture.file)
    among = {each: each for each in [*picture.candidates, _LEFT_OUT, *people]}
    # The field is narrow, so it says more than a name only where two share one.
    shared = Counter(each.name for each in people.values())
    among |= {label: each.name for label, each in people.items() if shared[each.name] == 1}
    whose = typed.choice(
        _field(picture.file, image),
        show.literal(picture.file),
        among | {_LEFT_OUT: "Leave it out"},
        picture.tribute,
        placeholder="Choose",
        label_visibility="collapsed",
    )
    show.text(tag("small", picture.file), quiet=True)
    if whose is None and picture.candidates:
        show.text(tag("small", f"Is it {listed(picture.candidates, 'or')}?"))
    elif whose and isinstance(people[whose].id, str):
        show.text(tag("small", "An applicant. Kept in private, until they play."))
    elif whose and people[whose].has_one:
        show.text(tag("small", "It replaces their portrait."))
