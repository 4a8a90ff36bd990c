"""Turning bytes into text, whichever program saved them."""

import re

from gamemaker.errors import InputError
from gamemaker.files.source import SAVE_AGAIN

ENCODINGS: dict[str, str] = {
    "utf-8": "Any language (UTF-8)",
    "utf-16": "Excel's “Unicode Text” (UTF-16)",
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European, from an older Mac (Mac Roman)",
    "cp850": "Western European, from Excel's “MS-DOS” CSV (code page 850)",
    "cp1250": "Central European (Windows-1250)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp874": "Thai (Windows-874)",
    "cp932": "Japanese (Shift JIS)",
    "cp949": "Korean (Windows-949)",
    "gb18030": "Simplified Chinese (GB 18030)",
    "cp950": "Traditional Chinese (Big5)",
}

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A roster is too short to tell old code pages apart: any other one garbles some Western names.
_CODE_PAGE = "cp1252"
_NOT_TEXT = "The file is damaged, or is not text or a workbook."
_CHOOSE = "choose another encoding in the preview, or with `encoding=` or --encoding"
GUESSED = f"The file was taken to be Windows-1252. If a letter looks wrong, {_CHOOSE}."


def decode(data: bytes, encoding: str | None = None, cure: str = SAVE_AGAIN) -> tuple[str, bool]:
    """Return the text with plain line ends, and whether its encoding was a guess."""
    codec = detected(data, cure) if encoding is None else encoding
    named = ENCODINGS.get(str(codec), codec)
    wrong = InputError(f"The file cannot be read as “{named}”. Save it as UTF-8, or {_CHOOSE}.")
    try:
        text = data.decode(codec).rstrip("\x00\x1a").replace("\ufeff", "")
    except UnicodeError:
        raise wrong from None
    except (LookupError, TypeError, ValueError):
        raise InputError(f"“{codec}” is not an encoding. Give one such as “cp1252”.") from None
    if re.search(r"[\x00-\x08\x0e-\x1a]", text):
        raise wrong if encoding else InputError(f"{_NOT_TEXT} {cure}")
    # Nearly any bytes pass for UTF-16, but their line ends do not survive it.
    if encoding and b"\n" in data and "\n" not in text:
        raise wrong
    for line_end in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return text, not encoding and codec == _CODE_PAGE


def detected(data: bytes, cure: str) -> str:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data.rstrip(b"\x00\x1a")) or 1,  # All but the padding of old programs.
        include_encodings=("ascii", *_UNICODE, _CODE_PAGE),
        compat_names=False,
    )
    if found["encoding"] is None:
        raise InputError(f"{_NOT_TEXT} {cure}")
    return found["encoding"]
