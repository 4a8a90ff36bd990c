"""Which rules cannot count just now, so that a form can say so before it is filled in."""

from collections.abc import Collection

from gamemaker.arena.rules.modifiers import MODIFIERS, own
from gamemaker.arena.rules.own import FACTS
from gamemaker.arena.state import State
from gamemaker.common.text import listed

_FIGHT_FACTS = ("fights_won", "fights_lost")
_SET_BY_DAWN = ("day", "training_score", "injured_yesterday")
_OF_DAY_ONE = ("cornucopia", "bloodbath_dice", "approval_cornucopia")


def idle_house_rules(state: State) -> dict[str, str]:
    """Return each house rule that a change would do nothing to, with the reason."""
    rules, idle, used = state.rules_on(state.open_day), dict[str, str](), set[str]()
    for wheel, lines in MODIFIERS.items():
        for line in lines:
            if line.name in rules.lines_off(wheel):
                idle |= dict.fromkeys(line.house_rules, "its line is switched off")
            else:
                used.update(line.house_rules)
    past = dict.fromkeys(_OF_DAY_ONE if state.open_day > 1 else (), "Day 1 is past")
    return {key: why for key, why in idle.items() if key not in used} | past


def what_a_fight_does(state: State) -> list[str]:
    rules = state.rules_on(state.day)
    counted = [m.name for m in own("death", rules) if {*_FIGHT_FACTS} & {m.per, *m.when}]
    injury = _injury_modifiers(state, _FIGHT_FACTS)
    if state.today.rounds["injury"].lines is None:
        counted, injury = [*injury, *counted], []
    told = [f"Fights count towards {listed(counted)}."] if counted else []
    return told + _too_late("a fight", injury)


def too_late_for_injuries(state: State) -> list[str]:
    """Say which injury modifiers no longer follow what is entered. A fight's form has its own."""
    if not state.taking_orders or state.today.rounds["injury"].lines is None:
        return []
    changing = [
        *FACTS.keys() - {*_SET_BY_DAWN, *_FIGHT_FACTS, *(["cornucopia"] if state.day > 1 else [])},
        "holds",
        "lacks",
    ]
    return _too_late("what you enter", _injury_modifiers(state, changing))


def _injury_modifiers(state: State, facts: Collection[str]) -> list[str]:
    modifiers = own("injury", state.rules_of("injury"))
    return [each.name for each in modifiers if {*facts} & {each.per, *each.when}]


def _too_late(what: str, modifiers: list[str]) -> list[str]:
    if not modifiers:
        return []
    return [
        f"The injury wheel is locked, so {what} now cannot change {listed(modifiers, 'or')} today."
    ]
