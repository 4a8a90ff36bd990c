"""Telling events in the players' words."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from functools import singledispatch

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.state import State
from gamemaker.chance.dice import SOURCE_WORDS
from gamemaker.chance.proof import sha256
from gamemaker.common.text import counted, listed, signed

Names = Mapping[int, str]


@singledispatch
def sentence(event: ev.Event, names: Names) -> str:
    raise NotImplementedError(event.kind)


def in_full(event: ev.Event, names: Names) -> list[str]:
    """Return an event's sentence, followed by all that a restore dropped."""
    dropped = event.dropped if isinstance(event, ev.Restored) else None
    return [sentence(event, names), *(f"Dropped: {line}" for line in dropped or ())]


def all_names(entries: Sequence[SeasonEntry], state: State) -> dict[int, str]:
    """Return today's spelling of every name, with those no longer on the roster."""
    added = {e.tribute: e.line.name for entry in entries for e in entry.all(ev.TributeAdded)}
    return added | {tribute.id: tribute.name for tribute in state.tributes.values()}


def source_words(entry: SeasonEntry, draw: ev.Draw) -> str:
    words = SOURCE_WORDS[draw.source]
    wound = entry.first(ev.Wounded)
    if wound and wound.source != draw.source:
        return f"{words}; severity {SOURCE_WORDS[wound.source].lower()}"
    return words


def side_name(side: ev.Side, names: Names) -> str:
    return side.alliance or _all(side.members, names)


def items_in_words(items: Mapping[str, int]) -> str:
    return listed(f"{uses} × {item}" for item, uses in items.items())


def _all(tributes: Iterable[int], names: Names) -> str:
    return listed(names[tribute] for tribute in tributes)


@sentence.register
def _season_created(event: ev.SeasonCreated, names: Names) -> str:
    return "The season was created."


@sentence.register
def _rules_amended(event: ev.RulesAmended, names: Names) -> str:
    changes = "; ".join(_amendment(event.rules, key) for key in event.changed)
    return f"The house rules were amended from Day {event.day} on. {changes}."


def _amendment(rules: HouseRules, key: str) -> str:
    value = getattr(rules, key)
    if isinstance(value, dict):
        value = ", ".join(f"{item} {price}" for item, price in value.items())
    elif isinstance(value, bool):
        value = "yes" if value else "no"
    return f"{HouseRules.model_fields[key].title}: {value}"


@sentence.register
def _tribute_added(event: ev.TributeAdded, names: Names) -> str:
    return f"{names[event.tribute]} joined the roster."


@sentence.register
def _tribute_edited(event: ev.TributeEdited, names: Names) -> str:
    before = asdict(event.before)
    changes = [
        f"{key.replace('_', ' ')} changed to {'nothing' if value in (None, '') else value}"
        for key, value in asdict(event.line).items()
        if value != before[key]
    ]
    return f"{event.before.name}: {listed(changes)}."


@sentence.register
def _tribute_removed(event: ev.TributeRemoved, names: Names) -> str:
    return f"{names[event.tribute]} was taken off the roster."


@sentence.register
def _alliance_set(event: ev.AllianceSet, names: Names) -> str:
    if not event.members:
        return f"The alliance {event.name} broke up."
    return f"The alliance {event.name} is now {_all(event.members, names)}."


@sentence.register
def _day_started(event: ev.DayStarted, names: Names) -> str:
    return f"Day {event.day} began."


@sentence.register
def _question_asked(event: ev.QuestionAsked, names: Names) -> str:
    options = "; ".join(f"{key}: {words}" for key, words in event.options.items())
    right = f"Right: {listed(event.correct, 'or')}" if event.correct else "No answer is wrong"
    return f"The question was “{event.text}” ({options}). {right}."


@sentence.register
def _answered(event: ev.Answered, names: Names) -> str:
    if not event.answer:
        return f"The answer of {names[event.tribute]} was cleared."
    return f"{names[event.tribute]} answered {event.answer}."


@sentence.register
def _need_reported(event: ev.NeedReported, names: Names) -> str:
    did, did_not = ("ate", "did not eat") if event.need == "food" else ("drank", "did not drink")
    where = " from the pack" if event.from_pack else ""
    return f"{names[event.tribute]} {did if event.met else did_not}{where}."


@sentence.register
def _cornucopia_chosen(event: ev.CornucopiaChosen, names: Names) -> str:
    return f"{names[event.tribute]} {'ran to' if event.went else 'fled from'} the Cornucopia."


@sentence.register
def _sponsors_added(event: ev.SponsorsAdded, names: Names) -> str:
    source = f" from {event.source}" if event.source else ""
    return f"{names[event.tribute]} gained {counted(event.count, 'sponsor')}{source}."


@sentence.register
def _gift_received(event: ev.GiftReceived, names: Names) -> str:
    price = f"for {counted(event.cost, 'sponsor')}" if event.cost else "for free"
    return f"{names[event.tribute]} received {event.uses} × {event.item} {price}."


@sentence.register
def _wound_treated(event: ev.WoundTreated, names: Names) -> str:
    wound = f"the wound from Day {event.wound_day}"
    return f"{names[event.tribute]} treated {wound} with {items_in_words(event.used)}."


@sentence.register
def _twist_added(event: ev.TwistAdded, names: Names) -> str:
    days = f"{'Day' if len(event.days) == 1 else 'Days'} {listed(map(str, event.days))}"
    whom = "everyone" if event.everyone else _all(event.tributes, names)
    return f"Twist, {event.name}: {signed(event.entries)} on {days} for {whom}."


@sentence.register
def _withdrew(event: ev.Withdrew, names: Names) -> str:
    return f"{names[event.tribute]} withdrew{f' ({event.reason})' if event.reason else ''}."


@sentence.register
def _wheel_locked(event: ev.WheelLocked, names: Names) -> str:
    entries = sum(line.entries for lines in event.lines.values() for line in lines)
    return f"The {event.wheel} wheel was locked with {counted(entries, 'entry', 'entries')}."


@sentence.register
def _fight_decided(event: ev.FightDecided, names: Names) -> str:
    winners, losers = side_name(event.winners, names), side_name(event.losers, names)
    return f"{event.coin.capitalize()}: {winners} won the fight against {losers}."


@sentence.register
def _dice_rolled(event: ev.DiceRolled, names: Names) -> str:
    shown = f"The {'die' if len(event.dice) == 1 else 'dice'} showed {listed(map(str, event.dice))}"
    spins = counted(event.spins, event.wheel, "injuries" if event.wheel == "injury" else None)
    return f"{shown}{', capped at' if event.spins < sum(event.dice) else ':'} {spins}."


@sentence.register
def _wheel_spun(event: ev.WheelSpun, names: Names) -> str:
    held = f"{event.entries[event.tribute]} of {sum(event.entries.values())} entries"
    return f"The {event.wheel} wheel landed on {names[event.tribute]}, with {held}."


@sentence.register
def _wounded(event: ev.Wounded, names: Names) -> str:
    return f"{names[event.tribute]} has a {event.severity} wound (the die showed {event.die})."


@sentence.register
def _died(event: ev.Died, names: Names) -> str:
    if event.cause == "injuries":
        return f"{names[event.tribute]} has fallen, hurt too many days in a row."
    return f"The cannon fires for {names[event.tribute]}."


@sentence.register
def _undone(event: ev.Undone, names: Names) -> str:
    return "Taken back:"


@sentence.register
def _overruled(event: ev.Overruled, names: Names) -> str:
    return f"The host overruled {event.slot}: “{event.reason}”."


@sentence.register
def _receipt_issued(event: ev.ReceiptIssued, names: Names) -> str:
    return f"The {event.wheel} wheel was given receipt {sha256(event.text.encode())}."


@sentence.register
def _word_given(event: ev.WordGiven, names: Names) -> str:
    return f"The word for the {event.wheel} wheel was “{event.word}”."


@sentence.register
def _receipt_abandoned(event: ev.ReceiptAbandoned, names: Names) -> str:
    return f"The receipt for the {event.wheel} wheel of Day {event.day} was abandoned."


@sentence.register
def _item_passed(event: ev.ItemPassed, names: Names) -> str:
    return f"{event.uses} × {event.item} went from {names[event.giver]} to {names[event.receiver]}."


@sentence.register
def _awarded(event: ev.Awarded, names: Names) -> str:
    return f"{names[event.tribute]} got {signed(event.points)} approval: {event.name}."


@sentence.register
def _tally_counted(event: ev.TallyCounted, names: Names) -> str:
    """The sponsors themselves are told by their own event."""
    return ""


@sentence.register
def _substituted(event: ev.Substituted, names: Names) -> str:
    return f"A new player took over {names[event.tribute]}."


@sentence.register
def _corrected(event: ev.Corrected, names: Names) -> str:
    return f"Correction to Day {event.day} ({event.reason}):"


@sentence.register
def _struck(event: ev.Struck, names: Names) -> str:
    return f"Struck out: {sentence(event.fact, names)}"


@sentence.register
def _restored(event: ev.Restored, names: Names) -> str:
    restored = (
        f"The host restored a backup from {f'Day {event.day}' if event.day else 'before Day 1'}."
    )
    if event.dropped is None:
        return f"{restored} Any draws made after it are lost."
    dropped = counted(len(event.dropped), "draw or statement", "draws and statements")
    return f"{restored} That dropped {dropped if event.dropped else 'no draw'}."
