import json
import subprocess
import sys
import threading

import pytest

import gamemaker as gm
from gamemaker.stats.review import fates
from gamemaker.stats.style import only_rows
from gamemaker_dashboard.server.warm_up import WarmUp
from tests.arena import draw_the_rest


def crowd(games, size):
    rows = [{"name": f"T{n}", "training_score": 1 + n % 12, "sponsors": n} for n in range(size)]
    season = games.new_season("Crowd", rows, seed=1)
    season.start_day()
    return season


def rows_drawn(page):
    return json.loads(page.app.get("plotly_chart")[0].proto.spec)["layout"]["yaxis"]["ticktext"]


@pytest.mark.parametrize("name", ["odds", "review"])
def test_every_row_of_a_large_season_can_be_reached(games, tab, name):
    crowd(games, 50)
    page = tab(name)
    assert len(rows_drawn(page)) == 24
    everyone = rows_drawn(page.fill("selectbox", "Rows", "All 50").run())
    assert len(everyone) == 50
    assert rows_drawn(page.fill("selectbox", "Rows", "49 to 50 of 50").run()) == everyone[48:]


def test_a_season_of_48_is_shown_whole(games, tab):
    crowd(games, 48)
    page = tab("odds")
    assert len(rows_drawn(page)) == 48
    assert "Rows" not in [each.label for each in page.app.selectbox]


def points(chart):
    """Return everything that each point says, with its row's name."""
    names, found = chart.layout.yaxis.ticktext, []
    for trace in chart.to_dict()["data"]:
        columns = {**trace, **trace.get("error_x", {})}.items()
        lists = [values for key, values in columns if key != "y" and isinstance(values, list)]
        found += zip([names[row] for row in trace["y"]], *lists, strict=True)
    return found


@pytest.mark.parametrize(
    "draw",
    [
        gm.charts.survival,
        gm.charts.luck,
        gm.charts.earned_and_spent,
        gm.charts.approval_ranking,
        lambda season: gm.charts.entries(season.death_wheel()),
        lambda season: gm.charts.forecast(season.forecast(200, seed=1)),
    ],
)
def test_a_cut_chart_keeps_each_point_beside_its_name(games, draw):
    season = crowd(games, 20)
    draw_the_rest(season)
    whole = draw(season)
    kept = whole.layout.yaxis.ticktext[2:5]
    cut = only_rows(draw(season), range(2, 5))
    assert points(cut) == [point for point in points(whole) if point[0] in kept] != []


def test_a_remembered_table_follows_the_season_and_not_its_reader(games):
    season = crowd(games, 4)
    mine = gm.tables.balances(season)
    mine["unspent"] = -1
    assert gm.tables.balances(season)["unspent"].min() == 0
    season.add_sponsors("T0", 90)
    assert gm.tables.balances(season)["unspent"].max() == 90
    season.undo()
    assert gm.tables.balances(season)["unspent"].max() == 3


def test_a_finished_season_is_forecast_before_its_review_is_opened(games, monkeypatch):
    shown, warm_up = games.season(gm.add_demo(games)[0]).revealed(), WarmUp()
    warm_up.showing(shown)
    warm_up.later_pages()
    for thread in threading.enumerate():
        if thread.name == "warm-up":
            thread.join()
    monkeypatch.delattr(fates, "forecast")
    assert not gm.tables.win_chances(shown).empty


def test_starting_loads_neither_the_readers_nor_pandas():
    script = (
        "import sys, gamemaker_dashboard.cli, gamemaker_dashboard.server.running;"
        "slow = {'pandas', 'gamemaker.inbox.reading', 'gamemaker.roster.layout'};"
        "assert not slow & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
