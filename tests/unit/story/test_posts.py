import json
import math
import random
import re

import pytest

import gamemaker as gm
from gamemaker.views.audience.posts.sets import due
from gamemaker.views.audience.posts.slides import Row, evenly
from tests.arena import MILD, SEVERE, draw_the_rest, hurt, keep_secrets, kill, next_day, roster
from tests.posts import every_set, made, posts, titles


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
        *("the-answer", "the-wounded", "the-odds", "fallen-d", "fallen-c"),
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
    that_night, that_morning = made(season), made(season, "Day 1, morning")
    season.start_day()
    season.add_sponsors("A", 30)
    season.withdraw("E")
    hurt(season)
    kill(season, "F")
    assert (made(season), made(season, "The reaping")) == (that_night, reaping)
    assert made(season, "Day 1, morning") == that_morning


def test_after_a_revival_each_place_is_claimed_by_one_post(season):
    evening(season)
    season.start_day()
    season.revive("D", "A mistake")
    hurt(season)
    kill(season, "E", "D")
    assert [
        (title, *post["picture"]["facts"])
        for day in ("Day 1, evening", "Day 2, evening")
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
    assert [len(rows) for rows in pages] == [17, 16, 16]
    assert [row["tribute"] for rows in pages for row in rows] == list(range(1, 50))
    season.edit_tribute("A", name="A very long name indeed " * 3)
    pages = [post["picture"]["rows"] for post in posts(season, "The reaping").values()]
    assert [len(rows) for rows in pages] == [10, 10, 10, 10, 9]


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
    assert "A (Chose B · Wrong)" in told["Who chose what (part 1 of 2)"]["caption"]


def test_with_the_story_off_posts_use_plain_words(season):
    hurt(season)
    kill(season, "A", "B")
    season.switch_story(False)
    told = posts(season)
    assert told["The wounded"]["caption"].startswith("🩹 H has a mild wound.")
    assert told["Fallen: A"]["picture"]["line"] == "The cannon fires."


def test_the_end_has_a_set_of_its_own(new):
    season = new(4, start=False, seed=1)
    assert titles(season) == ["The announcement", "The reaping", "Tribute cards", "Training scores"]
    season.start_day()
    season.award("A", "Best dressed", 50)
    next_day(season)
    draw_the_rest(season)
    ending = ["The victor", "The review", "Season cards"]
    assert titles(season)[:4] == [*ending, f"Day {season.day}, evening"]
    told = posts(season, "The victor")
    assert list(told) == ["The victor", "Fan Favourite", "Final places"]
    assert f"{season.victor} (Victor)" in told["Final places"]["caption"]
    assert "C (4th · Day 1)" in told["Final places"]["caption"]
    assert posts(season, f"Day {season.day}, evening")["The victor"] == told["The victor"]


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


def test_the_set_that_is_due_follows_the_day(new):
    season, seen = new(6, start=False), []
    for step in (season.start_day, lambda: hurt(season), lambda: kill(season), season.start_day):
        seen.append(due(season.revealed()._state))
        step()
    seen.append(due(season.revealed()._state))
    assert seen == ["The reaping", "Day 1, morning", *["Day 1, evening"] * 2, "Day 2, morning"]


def test_the_odds_are_those_of_the_lock_whatever_is_spun(season):
    season.protect("G", "Away")
    season.report("A", cornucopia=True)
    hurt(season)
    assert "The odds" not in posts(season)
    season.lock_deaths()
    odds, wheel = posts(season)["The odds"], season.death_wheel()
    assert f"A: entries {wheel.entries['A']}, chance " in odds["caption"].split("\n")[1]
    assert "Off the wheel: G." in odds["picture"]["line"]
    assert len(odds["picture"]["rows"]) == 7
    kill(season, "A", "B")
    season.start_day()
    assert posts(season)["The odds"] == odds


def test_a_quiet_day_has_no_odds_and_never_borrows_the_next_days(season):
    season.quiet_day("A holiday")
    season.start_day()
    hurt(season)
    season.lock_deaths()
    assert not [title for title in posts(season) if "odds" in title]
    assert "The odds" in posts(season, "Day 2, evening")


def test_a_card_gives_each_line_that_put_a_tribute_on_the_wheel(season):
    evening(season)
    card, lines = posts(season)["Fallen: C"], season.death_wheel().lines["C"]
    shown = [(each["entries"], each["reason"]) for each in card["picture"]["lines"]]
    assert shown == [(line.entries, line.reason) for line in lines]
    entries = season.death_wheel().entries
    left = sum(entries.values()) - entries["D"]
    assert f"{entries['C']} of {left} entries on the death wheel" in card["picture"]["verdict"]
    assert "+2 no answer to the question" in card["caption"]


def test_lines_too_many_for_a_card_are_summed_and_the_caption_has_them_all(new):
    rules = [{"name": f"Curse {n}", "wheel": "death", "entries": n} for n in range(1, 13)]
    season = new(8, modifiers=rules)
    hurt(season)
    kill(season, "A", "B")
    card = posts(season)["Fallen: A"]
    lines = card["picture"]["lines"]
    assert (len(lines), lines[-1]["reason"][-10:]) == (10, "more lines")
    assert sum(each["entries"] for each in lines) == season.death_wheel().entries["A"]
    assert all(each["name"] in card["caption"] for each in rules)


def test_a_death_of_injuries_says_so(new):
    season = new(8, fatal_run=2)
    next_day(season, {"A": MILD})
    hurt(season, {"A": MILD})
    card = posts(season, "Day 2, evening")["Fallen: A"]["picture"]
    assert card["verdict"].endswith("Being hurt 2 days in a row kills.")
    assert card["verdict"].startswith("1 of 11 entries on the injury wheel")
    assert [each["reason"] for each in card["lines"]] == ["alive"]


def test_each_decision_that_stands_has_a_post_on_its_day_and_so_has_an_overrule(new):
    season = new(8, start=False)
    for name in "AH":
        season.add_sponsors(name, 5)
        season.fine(name, 2, "Late")
    season.remove_tribute("H")
    season.start_day()
    season.kill("B", "Cheated")
    season.protect("C", "By mistake")
    season.undo()
    hurt(season)
    season.overrule("The wrong wheel")
    told = posts(season)
    assert [title for title in told if title.startswith("Decision")] == [
        "Decision: A is fined 2 sponsors",
        "Decision: B has fallen",
    ]
    assert told["Fallen: B"]["picture"]["verdict"] == "A decision, not a draw: “Cheated”"
    assert "“The wrong wheel”. It had drawn G" in told["On the record"]["caption"]
    season.quiet_day("Enough")
    season.start_day()
    assert not re.search("Decision|record", " ".join(posts(season, "Day 2, evening")))


def test_alliances_wait_for_the_lock_and_hold_only_the_living(season):
    season.set_alliance("Careers", ["A", "B", "C"])
    season.set_alliance("Pair", ["D", "E"])
    assert "Careers" not in json.dumps(every_set(season))
    hurt(season)
    kill(season, "C", "D")
    season.set_alliance("Tomorrow's", ["F", "G"])
    post = posts(season)["The alliances"]
    assert post["caption"].startswith("🤝 The alliances:\nCareers: A and B\n\n")
    assert post["picture"]["line"] == "4 tributes stand alone."


def test_an_alliance_too_large_for_a_post_is_shared_evenly(new):
    season = new(48)
    season.set_alliance("Everyone", season.living)
    hurt(season)
    season.lock_deaths()
    slides = [p["picture"] for title, p in posts(season).items() if "alliances" in title]
    assert [len(each["rows"][0]["tributes"]) for each in slides] == [24, 24]


def test_the_slides_of_any_list_are_the_fewest_and_differ_by_at_most_one():
    rng = random.Random(1)
    for _ in range(200):
        rows, room = [Row({}, str(n)) for n in range(rng.randint(1, 90))], rng.randint(1, 24)
        slides = evenly(rows, room)
        sizes = [len(each) for each in slides]
        assert [row for each in slides for row in each] == rows
        assert (len(sizes), max(sizes) - min(sizes) <= 1) == (math.ceil(len(rows) / room), True)


def test_a_name_that_ends_in_a_full_stop_takes_no_second_one(games):
    names = [row | {"name": f"{row['name']} Jr."} for row in roster(16)]
    season = games.new_season("Games", names, seed=2)
    season.start_day()
    season.set_alliance("Pair", season.living[:2])
    season.protect("C Jr.", "Away")
    season.fight("D Jr.", "E Jr.")
    season.overrule("Again")
    season.fight("D Jr.", "E Jr.")
    while not season.victor:
        draw_the_rest(season)
        if not season.victor:
            season.start_day()
    season.retell(season.tales(1)[-1].number, "Farewell, {name}. Or {name}... who knows?")
    told = json.dumps([every_set(season), [str(each) for each in season.history()]])
    assert re.search(r"Farewell, \w Jr\. Or \w Jr\.{4} who", told)
    assert not re.findall(r".{30}Jr\.\.(?!\.)", told)
