"""Two hosts with stale forms, repeated imports and Undo lose nothing and double nothing."""

from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import gamemaker as gm
from gamemaker.host.games_file import open_as_host
from gamemaker_dashboard.panel.drafts import Draft
from tests.arena import roster

NAMES = ["A", "B", "C"]
hosts, names = st.sampled_from([0, 1]), st.sampled_from(NAMES)
cells = st.tuples(names, st.sampled_from(["ate", "drank"]))


def reports(shown):
    return {(t.name, need): getattr(t, need) for t in shown.tributes() for need in ("ate", "drank")}


class TwoHosts(RuleBasedStateMachine):
    """The model is plain: the reports, and how much of each growing file has been taken in."""

    def __init__(self):
        super().__init__()
        self.games = open_as_host(":memory:")
        self.games.new_season("Games", roster(3)).start_day()
        self.seasons = [self.games.season("Games", author=name) for name in ("Effie", "Cinna")]
        self.drafts = [Draft(read=reports) for _ in self.seasons]
        self.form, self.tally = [], []
        self.model = {"reports": reports(self.seasons[0]), "rows": 0, "lines": 0}
        self.undoable, self.revision = [], self.seasons[0].revision
        self.touched = [{}, {}]
        for host in (0, 1):
            self.redraw(host)

    def saved(self, **changes):
        if (revision := self.seasons[0].revision) != self.revision:
            self.undoable.append(deepcopy(self.model))
        self.model, self.revision = self.model | changes, revision

    @rule(host=hosts)
    def redraw(self, host):
        self.drafts[host].catch_up(self.seasons[host].revealed())
        now = self.model["reports"]
        self.touched[host] = {c: t for c, t in self.touched[host].items() if t[1] != now[c]}

    @rule(host=hosts, cell=cells, value=st.booleans())
    def type_in(self, host, cell, value):
        seen = self.touched[host].get(cell, [self.drafts[host].saved[cell]])[0]
        self.touched[host][cell] = seen, value
        self.drafts[host].type_in({cell: value})

    @rule(host=hosts, keep_mine=st.booleans())
    def save(self, host, keep_mine):
        draft, season, now = self.drafts[host], self.seasons[host], self.model["reports"]
        mine = {cell: value for cell, (_, value) in self.touched[host].items()}
        clashes = {cell for cell, pair in self.touched[host].items() if now[cell] not in pair}

        def write_the_whole_form():
            for name in NAMES:
                season.report(name, ate=draft[name, "ate"], drank=draft[name, "drank"])

        try:
            draft.save_to(season, write_the_whole_form)
            assert not clashes
        except gm.RuleError:
            assert set(draft.clashes) == clashes != set()
            assert reports(season) == now
            draft.settle(mine=keep_mine)
            draft.save_to(season, write_the_whole_form)
        draft.discard()
        self.touched[host] = {}
        self.saved(reports=now | {c: v for c, v in mine.items() if keep_mine or c not in clashes})

    @rule(host=hosts, more=st.lists(st.tuples(names, st.booleans()), max_size=2))
    def import_the_form(self, host, more):
        self.form += more
        if self.form:
            rows = [f"{name},{'yes' if ate else 'no'}" for name, ate in self.form]
            self.seasons[host].import_replies("\n".join(["Name,Ate", *rows]).encode())
            news = {(name, "ate"): ate for name, ate in self.form[self.model["rows"] :]}
            self.saved(reports=self.model["reports"] | news, rows=len(self.form))

    @rule(host=hosts, more=st.lists(st.tuples(names, st.integers(1, 3)), max_size=2))
    def paste_the_tally(self, host, more):
        self.tally += more
        if self.tally:
            lines = "\n".join(f"{n} {c}" for n, c in self.tally)
            self.seasons[host].import_tally(lines.encode(), totals=False)
            self.saved(lines=len(self.tally))

    @precondition(lambda self: self.undoable)
    @rule(host=hosts)
    def undo(self, host):
        self.seasons[host].undo()
        self.model, self.revision = self.undoable.pop(), self.seasons[host].revision

    @invariant()
    def both_hosts_see_the_model(self):
        counted = self.tally[: self.model["lines"]]
        sponsors = [sum(count for who, count in counted if who == name) for name in NAMES]
        for season in self.seasons:
            assert reports(season) == self.model["reports"]
            assert [each.sponsors for each in season.tributes()] == sponsors

    def teardown(self):
        self.games.close()


TestTwoHosts = TwoHosts.TestCase
TestTwoHosts.settings = settings(max_examples=40, stateful_step_count=30)
