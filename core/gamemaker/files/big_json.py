"""Reading JSON of any size, while giving up early on a large file of something else."""

import io
import json
import re
from collections.abc import Callable, Iterator
from typing import Any

WINDOW = 1024 * 1024
"""A value of up to this many characters is read in one go, and a longer one part by part."""
_DEEPEST, _MOST_KEYS = 8, 1000
_SPACE = re.compile(r"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


class BrokenError(ValueError):
    """Its argument says where the text stops being JSON."""


def load(data: bytes, belongs: Callable[[Any], bool]) -> Any:
    """Return the value. Raise ValueError at the first item of a long list that does not belong."""
    try:
        return _Reader(data, json.detect_encoding(data), belongs).whole()
    except UnicodeError:
        return _Reader(data, "cp1252", belongs).whole()


class _Reader:
    def __init__(self, data: bytes, encoding: str, belongs: Callable[[Any], bool]) -> None:
        self._rest = io.TextIOWrapper(io.BytesIO(data), encoding)
        self._belongs = belongs
        self._text, self._at, self._ended = "", 0, False
        self._line, self._column = 1, 1

    def whole(self) -> Any:
        value = self._value(0)
        if self._peek().strip("\x00\x1a"):
            raise self._broken(self._at)
        return value

    def _peek(self) -> str:
        """Return the next character that is not a space, with a window of text ready behind it."""
        while True:
            space = _SPACE.match(self._text, self._at)
            self._at = space.end() if space else self._at
            if self._ended or len(self._text) - self._at >= WINDOW:
                return self._text[self._at : self._at + 1]
            self._line, self._column = self._place(self._at)
            more = self._rest.read(WINDOW)
            self._text, self._at, self._ended = self._text[self._at :] + more, 0, len(more) < WINDOW

    def _value(self, depth: int) -> Any:
        opening = self._peek()
        try:
            value, self._at = _DECODER.raw_decode(self._text, self._at)
        except json.JSONDecodeError as error:
            if self._ended or opening not in "[{" or depth > _DEEPEST:
                raise self._broken(error.pos) from None
            return self._list(depth + 1) if opening == "[" else self._object(depth + 1)
        return value

    def _list(self, depth: int) -> list[Any]:
        items = []
        for _ in self._items("]"):
            items.append(self._value(depth))
            if not self._belongs(items[-1]):
                raise ValueError("This list is of something else.")
        return items

    def _object(self, depth: int) -> dict[str, Any]:
        values = {}
        for number, _ in enumerate(self._items("}")):
            key = self._value(depth)
            self._take(":")
            if number > _MOST_KEYS or not isinstance(key, str):
                raise ValueError("This object is of something else.")
            values[key] = self._value(depth)
        return values

    def _items(self, closing: str) -> Iterator[None]:
        self._at += 1
        yield
        while self._take("," + closing) == ",":
            yield

    def _take(self, allowed: str) -> str:
        if not (found := self._peek()) or found not in allowed:
            raise self._broken(self._at)
        self._at += 1
        return found

    def _place(self, at: int) -> tuple[int, int]:
        lines, start = self._text.count("\n", 0, at), self._text.rfind("\n", 0, at)
        return self._line + lines, at - start if lines else self._column + at

    def _broken(self, at: int) -> BrokenError:
        return BrokenError("line {}, column {}".format(*self._place(at)))
