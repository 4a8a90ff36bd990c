"""The season's own look. The audience sees nothing of it until it is saved."""

from functools import partial

import streamlit as st

from gamemaker.common.look import THEMES, Look
from gamemaker.host.games_file import season_names
from gamemaker.host.look import accent_note, prepared, previews, save_look
from gamemaker.host.objects import HostSeason, HostSnapshot
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.look import colours
from gamemaker_dashboard.panel import components, session, show
from gamemaker_dashboard.panel.actions import action, upload
from gamemaker_dashboard.panel.drafts import Values
from gamemaker_dashboard.panel.forms import Form, form, subject

_PICTURES = {
    "logo": ("Logo", "It heads every scene. A PNG with a clear background looks best."),
    "background": (
        "Background picture",
        "It is toned down and softened, so that text can be read.",
    ),
}
_NO_PICTURE = b""
"""In the draft, a picture that was taken away. None is one that was left alone."""
_TRY_IT = "It is in the preview. Save the look to use it."


def look(season: HostSeason, shown: HostSnapshot) -> None:
    with form("look", "The look", lambda now: _fields(now.look)) as typed:
        typed.defaults |= dict.fromkeys(_PICTURES)
        chosen = _chosen(typed, shown.look)
        preview, settings = st.columns([5, 2], gap="large")
        with settings:
            _colours(typed, chosen)
        with preview:
            seen = on_stage(season.journal).view["season"]
            components.mount("look", previews(chosen, seen))
            _save(typed, season)
        for column, part in zip(st.columns(len(_PICTURES), gap="large"), _PICTURES, strict=True):
            with column:
                _picture(typed, part, getattr(chosen, part) is not None)
        _another_season(typed, season)


def _fields(look: Look) -> Values:
    accent = look.accent or THEMES[look.theme].accent
    return {"theme": look.theme, "own": look.accent is not None, "accent": accent}


def _chosen(typed: Form, saved: Look) -> Look:
    pictures = (getattr(saved, p) if typed[p] is None else typed[p] or None for p in _PICTURES)
    return Look(typed["theme"], typed["accent"].lower() if typed["own"] else None, *pictures)


def _colours(typed: Form, chosen: Look) -> None:
    about = [theme.about for theme in THEMES.values()]
    typed.ask(st.radio, "theme", "Theme", Look.theme, options=list(THEMES), captions=about)
    if typed.ask(st.toggle, "own", "My own accent colour", False):
        typed.ask(st.color_picker, "accent", "Accent colour", THEMES[chosen.theme].accent)
    if note := accent_note(chosen):
        show.text(show.swatch(colours(chosen)["accent"]), note, quiet=True)


def _save(typed: Form, season: HostSeason) -> None:
    def save() -> None:
        save_look(season.journal, _chosen(typed, season.look))

    with show.row("center"):
        typed.save("Save the look", save, "The look is saved.", primary=True)
        typed.mark()
    typed.explain()
    show.text("The stream, the phone pages, your posts and the Review follow it.", quiet=True)


def _picture(typed: Form, part: str, present: bool) -> None:
    label, hint = _PICTURES[part]
    upload(label, lambda _, data: typed.type_in({part: prepared(part, data)}), _TRY_IT)
    show.text(hint, quiet=True)
    if present:
        action(f"Remove the {label.lower()}", partial(typed.type_in, {part: _NO_PICTURE}))


def _another_season(typed: Form, season: HostSeason) -> None:
    games = session.games()
    others = {
        id_: name for id_, name in reversed(season_names(games.store).items()) if id_ != season.id
    }
    if not others:
        return

    def take(id_: str) -> None:
        theirs = games.store.looks.get(games.store.seasons.get(id_).id)
        typed.type_in(
            {**_fields(theirs), **{p: getattr(theirs, p) or _NO_PICTURE for p in _PICTURES}}
        )

    with show.row():
        label = "The look of another season"
        source = subject("look-of", label, others, format_func=others.get, width=320)
        action("Take its look", partial(take, source), _TRY_IT)
