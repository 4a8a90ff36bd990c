"""The order of a day: what comes next, and the refusal of anything else."""

from dataclasses import dataclass
from typing import Literal

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules.counts import dice_thrown
from gamemaker.arena.state import Round, State
from gamemaker.common.text import counted, listed, stopped
from gamemaker.errors import RuleError

Action = Literal["start_day", "roll_injuries", "spin_injury", "roll_deaths", "spin_death", "over"]

_ACTIONS: dict[WheelKind, tuple[Action, Action]] = {
    "injury": ("roll_injuries", "spin_injury"),
    "death": ("roll_deaths", "spin_death"),
}


@dataclass(frozen=True)
class Step:
    """What a season is waiting for. `action` is the method to call, or "over"."""

    action: Action
    words: str
    wheel: WheelKind | None = None
    slot: str = ""
    dice: int = 0
    spins_left: int = 0
    needs: Literal["", "receipt", "word"] = ""
    """What a witnessed wheel must have before this step."""


def next_step(state: State) -> Step:
    if state.victor:
        return Step("over", "The Games are over")
    if state.day and not state.today.quiet:
        for wheel, (roll, spin) in _ACTIONS.items():
            round_, slot = state.today.rounds[wheel], f"Day {state.day}, {wheel}"
            needs = _witness_needs(round_)
            if round_.roll is None:
                dice = dice_thrown(wheel, state.day, state.rules_of(wheel))
                words = "Roll for injuries" if wheel == "injury" else "Roll for deaths"
                return Step(roll, words, wheel, f"{slot} dice", dice=dice, needs=needs)
            if left := state.spins_left(wheel):
                number = len(round_.drawn) + 1
                words = f"Spin for {wheel} {number} of {number + left - 1}"
                return Step(spin, words, wheel, f"{slot} {number}", spins_left=left, needs=needs)
    return Step("start_day", f"Start Day {state.day + 1}")


def _witness_needs(round_: Round) -> Literal["", "receipt", "word"]:
    if not round_.witnessed or round_.word:
        return ""
    return "word" if round_.receipt else "receipt"


def require_running(state: State) -> None:
    if state.victor:
        winners = listed(each.name for each in state.victors)
        raise RuleError(f"The Games are over, won by {stopped(winners)} Start a new season.")


def require_present_tense(state: State) -> None:
    """Refuse what can never be dated back."""
    require_running(state)
    if state.correcting:
        raise RuleError("This takes effect from now on. Do it outside the correction.")


def require_step(state: State, action: Action, slot: str | None = None) -> Step:
    require_running(state)
    step = next_step(state)
    if step.action != action:
        raise RuleError(f"That is out of order. The next step is: {step.words}.")
    if slot not in (None, step.slot):
        raise RuleError(f"'{slot}' is not open. The next draw is '{step.slot}'.")
    return step


def orders_day(state: State) -> int:
    """Return today, if its orders are open, or else the day being corrected."""
    if state.correcting:
        return state.correcting
    require_running(state)
    if state.day == 0:
        raise RuleError("The Games have not begun. Start Day 1 first.")
    if not state.orders_open:
        quiet, day = state.today.quiet, f"Day {state.day}"
        closed = f"{day} is over" if quiet else f"The death wheel of {day} is locked"
        raise RuleError(
            f"{closed}, so its orders are closed. "
            "Make a correction in History, or enter this tomorrow."
        )
    return state.day


def gifts_day(state: State) -> int:
    """Return the day from which sponsors, gifts and alliance changes count."""
    if state.correcting:
        return state.correcting
    require_running(state)
    return state.open_day


def without_a_score(state: State) -> list[str]:
    return [t.name for t in state.living.values() if t.line.training_score is None]


def require_ready(state: State) -> None:
    """Refuse a roster that cannot enter the arena."""
    if len(state.living) < 2:
        raise RuleError("The Games need at least two tributes. Add more to the roster.")
    if unscored := without_a_score(state):
        more = [counted(len(unscored) - 5, "other")] if len(unscored) > 5 else []
        raise RuleError(
            f"Day 1 needs a training score for {stopped(listed(unscored[:5] + more))} "
            "Roll the scores, type them into the roster, or play Training Days."
        )


def next_fight_slot(state: State) -> str:
    number = 1
    while (slot := f"Day {state.day}, fight {number}") in state.draws:
        number += 1
    return slot
