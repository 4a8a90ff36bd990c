"""A season's receipts, each with its proof once its secret may be told."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from gamemaker.arena import events as ev
from gamemaker.arena.log import SeasonEntry
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.chance.proof import Terms, Witness


@dataclass(frozen=True)
class Receipt:
    """What was committed to before a witnessed wheel. `proof` is JSON, and None while open."""

    title: str
    text: str
    code: str
    word: str
    status: Literal["open", "complete", "abandoned"]
    proof: str | None


def receipts(entries: Sequence[SeasonEntry], state: State) -> list[Receipt]:
    # Overruled draws are read too: they followed from their receipt all the same.
    chapters: list[tuple[ev.ReceiptIssued, list[ev.Event]]] = []
    current: dict[tuple[int, str], list[ev.Event]] = {}
    for entry in entries:
        for event in entry.events:
            if isinstance(event, ev.ReceiptIssued):
                chapters.append((event, []))
                current[event.day, event.wheel] = chapters[-1][1]
            elif isinstance(event, ev.Wounded):
                current.get((event.day, "injury"), []).append(event)
            elif isinstance(event, _PART_OF_A_WHEEL):
                current.get((event.day, event.wheel), []).append(event)
    return [_receipt(issued, events, state) for issued, events in chapters]


_PART_OF_A_WHEEL = (ev.WordGiven, ev.ReceiptAbandoned, ev.DiceRolled, ev.WheelSpun)


def _receipt(issued: ev.ReceiptIssued, events: list[ev.Event], state: State) -> Receipt:
    word = next((event.word for event in events if isinstance(event, ev.WordGiven)), "")
    witness = Witness(issued.secret, issued.text, word)
    title = f"Day {issued.day}, {issued.wheel} wheel"
    abandoned = any(isinstance(event, ev.ReceiptAbandoned) for event in events)
    if not abandoned and (issued.day, issued.wheel) == (state.day, next_step(state).wheel):
        return Receipt(title, issued.text, witness.code, word, "open", None)
    proof = {
        "format": "gamemaker-proof-1",
        "receipt": issued.text,
        "code": witness.code,
        "secret": issued.secret,
        "word": word,
        "seal": witness.seal,
        "abandoned": abandoned,
        "results": list(_results(issued, events)),
    }
    written = json.dumps(proof, indent=2, ensure_ascii=False)
    status: Literal["complete", "abandoned"] = "abandoned" if abandoned else "complete"
    return Receipt(title, issued.text, witness.code, word, status, written)


def _results(issued: ev.ReceiptIssued, events: list[ev.Event]) -> Iterator[str]:
    """Yield what was really drawn, under the names that the receipt used."""
    terms = Terms.parse(issued.text)
    assert terms
    names = dict(zip(issued.tributes, (name for _, name in terms.entries), strict=True))
    slot = ""
    for event in events:
        if isinstance(event, ev.DiceRolled):
            yield f"{event.slot}: {' '.join(map(str, event.dice))}"
        elif isinstance(event, ev.WheelSpun):
            slot = event.slot
            yield f"{slot}: {names[event.tribute]}"
        elif isinstance(event, ev.Wounded):
            yield f"{slot}, severity: {event.die}"
