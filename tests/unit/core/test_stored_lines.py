"""A locked wheel is shown from its stored lines, whichever release wrote them."""

from dataclasses import replace

import openpyxl
import pandas as pd
import pytest

import gamemaker as gm
from gamemaker.arena.decide import draws
from gamemaker.arena.lines import Line
from gamemaker.arena.rules.columns import colour_of
from tests.arena import hurt, kill

ARMOUR = Line("night_armour", -1, "wears armour")
FOG = Line("twists", 2, "Fog")


def lock_with(season, *more, wheel="death"):
    """Lock the wheel as a release with other modifiers would have, giving A more lines."""

    def decide(state):
        (locked,) = draws.lock(state, wheel)
        return [replace(locked, lines=locked.lines | {1: (*locked.lines[1], *more)})]

    if wheel == "death":
        hurt(season)
    season._journal.command(decide)


@pytest.fixture
def locked(games, season):
    lock_with(season, ARMOUR, FOG, FOG)
    return games.season(season.name)


def test_the_frame_has_every_stored_column_and_agrees_with_the_entries(locked):
    wheel = locked.death_wheel()
    frame = wheel.frame()
    assert frame.loc["A", ["night_armour", "twists", "total"]].tolist() == [-1, 4, 6]
    assert frame["total"].to_dict() == wheel.entries
    assert frame.drop(columns="total").sum(axis=1).to_dict() == wheel.entries
    assert list(wheel.labels.items())[-2] == ("night_armour", "night_armour")


def test_the_injury_wheel_shows_a_stored_column_too(season):
    lock_with(season, Line("thin_ice", 3, "on thin ice"), wheel="injury")
    assert season.injury_wheel().frame().loc["A", ["thin_ice", "total"]].tolist() == [3, 4]


def test_the_notebook_card_shows_each_stored_line_even_a_repeated_one(locked):
    card = locked.death_wheel()._repr_html_()
    assert (card.count("+2: Fog"), card.count("−1: wears armour")) == (2, 1)


def test_the_entries_chart_stacks_every_stored_line(locked):
    wheel = locked.death_wheel()
    bars = {bar.name: bar.x for bar in gm.charts.entries(wheel).data[:-1]}
    assert (bars["night_armour"], bars["Twists"]) == ((-1,), (2, 2))
    assert sum(map(sum, bars.values())) == sum(wheel.entries.values())


def test_the_review_counts_every_stored_line(locked):
    table = gm.tables.modifiers(locked).set_index("label")
    assert (table.loc["night_armour", "removed"], table.loc["Twists", "added"]) == (1, 4)
    assert (table["added"] - table["removed"]).sum() == sum(locked.death_wheel().entries.values())


def test_an_unknown_column_has_one_colour_everywhere_and_in_every_process(games, locked):
    games.broadcast.put_on_air(locked.name)
    locked.show("tribute", "A")
    staged = {line["reason"]: line["colour"] for line in games.broadcast.view()["scene"]["lines"]}
    stacked = next(b for b in gm.charts.entries(locked.death_wheel()).data if b.x == (-1,))
    reviewed = gm.charts.modifiers(locked).data[0].marker.color[-1]
    assert {staged["wears armour"], stacked.marker.color, reviewed} == {colour_of("night_armour")}
    assert colour_of("night_armour") == "#a0e3ba"
    assert colour_of("night_armour") in locked.death_wheel()._repr_html_()


def test_the_days_and_their_exports_keep_a_column_that_only_one_day_has(locked, tmp_path):
    kill(locked)
    locked.start_day()
    hurt(locked)
    locked.lock_deaths()
    locked.export(tmp_path / "days.csv")
    locked.export(tmp_path / "days.xlsx")
    exported = pd.read_csv(tmp_path / "days.csv"), pd.read_excel(tmp_path / "days.xlsx", "Days")
    for days in (gm.tables.days(locked), *exported):
        assert days[days["name"] == "A"]["night_armour"].tolist() == [-1, 0]
        assert days.loc[:, "alive":"night_armour"].sum(axis=1).tolist() == days["total"].tolist()


def test_an_export_with_an_unknown_column_imports_whole(games, locked, tmp_path):
    locked.export(tmp_path / "season.json")
    assert (
        games.import_season(tmp_path / "season.json", "Copy").death_wheel() == locked.death_wheel()
    )


def test_a_correction_does_not_count_an_unknown_line_as_a_difference(season):
    lock_with(season, ARMOUR)
    with season.correction(1, "It came late"):
        season.twist("Rain", 1, ["B"])
    assert [each.name for each in season.corrected_entries()] == ["B"]


@pytest.mark.parametrize("column", ["total", "name", "wound", "", "=1+1", "<b>x</b>\a"])
def test_a_stored_column_of_any_name_spoils_no_table(season, tmp_path, column):
    lock_with(season, Line(column, 5, "odd"))
    wheel, first = season.death_wheel(), gm.tables.days(season).iloc[0]
    assert wheel.frame().loc["A", "total"] == first["total"] == wheel.entries["A"] == 8
    assert (first["name"], first["wound"], first.iloc[-3]) == ("A", "", 5)
    assert all(bar.name and "<" not in bar.name for bar in gm.charts.entries(wheel).data[:-1])
    season.export(tmp_path / "days.xlsx")
    headings = openpyxl.load_workbook(tmp_path / "days.xlsx")["Days"][1]
    assert "f" not in {cell.data_type for cell in headings}
