"""A parade or an interview."""

import json
import random
from collections import Counter

import pytest

import gamemaker as gm
from gamemaker.services.exports import exported
from gamemaker.services.stage import on_stage
from tests import posts
from tests.arena import hurt, roster

PARADE, TALK = "The parade", "Interviews"
NAMES = ["Rue", "Cato", "Thresh", "Clove"]


def thread(*comments):
    lines = (f"{fan},I sponsor {name}" for fan, name in map(str.split, comments))
    return "\n".join(["username,text", *lines]).encode()


THREAD = thread("ann Rue", "bob Rue", "cyd Cato")


def with_a_parade(games, title="Games", **line):
    rows = [row | {"name": name} | line for row, name in zip(roster(4), NAMES, strict=True)]
    season = games.new_season(title, rows, seed=1)
    season.open_round(PARADE)
    season.import_comments(THREAD, round="the PARADE")
    return season


@pytest.fixture
def season(games):
    return with_a_parade(games)


def awards(season):
    held = {t.name: sum(e.points for e in t.awards) for t in season.state.tributes.values()}
    return {name: points for name, points in held.items() if points}


def sponsors(season):
    return {each.name: each.sponsors for each in season.tributes() if each.sponsors}


def test_whoever_gains_the_most_from_the_round_wins_its_award(season):
    season.add_sponsors("Cato", 50)
    season.close_round(PARADE)
    (held,) = season.sponsor_rounds()
    assert (held.open, held.sponsors, held.winners) == (False, {"Rue": 2, "Cato": 1}, ["Rue"])
    assert (awards(season), sponsors(season)) == ({"Rue": 3}, {"Rue": 2, "Cato": 51})
    assert str(season.history()[-1]) == (
        "The round “The parade” closed with 3 sponsors. Rue got +3 approval: The parade."
    )


def test_each_round_and_day_1_are_posts_with_a_fan_limit_of_their_own(season):
    assert not season.import_comments(THREAD, round=PARADE).recorded
    again = season.import_comments(thread("ann Cato"), round=PARADE)
    assert again.notes == ["Left out, since a fan has 1 sponsor in a round: ann."]
    season.open_round(TALK, 5)
    assert len(season.import_comments(THREAD, round=TALK).recorded) == 3
    assert not season.import_comments(THREAD).recorded
    season.start_day()
    assert not season.import_comments(THREAD).recorded
    assert len(season.import_comments(THREAD, new_post=True).recorded) == 3
    assert [each.sponsors["Rue"] for each in season.sponsor_rounds()] == [2, 2]


def test_a_thread_recorded_outside_a_round_counts_in_it_only_as_a_new_post(season):
    season.import_comments(thread("dee Thresh"))
    both = thread("dee Thresh", "eli Clove")
    again = season.import_comments(both, round=PARADE)
    assert again.notes == ["Read already, outside this round: dee."]
    assert sponsors(season) == {"Rue": 2, "Cato": 1, "Thresh": 1, "Clove": 1}
    for _ in range(2):
        season.import_comments(both, round=PARADE, new_post=True)
        assert sponsors(season) == {"Rue": 2, "Cato": 1, "Thresh": 2, "Clove": 1}


def test_a_total_for_day_1_leaves_the_rounds_sponsors_out(season):
    season.start_day()
    season.import_tally(b"Rue 5", totals="today")
    season.import_tally(b"Cato 5", totals=True)
    assert sponsors(season) == {"Rue": 7, "Cato": 5}


def test_late_comments_move_the_award_and_undo_moves_it_back(season):
    season.close_round(PARADE)
    season.open_round(PARADE)
    season.open_round(PARADE)
    assert awards(season) == {}
    season.import_comments(thread("dee Cato", "eve Cato"), round=PARADE)
    season.close_round(PARADE)
    assert awards(season) == {"Cato": 3}
    for _ in range(3):
        season.undo()
    assert (awards(season), season.sponsor_rounds()[0].open) == ({"Rue": 3}, False)


def test_all_who_tie_win_and_are_shown_and_posted(season):
    season.add_sponsors("Cato", 1, "the parade")
    season.close_round(PARADE)
    season.show("round")
    scene = on_stage(season.journal).view["scene"]
    assert (scene["tributes"], scene["line"]) == ([1, 2], "Joint winners, with 2 sponsors each")
    assert awards(season) == {"Rue": 3, "Cato": 3}
    assert "Rue\nCato" in posts.made(season, "The parade, the result")["caption"]


def test_a_round_with_no_sponsors_or_whose_winner_has_gone_has_no_result(season):
    season.open_round(TALK, 0)
    assert "wins." in posts.made(season, "Interviews, the call")["caption"]
    season.close_round(TALK)
    season.close_round(PARADE)
    season.remove_tribute("Rue")
    assert not [title for title in posts.titles(season) if "result" in title]
    with pytest.raises(gm.RuleError, match="has a winner"):
        season.show("round")


def test_nothing_public_about_a_round_depends_on_the_scores(games, clock):
    def public(**line):
        season = with_a_parade(games, **line)
        seen = [posts.made(season, "The parade, the call")]
        season.close_round(PARADE)
        season.show("round")
        seen += [posts.made(season, "The parade, the result"), on_stage(season.journal).view]
        games.delete_season(season.name)
        return json.dumps(seen, ensure_ascii=False)

    seen = public(training_score=3)
    assert seen == public(training_score=11, sponsors=30, approval=12)
    assert "Rue wins “The parade”, with 2 sponsors." in seen
    assert "Each fan can sponsor once under this post." in seen


def test_a_round_left_open_takes_comments_until_day_1_is_locked_and_can_still_be_won(games, season):
    season.start_day()
    season.import_comments(thread("dee Cato", "eve Cato"), round=PARADE)
    hurt(season)
    season.lock_deaths()
    with pytest.raises(gm.RuleError, match="takes no more comments"):
        season.import_comments(thread("fay Rue"), round=PARADE)
    with pytest.raises(gm.RuleError, match="opens before Day 1"):
        season.open_round(TALK)
    season.close_round(PARADE)
    assert awards(season) == {"Cato": 3}
    assert "Cato wins" in posts.made(season, "The parade, the result")["caption"]
    twin = games.import_season(exported(season.journal, season, ".json"), "Twin")
    assert twin.sponsor_rounds() == season.sponsor_rounds()


def test_a_refusal_names_its_cure(games, season):
    with pytest.raises(gm.RuleError, match="Open it first"):
        games.new_season("Other", roster(2)).close_round(PARADE)
    with pytest.raises(gm.RuleError, match="Choose “The parade”"):
        season.import_comments(THREAD, round="")
    with pytest.raises(gm.InputError, match="not a thread"):
        season.import_comments(b"name,sponsors\nRue,5\nCato,2", round=PARADE)
    season.close_round(PARADE)
    with pytest.raises(gm.RuleError, match="open it again"):
        season.close_round(PARADE)
    for number in range(19):
        season.open_round(f"Round {number}")
    with pytest.raises(gm.RuleError, match="at most 20"):
        season.open_round(TALK)


@pytest.mark.parametrize("seed", range(3))
def test_however_threads_grow_each_fans_first_comment_in_a_round_counts_once(season, seed):
    chance, threads = random.Random(seed), {"One": [], "Two": []}
    for name in threads:
        season.open_round(name)
    for _ in range(8):
        name = chance.choice(list(threads))
        threads[name] += [f"fan{chance.randrange(9)} {chance.choice(NAMES)}" for _ in range(3)]
        season.open_round(name)
        season.import_comments(thread(*threads[name]), round=name)
        season.close_round(name)
    won = Counter()
    for held in (each for each in season.sponsor_rounds() if each.name in threads):
        firsts = Counter(dict(map(str.split, reversed(threads[held.name]))).values())
        assert held.sponsors == firsts
        won += {name: 3 for name in firsts if firsts[name] == max(firsts.values())}
    assert awards(season) == won
