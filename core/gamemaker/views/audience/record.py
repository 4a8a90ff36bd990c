"""The public record: what a host may do, but never quietly."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, decisions, taken_back, voided
from gamemaker.arena.state import State
from gamemaker.chance.proof import Terms, sha256
from gamemaker.common.text import counted, stopped
from gamemaker.views.audience.cues import Scene
from gamemaker.views.audience.decisions import cannon_at, decision_scene, statement
from gamemaker.views.audience.former import day_about, former_names
from gamemaker.views.audience.recap import story_of
from gamemaker.views.narration import Names, all_names, in_full, sentence

_ON_THE_RECORD = (ev.Overruled, ev.ReceiptAbandoned, ev.Restored)


def record(entries: Sequence[SeasonEntry], state: State) -> list[str]:
    """Each line has the names of the day that it is about."""
    void, names, lines = voided(entries), all_names(entries, state), list[str]()
    for entry in entries:
        lines += substitutions(entry, state)
        for each in decisions(entry):
            then = names | former_names(state, day_about(each))
            lines.append(statement(each, then, undone=entry.number in void))
        overruled = entry.first(ev.Overruled)
        draw = entries[overruled.entry - 1].first(ev.Draw) if overruled else None
        then = names | former_names(state, draw.day) if draw else names
        lines += statements(entry, entries, then)
    return lines


def statements(entry: SeasonEntry, entries: Sequence[SeasonEntry], names: Names) -> list[str]:
    public = (event for event in entry.events if isinstance(event, _ON_THE_RECORD))
    return [line for event in public for line in in_full(event, entries, names)]


def withdrawals(entry: SeasonEntry, names: Names) -> list[str]:
    """Their reasons are private."""
    return [f"{names[each.tribute]} has left the Games." for each in entry.all(ev.Withdrew)]


def substitutions(entry: SeasonEntry, state: State) -> Iterator[str]:
    """Or a tribute would change their name in the middle of the Games with no word of why."""
    for event in entry.all(ev.Substituted):
        if not (tribute := state.tributes.get(event.tribute)):
            continue
        called = [*(each.replaced.name for each in tribute.substitutes), tribute.name]
        for each, (was, now) in zip(tribute.substitutes, pairwise(called), strict=True):
            if each.day and each.player == event.player:
                renamed = f", who is now called {now}" if now != was else ""
                yield stopped(f"On Day {each.day}, a new player took over {was}{renamed}")


def notice(
    entry: SeasonEntry, entries: Sequence[SeasonEntry], state: State, at: float
) -> Scene | None:
    """Return the statement that an entry puts on stage at that time, if it is one."""
    names = all_names(entries, state)
    lines = statements(entry, entries, names)
    left = withdrawals(entry, names)
    if decided := decisions(entry):
        if len(decided) == 1 and not (left or lines):
            return decision_scene(decided[0], names, at) | {"story": story_of(entry, state)}
        told = [*(sentence(each, names) for each in decided), *left, *lines]
        return _notice("On the record", told) | {"cannon_at": cannon_at(decided, at)}
    if undone := taken_back(entry, entries):
        told = [sentence(each, names) for each in undone]
        return _notice("Taken back", ["This no longer stands:", *told])
    if left:
        return _notice("A withdrawal" if len(left) == 1 else "Withdrawals", [*left, *lines])
    if restored := entry.first(ev.Restored):
        more = " The viewers' page has the list." if restored.dropped else ""
        alive = counted(len(state.living), "tribute is", "tributes are")
        return _notice("On the record", [lines[0], f"{alive} alive.{more}"])
    if lines:
        return _notice("On the record", lines)
    witnessed = entry.first(ev.ReceiptIssued) or entry.first(ev.WordGiven)
    round_ = state.today.rounds[witnessed.wheel] if witnessed else None
    if not (round_ and round_.receipt and (terms := Terms.parse(round_.receipt.text))):
        return None
    word = f"The word is “{round_.word}”." if round_.word else f"Word from: {terms.word_from}"
    lines = [f"{terms.wheel} wheel", word]
    return _notice("The receipt", lines, sha256(round_.receipt.text.encode()))


def _notice(title: str, lines: list[str], code: str = "") -> Scene:
    return {"kind": "notice", "title": title, "lines": lines, "code": code}
