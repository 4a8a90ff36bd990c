import io
import json

import pytest
from PIL import Image

import gamemaker as gm
from gamemaker.services import stage
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.boards import BOARDS
from tests.arena import MILD, ODD_NAME, hurt, keep_secrets, kill, next_day, roster


def every_view(season):
    views = [on_stage(season._journal).view, season.caption()]
    for scene in BOARDS:
        try:
            season.show(scene, "A")
            views.append(on_stage(season._journal).view)
        except gm.RuleError as refusal:
            views.append(str(refusal))
    return views


def with_secrets(games, *, other):
    season = games.new_season("Games", roster(6))
    keep_secrets(season, other=other)
    return season


def test_two_seasons_that_differ_only_in_secrets_give_the_same_view(clock):
    with gm.open(":memory:") as one, gm.open(":memory:") as two:
        first, second = with_secrets(one, other=True), with_secrets(two, other=False)
        assert every_view(first) == every_view(second)
        first.lock_deaths()
        told = json.dumps(every_view(first))
        assert not [secret for secret in ("@one", "poorly", "balm") if secret in told]


def test_answers_and_odds_come_out_at_the_lock(games):
    season = with_secrets(games, other=True)
    season.lock_deaths()
    season.show("question")
    options = on_stage(season._journal).view["scene"]["options"]
    assert [(each["right"], each["chosen_by"]) for each in options] == [(True, [1]), (False, [2])]
    season.show("odds")
    top = on_stage(season._journal).view["scene"]["rows"][0]
    assert (top["tribute"], top["entries"], top["share"]) == (1, 6, 6 / 26)
    season.undo()
    assert on_stage(season._journal).view["scene"]["kind"] == "spin"


def test_the_stream_follows_the_season_on_air(games, season, clock):
    assert games.broadcast.view()["season"] is None
    games.broadcast.put_on_air(season.name)
    games.broadcast.spin_seconds = 4
    season.roll_injuries([1])
    season.spin_injury("A", MILD)
    season.show("title")
    kinds = []
    for _ in range(6):
        kinds.append(games.broadcast.view()["scene"]["kind"])
        clock[0] = min(games.broadcast._on_air.showing().until, 2000)
    assert kinds == ["dice", "dice", "spin", "spin", "title", "title"]
    games.delete_season(season.name)
    assert (games.broadcast.on_air, games.broadcast.view()["season"]) == (None, None)


def test_a_proof_waits_for_the_last_wheel_to_stop(games, season, clock):
    games.broadcast.put_on_air(season.name)
    code = season.witness("the chat").code
    assert games.broadcast.view()["scene"]["code"] == code
    season.give_word("lantern")
    season.roll_injuries()
    while season.next_step.spins_left:
        season.spin_injury()
    assert games.broadcast._on_air.receipt(code).proof is None
    season.skip_ahead()
    assert games.broadcast._on_air.receipt(code).proof


def test_a_replay_and_a_practice_spin_are_labelled_and_change_nothing(season, clock):
    next_day(season)
    revision = season.revision
    season.replay("Day 1, death 1")
    scene = on_stage(season._journal).view["scene"]
    assert (scene["label"], scene["landed"], scene["reveal_at"]) == ("Replay", 7, 1007)
    season.practice_spin()
    scene = on_stage(season._journal).view["scene"]
    assert (scene["label"], scene["fatal"], season.revision) == ("Practice", False, revision)
    with pytest.raises(gm.RuleError, match="no draw"):
        season.replay("Day 9, death 1")


def test_a_practice_spin_ends_when_the_roster_is_emptied(new):
    season = new(1, start=False)
    season.practice_spin()
    season.remove_tribute("A")
    assert on_stage(season._journal).view["scene"] == {"kind": "title"}


def test_the_fallen_are_the_latest_days_and_all_of_them_at_the_end(new):
    season = new(5)
    for expected in ([4, 5], [3], [4, 5, 3, 2]):
        hurt(season, {season.living[-1]: MILD})
        kill(season)
        season.show("fallen")
        assert on_stage(season._journal).view["scene"]["tributes"] == expected
        if not season.victor:
            season.start_day()


def test_the_caption_tells_the_day(season):
    season.ask("Which way?", ["Up", "Down"], "B")
    season.fight("A", "B", "tails")
    hurt(season, {"C": 5})
    kill(season)
    assert season.caption().split("\n") == [
        "Season 1, Day 1",
        "",
        "❓ Which way?",
        "✅ Down",
        "⚔️ B beat A",
        "🩹 Injured: C (severe)",
        "💥 The fallen: G and H",
        "6 tributes remain.",
        "",
        *(season.tribute(name).left.story for name in "GH"),
    ]
    season.start_day()
    season.ask("Tea?", ["Yes", "No"])
    hurt(season)
    season.lock_deaths()
    assert "✅" not in season.caption()


def test_an_exported_wheel_holds_the_next_spin_and_reads_back(new):
    season = new(4)
    season.edit_tribute("A", name=ODD_NAME)
    hurt(season)
    season.roll_deaths([1, 1])
    season.spin_death("B")
    wheel = season.death_wheel()
    assert wheel.names_text().splitlines() == [ODD_NAME] * 3 + ["C"] * 3 + ["D"] * 3
    assert json.loads(wheel.wheel_file())["entries"][0]["weight"] == 3
    assert list(gm.read_roster(wheel.wheel_file().encode())["name"]) == [ODD_NAME, "C", "D"]


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "CMYK"), ("PNG", "RGBA"), ("GIF", "P")])
def test_a_portrait_is_squared_stripped_and_served_only_on_air(games, season, kind, mode):
    photo, details = io.BytesIO(), Image.Exif()
    details[0x010F] = "Secret camera"
    Image.new(mode, (900, 600)).save(photo, kind, exif=details)
    season.set_portrait("A", photo.getvalue())
    id_ = on_stage(season._journal).view["season"]["tributes"][0]["portrait"][11:-5]
    assert games.broadcast._on_air.picture(id_) is None
    games.broadcast.put_on_air(season.name)
    served = games.broadcast._on_air.picture(id_)
    assert Image.open(io.BytesIO(served)).size == (384, 384)
    assert b"Secret" not in served
    with pytest.raises(gm.InputError, match="JPEG or a PNG"):
        season.set_portrait("A", photo.getvalue()[:40])


def test_a_scene_with_nothing_to_show_is_refused_with_the_cure(season):
    assert season.caption() == "Season 1, Day 1\n\n8 tributes remain."
    for scene, cure in [("question", "Ask one"), ("odds", "Lock the death"), ("tea", "no scene")]:
        with pytest.raises(gm.RuleError, match=cure):
            season.show(scene)


def test_nothing_public_tells_one_ladder_from_another_before_the_scores(clock):
    def told(best):
        with gm.open(":memory:") as games:
            season = games.new_season("Games", roster(4))
            season.edit_tribute(best, training_score=12, sponsors=30, approval=9)
            views = [v for v in every_view(season) if "'kind': 'scores'" not in str(v)]
            return views, season.review_html()

    assert told("A") == told("B")


def test_sponsors_are_public_from_day_1_except_while_the_scores_are_read_out(new):
    season = new(2, start=False)
    season.edit_tribute("A", sponsors=30)

    def sponsors():
        return [each["sponsors"] for each in on_stage(season._journal).view["season"]["tributes"]]

    assert sponsors() == [0, 0]
    season.start_day()
    assert sponsors() == [30, 0]
    season.show("scores")
    assert sponsors() == [0, 0]


def test_a_season_deleted_while_the_stream_reads_it_gives_the_standby(games, season, monkeypatch):
    standby, read = games.broadcast.view(), stage.on_stage
    games.broadcast.put_on_air(season.name)

    def deleted_first(journal):
        games.delete_season(season.name)
        return read(journal)

    monkeypatch.setattr(stage, "on_stage", deleted_first)
    assert games.broadcast.view()["scene"] == standby["scene"]
