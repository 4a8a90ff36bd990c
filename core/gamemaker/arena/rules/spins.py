"""How many spins today's wheels have left, and which would be fatal."""

from collections import defaultdict

from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import counts
from gamemaker.arena.rules.counts import dice_thrown
from gamemaker.arena.rules.house import totals
from gamemaker.arena.state import State
from gamemaker.chance import odds


def spins_for(state: State, wheel: WheelKind, rolled: int) -> tuple[int, int]:
    """Return the spins that a roll gives today, and how many tributes they must leave alive."""
    rules, living = state.rules_of(wheel), len(state.living)
    called = counts.called_for(rolled, wheel, max(state.day, 1), rules)
    if wheel == "injury":
        return min(counts.injury_count(called, living, rules), _on_the_wheel(state, wheel)), 1
    left_today = state.left_on(state.day)
    survivors = counts.survivors_spared(living + len(left_today), rules)
    died_of_injuries = sum(left.cause == "injuries" for left in left_today)
    deaths = counts.death_count(called, living, died_of_injuries, survivors, rules)
    return min(deaths, _on_the_wheel(state, wheel)), survivors


def spins_by_total(state: State, wheel: WheelKind) -> tuple[int, ...]:
    """Return the spins that each total of today's dice gives, from the lowest."""
    dice = dice_thrown(wheel, state.day, state.rules_of(wheel))
    return tuple(spins_for(state, wheel, total)[0] for total in totals(dice))


def _on_the_wheel(state: State, wheel: WheelKind) -> int:
    if state.today.rounds[wheel].lines is not None:
        return len(state.still_on(wheel))
    return len(state.living.keys() - (state.today.protected if wheel == "death" else set()))


def injury_would_kill(state: State, tribute: int) -> bool:
    run = state.tributes[tribute].days_hurt_in_a_row(state.day - 1) + 1
    return bool(counts.is_fatal(run, state.rules_of("injury")))


def spins_ahead(state: State, wheel: WheelKind) -> odds.Spins:
    """Return today's remaining spins, over the dice if they are not yet rolled."""
    day, round_ = max(state.day, 1), state.today.rounds[wheel]
    chances: dict[int, float] = defaultdict(float)
    if round_.roll:
        chances[state.spins_left(wheel)] = 1.0
    else:
        for rolled, chance in odds.dice_totals(
            dice_thrown(wheel, day, state.rules_of(wheel))
        ).items():
            chances[spins_for(state, wheel, rolled)[0]] += chance
    if wheel == "death":
        return odds.Spins(dict(chances))
    safe = [t for t in state.living if t in round_.drawn or not injury_would_kill(state, t)]
    return odds.Spins(dict(chances), () if len(safe) > 1 else tuple(safe or state.living))
