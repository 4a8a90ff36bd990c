import pytest

from gamemaker.host.posts import clip_scenes
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.clips import choices
from tests.arena import hurt, kill, next_day


@pytest.fixture
def paced(games, season, clock):
    return games.season(season.name, paced=True)


def titles(scenes):
    return [scene["title"] for scene in scenes]


def test_an_evening_is_that_days_draws_in_order_and_then_its_recap(season):
    next_day(season)
    hurt(season)
    *draws, recap = clip_scenes(season._journal, 1)
    slots = [each.slot for each in season.history() if each.slot and each.day == 1]
    assert titles(draws) == slots
    assert [
        each["slot"] for each in choices(season.__log__()[0], season._state) if each["day"] == 1
    ] == slots
    assert (recap["title"], recap["standing"]) == ("The story of Day 1", "6 tributes remain.")
    assert draws[-1]["story"] == recap["rows"][-1]["words"] != ""


def test_an_evening_with_nothing_to_tell_has_no_recap(season):
    assert clip_scenes(season._journal, 1) == []
    season.roll_injuries([1])
    assert titles(clip_scenes(season._journal, 1)) == ["Day 1, injury dice"]


def test_a_past_draw_is_as_it_was_on_stage(games, season, paced, clock):
    season.roll_injuries([1])
    paced.spin_injury("B", 6)
    clock[0] += 10
    then = on_stage(season._journal).view["scene"]
    kill(season)
    season.start_day()
    games.broadcast.spin_seconds = 12
    (now,) = clip_scenes(season._journal, 1, "Day 1, injury 1")
    times = {key: then[key] - then["starts_at"] for key in ("starts_at", "stops_at", "reveal_at")}
    assert now == then | times | {"id": now["id"], "former": {}}


def test_a_draw_made_off_air_is_animated_at_the_hosts_pace(games, season):
    hurt(season)
    games.broadcast.spin_seconds = 5
    dice, spin, _ = clip_scenes(season._journal, 1)
    assert (dice["reveal_at"], spin["stops_at"], spin["reveal_at"]) == (2.5, 5, 7)


def test_a_draw_has_a_clip_only_once_revealed_and_until_overruled(season, paced, clock):
    season.roll_injuries([1])
    before = (
        clip_scenes(season._journal, 1),
        choices(season.revealed().__log__()[0], season.revealed()._state),
    )
    paced.spin_injury("B", 6)
    assert (
        clip_scenes(season._journal, 1),
        choices(season.revealed().__log__()[0], season.revealed()._state),
    ) == before
    clock[0] += 10
    assert titles(clip_scenes(season._journal, 1, "Day 1, injury 1")) == ["Day 1, injury 1"]
    season.overrule("The stream was down")
    assert (
        clip_scenes(season._journal, 1),
        choices(season.revealed().__log__()[0], season.revealed()._state),
    ) == before


def test_the_clip_of_the_last_spin_ends_on_the_victor_and_no_other_does(new):
    season = new(3)
    hurt(season)
    kill(season)
    *_, before, last = (each.slot for each in season.history() if each.slot)
    kinds = [[s["kind"] for s in clip_scenes(season._journal, 1, slot)] for slot in (before, last)]
    assert kinds == [["spin"], ["spin", "victor"]]
