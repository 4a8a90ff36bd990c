"""Many seasons played side by side. Arrays have a row a tribute and a column a run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from gamemaker.arena.events import Need
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import counts
from gamemaker.arena.rules.modifiers import entries_on
from gamemaker.arena.rules.standing import Count, Standing
from gamemaker.arena.state import Round
from gamemaker.arena.tribute import SEVERITIES, Tribute
from gamemaker.common.limits import SIDES
from gamemaker.errors import RuleError
from gamemaker.stats.forecast.habits import Habits
from gamemaker.stats.forecast.luck import Array, Luck
from gamemaker.stats.forecast.plan import Plan, most_counted

_MOST_DAYS_WITHOUT_A_DEATH = 365


@dataclass
class Unfinished:
    """The runs that have no victor yet."""

    numbers: Array
    living: Array
    alive: Array
    unfed: Array
    dry: Array
    hurt_run: Array
    """Days hurt in a row, up to yesterday."""
    hurt_today: Array
    wounds: Array
    """Open wounds, with a layer for each severity."""
    wound_days: Array

    def cells(self, rows: Array, runs: Array) -> Array:
        """Return flat indices, which NumPy follows several times quicker than pairs."""
        return np.asarray(rows * len(self.numbers) + runs)

    def only(self, kept: Array) -> "Unfinished":
        runs, arrays = np.flatnonzero(kept), (getattr(self, f.name) for f in fields(self))
        return Unfinished(*(each.take(runs, -1, mode="clip") for each in arrays))


class Runs:
    def __init__(self, plan: Plan, habits: Habits, luck: Luck, count: int) -> None:
        self._plan, self._habits, self._luck = plan, habits, luck
        self._state = plan.state
        self._day = max(plan.state.day, 1)
        self._now = _starting_point(plan, self._day, count)
        self.places = np.ones((plan.size, count), np.int16)
        self.end_days = np.full(count, self._day)

    def play(self) -> None:
        horizon = self._day + self._plan.size + _MOST_DAYS_WITHOUT_A_DEATH
        while self._drop_the_finished():
            if self._day > horizon:
                raise RuleError(
                    "Under these rules the Games could last over a year, which is too long to "
                    "forecast. Give more rolls a death."
                )
            self.end_days[self._now.numbers] = self._day
            standing = self._orders()
            at_dawn = self._now.living + len(self._state.left_on(self._day))
            died_of_injuries = self._injuries(standing)
            self._deaths(standing, at_dawn, died_of_injuries)
            self._night()

    def _drop_the_finished(self) -> bool:
        going = (self._now.living > 1) & (not self._state.crowned)
        if not going.all():
            self._now = self._now.only(going)
        return bool(going.any())

    def _round(self, wheel: WheelKind) -> Round:
        return self._state.on(self._day).rounds[wheel]

    def _does(self, habit: str, reported: Callable[[Tribute], bool | None]) -> Array:
        """Return what each tribute does today: as reported, or else by habit while orders last."""
        chance = getattr(self._habits, habit) * (self._round("death").lines is None)
        label = f"Day {self._day}, {habit}"
        guessed = self._luck.does(label, self._now.numbers, self._plan.size, chance)
        if self._day > self._state.day:
            return guessed
        known = self._plan.column(lambda tribute: reported(tribute) is not None)
        return np.where(known, self._plan.column(lambda t: bool(reported(t))), guessed)

    def _orders(self) -> Standing:
        now, day, planned = self._now, self._day, self._plan.on(self._day).standing
        now.unfed = (now.unfed + 1) * ~self._does("eats", lambda t: t.met("food", day))
        now.dry = (now.dry + 1) * ~self._does("drinks", lambda t: t.met("water", day))
        untreated = ~self._does("treats", lambda _: None)
        wounds = self._wound_facts(planned, untreated) if self._plan.reads_wounds else {}
        now.wounds *= untreated
        now.wound_days *= untreated
        return replace(
            planned,
            cornucopia=day == 1 and self._does("cornucopia", lambda t: t.cornucopia),
            injured_yesterday=now.hurt_run > 0,
            wrong_answer=self._wrong_answers(),
            no_answer=np.False_,
            days_unfed=now.unfed,
            days_dry=now.dry,
            **{f"{name}_days": now.wound_days[rank] for rank, name in enumerate(SEVERITIES)},
            **wounds,
        )

    def _wound_facts(self, planned: Standing, untreated: Array) -> dict[str, Any]:
        facts, day = {}, self._day
        for name, held in zip(SEVERITIES, self._now.wounds, strict=True):
            todays = self._plan.todays_wounds(day, name)
            facts[f"open_{name}"] = (held - todays) * untreated
            facts[f"treated_{name}"] = getattr(planned, f"treated_{name}") + held * ~untreated
        return facts

    def _with_alliances(self, standing: Standing) -> Standing:
        alive = self._now.alive
        sizes = np.ones(alive.shape, np.int16)
        for members in self._plan.on(self._day).alliances:
            sizes[members] = alive[members].sum(axis=0, dtype=np.int16)
        return replace(standing, alliance_size=sizes)

    def _wrong_answers(self) -> Count:
        question = self._state.on(self._day).question
        correct = question.correct if question else ()
        # A day that has reached its wheels without a question will not get one.
        if not correct and (question or self._round("injury").lines):
            return np.False_

        def was_right(tribute: Tribute) -> bool | None:
            answer = tribute.answers.get(self._day)
            return answer in correct if answer else None

        return ~self._does("answers_right", was_right)

    def _injuries(self, standing: Standing) -> Array:
        now, rules = self._now, self._plan.on(self._day).rules["injury"]
        standing = (
            self._with_alliances(standing) if "alliance_size" in self._plan.read else standing
        )
        entries = self._wheel("injury", lambda: entries_on("injury", standing, rules))
        spins = self._spins(
            "injury", entries, lambda called: counts.injury_count(called, now.living, rules)
        )
        before = now.living.copy()
        for slot, rows, runs in self._spin("injury", entries, spins):
            die = self._luck.below(f"{slot}, severity", now.numbers[runs], SIDES) + 1
            self._hurt(rows, runs, counts.severity_rank(die, rules))
            fatal = counts.is_fatal(now.hurt_run.take(now.cells(rows, runs)) + 1, rules).nonzero()
            self._fall(rows[fatal], runs[fatal])
        earlier = sum(left.cause == "injuries" for left in self._state.left_on(self._day))
        return np.asarray(before - now.living + earlier)

    def _hurt(self, rows: Array, runs: Array, rank: Array) -> None:
        now = self._now
        if self._day == self._state.day and self._state.decrees:
            # The host may have wounded them today already, and then the worse stands.
            earlier = self._plan.column(partial(_rank_today, self._day))[rows, 0]
            rows, runs, rank, earlier = (
                each[rank > earlier] for each in (rows, runs, rank, earlier)
            )
            now.wounds[earlier, rows, runs] -= (earlier >= 0) * (
                now.wounds[earlier, rows, runs] > 0
            )
        cells = now.cells(rows, runs)
        now.hurt_today.ravel()[cells] = True
        now.wounds.ravel()[rank * now.alive.size + cells] += 1

    def _deaths(self, standing: Standing, at_dawn: Array, died_of_injuries: Array) -> None:
        now, rules = self._now, self._plan.on(self._day).rules["death"]
        entries = self._wheel(
            "death", lambda: entries_on("death", self._with_alliances(standing), rules)
        )
        spared = counts.survivors_spared(at_dawn, rules)
        spins = self._spins(
            "death",
            entries,
            lambda called: counts.death_count(called, now.living, died_of_injuries, spared, rules),
        )
        for _, rows, runs in self._spin("death", entries, spins):
            self._fall(rows, runs)

    def _wheel(self, wheel: WheelKind, worked_out: Callable[[], Count]) -> Array:
        if self._round(wheel).lines is None:
            held, protected = worked_out(), self._state.on(self._day).protected
            if protected and wheel == "death":
                held = held * self._plan.column(lambda tribute: tribute.id not in protected)
        else:
            locked = self._state.still_on(wheel)
            held = self._plan.column(lambda tribute: locked.get(tribute.id, 0))
        entries: Array = np.asarray(held) * self._now.alive
        return entries

    def _spins(self, wheel: WheelKind, entries: Array, meaning: Callable[[Array], Array]) -> Array:
        numbers = self._now.numbers
        if self._round(wheel).roll or self._round(wheel).closed:
            return np.full(len(numbers), self._state.spins_left(wheel))
        rules = self._plan.on(self._day).rules[wheel]
        dice = range(counts.dice_thrown(wheel, self._day, rules))
        labels = [f"Day {self._day}, {wheel} dice, die {n + 1}" for n in dice]
        rolled = np.sum([self._luck.below(die, numbers, SIDES) + 1 for die in labels], axis=0)
        spins = meaning(counts.called_for(rolled, wheel, self._day, rules))
        if self._day > self._state.day:
            return spins
        # Today's wheel may lack some of the living: the protected and the revived.
        return np.asarray(np.minimum(spins, np.count_nonzero(entries, axis=0)))

    def _spin(
        self, wheel: WheelKind, entries: Array, spins: Array
    ) -> Iterator[tuple[str, Array, Array]]:
        """Yield each spin's slot, with the row that it lands on in each run that has that spin."""
        now, first = self._now, len(self._round(wheel).drawn) + 1
        # With the longest first, the runs that are still spinning are always a leading slice.
        order = np.argsort(-spins.astype(np.int16), kind="stable")
        # The shortest type that holds a wheel's total is several times quicker.
        narrow = entries.astype(np.min_scalar_type(-1 - int(entries.max()) * len(entries)))
        tickets, numbers = _running_totals(narrow.take(order, 1, mode="clip")), now.numbers[order]
        spinning = [np.count_nonzero(spins > number) for number in range(spins.max())]
        for number, (count, again) in enumerate(pairwise([*spinning, 0]), start=first):
            runs, slot = order[:count], f"Day {self._day}, {wheel} {number}"
            ticket = self._luck.below(slot, numbers[:count], tickets[-1, :count])
            # The last row is left out, so that even an empty wheel lands on one.
            passed = (tickets[:-1, :count] <= ticket.astype(narrow.dtype)).view(np.uint8)
            rows = passed.sum(axis=0, dtype=np.min_scalar_type(len(passed))).astype(np.intp)
            drawn = narrow.take(now.cells(rows[:again], runs[:again]))
            tickets[:-1, :again] -= (passed[:, :again] ^ 1) * drawn
            tickets[-1, :again] -= drawn
            going = now.living[runs] > 1
            yield (slot, rows, runs) if going.all() else (slot, rows[going], runs[going])

    def _fall(self, rows: Array, runs: Array) -> None:
        now = self._now
        living = now.living[runs]
        self.places.ravel()[rows * len(self.end_days) + now.numbers[runs]] = living
        now.alive.ravel()[now.cells(rows, runs)] = False
        now.living[runs] = living - 1

    def _night(self) -> None:
        now = self._now
        now.hurt_run = (now.hurt_run + 1) * now.hurt_today
        now.hurt_today[:] = False
        self._day += 1
        now.wound_days = now.wound_days.astype(_days_type(self._day), copy=False)
        now.wound_days += now.wounds


def _without_until_dawn(need: Need, day: int, tribute: Tribute) -> int:
    """A decision feeds a tribute for its day. So one made today starts today's count at -1."""
    return min(
        [tribute.days_without(need, day - 1), *(day - 1 - each.day for each in tribute.feedings)]
    )


def _days_type(day: int) -> type:
    return np.int16 if most_counted(day) < 2**15 else np.int32


def _rank_today(day: int, tribute: Tribute) -> int:
    open_today = (w.severity for w in tribute.open_wounds(day) if w.day == day)
    return max(map(SEVERITIES.index, open_today), default=-1)


def _running_totals(totals: Array) -> Array:
    """Add up in place. Row by row is several times quicker than `cumsum`."""
    for above, row in pairwise(totals):
        row += above
    return totals


def _starting_point(plan: Plan, day: int, count: int) -> Unfinished:
    def everywhere(value: Callable[[Tribute], object], kind: type = np.int16) -> Array:
        return plan.column(value).astype(kind).repeat(count, axis=1)

    def layers(weight: Callable[[int], int], kind: type) -> Array:
        columns: Array = np.array([wounds(each, weight) for each in SEVERITIES], kind)
        return columns.repeat(count, axis=2)

    def wounds(severity: str, weight: Callable[[int], int]) -> Array:
        def weighed(tribute: Tribute) -> int:
            return sum(
                weight(w.day)
                for w in tribute.open_wounds(max(day, plan.state.open_day))
                if w.severity == severity
            )

        return plan.column(weighed)

    return Unfinished(
        numbers=np.arange(count),
        living=np.full(count, plan.size, np.int16),
        alive=np.ones((plan.size, count), bool),
        unfed=everywhere(partial(_without_until_dawn, "food", day)),
        dry=everywhere(partial(_without_until_dawn, "water", day)),
        hurt_run=everywhere(
            lambda tribute: (
                tribute.days_hurt_in_a_row(day - 1)
                * all(r.decree.day < day for r in tribute.revivals)
            )
        ),
        hurt_today=everywhere(lambda tribute: tribute.was_hurt(day, seen_from=day + 1), bool),
        wounds=layers(lambda _: 1, np.int16),
        wound_days=layers(lambda since: day - since, _days_type(day)),
    )
