"""A season: its commands from Day 1 to the victor."""

import os
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from typing import Literal

from gamemaker.arena import timing
from gamemaker.arena.decide import (
    day,
    deadline,
    decrees,
    polls,
    question_queue,
    requests,
    story_edits,
    supplies,
    witness,
)
from gamemaker.arena.decide.corrections import strike
from gamemaker.arena.decide.day import Options
from gamemaker.arena.decide.draws import Fighters
from gamemaker.arena.decide.polls import PollOptions
from gamemaker.arena.schedule import Upcoming
from gamemaker.common.arguments import public_methods
from gamemaker.common.daily_times import Times, checked_times
from gamemaker.errors import RuleError
from gamemaker.files.source import Source
from gamemaker.files.story_lines import read_story_file
from gamemaker.inbox import imports
from gamemaker.inbox.imported import Imported, Pledge, Reply
from gamemaker.inbox.items import Choices
from gamemaker.inbox.messages import Columns
from gamemaker.match import Match
from gamemaker.orders import undo
from gamemaker.season.preparing import Preparing
from gamemaker.season.snapshot import Snapshot
from gamemaker.services import corrections, draws, exports, stage, training
from gamemaker.services import schedule as scheduling
from gamemaker.services.decrees import decree
from gamemaker.views.audience.receipts import Receipt
from gamemaker.views.host.corrections import Fact
from gamemaker.views.host.history import Happening
from gamemaker.views.host.status import Question
from gamemaker.wheel import Wheel


@public_methods
class Season(Preparing):
    """A live season. Every command is saved before it returns; a refused one changes nothing.

    Its commands follow a host's calendar. Its questions are those of a snapshot.
    """

    _snapshot = Snapshot

    # The schedule

    @property
    def schedule(self) -> Times | None:
        return scheduling.times_of(self._journal)

    def set_schedule(
        self, zone: str, ask_at: str = "09:00", close_at: str = "19:00", spin_at: str | None = None
    ) -> None:
        """Have each day after the first open and close by itself. With no `spin_at`, you spin."""
        scheduling.set_times(self._journal, checked_times(zone, ask_at, close_at, spin_at))

    def clear_schedule(self) -> None:
        """Turn the schedule off. The queue and today's deadline stay."""
        scheduling.set_times(self._journal, None)

    @property
    def queued_questions(self) -> list[Question]:
        """The questions that the schedule has yet to ask, the next one first."""
        return [Question(each.text, each.options, each.correct) for each in self._state.queued]

    def queue_question(
        self, question: str, options: Options, correct: str | Iterable[str] | None = None
    ) -> None:
        """Add a question to the end of the queue."""
        self._journal.command(question_queue.queue, question, options, correct)

    def unqueue_question(self, question: str) -> None:
        """Take the first question with these words off the queue."""
        self._journal.command(question_queue.unqueue, question)

    def upcoming(self, now: datetime | None = None) -> Upcoming | None:
        """Return what the schedule will do next, if there is a schedule."""
        return scheduling.upcoming(self._journal, scheduling.seconds(now))

    def run_schedule(
        self, now: datetime | None = None, *, up_since: datetime | None = None
    ) -> Upcoming | None:
        """Do whatever is due at that moment, once, and return what comes next.

        `up_since` is when players were last unable to send orders. Without it, over five minutes
        between two calls count as an outage.
        """
        moment = scheduling.seconds(now)
        scheduling.run(self._journal, moment, scheduling.seconds(up_since) if up_since else None)
        return scheduling.upcoming(self._journal, moment)

    # The day's orders

    def start_day(self, *, keep_scores: bool = False) -> None:
        """Begin the next day. Day 1 waits for an outdated ladder, unless `keep_scores`."""
        with self._journal.alone() as state:
            if not (state.day or keep_scores):
                training.require_applied(self._journal)
            self._journal.command(day.start_day)

    def ask(
        self,
        question: str,
        options: Options,
        correct: str | Iterable[str] | None = None,
        *,
        keep_answers: bool | None = None,
    ) -> None:
        """Set today's question, with one right option, several or none.

        An answer follows its option's words, or is cleared. `keep_answers` says whether new
        words mean the same as the old.
        """
        self._journal.command(day.ask, question, options, correct, keep_answers)

    def set_deadline(self, when: datetime | None) -> None:
        """Close today's orders to the players at that moment. The host can still enter any."""
        self._journal.command(deadline.set_deadline, when)

    def report(
        self,
        tribute: str,
        *,
        ate: bool | None = None,
        drank: bool | None = None,
        answer: str | None = None,
        cornucopia: bool | None = None,
    ) -> None:
        """Record what a tribute did today. Only what is given is set; `answer=""` clears one."""
        self._journal.command(day.report, tribute, ate, drank, answer, cornucopia)

    def import_replies(
        self,
        source: Source,
        *,
        confirm: Mapping[str, str] | None = None,
        columns: Columns | None = None,
        encoding: str | None = None,
        preview: bool = False,
    ) -> Imported[Reply]:
        """Record the clear orders in a path or bytes as one step, and list the rest.

        `confirm` maps a name as written to its tribute. `columns` maps a field to a header or to
        a place from 0. With `preview`, nothing is saved and problems are returned, not raised.
        `encoding` names a codec, such as "cp1250", in place of the detected one.
        """
        choices = Choices("replies", columns, encoding, confirm=confirm)
        return imports.replies(self._journal, source, choices, preview=preview)

    def twist(
        self,
        name: str,
        entries: int,
        tributes: Iterable[str] | None = None,
        days: Iterable[int] | None = None,
    ) -> None:
        """Add or remove death entries. By default it touches all the living, today."""
        self._journal.command(day.twist, name, entries, tributes, days)

    def open_poll(
        self,
        name: str,
        options: PollOptions,
        silence: str | None = None,
        *,
        keep_votes: bool | None = None,
    ) -> None:
        """Open or change one of today's polls. `silence` is the option that no vote means.

        An option is its text, or a dict of `text`, `entries` on the death wheel and an `item`.
        Votes and `keep_votes` are as answers are for `ask`.
        """
        self._journal.command(polls.open_poll, name, options, silence, keep_votes)

    def open_feast(self, entries: int | None = None, item: str = "food") -> None:
        """Open the poll "The feast": go for an item and risk the Cornucopia's entries, or hide."""
        self._journal.command(polls.feast, entries, item)

    def remove_poll(self, poll: str) -> None:
        """Remove one of today's polls, and its votes."""
        self._journal.command(polls.remove_poll, poll)

    def vote(self, tribute: str, poll: str, option: str) -> None:
        """Record a vote by its letter or its words. An empty one clears it."""
        self._journal.command(polls.vote, tribute, poll, option)

    def request(self, tribute: str, kind: str = "other", target: str = "", words: str = "") -> None:
        """Record a wish to "attack" or "ally" with `target`, or any "other", for the host."""
        self._journal.command(requests.request, tribute, kind, target, words)

    def answer_request(self, number: int, accept: bool, reply: str = "") -> None:
        """Accept or decline a request. An alliance is made at once; a fight is still to call."""
        self._journal.command(requests.answer, number, accept, reply)

    # Sponsors, supplies and approval

    def add_sponsors(self, tribute: str, count: int, source: str = "") -> None:
        """Add to a tribute's unspent sponsors, optionally saying from whom."""
        self._journal.command(supplies.add_sponsors, tribute, count, source)

    def import_tally(
        self,
        source: Source,
        *,
        confirm: Mapping[str, str] | None = None,
        columns: Columns | None = None,
        encoding: str | None = None,
        preview: bool = False,
        totals: bool | Literal["today"] | None = None,
    ) -> Imported[Pledge]:
        """Add a tally of sponsors, as `import_replies` does replies. A line counts once a day.

        `totals` says whether each number is all that the tribute has gained: in the season if
        True, or "today". Then only the rest is added. Unless it is given, a tribute's second
        number for one day is left in `unmatched`.
        """
        choices = Choices("tally", columns, encoding, imports.TOTALS[totals], confirm=confirm)
        return imports.tally(self._journal, source, choices, preview=preview)

    def import_comments(
        self,
        source: Source,
        *,
        encoding: str | None = None,
        preview: bool = False,
        new_post: bool = False,
        round: str | None = None,
    ) -> Imported[Pledge]:
        """Count a thread of fans' comments as one sponsor each, up to `sponsors_per_fan` a day.

        No comment counts twice. With `new_post`, the same words from an earlier day are new ones.
        With `round`, they count towards that parade or interview, which has its own limit.
        """
        choices = Choices("comments", encoding=encoding, new_post=new_post, round=round)
        return imports.tally(self._journal, source, choices, preview=preview)

    def give(self, tribute: str, item: str, uses: int = 1) -> None:
        """Put an item in a tribute's pack for free."""
        self._journal.command(supplies.gift, tribute, item, uses, free=True)

    def buy(self, tribute: str, item: str, uses: int = 1) -> None:
        """Spend a tribute's sponsors on an item."""
        self._journal.command(supplies.gift, tribute, item, uses, free=False)

    def pass_item(self, giver: str, receiver: str, item: str, uses: int = 1) -> None:
        """Move an item from one pack to another. The giver may be among the fallen."""
        self._journal.command(supplies.pass_item, giver, receiver, item, uses)

    def use(self, tribute: str, item: str) -> None:
        """Spend an item that serves as safety, which keeps its holder off today's death wheel."""
        self._journal.command(supplies.use, tribute, item)

    def discard(self, tribute: str, item: str, uses: int = 1) -> None:
        """Take anything out of a pack."""
        self._journal.command(supplies.discard, tribute, item, uses)

    def treat(self, tribute: str, wound: int | None = None, *, buy: bool = False) -> None:
        """Treat the worst open wound, or the one from the day `wound`.

        With `buy`, first spend sponsors on exactly what the pack lacks.
        """
        self._journal.command(supplies.treat, tribute, wound, buy=buy)

    def award(self, tribute: str, name: str, points: int) -> None:
        """Give or take approval, for a named reason."""
        self._journal.command(supplies.award, tribute, name, points)

    # Draws. Each takes a `slot`, such as "Day 3, death 2", with which a repeat draws nothing.

    def fight(
        self, first: Fighters, second: Fighters, coin: str | None = None, *, slot: str | None = None
    ) -> str:
        """Toss for a fight between tributes or alliances. "heads" means that `first` won."""
        return draws.fight(self._journal, (first, second), coin, slot)

    def lock_injuries(self, *, as_shown: Wheel | None = None) -> None:
        """Lock the injury wheel ahead of its roll. `as_shown` is as for `lock_deaths`."""
        draws.lock(self._journal, "injury", as_shown)

    def roll_injuries(
        self, dice: Sequence[int] | int | None = None, *, slot: str | None = None
    ) -> list[int]:
        """Roll for the number of injuries, and return the dice."""
        return draws.roll(self._journal, "injury", dice, slot)

    def spin_injury(
        self, landed: str | None = None, severity_die: int | None = None, *, slot: str | None = None
    ) -> str:
        """Spin the injury wheel, roll the severity, and return who was hurt."""
        return draws.spin_injury(self._journal, landed, severity_die, slot)

    def lock_deaths(self, *, as_shown: Wheel | None = None) -> None:
        """Lock the death wheel ahead of its roll. That closes the day's orders.

        With `as_shown`, refuse if the wheel is no longer that one.
        """
        draws.lock(self._journal, "death", as_shown)

    def roll_deaths(
        self, dice: Sequence[int] | int | None = None, *, slot: str | None = None
    ) -> list[int]:
        """Lock the death wheel, roll for the number of deaths, and return the dice."""
        return draws.roll(self._journal, "death", dice, slot)

    def spin_death(self, landed: str | None = None, *, slot: str | None = None) -> str:
        """Spin the death wheel, and return who has fallen."""
        return draws.spin_death(self._journal, landed, slot)

    def witness(self, word_from: str, *, as_shown: Wheel | None = None) -> Receipt:
        """Lock the next wheel with a receipt, to be posted before its word exists."""
        return draws.issue_receipt(self._journal, word_from, as_shown)

    def give_word(self, word: str) -> None:
        """Give a witnessed wheel its word. Its dice and spins then follow from that."""
        self._journal.command_alone(witness.give_word, word)

    # The host's hand. Each decision is public, with its reason, and can be undone until a draw.

    def kill(self, tribute: str, reason: str) -> None:
        """Take a tribute's life at once, on top of the day's deaths."""
        decree(self._journal, decrees.kill, tribute, reason)

    def wound(self, tribute: str, severity: str, reason: str) -> None:
        """Give a tribute today's injury, which is never itself fatal."""
        decree(self._journal, decrees.wound, tribute, severity, reason)

    def heal(self, tribute: str, reason: str) -> None:
        """Close every open wound. It uses nothing, and is not a treatment."""
        decree(self._journal, decrees.heal, tribute, reason)

    def protect(self, tribute: str, reason: str) -> None:
        """Keep a tribute off today's death wheel, before it is locked."""
        decree(self._journal, decrees.protect, tribute, reason)

    def revive(self, tribute: str, reason: str) -> None:
        """Bring a tribute back, fed, unhurt and alone, on every wheel that is not yet locked."""
        decree(self._journal, decrees.revive, tribute, reason)

    def fine(self, tribute: str, sponsors: int, reason: str) -> None:
        """Take unspent sponsors away, but never more than the tribute has."""
        decree(self._journal, decrees.fine, tribute, sponsors, reason)

    def quiet_day(self, reason: str) -> None:
        """End the day with no more spins. Hunger and wounds still age."""
        decree(self._journal, decrees.quiet_day, reason)

    def crown(self, reason: str) -> None:
        """End the Games. Everyone living wins, and shares first place."""
        decree(self._journal, decrees.crown, reason)

    # The story. It never changes a draw, an entry or approval.

    def retell(self, number: int, words: str | None = None) -> None:
        """Give one of the `tales` another true line, or your own words."""
        with self._journal.alone():
            self._journal.command(story_edits.retell, self._journal.entries, number, words)

    def bring_lines(self, source: Source | None, *, encoding: str | None = None) -> None:
        """Tell what is to come with a file's lines before ours, or with None drop them."""
        lines = {} if source is None else read_story_file(source, encoding)
        self._journal.command(story_edits.bring, lines)

    def switch_story(self, on: bool) -> None:
        """Show or hide every line, past and to come."""
        self._journal.command(story_edits.switch, on)

    def invent_killers(self, on: bool) -> None:
        """Let lines to come name a killer who beat the victim in no fight that day, or not."""
        self._journal.command(story_edits.invent_killers, on)

    # The stage

    def revealed(self) -> Snapshot:
        """Return the season as an audience knows it: without draws that are still animating."""
        entries = self._journal.entries
        waiting = self._journal.waiting(entries, time.time())
        return self._snapshot(
            self.name, timing.revealed(entries, waiting), bool(waiting), self.look
        )

    def skip_ahead(self) -> None:
        """Reveal every draw now. The stage shows each result in turn, without its animation."""
        stage.skip_ahead(self._journal)

    def show(self, scene: str, tribute: str | None = None) -> None:
        """Put a scene on stage, until the next draw, lock or day."""
        stage.show(self._journal, scene, tribute)

    def show_table(self, match: Match) -> None:
        """Put a Training Days table on stage. It follows the game, with tokens face down."""
        stage.show_table(self._journal, match.id)

    def replay(self, slot: str) -> None:
        """Show a past draw again, labelled as a replay."""
        stage.replay(self._journal, slot)

    def practice_spin(self) -> None:
        """Show a spin that is labelled as practice, and is recorded nowhere."""
        stage.practice_spin(self._journal)

    # Putting it right, and keeping it

    def undoable(self) -> Happening | None:
        """Return what `undo` would take back, if anything."""
        try:
            number = undo.latest_undoable(self._journal.entries).number
        except RuleError:
            return None
        return self.history()[number - 1]

    def undo(self, number: int | None = None, *, with_orders: bool = False) -> None:
        """Take back the host's latest command, unless it is a draw or is not the one numbered.

        A player's order since then goes by its own number, or if it depends on that, `with_orders`.
        """
        journal = self._journal
        journal.command_alone(lambda _: undo.undo(journal.entries, number, with_orders))

    def overrule(self, reason: str, slot: str | None = None) -> None:
        """Void the latest draw, or a fight before the lock. The reason is public."""
        draws.overrule(self._journal, reason, slot)

    def correction(self, day: int, reason: str) -> AbstractContextManager[list[str]]:
        """Record the commands inside as facts of that day. Wheels that have aired stand.

        The list that it gives is filled, at the end, with what this does to the wheels.
        """
        return corrections.correcting(self._journal, day, reason)

    def strike(self, fact: Fact) -> None:
        """Inside a correction, strike out one of that day's `facts`."""
        self._journal.command(strike, fact.event)

    def export(self, path: str | os.PathLike[str]) -> None:
        """Save the whole season as `.json`, its tables as `.xlsx`, or its days as `.csv`."""
        exports.export(self._journal, self, path)
