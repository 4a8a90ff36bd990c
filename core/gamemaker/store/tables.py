"""The tables of a games file."""

from typing import Any

from sqlalchemy.orm import registry
from sqlmodel import JSON, Field, Index, SQLModel

FORMAT_VERSION = 3
APPLICATION_ID = int.from_bytes(b"GMKR")


class Table(SQLModel, registry=registry()):
    """A registry of our own keeps these tables apart from those of a notebook's other models."""


class GameRow(Table, table=True):
    __tablename__ = "game"
    __table_args__ = (Index("game_by_name", "kind", "season", "name_key"),)

    id: str = Field(primary_key=True)
    kind: str
    name: str
    name_key: str
    created_at: float
    season: str | None = Field(default=None, foreign_key="game.id", ondelete="CASCADE", index=True)
    """For a match, the season at whose Training Days it is a table."""
    skipped_to: int = 0
    call: dict[str, Any] | None = Field(default=None, sa_type=JSON)
    """The scene that the host last called up."""
    length: int | None = None
    """How many entries its log has, so that the loss of the last ones is noticed."""
    checksum: int | None = None
    """See `game_rows`."""


class EntryRow(Table, table=True):
    __tablename__ = "entry"

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    id: str = Field(unique=True)
    at: float
    author: str
    events: str
    """JSON, or a blob of it compressed: see `packing`."""
    starts_at: float
    reveal_at: float
    checksum: int | None = None
    """See `entries`."""


class ProfileRow(Table, table=True):
    """What identifies a real player. It lives outside the log, so that it can be erased."""

    __tablename__ = "profile"

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    tribute: int = Field(primary_key=True)
    handle: str = ""
    portrait_id: str = ""
    portrait: bytes | None = None
    sent_portrait_id: str | None = None
    sent_portrait: bytes | None = None
    """The player's own, which awaits the host. One that is declined leaves only its id."""
    nicknames: str | None = None
    """One a line."""
    link: str | None = None
    """The key in the player's private link. It never enters an export."""
    discord: str | None = None
    """The id of their Discord account. Nor does this."""
    player: str | None = None
    """Whose details these are: the id of a substitute, or nothing for a tribute's first player."""
    erased: bool | None = None


class ApplicantRow(Table, table=True):
    """Someone who has signed up. Once they are erased, the row has no name."""

    __tablename__ = "applicant"

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    """Random, and all that the log knows of them."""
    place: int
    name: str
    handle: str
    pronouns: str
    district: str
    notes: str
    declined: bool
    link: str | None = None
    """The key in their private link. It never enters an export."""
    fingerprint: str
    """A hash of the form's row that they came from, so that it is read only once."""
    joined: bool
    """Whether they came by the public form."""
    portrait_id: str = ""
    portrait: bytes | None = None
    sent_portrait: bytes | None = None
    """One that awaited approval when they stopped being a tribute."""


class LookRow(Table, table=True):
    """A season with no row has the usual look."""

    __tablename__ = "look"

    game: str = Field(primary_key=True, foreign_key="game.id", ondelete="CASCADE")
    theme: str
    accent: str | None = None
    logo_id: str = ""
    background_id: str = ""
    logo: bytes | None = None
    background: bytes | None = None


class SettingRow(Table, table=True):
    __tablename__ = "setting"

    key: str = Field(primary_key=True)
    value: str
