from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.arena import OWN_RULES, hurt, kill, next_day
from tests.posts import made, posts

MORNING = "Day 1, morning"
SHELTER = ["A tree", {"text": "A cave", "entries": 2, "item": "water"}]


def test_a_morning_asks_everything_and_says_how_and_by_when(season):
    season.ask("Which?", ["Up", "Down"], "A")
    season.open_poll("Shelter", SHELTER, "A")
    season.set_deadline(datetime(2040, 1, 2, 11, 0, tzinfo=UTC))
    morning = made(season, MORNING, ZoneInfo("Asia/Tokyo"))
    asked, cornucopia, poll, *_ = morning["posts"]
    assert [post["title"] for post in morning["posts"]] == [
        *("The question", "The Cornucopia", "Poll: Shelter"),
        *("The price list", "Sponsor a tribute"),
    ]
    assert asked["picture"]["reply"]["when"] == "Reply by Mon 2 Jan at 20:00 JST"
    assert "Yes) Run for it (+3 on the death wheel and +2 approval)" in cornucopia["caption"]
    assert "A) A tree (No reply means this)\nB) A cave (+2 on the death wheel" in poll["caption"]
    reply = "Copy, fill in and send: Answer: _ | Shelter: _ | Eat: yes"
    assert reply in asked["caption"]
    assert morning["caption"].count(reply) == 1


def test_a_morning_is_the_same_whatever_is_answered_bought_or_drawn(season):
    season.ask("Which?", ["Up", "Down"], "A")
    season.open_poll("Shelter", SHELTER)
    before = made(season, MORNING)
    season.ask("Which?", ["Up", "Down"], "B")
    season.report("A", answer="B", cornucopia=True)
    season.vote("A", "Shelter", "B")
    season.add_sponsors("A", 9)
    season.buy("A", "food")
    assert made(season, MORNING) == before
    hurt(season)
    kill(season)
    assert made(season, MORNING) | {"view": None} == before | {"view": None}


def test_a_later_morning_has_that_days_prices_and_no_cornucopia(new):
    season = new(8, foraging=False, **OWN_RULES)
    next_day(season)
    season.amend_rules({"prices": {"food": 7}, "sponsors_per_fan": 3})
    first, second = (made(season, f"Day {day}, morning")["caption"] for day in (1, 2))
    assert ("Food: 3 sponsors" in first, "Food: 7 sponsors" in second) == (True, True)
    assert "Knife: 4 sponsors" in second
    assert second.count("The price list") == 1
    assert "once a day" in first
    assert "3 times a day" in second
    assert "Relic" not in second
    assert "Cornucopia" not in second


def test_the_price_list_sells_no_food_beside_free_foraging(season):
    caption = made(season, "Day 1, morning")["caption"]
    assert ("Food:" in caption, "Sterile gauze:" in caption) == (False, True)


def test_a_line_that_is_switched_off_is_promised_by_no_post(new):
    told = posts(new(8, death_lines_off=["cornucopia", "sponsors"]), MORNING)
    assert not [title for title, post in told.items() if "death wheel" in post["caption"]]


@pytest.mark.parametrize(
    ("by", "how"),
    [
        ("links", "On your own private link"),
        ("form", "In the host's form"),
        ("discord", "With the buttons in Discord"),
    ],
)
def test_players_are_told_to_reply_the_way_that_the_host_plays(season, by, how):
    season._journal.store.preferences.change(season.id, orders_from=by)
    post = posts(season, MORNING)["The Cornucopia"]
    assert post["picture"]["reply"] == {"when": "Reply before tonight's spins", "how": how}
    assert "Copy, fill in" not in post["caption"]
