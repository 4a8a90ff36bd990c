"""Correcting past facts. Later wheels change, and aired ones stand."""

from collections.abc import Iterator

from gamemaker.arena import events as ev
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common import text
from gamemaker.common.limits import LONGEST_SENTENCE
from gamemaker.errors import RuleError

_Spending = ev.Dated | ev.ItemDiscarded | ev.SafetyUsed | ev.NeedReported


def begin(state: State, day: int, reason: str) -> list[ev.Event]:
    if state.day == 0:
        raise RuleError("The Games have not begun, so nothing is past. Edit the roster instead.")
    if state.correcting:
        raise RuleError("One correction is already under way. Finish it before the next.")
    day = text.whole_number(day, "The day to correct", 1, state.day)
    return [ev.Corrected(day, text.required_text(reason, "The reason", LONGEST_SENTENCE))]


def strikable(state: State, day: int) -> list[ev.Strikable]:
    found: list[ev.Strikable] = [twist for twist in state.twists if twist.days[0] == day]
    found += [change for change in state.alliance_changes if change.day == day]
    for tribute in state.tributes.values():
        theirs: list[ev.Dated | ev.ItemDiscarded] = [
            *tribute.sponsorships,
            *tribute.gifts,
            *(each for each in tribute.handovers if each.giver == tribute.id),
            *tribute.treatments,
            *(each for each in tribute.spent if isinstance(each, ev.ItemDiscarded)),
            *tribute.awards,
            *filter(None, [tribute.withdrawal]),
        ]
        found += [fact for fact in theirs if fact.day == day]
    return found


def strike(state: State, fact: ev.Strikable) -> list[ev.Event]:
    if state.correcting is None:
        raise RuleError("Striking a fact is a correction. Do it inside season.correction().")
    if fact not in strikable(state, state.correcting):
        raise RuleError(f"That is not a fact of Day {state.correcting}. Choose one from its list.")
    if isinstance(fact, ev.Withdrew) and state.today.rounds["injury"].lines:
        raise RuleError("A tribute cannot come back in the middle of the draws. Do it tomorrow.")
    return [ev.Struck(fact)]


def spending_days(tribute: Tribute, last: int) -> list[int]:
    """Return the days, up to the last, on which an overdraft could begin."""
    spending: list[_Spending] = [
        *(each for each in tribute.sponsorships if each.count < 0),
        *tribute.gifts,
        *tribute.handovers,
        *tribute.treatments,
        *tribute.spent,
        *(each for each in tribute.needs.values() if each.from_pack),
    ]
    days = {1, *(each.day for each in spending), *(fine.counts_from for fine in tribute.fines)}
    return sorted(day for day in days if 1 <= day <= last)


def overdrafts(tribute: Tribute, day: int) -> Iterator[tuple[str, list[ev.Event]]]:
    """Yield what a tribute has spent without having it, and what it was spent on."""
    if tribute.sponsors(day) < 0:
        bought = [gift for gift in tribute.gifts if gift.day == day and gift.cost]
        yield "sponsors", [*bought, *(fine for fine in tribute.fines if fine.counts_from == day)]
    meals = [each for each in tribute.needs.values() if each.from_pack]
    for item in -tribute.pack(day):
        uses: list[_Spending] = [
            *(each for each in tribute.treatments if item in each.used),
            *(each for each in meals if item == (each.item or each.need)),
            *(each for each in tribute.spent if each.item == item),
            *(each for each in tribute.handovers if (each.giver, each.item) == (tribute.id, item)),
        ]
        yield item, [each for each in uses if each.day == day]
