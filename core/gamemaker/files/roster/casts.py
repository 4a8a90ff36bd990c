"""Casts saved by other programs: BrantSteele, the nguh.org simulator and wheelofnames.com."""

import json
import re
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from gamemaker.common.text import name_key
from gamemaker.errors import InputError
from gamemaker.files.roster.checks import Reading, quoted
from gamemaker.files.roster.headers import exact_field
from gamemaker.files.roster.records import cell_text, read_records

_COLOUR_LINE = re.compile(r"^ *#[0-9A-Fa-f]{6} +\d+ +\d+[ \t]*$", re.MULTILINE)
_PRONOUNS = {"m": "he/him", "f": "she/her", "c": "they/them"}
_LINES_A_TRIBUTE = 5
_NO_CAST = "This JSON file holds no list of tributes. Export the cast again, or paste the names."


def is_brantsteele(text: str) -> bool:
    """Return whether the text has the colour line that follows a district's name."""
    return bool(_COLOUR_LINE.search(text))


def read_brantsteele(text: str) -> Reading:
    """Read blocks of lines: two for a district, five for a tribute."""
    lines = [line.strip() for line in text.split("\n")]
    reading, district = Reading(), None
    for filled, group in groupby(enumerate(lines, 1), key=lambda line: bool(line[1])):
        block = list(group) if filled else []
        while block:
            if len(block) > 1 and _COLOUR_LINE.match(block[1][1]):
                district, length = block[0][1], 2
            elif district is None:
                length = 1
            elif len(block) > 2 and block[2][1].isdecimal():
                reading.add(block[0][0], {"name": block[0][1], "district": district})
                length = _LINES_A_TRIBUTE
            else:
                cure = "Give a name, a nickname, a gender number and two images, one a line."
                reading.refuse(block[0][0], f"{quoted(block[0][1])} is incomplete. {cure}")
                length = len(block)
            del block[:length]
    return reading


def is_json(text: str) -> bool:
    """Return whether the text opens as JSON does, and not as a name such as "[x] Rue"."""
    return bool(re.match(r'\s*(\{\s*["}]|\[\s*["{\]])', text))


def read_json(text: str, chosen: Mapping[str, int | None]) -> Reading:
    """Read a simulator's cast, a wheel, or a plain list of names or records."""
    document = _parse(text)
    if isinstance(document, list):
        return read_records(document, chosen)
    if "characters" in document:
        return _read_characters(_objects(document["characters"]))
    if "wheelConfigs" in document:
        return _read_wheels(_objects(document["wheelConfigs"]))
    if "entries" in document:
        return _read_wheels([document])
    for key, value in document.items():
        if isinstance(value, list) and (key == "roster" or exact_field(key)):
            return read_records(value, chosen)
    raise InputError(_NO_CAST)


def _parse(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise InputError(f"The JSON is damaged{where}. Export the file again.") from error


def _objects(value: object) -> list[dict[str, Any]]:
    if not isinstance(value, list) or not all(isinstance(item, dict) for item in value):
        raise InputError(_NO_CAST)
    return value


def _read_characters(characters: list[dict[str, Any]]) -> Reading:
    reading = Reading()
    for number, character in enumerate(characters, 1):
        gender = cell_text(character.get("gender_select")).strip().lower()
        own = cell_text(character.get("pronoun_str")) if gender == "other" else ""
        name = cell_text(character.get("name"))
        reading.add(number, {"name": name, "pronouns": _PRONOUNS.get(gender, own)})
    return reading


def _read_wheels(wheels: list[dict[str, Any]]) -> Reading:
    reading, seen = Reading(), set()
    if len(wheels) > 1:
        reading.notes.append(f"The names of all {len(wheels)} wheels were read.")
    entries = [entry for wheel in wheels for entry in _objects(wheel.get("entries"))]
    for number, entry in enumerate(entries, 1):
        name = cell_text(entry.get("text"))
        disabled = cell_text(entry.get("enabled")).lower() in ("false", "0")
        if not disabled and name_key(name) not in seen:
            seen.add(name_key(name))
            reading.add(number, {"name": name})
    return reading
