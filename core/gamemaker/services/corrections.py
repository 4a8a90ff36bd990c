"""Dating commands back to a past day."""

from collections.abc import Iterator
from contextlib import contextmanager

from gamemaker.arena.decide import corrections
from gamemaker.arena.rules.what_if import as_it_stands
from gamemaker.arena.state import State
from gamemaker.errors import RuleError
from gamemaker.services.journal import Journal
from gamemaker.views.host.corrections import effects
from gamemaker.views.host.untrue import untrue_lines
from gamemaker.views.narration import Names, all_names, sentence


@contextmanager
def correcting(journal: Journal, day: int, reason: str) -> Iterator[list[str]]:
    told: list[str] = []
    with journal.together() as state:
        journal.command(corrections.begin, day, reason)
        begun, before = journal.gathered, as_it_stands(state)
        untrue = {each.number for each in untrue_lines(*journal.read())}
        debts = _debts(state)
        state.correcting = int(day)
        try:
            yield told
        finally:
            state.correcting = None
        if journal.gathered == begun:
            raise RuleError("That is what is already recorded. Change something first.")
        _require_nothing_overdrawn(state, all_names(*journal.read()), debts)
        told += effects(before, state)
        told += [str(e) for e in untrue_lines(*journal.read()) if e.number not in untrue]


def _debts(state: State) -> dict[int, int]:
    """Return each tribute's lowest balance, or 0. Version 2.0 let one fall below that."""
    return {
        id_: min([0, *map(each.sponsors, corrections.spending_days(each, state.open_day))])
        for id_, each in state.tributes.items()
    }


def _require_nothing_overdrawn(state: State, names: Names, debts: dict[int, int]) -> None:
    for tribute in state.tributes.values():
        for day in corrections.spending_days(tribute, state.open_day):
            for lacking, spent in corrections.overdrafts(tribute, day):
                if lacking == "sponsors" and 0 > tribute.sponsors(day) >= debts[tribute.id]:
                    continue
                depends = " ".join(sentence(event, names) for event in spent)
                raise RuleError(
                    f"That would leave {tribute.name} short of {lacking} on Day {day}. "
                    f"This depends on it: {depends} Correct that first."
                )
