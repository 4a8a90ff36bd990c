"""Telling events in the players' words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime
from functools import singledispatch
from typing import assert_never

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind, total
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.house import TABLES
from gamemaker.arena.state import State
from gamemaker.chance.dice import SOURCE_WORDS
from gamemaker.chance.proof import sha256
from gamemaker.common.text import counted, listed, signed, stopped
from gamemaker.orders.words import items_in_words, wish_in_words

Names = Mapping[int, str]


@singledispatch
def sentence(event: ev.Event, names: Names) -> str:
    raise NotImplementedError(event.kind)


def in_full(event: ev.Event, entries: Sequence[SeasonEntry], names: Names) -> list[str]:
    """Return an event's sentence, with what an overrule voided or a restore dropped."""
    told = sentence(event, names)
    if isinstance(event, ev.Overruled):
        return [f"{told} {_voided(entries[event.entry - 1], names)}"]
    dropped = event.dropped if isinstance(event, ev.Restored) else None
    return [told, *(f"Dropped: {line}" for line in dropped or ())]


def _voided(entry: SeasonEntry, names: Names) -> str:
    if spun := entry.first(ev.WheelSpun):
        wound = entry.first(ev.Wounded)
        hurt = f", with a {wound.severity} wound" if wound else ""
        return stopped(f"It had drawn {names[spun.tribute]}{hurt}")
    if fight := entry.first(ev.FightDecided):
        return stopped(
            f"{side_name(fight.winners, names)} had beaten {side_name(fight.losers, names)}"
        )
    if reaped := entry.first(ev.Reaped):
        return f"It had drawn {counted(len(reaped.tributes), 'tribute')}."
    if entry.first(ev.ScoresRolled):
        return "Those scores no longer count."
    return f"The roll had been {listed(map(str, entry.all(ev.DiceRolled)[0].dice))}."


def all_names(entries: Sequence[SeasonEntry], state: State) -> dict[int, str]:
    """Return today's spelling of every name, with those no longer on the roster."""
    added = {e.tribute: e.line.name for entry in entries for e in entry.all(ev.TributeAdded)}
    return added | state.names


def source_words(entry: SeasonEntry, draw: ev.Draw) -> str:
    words = SOURCE_WORDS[draw.source]
    wound = entry.first(ev.Wounded)
    if wound and wound.source != draw.source:
        return f"{words}; severity {SOURCE_WORDS[wound.source].lower()}"
    return words


def side_name(side: ev.Side, names: Names) -> str:
    return side.alliance or _all(side.members, names)


def _all(tributes: Iterable[int], names: Names) -> str:
    return listed(names[tribute] for tribute in tributes)


def _edits(before: ev.RosterLine, after: ev.RosterLine) -> Iterator[str]:
    for key, value in asdict(after).items():
        if value != getattr(before, key):
            now = "nothing" if value in (None, "") else value
            yield f"{key.replace('_', ' ')} changed to {now}"


def spins_in_words(spins: int, wheel: WheelKind) -> str:
    plural = "injuries" if wheel == "injury" else "deaths"
    return counted(spins, wheel, plural) if spins else f"no {plural}"


def table_in_words(table: Sequence[int]) -> str:
    return ", ".join(map(str, table)) or "the total itself"


def _meaning(roll: ev.DiceRolled) -> str:
    if roll.foregone:
        return ", and any roll meant"
    if roll.table:
        return ", which means"
    return ", capped at" if roll.spins < sum(roll.dice) else ":"


def _amendment(rules: HouseRules, key: str) -> str:
    value = getattr(rules, key)
    if key == "modifiers":
        value = listed(each.name + (" (off)" if each.off else "") for each in value) or "none"
    elif key == "items" or key.endswith("_off"):
        value = listed(value) or "none"
    elif isinstance(value, dict):
        value = ", ".join(f"{item} {price}" for item, price in value.items())
    elif key in TABLES:
        value = table_in_words(value)
    elif isinstance(value, bool):
        value = "yes" if value else "no"
    return f"{HouseRules.model_fields[key].title}: {value}"


@sentence.register
def _roster(event: ev.RosterEvent, names: Names) -> str:
    match event:
        case ev.SeasonCreated():
            return "The season was created."
        case ev.RulesAmended():
            changes = "; ".join(_amendment(event.rules, key) for key in event.changed)
            return f"The house rules were amended from Day {event.day} on. {changes}."
        case ev.TributeAdded():
            return f"{names[event.tribute]} joined the roster."
        case ev.TributeEdited():
            return stopped(f"{event.before.name}: {listed(_edits(event.before, event.line))}")
        case ev.TributeRemoved():
            return f"{names[event.tribute]} was taken off the roster."
        case ev.AllianceSet():
            if not event.members:
                return f"The alliance {event.name} broke up."
            return stopped(f"The alliance {event.name} is now {_all(event.members, names)}")
        case ev.Withdrew():
            return f"{names[event.tribute]} withdrew{f' ({event.reason})' if event.reason else ''}."
        case ev.Substituted():
            return stopped(f"A new player took over {names[event.tribute]}")
        case _:
            assert_never(event)


@sentence.register
def _orders(event: ev.OrdersEvent, names: Names) -> str:
    match event:
        case ev.DayStarted():
            return f"Day {event.day} began."
        case ev.QuestionAsked():
            options = "; ".join(f"{key}: {words}" for key, words in event.options.items())
            right = listed(event.correct, "or")
            ruling = f"Correct: {right}" if event.correct else "No answer is wrong"
            return f"The question was “{event.text}” ({options}). {ruling}."
        case ev.Answered():
            if not event.answer:
                return f"The answer of {names[event.tribute]} was cleared."
            return f"{names[event.tribute]} answered {event.answer}."
        case ev.NeedReported():
            did, do = ("ate", "eat") if event.need == "food" else ("drank", "drink")
            where = (f" {event.item}" if event.item else "") + (
                " from the pack" if event.from_pack else ""
            )
            return f"{names[event.tribute]} {did if event.met else f'did not {do}'}{where}."
        case ev.CornucopiaChosen():
            did = "ran to" if event.went else "fled from"
            return f"{names[event.tribute]} {did} the Cornucopia."
        case ev.TwistAdded():
            days = f"{'Day' if len(event.days) == 1 else 'Days'} {listed(map(str, event.days))}"
            whom = "everyone" if event.everyone else _all(event.tributes, names)
            return stopped(f"Twist, {event.name}: {signed(event.entries)} on {days} for {whom}")
        case ev.PollOpened():
            return _poll(event)
        case ev.Voted():
            did = f"voted {event.option}" if event.option else "no longer has a vote"
            return f"{names[event.tribute]} {did} in “{event.poll}”."
        case ev.ChoicesMoved():
            return _moved(event, names)
        case ev.DeadlineSet():
            return _deadline(event)
        case _:
            assert_never(event)


@sentence.register
def _supplies(event: ev.SuppliesEvent, names: Names) -> str:
    match event:
        case ev.SponsorsAdded():
            source = f" from {event.source}" if event.source else ""
            return stopped(
                f"{names[event.tribute]} gained {counted(event.count, 'sponsor')}{source}"
            )
        case ev.GiftReceived():
            price = f"for {counted(event.cost, 'sponsor')}" if event.cost else "for free"
            return f"{names[event.tribute]} received {event.uses} × {event.item} {price}."
        case ev.WoundTreated():
            wound = f"the wound from Day {event.wound_day}"
            return f"{names[event.tribute]} treated {wound} with {items_in_words(event.used)}."
        case ev.ItemPassed():
            giver, receiver = names[event.giver], names[event.receiver]
            return stopped(f"{event.uses} × {event.item} went from {giver} to {receiver}")
        case ev.Awarded():
            return f"{names[event.tribute]} got {signed(event.points)} approval: {event.name}."
        case ev.ItemDiscarded():
            return f"{names[event.tribute]} discarded {event.uses} × {event.item}."
        case ev.SafetyUsed():
            safe = f"and is off the death wheel of Day {event.day}"
            return f"{names[event.tribute]} used 1 × {event.item}, {safe}."
        case _:
            assert_never(event)


@sentence.register
def _draws(event: ev.DrawEvent, names: Names) -> str:
    match event:
        case ev.WheelLocked():
            entries = counted(sum(map(total, event.lines.values())), "entry", "entries")
            return f"The {event.wheel} wheel was locked with {entries}."
        case ev.FightDecided():
            winners, losers = side_name(event.winners, names), side_name(event.losers, names)
            return stopped(f"{event.coin.capitalize()}: {winners} won the fight against {losers}")
        case ev.DiceRolled():
            dice, faces = "die" if len(event.dice) == 1 else "dice", listed(map(str, event.dice))
            spins = spins_in_words(event.spins, event.wheel)
            return f"The {dice} showed {faces}{_meaning(event)} {spins}."
        case ev.WheelSpun():
            held = f"{event.entries[event.tribute]} of {sum(event.entries.values())} entries"
            return f"The {event.wheel} wheel landed on {names[event.tribute]}, with {held}."
        case ev.Wounded():
            wound = f"a {event.severity} wound (the die showed {event.die})"
            return f"{names[event.tribute]} has {wound}."
        case ev.Died():
            if event.cause == "injuries":
                return f"{names[event.tribute]} has fallen, hurt too many days in a row."
            return stopped(f"The cannon fires for {names[event.tribute]}")
        case ev.ReceiptIssued():
            return f"The {event.wheel} wheel was given receipt {sha256(event.text.encode())}."
        case ev.WordGiven():
            return f"The word for the {event.wheel} wheel was “{event.word}”."
        case ev.ReceiptAbandoned():
            return f"The receipt for the {event.wheel} wheel of Day {event.day} was abandoned."
        case _:
            assert_never(event)


@sentence.register
def _reaping(event: ev.ReapingEvent, names: Names) -> str:
    tributes = counted(len(event.tributes), "tribute")
    if isinstance(event, ev.Reaped):
        return f"{tributes} came out of the bowl."
    return f"The training scores of {tributes} were rolled, in secret."


@sentence.register
def _requests(event: ev.RequestEvent, names: Names) -> str:
    if isinstance(event, ev.Requested):
        target = names.get(event.target or 0, "")
        return f"{names[event.tribute]} asked{wish_in_words(event.wish, target, event.words)}"
    did = "accepted" if event.accepted else "declined"
    answered = f"The host {did} a request from {names[event.tribute]}"
    return f"{answered}: “{event.reply}”" if event.reply else stopped(answered)


@sentence.register
def _story(event: ev.StoryEvent, names: Names) -> str:
    match event:
        case ev.Told():
            return ""
        case ev.Retold():
            return f"The {event.tale.occasion} of {_all(event.tale.who, names)} got a new line."
        case ev.StorySwitched():
            return f"The story was turned {'on' if event.on else 'off'}."
        case ev.KillersChosen() if event.invented:
            return "The story may now invent killers."
        case ev.KillersChosen():
            return "The story now names a killer only after a fight."
        case ev.LinesBrought():
            count = counted(sum(map(len, event.lines.values())), "line")
            return f"The story now has {count} of the host's own."
        case _:
            assert_never(event)


@sentence.register
def _repairs(event: ev.RepairEvent, names: Names) -> str:
    match event:
        case ev.Undone():
            return "Taken back:"
        case ev.Overruled():
            slot = event.slot.replace("The ", "the ", 1)
            return stopped(f"The host overruled {slot}: “{event.reason}”")
        case ev.Corrected():
            return f"Correction to Day {event.day} ({event.reason}):"
        case ev.Struck():
            return f"Struck out: {sentence(event.fact, names)}"
        case ev.Restored():
            day = f"Day {event.day}" if event.day else "before Day 1"
            restored = f"The host restored a backup from {day}."
            if event.dropped is None:
                return f"{restored} Any draws made after it are lost."
            dropped = counted(len(event.dropped), "draw or statement", "draws and statements")
            return f"{restored} That dropped {dropped if event.dropped else 'no draw'}."
        case _:
            assert_never(event)


def option_carries(option: ev.PollOption) -> str:
    entries = [f"{signed(option.entries)} on the death wheel"] if option.entries else []
    return listed([*entries, *([f"1 × {option.item}"] if option.item else [])])


def option_in_words(option: ev.PollOption) -> str:
    carries = option_carries(option)
    return option.text + (f" ({carries})" if carries else "")


def _moved(event: ev.ChoicesMoved, names: Names) -> str:
    choice, told = "vote" if event.poll else "answer", []
    for key in sorted({*event.moved.values()}):
        whose = [id_ for id_, now in event.moved.items() if now == key]
        who = _all(whose, names)
        if len(whose) == 1:
            fate = f"keeps its words, and is now {key}" if key else "was cleared"
            told.append(f"The {choice} of {who} {fate}.")
        else:
            fate = f"keep their words, and are now {key}" if key else "were cleared"
            told.append(f"The {choice}s of {who} {fate}.")
    return " ".join(told)


def _deadline(event: ev.DeadlineSet) -> str:
    if event.at is None:
        return "The players' deadline was lifted."
    when = datetime.fromtimestamp(event.at, UTC)
    return f"The players' deadline was set to {when.day} {when:%B, %H:%M} UTC."


def _poll(poll: ev.PollOpened) -> str:
    if not poll.options:
        return f"The poll “{poll.name}” was removed."
    options = "; ".join(f"{key}: {option_in_words(each)}" for key, each in poll.options.items())
    return f"The poll “{poll.name}” offered {options}. Silence means {poll.silence or 'nothing'}."


def decision(event: ev.Decreed, names: Names) -> str:
    """Return what a decision does, without its reason."""
    who = _all(event.tributes, names)
    return {
        "kill": f"{who} has fallen",
        "wound": f"{who} has a {event.severity} wound",
        "heal": f"{who} is healed",
        "feed": f"{who} starts fed and watered",
        "protect": f"{who} is off the death wheel of Day {event.day}",
        "revive": f"{who} is back in the Games",
        "fine": f"{who} is fined {counted(event.sponsors, 'sponsor')}",
        "quiet_day": f"Day {event.day} ends quietly, with no more spins",
        "crown": f"{who} share the victory",
    }[event.act]


@sentence.register
def _decreed(event: ev.Decreed, names: Names) -> str:
    return stopped(f"By the host's decision, {decision(event, names)}: “{event.reason}”")


@sentence.register
def _queue(event: ev.QueueEvent, names: Names) -> str:
    if isinstance(event, ev.QuestionQueued):
        return f"The question “{event.text}” was queued."
    return "" if event.asked else f"Question {event.place + 1} was taken off the queue."


@sentence.register
def _sponsor_rounds(event: ev.SponsorRoundEvent, names: Names) -> str:
    if isinstance(event, ev.SponsorRoundOpened):
        return f"The round “{event.name}” was opened, for {signed(event.points)} approval."
    return (
        f"The round “{event.name}” closed with {counted(sum(event.sponsors.values()), 'sponsor')}."
    )


@sentence.register
def _mark(event: ev.Mark, names: Names) -> str:
    return ""
