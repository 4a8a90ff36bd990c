"""The sign-up form and an applicant's own page. Both work without JavaScript."""

import json
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from starlette.responses import HTMLResponse

from gamemaker.arena.rules.reaping import DISTRICTS
from gamemaker.common.limits import LONGEST_NAME, LONGEST_SENTENCE
from gamemaker.common.markup import Markup, tag
from gamemaker.common.sign_up import SignUp
from gamemaker.services.joining import Standing
from gamemaker.views.audience.reaping import district_name
from gamemaker_dashboard.server.headers import policy

DETAILS = ("name", "handle", "pronouns", "district")
ANSWER = "answer-"
_HEAD = Markup(
    """<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0b0c10">
<link rel="icon" href="/assets/emblem.svg">
<link rel="stylesheet" href="/assets/viewer/base.css">
<link rel="stylesheet" href="/assets/player/page.css">
<link rel="stylesheet" href="/assets/player/controls.css">
<link rel="stylesheet" href="/assets/player/join.css">
<script type="module" src="/assets/player/join.js"></script>"""
)
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": f"{policy(forms='self')}; frame-ancestors 'none'",
    "X-Robots-Tag": "noindex",
}
_WAY_BACK = tag("a", "Signed up already? Open your page", id="back", css="plain", hidden="hidden")
_PRONOUNS = ("she/her", "he/him", "they/them", "she/they", "he/they", "any")
# `tag` leaves out an empty value, and the words would then be sent in its place.
_DISTRICTS = {" ": "Any district"} | {each: district_name(each) for each in DISTRICTS}
_STANDINGS: dict[Standing, tuple[str, str]] = {
    "entered": ("Your name is in", "The reaping is still to come."),
    "drawing": ("The reaping is on now", "This page changes once every name has been drawn."),
    "reserve": ("You are on the waiting list", "If a player drops out, you may take their place."),
    "declined": ("Not this time", "The host has not taken this sign-up."),
    "over": ("These Games are over", "Thank you for signing up. Watch for the next ones."),
}


@dataclass(frozen=True)
class PublicSeason:
    """What anyone may know of the season."""

    name: str = "Gamemaker"
    look: dict[str, Any] | None = None
    is_on_air: bool = False
    id: str = ""


def field_of(question: str) -> str:
    """An answer goes by its question's words, so that it never lands under a newer one."""
    return f"{ANSWER}{zlib.crc32(question.encode())}"


def form(
    season: PublicSeason,
    questions: tuple[str, ...],
    is_late: bool,
    typed: Mapping[str, str],
    refusal: str = "",
    status: int = 200,
) -> HTMLResponse:
    def field(name: str, label: str, hint: str, control: Markup) -> Markup:
        words = tag("label", label, dir="auto", **{"for": name})
        return tag("div", words, control, tag("small", hint, id=f"{name}-hint"), css="field")

    def line(name: str, label: str, hint: str, **more: str) -> Markup:
        more |= {"value": typed.get(name, ""), "maxlength": str(LONGEST_NAME)}
        more |= {"aria-describedby": f"{name}-hint", "autocomplete": "off", "dir": "auto"}
        return field(name, label, hint, _void("input", id=name, name=name, **more))

    def question(words: str) -> Markup:
        name = field_of(words)
        box = {"id": name, "name": name, "maxlength": str(LONGEST_SENTENCE), "rows": "3"}
        answer = tag("textarea", typed.get(name, ""), dir="auto", **box)
        return field(name, words, "Only the hosts read this.", answer)

    wished = typed.get("district")
    wishes = (
        tag("option", words, value=key, selected="selected" if key == wished else "")
        for key, words in _DISTRICTS.items()
    )
    wish = tag("select", *wishes, id="district", name="district")
    plain = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}
    public = "Everyone sees it if you are chosen, so do not use your real name."
    fields = tag(
        "form",
        tag("p", refusal, css="refusal", role="alert") if refusal else "",
        _void("input", type="hidden", name="token", value=typed["token"]),
        tag(
            "div",
            line("name", "Your tribute's name", public, required="required"),
            line("handle", "Your handle", "The hosts use it to reach you.", **plain),
            tag(
                "div",
                line("pronouns", "Pronouns", "", list="usual", **plain),
                field("district", "District you wish for", "", wish),
                css="pair",
            ),
            tag("datalist", *(tag("option", value=each) for each in _PRONOUNS), id="usual"),
            *map(question, questions),
            css="card",
        ),
        tag("button", "Put my name in", css="gold"),
        tag("small", "Only the name is needed."),
        method="post",
        action="/join",
    )
    title = "Join the waiting list" if is_late else "Enter the reaping"
    return _page(season, title, _WAY_BACK, fields, status=status)


def notice(season: PublicSeason, title: str, words: str, status: int) -> HTMLResponse:
    return _page(season, title, tag("p", words, css="standing"), _WAY_BACK, status=status)


def own(season: PublicSeason, who: SignUp, standing: Standing, later: str) -> HTMLResponse:
    title, detail = _STANDINGS[standing]
    state = tag("p", title, css="title"), tag("p", detail)
    ticked = "standing done" if standing == "entered" else "standing"
    keep = tag(
        "section",
        tag("h2", "Keep this link"),
        tag(
            "p", "If you are chosen, you play from this very page. Save it, and show it to nobody."
        ),
        tag("button", "Copy my link", css="plain", id="copy", hidden="hidden"),
        css="card",
    )
    watch = tag("a", "Watch the Games", href="/", css="plain") if season.is_on_air else ""
    is_live = season.is_on_air and standing == "drawing"
    again = tag("a", f"Sign up for {later}", href="/join", css="plain") if later else ""
    page = _page(
        season,
        who.name,
        tag("div", *state, css=ticked, id="standing", data_standing=standing),
        tag("div", css="screen", id="screen") if is_live else "",
        again,
        keep if standing in ("entered", "drawing", "reserve") else "",
        watch,
    )
    page.headers["Standing"] = standing
    return page


def _void(name: str, /, **attributes: str) -> Markup:
    return Markup(tag(name, **attributes).removesuffix(f"</{name}>"))


def _page(season: PublicSeason, heading: str, *parts: str, status: int = 200) -> HTMLResponse:
    logo = (season.look or {}).get("logo") or "/assets/emblem.svg"
    top = tag(
        "header",
        _void("img", src=logo, role="presentation", height="64"),
        tag("p", season.name, css="over", dir="auto"),
        tag("h1", heading, dir="auto", css="long" if len(heading) > 30 else ""),
    )
    # A chat app's preview of a private link shows the title, so that names nobody.
    title = tag("title", f"Sign-ups · {season.name}")
    body = tag(
        "body", top, tag("main", *parts), data_look=json.dumps(season.look), data_season=season.id
    )
    whole = tag("html", tag("head", _HEAD, title), body, lang="en")
    return HTMLResponse(f"<!doctype html>{whole}", status, _HEADERS)
