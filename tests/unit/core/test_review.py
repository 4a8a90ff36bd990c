"""A season of four, small enough to work out on paper.

Day 1: A has 3 entries, B 5 (wrong), C 5 (silent) and D 6 (Cornucopia); one death, D.
Day 2: A has 4 (hurt yesterday), B 13 (dry) and C 3; one death, C.
Day 3: A has 3 and B 4 (hurt yesterday); one death, B.
"""

import pytest

import gamemaker as gm
from gamemaker.stats.review.fates import story_told
from tests.arena import MILD, ODD_NAME, draw_the_rest, feed, hurt, next_day, roster

ONE_DEATH_A_DAY = {"bloodbath_dice": 1, "deaths_one_in": 4}


def day(season, hurts, falls):
    hurt(season, {hurts: MILD})
    season.roll_deaths([6])
    season.spin_death(falls)


@pytest.fixture
def paper(games):
    season = games.new_season("Paper", roster(4), rules=ONE_DEATH_A_DAY)
    season.edit_tribute("A", handle="@ash", approval=12)
    season.start_day()
    season.ask("Which berries?", ["Blue", "Black"], "A")
    for name, answer in {"A": "A", "B": "B", "D": "A"}.items():
        season.report(name, answer=answer, cornucopia=name == "D")
    season.add_sponsors("D", 9)
    day(season, "A", "D")
    season.start_day()
    feed(season)
    season.report("B", drank=False)
    day(season, "B", "A")
    season.overrule("The wrong name was typed")
    season.spin_death("C")
    season.start_day()
    feed(season)
    day(season, "A", "B")
    return season


def rows(table, *columns):
    return [tuple(row) for row in table[list(columns)].to_numpy().tolist()]


def test_placings_follow_the_order_of_leaving(paper):
    assert rows(gm.tables.placings(paper), "name", "place", "last_day") == [
        ("A", 1, 3),
        ("B", 2, 3),
        ("C", 3, 2),
        ("D", 4, 1),
    ]


def test_luck_is_the_risk_run_less_the_death_suffered(paper):
    luck = gm.tables.luck(paper).set_index("name")
    assert luck["luck"].to_dict() == pytest.approx(
        {
            "A": 3 / 19 + 4 / 20 + 3 / 7,
            "B": 5 / 19 + 13 / 20 + 4 / 7 - 1,
            "C": 5 / 19 + 3 / 20 - 1,
            "D": 6 / 19 - 1,
        }
    )
    assert luck.loc["A", "survival"] == pytest.approx(16 / 19 * 16 / 20 * 4 / 7)


def test_a_fatal_injury_counts_as_a_risk_run(new):
    season = new(6, fatal_run=2, injuries_one_in=6, **ONE_DEATH_A_DAY)
    day(season, "A", "F")
    season.start_day()
    hurt(season, {"A": MILD})
    risks = gm.tables.risks(season)
    assert rows(risks[risks["day"] == 2], "name", "wheel", "risk", "died") == [
        ("A", "injury", pytest.approx(1 / 9), True)
    ]


def test_a_story_says_what_a_right_answer_or_a_drink_would_have_changed(paper):
    story = gm.tables.story(paper, "B")
    assert story["did"][0] == "answered wrong, no food, no water"
    assert story["entries"].tolist() == [5, 13, 4]
    assert story["with_right_answer"].dropna().to_dict() == pytest.approx({0: 3 / 17})
    assert story["with_drink"].dropna().to_dict() == pytest.approx({1: 3 / 10})
    assert story["outcome"].tolist() == ["", "Mild wound", "Fell to the wheel"]


def test_modifiers_questions_and_sponsors_are_counted(paper):
    assert rows(gm.tables.modifiers(paper), "modifier", "added") == [
        ("alliance", 18),
        ("thirst", 10),
        ("alive", 9),
        ("choice", 4),
        ("cornucopia", 3),
        ("injured_yesterday", 2),
    ]
    assert rows(gm.tables.questions(paper), "right", "wrong", "silent", "fooled") == [
        (2, 1, 1, 1 / 3)
    ]
    assert rows(gm.tables.unspent(paper), "name", "unspent") == [("D", 9)]
    assert rows(gm.tables.payoffs(paper), "group", "tributes", "mean_place")[:2] == [
        ("Ran for it", 1, 4),
        ("Fled", 3, 2),
    ]
    assert rows(gm.tables.training_and_place(paper), "training_approval", "place")[0] == (12, 1)


def test_dice_and_typed_or_overruled_draws_are_counted(paper):
    dice = gm.tables.dice(paper)
    assert (dice["thrown"].tolist(), dice["expected"][0]) == ([6, 0, 0, 0, 0, 3], 1.5)
    assert rows(gm.tables.draws(paper), "source", "draws", "overruled") == [("typed", 13, 1)]


def test_the_chance_of_winning_starts_even_and_ends_certain(paper):
    wins = gm.tables.win_chances(paper)
    assert wins[wins["day"] == 0]["win"].tolist() == pytest.approx([0.25] * 4, abs=0.02)
    assert rows(wins[wins["day"] == 3], "name", "win") == [("A", 1), ("B", 0)]


def test_the_chance_of_winning_shows_its_interval_which_is_wider_with_fewer_runs(paper, games):
    def width_for_its_chance(season):
        start = gm.tables.win_chances(season).iloc[0]
        bars = gm.charts.win_chances(season, [start["name"]]).data[-1].error_y
        assert start["win"] - bars.arrayminus[0] == pytest.approx(start["win_low"])
        assert start["win"] + bars.array[0] == pytest.approx(start["win_high"])
        return (start["win_high"] - start["win_low"]) / (start["win"] * (1 - start["win"])) ** 0.5

    crowd = games.new_season("Crowd", roster(24))
    crowd.start_day()
    assert 0 < 2 * width_for_its_chance(paper) < width_for_its_chance(crowd)


def test_records_follow_a_handle_through_a_change_of_name(games, paper):
    other = games.new_season(
        "Next", [{"name": "Ash", "handle": "ASH", "training_score": 5}, *roster(2)[1:]]
    )
    other.start_day()
    other.withdraw("Ash")
    assert gm.tables.records(games).to_numpy().tolist()[:2] == [
        ["@ash", 2, 1, 1, 1.5, 4, 0, "A and Ash"],
        ["B", 2, 1, 1, 1.5, 4, 0, "B"],
    ]


def test_headlines_lead_with_the_victor(paper):
    assert paper.headlines() == [
        "A won on Day 3. The chance of surviving every wheel was 38%.",
        "Fan Favourite, with the most approval: A.",
        "The closest call: B survived Day 2, when their risk was 65%.",
        "The cruellest spin: C fell on Day 2, with 15% of the wheel.",
        "“Alone or allied” filled the wheels most: 18 of 46 entries added.",
        "“Which berries?” fooled most: 1 of 3 answers wrong.",
    ]


def test_the_shared_review_holds_nothing_private_and_keeps_names_as_text(season):
    season.edit_tribute("A", handle="@hidden_handle")
    season.withdraw("B", "a hidden reason")
    season.give("C", "healing balm")
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("G")
    season.spin_death("H")
    season.start_day()
    season.edit_tribute("A", name=ODD_NAME + "</script>")
    season.ask("A hidden question?", ["Up", "Down"], "A")
    season.report("C", answer="A")
    page = season.review_html().split("<body>")[1]
    assert "&lt;b&gt;Zoë&lt;/b&gt; 🔥&lt;/script&gt;" in page
    for private in (
        "hidden_handle",
        "hidden reason",
        "hidden question",
        "balm",
        "answered",
        "<b>Zo",
    ):
        assert private not in page


@pytest.mark.parametrize("start", [False, True])
def test_every_table_and_chart_copes_with_a_season_in_which_nothing_has_happened(new, start):
    season = new(start=start)
    special = {"story": (season, "A"), "entries": (season.death_wheel(),)}
    special |= dict.fromkeys(["forecast", "end_days"], (season.forecast(10),))
    for module in (gm.tables, gm.charts):
        for name in set(module.__all__) - {"records", "training_approval"}:
            assert getattr(module, name)(*special.get(name, (season,))) is not None
    assert season.headlines() == []
    assert "<h1>Season 1</h1>" in season.review_html()


def test_a_season_and_a_wheel_draw_themselves_with_names_as_text(season):
    season.edit_tribute("A", name=ODD_NAME)
    for drawn in (season._repr_html_(), season.death_wheel()._repr_html_()):
        assert "*Rue* :red[x] $5 &lt;b&gt;Zoë&lt;/b&gt; 🔥" in drawn


@pytest.mark.parametrize("leave", ["remove_tribute", "withdraw"])
def test_a_tribute_whose_only_ally_never_entered_was_alone_on_day_one(new, leave):
    season = new(start=False)
    season.set_alliance("Pair", ["A", "B"])
    season.set_alliance("Trio", ["C", "D", "E"])
    getattr(season, leave)("B")
    season.start_day()
    sizes = gm.tables.payoffs(season).set_index("group")["tributes"]
    assert (sizes["Allied on Day 1"], sizes["Alone on Day 1"]) == (3, 4)


def test_a_story_never_rounds_a_real_risk_to_nothing(new):
    season = new(4, **ONE_DEATH_A_DAY)
    season.twist("Fire", 1000, ["B", "C"])
    day(season, "A", "B")
    assert gm.charts.story(season, "A").data[0].text == ("under 1%",)


def test_the_closest_call_is_never_a_day_that_they_did_not_see_out(games):
    season = games.new_season("Paper", roster(6), rules=ONE_DEATH_A_DAY)
    for falls in "FE":
        season.start_day()
        day(season, "A", falls)
    season.start_day()
    hurt(season, {"B": MILD})
    risks = gm.tables.risks(season)
    assert rows(risks.nlargest(1, "risk"), "name", "day", "wheel") == [("A", 3, "injury")]
    assert "survived Day 2" in season.headlines()[0]
    season.roll_deaths([6])
    season.spin_death("A")
    assert "A survived Day 3" not in season.headlines()[0]


def test_records_leave_out_the_demos_under_any_name(games):
    demo = games.season(gm.add_demo(games)[0])
    demo.rename("My own")
    assert gm.tables.records(games).empty
    mine = games.new_season("Seeded", roster(2), seed=60)
    mine.start_day()
    mine.withdraw("B")
    assert list(gm.tables.records(games)["player"]) == ["A", "B"]


def test_a_story_says_why_a_missed_meal_has_no_risk_beside_it(paper, season):
    assert story_told(paper, "B")["with_meal"][0] == "Same: no penalty yet"
    assert gm.tables.story(paper, "B")["with_meal"].isna().all()
    assert story_told(season, "A")["with_meal"][0] == "Not spun yet"
    season.withdraw("A")
    assert story_told(season, "A")["with_meal"][0] == "No wheel"


def test_the_story_prices_a_meal_as_that_days_advice_did(new):
    season = new(foraging=False, hunger=5)
    season.add_sponsors("A", 26)
    next_day(season)
    hurt(season)
    [meal] = [each for each in season.advice("A") if each.words.startswith("A meal, for")]
    draw_the_rest(season)
    assert gm.tables.story(season, "A")["with_meal"][1] == meal.after
    assert story_told(season, "B")["with_meal"][1] == "Could not afford it"


def test_the_review_tells_of_a_restore_since_its_draws_are_in_no_count(tmp_path):
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(6))
        season.start_day()
        backup = games.backup()
        assert "Backups restored" not in season.review_html()
        season.roll_injuries([1])
        restored = games.restore(backup, "Games")
        draw_the_rest(restored)
        assert "That dropped 1 draw or statement." in restored.review_html()
