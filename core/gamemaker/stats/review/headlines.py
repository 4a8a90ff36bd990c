"""The few findings that lead a review. Each gives counts, and claims no more."""

from collections.abc import Iterator

from gamemaker.arena.rules.approval import fan_favourites
from gamemaker.arena.rules.steps import next_step
from gamemaker.common.text import counted, listed, percent
from gamemaker.stats.review import causes, fates
from gamemaker.stats.source import AnySeason


def headlines(season: AnySeason) -> list[str]:
    return [*_survivors(season), *_causes(season)]


def _survivors(season: AnySeason) -> Iterator[str]:
    state, luck, risks = season._state, fates.luck(season), fates.risks(season)
    survival = dict(zip(luck["name"], luck["survival"], strict=True))
    if victor := state.victor:
        chance = percent(survival.get(victor.name, 1.0))
        yield (
            f"{victor.name} won on Day {state.day}. "
            f"Their chance of surviving every wheel was {chance}."
        )
        loved = [state.tributes[each].name for each in fan_favourites(state)]
        if len(loved) <= 3:
            yield f"Fan Favourite, with the most approval: {listed(loved)}."
    # To survive a day is to see the end of it, whichever wheel the risk was on.
    last_over = state.day - bool(next_step(state).wheel)
    seen_out = {t.name: t.left.day - 1 if t.left else last_over for t in state.tributes.values()}
    survived = risks[risks["day"] <= risks["name"].map(seen_out)]
    died = risks[risks["died"].astype(bool)]
    for title, did, rows, end in (
        ("The closest call", "survived", survived, -1),
        ("The cruellest spin", "fell on", died, 0),
    ):
        if len(rows):
            row = rows.sort_values("risk", kind="stable").iloc[end]
            risk = percent(row["risk"])
            yield f"{title}: {row['name']} {did} Day {row['day']}, when their risk was {risk}."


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
