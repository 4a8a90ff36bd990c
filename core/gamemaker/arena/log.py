"""Folding a log into a state. Applying only records: every rule was applied when deciding."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from gamemaker.arena import events as ev
from gamemaker.arena.state import Cause, Day, Departure, State, Tribute
from gamemaker.entry import Entry
from gamemaker.text import name_key

SeasonEntry = Entry[ev.Event]
E = TypeVar("E", bound=ev.Event)

_RECORDERS: dict[type, Callable[[State, Any], None]] = {}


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
        _RECORDERS[type(event)](state, event)


def _records(kind: type[E]) -> Callable[[Callable[[State, E], None]], None]:
    return lambda recorder: _RECORDERS.__setitem__(kind, recorder)


@_records(ev.SeasonCreated)
def _season_created(state: State, event: ev.SeasonCreated) -> None:
    state.seed = event.seed
    state.rules.append((0, event.rules))


@_records(ev.RulesAmended)
def _rules_amended(state: State, event: ev.RulesAmended) -> None:
    state.rules.append((event.day, event.rules))


@_records(ev.TributeAdded)
def _tribute_added(state: State, event: ev.TributeAdded) -> None:
    tribute = Tribute(event.tribute, event.line)
    state.tributes[tribute.id] = state.living[tribute.id] = tribute
    state.ids[name_key(tribute.name)] = tribute.id
    state.last_id = max(state.last_id, tribute.id)


@_records(ev.TributeEdited)
def _tribute_edited(state: State, event: ev.TributeEdited) -> None:
    tribute = state.tributes[event.tribute]
    del state.ids[name_key(tribute.name)]
    tribute.line = event.line
    state.ids[name_key(tribute.name)] = tribute.id


@_records(ev.TributeRemoved)
def _tribute_removed(state: State, event: ev.TributeRemoved) -> None:
    del state.ids[name_key(state.tributes.pop(event.tribute).name)]
    state.living.pop(event.tribute, None)


@_records(ev.AllianceSet)
def _alliance_set(state: State, event: ev.AllianceSet) -> None:
    state.alliance_changes.append(event)


@_records(ev.DayStarted)
def _day_started(state: State, event: ev.DayStarted) -> None:
    state.day = event.day
    state.days[event.day] = Day()


@_records(ev.QuestionAsked)
def _question_asked(state: State, event: ev.QuestionAsked) -> None:
    state.days[event.day].question = event


@_records(ev.Answered)
def _answered(state: State, event: ev.Answered) -> None:
    state.tributes[event.tribute].answers[event.day] = event.answer


@_records(ev.NeedReported)
def _need_reported(state: State, event: ev.NeedReported) -> None:
    state.tributes[event.tribute].needs[event.day, event.need] = event


@_records(ev.CornucopiaChosen)
def _cornucopia_chosen(state: State, event: ev.CornucopiaChosen) -> None:
    state.tributes[event.tribute].cornucopia = event.went


@_records(ev.SponsorsAdded)
def _sponsors_added(state: State, event: ev.SponsorsAdded) -> None:
    state.tributes[event.tribute].sponsorships.append(event)


@_records(ev.GiftReceived)
def _gift_received(state: State, event: ev.GiftReceived) -> None:
    state.tributes[event.tribute].gifts.append(event)


@_records(ev.WoundTreated)
def _wound_treated(state: State, event: ev.WoundTreated) -> None:
    state.tributes[event.tribute].treatments[event.wound_day] = event


@_records(ev.TwistAdded)
def _twist_added(state: State, event: ev.TwistAdded) -> None:
    state.twists.append(event)


@_records(ev.WheelLocked)
def _wheel_locked(state: State, event: ev.WheelLocked) -> None:
    state.days[event.day].rounds[event.wheel].lines = event.lines


@_records(ev.FightDecided)
def _fight_decided(state: State, event: ev.FightDecided) -> None:
    state.days[event.day].fights.append(event)
    state.draws[event.slot] = event


@_records(ev.DiceRolled)
def _dice_rolled(state: State, event: ev.DiceRolled) -> None:
    state.days[event.day].rounds[event.wheel].roll = event
    state.draws[event.slot] = event


@_records(ev.WheelSpun)
def _wheel_spun(state: State, event: ev.WheelSpun) -> None:
    state.days[event.day].rounds[event.wheel].drawn.append(event.tribute)
    state.draws[event.slot] = event


@_records(ev.Wounded)
def _wounded(state: State, event: ev.Wounded) -> None:
    state.tributes[event.tribute].wounds[event.day] = event


@_records(ev.Died)
def _died(state: State, event: ev.Died) -> None:
    _leave(state, event.tribute, event.day, event.cause)


@_records(ev.Withdrew)
def _withdrew(state: State, event: ev.Withdrew) -> None:
    state.tributes[event.tribute].withdrawal = event
    _leave(state, event.tribute, event.day, "withdrew")


def _leave(state: State, tribute: int, day: int, cause: Cause) -> None:
    state.tributes[tribute].left = Departure(day, cause, place=len(state.living))
    del state.living[tribute]


@_records(ev.Undone)
def _undone(state: State, event: ev.Undone) -> None:
    """`replay` has already left the undone entry out."""


@_records(ev.Overruled)
def _overruled(state: State, event: ev.Overruled) -> None:
    state.overrules += 1


@_records(ev.ReceiptIssued)
def _receipt_issued(state: State, event: ev.ReceiptIssued) -> None:
    round_ = state.days[event.day].rounds[event.wheel]
    round_.witnessed, round_.receipt = True, event


@_records(ev.WordGiven)
def _word_given(state: State, event: ev.WordGiven) -> None:
    state.days[event.day].rounds[event.wheel].word = event.word


@_records(ev.ReceiptAbandoned)
def _receipt_abandoned(state: State, event: ev.ReceiptAbandoned) -> None:
    round_ = state.days[event.day].rounds[event.wheel]
    round_.receipt, round_.word = None, ""


@_records(ev.ItemPassed)
def _item_passed(state: State, event: ev.ItemPassed) -> None:
    for tribute in (event.giver, event.receiver):
        state.tributes[tribute].handovers.append(event)


@_records(ev.Awarded)
def _awarded(state: State, event: ev.Awarded) -> None:
    state.tributes[event.tribute].awards.append(event)


@_records(ev.TallyCounted)
def _tally_counted(state: State, event: ev.TallyCounted) -> None:
    state.tallies.add(event)


@_records(ev.Substituted)
def _substituted(state: State, event: ev.Substituted) -> None:
    """The tribute stays as it is. Only its player changes, and players are not in the log."""


@_records(ev.Corrected)
def _corrected(state: State, event: ev.Corrected) -> None:
    state.corrected = True


@_records(ev.Restored)
def _restored(state: State, event: ev.Restored) -> None:
    """What it dropped is no longer in the log."""


@_records(ev.Struck)
def _struck(state: State, event: ev.Struck) -> None:
    fact = event.fact
    if isinstance(fact, ev.TwistAdded):
        state.twists.remove(fact)
    elif isinstance(fact, ev.AllianceSet):
        state.alliance_changes.remove(fact)
    elif isinstance(fact, ev.ItemPassed):
        for tribute in (fact.giver, fact.receiver):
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
