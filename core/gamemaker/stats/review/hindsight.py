"""What a right answer, a meal or a drink would have changed on a wheel that has aired."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from gamemaker.arena import events as ev
from gamemaker.arena.lines import total
from gamemaker.arena.log import SeasonEntry, in_play, replay
from gamemaker.arena.rules.modifiers import MINIMUM, lines_sum, top_up
from gamemaker.arena.rules.standing import Standing
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.rules.what_if import cost_of_lacking, lines_if, standing_if
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.chance.odds import Race
from gamemaker.common.memory import remembered
from gamemaker.views.hazards import Hazard
from gamemaker.views.host.moves import Move, making_up_for

_replayed = remembered(logs=64)(replay)


def _as_locked(entries: Sequence[SeasonEntry], state: State, day: int) -> State:
    """Return a state with the facts behind that day's death wheel. Only corrections change them."""
    standing = in_play(entries) if state.corrected else []
    for at, entry in enumerate(standing):
        if any((each.day, each.wheel) == (day, "death") for each in entry.all(ev.WheelLocked)):
            return _replayed(standing[: at + 1])
    return state


class Hindsight:
    """One day. Its death wheel has more than one part if a decision split it."""

    def __init__(
        self, entries: Sequence[SeasonEntry], state: State, day: int, wheel: list[Hazard]
    ) -> None:
        self._entries, self._state, self.day, self._wheel = entries, state, day, wheel
        self._races = [Race(part.entries, part.spins) for part in wheel]

    @cached_property
    def _then(self) -> State:
        return _as_locked(self._entries, self._state, self.day)

    def faced(self, who: Tribute) -> list[Hazard]:
        return [part for part in self._wheel if who.id in part.entries]

    def what_ifs(self, who: Tribute) -> dict[str, float | str]:
        """For each thing that they went without, return the risk with it, or why there is none."""
        # What the wheel was locked with counts too, though a correction may have changed it since.
        was = self._then.tributes.get(who.id, who)
        moves = making_up_for(self._then, self.day, was)
        lacks = {*moves, *(() if was is who else making_up_for(self._state, self.day, who))}
        races = [race for race in self._races if who.id in race.entries]
        if not lacks:
            return {}
        if len(races) == 1:
            return dict(self._risks_with(was, races[0], lacks, moves))
        return dict.fromkeys(lacks, "The host stepped in" if races else self._why_unspun(who))

    def _risks_with(
        self, who: Tribute, race: Race[int], lacks: set[str], moves: dict[str, Move]
    ) -> Iterator[tuple[str, float | str]]:
        day, then, rules = self.day, self._then, self._then.rules_on(self.day)
        standing = standing_if(then, day, who)
        for what in lacks:
            if not cost_of_lacking(standing, rules, what):
                yield what, "Same: no penalty" + (" yet" if what != "answer" else "")
            elif moves[what].cost > who.sponsors(day):
                yield what, "Could not afford it"
            elif (held := self._held_after(who, standing, moves[what])) == race.entries[who.id]:
                yield what, "Same: no fewer entries"
            else:
                yield what, race.chance_with(who.id, held)

    def _held_after(self, who: Tribute, standing: Standing, move: Move) -> int:
        day, then, rules = self.day, self._then, self._then.rules_on(self.day)
        # The stored lines stand, since they may hold one that can no longer be worked out.
        locked = (then.days[day].rounds["death"].lines or {})[who.id]
        held = total(tuple(line for line in locked if line.column != MINIMUM.name))
        if who.id not in then.days[day].protected:
            held += lines_if(then, day, who, move.events) - lines_sum("death", standing, rules)
        return int(held + top_up(held, rules.minimum))

    def _why_unspun(self, who: Tribute) -> str:
        state = self._state
        if who.id in state.days[self.day].protected:
            return "Protected"
        ahead = self.day == state.day and not who.left and next_step(state).wheel
        on_it = ahead and (state.orders_open or who.id in state.still_on("death"))
        return "Not spun yet" if on_it else "No wheel"
