"""Deciding the receipts of witnessed wheels."""

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules.spins import injury_would_kill, spins_by_total
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.chance.proof import Terms, sha256
from gamemaker.common import text
from gamemaker.errors import RuleError


def wheel_to_witness(state: State) -> WheelKind:
    step = next_step(state)
    if step.wheel is None:
        raise RuleError(f"No wheel is waiting. The next step is: {step.words}.")
    return step.wheel


def issue_receipt(state: State, season: str, word_from: str, secret: bytes) -> list[ev.Event]:
    """Commit to the locked wheel that comes next."""
    wheel = wheel_to_witness(state)
    round_, entries = state.today.rounds[wheel], state.still_on(wheel)
    if not entries:
        raise RuleError("Nobody is on this wheel, so there is nothing to witness. Just roll.")
    if round_.receipt:
        raise RuleError("This wheel already has its receipt. Post that one.")
    dice = next_step(state).dice
    terms = Terms(
        season=season,
        wheel=f"Day {state.day}, {wheel}",
        dice=dice,
        spins_by_total=spins_by_total(state, wheel) if dice else (state.spins_left(wheel),),
        first_spin=len(round_.drawn) + 1,
        alive=len(state.living),
        fatal=tuple(
            position
            for position, tribute in enumerate(entries, start=1)
            if wheel == "death" or injury_would_kill(state, tribute)
        ),
        word_from=text.required_text(word_from, "Where the word will come from", 200),
        secret_hash=sha256(secret),
        entries=tuple((held, state.tributes[tribute].name) for tribute, held in entries.items()),
    )
    return [ev.ReceiptIssued(state.day, wheel, str(terms), secret.hex(), tuple(entries))]


def give_word(state: State, word: str) -> list[ev.Event]:
    wheel = wheel_to_witness(state)
    round_ = state.today.rounds[wheel]
    if round_.receipt is None:
        raise RuleError("This wheel has no receipt. Lock it with one, and post that, first.")
    if round_.word:
        raise RuleError(f"This wheel's word is already “{round_.word}”. Go on with its draws.")
    # One spelling only, so that capitals give the host nothing to choose between.
    return [ev.WordGiven(state.day, wheel, text.lower_case_text(word, "The word", 200))]


def abandon(state: State, wheel: WheelKind | None) -> list[ev.Event]:
    """Abandon that wheel's receipt, if it has one."""
    if wheel is None or state.today.rounds[wheel].receipt is None:
        return []
    return [ev.ReceiptAbandoned(state.day, wheel)]
