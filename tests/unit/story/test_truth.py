"""Whole seeded seasons, with each line judged by its words alone, against the public calls."""

import random
import re

import pytest

from gamemaker.arena.story.lines import our_lines, placeholders
from tests.arena import MILD, hurt, kill, next_day

PRONOUNS = ["she/her", "He/Him", "they/them", "", "fae/faer", "she/they", "qi/qim"]
FORMS = {
    "she": {"she", "her", "hers", "herself"},
    "he": {"he", "him", "his", "himself"},
    "they": {"they", "them", "their", "theirs", "themself"},
    "fae": {"fae", "faer", "faers", "faerself"},
}
RULES = {
    "items": {"knife": {"price": 1}, "spear": {"price": 1}},
    "modifiers": [{"name": "Armed", "wheel": "death", "entries": -1, "when": {"holds": "knife"}}],
}
CLAIMS = {
    r"\b(thirst|parched|dry|flask|water|drink|dew)\b": lambda t, s: not t.drank,
    r"\b(hunger|starving|eaten|eat|feast)\b": lambda t, s: not t.ate,
    r"\b(wound|scratch|medicine)\b": lambda t, s: t.wounds or t.left.cause == "injuries",
    r"\bcornucopia\b": lambda t, s: t.cornucopia and s.day == 1,
    r"\b(chooses wrong|wrong choice|right answer)\b": lambda t, s: t.answer == "B",
    r"\bspear\b": lambda t, s: False,
    r"\bknife\b": lambda t, s: "knife" in s.tribute(t.left.killer).pack,
}


def played(games, seed, *, story=True, judge=lambda season, name: None):
    rng = random.Random(seed)
    cast = [
        {"name": f"T{n}x", "training_score": 1 + n % 12, "pronouns": PRONOUNS[n % 7]}
        | {"alliance": f"Band {n % 4}" * (n % 3 > 0)}
        for n in range(24)
    ]
    season = games.new_season(f"{seed} {story}", cast, rules=RULES, seed=seed)
    season.switch_story(story)
    season.invent_killers(seed % 2 == 1)
    for name in season.living[::2]:
        season.give(name, rng.choice(["knife", "spear"]))
    while (step := season.next_step).action != "over":
        before = set(season.living)
        getattr(season, step.action)()
        if step.action == "start_day":
            orders(season, rng)
        for name in before - set(season.living):
            judge(season, name)
    return season


def orders(season, rng):
    season.ask("Which way?", ["Up", "Down"], "A")
    with season.together():
        for name in season.living:
            ate, drank, went = (rng.random() < 0.6 for _ in range(3))
            answer = rng.choice(["A", "B", ""])
            season.report(
                name, ate=ate, drank=drank, answer=answer, cornucopia=went and season.day == 1
            )
    season.fight(*rng.sample(season.living, 2))


def judge(season, name):
    fallen = season.tribute(name)
    line, killer = fallen.left.story, fallen.left.killer
    assert name in line
    for claim, holds in CLAIMS.items():
        assert not re.search(claim, line.lower()) or holds(fallen, season), line
    for other in map(season.tribute, set(re.findall(r"T\d+x", line)) - {name}):
        allied = bool(fallen.alliance) and other.alliance == fallen.alliance
        assert (other.left, allied) == (None, other.name != killer), line
    assert killer is None or killer in line
    beaten = f"{killer} beat {name}." in [each.fact for each in season.tales()]
    assert killer is None or beaten or season.invents_killers, line


@pytest.mark.parametrize("seed", range(25))
def test_no_line_is_untrue_or_repeated_or_has_a_wrong_pronoun(games, seed):
    season = played(games, seed, judge=judge)
    tales = [tale for day in range(1, season.day + 1) for tale in season.tales(day)]
    shapes = [each.words for each in season._state.story.tales.values() if each.words]
    assert len(set(shapes)) == len(shapes)
    assert tales[-1].tributes == (season.victor,)
    assert season.untrue_lines() == []
    for tale in tales:
        theirs = season.tribute(tale.tributes[0]).pronouns.lower().partition("/")[0] or "they"
        wrong = set().union(*FORMS.values()) - FORMS.get(theirs, set())
        assert not wrong & set(re.findall(r"\w+", tale.line.lower())), tale.line
        assert "{" not in tale.line
        assert str(tale) in season.recap(tale.day)


@pytest.mark.parametrize("seed", range(3))
def test_the_draws_are_the_same_with_the_story_on_or_off(games, seed):
    on, off = (played(games, seed, story=story) for story in (True, False))
    draws = ([str(each) for each in season.history() if each.slot] for season in (on, off))
    assert next(draws) == next(draws)
    assert on.approval == off.approval
    assert {(t.left.story, t.left.killer) for t in off.tributes() if t.left} == {(None, None)}


def test_our_lines_tell_120_deaths_by_the_wheel_and_24_of_any_other_kind():
    every = [line for lines in our_lines().values() for line in lines]
    plain = [line for line in our_lines()["death"] if not placeholders(line) & {"killer", "ally"}]
    assert len(set(every)) == len(every)
    assert len(plain) >= 120
    assert min(len(our_lines()[each]) for each in ("injuries", "decision", "fight")) >= 24


@pytest.mark.parametrize(("size", "rules"), [(24, {}), (24, {"fatal_run": 1}), (120, {})])
def test_a_season_without_fights_names_no_killer_and_repeats_no_line(new, size, rules):
    season = new(size, seed=size, **rules)
    while not season.victor:
        getattr(season, season.next_step.action)()
    told = season._state.story.tales.values()
    shapes = [each.words for each in told if each.words or each.occasion == "death"]
    assert "" not in shapes
    assert len(set(shapes)) == len(shapes)
    assert not [each for each in season.tributes() if each.left and each.left.killer]


def every_line_for(season, number):
    """Return each line that "Another line" can give, until they come round again."""
    seen = []
    while (words := season._state.story.tales[number].words) not in seen:
        seen.append(words)
        season.retell(number)
    return " ".join(seen).lower()


def test_no_line_is_kind_about_a_wrong_answer_or_counts_the_fights_lost(season):
    season.ask("Which way?", ["Up", "Down"], "A")
    season.report("B", answer="B")
    season.fight("A", "B", "heads")
    season.fight("C", "B", "heads")
    hurt(season)
    kill(season, "B", "D")
    lines = every_line_for(season, 4)
    assert "chooses wrong" in lines
    assert "the lost fight" in lines
    assert not re.search("no mistakes|beaten once", lines)


@pytest.mark.parametrize("run", [1, 2, 3])
def test_only_three_days_of_injuries_are_told_as_many(new, run):
    season = new(12, fatal_run=run)
    for _ in range(run - 1):
        next_day(season, {"A": MILD})
    hurt(season, {"A": MILD})
    lines = every_line_for(season, season.tales()[-1].number)
    assert bool(re.search("day after day|again and again|once more|too many", lines)) == (run == 3)


@pytest.mark.parametrize(
    ("headings", "claim"),
    [
        (("fight", "brawl"), "starts it|ambush|first (blow|stone)|charges|trained|limps"),
        (("gift",), "paid|pockets|first|other camps"),
        (("thirst", "hunger"), "flask|sponsor|pack"),
        (("injuries", "many injuries"), "never beaten"),
        (("shared victory",), "unfired"),
        (("wound", "mild wound", "moderate wound", "severe wound"), "snare|the pack|ambush"),
    ],
)
def test_no_line_claims_what_its_heading_does_not_know(headings, claim):
    written = " ".join(line for each in headings for line in our_lines()[each])
    assert not re.search(claim, written.lower())


def test_a_weapon_is_named_once_the_locked_wheel_has_told_of_it(games):
    def lines_with(rules):
        cast = [{"name": name, "training_score": 5} for name in ("Rue", "Tam", "Odo", "Pim")]
        season = games.new_season(str(len(games.seasons)), cast, rules=rules)
        season.invent_killers(True)
        season.bring_lines(b"{killer} waves the {weapon} at {name}.")
        season.give("Tam", "knife")
        season.start_day()
        season.roll_injuries([1])
        season.spin_injury("Pim", 1)
        season.roll_deaths([1, 1])
        season.spin_death("Rue")
        return season.tribute("Rue").left.story

    assert lines_with(RULES) == "Tam waves the knife at Rue."
    assert "knife" not in lines_with({"items": RULES["items"]})


def test_in_a_season_too_large_for_the_lines_every_death_still_has_one(games):
    cast = [{"name": f"T{n}", "training_score": 5} for n in range(27)]
    season = games.new_season("Large", cast)
    season.start_day()
    for name in season.living[1:]:
        season.kill(name, "A flood")
    assert all(each.left.story for each in season.tributes()[1:])


def test_no_line_of_ours_has_a_pronoun_of_its_own():
    written = " ".join(line for lines in our_lines().values() for line in lines)
    words = re.findall(r"\w+", re.sub(r"\{.*?\}", "", written.lower()))
    assert not set(words) & set().union(*FORMS.values())
