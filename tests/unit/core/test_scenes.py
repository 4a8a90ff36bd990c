"""What each scene tells the audience."""

import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.boards import BOARDS, closed_scenes
from tests.arena import draw_the_rest, hurt, kill, next_day


def showing(season):
    return on_stage(season._journal).view["scene"]


def shown(season, *scene):
    season.show(*scene)
    return showing(season)


def test_a_question_without_a_right_answer_marks_no_option_wrong(season):
    season.ask("Tea?", ["Yes", "No"])
    hurt(season)
    season.lock_deaths()
    assert [option["right"] for option in shown(season, "question")["options"]] == [None, None]


def test_the_odds_put_the_most_entries_first_and_end_with_the_last_spin(season):
    season.report("C", cornucopia=True)
    hurt(season)
    season.lock_deaths()
    assert [row["tribute"] for row in shown(season, "odds")["rows"][:3]] == [3, 1, 2]
    kill(season)
    with pytest.raises(gm.RuleError, match="until its final spin"):
        season.show("odds")


def test_after_the_spins_a_tributes_card_says_whether_they_were_drawn(season):
    hurt(season)
    kill(season)
    cards = [shown(season, "tribute", name) for name in "AH"]
    assert [(c["entries"], c["share"], c["chance"]) for c in cards] == [(3, 0, 0), (3, 0, 1)]


def test_one_who_withdrew_is_announced_without_the_reason_and_is_not_among_the_fallen(season):
    season.withdraw("A", "ill")
    assert showing(season)["lines"] == ["A has left the Games."]
    next_day(season)
    fallen = shown(season, "fallen")
    assert (fallen["title"], fallen["tributes"]) == ("The fallen of Day 1", [7, 8])


def test_a_victory_before_the_lock_opens_the_closing_scenes(new):
    season = new(4)
    next_day(season)
    season.withdraw("B")
    assert shown(season, "fallen")["title"] == "The fallen"
    assert shown(season, "approval")["rows"][0] == {"tribute": 1, "approval": 2}
    assert season.caption().split("\n")[2:] == ["🚪 Withdrawn: B", "👑 A is the victor!"]


def test_a_caption_before_the_games_names_no_day(new):
    assert new(start=False).caption() == "Season 1\n\n8 tributes remain."


def test_a_wheel_stops_inside_the_slice_that_was_drawn(season):
    hurt(season)
    assert 0 <= showing(season)["offset"] < 1


def test_a_receipt_on_stage_says_where_the_word_will_come_from_and_then_the_word(season):
    season.witness("the chat")
    assert showing(season)["lines"] == ["Day 1, injury wheel", "Word from: the chat"]
    season.give_word("Lantern")
    assert showing(season)["lines"] == ["Day 1, injury wheel", "The word is “lantern”."]


def test_receipts_are_listed_as_abandoned_or_complete_and_prove_each_severity(season):
    season.witness("the chat")
    season.withdraw("A")
    season.witness("the chat")
    season.give_word("lantern")
    draw_the_rest(season)
    first, second = season.receipts()
    assert [(r.status, r.word) for r in (first, second)] == [
        ("abandoned", ""),
        ("complete", "lantern"),
    ]
    listed = on_stage(season._journal).view["season"]["receipts"]
    assert [each["code"] for each in listed] == [second.code, first.code]
    assert gm.verify(second.proof.encode()).results[2].startswith("Day 1, injury 1, severity: ")


def test_a_called_scene_outlasts_a_correction_but_not_the_next_draw(season):
    next_day(season)
    season.show("fallen")
    with season.correction(1, "Late"):
        season.ask("Tea?", ["Yes", "No"])
    assert showing(season)["kind"] == "fallen"
    season.roll_injuries([1])
    assert showing(season)["kind"] == "dice"


def test_a_question_gives_way_to_the_wheel_when_it_is_locked(season):
    season.ask("Tea?", ["Yes", "No"])
    assert showing(season)["kind"] == "question"
    season.lock_injuries()
    assert showing(season)["kind"] == "wheel"


def test_a_withdrawal_that_ends_the_games_shows_the_victor(new):
    season = new(2)
    season.withdraw("B")
    assert showing(season)["kind"] == "victor"


def test_a_practice_spin_takes_as_long_as_a_real_one(season, clock):
    season.practice_spin()
    assert (showing(season)["starts_at"], showing(season)["reveal_at"]) == (1000, 1007)


def test_a_tribute_without_a_portrait_has_no_address_for_one(season):
    assert on_stage(season._journal).view["season"]["tributes"][0]["portrait"] is None


def test_a_season_won_before_the_lock_keeps_no_secret_and_waits_for_nobody(new):
    season = new(2)
    season.ask("Tea?", ["Yes", "No"], "A")
    season.withdraw("B")
    assert [option["right"] for option in shown(season, "question")["options"]] == [True, False]
    assert "✅ Yes" in season.caption()
    assert season.unreported() == []


def test_the_answer_names_those_in_the_arena_who_gave_none(new):
    season = new(4)
    season.ask("Which way?", ["Left", "Right"], "A")
    season.report("A", answer="A")
    season.withdraw("B")
    assert shown(season, "question")["silent"] is None
    hurt(season)
    season.lock_deaths()
    assert shown(season, "question")["silent"] == [3, 4]


def test_the_scenes_called_closed_are_just_those_that_would_be_refused(new):
    season = new(3, start=False)

    def refused(scene):
        try:
            season.show(scene, "A")
        except gm.RuleError:
            return True
        return False

    steps = (season.start_day, lambda: hurt(season), season.lock_deaths, lambda: kill(season))
    for step in (lambda: None, *steps):
        step()
        assert list(closed_scenes(season._state)) == list(filter(refused, BOARDS))
        assert all(closed_scenes(season._state).values())
