"""Casts saved by other programs: BrantSteele, the nguh.org simulator and wheelofnames.com."""

import json
import re
from itertools import groupby
from typing import Any

from gamemaker.common.text import listed, name_key
from gamemaker.errors import InputError
from gamemaker.files.archive import FORMAT
from gamemaker.files.source import MOST_COLUMNS
from gamemaker.roster.headers import exact_field
from gamemaker.roster.reading import Reading, quoted
from gamemaker.roster.records import cell_text, read_records

COLOUR_LINE = re.compile(r"^ *#[0-9A-Fa-f]{6} +\d+ +\d+[ \t]*$", re.MULTILINE)
_PRONOUNS = {"m": "he/him", "f": "she/her", "c": "they/them"}
_LINES_A_TRIBUTE = 5
_NO_CAST = "This JSON file holds no list of tributes. Export the cast again, or paste the names."


def read_brantsteele(text: str, reading: Reading) -> None:
    """Read blocks of lines: a name and a colour line for a district, five lines for a tribute."""
    lines = enumerate((line.strip() for line in text.split("\n")), 1)
    district = None
    for filled, group in groupby(lines, key=lambda line: bool(line[1])):
        block = list(group) if filled else []
        while block:
            number, name = block[0]
            if len(block) > 1 and COLOUR_LINE.match(block[1][1]):
                district, length = name, 2
            elif district is None:
                length = 1
            elif len(block) > 2 and block[2][1].isdecimal():
                reading.add_literally(number, name, district=district)
                length = _LINES_A_TRIBUTE
            else:
                cure = "Give a name, a nickname, a gender number and two images, one a line."
                reading.refuse(number, f"{quoted(name)} is incomplete.", cure)
                break
            del block[:length]


def read_json(text: str, reading: Reading) -> None:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"The JSON is damaged{where}. Export the file again.") from error
    if isinstance(document, list):
        return read_records(document, reading)
    if document.get("format") == FORMAT:
        raise InputError(
            "This is a whole season's export, not a roster. "
            "Import it on the Seasons page, and start the next season from it."
        )
    if "characters" in document:
        return _read_characters(_objects(document["characters"]), reading)
    if "wheelConfigs" in document or "entries" in document:
        return _read_wheels(_objects(document.get("wheelConfigs", [document])), reading)
    inner = [value for value in document.values() if isinstance(value, dict)]
    document = {key: value for each in (*inner, document) for key, value in each.items()}
    casts = [key for key, value in document.items() if _is_a_cast(key, value)]
    if len(casts := [key for key in casts if exact_field(key) == "name"] or casts) > 1:
        lists = listed(map(quoted, casts[:5]), "or")
        raise InputError(f"The tributes could be {lists}. Keep only one such list in the file.")
    if not casts:
        raise InputError(_NO_CAST)
    return read_records(document[casts[0]], reading)


def _is_a_cast(key: str, value: object) -> bool:
    if not isinstance(value, list) or not value:
        return False
    titles = [key, *(value[0] if isinstance(value[0], dict) else ())]
    return key in ("roster", "cast") or "name" in map(exact_field, titles[:MOST_COLUMNS])


def _objects(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise InputError(_NO_CAST)
    return value


def _read_characters(characters: list[dict[str, Any]], reading: Reading) -> None:
    for number, character in enumerate(characters, 1):
        gender = cell_text(character.get("gender_select")).lower()
        own = cell_text(character.get("pronoun_str")) if gender == "other" else ""
        name = cell_text(character.get("name"))
        reading.add_literally(number, name, pronouns=_PRONOUNS.get(gender, own))


def _read_wheels(wheels: list[dict[str, Any]], reading: Reading) -> None:
    if len(wheels) > 1:
        reading.notes.append(f"The names of all {len(wheels)} wheels were read.")
    entries = [entry for wheel in wheels for entry in _objects(wheel.get("entries"))]
    seen = set()
    for number, entry in enumerate(entries, 1):
        name = cell_text(entry.get("text"))
        disabled = cell_text(entry.get("enabled")).lower() in ("false", "0")
        if not disabled and name_key(name) not in seen:
            seen.add(name_key(name))
            reading.add_literally(number, name)
