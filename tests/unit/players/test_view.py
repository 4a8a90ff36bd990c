import json

from gamemaker.orders.offers import entries
from tests.arena import MODERATE, OWN_RULES, hurt, kill, next_day
from tests.unit.players.orders import QUESTION, buy, report, request


def subjects(player, menu="choices"):
    return {each["title"]: each for each in player.view()["offers"][menu]}


def notes(subject):
    return [each["note"].replace("\u00a0", " ") for each in subject["offers"]]


def test_a_view_is_plain_data_whose_version_changes_with_it(season):
    player = season.player("A")
    before = player.view()
    assert json.loads(json.dumps(before)) == before == player.view()
    player.send([report(ate=True)])
    assert player.view()["version"] != before["version"]


def test_what_neglect_is_said_to_cost_is_what_the_wheel_then_charges(season):
    next_day(season, {"A": MODERATE})
    player = season.player("A")
    choices, (wound,) = subjects(player), subjects(player, "wounds").values()
    hurt(season)
    season.lock_deaths()
    charged = {line.column: line.entries for line in season.death_wheel().lines["A"]}
    assert notes(choices["Food"])[1] == f"+{charged['hunger']} entries today"
    assert notes(choices["Water"])[1] == f"+{charged['thirst']} entries today"
    assert wound["warning"] == f"Untreated: +{charged['untreated']}\u00a0entries today"


def test_the_price_and_the_change_in_entries_come_before_a_purchase(new):
    season = new(**OWN_RULES)
    season.add_sponsors("A", 26)
    shop = subjects(season.player("A"), "shop")
    assert "Relic" not in shop
    for item in "Knife", "Bandage":
        quote, (offer,) = season.quote("A", item), shop[item]["offers"]
        facts = dict(offer["confirm"]["facts"])
        assert (offer["price"], facts["You keep"]) == (quote.cost, f"{quote.balance} sponsors")
        assert facts["Death wheel today"] == entries(quote.entries_after - quote.entries_before)
    beyond = subjects(season.player("B"), "shop").values()
    assert not any(each["offers"][0]["possible"] for each in beyond)


def test_a_meal_says_where_it_would_come_from(new):
    season = new(foraging=False)
    season.give("A", "meat jerky")
    player = season.player("A")
    assert [notes(subjects(player)[need])[0] for need in ("Food", "Water")] == [
        "From your pack: meat jerky",
        "You have no water, and cannot buy any",
    ]
    season.add_sponsors("A", 3)
    player.send([report(ate=True), *subjects(player)["Water"]["offers"][0]["orders"]])
    assert notes(subjects(player)["Food"])[0] == "From your pack: meat jerky"
    assert (season.tribute("A").drank, season.tribute("A").sponsors) == (True, 0)


def test_a_protected_player_has_nothing_to_lose_today(season):
    season.protect("A", "A gift")
    player = season.player("A")
    assert player.view()["protected"]
    assert notes(subjects(player)["The Cornucopia"]) == ["No entries", "No entries"]


def test_entries_and_the_right_answer_appear_at_the_lock(season):
    season.ask(*QUESTION, "A")
    season.set_alliance("Pair", ["A", "B"])
    player = season.player("A")
    player.send([report(answer="B")])
    hurt(season)
    view = player.view()
    assert (view["wheel"], notes(subjects(player)["The question"]), view["story"]) == (
        None,
        ["", ""],
        [],
    )
    season.lock_deaths()
    view = player.view()
    assert view["wheel"]["entries"] == season.death_wheel().entries["A"]
    assert "wrong answer (B)" in [line["reason"] for line in view["wheel"]["lines"]]
    assert notes(subjects(player)["The question"]) == ["Right", "Your answer, and wrong"]
    assert view["allies"] == ["B"]


def test_the_fallen_see_their_story(season):
    season.player("A").send([report(ate=True, drank=True)])
    next_day(season, {"A": MODERATE})
    hurt(season)
    kill(season, "A")
    view, line = season.player("A").view(), season.tribute("A").left.story
    assert view["news"][-1] == f"{line} The cannon fires for A."
    assert (view["left"]["day"], any(view["offers"].values())) == (2, False)
    assert view["story"] == [
        {"day": 1, "deeds": "Ate and drank", "fate": "Moderate wound."},
        {"day": 2, "deeds": "No food and no water", "fate": f"Fell to the wheel. {line}"},
    ]


def test_a_player_sees_the_hosts_reply_but_not_what_an_earlier_player_asked(season):
    season.player("A").send([request(words="My own secret")])
    season.answer_request(1, accept=False, reply="No")
    (asked,) = season.player("A").view()["requests"]
    assert (asked["status"], asked["reply"]) == ("declined", "No")
    season.substitute("A", handle="@new")
    assert season.player("A").view()["requests"] == []


def test_sponsors_are_hidden_until_day_one_since_they_give_the_scores_away(new):
    season = new(start=False)
    season.edit_tribute("A", sponsors=40)
    assert season.player("A").view()["sponsors"] is None
    season.start_day()
    season.player("A").send([buy("food")])
    assert season.player("A").view()["sponsors"] == 37
