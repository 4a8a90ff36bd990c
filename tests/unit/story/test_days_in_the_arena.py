import gamemaker as gm
from tests.arena import hurt, kill, next_day


def test_the_day_of_a_revival_after_the_lock_is_told_and_not_counted(games, season):
    season.kill("A", "A flood")
    next_day(season)
    season.ask("Which way?", ["Up", "Down"], "A")
    hurt(season)
    kill(season)
    season.revive("A", "A vote")
    season.start_day()
    season.crown("Enough")
    story = gm.tables.story(season, "A")
    assert story.loc[1, ["did", "outcome"]].tolist() == ["", "Revived by the host"]
    assert season.player("A").view()["story"][1] == {
        "day": 2,
        "deeds": "",
        "fate": "Revived by the host.",
    }
    assert gm.tables.days(season).query("name == 'A'")["day"].tolist() == [1, 3]
    assert gm.tables.records(games).set_index("player").loc["A", "days"] == 2
