"""One Google Form for the whole season: its questions, each player's link, and its sheet."""

import base64
import hmac
import re
import secrets
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit
from zoneinfo import ZoneInfo

from gamemaker.arena.state import State
from gamemaker.common.limits import MOST_OPTIONS
from gamemaker.errors import InputError
from gamemaker.services.journal import Journal

WORD_QUESTION = "Your private word"
NAME_HERE, WORD_HERE = "NAME", "WORD"
"""What the host types into the first two questions, so that the address shows which is which."""
_DOCS = "https://docs.google.com"
_A_FORM = re.compile(r"/forms(?:/u/\d+)?(/d/(?:e/)?[\w-]+)/viewform", re.ASCII)
_A_SHEET = re.compile(r"/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/.*)?", re.ASCII)
_WORD_LENGTH = 8


class Question(NamedTuple):
    title: str
    kind: str
    """As Google Forms calls it."""
    choices: tuple[str, ...] = ()
    hint: str = ""


def questions(state: State) -> list[Question]:
    """The inbox reads each of these titles and choices without a doubt."""
    yes_or_no, catalogue = ("Yes", "No"), state.rules_on(max(state.day, 1)).catalogue
    for_sale = tuple(name for name, item in catalogue.items() if item.price is not None)
    return [
        Question("Who are you?", "Short answer", hint="Your link fills this in."),
        Question(WORD_QUESTION, "Short answer", hint="Your link fills this in. Tell nobody."),
        Question("Your answer's letter", "Multiple choice", tuple("ABCD"[:MOST_OPTIONS])),
        Question("Do you eat today?", "Multiple choice", yes_or_no),
        Question("Do you drink today?", "Multiple choice", yes_or_no),
        Question("Do you go to the Cornucopia?", "Multiple choice", yes_or_no, "Only on Day 1."),
        Question(
            "What do you want to buy?",
            "Checkboxes",
            for_sale,
            "Each time that you send this, you buy it again.",
        ),
        Question("Do you treat your wound?", "Multiple choice", ("Yes", "Buy and treat")),
        Question("Anything else?", "Paragraph", hint="A vote, an attack, an alliance or a gift."),
    ]


def save_form(journal: Journal, address: str) -> None:
    """Keep a prefilled address, or with none forget it. The players' words stay as they are."""
    preferences = journal.store.preferences
    secret = preferences.get(journal.game).form_secret or secrets.token_hex(16)
    kept = _prefilled(address) if address.strip() else ""
    preferences.change(journal.game, form_address=kept, form_secret=secret)


def _prefilled(address: str) -> str:
    path, query = _at_google(address)
    if not (form := _A_FORM.fullmatch(path)):
        raise InputError(
            "That is not a form's prefilled address, which starts with "
            "https://docs.google.com/forms. In the form's ⋮ menu, choose Pre-fill form."
        )
    entries = {v.strip().upper(): key for key, v in query if re.fullmatch(r"entry\.\d+", key)}
    if not entries.keys() >= {NAME_HERE, WORD_HERE}:
        raise InputError(
            f"That address has no {NAME_HERE} and {WORD_HERE} in it. Choose Pre-fill form, type "
            "those two words into the first two questions, and get the link again."
        )
    filled = {"usp": "pp_url"} | {entries[value]: value for value in (NAME_HERE, WORD_HERE)}
    return f"{_DOCS}/forms{form[1]}/viewform?{urlencode(filled)}"


def save_sheet(journal: Journal, address: str, zone: str) -> None:
    """Keep where the replies can be fetched as CSV, and the zone of their stamps."""
    kept = _as_csv(address) if address.strip() else ""
    journal.store.preferences.change(journal.game, sheet_address=kept, sheet_zone=zone)


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ValueError, LookupError, OSError):
        return None


def _as_csv(address: str) -> str:
    path, query = _at_google(address)
    if not (sheet := _A_SHEET.fullmatch(path)):
        raise InputError(
            "That is not a Google Sheet's address, which starts with "
            "https://docs.google.com/spreadsheets. In the form, open Responses, choose Link to "
            "Sheets, and copy the address of the sheet that opens."
        )
    tab = dict(query).get("gid", "")
    ending = f"e/{sheet[2]}/pub?output=csv" if sheet[1] else f"{sheet[2]}/export?format=csv"
    return f"{_DOCS}/spreadsheets/d/{ending}" + (f"&gid={int(tab)}" if tab.isdecimal() else "")


def _at_google(address: str) -> tuple[str, list[tuple[str, str]]]:
    """Return an address's path and its values, or no path if it leads anywhere else."""
    written = "https://" + re.sub(r"^https?://", "", address.strip())
    if not written.startswith(f"{_DOCS}/"):
        return "", []
    parts = urlsplit(written)
    return parts.path, parse_qsl(f"{parts.query}&{parts.fragment}")


def word_key(word: str) -> str:
    return word.strip().casefold()


def private_words(journal: Journal) -> dict[str, str]:
    """Return the tribute behind each word. A substitute has a new one."""
    preferences, found = journal.store.preferences.get(journal.game), {}
    for tribute in journal.state.tributes.values() if preferences.form_address else ():
        player = f"{tribute.id} {tribute.players[-1]}".encode()
        digest = hmac.digest(preferences.form_secret.encode(), player, "sha256")
        # It starts with a letter, or a sheet could turn it into a number.
        found[word_key("w" + base64.b32encode(digest).decode()[:_WORD_LENGTH])] = tribute.name
    return found


def links(journal: Journal) -> dict[str, str]:
    """Return each living player's own link to the form."""
    start, _, query = journal.store.preferences.get(journal.game).form_address.partition("?")
    living = {each.name for each in journal.state.living.values()}
    return {
        name: f"{start}?"
        + urlencode(
            [(k, {NAME_HERE: name, WORD_HERE: word}.get(v, v)) for k, v in parse_qsl(query)]
        )
        for word, name in private_words(journal).items()
        if name in living
    }
