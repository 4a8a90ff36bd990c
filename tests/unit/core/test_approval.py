from gamemaker.stats import popularity_tables
from tests.arena import hurt, kill, next_day


def test_a_day_counts_as_survived_once_its_last_death_is_drawn(season):
    hurt(season)
    assert season.approval["A"] == 0
    kill(season)
    assert (season.approval["A"], season.approval["H"]) == (1, 0)


def test_the_cornucopia_earns_approval_on_day_one(season):
    season.report("A", cornucopia=True)
    assert season.approval["A"] == 2


def test_sponsors_who_arrive_too_late_for_the_fallen_earn_them_nothing(season):
    hurt(season)
    season.lock_deaths()
    season.add_sponsors("A", 5)
    season.add_sponsors("H", 5)
    kill(season)
    assert (season.approval["A"], season.approval["H"]) == (6, 0)


def test_points_are_listed_by_day_from_training_on(new):
    season = new(start=False)
    season.edit_tribute("A", approval=4)
    season.start_day()
    next_day(season)
    season.add_sponsors("A", 5)
    points = popularity_tables.approval_points(season)
    mine = points[points["name"] == "A"]
    assert mine[["day", "points"]].to_numpy().tolist() == [[0, 4], [1, 1], [2, 5]]
