"""The few findings that lead a review. Each gives counts, and claims no more."""

from collections.abc import Iterator

from gamemaker.arena.rules.approval import fan_favourites
from gamemaker.arena.rules.steps import next_step
from gamemaker.arena.state import State
from gamemaker.common.logs import state_of
from gamemaker.common.text import counted, listed, percent, stopped
from gamemaker.stats.review import causes, fates
from gamemaker.stats.source import AnySeason, until_it_changes

_MOST_NAMED = 6


@until_it_changes
def headlines(season: AnySeason) -> list[str]:
    return [*_survivors(season), *_causes(season)]


def _survivors(season: AnySeason) -> Iterator[str]:
    state, luck, risks = state_of(season), fates.luck(season), fates.risks(season)
    survival = dict(zip(luck["name"], luck["survival"], strict=True))
    if victor := state.victor:
        yield _victory(state, survival.get(victor.name, 1.0))
        loved = [state.tributes[each].name for each in fan_favourites(state)]
        if len(loved) <= 3:
            yield stopped(f"Fan Favourite, with the most approval: {listed(loved)}")
    # To survive a day is to see the end of it, whichever wheel the risk was on.
    last_over = state.day - bool(next_step(state).wheel)
    left = {(t.name, each.day) for t in state.tributes.values() for each in t.departures}
    faced = zip(risks["name"], risks["day"], strict=True)
    survived = risks.loc[[day <= last_over and (name, day) not in left for name, day in faced]]
    died = risks[risks["died"].astype(bool)]
    for title, did, rows, end in (
        ("The closest call", "survived", survived, -1),
        ("The cruellest spin", "fell on", died, 0),
    ):
        if len(rows):
            row = rows.sort_values("risk", kind="stable").iloc[end]
            risk = percent(row["risk"])
            yield f"{title}: {row['name']} {did} Day {row['day']}, when their risk was {risk}."


def _victory(state: State, survival: float) -> str:
    victor, *others = state.victors
    if others:
        many = len(others) >= _MOST_NAMED
        who = f"{len(others) + 1} tributes" if many else listed(t.name for t in state.victors)
        return f"{who} shared the victory on Day {state.day}, by the host's decision."
    won = f"{victor.name} won on Day {state.day}"
    if victor.revivals:
        return f"{won}, after the host brought them back on Day {victor.revivals[-1].decree.day}."
    if any((left.cause, left.place) == ("decree", 2) for left in state.left_on(state.day)):
        won += ", when their last rival fell by the host's decision"
    return f"{won}. Their chance of surviving every wheel was {percent(survival)}."


def _causes(season: AnySeason) -> Iterator[str]:
    filled = causes.modifiers(season)
    if len(filled):
        top, everything = filled.iloc[0], filled["added"].sum()
        share = f"{top['added']} of {everything:,} entries added"
        yield f"“{top['label']}” filled the wheels most: {share}."
    asked = causes.questions(season)
    if len(asked) and (top := asked.iloc[0])["wrong"]:
        answers = counted(top["wrong"] + top["right"], "answer")
        yield f"“{top['question']}” fooled most: {top['wrong']} of {answers} wrong."
