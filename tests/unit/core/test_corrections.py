from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.arena.lines import total
from gamemaker.arena.rules.modifiers import wheel_lines
from gamemaker.stats import popularity_tables
from tests.arena import MILD, OWN_RULES, draw_the_rest, entries, hurt, next_day, picture, roster


def strike(season, day, words):
    with season.correction(day, "A typo") as effects:
        season.strike(next(fact for fact in season.facts(day) if words in str(fact)))
    return effects


def test_a_correction_changes_later_wheels_and_aired_ones_stand(season):
    next_day(season)
    next_day(season)
    with season.correction(2, "The message was missed") as effects:
        season.report("A", drank=True)
    assert season.death_wheel(2).entries["A"] == 23
    assert entries(season, "A", "thirst") == 0
    assert list(map(str, season.corrected_entries())) == [
        "A: Day 2 used 23 entries; corrected, 13."
    ]
    assert effects == [
        "A: Day 2 used 23 entries; corrected, 13. That wheel stands as it aired.",
        "A: Day 3 will use 13 entries, not 23.",
    ]
    assert str(season.history()[-1]) == "Correction to Day 2 (The message was missed): A drank."


def test_a_correction_back_to_what_aired_tells_only_of_the_next_wheel(season):
    next_day(season)
    with season.correction(1, "Late"):
        season.add_sponsors("A", 30)
    assert strike(season, 1, "30") == ["A: Day 2 will use 23 entries, not 22."]


def test_a_previewed_correction_saves_nothing(season):
    next_day(season)
    before = picture(season)
    with season.what_if(), season.correction(1, "Late") as effects:
        season.report("A", ate=True)
    assert effects == ["A: Day 2 will use 13 entries, not 23."]
    assert picture(season) == before


def test_striking_what_was_spent_is_refused_naming_what_depends_on_it(season):
    season.add_sponsors("A", 10)
    next_day(season, {"B": MILD})
    season.buy("A", "bandage")
    season.pass_item("A", "B", "bandage")
    season.treat("B")
    before = picture(season)
    for day, words, depends in [
        (1, "gained 10", "A received 1 × bandage for 3 sponsors"),
        (2, "received", "1 × bandage went from A to B"),
        (2, "went from", "B treated the wound from Day 1"),
    ]:
        with pytest.raises(gm.RuleError, match=f"depends on it: {depends}"):
            strike(season, day, words)
    assert picture(season) == before
    for day, words in [(2, "treated"), (2, "went from"), (2, "received"), (1, "gained")]:
        strike(season, day, words)
    assert (season.tribute("A").sponsors, len(season.tribute("B").wounds)) == (0, 1)


def test_twists_alliances_and_awards_can_be_struck(season):
    season.twist("Fog", 5)
    season.set_alliance("Pair", ["A", "B"])
    season.award("A", "Best post", 3)
    for words in ("Fog: +5 on Day 1 for everyone", "Pair", "Best post"):
        strike(season, 1, words)
    assert (season.death_wheel().entries["A"], season.approval["A"]) == (3, 0)
    assert "Struck out: A got +3 approval" in str(season.history()[-1])


def test_a_struck_withdrawal_brings_the_tribute_back_between_draws(season):
    season.withdraw("A")
    season.withdraw("B")
    next_day(season)
    strike(season, 1, "B withdrew")
    assert "B" in season.living
    assert [season.tribute(name).left.place for name in "AGH"] == [8, 7, 6]
    hurt(season)
    with pytest.raises(gm.RuleError, match="middle of the draws"):
        strike(season, 1, "A withdrew")


def test_a_fallen_tribute_and_a_training_score_can_be_corrected(season):
    next_day(season)
    with season.correction(1, "Typos"):
        season.report("H", cornucopia=True)
        season.add_sponsors("H", 2)
        season.edit_tribute("A", training_score=1)
    assert [(each.name, each.corrected) for each in season.corrected_entries()] == [
        ("A", 6),
        ("H", 6),
    ]


def correct_twice(season):
    with season.correction(1, "Again"):
        pass


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (lambda season: None, "already recorded"),
        (lambda season: season.withdraw("A"), "from now on"),
        (lambda season: season.roll_injuries(), "stand alone"),
        (lambda season: season.fight("A", "B"), "stand alone"),
        (lambda season: season.strike(season.facts(2)[0]), "not a fact of Day 1"),
        (correct_twice, "already under way"),
    ],
)
def test_a_correction_holds_only_facts_of_its_day(season, command, words):
    next_day(season)
    season.add_sponsors("A", 1)
    with pytest.raises(gm.RuleError, match=words), season.correction(1, "Why"):
        command(season)


def test_nothing_is_corrected_before_day_one_or_struck_without_a_reason(new):
    season = new(start=False)
    season.add_sponsors("A", 1)
    with pytest.raises(gm.RuleError, match="have not begun"):
        correct_twice(season)
    season.start_day()
    with pytest.raises(gm.RuleError, match="is a correction"):
        season.strike(season.facts(1)[0])


NAMES = st.sampled_from("ABCD")
ITEMS = st.sampled_from(["food", "bandage", "burn balm"])
FACTS = st.one_of(
    st.tuples(st.just("add_sponsors"), NAMES, st.integers(1, 30)),
    st.tuples(st.sampled_from(["buy", "give"]), NAMES, ITEMS),
    st.tuples(st.just("pass_item"), NAMES, NAMES, ITEMS),
    st.tuples(st.sampled_from(["eat", "treat"]), NAMES),
    st.tuples(st.just("strike"), st.integers(0, 5)),
)


def late_fact(season, day, method, *arguments):
    if method == "eat":
        season.report(*arguments, ate=True)
    elif method != "strike":
        getattr(season, method)(*arguments)
    elif facts := season.facts(day):
        season.strike(facts[arguments[0] % len(facts)])


def drawn(season):
    wheels = [season.death_wheel(day) for day in (1, 2)]
    return [each for each in season.history() if each.slot], season.living, wheels


@settings(max_examples=25)
@given(st.integers(0, 99), st.lists(st.tuples(st.integers(1, 3), FACTS), min_size=15, max_size=30))
def test_corrections_never_change_a_draw_and_the_ledger_always_balances(seed, corrections):
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(12), rules="long-games", seed=seed)
        for _ in range(2):
            season.start_day()
            draw_the_rest(season)
        season.start_day()
        before = drawn(season)
        for day, fact in corrections:
            with suppress(gm.RuleError), season.correction(day, "Late"):
                late_fact(season, day, *fact)
        assert drawn(season) == before
        ledger = popularity_tables.ledger(season)
        totals = ledger.groupby("name")[["gained", "spent"]].sum()
        unspent = (totals["gained"] - totals["spent"]).to_dict()
        assert unspent == {each.name: each.sponsors for each in season.tributes()}
        assert ledger["unspent"].min() >= 0
        packs = [t.pack(day) for t in season._state.tributes.values() for day in (1, 2, 3)]
        assert not any(-pack for pack in packs)


def every_wheel(season):
    """Work everyone's entries out in full, on each death wheel up to the next."""
    state = season._state
    wheels = {day: state.days[day].rounds["death"].lines for day in range(1, state.open_day)}
    return {
        (state.tributes[tribute].name, day): total(lines)
        for day, on_it in (wheels | {state.open_day: state.living}).items()
        for tribute, lines in wheel_lines(state, "death", day, on_it).items()
    }


def strike_all(season, words):
    for fact in season.facts(2):
        if words in str(fact):
            season.strike(fact)


LATE = {
    "a meal": lambda s: s.report("A", ate=True),
    "sponsors": lambda s: s.add_sponsors("B", 30),
    "a handover": lambda s: s.pass_item("A", "B", "knife"),
    "a training score": lambda s: s.edit_tribute("C", training_score=1),
    "a new ally": lambda s: s.set_alliance("Others", ["B", "D"]),
    "a struck alliance": lambda s: strike_all(s, "Pair"),
    "a twist": lambda s: s.twist("Flood", 4, ["B", "D"], days=[2, 3]),
    "a struck twist": lambda s: strike_all(s, "Fog"),
    "a question": lambda s: s.ask("Which?", ["Up", "Down"], "A"),
    "a struck withdrawal": lambda s: strike_all(s, "withdr"),
}


@pytest.mark.parametrize("late", LATE)
def test_a_correction_tells_of_every_entry_that_it_changes_and_of_no_other(new, late):
    season = new(14, fatal_run=0, **OWN_RULES)
    season.give("A", "knife")
    season.set_alliance("Friends", ["E", "F"])
    next_day(season)
    season.set_alliance("Pair", ["A", "B"])
    season.twist("Fog", 2, ["C"], days=[2, 4])
    season.withdraw("F")
    next_day(season)
    next_day(season)
    before = every_wheel(season)
    with season.correction(2, "Late") as effects:
        LATE[late](season)
    changed = [at for at, held in every_wheel(season).items() if before.get(at, held) != held]
    assert changed
    assert [each.split()[:3] for each in effects] == [[f"{n}:", "Day", str(d)] for n, d in changed]


def test_a_handover_can_be_struck_after_its_receiver_left_the_roster(new):
    season = new(start=False)
    season.give("A", "food")
    season.pass_item("A", "B", "food")
    season.remove_tribute("B")
    season.start_day()
    strike(season, 1, "went from")
    assert season.tribute("A").pack == {"food": 1}
