"""A set of posts to share or save, and the host's own post."""

from typing import Any

import streamlit as st

import gamemaker as gm
from gamemaker.common.limits import LONGEST_POST
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.host.posts import own_post, post_set
from gamemaker.views.audience.posts.own_words import USUAL_HEADING
from gamemaker.views.audience.posts.sets import ANNOUNCEMENT, SCORES, due, offered
from gamemaker_dashboard.panel import components, navigation, show
from gamemaker_dashboard.panel.actions import action
from gamemaker_dashboard.panel.drafts import Place
from gamemaker_dashboard.panel.forms import form, subject
from gamemaker_dashboard.panel.sections.shared.zone import browser_zone
from gamemaker_dashboard.server import reach, runtime

_OWN = "Your own words"


def place_of(shown: HostSnapshot, title: str) -> Place:
    return Place("posts", subjects={_choice(shown): title})


def _choice(shown: HostSnapshot) -> str:
    """It is remembered only until the day moves on."""
    return f"posts-{due(shown.state)}"


def chosen_set(season: HostSeason, shown: HostSnapshot) -> None:
    titles, now = [*offered(shown.state), _OWN], due(shown.state)
    with show.row():
        title = subject(_choice(shown), "Posts for", titles, titles.index(now), width=205)
        if title != _OWN:
            action("Write your own", then=place_of(shown, _OWN))
    if title == _OWN:
        _own_words(season, shown)
        return
    if title == SCORES and not shown.day:
        show.text("Posting the scores reveals them.", quiet=True)
    if title == ANNOUNCEMENT and not shown.living:
        show.text("For any other post, add your tributes first.", quiet=True)
    address = reach.current().public_address if season.sign_ups_open else ""
    if title == ANNOUNCEMENT and season.sign_ups_open and not address:
        show.text("Put Gamemaker online, and this post gives the sign-up address.", quiet=True)
    made = post_set(season.journal, shown, title, browser_zone(), address and f"{address}/join")
    if made["posts"]:
        _mount(season, made)
    else:
        show.notice("There is nobody to show yet. Add your tributes first.")
        navigation.button("tributes", "Go to Tributes")


def _own_words(season: HostSeason, shown: HostSnapshot) -> None:
    fields, preview = st.columns(2, gap="large")
    with fields, form("own-post", "Your own post") as typed:
        heading = typed.text("heading", "Heading", placeholder=USUAL_HEADING)
        words = typed.ask(st.text_area, "words", "Words", "", max_chars=LONGEST_POST, height=160)
        face = typed.choice("face", "With the face of", shown.state.names, placeholder="Nobody")
        # Leaving the box is what sends its words, and a thumb needs somewhere to go.
        action("Show the post")
    with preview:
        try:
            made = own_post(season.journal, shown, heading, words, face)
        except gm.RuleError as error:
            show.notice(str(error), "problem")
            return
        if made["posts"]:
            _mount(season, made)
        else:
            show.notice("Type some words, and the post appears here in the season's look.")


def _mount(season: HostSeason, made: dict[str, Any]) -> None:
    to_discord = season.id if runtime.current().discord.posts_for(season) else ""
    components.mount("posts", made | {"toDiscord": to_discord})
