import pytest

import gamemaker as gm
from gamemaker_dashboard.navigation import PAGES
from tests.arena import MILD, draw_the_rest, entries, hurt


def empty_file(games):
    pass


def empty_roster(games):
    games.new_season("Games")


def unscored_roster(games):
    games.new_season("Games", ["Ash", "Wren"])


def mid_games(games):
    gm.add_demo(games)


def day_over(games):
    draw_the_rest(games.season(gm.add_demo(games)[1]))


def finished(games):
    games.delete_season(gm.add_demo(games)[1])


@pytest.mark.parametrize(
    "prepare", [empty_file, empty_roster, unscored_roster, mid_games, day_over, finished]
)
def test_every_page_opens_at_every_stage_of_a_season(games, tab, prepare):
    prepare(games)
    for page in PAGES:
        assert "<h1>" in tab(page).text


def test_a_refused_form_keeps_what_was_typed(season, tab):
    today = tab("today").fill("text_input", "Question", "Which berries?")
    today.press("Save the question")
    assert "needs 2 to 4 options" in today.text
    assert today.find("text_input", "Question").value == "Which berries?"


def test_today_treats_a_wound_from_the_pack(season, tab):
    hurt(season, {"A": MILD})
    today = tab("today").press("Treat")
    assert "still needs 1 × bandage or sterile gauze" in today.text
    today.fill("selectbox", "Gift for", "A").fill("selectbox", "Gift", "bandage")
    today.press("Give for free").press("Treat")
    assert season.tribute("A").wounds == ()


def test_today_takes_alliances_twists_withdrawals_and_fights(season, tab):
    today = tab("today").fill("text_input", "Its name", "Pair")
    today.fill("multiselect", "Members", ["A", "B"]).press("Save the alliance")
    today.fill("text_input", "Twist", "Mutts").press("Add the twist")
    today.fill("selectbox", "Who is leaving", "H").press("Withdraw")
    today.fill("multiselect", "Heads", ["Pair (alliance)"]).fill("multiselect", "Tails", ["C"])
    today.fill("selectbox", "Coin", "tails").press("Fight")
    assert [entries(season, "B", each) for each in ("alliance", "twists", "fights")] == [-1, 2, 2]
    assert "H" not in season.living


def test_the_rules_form_amends_the_season(season, tab):
    page = tab("roster").fill("number_input", "Entries for hunger", 4)
    page.fill("toggle", "Thirst grows every day", True).press("Save the house rules")
    assert season.rules == gm.house_rules({"hunger": 4, "thirst_grows": True})
    page.press("Reset to Long Games")
    assert season.rules == gm.house_rules("long-games")
