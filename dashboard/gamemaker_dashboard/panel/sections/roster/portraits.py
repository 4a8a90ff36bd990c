"""Tributes' portraits."""

import streamlit as st

import gamemaker as gm
from gamemaker_dashboard.panel import session as desk
from gamemaker_dashboard.panel import show
from gamemaker_dashboard.panel.show import tag


def portraits(season: gm.Season, shown: gm.Snapshot) -> None:
    paths = {t["name"]: t["portrait"] for t in desk.desk().showing.view["season"]["tributes"]}
    show.text("Portraits are optional, and public. Anyone without one gets a monogram.", quiet=True)
    left, right = st.columns(2)
    name = left.selectbox("Portrait of", list(paths), key=f"portrait-of-{season.id}")
    upload = right.file_uploader("A photo", key=f"{desk.fresh('portrait')}-{name}")
    if upload:
        with desk.saving(f"{name} has a portrait.", clears="portrait"):
            season.set_portrait(name, upload.getvalue())
    if paths[name] and left.button("Remove this portrait"):
        with desk.saving("The portrait is removed."):
            season.set_portrait(name, None)
    faces = [
        tag("figure", tag("img", src=path, alt=who), tag("figcaption", who))
        for who, path in paths.items()
        if path
    ]
    st.html(tag("div", *faces, css="gm-portraits"))
