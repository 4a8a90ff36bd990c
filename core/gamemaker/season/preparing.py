"""A season's commands for getting ready: its rules, look, players and Training Days."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import EllipsisType
from typing import TYPE_CHECKING

from gamemaker.arena import names
from gamemaker.arena.decide import (
    amendments,
    roster,
    sponsor_rounds,
)
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.state import State
from gamemaker.common.arguments import public_methods
from gamemaker.common.look import Look
from gamemaker.files.decks import DeckSource
from gamemaker.files.pictures import portrait
from gamemaker.files.source import Source
from gamemaker.inbox.portrait_files import Picture, Pictures, take_in
from gamemaker.match import Match
from gamemaker.player import Player
from gamemaker.roster import RosterSource, accepted, warn
from gamemaker.season.house_rules import RulesSource, house_rules
from gamemaker.season.reading import SeasonReader
from gamemaker.services import (
    erasure,
    joining,
    links,
    looks,
    reaping,
    sent_portraits,
    sign_ups,
    substitutes,
    training,
    turn_limit,
)
from gamemaker.services import roster as enrolment
from gamemaker.services.journal import Journal

if TYPE_CHECKING:
    import pandas as pd


@public_methods
class Preparing(SeasonReader):
    """`Season` adds the days in the arena."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def __log__(self) -> tuple[Sequence[SeasonEntry], State]:
        return self._journal.read()

    @property
    def id(self) -> str:
        """An identifier that survives a rename."""
        return self._journal.game

    @property
    def name(self) -> str:
        return self._journal.name

    def rename(self, name: str) -> None:
        """Give the season another name."""
        self._journal.store.seasons.rename(self.id, name)

    def amend_rules(self, rules: RulesSource) -> None:
        """Change the house rules, from the next death wheel that is not locked."""
        self._journal.command(amendments.amend, lambda base: house_rules(rules, base=base))

    @contextmanager
    def together(self) -> Iterator[None]:
        """Save the commands inside as one: all or nothing, and one step to undo."""
        with self._journal.together():
            yield

    @contextmanager
    def what_if(self) -> Iterator[None]:
        """Try the commands inside, and save none of them."""
        self._journal.require_alone()
        with self._journal.rehearsal():
            yield

    # The look

    @property
    def look(self) -> Look:
        return self._journal.store.looks.get(self.id)

    def set_look(
        self,
        *,
        theme: str | EllipsisType = ...,
        accent: str | EllipsisType | None = ...,
        logo: Source | EllipsisType | None = ...,
        background: Source | EllipsisType | None = ...,
    ) -> None:
        """Change the parts that are named. A picture is a path or bytes. None takes a part away."""
        choices = {"theme": theme, "accent": accent, "logo": logo, "background": background}
        looks.change(self._journal, looks.checked(choices))

    def copy_look(self, season: str) -> None:
        """Take the whole look of the season of that name."""
        looks.copy(self._journal, season)

    # Sign-ups

    def sign_up(
        self,
        name: str,
        handle: str = "",
        pronouns: str = "",
        district: str | int = "",
        notes: str = "",
    ) -> None:
        """Add an applicant, in the place of any earlier one with that handle."""
        sign_ups.add(self._journal, name, handle, pronouns, district, notes)

    def import_sign_ups(self, source: RosterSource, *, encoding: str | None = None) -> None:
        """Add a form's file or rows. Its other columns become notes."""
        from gamemaker.roster.sign_up_form import read_form
        from gamemaker.services import sign_up_files

        form = read_form(source, {}, encoding)
        warn(sign_up_files.plan(self._journal, form).notes)
        sign_up_files.save(self._journal, form)

    @property
    def sign_ups_open(self) -> bool:
        """Whether the site's /join page takes entries for this season."""
        return joining.is_open(self._journal)

    def open_sign_ups(self, questions: Sequence[str] | None = None) -> None:
        """Take entries at /join, in the place of any other season, with up to three questions."""
        with self._journal.together():
            if questions is not None:
                joining.set_questions(self._journal, questions)
            joining.set_open(self._journal, True)

    def close_sign_ups(self) -> None:
        """Take no more entries at /join. Applicants' links keep working."""
        joining.set_open(self._journal, False)

    def applicants(self) -> list[sign_ups.Applicant]:
        """Return everyone who has signed up, in the order in which they came. It is private."""
        return sign_ups.applicants(self._journal)

    def decline(self, applicant: str) -> None:
        """Keep an applicant out of the draw. Give their name, handle or label."""
        sign_ups.set_declined(self._journal, [applicant], True)

    def undecline(self, applicant: str) -> None:
        """Let a declined applicant wait again."""
        sign_ups.set_declined(self._journal, [applicant], False)

    def reap(self, tributes: int, *, slot: str | None = None) -> list[str]:
        """Fill the roster up to that number by a draw, and return the names in the order drawn."""
        return reaping.reap(self._journal, tributes, slot)

    def roll_scores(self, *, slot: str | None = None) -> dict[str, int]:
        """Give two dice to each tribute who has no training score, and return those scores."""
        return reaping.roll_scores(self._journal, slot)

    # The roster

    @property
    def handles(self) -> dict[str, str]:
        """The players' handles, by tribute. They are private and are kept outside the log."""
        return enrolment.handles(self._journal)

    def add_tributes(self, roster: RosterSource, *, encoding: str | None = None) -> None:
        """Add a file, a DataFrame or a list of dicts to the roster: all of it or nothing."""
        enrolment.enlist(self._journal, accepted(roster, encoding).rows)

    def edit_tribute(self, tribute: str, /, **changes: str | float | None) -> None:
        """Change a name, district, pronouns, handle, alliance, or the starting numbers.

        The starting numbers are `training_score`, `sponsors` and `approval`.
        """
        enrolment.edit(self._journal, tribute, changes)

    def set_portrait(self, tribute: str, picture: Source | None) -> None:
        """Give a tribute a portrait from a picture's path or bytes, or take it away."""
        enrolment.set_portrait(
            self._journal, tribute, None if picture is None else portrait(picture)
        )

    def import_portraits(
        self, pictures: Pictures, *, confirm: Mapping[str, str] | None = None, preview: bool = False
    ) -> list[Picture]:
        """Give each picture to whoever its file is named after, and say what became of each.

        `pictures` lists paths, or maps files' names to paths or bytes. `confirm` maps a file's
        name to its tribute. With `preview`, nothing is saved.
        """
        return take_in(self._journal, pictures, confirm or {}, preview=preview)

    @property
    def sent_portraits(self) -> dict[str, bytes]:
        """The private pictures that players have sent, by tribute, until each is answered."""
        return sent_portraits.waiting(self._journal)

    def answer_portrait(self, tribute: str, accept: bool, *, as_shown: bytes | None = None) -> None:
        """Make a player's picture their portrait, or decline it.

        With `as_shown`, refuse if they have sent another since.
        """
        sent_portraits.answer(self._journal, {tribute: as_shown}, accept=accept)

    def remove_tribute(self, tribute: str) -> None:
        """Take a tribute off the roster, before Day 1."""
        enrolment.remove(self._journal, tribute)

    def substitute(
        self,
        tribute: str,
        *,
        name: str | None = None,
        handle: str = "",
        applicant: str | None = None,
        fed: bool = False,
    ) -> None:
        """Hand a tribute to a new player, who keeps its wounds, pack and sponsors.

        A waiting `applicant` brings their name, pronouns, handle, portrait and link.
        With `fed`, the tribute counts as fed and watered today, and that is public.
        """
        substitutes.substitute(self._journal, tribute, name, handle, applicant, fed)

    def erase_player(self, tribute: str, *, player: int | None = None) -> list[Path]:
        """Erase a player's details and the words of their requests, wherever that handle plays.

        That is the tribute's present player, or the one numbered from 1, or a handle's owner,
        or an applicant. Return the files that may still hold them, such as a damaged backup.
        """
        return erasure.erase_player(self._journal, tribute, player)

    def set_alliance(self, name: str, members: Iterable[str]) -> None:
        """Replace an alliance's members, who leave any other. With none, it breaks up."""
        self._journal.command(roster.set_alliance, name, members)

    def withdraw(self, tribute: str, reason: str = "") -> None:
        """Take a tribute out of the Games at once. The reason stays private."""
        self._journal.command(roster.withdraw, tribute, reason)

    # Players' links

    @property
    def invitations(self) -> dict[str, str]:
        """The key of each invited player's link, by tribute. They are private."""
        return links.keys(self._journal)

    def invite(self, tribute: str) -> str:
        """Return a new key for that player's link. Their old one stops working."""
        return links.invite(self._journal, tribute)

    def uninvite(self, tribute: str) -> None:
        """End that player's link."""
        links.uninvite(self._journal, tribute)

    def player(self, tribute: str) -> Player:
        """Return the season as one tribute's player has it."""
        return Player(self._journal, names.named(self._state, tribute).id)

    # A parade or an interview

    def open_round(self, name: str, points: int | None = None) -> None:
        """Open a round of sponsor comments, whose winner gets `points` of approval, or else 3.

        Opening one that is closed takes its award back, until it is closed again.
        """
        self._journal.command(sponsor_rounds.open_round, name, points)

    def close_round(self, name: str) -> None:
        """Give a round's award to whoever has gained the most from it, or to all who tie."""
        self._journal.command(sponsor_rounds.close_round, name)

    # Training Days

    @property
    def tables(self) -> list[Match]:
        """The matches of this season's Training Days."""
        return [Match(table) for table in training.tables(self._journal)]

    def seat_tables(
        self,
        *,
        days: int = 2,
        options: Mapping[str, object] | None = None,
        deck: DeckSource = None,
        pick: bool = False,
    ) -> list[Match]:
        """Seat the roster at tables of up to six. With `pick`, players pick their Tribute cards."""
        training.seat(self._journal, days, options, deck, pick)
        return self.tables

    def clear_tables(self) -> None:
        """Delete this season's tables, after backing the file up. Scores that were applied stay."""
        self._journal.store.delete(*(table.id for table in self.tables))

    @property
    def turn_limit(self) -> int | None:
        """The minutes that each move at this season's tables may take."""
        return turn_limit.minutes(self._journal)

    def set_turn_limit(self, minutes: int | None) -> None:
        """While Gamemaker runs, a bot makes any move that has waited so long. None is no limit."""
        turn_limit.set_minutes(self._journal, minutes)

    def ladder(self) -> "pd.DataFrame":
        """Return what the finished tables have earned, indexed by name, to review and apply.

        Numbers that the host has set since a table ended are kept, so applying twice loses nothing.
        """
        return training.earned(self._journal)

    def apply_ladder(self, reviewed: "pd.DataFrame | None" = None) -> None:
        """Set training scores, starting sponsors and approval from the ladder, or an edited one."""
        training.apply_ladder(self._journal, self.ladder() if reviewed is None else reviewed)
