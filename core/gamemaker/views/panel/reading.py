"""What the host is shown of a file or a paste, before anything is saved."""

from gamemaker.files.encoding import ENCODINGS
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


def preview_voters(season: Season, pasted: str) -> Imported[str]:
    return read_voters(pasted, Matcher((each.name for each in season.tributes()), season.handles))
