"""Turning bytes into text, whichever program saved them."""

import codecs
import re
from contextlib import suppress

from gamemaker.errors import InputError
from gamemaker.files.source import SAVE_AGAIN

_NOT_TEXT = f"The file is damaged, or is not text or a workbook. {SAVE_AGAIN}"
_SAMPLE = 50_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A roster is too short for a statistical guess, so Excel's usual code pages are tried first.
_USUAL_CODE_PAGES = ("cp1252", "mac_roman", "cp1250", "cp850", "cp1251")
_GARBLED = re.compile(
    r"[a-z][À-ÖØ-ÞŠŽŒŸ]"  # a capital inside a word
    r"|[\xa1-\u02ff\u2010-\u25ff]{4}"  # nothing but accents and signs
    r"|[A-Za-z][А-я]|[А-я][A-Za-z]|[а-я][А-Я]"  # noqa: RUF001
    r"|[A-Za-z][‘‚„‰†‡ˆ˜‹¡¿]"  # noqa: RUF001
    r"|[A-Za-z][¢-¬¯-³µ-¾•™∞-≥─-▓]+[A-Za-z]|[¢-¥¹³¯∞-≥─-▓][a-z]|[a-z][¹³∞-≥─-▓]"
)


def decode(data: bytes) -> tuple[str, bool]:
    """Return the text with plain line ends, and whether its encoding had to be guessed."""
    text = _as_unicode(data)
    guessed = text is None
    if text is None:
        text = _as_code_page(data)
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    if re.search(r"[\x00-\x08\x0e-\x1a]", text):
        raise InputError(_NOT_TEXT)
    return re.sub("\r{0,2}\n|[\r\u2028\u2029]", "\n", text), guessed


def _as_unicode(data: bytes) -> str | None:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and b"\x00" in data.rstrip(b"\x00"):
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
        if data.count(0) * 10 < len(data):
            raise InputError(_NOT_TEXT)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise InputError(_NOT_TEXT) from None
        return None


def _as_code_page(data: bytes) -> str:
    data = data.removeprefix(codecs.BOM_UTF8)
    with suppress(UnicodeError):
        if not _GARBLED.search(text := _as_mixed(data), endpos=_SAMPLE):
            return text
    for code_page in _USUAL_CODE_PAGES:
        with suppress(UnicodeError):
            if not _GARBLED.search(text := data.decode(code_page), endpos=_SAMPLE):
                return text

    from charset_normalizer import from_bytes

    if guess := from_bytes(data[:_SAMPLE].rsplit(b"\n", 1)[0]).best():
        with suppress(UnicodeError):
            return data.decode(guess.encoding)
    raise InputError("The letters in this file cannot be made out. Save it as “CSV UTF-8”.")


def _as_mixed(data: bytes) -> str:
    """Read a UTF-8 file to which a Windows program added some lines."""
    lines = data.splitlines()
    foreign = {line for line in set(lines) if line.decode(errors="ignore").encode() != line}
    return "\n".join(line.decode("cp1252" if line in foreign else "utf-8") for line in lines)
