"""Deciding a day's orders: the question, what each tribute did, and twists."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import permutations
from string import ascii_uppercase
from typing import get_args

from gamemaker.arena import events as ev
from gamemaker.arena import names
from gamemaker.arena.decide.rewording import answers_after
from gamemaker.arena.rules import HouseRules
from gamemaker.arena.rules.items import cheapest, serving_as
from gamemaker.arena.rules.steps import gifts_day, orders_day, require_ready, require_step
from gamemaker.arena.rules.what_if import supposed
from gamemaker.arena.state import State
from gamemaker.arena.tribute import Tribute
from gamemaker.common import text
from gamemaker.common.limits import (
    FEWEST_OPTIONS,
    LONGEST_OPTION,
    LONGEST_SENTENCE,
    MOST_ENTRIES,
    MOST_OPTIONS,
)
from gamemaker.errors import HostFixableError, RuleError

LAST_TWIST_DAY = 1000

Options = Mapping[str, str] | Sequence[str]


def start_day(state: State) -> list[ev.Event]:
    require_step(state, "start_day")
    require_ready(state)
    return [ev.DayStarted(state.day + 1)]


def checked_question(
    day: int, question: str, options: Options, correct: str | Iterable[str] | None
) -> ev.QuestionAsked:
    wording = text.required_text(question, "The question", LONGEST_SENTENCE)
    if not FEWEST_OPTIONS <= len(options) <= MOST_OPTIONS:
        raise RuleError(
            f"A question needs {FEWEST_OPTIONS} to {MOST_OPTIONS} options. Add or drop some."
        )
    if not isinstance(options, Mapping):
        options = dict(zip(ascii_uppercase, options, strict=False))
    tidied = {
        text.required_text(str(key), "An option's letter"): text.required_text(
            words, f"Option {key}", LONGEST_OPTION
        )
        for key, words in options.items()
    }
    if len({text.name_key(key) for key in tidied}) < len(options):
        raise RuleError("Two options have the same letter. Give each its own.")
    marked = [correct] if isinstance(correct, str) else correct or ()
    right = {option_named(tidied, answer) for answer in marked}
    return ev.QuestionAsked(day, wording, tidied, tuple(key for key in tidied if key in right))


def ask(
    state: State,
    wording: str,
    options: Options,
    correct: str | Iterable[str] | None,
    keep_answers: bool | None = None,
) -> list[ev.Event]:
    question = checked_question(orders_day(state), wording, options, correct)
    if question == state.on(question.day).question:
        return []
    return [question, *answers_after(state, question, keep_answers)]


def report(
    state: State,
    name: str,
    ate: bool | None = None,
    drank: bool | None = None,
    answer: str | None = None,
    cornucopia: bool | None = None,
) -> list[ev.Event]:
    day, who = orders_day(state), names.living(state, name)
    return [
        *([] if answer is None else _answer(state, day, who, answer)),
        *meals(state, day, who, {"food": ate, "water": drank}),
        *([] if cornucopia is None else _cornucopia(day, who, cornucopia)),
    ]


def _answer(state: State, day: int, tribute: Tribute, given: str) -> list[ev.Event]:
    """Record an answer by its letter or its words. An empty one clears it."""
    question = state.on(day).question
    if given != "":
        if question is None:
            cures = "Ask one before entering answers.", "Wait for the host to ask one."
            raise HostFixableError(f"Day {day} has no question.", *cures)
        given = option_named(question.options, given)
    return [] if given == tribute.answers.get(day, "") else [ev.Answered(day, tribute.id, given)]


def meals(
    state: State, day: int, tribute: Tribute, said: Mapping[ev.Need, bool | None]
) -> list[ev.NeedReported]:
    """Record a meal and a drink. One use of an item that serves as both covers both."""
    rules = state.rules_on(day)
    found: list[ev.NeedReported] = []
    for need, other in permutations(get_args(ev.Need)):
        met = said.get(need)
        if met in (None, tribute.met(need, day)):
            continue
        item = _taken_for(need, day, tribute, rules, found) if met else ""
        if met and not item and not rules.foraging:
            raise HostFixableError(
                f"{tribute.name} has no {need}, and the house rules allow no foraging.",
                f"Give or buy {need} first.",
                f"Buy {need} first.",
            )
        found.append(
            ev.NeedReported(
                day, tribute.id, need, bool(met), bool(item), (item if item != need else "")
            )
        )
        unreported = said.get(other) is None and tribute.met(other, day) is None
        if unreported and item in serving_as(rules, other):
            found.append(replace(found[-1], need=other))
    return found


def bought_and_eaten(
    state: State, day: int, tribute: Tribute, need: ev.Need
) -> tuple[list[ev.GiftReceived], list[ev.NeedReported]]:
    """Return the cheapest way to a meal. Nothing is bought if it can be had without."""
    rules = state.rules_on(day)
    if rules.foraging or tribute.met(need, day) or _taken_for(need, day, tribute, rules, []):
        return [], meals(state, day, tribute, {need: True})
    item, price = cheapest(rules, need)
    bought = [ev.GiftReceived(day, tribute.id, item, 1, price)]
    return bought, meals(state, day, supposed(state, tribute, bought), {need: True})


def _taken_for(
    need: ev.Need, day: int, tribute: Tribute, rules: HouseRules, earlier: list[ev.NeedReported]
) -> str:
    """Return the item that meets the need: one that is open already, or else the pack's first."""
    today = {each.need: each for each in (*tribute.needs.values(), *earlier) if each.day == day}
    serving, pack = serving_as(rules, need), tribute.pack(day)
    opened = [each.item for each in today.values() if each.item in serving]
    return next(iter([*opened, *(item for item in serving if pack[item] > 0)]), "")


def _cornucopia(day: int, tribute: Tribute, went: bool) -> list[ev.Event]:
    if day != 1 and went:
        cures = "For a feast, open a poll.", "Leave it out."
        raise HostFixableError("The Cornucopia is only open on Day 1.", *cures)
    if day != 1 or went == tribute.cornucopia:
        return []
    return [ev.CornucopiaChosen(day, tribute.id, went)]


def twist(
    state: State,
    name: str,
    entries: int,
    tributes: Iterable[str] | None,
    days: Iterable[int] | None,
) -> list[ev.Event]:
    days = [orders_day(state)] if days is None else days
    first_day = gifts_day(state)
    name = text.required_text(name, "The twist's name")
    entries = text.whole_number(entries, "A twist's entries", -MOST_ENTRIES, MOST_ENTRIES)
    everyone = tuple(each.id for each in state.tributes.values() if state.present(each))
    targets = everyone if tributes is None else names.living_ids(state, tributes)
    dates = {text.whole_number(day, "A twist's day", first_day, LAST_TWIST_DAY) for day in days}
    if not (targets and dates):
        raise RuleError("This twist would touch nobody. Choose at least one tribute and one day.")
    return [ev.TwistAdded(name, entries, targets, tuple(sorted(dates)), tributes is None)]


def option_named(options: Mapping[str, str], given: object) -> str:
    wanted = text.name_key(str(given))
    for key, spelling in [*zip(options, options, strict=True), *options.items()]:
        if text.name_key(spelling) == wanted:
            return key
    raise RuleError(f"'{given}' is not an option. Choose {text.listed(options, 'or')}.")
