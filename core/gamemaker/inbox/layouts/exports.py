"""A chat that was exported as a table or as JSON: anything with a sender, a time and a text."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from gamemaker.errors import InputError
from gamemaker.files.table import Row, Table
from gamemaker.inbox.messages import Message
from gamemaker.roster.headers import plain_words

_FIELDS = {
    "who": r"(?:author|sender|from|user|owner)(?: ?(?:user ?)?name)?|username|(?:nick)?name|handle",
    "text": r"content|(?:message |comment )?text|message|body|comment",
    "sent": r"time ?(?:stamp)?(?: ms)?|date(?: ?time)?|created(?: at)?|sent(?: at)?",
}
_NAMES = ("nickname", "username", "name")
_SPOKEN = ("default", "reply", "message", "generic", "0", "19")
NO_CHAT = "This JSON holds no messages with a sender and a text. Export the chat, or paste it."
_DEEPEST = 4


def as_a_table(text: str) -> Table:
    """Return the longest list of records, without the app's own notices."""
    try:
        records = max(_lists(json.loads(text), _DEEPEST), key=len)
    except (ValueError, RecursionError):
        raise InputError(NO_CHAT) from None
    records = [each for each in records if str(each.get("type", 0)).casefold() in _SPOKEN]
    records = [_marked(each) for each in records]
    keys = list(dict.fromkeys(key for each in records for key in each))[:100]
    rows = ([_cell(each.get(key)) for key in keys] for each in records)
    return Table(tuple(Row(n, tuple(cells)) for n, cells in enumerate([keys, *rows])))


def _marked(record: dict[str, Any]) -> dict[str, Any]:
    """A forwarded message is not its sender's own words, as it says when it is copied."""
    if not any(key.startswith("forward") and value for key, value in record.items()):
        return record
    texts = (key for key in record if re.fullmatch(_FIELDS["text"], plain_words(key)))
    return record | {key: ["Forwarded\n", record[key]] for key in texts}


def _lists(value: Any, depth: int) -> Iterator[list[dict[str, Any]]]:
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        if any(re.fullmatch(_FIELDS["text"], plain_words(key)) for each in value for key in each):
            yield value
    elif isinstance(value, dict) and depth:
        for inner in value.values():
            yield from _lists(inner, depth - 1)


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        inner = _cell(next((value[key] for key in (*_NAMES, "text") if value.get(key)), None))
        return f"~~{inner}~~" if value.get("type") == "strikethrough" else inner
    if isinstance(value, list):
        return "".join(map(_cell, value))
    text = "" if value is None else str(value)
    # Instagram writes each byte of a letter as a letter of its own.
    with suppress(UnicodeError):
        return text.encode("latin-1").decode()
    return text.encode(errors="replace").decode()


def messages(table: Table) -> list[Message] | None:
    """Return None unless it is a chat. A form with a column of remarks has more questions."""
    header, *rows = table.rows
    titles = list(map(plain_words, header.cells))
    columns = {
        field: next((at for at, title in enumerate(titles) if re.fullmatch(words, title)), None)
        for field, words in _FIELDS.items()
    }
    asks = (
        re.search(r"\?|\b(?:answer|ate|eat|drank|drink|tribute|sponsors?)\b", c.lower())
        for c in header.cells
    )
    if columns["who"] is None or columns["text"] is None or any(asks):
        return None
    return [
        Message(
            row.number, row.cell(columns["who"]).strip(), text, _stamp(row.cell(columns["sent"]))
        )
        for row in rows
        if (text := row.cell(columns["text"]).strip())
    ]


def _stamp(cell: str) -> str:
    if not (found := re.fullmatch(r"([0-9]{10})(?:[0-9]{3})?(?:\.[0-9]+)?", cell)):
        return cell
    return datetime.fromtimestamp(int(found[1]), UTC).isoformat()
