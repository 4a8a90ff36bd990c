"""A parade or an interview: open it, paste its comments, and give its award."""

from collections.abc import Callable
from functools import partial

import streamlit as st

import gamemaker as gm
from gamemaker.arena.rules.sponsor_rounds import USUAL_POINTS, latest_won
from gamemaker.common.text import counted, name_key, named_or_counted
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.audience.posts import sponsor_rounds as posts
from gamemaker.views.host.sponsor_rounds import SponsorRound
from gamemaker_dashboard.panel import navigation, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.forms import Form, draft_named, form, subject
from gamemaker_dashboard.panel.sections.inbox import box
from gamemaker_dashboard.panel.sections.posts.sets import place_of
from gamemaker_dashboard.panel.sections.shared import progress

TAB = "Parade or interview"
_USUAL_NAMES = ("The parade", "The interviews")
_MOST_NAMED = 3


def among(tabs: navigation.Parts, shown: HostSnapshot) -> navigation.Parts:
    """Once in use it comes first, or its comments would be pasted in the ordinary box."""
    held = shown.sponsor_rounds()
    if shown.victor or (shown.day and not any(each.open for each in held)):
        return tabs
    return {TAB: _rounds} | tabs if held else tabs | {TAB: _rounds}


def _rounds(season: HostSeason, shown: HostSnapshot) -> None:
    held = {each.name: each for each in reversed(shown.sponsor_rounds())}
    if not held:
        show.text(
            "Fans comment under a post of yours, and each comment is a sponsor. Whoever gains the "
            "most wins an award. It gives no score away."
        )
    with st.container():
        if held:
            # The choice is remembered until a round opens or closes, which then comes first.
            key = f"round-{'-'.join(f'{each.name}{each.open}' for each in held.values())}"
            name = subject(key, "Round", held, width=320) if len(held) > 1 else next(iter(held))
            _one(season, shown, held[name])
    if not shown.day:
        folded = "Open another round" if held else ""
        with form("round", "A new round", folded=folded, until_day_one=True) as typed, show.row():
            _new(season, typed, next((n for n in _USUAL_NAMES if n not in held), ""), not held)


def _new(season: HostSeason, typed: Form, usual: str, first: bool) -> None:
    def open_() -> None:
        name = typed["name"].strip() or usual
        if any(name_key(each.name) == name_key(name) for each in season.sponsor_rounds()):
            raise gm.RuleError(f"There is already a round called “{name}”. Type another name.")
        season.open_round(name, typed.given("points"))

    typed.text("name", "Its name", placeholder=usual)
    typed.number("points", "The winner's approval", USUAL_POINTS)
    typed.save("Open the round", open_, "It is open. Post its call.", enter=True, primary=first)


def _one(season: HostSeason, shown: HostSnapshot, round_: SponsorRound) -> None:
    name, its_posts = round_.name, place_of(shown, posts.title(round_.name, is_open=round_.open))
    above = st.container()
    record = box.round_comments(season, shown, name) if round_.open else None
    with above, show.card("round", name, _standing(round_)):
        if round_.open:
            is_next = not (round_.sponsors or draft_named(box.draft_of_round(name)).typed)
            action("Post the call", then=its_posts, primary=is_next)
            _closing(season, round_, record)
        elif round_.winners:
            action("Post the result", then=its_posts, primary=True)
        if (latest := latest_won(shown.state)) and latest.name == name:
            staged = progress.staged(season, "The winner is on stage.")
            action("Show on stage", partial(season.show, "round"), staged, disabled=shown.drawing)
        if not (round_.open or shown.day):
            done = "It is open again, and its award waits until you close it."
            action("Open it again", partial(season.open_round, name), done, key=f"open-{name}")
    if round_.sponsors:
        show.long_table(["Tribute", "Sponsors in this round"], [*round_.sponsors.items()], "round")


def _closing(season: HostSeason, round_: SponsorRound, record: Callable[[], str] | None) -> None:
    """What is clear or accepted in the box is recorded first, so that the award counts it."""
    name, said = round_.name, list[str]()
    pasted = draft_named(box.draft_of_round(name))

    def close() -> None:
        said[:] = [record()] if record else []
        if not (pasted["pasted"] or pasted["file"]):
            season.close_round(name)
            said.append("It is closed.")
        elif record:
            said.append("Settle or discard what is left, then close the round.")
        else:
            raise gm.RuleError("Some comments are still in the box. Record or discard them first.")

    label = "Close and give the award" if round_.winners else "Close with no winner"
    action(
        "Record and close" if record else label, close, lambda: " ".join(said), key=f"close-{name}"
    )


def _standing(round_: SponsorRound) -> str:
    if not (best := round_.winners):
        return "Post its call, then paste the comments below." if round_.open else "Nobody won it."
    who = named_or_counted(best, _MOST_NAMED)
    most = counted(round_.sponsors[best[0]], "sponsor")
    if best[1:]:
        did = "are tied, and would each win" if round_.open else "tied, and each won"
    else:
        did = "leads, and would win" if round_.open else "won"
    return f"With {most}, {who} {did} {counted(round_.points, 'approval point')}."
