"""What a channel is told of each entry of the log. All of it is public once it is revealed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry, apply, decisions, in_play, replay, taken_back, voided
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.views.audience import reaping, record
from gamemaker.views.audience.decisions import statement
from gamemaker.views.audience.recap import recap, story_of
from gamemaker.views.audience.receipts import receipts
from gamemaker.views.audience.rulebook import poll_lines
from gamemaker.views.narration import all_names, sentence, source_words

Topic = Literal["dawn", "question", "results", "receipts", "record", "recap"]

_ASKING = ev.DayStarted | ev.QuestionAsked | ev.PollOpened
_WITNESSED = ev.ReceiptIssued | ev.WordGiven | ev.ReceiptAbandoned
_PUBLIC = _ASKING | _WITNESSED | ev.Draw | ev.Decreed | ev.SafetyUsed | ev.Withdrew | ev.Substituted
_TELLING = ev.Retold | ev.StorySwitched


@dataclass(frozen=True)
class Bulletin:
    topics: frozenset[Topic]
    day: int
    title: str
    lines: Sequence[str]
    files: Mapping[str, str] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)
    question: str = ""
    poll: str = ""
    """The options belong to the question with those words, or else to the poll of this name."""
    subject: str = ""
    """For what can be withdrawn, its place in the day, which a replacement takes over."""


def bulletins(entries: Sequence[SeasonEntry], number: int) -> list[Bulletin]:
    """Tell an entry as things stood then, but with the story as the host has since changed it."""
    entry, so_far = entries[number - 1], entries[:number]
    public = any(isinstance(each, _PUBLIC | ev.Voiding | ev.Restored) for each in entry.events)
    if not public or number in voided(entries):
        return []
    before, state = replay(so_far[:-1]), replay(so_far)
    later = (event for each in in_play(entries) if each.number > number for event in each.events)
    apply(state, (event for event in later if isinstance(event, _TELLING)))
    found = [
        *_newly_asked(entry, before, state),
        *_drawn(entry, so_far, state),
        *_on_the_record(entry, so_far, state),
        *_witnessed(so_far, before, state),
    ]
    day_ends = next_step(before).wheel and not next_step(state).wheel
    if (day_ends or (state.victor and not before.victor)) and not entry.first(ev.Voiding):
        title, *lines = recap(state, state.day).split("\n")
        found.append(_of("recap", state, f"The story of {title}", lines))
    return found


def _of(topic: Topic, state: State, title: str, lines: Sequence[str]) -> Bulletin:
    return Bulletin(frozenset([topic]), state.day, title, lines)


def asked(state: State, day: int) -> Iterator[Bulletin]:
    """Tell what stands of a day: that it has begun, its question and its polls."""
    if not 0 < day <= state.day:
        return
    topics = frozenset[Topic](["question"])
    yield Bulletin(frozenset(["dawn"]), day, f"Day {day} has begun", [], subject="dawn")
    # The right answer is a secret, so a change of that alone tells nothing new.
    if question := state.days[day].question:
        text, options = question.text, question.options
        lines = [f"{key}) {words}" for key, words in options.items()]
        yield Bulletin(
            topics,
            day,
            f"Day {day}: {text}",
            lines,
            options=options,
            question=text,
            subject="question",
        )
    for name, poll in state.days[day].polls.items():
        options, lines = {key: each.text for key, each in poll.options.items()}, poll_lines(poll)
        yield Bulletin(
            topics,
            day,
            f"Day {day}: {name}",
            lines,
            options=options,
            poll=name,
            subject=f"poll {name}",
        )


def _newly_asked(entry: SeasonEntry, before: State, state: State) -> list[Bulletin]:
    """An undo or a restore can bring back what had been replaced."""
    if entry.first(ev.Corrected):
        return []
    # The log no longer shows what stood before a restore.
    known = [] if entry.first(ev.Restored) and state.taking_orders else [*asked(before, state.day)]
    return [each for each in asked(state, state.day) if each not in known]


def _drawn(entry: SeasonEntry, entries: Sequence[SeasonEntry], state: State) -> Iterator[Bulletin]:
    if draw := entry.first(ev.Draw):
        names = all_names(entries, state)
        facts = [" ".join(filter(None, (sentence(each, names) for each in entry.events)))]
        facts = reaping.in_words(draw, names) if isinstance(draw, ev.Reaped) else facts
        lines = filter(None, [story_of(entry, state), *facts, f"{source_words(entry, draw)}."])
        yield _of("results", state, draw.slot, list(lines))


def _on_the_record(
    entry: SeasonEntry, entries: Sequence[SeasonEntry], state: State
) -> Iterator[Bulletin]:
    names = all_names(entries, state)
    lines = [
        *record.substitutions(entry, state),
        *(statement(each, names) for each in decisions(entry)),
        *(statement(each, names, undone=True) for each in taken_back(entry, entries)),
        *record.withdrawals(entry, names),
        *record.statements(entry, entries, names),
    ]
    # A death or a wound by the host's hand is a result too.
    topics: list[Topic] = ["record", "results"] if entry.first(ev.Told) else ["record"]
    if lines:
        told = [*lines, *filter(None, [story_of(entry, state)])]
        yield Bulletin(frozenset(topics), state.day, "On the record", told)


def _witnessed(entries: Sequence[SeasonEntry], before: State, state: State) -> Iterator[Bulletin]:
    known = {each.code: each for each in receipts(entries[:-1], before)}
    topics = frozenset[Topic](["receipts"])
    for receipt in receipts(entries, state):
        was, short = known.get(receipt.code), receipt.code[:8]
        if was is None:
            lines = ["Save this before the word is known. Its code is:", receipt.code]
            file = {f"receipt-{short}.txt": receipt.text}
            yield Bulletin(topics, state.day, f"{receipt.title}: the receipt", lines, file)
        elif receipt.word != was.word:
            yield _of("receipts", state, f"{receipt.title}: the word", [receipt.word])
        elif receipt.proof and not was.proof:
            lines, file = [f"It is {receipt.status}."], {f"proof-{short}.json": receipt.proof}
            yield Bulletin(topics, state.day, f"{receipt.title}: the proof", lines, file)
