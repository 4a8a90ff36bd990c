"""The story: each line of a day, to change, and a host's own file of lines."""

from functools import partial

import streamlit as st

from gamemaker.arena.story.lines import our_file
from gamemaker.common.limits import LONGEST_LINE
from gamemaker.common.text import counted, listed
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.views.audience.recap import Tale
from gamemaker.views.host.today import own_line_count
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.panel.forms import form
from gamemaker_dashboard.panel.sections.shared import untrue


def story(season: HostSeason, shown: HostSnapshot) -> None:
    if not shown.story_on:
        show.text("The story is off. Results are given in plain words alone.", quiet=True)
        action("Turn the story on", partial(season.switch_story, True), "The story is on.")
        return
    untrue.offers(season, shown)
    if days := [day for day in range(shown.day, 0, -1) if shown.tales(day)]:
        day = st.selectbox(
            "Day", days, format_func="Day {}".format, key=f"story-{days[0]}", width=160
        )
        for tale in reversed(shown.tales(day)):
            _tale(season, shown, tale)
    else:
        show.text("Each fight, wound and death gets a line, which you can change here.", quiet=True)
    with st.expander("Killers, your own lines, or no story"):
        _killers(season, shown)
        _own_lines(season, shown)


def _tale(season: HostSeason, shown: HostSnapshot, tale: Tale) -> None:
    def own() -> None:
        season.retell(tale.number, typed["words"])

    name, hint = f"tale-{tale.number}", "Or write your own"
    told = filter(None, [tale.line, tale.fact])
    with form(name, f"Your line for {listed(tale.tributes)}") as typed, show.card(name, *told):
        typed.text(
            "words", hint, LONGEST_LINE, placeholder=hint, label_visibility="collapsed", width=190
        )
        typed.save("Use mine", own, "The line is yours.", enter=True, disabled=shown.drawing)
        again = partial(season.retell, tale.number)
        action("Another line", again, key=f"{name}-again", disabled=shown.drawing)


def _killers(season: HostSeason, shown: HostSnapshot) -> None:
    if shown.invents_killers:
        title, label = "Killers are invented", "Name only real killers"
        detail = "A line may blame any living rival, even one who never attacked."
        done = "A killer must now have won a fight."
    else:
        title, label = "Only real killers are named", "Invent killers"
        detail = (
            "A line with a killer, ours or yours, is told only of someone who beat the victim in "
            "a fight that day. Invented ones can start quarrels between players."
        )
        done = "The story may now invent killers."
    with show.card("killers", title, detail):
        action(label, partial(season.invent_killers, not shown.invents_killers), done)


def _own_lines(season: HostSeason, shown: HostSnapshot) -> None:
    show.text(
        "Write one line to a row in a text file, such as: {name} loses {their} footing. "
        "BrantSteele's (Player1) and (he/she1) work too. "
        "Yours are used first, from the next result on.",
        quiet=True,
    )
    upload("A file of lines (.txt)", lambda _, data: season.bring_lines(data), "Your lines are in.")
    with st.container(horizontal=True):
        st.download_button("Our lines, as a pattern", our_file, "lines.txt", on_click="ignore")
        if count := own_line_count(shown.state):
            label = f"Drop my {counted(count, 'line')}"
            action(label, partial(season.bring_lines, None), "Your lines are dropped.")
        action("Turn the story off", partial(season.switch_story, False), "The story is off.")
