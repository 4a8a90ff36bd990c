"""Season cards, the review's posts and the site's review."""

import html
import json
import random

import pytest

import gamemaker as gm
from gamemaker.common.text import percent
from gamemaker.host.posts import own_card, save_tags
from gamemaker.host.review import finished, page_for_the_site
from gamemaker.services.stage import on_stage
from gamemaker.views.fortunes import luck_in_words
from tests.arena import hurt, kill, roster
from tests.posts import made, posts, titles


def card_of(season, name):
    return own_card(season._journal, season.tribute(name).id)


def figures(post):
    return {each["label"]: each["value"] for each in post["picture"]["figures"]}


def play_out(season, each_step=lambda: None):
    while not season.victor:
        getattr(season, season.next_step.action)()
        each_step()


def test_a_card_waits_until_the_last_spin_of_their_day_is_revealed(games, season, clock):
    def has_one(name):
        return season.player(name).view()["card"]

    season.withdraw("C")
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("A")
    games.season(season.name, paced=True).spin_death("B")
    assert not any(map(has_one, "ABC"))
    assert "Season cards" not in titles(season)
    with pytest.raises(gm.RuleError, match="once your last day"):
        card_of(season, "A")
    clock[0] += 8
    assert [has_one(name) for name in "ABCD"] == [True, True, True, False]
    assert list(posts(season, "Season cards")) == ["B", "A", "C"]
    season.revive("A", "A mistake")
    assert not has_one("A")


def test_one_who_left_before_day_1_has_no_card_and_joint_victors_each_have_one(new):
    season = new(3, start=False)
    season.withdraw("C")
    season.start_day()
    season.crown("Berries")
    cards = posts(season, "Season cards")
    assert [(name, figures(each)["Place"]) for name, each in cards.items()] == [
        ("A", "1st"),
        ("B", "1st"),
    ]
    assert cards["A"]["picture"]["facts"] == ["Joint victor"]
    assert list(posts(season, "The review")) == ["The victory", "Fan Favourite"]


@pytest.mark.parametrize("seed", range(3))
def test_the_cards_and_the_highlights_agree_with_the_review(games, seed):
    season = games.new_season("Games", roster(10), seed=seed)
    play_out(season)
    risks, luck = gm.tables.risks(season), gm.tables.luck(season).set_index("name")["luck"]
    for row in gm.tables.placings(season).itertuples():
        [post] = card_of(season, row.name)["posts"]
        assert post == posts(season, "Season cards")[row.name]
        told, theirs = figures(post), risks[risks["name"] == row.name]
        survived = theirs[(theirs["day"] < row.last_day) | (row.place == 1)]["risk"]
        assert (told["Place"][:-2], told["Days"]) == (str(row.place), str(row.last_day))
        assert told.get("Closest call") == (percent(survived.max()) if len(survived) else None)
        assert told["Luck"] == luck_in_words(luck[row.name])[0]
    *headlines, luckiest = made(season, "The review")["posts"]
    assert [each["picture"]["words"] for each in headlines] == season.headlines()
    assert luckiest["picture"]["rows"][0]["tribute"] == season.tribute(luck.index[0]).id


@pytest.mark.parametrize("seed", range(2))
def test_nothing_private_is_in_the_finale_the_cards_the_posts_or_the_sites_review(seed, clock):
    """Two seasons that differ only in what is private must give the very same things."""

    def all_that_is_shown(secret):
        rng, seen = random.Random(seed), []
        with gm.open(":memory:") as games:
            season = games.new_season("Games", roster(7), seed=seed)
            for name in season.living:
                season.edit_tribute(name, handle=f"@{secret}{name}")
            season.sign_up(f"{secret} applicant", notes=f"{secret} note")
            season.start_day()
            season.withdraw(rng.choice(season.living), f"{secret} reason")

            def look():
                if season.orders_open and not season.victor:
                    request = {"do": "request", "kind": "other", "words": f"{secret} request"}
                    season.player(rng.choice(season.living)).send([request])
                clock[0] += 60
                seen.append(on_stage(season._journal).view["scene"].get("finalists"))

            play_out(season, look)
            seen += [made(season, "The review"), made(season, "Season cards")]
            save_tags(season._journal, "", tag_players=True)
            seen += [card_of(season, each.name) for each in season.tributes()]
            page = page_for_the_site(finished(season._journal), "/review.js")
        return json.dumps(seen) + html.unescape(page)

    shown = all_that_is_shown("hushhush")
    assert '"chance"' in shown
    assert "hushhush" not in shown
    assert shown == all_that_is_shown("other")


def test_the_days_secret_orders_do_not_change_a_fallen_players_card(season):
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("A")
    season.spin_death("B")
    season.start_day()
    before = card_of(season, "A")
    season.ask("Which?", ["Up", "Down"], "A")
    season.report("C", answer="B", ate=False)
    season.give("D", "burn balm", 2)
    assert card_of(season, "A") == before
    assert [each["name"] for each in before["view"]["season"]["tributes"]] == ["A"]


def test_one_death_has_one_figure_on_its_post_its_card_and_its_headline(season):
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("A")
    season.spin_death("B")
    for name in "BA":
        share = figures(card_of(season, name)["posts"][0])["Fatal spin"]
        assert f"wheel: {share}" in posts(season, "Day 1, evening")[f"Fallen: {name}"]["caption"]
    assert f"The cruellest spin: A fell on Day 1, with {share} of the wheel." in season.headlines()


def test_luck_is_told_in_a_word():
    told = [luck_in_words(each)[0] for each in (1.7, 0.4, 0, -0.3, -0.96)]
    assert told == ["Very lucky", "Lucky", "Average", "Unlucky", "Very unlucky"]


def test_the_hardest_question_fooled_the_greatest_share_of_more_than_a_handful(new):
    season = new(12)
    for question, answers in ("Easy?", "BBBAAAAAAA"), ("Hard?", "BBAAA"), ("Last?", "B"):
        season.ask(question, ["Up", "Down"], "A")
        for name, answer in zip(season.living, answers, strict=False):
            season.report(name, answer=answer)
        hurt(season)
        kill(season)
        season.start_day()
    assert season.headlines()[-1] == "“Hard?” fooled most: 2 of 5 answers wrong."


@pytest.mark.parametrize("next_morning", [False, True])
def test_the_record_a_replay_and_the_review_keep_the_name_of_each_day(season, clock, next_morning):
    season.edit_tribute("A", name="Zed")
    season.protect("Zed", "Ill")
    season.roll_injuries([1])
    season.spin_injury("Zed", 1)
    season.overrule("A slip")
    season.spin_injury("Zed", 1)
    slot = next(each.slot for each in reversed(season.history()) if each.slot)
    kill(season)
    if next_morning:
        season.start_day()
    season.substitute("Zed", name="Latey", fed=True)
    clock[0] += 600
    season.replay(slot)
    view = on_stage(season._journal).view
    protected, overruled, _, fed = view["season"]["record"]
    assert ("Zed is off" in protected, "drawn Zed" in overruled, "Latey" in fed) == (True,) * 3
    assert [*view["scene"]["former"].values()] == ["Zed"]
    assert "Latey" not in json.dumps(view["scene"])
    [day_1] = season.player("Latey").view()["story"]
    assert day_1["deeds"].startswith("Played by Zed, before you took over")
    if not next_morning:
        season.start_day()
    season.crown("Berries")
    page = page_for_the_site(finished(season._journal), "/review.js")
    assert "<td>Zed is off the death wheel of Day 1</td>" in page
    assert "<td>Latey</td><td>Zed</td><td>Day 1</td>" in page
    assert "Took over on Day 2" in card_of(season, "Latey")["posts"][0]["picture"]["facts"]


def test_a_substitute_who_missed_no_day_has_nobody_before_them(season):
    season.substitute("A", name="Latey")
    season.crown("Berries")
    assert card_of(season, "Latey")["posts"][0]["picture"]["facts"] == ["Joint victor"]
