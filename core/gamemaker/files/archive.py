"""A season as versioned JSON, as docs/storage.md specifies it."""

import base64
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from gamemaker.arena import events as arena
from gamemaker.arena.respelling import respelt, respelt_names
from gamemaker.chance.proof import sha256
from gamemaker.common.entry import CORRUPT_LOG_ERRORS, Entry
from gamemaker.common.limits import LARGEST_EXPORT, MOST_VALUES_ON_A_SERVER
from gamemaker.common.look import Look
from gamemaker.common.preferences import PRIVATE, Preferences
from gamemaker.common.sign_up import SignUp
from gamemaker.common.text import tidy
from gamemaker.errors import GamemakerError, InputError, RuleError
from gamemaker.files.encoding import detected
from gamemaker.files.scarce_memory import SCARCE, one_at_a_time
from gamemaker.files.source import Source, read_any
from gamemaker.training import events as training

FORMAT, VERSION = "gamemaker-season", 3
_TIDY_SINCE = 3
_CURE = "Use the file exactly as it was exported, or export it again."
_LIMIT = f"An export holds at most {LARGEST_EXPORT // 2**20} MB."
_LARGEST_INDENTED = 10 * 1024 * 1024
_FEWEST_BYTES_A_VALUE = 6
_BEFORE_ANY_TEXT = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"
"""Byte order marks, the padding of wide letters, and spaces."""
_NOT_OURS = "This is not a season's export. Choose a .json file that Gamemaker exported."

E = TypeVar("E")
M = TypeVar("M", bound=BaseModel)
Moment = Annotated[float, Field(ge=0, le=2**35)]


@dataclass(frozen=True)
class Player:
    tribute: int
    handle: str
    portrait: bytes | None
    nicknames: Sequence[str] = ()
    erased: bool = False


@dataclass(frozen=True)
class Archive:
    """All of one season, apart from any file."""

    name: str
    log: Sequence[Entry[arena.Event]]
    players: Sequence[Player]
    tables: Sequence[tuple[str, Sequence[Entry[training.Event]]]]
    look: Look
    preferences: Preferences
    applicants: Sequence[tuple[SignUp, bytes | None]]
    """Each with their portrait, and without their link."""


class _Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)
    check: str


class _Entry(_Stored):
    at: Moment
    author: str
    starts_at: Moment
    reveal_at: Moment
    events: list[Any] = Field(min_length=1)


class _Player(_Stored):
    tribute: int
    handle: str
    portrait: str | None
    nicknames: list[str] = []
    erased: bool = False


class _Applicant(_Stored):
    id: str = Field(pattern="^[0-9a-f]{32}$")
    name: str
    handle: str
    pronouns: str
    district: str
    notes: str
    declined: bool
    fingerprint: str = Field(pattern="^[0-9a-f]{0,64}$")
    joined: bool
    portrait: str | None


class _Look(_Stored):
    theme: str
    accent: str | None
    logo: str | None
    background: str | None


class _Table(_Stored):
    name: str
    log: list[Any] = Field(min_length=1)


class _Season(_Table):
    format: str
    version: int
    players: list[Any]
    tables: list[Any]
    applicants: list[Any] = []
    look: Any = None
    preferences: dict[str, Any] = {}


def _check(values: dict[str, Any], after: str) -> str:
    content = {key: value for key, value in values.items() if key != "check"}
    written = json.dumps(content, separators=(",", ":"), check_circular=False)
    return sha256((after + written).encode())[:16]


def _sealed(values: dict[str, Any], after: str = "") -> dict[str, Any]:
    return values | {"check": _check(values, after)}


def _written_log(entries: Sequence[Entry[Any]], codec: TypeAdapter[Any]) -> list[dict[str, Any]]:
    written: list[dict[str, Any]] = []
    for entry in entries:
        values = {key: getattr(entry, key) for key in ("at", "author", "starts_at", "reveal_at")}
        values["events"] = codec.dump_python(entry.events, mode="json")
        written.append(_sealed(values, written[-1]["check"] if written else ""))
    return written


def _written_picture(image: bytes | None) -> str | None:
    return base64.b64encode(image).decode() if image else None


def _written_look(look: Look) -> dict[str, Any]:
    pictures = {part: _written_picture(getattr(look, part)) for part in ("logo", "background")}
    return _sealed({"theme": look.theme, "accent": look.accent} | pictures)


def _written_applicant(who: SignUp, portrait: bytes | None) -> dict[str, Any]:
    values = {key: value for key, value in asdict(who).items() if key in _Applicant.model_fields}
    return _sealed(values | {"portrait": _written_picture(portrait)})


def write_archive(archive: Archive) -> bytes:
    players = [
        {
            "tribute": each.tribute,
            "handle": each.handle,
            "portrait": _written_picture(each.portrait),
            "nicknames": list(each.nicknames),
            "erased": each.erased,
        }
        for each in archive.players
    ]
    tables = [{"name": n, "log": _written_log(log, training.CODEC)} for n, log in archive.tables]
    whole = {
        "format": FORMAT,
        "version": VERSION,
        "name": archive.name,
        "log": _written_log(archive.log, arena.CODEC),
        "players": list(map(_sealed, players)),
        "tables": list(map(_sealed, tables)),
        "applicants": [_written_applicant(*each) for each in archive.applicants if each[0].name],
        "look": _written_look(archive.look),
        "preferences": archive.preferences.model_dump(
            mode="json", exclude={*PRIVATE}, exclude_defaults=True
        ),
    }
    whole = _sealed(whole)
    written = to_json(whole) + b"\n"
    if len(written) > LARGEST_EXPORT:
        raise RuleError(f"This season is too large. {_LIMIT} Keep a backup of it instead.")
    # Indenting doubles the size, and nobody reads a large export by eye.
    if len(written) > _LARGEST_INDENTED:
        return written
    return to_json(whole, indent=1) + b"\n"


@one_at_a_time()
def read_archive(source: Source) -> Archive:
    values = _parsed(read_any(source, f"{_LIMIT} {_CURE}", LARGEST_EXPORT))
    season = _shaped(_Season, values, "its top level")
    untidy = season.version < _TIDY_SINCE
    archive = Archive(
        season.name,
        _log(season.log, arena.CODEC, "the season's log", untidy),
        [_player(each, f"player {n}") for n, each in enumerate(season.players, start=1)],
        [_table(each, f"table {n}", untidy) for n, each in enumerate(season.tables, start=1)],
        Look() if season.look is None else _look(season.look, "the look"),
        _shaped(Preferences, season.preferences, "the preferences"),
        [_applicant(each, f"applicant {n}") for n, each in enumerate(season.applicants, start=1)],
    )
    _require_sealed(values, "the season's name, or the end of one of its lists")
    return _with_tidy_names(archive) if untidy else archive


def _with_tidy_names(archive: Archive) -> Archive:
    players = [
        replace(
            each, handle=tidy(each.handle), nicknames=[*filter(None, map(tidy, each.nicknames))]
        )
        for each in archive.players
    ]
    titles = respelt_names([title for title, _ in archive.tables])
    tables = [(title, log) for title, (_, log) in zip(titles, archive.tables, strict=True)]
    return replace(archive, name=respelt_names([archive.name])[0], players=players, tables=tables)


def _parsed(data: bytes) -> dict[str, Any]:
    count = sum(map(data.count, b"{[,"))
    if SCARCE.is_set() and count > MOST_VALUES_ON_A_SERVER:
        raise InputError(
            f"A server's panel imports at most {MOST_VALUES_ON_A_SERVER:,} values. "
            "Use gamemaker import, in the server's shell."
        )
    # Parsing a large file of something else could take gigabytes.
    dense = count * _FEWEST_BYTES_A_VALUE > len(data)
    if dense or not data[:4096].lstrip(_BEFORE_ANY_TEXT).startswith(b"{"):
        raise InputError(_NOT_OURS)
    try:
        values: dict[str, Any] = json.loads(data.decode(detected(data, _CURE)).rstrip("\x00\x1a"))
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The export is cut short or broken at {place}. {_CURE}") from None
    except (ValueError, RecursionError):
        raise InputError(_NOT_OURS) from None
    if values.get("format") != FORMAT:
        raise InputError(_NOT_OURS)
    if isinstance(version := values.get("version"), int) and version > VERSION:
        raise InputError("A newer Gamemaker made this export. Update Gamemaker to import it.")
    return values


@contextmanager
def checking(place: str) -> Iterator[None]:
    """Turn any failure to make sense of a part into a refusal that names it."""
    try:
        yield
    except ValidationError as error:
        field = ".".join(map(str, error.errors()[0]["loc"]))
        raise _refusal(f"{place}, at “{field}”" if field else place) from None
    except InputError:
        raise
    except (GamemakerError, ArithmeticError, RecursionError, *CORRUPT_LOG_ERRORS):
        raise _refusal(place) from None


def _refusal(place: str) -> InputError:
    return InputError(f"The export has been changed or damaged in {place}. {_CURE}")


def _shaped(model: type[M], values: object, place: str) -> M:
    with checking(place):
        return model.model_validate(values)


def _require_sealed(values: dict[str, Any], place: str, after: str = "") -> None:
    if values["check"] != _check(values, after):
        raise _refusal(place)


def _log(
    written: list[Any], codec: TypeAdapter[tuple[E, ...]], which: str, untidy: bool
) -> list[Entry[E]]:
    sealed: list[_Entry] = []
    for number, values in enumerate(written, start=1):
        sealed.append(_shaped(_Entry, values, place := f"entry {number} of {which}"))
        _require_sealed(values, place, sealed[-2].check if number > 1 else "")
    plain, entries = [read.events for read in sealed], []
    with checking(which):
        plain = respelt(plain) if untidy else plain
    for number, (read, each) in enumerate(zip(sealed, plain, strict=True), start=1):
        with checking(f"entry {number} of {which}"):
            events = codec.validate_json(to_json(each))
        author = tidy(read.author)
        entries.append(
            Entry(number, read.check, read.at, author, events, read.starts_at, read.reveal_at)
        )
    return entries


def _player(values: Any, place: str) -> Player:
    read = _shaped(_Player, values, place)
    _require_sealed(values, place)
    portrait = _picture(read.portrait, place)
    return Player(read.tribute, read.handle, portrait, read.nicknames, read.erased)


def _applicant(values: Any, place: str) -> tuple[SignUp, bytes | None]:
    read = _shaped(_Applicant, values, place)
    _require_sealed(values, place)
    return SignUp(**read.model_dump(exclude={"check", "portrait"})), _picture(read.portrait, place)


def _look(values: Any, place: str) -> Look:
    read = _shaped(_Look, values, place)
    _require_sealed(values, place)
    logo, background = _picture(read.logo, place), _picture(read.background, place)
    return Look(read.theme, read.accent, logo, background)


def _picture(written: str | None, place: str) -> bytes | None:
    with checking(place):
        return base64.b64decode(written, validate=True) if written else None


def _table(values: Any, place: str, untidy: bool) -> tuple[str, list[Entry[training.Event]]]:
    read = _shaped(_Table, values, place)
    log = _log(read.log, training.CODEC, place, untidy)
    _require_sealed(values, place)
    return read.name, log
