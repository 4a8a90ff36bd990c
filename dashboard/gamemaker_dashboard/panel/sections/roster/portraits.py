"""Tributes' portraits."""

from functools import partial

import streamlit as st

from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker_dashboard.panel import session, show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.panel.forms import subject
from gamemaker_dashboard.panel.show import tag


def portraits(season: HostSeason, shown: HostSnapshot) -> None:
    paths = {t["name"]: t["portrait"] for t in session.current().showing.view["season"]["tributes"]}
    show.text("Portraits are optional, and public. Anyone without one gets a monogram.", quiet=True)
    left, right = st.columns(2)
    with left:
        name = subject("portrait", "Portrait of", paths)
        if paths[name]:
            remove = partial(season.set_portrait, name, None)
            action("Remove this portrait", remove, "The portrait is removed.")
    with right:
        upload(
            "A photo", lambda _, photo: season.set_portrait(name, photo), f"{name} has a portrait."
        )
    faces = [
        tag("figure", tag("img", src=path, alt=who), tag("figcaption", who))
        for who, path in paths.items()
        if path
    ]
    st.html(tag("div", *faces, css="gm-portraits"))
