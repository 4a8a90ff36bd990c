"""What the host is shown of a file or a paste, before anything is saved."""

from gamemaker.files.exports import csv_text
from gamemaker.files.inbox.imported import Imported, NearMatch, Unmatched
from gamemaker.files.inbox.matching import Matcher
from gamemaker.files.inbox.replies import FIELDS as REPLY_FIELDS
from gamemaker.files.inbox.tally import FIELDS as TALLY_FIELDS
from gamemaker.files.inbox.voters import read_voters
from gamemaker.files.roster import preview_roster
from gamemaker.files.roster.reading import FIELDS as ROSTER_FIELDS
from gamemaker.season.season import Season

__all__ = [
    "ENCODINGS",
    "REPLY_FIELDS",
    "ROSTER_FIELDS",
    "TALLY_FIELDS",
    "Imported",
    "NearMatch",
    "Unmatched",
    "csv_text",
    "preview_roster",
    "preview_voters",
]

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


def preview_voters(season: Season, pasted: str) -> Imported[str]:
    return read_voters(pasted, Matcher((each.name for each in season.tributes()), season.handles))
