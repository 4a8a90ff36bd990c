"""Turning bytes into text, whichever program saved them."""

import re

from gamemaker.errors import InputError
from gamemaker.files.source import SAVE_AGAIN

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A roster is too short to tell old code pages apart: any other one garbles some Western names.
_CODE_PAGE = "cp1252"
_NOT_TEXT = f"The file is damaged, or is not text or a workbook. {SAVE_AGAIN}"
_CHOOSE = "choose another encoding in the preview, or with `encoding=` or --encoding"
GUESSED = f"The file was taken to be Windows-1252. If a letter looks wrong, {_CHOOSE}."


def decode(data: bytes, encoding: str | None = None) -> tuple[str, bool]:
    """Return the text with plain line ends, and whether its encoding was a guess."""
    codec = _detected(data) if encoding is None else encoding
    wrong = InputError(f"The file is not {codec} text. Save it as UTF-8, or {_CHOOSE}.")
    try:
        text = data.decode(codec).rstrip("\x00\x1a").replace("\ufeff", "")
    except UnicodeError:
        raise wrong from None
    except (LookupError, TypeError, ValueError):
        raise InputError(f"“{codec}” is not an encoding. Give one such as “cp1252”.") from None
    if re.search(r"[\x00-\x08\x0e-\x1a]", text):
        raise wrong if encoding else InputError(_NOT_TEXT)
    # Nearly any bytes pass for UTF-16, but their line ends do not survive it.
    if encoding and b"\n" in data and "\n" not in text:
        raise wrong
    return re.sub("\r{0,2}\n|[\r\u2028\u2029]", "\n", text), not encoding and codec == _CODE_PAGE


def _detected(data: bytes) -> str:
    import chardet

    found = chardet.detect(
        data,
        max_bytes=len(data.rstrip(b"\x00\x1a")) or 1,  # All but the padding of old programs.
        include_encodings=("ascii", *_UNICODE, _CODE_PAGE),
        compat_names=False,
    )
    if found["encoding"] is None:
        raise InputError(_NOT_TEXT)
    return found["encoding"]
