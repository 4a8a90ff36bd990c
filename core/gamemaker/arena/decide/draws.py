"""Deciding what chance settles: fights, dice and spins."""

from collections.abc import Iterable, Sequence

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide.polls import prizes
from gamemaker.arena.lines import WheelKind
from gamemaker.arena.rules import counts
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.arena.rules.spins import injury_would_kill, spins_by_total, spins_for
from gamemaker.arena.rules.steps import next_fight_slot, orders_day, require_step
from gamemaker.arena.state import State
from gamemaker.arena.tribute import SEVERITIES
from gamemaker.chance.dice import SYSTEM_CHANCE, Chance, Source, seeded_chance, ticket_holder
from gamemaker.chance.proof import Witness
from gamemaker.common import text
from gamemaker.common.limits import SIDES
from gamemaker.errors import RuleError

COIN: tuple[ev.Coin, ev.Coin] = ("heads", "tails")

Fighters = str | Iterable[str]


def chance_of(state: State) -> Chance:
    # Counting overrules lets a seeded slot come out differently the second time.
    return SYSTEM_CHANCE if state.seed is None else seeded_chance(f"{state.seed}/{state.overrules}")


def _wheel_chance(state: State, wheel: WheelKind, *typed: object) -> Chance:
    """Return what decides this wheel. A witnessed one takes nothing typed in."""
    round_ = state.today.rounds[wheel]
    if not round_.witnessed:
        return chance_of(state)
    if round_.receipt is None:
        raise RuleError("This wheel's receipt was abandoned. Issue a new one to go on.")
    if not round_.word:
        raise RuleError("This wheel is waiting for its word. Post the receipt, then type the word.")
    if any(value is not None for value in typed):
        raise RuleError("A witnessed wheel takes no typed-in draw. Let the program draw it.")
    return Witness(round_.receipt.secret, round_.receipt.text, round_.word).chance


def fight(
    state: State, first: Fighters, second: Fighters, coin: str | None, slot: str | None
) -> list[ev.Event]:
    day, open_slot = orders_day(state), next_fight_slot(state)
    if slot not in (None, open_slot):
        raise RuleError(f"'{slot}' is not open. The next fight is '{open_slot}'.")
    heads, tails = _side(state, first), _side(state, second)
    if both := set(heads.members) & set(tails.members):
        twice = state.tributes[min(both)].name
        raise RuleError(f"{twice} is on both sides of the fight. Take them off one.")
    if coin is None:
        chance = chance_of(state)
        drawn = COIN[chance.below(open_slot, len(COIN))]
        return [ev.FightDecided(day, open_slot, chance.source, heads, tails, drawn)]
    for face in COIN:
        if text.name_key(str(coin)) == face:
            return [ev.FightDecided(day, open_slot, "typed", heads, tails, face)]
    raise RuleError(f"A coin cannot show {coin!r}. Enter heads or tails.")


def _side(state: State, fighters: Fighters) -> ev.Side:
    """Read a side as tributes or alliances. A tribute's name wins over an alliance's."""
    given = [fighters] if isinstance(fighters, str) else list(fighters)
    alliances = state.alliances(state.day)
    members: list[int] = []
    alliance = None
    for name in given:
        alliance = None if state.find(name) else names.alliance_named(state, str(name))
        if alliance:
            members += [each for each in alliances.get(alliance, ()) if each in state.living]
        else:
            members.append(names.living(state, name).id)
    if not members:
        raise RuleError("One side of the fight has nobody on it. Choose a living tribute.")
    return ev.Side(tuple(dict.fromkeys(members)), alliance if alliance and len(given) == 1 else "")


def lock(state: State, wheel: WheelKind) -> list[ev.Event]:
    require_step(state, "roll_injuries" if wheel == "injury" else "roll_deaths")
    if state.today.rounds[wheel].lines is not None:
        raise RuleError(f"The {wheel} wheel is already locked. Roll its dice.")
    locked = ev.WheelLocked(state.day, wheel, wheel_lines(state, wheel, state.day, state.living))
    return [locked, *(prizes(state) if wheel == "death" else [])]


def roll(
    state: State, wheel: WheelKind, dice: Sequence[int] | int | None, slot: str | None
) -> list[ev.Event]:
    step = require_step(state, "roll_injuries" if wheel == "injury" else "roll_deaths", slot)
    chance = _wheel_chance(state, wheel, dice)
    if dice is None:
        faces = tuple(chance.die(f"{step.slot}, die {n + 1}") for n in range(step.dice))
        source = chance.source
    else:
        faces, source = _typed_dice(dice, step.dice), "typed"
    spins, survivors = spins_for(state, wheel, sum(faces))
    possible = spins_by_total(state, wheel)
    table = possible if counts.table_of(wheel, state.day, state.rules_of(wheel)) else ()
    foregone = len(set(possible)) == 1
    return [
        ev.DiceRolled(state.day, step.slot, source, wheel, faces, spins, survivors, table, foregone)
    ]


def _typed_dice(dice: Sequence[int] | int, wanted: int) -> tuple[int, ...]:
    faces = [dice] if isinstance(dice, int) else dice
    if len(faces) != wanted:
        raise RuleError(
            f"This roll takes {text.counted(wanted, 'die', 'dice')}, not {len(faces)}. "
            "Enter what each die showed."
        )
    return tuple(text.whole_number(face, "A die", 1, SIDES) for face in faces)


def spin_injury(
    state: State, landed: str | None, severity_die: int | None, slot: str | None
) -> list[ev.Event]:
    spun = _spin(state, "injury", require_step(state, "spin_injury", slot).slot, landed)
    chance = _wheel_chance(state, "injury", severity_die)
    source: Source
    if severity_die is None:
        die, source = chance.die(f"{spun.slot}, severity"), chance.source
    else:
        die, source = text.whole_number(severity_die, "The severity die", 1, SIDES), "typed"
    if injury_would_kill(state, spun.tribute):
        return [spun, ev.Died(state.day, spun.tribute, "injuries")]
    severity = SEVERITIES[counts.severity_rank(die, state.rules_of("injury"))]
    return [spun, ev.Wounded(state.day, spun.tribute, die, severity, source)]


def spin_death(state: State, landed: str | None, slot: str | None) -> list[ev.Event]:
    spun = _spin(state, "death", require_step(state, "spin_death", slot).slot, landed)
    return [spun, ev.Died(state.day, spun.tribute, "wheel")]


def _spin(state: State, wheel: WheelKind, slot: str, landed: str | None) -> ev.WheelSpun:
    entries, chance = state.still_on(wheel), _wheel_chance(state, wheel, landed)
    if landed is None:
        holder = ticket_holder(entries, chance.below(slot, sum(entries.values())))
        return ev.WheelSpun(state.day, slot, chance.source, wheel, holder, entries)
    tribute = names.living(state, landed)
    if tribute.id not in entries:
        drawn = tribute.id in state.today.rounds[wheel].drawn
        why = "has already been drawn today" if drawn else "is not on this wheel"
        raise RuleError(f"{tribute.name} {why}. Spin without that name.")
    return ev.WheelSpun(state.day, slot, "typed", wheel, tribute.id, entries)
