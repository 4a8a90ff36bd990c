"""A card for each of the fallen: their farewell, and why it was them."""

from gamemaker.arena import events as ev
from gamemaker.arena.lines import WheelKind, total
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import deaths, line_of
from gamemaker.arena.tribute import Tribute
from gamemaker.common import palette
from gamemaker.common.text import counted, percent, signed, stopped
from gamemaker.views.audience.cues import Scene, explained
from gamemaker.views.audience.posts.lists import district_of, place_of
from gamemaker.views.audience.posts.post import Post, Source, in_lines, in_sentences

_HOW = {"wheel": "", "injuries": "Of injuries", "decree": "By the host's decision"}
_MOST_LINES = 10


def fallen(source: Source) -> list[Post]:
    """In the order in which they fell."""
    state, posts = source.state, []
    today = [(t.left, t) for t in state.tributes.values() if t.left and t.left.day == state.day]
    told = deaths(state)
    for left, tribute in sorted(today, key=lambda pair: -pair[0].place):
        if left.cause not in _HOW:
            continue
        line, title = line_of(state, told.get(tribute.id)), f"Fallen: {tribute.name}"
        facts = [*filter(None, [district_of(tribute), _standing(tribute, source.now)])]
        facts += filter(None, [_HOW[left.cause]])
        lines, verdict = _why(state, tribute, left.cause)
        picture = {
            "kind": "farewell",
            "tribute": tribute.id,
            "facts": facts,
            "line": line or "The cannon fires.",
            "lines": _within_the_card(lines),
            "verdict": verdict,
        }
        why = [*(f"{signed(each['entries'])} {each['reason']}" for each in lines), verdict]
        cannon = stopped(f"💥 The cannon fires for {tribute.name}")
        caption = f"{in_lines(cannon, line, ' · '.join(facts))}\n\n{in_lines(*why)}"
        alt = in_sentences(title, *facts, line, *why)
        posts.append(Post(f"Fallen {tribute.id}", title, picture, caption, alt, (tribute.id,)))
    return posts


def _standing(tribute: Tribute, now: State) -> str:
    """A revival moves the places of those who fell since, so a past day gives today's."""
    today = now.tributes[tribute.id]
    if since := today.revivals[len(tribute.revivals) :]:
        return f"Revived on Day {since[0].decree.day}"
    return f"{place_of(today)} of {len(now.tributes)}"


def _why(state: State, tribute: Tribute, cause: str) -> tuple[list[Scene], str]:
    """Return their lines on the wheel that drew them, and what those came to."""
    if cause == "decree":
        *_, decree = (d for d in state.decrees if (d.act, d.tributes) == ("kill", (tribute.id,)))
        return [], f"A decision, not a draw: “{decree.reason}”"
    wheel: WheelKind = "death" if cause == "wheel" else "injury"
    run = counted(state.rules_of("injury").fatal_run, "day")
    rule = f"Being hurt {run} in a row kills." if wheel == "injury" else ""
    spins = (each for each in state.draws.values() if isinstance(each, ev.WheelSpun))
    spun = next(s for s in spins if (s.day, s.wheel, s.tribute) == (state.day, wheel, tribute.id))
    lines = (state.today.rounds[wheel].lines or {})[tribute.id]
    held, everything = total(lines), sum(spun.entries.values())
    share = f"{held:,} of {counted(everything, 'entry', 'entries')} on the {wheel} wheel"
    return explained(lines), in_sentences(f"{share}: {percent(held / everything)}", rule)


def _within_the_card(lines: list[Scene]) -> list[Scene]:
    """The caption has them all."""
    if len(lines) <= _MOST_LINES:
        return lines
    rest = lines[_MOST_LINES - 1 :]
    entries, reason = sum(each["entries"] for each in rest), f"{len(rest)} more lines"
    return [*lines[: -len(rest)], {"entries": entries, "reason": reason, "colour": palette.FAINT}]
