"""Working out which column of a file of replies holds what."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from gamemaker.files.inbox.imported import naming_columns
from gamemaker.files.inbox.matching import Matcher
from gamemaker.files.inbox.reply_cells import Options, is_blank, plain, ticked, yes_or_no
from gamemaker.files.roster.headers import likely_field, plain_words
from gamemaker.files.table import Row

MEALS = ("ate", "drank")
DEEDS = (*MEALS, "cornucopia")

_HEADERS = {
    "answer": r"\b(answers?|choice|option|vote|reply|response|respuesta|reponse|antwort)\b",
    "ate": r"\b(eat|ate|eaten|eating|food|fed|meal)\b",
    "drank": r"\b(drink|drank|drunk|drinking|water)\b",
    "cornucopia": r"\bcornucopia\b",
    "ticked": r"\ball that apply\b|^(actions?|today i)\b",
}
_REMARKS = re.compile(r"^(any |other )*(notes?|comments?|remarks?|why|reason|anything else)\b")
_SAMPLE = 200


def header_fields(header: str, question: str) -> list[str]:
    """Return the fields that a header's words point to."""
    words = plain(re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", header))
    if question and plain(question).rstrip("?") in words:
        return ["answer"]
    # A checkbox grid has a column for each box, as in "Food and water [Eat]".
    box = re.search(r"\[([^\[\]]+)\]$", words)
    return [field for field, word in _HEADERS.items() if re.search(word, box[1] if box else words)]


def name_rank(header: str, wanted: str = "name") -> int | None:
    """Return how well a header says whose row it is. Lower is better."""
    words = plain_words(header)
    if match := likely_field(header):
        return match[1] if match[0] == wanted else None
    asks_who = wanted == "name" and re.search(r"^(who|to|for)$|^who are|\b(name|tribute)$", words)
    return 200 if asks_who else None


def header_score(row: Row, question: str, options: Options) -> int:
    if any(yes_or_no(cell) is not None or options.named(cell) for cell in row.filled):
        return 0
    names = any(name_rank(c, field) is not None for c in row.filled for field in ("name", "handle"))
    others = sum(bool(header_fields(cell, question)) for cell in row.filled)
    return names + others if len(row.filled) > 1 and (names or others > 1) else 0


def fitting_columns(
    headers: Sequence[str], rows: Sequence[Row], question: str, options: Options, matcher: Matcher
) -> tuple[dict[str, list[int]], list[int]]:
    """Return the columns that fit each field, and those of yes and no that fit none."""
    who = _whose_columns(headers, rows, matcher)
    taken = {*who["name"], *who["handle"]}
    fitting, by_content, unexplained = defaultdict(list, who), [], []
    for column, header in enumerate(headers):
        fields = header_fields(header, question)
        if column in taken or (fields != ["answer"] and _REMARKS.match(plain(header))):
            continue
        cells = [cell for row in rows[:_SAMPLE] if not is_blank(cell := row.cell(column))]
        deeds = [field for field in fields if field in DEEDS]
        truths = _mostly(cells, lambda cell: yes_or_no(cell) is not None)
        answers = _mostly(cells, lambda cell: bool(options.take(cell)[0]))
        boxes = _mostly(cells, lambda cell: bool(ticked(options.take(cell)[1])[0]))
        named = {deed for cell in cells for deed in ticked(cell)[0]}
        if fields == ["answer"]:
            fitting["answer"].append(column)
        elif deeds and (truths or (len(fields) == 1 and not answers and len(named) < 2)):
            for deed in deeds:
                fitting[deed].append(column)
        elif boxes or (not answers and ("ticked" in fields or len(deeds) > 1)):
            fitting["ticked"].append(column)
        elif answers:
            by_content.append(column)
        elif truths:
            unexplained.append(column)
    labelled = [c for c in fitting["answer"] if any(options.take(r.cell(c))[0] for r in rows)]
    fitting["answer"] = labelled or by_content or fitting["answer"]
    return fitting, unexplained


def _whose_columns(
    headers: Sequence[str], rows: Sequence[Row], matcher: Matcher
) -> dict[str, list[int]]:
    names, handles = (
        {at: rank for at, h in enumerate(headers) if (rank := name_rank(h, field)) is not None}
        for field in ("name", "handle")
    )
    return {
        "name": naming_columns(headers, rows, matcher, names) if names or not handles else [],
        "handle": naming_columns(headers, rows, matcher, handles)[:1] if handles else [],
    }


def _mostly(cells: Sequence[str], test: Callable[[str], bool]) -> bool:
    return bool(cells) and sum(map(test, cells)) * 2 >= len(cells)
