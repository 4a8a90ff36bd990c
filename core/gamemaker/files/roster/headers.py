"""Recognising the header words of a roster."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from gamemaker.files.roster.districts import names_a_district
from gamemaker.files.table import Row

# Within a field the better header comes first: "Tribute" wins over "Player".
_WORDS = {
    "name": "tribute name, name of tribute, tribute, character name, character, full name, name, "
    "player name, player, contestant, participant, nombre, nom, nome, naam, tributo, tribut, "
    "first name, given name, nickname",
    "surname": "last name, surname, family name",
    "district": "district, district number, district no, district gender, dist, d, distrito, "
    "distrikt, distretto, bezirk",
    "training_score": "training score, training, score, ts, rating, puntuacion, punkte",
    "sponsors": "sponsors, sponsor count, number of sponsors, sponsor points, patrocinadores",
    "alliance": "alliance, alliance name, team, team name, group, faction, alianza, allianz",
    "handle": "handle, instagram, ig, insta, at, username, user name, account, discord, tiktok, "
    "twitter, social",
    "pronouns": "pronouns, pronombres, pronomen, pronoms",
}
_KNOWN = {
    word: (field, rank)
    for field, words in _WORDS.items()
    for rank, word in enumerate(words.split(", "))
}
# A word that gives away a longer header, such as a form's question. The first one found wins.
_TELLING = {
    "pronouns": "pronouns?",
    "handle": "handle|instagram|ig|insta|username|discord",
    "training_score": "training score",
    "alliance": "alliance",
    "district": "(which|what|your|home|tribute) (is your )?district",
    "sponsors": "(many|of|starting|total) sponsors",
    "name": "(tribute|character|your|full) name",
}
_SEAT = re.compile(r"\b(female|male|girl|boy|^[fm]$|(tribute|name|player) ?[1-9ab])\b")
_LOOSE = 100
_HEADER_DEPTH = 30


def plain_words(header: str) -> str:
    """Return a header in lower case, without accents, punctuation or a remark in brackets."""
    text = re.sub(r"(?<=.)[(\[].*|['’]s\b", "", header[:200])
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " number ").replace("@", " at ")
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def exact_field(header: str) -> tuple[str, int] | None:
    """Return the field that a well-known header stands for, and its rank (lower is better)."""
    words = plain_words(header)
    return _KNOWN.get(words) or _KNOWN.get(words.removesuffix("s")) or _KNOWN.get(words + "s")


def likely_field(header: str) -> tuple[str, int] | None:
    """Like `exact_field`, but also through a typo or a longer phrase."""
    if exact := exact_field(header):
        return exact
    words = plain_words(header)
    if near := process.extractOne(words, list(_KNOWN), scorer=fuzz.ratio, score_cutoff=87):
        return _KNOWN[near[0]][0], _LOOSE
    for field, pattern in _TELLING.items():
        if re.search(rf"\b({pattern})\b", words):
            return field, _LOOSE + 1
    return None


def best_columns(headers: Sequence[str]) -> dict[str, list[int]]:
    """Return the columns that fit each field best. More than one is a tie."""
    ranked: dict[str, dict[int, list[int]]] = {}
    for column, header in enumerate(headers):
        if match := likely_field(header):
            ranked.setdefault(match[0], {}).setdefault(match[1], []).append(column)
    return {field: by_rank[min(by_rank)] for field, by_rank in ranked.items()}


def seats(headers: Sequence[str]) -> list[dict[str, int]]:
    """Return the columns of each tribute in a row that holds several, as "Female", "Male"."""
    found: dict[str, dict[str, int]] = {}
    for column, header in enumerate(headers):
        words = plain_words(re.sub(r"[()#]", " ", header))
        if seat := _SEAT.search(words):
            rest = words.replace(seat[0], "").strip()
            if match := exact_field(rest or "name"):
                found.setdefault(seat[0], {}).setdefault(match[0], column)
    named = [columns for columns in found.values() if "name" in columns]
    return named if len(named) > 1 else []


def find_header(rows: Sequence[Row]) -> int | None:
    """Return the position of the header among the rows, below any titles."""
    scores = [_header_score(row) for row in rows[:_HEADER_DEPTH]]
    if not any(scores):
        return None
    position = scores.index(max(scores))
    # One familiar word far down is a tribute called Player, not a header.
    above_are_titles = all(len(row.filled) == 1 for row in rows[:position])
    return position if scores[position] > 1 or above_are_titles else None


def _header_score(row: Row) -> int:
    if any(names_a_district(cell) for cell in row.filled):
        return 0
    if columns := seats(row.cells):
        return len(columns) + 1
    likely = best_columns(row.cells)
    exact = {match[0] for cell in row.filled if (match := exact_field(cell))}
    asks_name = "name" in likely and len(row.filled) > 1
    return len(likely) if asks_name or exact & {"name", "district"} or len(exact) > 1 else 0
