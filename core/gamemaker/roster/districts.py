"""The ways in which people write a district."""

import re
import unicodedata

_NUMBER_WORDS = [
    *("one", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "eleven", "twelve", "thirteen"),
]
_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii", "xiii"]
_WORD = r"(?:district|distrikt|distrito|distretto|dystrykt|dist\.?)"
_NUMBER = rf"(?:\d{{1,3}}(?!\d)|(?:{'|'.join(_NUMBER_WORDS)})\b)"
_ORDINAL = r"\d{1,2}(?:st|nd|rd|th) district"
_ROMAN = rf"district (?:{'|'.join(_NUMERALS)})\b"

GENDER = r"(?:female|male|girl|boy|woman|man|non-?binary|nb|f|m|[♀♂]\ufe0f?)(?![\w'’.])"
_GENDER_AFTER = rf"(?:(?:['’]s)?[ ,/_–-]{{0,3}}\(?{GENDER}(?: tribute)?\)?| tribute(?: [12ab]\b)?)?"
_GENDER_BEFORE = rf"(?:{GENDER}(?: tribute)?(?: from| of)?[ ,/–-]{{1,3}})?"

# A district that cannot be mistaken for a plain number: "District 1", "D1F", "D2 (male)".
NAMED_DISTRICT = (
    rf"{_GENDER_BEFORE}(?:{_WORD}(?:: ?|[ _-])?#?{_NUMBER}|d[ -]?\d{{1,3}}|{_ORDINAL}|{_ROMAN})"
    rf"{_GENDER_AFTER}"
)

_ANY_DISTRICT = re.compile(
    rf"{_GENDER_BEFORE}(?:{_WORD}|d)?:?[ _-]?['#]?({_NUMBER})(?:[.,]0+)?{_GENDER_AFTER}:?", re.I
)
_TRADE = re.compile(
    r"(?i)\W+(?:luxury|masonry|technology|electronics|fishing|power|transport(?:ation)?|lumber"
    r"|textiles|grain|livestock|agriculture|coal(?: mining)?|mining|tributes)\)?$"
)
_AROUND_A_SEAT = re.compile(
    r"(?i)[()\[\]:?*]|\b(?:name(?: of)?|who(?: is|['’]s)|the|your)\b|(?<=\d) ?(?:[ab]|#[12])\W*$"
)
_CAPITOL = re.compile(rf"((?:the )?capitol){_GENDER_AFTER}", re.I)


def district_label(text: str) -> str:
    """Return "1" for "D1", "District One", "01", "1.0" or "1F", and any other label as typed."""
    if re.fullmatch(r"\d(\.\d+)?E\+0[01]", text, re.I):  # A spreadsheet's scientific format.
        text = f"{float(text):g}"
    if capitol := _CAPITOL.fullmatch(text):
        return capitol[1]
    if not (match := _ANY_DISTRICT.fullmatch(_in_digits(text))):
        return text
    number = match[1].casefold()
    if number.isdecimal():
        return str(int(number))
    return str(_NUMBER_WORDS.index(number) + 1) if number in _NUMBER_WORDS else text


def _in_digits(text: str) -> str:
    """Return "District 2" for "2nd District" and "District II"."""
    text = re.sub(_ORDINAL, lambda m: "District " + re.sub(r"\D", "", m[0]), text, flags=re.I)
    roman = re.search(_ROMAN, text, re.I | re.A)
    number = _NUMERALS.index(roman[0].split()[1].lower()) + 1 if roman else 0
    return text.replace(roman[0], f"District {number}") if roman else text


def is_district(text: str) -> bool:
    return names_a_district(text) or district_label(text).isdecimal()


def names_a_district(text: str) -> bool:
    """Return whether the text is a district and says so, as "D1" does and "1" does not."""
    return bool(re.fullmatch(rf"{NAMED_DISTRICT}:?", text, re.I) or _CAPITOL.fullmatch(text))


def district_of_heading(text: str) -> str:
    """Return the district of a line that names only that, in whatever letters or frame."""
    bare = re.sub(r"^[\W_]+|(?:[^\w)]|_)+$", "", unicodedata.normalize("NFKC", text[:200]))
    return bare if names_a_district(bare := _TRADE.sub("", bare)) else ""


def district_of_seat(header: str) -> str:
    """Return the district of a header such as "District 1", "Boy (D2)" or "3F"."""
    seat = " ".join(_AROUND_A_SEAT.sub(" ", header[:200]).split())
    return seat if names_a_district(seat) or re.fullmatch(rf"(?i)\d\d? ?{GENDER}", seat) else ""
