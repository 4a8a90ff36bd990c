import json
import re

import pytest

import gamemaker as gm
from gamemaker.host.posts import post_set
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.posts.sets import titles
from tests.arena import MILD, SEVERE, draw_the_rest, hurt, keep_secrets, kill, next_day, roster


def made(season, title="Day 1"):
    return post_set(season._journal, season.revealed(), on_stage(season._journal), title) | {
        "id": ""
    }


def posts(season, title="Day 1"):
    return {post["title"]: post for post in made(season, title)["posts"]}


def every_set(season):
    return [made(season, title) for title in titles(season.revealed()._state)]


def evening(season):
    season.add_sponsors("B", 5)
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A", answer="A")
    season.report("B", answer="B")
    hurt(season, {"A": MILD, "B": SEVERE})
    kill(season, "D", "C")


@pytest.fixture
def twins():
    with gm.open(":memory:") as one, gm.open(":memory:") as two:
        yield [games.new_season("Games", roster(6), seed=1) for games in (one, two)], (one, two)


def test_an_evening_is_told_in_posting_order(season):
    evening(season)
    told = posts(season)
    assert [post["file"] for post in told.values()] == [
        *("the-question", "the-answer", "the-wounded", "fallen-d", "fallen-c"),
        *("the-story-of-day-1", "who-is-left", "sponsors-and-approval"),
    ]
    fallen, line = told["Fallen: D"], season.tribute("D").left.story
    assert (fallen["picture"]["line"], fallen["picture"]["facts"]) == (line, ["8th of 8"])
    assert line in fallen["caption"]
    assert line in fallen["alt"]
    assert "The answer: Up\nA) Up: A\nB) Down: B\nNo answer: C, D" in told["The answer"]["caption"]
    assert "B: sponsors 5, approval" in told["Sponsors and approval"]["alt"]
    for post in told.values():
        assert post["footer"] == "Day 1"
        assert post["caption"].endswith("Season 1 · Day 1")


def test_seasons_that_differ_only_in_secrets_have_the_same_posts(twins):
    for season, other in zip(twins[0], (True, False), strict=True):
        keep_secrets(season, other=other)
        season.add_sponsors("B", 3)
    first, second = twins[0]
    assert every_set(first) == every_set(second)
    assert list(posts(first))[-1] == "Sponsors"
    first.lock_deaths()
    assert {"The answer", "Sponsors and approval"} <= {*posts(first)}
    assert not re.search("@one|poorly|burn balm", json.dumps(every_set(first)))


def test_a_death_is_in_no_post_until_it_is_revealed(twins, clock):
    for season, games, victim in zip(*twins, "AB", strict=True):
        games.broadcast.put_on_air(season.name)
        season.start_day()
        hurt(season)
        season.roll_deaths([1, 1])
        season.skip_ahead()
        season.spin_death(victim)
    first, second = twins[0]
    assert first.revealed().drawing
    assert every_set(first) == every_set(second)
    clock[0] += 600
    assert "Fallen: A" in posts(first)


def test_the_reaping_gives_no_score_away(twins):
    first, second = twins[0]
    second.edit_tribute("A", training_score=2, sponsors=40)
    assert made(first, "The reaping") == made(second, "The reaping")
    assert posts(second, "Training scores")["Training scores"]["alt"].endswith("A: score 2.")


def test_a_past_day_stays_as_it_ended(season):
    reaping = made(season, "The reaping")
    evening(season)
    season.add_sponsors("A", 7)
    that_night = made(season)
    season.start_day()
    season.add_sponsors("A", 30)
    season.withdraw("E")
    hurt(season)
    kill(season, "F")
    assert (made(season), made(season, "The reaping")) == (that_night, reaping)


def test_after_a_revival_each_place_is_claimed_by_one_post(season):
    evening(season)
    season.start_day()
    season.revive("D", "A mistake")
    hurt(season)
    kill(season, "E", "D")
    assert [
        (title, *post["picture"]["facts"])
        for day in ("Day 1", "Day 2")
        for title, post in posts(season, day).items()
        if title.startswith("Fallen")
    ] == [
        ("Fallen: D", "Revived on Day 2"),
        ("Fallen: C", "8th of 8"),
        ("Fallen: E", "7th of 8"),
        ("Fallen: D", "6th of 8"),
    ]


def test_a_past_day_has_todays_names_lines_and_corrections(season):
    evening(season)
    season.start_day()
    season.edit_tribute("D", name="Dara", district="4")
    season.retell(season.tales(1)[2].number, "{name} is late.")
    with season.correction(1, "It was missed"):
        season.report("E", answer="A")
    told = posts(season)
    assert "Dara is late.\nDistrict 4 · 8th of 8" in told["Fallen: Dara"]["caption"]
    assert "A) Up: A and E" in told["The answer"]["caption"]


def test_a_purchase_changes_no_post_before_the_lock(season):
    season.add_sponsors("A", 50)
    before = made(season)
    season.buy("A", "food")
    assert made(season) == before


def test_a_long_list_is_shared_evenly_and_nobody_is_cut(new):
    season = new(49)
    pages = [post["picture"]["rows"] for post in posts(season, "The reaping").values()]
    assert [len(rows) for rows in pages] == [17, 17, 15]
    assert [row["tribute"] for rows in pages for row in rows] == list(range(1, 50))
    season.edit_tribute("A", name="A very long name indeed " * 3)
    pages = [post["picture"]["rows"] for post in posts(season, "The reaping").values()]
    assert [len(rows) for rows in pages] == [5, 22, 22]


def test_a_bloodbath_is_recapped_in_full(new):
    season = new(24)
    for name in season.living[:14]:
        season.kill(name, "The bloodbath")
    told = posts(season)
    recap = [post for title, post in told.items() if title.startswith("The story")]
    assert recap[0]["footer"] == f"Day 1 · Part 1 of {len(recap)}"
    assert [row["words"] for post in recap for row in post["picture"]["rows"]] == [
        tale.line for tale in season.tales(1)
    ]
    assert told["Fallen: L"]["picture"]["facts"] == ["13th of 24", "By the host's decision"]


def test_names_too_many_for_the_answer_get_posts_of_their_own(games):
    season = games.new_season("Games", [row | {"name": row["name"] * 30} for row in roster(20)])
    season.start_day()
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("A" * 30, answer="B")
    hurt(season)
    season.lock_deaths()
    told = posts(season)
    assert "No answer: 19 tributes" in told["The answer"]["caption"]
    assert "A (Chose B · Wrong)" in told["Who chose what (part 1 of 3)"]["caption"]


def test_with_the_story_off_posts_use_plain_words(season):
    hurt(season)
    kill(season, "A", "B")
    season.switch_story(False)
    told = posts(season)
    assert told["The wounded"]["caption"].startswith("🩹 H has a mild wound.")
    assert told["Fallen: A"]["picture"]["line"] == "The cannon fires."


def test_the_end_has_a_set_of_its_own(new):
    season = new(4, start=False, seed=1)
    assert titles(season.revealed()._state) == ["The reaping", "Training scores"]
    season.start_day()
    season.award("A", "Best dressed", 50)
    next_day(season)
    draw_the_rest(season)
    assert titles(season.revealed()._state)[:2] == ["The victor", f"Day {season.day}"]
    told = posts(season, "The victor")
    assert list(told) == ["The victor", "Fan Favourite", "Final places"]
    assert f"{season.victor} (Victor)" in told["Final places"]["caption"]
    assert "C (4th · Day 1)" in told["Final places"]["caption"]
    assert posts(season, f"Day {season.day}")["The victor"] == told["The victor"]


def test_joint_victors_share_a_post(season):
    season.crown("They refuse to fight")
    assert list(posts(season, "The victor")) == ["The victors", "Fan Favourites", "Final places"]


@pytest.mark.parametrize("name", ["../../CON", "🔥", 'a:b*"c"?', "ليلى", "é" * 80])
def test_file_names_are_safe_on_every_system(games, name):
    season = games.new_season(name, [*roster(3), {"name": name, "training_score": 1}])
    season.start_day()
    season.kill(name, "For the test")
    files = [made(season)["file"], *(post["file"] for post in posts(season).values())]
    assert all(re.fullmatch(r"\w[\w-]{1,60}", each) for each in files)
