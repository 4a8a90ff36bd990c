"""Folding a log into a state. Applying only records: every rule was applied when deciding."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache, singledispatch
from typing import assert_never

from gamemaker.arena import events as ev
from gamemaker.arena.state import Day, State
from gamemaker.arena.tribute import Cause, Departure, Revival, Substitute, Tribute
from gamemaker.common.entry import Entry
from gamemaker.common.text import name_key

SeasonEntry = Entry[ev.Event]
Decision = ev.Decreed | ev.SafetyUsed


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
            state.last_request += len(entry.all(ev.Requested))
            # An order that the host took back must not return with a late retry.
            apply(state, entry.all(ev.OrdersSent))
            # Nor a day, with the schedule's next look.
            apply(state, entry.all(ev.ScheduleKept))
        else:
            apply(state, entry.events)
    return state


def apply(state: State, events: Iterable[ev.Event]) -> None:
    for event in events:
        kind: type = type(event)
        _recorder(kind)(event, state)


@cache
def _recorder(kind: type) -> Callable[[ev.Event, State], None]:
    """A plain cache is several times quicker than the dispatcher's own."""
    return _record.dispatch(kind)


@singledispatch
def _record(event: ev.Event, state: State) -> None:
    raise NotImplementedError(event.kind)


@_record.register
def _roster(event: ev.RosterEvent, state: State) -> None:
    match event:
        case ev.SeasonCreated():
            state.seed, state.story.invents_killers = event.seed, event.invent_killers
            state.rules.append((0, event.rules))
        case ev.RulesAmended():
            state.rules.append((event.day, event.rules))
        case ev.TributeAdded():
            tribute = Tribute(event.tribute, event.line)
            state.tributes[tribute.id] = state.living[tribute.id] = tribute
            state.ids[name_key(tribute.name)] = tribute.id
            state.last_id = max(state.last_id, tribute.id)
            if len(state.living) < len(state.tributes):
                _place_again(state)
        case ev.TributeEdited():
            tribute = state.tributes[event.tribute]
            del state.ids[name_key(tribute.name)]
            tribute.line = event.line
            state.ids[name_key(tribute.name)] = tribute.id
        case ev.TributeRemoved():
            del state.ids[name_key(state.tributes.pop(event.tribute).name)]
            _place_again(state)
        case ev.AllianceSet():
            state.alliance_changes.append(event)
        case ev.Withdrew():
            _leave(state, event.tribute, event.day, "withdrew").withdrawal = event
        case ev.Substituted():
            state.sent.pop(event.tribute, None)
            tribute, first_day = state.tributes[event.tribute], state.day and state.open_day
            player = event.player_after(len(tribute.substitutes))
            tribute.substitutes.append(
                Substitute(player, state.day, state.last_request, first_day, tribute.line)
            )
        case _:
            assert_never(event)


@_record.register
def _orders(event: ev.OrdersEvent, state: State) -> None:
    match event:
        case ev.NeedReported():
            state.tributes[event.tribute].needs[event.day, event.need] = event
        case ev.Answered():
            state.tributes[event.tribute].answers[event.day] = event.answer
        case ev.DayStarted():
            state.day = event.day
            state.days[event.day] = Day()
        case ev.QuestionAsked():
            state.days[event.day].question = event
        case ev.CornucopiaChosen():
            state.tributes[event.tribute].cornucopia = event.went
        case ev.TwistAdded():
            state.twists.append(event)
        case ev.PollOpened() if event.options:
            state.days[event.day].polls[event.name] = event
        case ev.PollOpened():
            del state.days[event.day].polls[event.name]
        case ev.Voted():
            state.tributes[event.tribute].votes[event.day, event.poll] = event.option
        case ev.ChoicesMoved():
            _move_choices(state, event)
        case ev.DeadlineSet():
            state.days[event.day].deadline, state.days[event.day].timed = event.at, True
        case _:
            assert_never(event)


def _move_choices(state: State, event: ev.ChoicesMoved) -> None:
    for id_, key in event.moved.items():
        if event.poll:
            state.tributes[id_].votes[event.day, event.poll] = key
        else:
            state.tributes[id_].answers[event.day] = key
        if not key:
            state.days[event.day].asked_again.add((id_, event.poll))


@_record.register
def _supplies(event: ev.SuppliesEvent, state: State) -> None:
    match event:
        case ev.SponsorsAdded():
            state.tributes[event.tribute].sponsorships.append(event)
        case ev.GiftReceived():
            state.tributes[event.tribute].gifts.append(event)
        case ev.WoundTreated():
            state.tributes[event.tribute].treatments.append(event)
            state.tributes[event.tribute].closed[event.wound_day] = event.day
        case ev.ItemDiscarded():
            state.tributes[event.tribute].spent.append(event)
        case ev.SafetyUsed():
            state.tributes[event.tribute].spent.append(event)
            state.days[event.day].protected.add(event.tribute)
        case ev.ItemPassed():
            for party in (event.giver, event.receiver):
                state.tributes[party].handovers.append(event)
        case ev.Awarded():
            state.tributes[event.tribute].awards.append(event)
        case _:
            assert_never(event)


@_record.register
def _draws(event: ev.DrawEvent, state: State) -> None:
    match event:
        case ev.WheelLocked():
            round_ = state.days[event.day].rounds[event.wheel]
            round_.lines, round_.rules = event.lines, state.rules_on(event.day)
            round_.living = tuple(state.living)
            if event.wheel == "death":
                state.unfought = []
        case ev.FightDecided():
            state.days[event.day].fights.append(event)
            state.unfought = [e for e in state.unfought if not event.opposes(e.tribute, e.target)]
            state.draws[event.slot] = event
        case ev.DiceRolled():
            state.days[event.day].rounds[event.wheel].roll = state.draws[event.slot] = event
        case ev.WheelSpun():
            state.days[event.day].rounds[event.wheel].drawn.append(event.tribute)
            state.draws[event.slot] = event
        case ev.Wounded():
            state.tributes[event.tribute].hurt(event.day, event.severity)
        case ev.Died():
            _leave(state, event.tribute, event.day, event.cause)
        case ev.ReceiptIssued():
            round_ = state.days[event.day].rounds[event.wheel]
            round_.witnessed, round_.receipt = True, event
        case ev.WordGiven():
            state.days[event.day].rounds[event.wheel].word = event.word
        case ev.ReceiptAbandoned():
            round_ = state.days[event.day].rounds[event.wheel]
            round_.receipt, round_.word = None, ""
        case _:
            assert_never(event)


@_record.register
def _reaping(event: ev.ReapingEvent, state: State) -> None:
    state.draws[event.slot] = event
    if isinstance(event, ev.Reaped):
        state.reaped |= event.became
        state.drawn_order = event.applicants[len(event.tributes) :]
        return
    for id_, score in event.scores.items():
        state.tributes[id_].line = replace(state.tributes[id_].line, training_score=score)


@_record.register
def _queue(event: ev.QueueEvent, state: State) -> None:
    if isinstance(event, ev.QuestionQueued):
        state.queued.append(event)
    else:
        del state.queued[event.place]


@_record.register
def _sponsor_rounds(event: ev.SponsorRoundEvent, state: State) -> None:
    state.sponsor_rounds.pop(key := name_key(event.name), None)
    state.sponsor_rounds[key] = event


@_record.register
def _requests(event: ev.RequestEvent, state: State) -> None:
    if isinstance(event, ev.Requested):
        state.requests.append(event)
        state.last_request = event.number
    else:
        state.request_answers[event.number] = event
        if event.accepted:
            answered = (each for each in state.requests if each.number == event.number)
            state.unfought += [each for each in answered if each.wish == "attack"]


@_record.register
def _story(event: ev.StoryEvent, state: State) -> None:
    story = state.story
    match event:
        case ev.Told():
            story.tales[event.number] = event
            story.used.add(event.words)
        case ev.Retold():
            # What it tells of may have been overruled since.
            if event.tale.number in story.tales:
                _story(event.tale, state)
        case ev.StorySwitched():
            story.on = event.on
        case ev.KillersChosen():
            story.invents_killers = event.invented
        case ev.LinesBrought():
            story.own = event.lines
        case _:
            assert_never(event)


@_record.register
def _repairs(event: ev.RepairEvent, state: State) -> None:
    match event:
        case ev.Overruled():
            state.overrules += 1
        case ev.Corrected():
            state.corrected = True
        case ev.Struck():
            _strike(state, event.fact)
        case ev.Restored():
            state.last_id = max(state.last_id, event.last_tribute)
        case ev.Undone():
            pass  # What was undone is already left out.
        case _:
            assert_never(event)


@_record.register
def _marks(event: ev.Mark, state: State) -> None:
    if isinstance(event, ev.TallyCounted):
        state.tallies.add(event)
    elif isinstance(event, ev.OrdersSent) and event.spectator:
        state.pledges[event.fingerprint] = event.day, event.spectator
    elif isinstance(event, ev.OrdersSent):
        state.sent.setdefault(event.tribute, {})[event.fingerprint] = event.day
    elif isinstance(event, ev.MealsFilled):
        state.days[event.day].filled.update((tribute, event.need) for tribute in event.tributes)
    elif isinstance(event, ev.ScheduleKept):
        state.schedule_kept_at = event.at
    elif isinstance(event, ev.InboxRead):
        state.seen.update((event.day, mark) for mark in event.seen)
        state.latest_read |= {(event.day, slot): mark for slot, mark in event.latest.items()}


@_record.register
def _decreed(event: ev.Decreed, state: State) -> None:
    state.decrees.append(event)
    if event.act in ("quiet_day", "crown"):
        state.crowned, state.today.quiet = event.act == "crown", event.act == "quiet_day"
        for round_ in state.today.rounds.values():
            # A wheel that was never locked stands as one with nobody on it.
            round_.lines, round_.closed = round_.lines or {}, True
            round_.living = round_.living or tuple(state.living)
        return
    tribute = state.tributes[event.tributes[0]]
    match event.act:
        case "kill":
            _leave(state, tribute.id, event.day, "decree")
        case "wound":
            tribute.hurt(event.day, event.severity)
        case "heal":
            tribute.closed = dict.fromkeys(tribute.wounds, event.counts_from) | tribute.closed
        case "feed":
            tribute.feedings.append(event)
        case "protect":
            state.today.protected.add(tribute.id)
        case "fine":
            tribute.fines.append(event)
        case _:
            _revive(state, tribute, event)


def _revive(state: State, tribute: Tribute, decree: ev.Decreed) -> None:
    assert tribute.left
    for wheel, round_ in state.today.rounds.items():
        # One more tribute alive must not give a finished wheel another spin.
        round_.closed = round_.roll is not None and not state.spins_left(wheel)
        round_.closed |= state.today.quiet
        if round_.lines is not None:
            round_.excused.add(tribute.id)
    wiped = dict.fromkeys(tribute.wounds, decree.counts_from)
    tribute.closed, tribute.forgotten = wiped | tribute.closed, wiped | tribute.forgotten
    tribute.revivals.append(Revival(tribute.left, decree))
    tribute.feedings.append(decree)
    tribute.left = tribute.withdrawal = None
    _place_again(state)


def _leave(state: State, id_: int, day: int, cause: Cause) -> Tribute:
    tribute = state.living.pop(id_)
    tribute.left = Departure(day, cause, place=len(state.living) + 1)
    return tribute


def _strike(state: State, fact: ev.Strikable) -> None:
    match fact:
        case ev.TwistAdded():
            state.twists.remove(fact)
        case ev.AllianceSet():
            state.alliance_changes.remove(fact)
        case ev.ItemPassed():
            for tribute in state.tributes.keys() & {fact.giver, fact.receiver}:
                state.tributes[tribute].handovers.remove(fact)
        case ev.SponsorsAdded():
            state.tributes[fact.tribute].sponsorships.remove(fact)
        case ev.GiftReceived():
            state.tributes[fact.tribute].gifts.remove(fact)
        case ev.WoundTreated():
            state.tributes[fact.tribute].treatments.remove(fact)
            state.tributes[fact.tribute].closed.pop(fact.wound_day, None)
        case ev.ItemDiscarded():
            state.tributes[fact.tribute].spent.remove(fact)
        case ev.Awarded():
            state.tributes[fact.tribute].awards.remove(fact)
        case _:
            state.tributes[fact.tribute].left = state.tributes[fact.tribute].withdrawal = None
            _place_again(state)


def _place_again(state: State) -> None:
    state.living = {id_: each for id_, each in state.tributes.items() if not each.left}
    gone = [(each, each.left) for each in state.tributes.values() if each.left]
    gone.sort(key=lambda pair: pair[1].place)
    for place, (tribute, left) in enumerate(gone, start=len(state.living) + 1):
        tribute.left = replace(left, place=place)


def staged_draw(events: Iterable[ev.Event]) -> ev.Draw | None:
    """A roll that could not have mattered is only put on record."""
    draws = (each for each in events if isinstance(each, ev.Staged))
    return next((d for d in draws if not (isinstance(d, ev.DiceRolled) and d.foregone)), None)


def decisions(entry: SeasonEntry) -> list[Decision]:
    return [event for event in entry.events if isinstance(event, Decision)]


def taken_back(entry: SeasonEntry, entries: Sequence[SeasonEntry]) -> list[Decision]:
    """Return the decisions that this entry undoes."""
    return [each for undo in entry.all(ev.Undone) for each in decisions(entries[undo.entry - 1])]
