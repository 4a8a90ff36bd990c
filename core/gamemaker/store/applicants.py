"""Who has signed up to a season, kept outside the log."""

from collections.abc import Collection
from dataclasses import asdict, fields

from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, func, select, update

from gamemaker.common.look import picture_id
from gamemaker.common.sign_up import SignUp
from gamemaker.store.database import Database
from gamemaker.store.tables import ApplicantRow

_COLUMNS = [getattr(ApplicantRow, each.name) for each in fields(SignUp)]
_NOT_ERASED = col(ApplicantRow.name) != ""


class Applicants:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of(self, game: str, *, erased_too: bool = False) -> list[SignUp]:
        """Return them in the order in which they came."""
        query = select(*_COLUMNS).where(ApplicantRow.game == game).order_by(col(ApplicantRow.place))
        rows = self._database.rows(query if erased_too else query.where(_NOT_ERASED))
        return [SignUp(*row) for row in rows]

    def all_links(self) -> list[tuple[str, str, str]]:
        """Return every key in the file, after its season and applicant."""
        query = select(ApplicantRow.game, ApplicantRow.id, ApplicantRow.link)
        return [(*row,) for row in self._database.rows(query.where(col(ApplicantRow.link) != ""))]

    def erased(self) -> set[str]:
        """Return the ids of those who have been erased from any season."""
        return {row.id for row in self._database.rows(select(ApplicantRow.id).where(~_NOT_ERASED))}

    def portrait(self, game: str, id_: str) -> bytes | None:
        return self._picture(ApplicantRow.portrait, game, id_)

    def sent_portrait(self, game: str, id_: str) -> bytes | None:
        return self._picture(ApplicantRow.sent_portrait, game, id_)

    def _picture(self, column: bytes | None, game: str, id_: str) -> bytes | None:
        query = select(column).where(ApplicantRow.game == game)
        with self._database.reading() as connection:
            return connection.scalar(query.where(ApplicantRow.id == id_))

    def save(self, game: str, sign_up: SignUp) -> None:
        """A new one goes last. One that is known keeps its place and its portrait."""
        values = asdict(sign_up)
        del values["portrait_id"]
        last = select(func.coalesce(func.max(ApplicantRow.place), 0))
        place = last.where(ApplicantRow.game == game).scalar_subquery() + 1
        row = insert(ApplicantRow).values(game=game, place=place, **values)
        self._database.write(row.on_conflict_do_update(["game", "id"], set_=values))

    def set_portrait(self, game: str, id_: str, image: bytes | None) -> None:
        self._change(game, [id_], portrait=image, portrait_id=picture_id(image))

    def set_sent_portrait(self, game: str, id_: str, image: bytes | None) -> None:
        self._change(game, [id_], sent_portrait=image)

    def set_declined(self, game: str, ids: Collection[str], declined: bool) -> None:
        self._change(game, ids, declined=declined)

    def replace_link(self, old: str, new: str | None) -> None:
        holder = update(ApplicantRow).where(col(ApplicantRow.link) == old)
        self._database.write(holder.values(link=new))

    def end_links(self, game: str) -> None:
        theirs = update(ApplicantRow).where(col(ApplicantRow.game) == game)
        self._database.write(theirs.values(link=None))

    def erase(self, game: str, ids: Collection[str]) -> None:
        """The blank row keeps a restore, or the same form's file, from bringing anything back."""
        blank = asdict(SignUp("")) | {"portrait": None, "sent_portrait": None}
        del blank["id"], blank["fingerprint"]
        self._change(game, ids, **blank)

    def _change(self, game: str, ids: Collection[str], **values: object) -> None:
        theirs = col(ApplicantRow.game) == game, col(ApplicantRow.id).in_(ids)
        self._database.write(update(ApplicantRow).where(*theirs).values(values))
