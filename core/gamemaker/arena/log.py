"""Folding a log into a state. Applying only records: every rule was applied when deciding."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import singledispatch

from gamemaker.arena import events as ev
from gamemaker.arena.state import Cause, Day, Departure, State, Tribute
from gamemaker.common.entry import Entry
from gamemaker.common.text import name_key

SeasonEntry = Entry[ev.Event]


def voided(entries: Iterable[SeasonEntry]) -> dict[int, ev.Voiding]:
    """Return the numbers of the entries that are out of play, each with what voided it."""
    return {event.entry: event for entry in entries for event in entry.all(ev.Voiding)}


def in_play(entries: Sequence[SeasonEntry]) -> list[SeasonEntry]:
    void = voided(entries)
    return [entry for entry in entries if entry.number not in void]


def replay(entries: Sequence[SeasonEntry]) -> State:
    state = State()
    void = voided(entries)
    for entry in entries:
        if entry.number in void:
            state.last_id = max([state.last_id, *(e.tribute for e in entry.all(ev.TributeAdded))])
        else:
            apply(state, entry.events)
    return state


def apply(state: State, events: Iterable[ev.Event]) -> None:
    for event in events:
        _record(event, state)


@singledispatch
def _record(event: ev.Event, state: State) -> None:
    raise NotImplementedError(event.kind)


@_record.register
def _season_created(event: ev.SeasonCreated, state: State) -> None:
    state.seed = event.seed
    state.rules.append((0, event.rules))


@_record.register
def _rules_amended(event: ev.RulesAmended, state: State) -> None:
    state.rules.append((event.day, event.rules))


@_record.register
def _tribute_added(event: ev.TributeAdded, state: State) -> None:
    tribute = Tribute(event.tribute, event.line)
    state.tributes[tribute.id] = state.living[tribute.id] = tribute
    state.ids[name_key(tribute.name)] = tribute.id
    state.last_id = max(state.last_id, tribute.id)
    if len(state.living) < len(state.tributes):
        _place_again(state)


@_record.register
def _tribute_edited(event: ev.TributeEdited, state: State) -> None:
    tribute = state.tributes[event.tribute]
    del state.ids[name_key(tribute.name)]
    tribute.line = event.line
    state.ids[name_key(tribute.name)] = tribute.id


@_record.register
def _tribute_removed(event: ev.TributeRemoved, state: State) -> None:
    del state.ids[name_key(state.tributes.pop(event.tribute).name)]
    _place_again(state)


@_record.register
def _alliance_set(event: ev.AllianceSet, state: State) -> None:
    state.alliance_changes.append(event)


@_record.register
def _day_started(event: ev.DayStarted, state: State) -> None:
    state.day = event.day
    state.days[event.day] = Day()


@_record.register
def _question_asked(event: ev.QuestionAsked, state: State) -> None:
    state.days[event.day].question = event


@_record.register
def _answered(event: ev.Answered, state: State) -> None:
    state.tributes[event.tribute].answers[event.day] = event.answer


@_record.register
def _need_reported(event: ev.NeedReported, state: State) -> None:
    state.tributes[event.tribute].needs[event.day, event.need] = event


@_record.register
def _cornucopia_chosen(event: ev.CornucopiaChosen, state: State) -> None:
    state.tributes[event.tribute].cornucopia = event.went


@_record.register
def _sponsors_added(event: ev.SponsorsAdded, state: State) -> None:
    state.tributes[event.tribute].sponsorships.append(event)


@_record.register
def _gift_received(event: ev.GiftReceived, state: State) -> None:
    state.tributes[event.tribute].gifts.append(event)


@_record.register
def _wound_treated(event: ev.WoundTreated, state: State) -> None:
    state.tributes[event.tribute].treatments[event.wound_day] = event


@_record.register
def _twist_added(event: ev.TwistAdded, state: State) -> None:
    state.twists.append(event)


@_record.register
def _wheel_locked(event: ev.WheelLocked, state: State) -> None:
    state.days[event.day].rounds[event.wheel].lines = event.lines


@_record.register
def _fight_decided(event: ev.FightDecided, state: State) -> None:
    state.days[event.day].fights.append(event)
    state.draws[event.slot] = event


@_record.register
def _dice_rolled(event: ev.DiceRolled, state: State) -> None:
    state.days[event.day].rounds[event.wheel].roll = event
    state.draws[event.slot] = event


@_record.register
def _wheel_spun(event: ev.WheelSpun, state: State) -> None:
    state.days[event.day].rounds[event.wheel].drawn.append(event.tribute)
    state.draws[event.slot] = event


@_record.register
def _wounded(event: ev.Wounded, state: State) -> None:
    state.tributes[event.tribute].wounds[event.day] = event


@_record.register
def _died(event: ev.Died, state: State) -> None:
    _leave(state, event.tribute, event.day, event.cause)


@_record.register
def _withdrew(event: ev.Withdrew, state: State) -> None:
    state.tributes[event.tribute].withdrawal = event
    _leave(state, event.tribute, event.day, "withdrew")


def _leave(state: State, tribute: int, day: int, cause: Cause) -> None:
    state.tributes[tribute].left = Departure(day, cause, place=len(state.living))
    del state.living[tribute]


@_record.register
def _undone(event: ev.Undone, state: State) -> None:
    """`replay` has already left the undone entry out."""


@_record.register
def _overruled(event: ev.Overruled, state: State) -> None:
    state.overrules += 1


@_record.register
def _receipt_issued(event: ev.ReceiptIssued, state: State) -> None:
    round_ = state.days[event.day].rounds[event.wheel]
    round_.witnessed, round_.receipt = True, event


@_record.register
def _word_given(event: ev.WordGiven, state: State) -> None:
    state.days[event.day].rounds[event.wheel].word = event.word


@_record.register
def _receipt_abandoned(event: ev.ReceiptAbandoned, state: State) -> None:
    round_ = state.days[event.day].rounds[event.wheel]
    round_.receipt, round_.word = None, ""


@_record.register
def _item_passed(event: ev.ItemPassed, state: State) -> None:
    for tribute in (event.giver, event.receiver):
        state.tributes[tribute].handovers.append(event)


@_record.register
def _awarded(event: ev.Awarded, state: State) -> None:
    state.tributes[event.tribute].awards.append(event)


@_record.register
def _tally_counted(event: ev.TallyCounted, state: State) -> None:
    state.tallies.add(event)


@_record.register
def _substituted(event: ev.Substituted, state: State) -> None:
    """The tribute stays as it is. Only its player changes, and players are not in the log."""


@_record.register
def _corrected(event: ev.Corrected, state: State) -> None:
    state.corrected = True


@_record.register
def _restored(event: ev.Restored, state: State) -> None:
    """What it dropped is no longer in the log."""


@_record.register
def _struck(event: ev.Struck, state: State) -> None:
    fact = event.fact
    if isinstance(fact, ev.TwistAdded):
        state.twists.remove(fact)
    elif isinstance(fact, ev.AllianceSet):
        state.alliance_changes.remove(fact)
    elif isinstance(fact, ev.ItemPassed):
        for tribute in state.tributes.keys() & {fact.giver, fact.receiver}:
            state.tributes[tribute].handovers.remove(fact)
    else:
        _strike_own(state, state.tributes[fact.tribute], fact)


def _strike_own(
    state: State,
    tribute: Tribute,
    fact: ev.SponsorsAdded | ev.GiftReceived | ev.WoundTreated | ev.Awarded | ev.Withdrew,
) -> None:
    if isinstance(fact, ev.SponsorsAdded):
        tribute.sponsorships.remove(fact)
    elif isinstance(fact, ev.GiftReceived):
        tribute.gifts.remove(fact)
    elif isinstance(fact, ev.WoundTreated):
        del tribute.treatments[fact.wound_day]
    elif isinstance(fact, ev.Awarded):
        tribute.awards.remove(fact)
    else:
        tribute.left = tribute.withdrawal = None
        _place_again(state)


def _place_again(state: State) -> None:
    state.living = {id_: each for id_, each in state.tributes.items() if not each.left}
    gone = [(each, each.left) for each in state.tributes.values() if each.left]
    gone.sort(key=lambda pair: pair[1].place)
    for place, (tribute, left) in enumerate(gone, start=len(state.living) + 1):
        tribute.left = replace(left, place=place)
