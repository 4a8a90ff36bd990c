"""The scenes that a host can call up. Each is None while it would give a secret away."""

from collections.abc import Callable
from dataclasses import dataclass

from gamemaker.arena.events import SponsorRoundClosed
from gamemaker.arena.lines import total
from gamemaker.arena.rules import sponsor_rounds as rounds
from gamemaker.arena.rules.approval import fan_favourites, ranking
from gamemaker.arena.rules.spins import spins_ahead
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.arena.story.wording import filled, line_of, victory
from gamemaker.chance.odds import chances
from gamemaker.common.text import counted
from gamemaker.views.audience.cues import Scene, explained, slices
from gamemaker.views.audience.former import as_named_on, former_names
from gamemaker.views.audience.recap import NO_CANNON, nobody_fell, standing_after, tales, told_on


@dataclass(frozen=True)
class Call:
    """The host's latest choice of scene. The next draw, lock or dawn takes the stage back."""

    scene: str
    after: int
    """The number of entries in the log when it was made."""
    at: float
    subject: int = 0
    """A tribute's id, or for a replay an entry's number."""
    seconds: float = 0.0
    match: str = ""
    """The id of a Training Days table."""
    words: str = ""
    """A parachute's line, with its placeholders."""
    ready: Scene | None = None
    """A scene from outside the arena, filled in each time that it is shown."""


@dataclass(frozen=True)
class Board:
    title: str
    build: Callable[[State, Call], Scene | None]
    opens: str = ""
    """When it can be shown, to follow the word "opens"."""
    not_yet: str = ""


def _question(state: State, _: Call) -> Scene | None:
    question, told = state.today.question, not state.taking_orders
    if question is None:
        return None
    answers = {each.id: each.answers.get(state.day) for each in state.tributes.values()}
    options = [
        {
            "key": key,
            "text": words,
            "right": key in question.correct if told and question.correct else None,
            "chosen_by": [id_ for id_ in answers if answers[id_] == key] if told else None,
        }
        for key, words in question.options.items()
    ]
    asked = state.today.rounds["death"].living or state.living
    silent = [id_ for id_ in asked if not answers[id_]] if told else None
    return {"kind": "question", "text": question.text, "options": options, "silent": silent}


def _wheel(state: State, _: Call) -> Scene | None:
    wheel = next_step(state).wheel
    if not (wheel and (entries := state.still_on(wheel))):
        return None
    return {"kind": "wheel", "wheel": wheel, "title": f"Day {state.day}", "slices": slices(entries)}


def _odds_rows(state: State) -> dict[int, Scene]:
    entries = state.still_on("death") if next_step(state).wheel else {}
    everything, today = sum(entries.values()), chances(entries, spins_ahead(state, "death"))
    return {
        tribute: {
            "tribute": tribute,
            "entries": held,
            "share": held / everything,
            "chance": round(today[tribute], 6),
        }
        for tribute, held in sorted(entries.items(), key=lambda pair: -pair[1])
    }


def _odds(state: State, _: Call) -> Scene | None:
    rows = list(_odds_rows(state).values())
    return {"kind": "odds", "title": f"Day {state.day}, the odds", "rows": rows} if rows else None


def _tribute(state: State, call: Call) -> Scene | None:
    lines = (state.today.rounds["death"].lines or {}).get(call.subject)
    if lines is None:
        return None
    drawn = float(call.subject in state.today.rounds["death"].drawn)
    off_the_wheel = {
        "tribute": call.subject,
        "entries": total(lines),
        "share": 0.0,
        "chance": drawn,
    }
    row = _odds_rows(state).get(call.subject, off_the_wheel)
    title = f"Day {state.day}, death wheel"
    return row | {"kind": "tribute", "title": title, "lines": explained(lines)}


def _fallen(state: State, call: Call) -> Scene | None:
    fallen = {
        t.id: t.left for t in state.tributes.values() if t.left and t.left.cause != "withdrew"
    }
    if not fallen:
        return None
    day = max(left.day for left in fallen.values())
    shown = [id_ for id_ in fallen if state.victor or fallen[id_].day == day]
    return {
        "kind": "fallen",
        "title": "The fallen" if state.victor else f"The fallen of Day {day}",
        "tributes": sorted(shown, key=lambda id_: -fallen[id_].place),
        "starts_at": call.at,
    }


def _victor(state: State, call: Call) -> Scene | None:
    if not (won := [each.id for each in state.victors]):
        return None
    scene = {"kind": "victor", "tribute": won[0], "tributes": won, "starts_at": call.at}
    return scene | {"story": line_of(state, victory(state))}


def _recap(state: State, call: Call) -> Scene | None:
    return recap_of(state, state.day, call.at)


def recap_of(state: State, day: int, at: float) -> Scene | None:
    former, state = former_names(state, day), as_named_on(day, state, state)
    rows = [
        {"occasion": told.occasion, "tribute": told.who[0], "words": str(tale)}
        for told, tale in zip(told_on(state, day), tales(state, day), strict=True)
    ]
    scene: Scene = {"kind": "recap", "title": f"The story of Day {day}", "starts_at": at}
    scene |= {"former": former} if former else {}
    standing = (f"{NO_CANNON} " if nobody_fell(state, day) else "") + standing_after(state, day)
    return scene | {"rows": rows, "standing": standing} if rows else None


def _approval(state: State, _: Call) -> Scene | None:
    if state.taking_orders or not state.day:
        return None
    rows = [{"tribute": tribute, "approval": points} for tribute, points in ranking(state).items()]
    return {"kind": "approval", "title": "Approval", "rows": rows}


def _parachute(state: State, call: Call) -> Scene | None:
    """What it carries stays secret, like the rest of a pack."""
    if call.subject not in state.living:
        return None
    story = filled(state, call.words, [call.subject]) * state.story.on
    return {"kind": "parachute", "tribute": call.subject, "starts_at": call.at, "story": story}


def _favourite(state: State, call: Call) -> Scene | None:
    if not (best := fan_favourites(state)):
        return None
    points = ranking(state)[best[0]]
    return {"kind": "favourite", "tributes": best, "approval": points, "starts_at": call.at}


def _round(state: State, call: Call) -> Scene | None:
    won = rounds.latest_won(state)
    return round_winners(state, won, call.at) if won else None


def round_winners(state: State, won: SponsorRoundClosed, at: float) -> Scene:
    """It tells only that round's sponsors, since a balance would give a score away."""
    best = rounds.winners(state, won)
    most = counted(won.sponsors[best[0]], "sponsor")
    line = f"Joint winners, with {most} each" if best[1:] else f"The winner, with {most}"
    scene = {"kind": "favourite", "tributes": best, "approval": won.points, "starts_at": at}
    return scene | {"title": won.name, "line": line}


def _scores(state: State, call: Call) -> Scene | None:
    scores = {t.id: t.line.training_score for t in state.tributes.values() if t.line.training_score}
    rows = [
        {"tribute": id_, "score": scores[id_]} for id_ in sorted(scores, key=scores.__getitem__)
    ]
    scene = {"kind": "scores", "title": "Training scores", "rows": rows, "starts_at": call.at}
    return scene if rows else None


_AFTER_THE_LOCK = "Death-wheel figures give answers away. Lock the death wheel first."
_AT_THE_LOCK, _AT_THE_END = "when the death wheel is locked", "at the end of the Games"

BOARDS = {
    "title": Board("Title and roster", lambda state, call: {"kind": "title"}),
    "scores": Board(
        "Training scores",
        _scores,
        "once anyone has a score",
        "Nobody has a score yet. Give them first.",
    ),
    "round": Board(
        "Parade or interview",
        _round,
        "once one has been won",
        "No parade or interview has a winner. Close one first.",
    ),
    "question": Board(
        "The question",
        _question,
        "once today's is asked",
        "There is no question today. Ask one first.",
    ),
    "wheel": Board(
        "The wheel",
        _wheel,
        "while a locked wheel awaits a spin",
        "No locked wheel is waiting. Lock one first.",
    ),
    "odds": Board(
        "The odds",
        _odds,
        "while the locked death wheel awaits a spin",
        f"{_AFTER_THE_LOCK} The odds last until its final spin.",
    ),
    "tribute": Board(
        "One tribute", _tribute, _AT_THE_LOCK, f"{_AFTER_THE_LOCK} Choose a tribute who is on it."
    ),
    "fallen": Board(
        "The fallen",
        _fallen,
        "after the first death",
        "Nobody has fallen yet. Choose another scene.",
    ),
    "recap": Board(
        "The recap",
        _recap,
        "after today's first fight, wound or death",
        "Nothing has happened today. Choose another scene.",
    ),
    "approval": Board(
        "Approval",
        _approval,
        _AT_THE_LOCK,
        "Approval gives scores and answers away. Lock the death wheel first.",
    ),
    "parachute": Board(
        "A parachute",
        _parachute,
        "once the roster has a name",
        "A parachute needs a target. Choose a living tribute.",
    ),
    "favourite": Board(
        "Fan Favourite", _favourite, _AT_THE_END, "That is known at the end. Show it then."
    ),
    "victor": Board(
        "The victor", _victor, _AT_THE_END, "There is no victor yet. Choose another scene."
    ),
}


def board(scene: str, state: State) -> Scene | None:
    """Return a scene that is about nobody in particular, as it stands when it has come to rest."""
    return BOARDS[scene].build(state, Call(scene, 0, 0))


def closed_scenes(state: State) -> dict[str, str]:
    """Return the scenes that would be refused, each with when it opens."""
    on_the_wheel = state.today.rounds["death"].lines or {}
    anyone = max(state.living, key=on_the_wheel.__contains__, default=0)
    return {
        scene: each.opens
        for scene, each in BOARDS.items()
        if each.build(state, Call(scene, 0, 0, anyone)) is None
    }
