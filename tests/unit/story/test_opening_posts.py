"""The announcement, the reaping's posts and the tribute cards."""

import pytest

from gamemaker.host.posts import post_set
from gamemaker.views.audience.posts.sets import due
from tests.posts import made, posts


def seated(games, districts):
    rows = [{"name": f"Name {n}", "district": each} for n, each in enumerate(districts, 1)]
    return games.new_season("Games", rows)


@pytest.mark.parametrize(("size", "slides"), [(2, 1), (24, 2), (30, 3), (240, 12)])
def test_district_partners_share_a_post(games, size, slides):
    season = seated(games, [str(12 - n % 12) for n in range(size)])
    pages = [post["picture"]["rows"] for post in posts(season, "The reaping").values()]
    cards = [(row["district"], row["tributes"]) for rows in pages for row in rows]
    assert len(pages) == slides
    assert (
        cards == [(str(12 - n), [*range(n + 1, size + 1, 12)]) for n in range(min(size, 12))][::-1]
    )


def test_only_a_district_too_large_for_a_post_is_split_and_nobody_is_left_out(games):
    season = seated(games, ["", "Capitol", *["2"] * 30])
    told = posts(season, "The reaping").values()
    rows = [(row["district"], len(row["tributes"])) for p in told for row in p["picture"]["rows"]]
    assert rows == [("2", 15), ("2", 15), ("Capitol", 1), ("", 1)]
    assert "\nCapitol: Name 2\nName 1\n" in [*told][-1]["caption"]


def test_each_tribute_has_a_card_that_names_their_partner_and_no_score(games):
    season = seated(games, ["4", "", "4", "", *["7"] * 9])
    before = made(season, "Tribute cards")
    season.roll_scores()
    assert made(season, "Tribute cards") == before
    cards = posts(season, "Tribute cards")
    assert [*cards][:2] == ["Name 1", "Name 3"]
    assert len(cards) == 13
    assert (
        "Meet Name 1, of District 4.\nEnters the arena with Name 3." in cards["Name 1"]["caption"]
    )
    assert cards["Name 2"]["picture"]["facts"] == ["Enters the arena"]
    assert cards["Name 5"]["picture"]["facts"] == ["Enters the arena with 8 district partners"]


def test_the_announcement_comes_first_and_says_how_to_sign_up_only_when_one_can(games):
    season = games.new_season("Games")
    season.sign_up("Rue")
    title, address = due(season.state), "https://games.example/join"
    [closed] = posts(season, title).values()
    [opened] = post_set(season.journal, season.revealed(), title, None, address)["posts"]
    assert closed["caption"] == "📣 The Games are coming.\n\nGames · Before Day 1"
    assert f"Sign-ups are open.\n\nPut your name in the bowl at {address}\n" in opened["caption"]
    assert opened["picture"]["address"] == "games.example/join"
