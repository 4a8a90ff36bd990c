"""Recognising a roster's header, and giving each field its column."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache

from rapidfuzz import fuzz, process

from gamemaker.common.text import listed
from gamemaker.errors import InputError
from gamemaker.files.table import Row, best_header
from gamemaker.roster.districts import names_a_district
from gamemaker.roster.reading import FIELDS, Columns, Reading, quoted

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
    "approval": "starting approval, approval, approval points, approval rating, approval score",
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
_SEAT = re.compile(
    r"\b((female|male|girl|boy)s?|(wo)?m[ae]n|^[fm]$|(tribute|name|player|seat|slot) ?[1-9ab]"
    r"|(first|second|1st|2nd) (tribute|player))\b"
)
_LOOSE = 100
NO_NAMES = "No column of names was found.", "Head one “Name”, or choose the column."


def plain_words(header: str) -> str:
    """Return a header in lower case, without accents, punctuation or a remark in brackets."""
    return _plain_words(header[:200])


@lru_cache(maxsize=1024)  # Each line is asked about many times over.
def _plain_words(header: str) -> str:
    text = re.sub(r"(?<=.)[(\[].*|['’]s\b", "", header)
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).replace("#", " number ").replace("@", " at ")
    letters = unicodedata.normalize("NFKD", text.casefold())
    return " ".join(re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters)))


def exact_field(header: str) -> str | None:
    match = _known(plain_words(header))
    return match[0] if match else None


def _known(words: str) -> tuple[str, int] | None:
    return _KNOWN.get(words) or _KNOWN.get(words.removesuffix("s")) or _KNOWN.get(words + "s")


def likely_field(header: str) -> tuple[str, int] | None:
    """Return the field behind a known word, a typo or a phrase, and its rank: lower is better."""
    if exact := _known(words := plain_words(header)):
        return exact
    if near := process.extractOne(words, list(_KNOWN), scorer=fuzz.ratio, score_cutoff=87):
        return _KNOWN[near[0]][0], _LOOSE
    telling = (field for field, word in _TELLING.items() if re.search(rf"\b({word})\b", words))
    return next(((field, _LOOSE + 1) for field in telling), None)


class Header:
    """A row read as a header, with the columns that fit each field best. More than one is a tie."""

    def __init__(self, row: Row) -> None:
        self.row = row
        self._matches = {at: m for at, cell in enumerate(row.cells) if (m := likely_field(cell))}
        self.fitting = self._best(without=set())
        self.seats = _seats(row)

    def score(self) -> int:
        if any(map(names_a_district, self.row.filled)):
            return 0
        if self.seats:
            return len(self.seats) + 1
        exact = {field for field, rank in self._matches.values() if rank < _LOOSE}
        asks_name = "name" in self.fitting and len(self.row.filled) > 1
        is_header = asks_name or exact & {"name", "district"} or len(exact) > 1
        return len(self.fitting) if is_header else 0

    def shared_columns(self) -> dict[str, int]:
        """Return the columns that hold for every seat. An untitled first one is the district."""
        best = self._best(without={at for seat in self.seats for at in seat.values()})
        untitled = {} if self.row.cell(0) else {"district": 0}
        return untitled | {field: columns[0] for field, columns in best.items() if field in FIELDS}

    def _best(self, without: set[int]) -> dict[str, list[int]]:
        ranked: dict[str, dict[int, list[int]]] = {}
        for column, (field, rank) in self._matches.items():
            if column not in without:
                ranked.setdefault(field, {}).setdefault(rank, []).append(column)
        return {field: by_rank[min(by_rank)] for field, by_rank in ranked.items()}


def _seats(row: Row) -> list[dict[str, int]]:
    """Return the columns of each tribute in a row that holds several, as "Female", "Male"."""
    found: dict[str, dict[str, int]] = {}
    for column, header in enumerate(row.cells):
        words = plain_words(re.sub(r"[()#]", " ", header))
        seat = _SEAT.search(words)
        if seat and (field := exact_field(words.replace(seat[0], "").strip() or "name")) in FIELDS:
            found.setdefault(seat[0], {}).setdefault(field, column)
    named = [columns for columns in found.values() if "name" in columns]
    return named if len(named) > 1 else []


def find_header(rows: Sequence[Row]) -> Header | None:
    if (at := best_header(rows, lambda row: Header(row).score())) is None:
        return None
    best = Header(rows[at])
    # One familiar word far down is a tribute called Player, not a header.
    above_are_titles = all(len(row.filled) == 1 for row in rows[:at])
    return best if best.score() > 1 or above_are_titles else None


def tribute_in(row: Row, columns: Columns) -> dict[str, str]:
    values = {field: row.cell(column) for field, column in columns.items()}
    return values | {"name": f"{values['name']} {values.pop('surname', '')}".strip()}


def by_header(header: Header, width: int, reading: Reading) -> Columns:
    """Return each field's column, and that of surnames where the names are first names."""
    reading.headers = [header.row.cell(at) or f"Column {at + 1}" for at in range(width)]
    settle_columns(reading, {field: columns[0] for field, columns in header.fitting.items()})
    for field, label in FIELDS.items():
        if field not in reading.chosen and len(tied := header.fitting.get(field, [])) > 1:
            cause = f"Columns {listed(str(at + 1) for at in tied)} could each be “{label}”."
            cure = "Rename all but one, or choose the column."
            reading.refuse(header.row.number or None, cause, cure)
    columns = dict(reading.columns)
    if re.fullmatch("(first |given )?name", plain_words(header.row.cell(columns["name"]))):
        columns["surname"] = header.fitting.get("surname", [None])[0]
    note_unread(reading.headers, columns.values(), reading)
    return columns


def note_unread(headers: Sequence[str], read: Collection[int | None], reading: Reading) -> None:
    if unused := [quoted(header) for at, header in enumerate(headers) if at not in read]:
        reading.notes.append(f"Columns that were not read: {listed(unused)}.")


def settle_columns(reading: Reading, guessed: Columns) -> None:
    free = {field: at for field, at in guessed.items() if at not in reading.chosen.values()}
    for field, label in FIELDS.items():
        column = reading.columns[field] = reading.chosen.get(field, free.get(field))
        if column is not None and column not in range(len(reading.headers)):
            raise InputError(f"The column chosen for “{label}” is gone. Choose it again.")
    if reading.columns["name"] is None:
        reading.refuse(None, *NO_NAMES)
