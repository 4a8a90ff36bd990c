"""When a player, or a spectator, may send anything at all."""

from gamemaker.arena import events as ev
from gamemaker.arena.decide.supplies import add_sponsors
from gamemaker.arena.finale import last_wheel
from gamemaker.arena.rules.secrecy import closed_by_injury_lock
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common.limits import MOST_SENDINGS_A_DAY
from gamemaker.errors import RuleError


def why_closed(state: State, tribute: Tribute, now: float) -> str:
    """Return why this player can send no order, in words for them, or "" if they can."""
    if state.victor:
        return "The Games are over."
    if tribute.left:
        return f"You left the Games on Day {tribute.left.day}."
    if not state.day:
        return "The Games have not begun. Orders open on Day 1."
    if last_wheel(state) == "death":
        return "You are in the last two. The next spin ends the Games."
    if not state.orders_open or closed_by_injury_lock(state):
        return f"Orders for Day {state.day} are closed. They open again on Day {state.day + 1}."
    if state.today.deadline is not None and now >= state.today.deadline:
        return f"The deadline for Day {state.day} has passed. Only the host can enter orders now."
    return ""


def require_admitted(state: State, sent: ev.OrdersSent, now: float) -> None:
    if closed := why_closed(state, state.tributes[sent.tribute], now):
        raise RuleError(closed)
    if sent.day != state.day:
        raise RuleError(f"That was for Day {sent.day}, and it is Day {state.day}. Choose again.")
    if [*state.sent.get(sent.tribute, {}).values()].count(sent.day) >= MOST_SENDINGS_A_DAY:
        raise RuleError(f"That is over {MOST_SENDINGS_A_DAY} changes today. Write to the host.")


def pledges_left(state: State, spectator: str, allowance: int) -> int:
    return max(0, allowance - [*state.pledges.values()].count((state.day, spectator)))


def pledge(state: State, sent: ev.OrdersSent, allowance: int) -> list[ev.Event]:
    """One sponsor from a spectator, while the day's orders are open."""
    if not state.taking_orders or sent.day != state.day:
        raise RuleError(f"Sponsoring for Day {sent.day} is closed. Try when the next day begins.")
    if not pledges_left(state, sent.spectator, allowance):
        raise RuleError("You have no sponsors left to send today. Try again tomorrow.")
    return [*add_sponsors(state, state.tributes[sent.tribute].name, 1, "a spectator"), sent]
