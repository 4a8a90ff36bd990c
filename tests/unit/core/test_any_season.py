"""Whatever a host does, in whatever order, the season stays whole."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

import gamemaker as gm
from tests.arena import draw_the_rest, picture, roster

NAMES = st.sampled_from("ABCDEFGHI")
GROUPS = st.lists(NAMES, max_size=7)
ITEMS = st.sampled_from(list(gm.house_rules().prices))
MAYBE = st.none() | st.booleans()
SWITCHES = [key for key, value in gm.house_rules().model_dump().items() if isinstance(value, bool)]
RULES = st.fixed_dictionaries(
    {
        "preset": st.sampled_from(["as-written", "long-games"]),
        "finalists": st.sampled_from([0, 3]),
        **dict.fromkeys(SWITCHES, st.booleans()),
    }
)
COMMANDS = st.one_of(
    st.tuples(st.just("add_sponsors"), NAMES, st.integers(-1, 60)),
    st.tuples(st.sampled_from(["give", "buy"]), NAMES, ITEMS, st.integers(0, 3)),
    st.tuples(st.sampled_from(["treat", "withdraw"]), NAMES),
    st.tuples(st.just("set_alliance"), st.sampled_from(["One", "Two"]), GROUPS),
    st.tuples(st.just("fight"), GROUPS, GROUPS),
    st.tuples(st.just("twist"), st.just("Fog"), st.integers(-9, 9), GROUPS),
    st.tuples(st.just("ask"), st.just("Which?"), st.just(["Up", "Down"]), st.just("A")),
    st.tuples(st.sampled_from(["undo", "lock_deaths", "lock_injuries", "spin_death"])),
)


class Host(RuleBasedStateMachine):
    finales = 0

    @initialize(size=st.integers(2, 9), rules=RULES, seed=st.integers(0, 1000))
    def create(self, size, rules, seed):
        self.games = gm.open(":memory:")
        self.season = self.games.new_season("Games", roster(size), rules=rules, seed=seed)
        self.season.start_day()

    def attempt(self, method, *args, **kwargs):
        before = picture(self.season)
        try:
            getattr(self.season, method)(*args, **kwargs)
        except gm.RuleError:
            assert picture(self.season) == before

    @rule(command=COMMANDS)
    def command(self, command):
        self.attempt(*command)

    @rule(name=NAMES, ate=MAYBE, drank=MAYBE, went=MAYBE, answer=st.sampled_from([None, "A", "B"]))
    def report(self, name, ate, drank, went, answer):
        self.attempt("report", name, ate=ate, drank=drank, cornucopia=went, answer=answer)

    @rule(steps=st.sampled_from([1, 2, 3, 12]))
    def go_on(self, steps):
        for _ in range(steps):
            if not self.season.victor:
                self.attempt(self.season.next_step.action)

    @invariant()
    def the_wheels_hold_the_living_and_only_them(self):
        if self.season.day == 0:
            return
        for wheel in (self.season.death_wheel(), self.season.injury_wheel(self.season.day)):
            assert all(wheel.entries[name] >= 1 for name in self.season.living)
            for tribute in self.season.tributes():
                if tribute.left and (tribute.left.day < wheel.day or not wheel.locked):
                    assert tribute.name not in wheel.entries
            frame = wheel.frame()
            assert frame.drop(columns="total").sum(axis=1).to_dict() == wheel.entries

    @invariant()
    def no_balance_or_pack_is_overdrawn(self):
        state = self.season._state
        for tribute in state.tributes.values():
            for day in range(state.day + 2):
                assert min([tribute.sponsors(day), *tribute.pack(day).values()]) >= 0

    @invariant()
    def a_reopened_season_equals_the_live_one(self):
        self.games._store.season_log._decoded.clear()
        assert picture(self.games.season("Games")) == picture(self.season)

    def teardown(self):
        if not hasattr(self, "season"):
            return
        if self.season.day:
            Host.finales += bool(self.season.victor)
            draw_the_rest(self.season)
            while not self.season.victor:
                self.season.start_day()
                draw_the_rest(self.season)
            assert self.season.living == [self.season.victor]
        self.games.close()


def test_every_season_stays_whole_and_ends_with_one_survivor():
    run_state_machine_as_test(Host, settings=settings(max_examples=25, stateful_step_count=40))
    assert Host.finales >= 3
