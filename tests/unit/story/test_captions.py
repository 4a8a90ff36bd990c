"""Captions, and the post in the host's own words."""

import json
import random
import re

import pytest

import gamemaker as gm
from gamemaker.host.posts import own_post, save_tags
from gamemaker.views.audience.posts.captions import Tags, finished
from tests.arena import hurt, kill
from tests.posts import every_set, made, posts


def with_handles(season):
    for name in season.living:
        season.edit_tribute(name, handle=f"@Player.{name}")
    return season


def own(season, heading, words, tribute=None):
    return own_post(season._journal, season.revealed(), heading, words, tribute)


def test_a_handle_is_in_no_post_until_tagging_is_on_and_then_in_no_picture(season):
    with_handles(season).edit_tribute("B", handle="bea@example.com")
    hurt(season)
    kill(season, "A", "B")
    save_tags(season._journal, "#Games, season_2 #games", tag_players=False)
    assert "player." not in json.dumps(every_set(season)).lower()
    assert posts(season)["Fallen: A"]["caption"].endswith("Day 1\n#games #season_2")
    save_tags(season._journal, "#हिंदी", tag_players=True)
    assert posts(season)["Fallen: A"]["caption"].endswith("Day 1\n@player.a\n#हिंदी")
    everything = every_set(season)
    assert "example" not in json.dumps(everything)
    drawn = [[each["view"], *(p["picture"] for p in each["posts"])] for each in everything]
    assert "player." not in json.dumps(drawn).lower()


def test_a_player_who_has_withdrawn_is_tagged_no_more(season):
    save_tags(with_handles(season)._journal, "", tag_players=True)
    assert "@player.c" in made(season, "The reaping")["caption"]
    season.withdraw("C")
    assert "@player.c" not in json.dumps(every_set(season))


def test_the_host_is_told_whom_a_caption_had_no_room_for(new):
    season = with_handles(new(24))
    save_tags(season._journal, "", tag_players=True)
    morning = made(season, "Day 1, morning")
    assert morning["caption"].count("@") == 20
    assert morning["untagged"] == [f"@player.{name}" for name in "uvwx"]


@pytest.mark.parametrize(
    ("typed", "cure"),
    [
        ("a b c d e f g", "takes 5 hashtags. Take 2 out"),
        ("#hunger-games", "would end #hunger-games at “-”"),
        ("a" * 60, "Shorten it to 60"),
    ],
)
def test_hashtags_that_instagram_would_not_take_are_refused(season, typed, cure):
    with pytest.raises(gm.RuleError, match=cure):
        save_tags(season._journal, typed, tag_players=True)
    assert not season._journal.store.preferences.get(season.id).tag_players


def test_any_caption_is_within_instagrams_limits_and_keeps_its_ending():
    rng = random.Random(1)
    tags = Tags(("#one", "#two", "#three"), {n: f"{'p' * 27}{n}" for n in range(30)})
    for _ in range(300):
        pieces = rng.choice([["🔥", "word ", "\n"], ["🔥"], ["@rue ", "#1 ", "word ", "\n"]])
        body = "".join(rng.choices(pieces, k=rng.choice([3, 40, 900, 3000])))
        caption = finished(body, "Reply by eight.", "Games", range(rng.randrange(31)), tags)
        assert len(caption.encode("utf-16-le")) <= 2 * 2200
        assert len(re.findall(r"@\w", caption)) <= 20
        assert len(re.findall(r"#\w", caption)) <= 5
        assert "Reply by eight.\n\nGames" in caption
        assert "#" in body or caption.endswith("#one #two #three")


def test_the_hosts_words_become_a_post_as_they_were_typed(season):
    assert own(season, "A feast", " \n")["posts"] == []
    save_tags(with_handles(season)._journal, "games", tag_players=True)
    [post] = own(season, "", "At  dawn.\r\n\r\n<b>Come</b> #games", 1)["posts"]
    assert post["picture"]["lines"] == ["At dawn.", "<b>Come</b> #games"]
    assert post["caption"] == "At dawn.\n<b>Come</b> #games\n\nSeason 1 · Day 1\n@player.a"


@pytest.mark.parametrize(("words", "cure"), [("a" * 701, "to 700"), ("a\n" * 13, "to make 12")])
def test_words_that_no_post_could_hold_are_refused(season, words, cure):
    with pytest.raises(gm.RuleError, match=cure):
        own(season, "", words)
