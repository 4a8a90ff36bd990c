"""The few findings that lead a review. Each gives counts, and claims no more."""

from collections.abc import Iterator

from gamemaker.arena.rules.approval import fan_favourites, ranking
from gamemaker.arena.state import State
from gamemaker.common.logs import log_of
from gamemaker.common.text import counted, listed, percent, stopped
from gamemaker.stats.review import causes
from gamemaker.stats.source import AnySeason, until_it_changes
from gamemaker.views import fortunes
from gamemaker.views.audience.former import former_names
from gamemaker.views.fortunes import Finding

_ENOUGH_ANSWERS = 5
_MOST_NAMED = 6


def headlines(season: AnySeason) -> list[str]:
    return [each.words for each in findings(season)]


@until_it_changes
def findings(season: AnySeason) -> list[Finding]:
    return [*_honours(season), *_extremes(season), *_causes(season)]


def _honours(season: AnySeason) -> Iterator[Finding]:
    entries, state = log_of(season)
    if not state.victor:
        return
    survival = fortunes.luck_in(fortunes.risks(entries, state.victor.id)).survival
    won = tuple(each.id for each in state.victors)
    yield Finding("The victory", counted(state.day, "day"), _victory(state, survival), won)
    if len(loved := fan_favourites(state)) <= 3:
        who = listed(state.tributes[each].name for each in loved)
        words = stopped(f"Fan Favourite, with the most approval: {who}")
        yield Finding("Fan Favourite", counted(ranking(state)[loved[0]], "point"), words, (*loved,))


def _extremes(season: AnySeason) -> Iterator[Finding]:
    entries, state = log_of(season)
    faced = fortunes.risks(entries)
    if closest := fortunes.closest_call(state, faced):
        how = "survived Day {}, when their risk was {}"
        yield _of_a_day("The closest call", how, state, closest, closest.risk)
    if shares := {each: fortunes.fatal_share(state, each) for each in faced if each.died}:
        cruellest = min(shares, key=shares.__getitem__)
        how = "fell on Day {}, with {} of the wheel"
        yield _of_a_day("The cruellest spin", how, state, cruellest, shares[cruellest])


def _of_a_day(title: str, how: str, state: State, run: fortunes.Risk, chance: float) -> Finding:
    """A substitute's name and face stay out of a day that was not theirs."""
    former, figure = former_names(state, run.day).get(run.tribute), percent(chance)
    words = f"{title}: {former or state.names[run.tribute]} {how.format(run.day, figure)}."
    return Finding(title, figure, words, () if former else (run.tribute,))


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
    return f"{won}. The chance of surviving every wheel was {percent(survival)}."


def _causes(season: AnySeason) -> Iterator[Finding]:
    filled = causes.modifiers(season)
    if len(filled):
        top, everything = filled.iloc[0], filled["added"].sum()
        share = f"{top['added']:,} of {everything:,} entries added"
        words = f"“{top['label']}” filled the wheels most: {share}."
        yield Finding("What filled the wheel", percent(top["share"]), words)
    asked = causes.questions(season)
    # One wrong answer out of the last two is no hard question.
    answered = asked["right"] + asked["wrong"]
    asked = asked[answered >= min(_ENOUGH_ANSWERS, max(answered, default=0))]
    if len(asked) and (top := asked.iloc[0])["wrong"]:
        answers = counted(top["wrong"] + top["right"], "answer")
        words = f"“{top['question']}” fooled most: {top['wrong']} of {answers} wrong."
        yield Finding("The hardest question", f"{percent(top['fooled'])} wrong", words)
