"""What the audience is told of the host's decisions and of the season's rules."""

import json

import pytest

import gamemaker as gm
from gamemaker.services.stage import on_stage
from gamemaker.views.audience.boards import closed_scenes
from tests.arena import ODD_NAME, hurt, kill, next_day, roster
from tests.integration.safety.seasons import OWN_RULES


def view(season):
    return on_stage(season._journal).view


@pytest.mark.parametrize(
    ("act", "given", "ruling"),
    [
        ("kill", ["A"], "A has fallen"),
        ("wound", ["A", "severe"], "A has a severe wound"),
        ("heal", ["B"], "B is healed"),
        ("protect", ["A"], "A is off the death wheel of Day 1"),
        ("revive", ["H"], "H is back in the Games"),
        ("fine", ["A", 2], "A is fined 2 sponsors"),
        ("quiet_day", [], "Day 1 ends quietly, with no more spins"),
    ],
)
def test_a_decision_is_on_the_record_and_has_its_own_scene(season, clock, act, given, ruling):
    season.add_sponsors("A", 5)
    season.withdraw("H")
    hurt(season, {"B": 1})
    getattr(season, act)(*given, ODD_NAME)
    scene, record = view(season)["scene"], view(season)["season"]["record"]
    assert record == [f"Day 1: By the host's decision, {ruling}: “{ODD_NAME}”."]
    assert (scene["kind"], scene["ruling"], scene["reason"]) == ("decision", f"{ruling}.", ODD_NAME)
    assert scene["cannon_at"] == (1000 if act == "kill" else None)
    assert "reveal_at" not in scene


def test_a_safety_item_is_public_and_is_not_laid_to_the_host(new):
    season = new(**OWN_RULES)
    season.give("A", "cloak")
    season.use("A", "cloak")
    told = "A used 1 × cloak, and is off the death wheel of Day 1."
    assert view(season)["season"]["record"] == [f"Day 1: {told}"]
    assert [view(season)["scene"][key] for key in ("title", "ruling")] == ["Safe for today", told]


def test_an_undone_decision_stays_on_the_record_as_taken_back(season):
    season.kill("A", "A slip")
    season.undo()
    told = "By the host's decision, A has fallen: “A slip”."
    assert view(season)["season"]["record"] == [f"Day 1, taken back: {told}"]
    scene = view(season)["scene"]
    assert (scene["title"], scene["lines"][-1], scene.get("cannon_at")) == (
        "Taken back",
        told,
        None,
    )


def test_decisions_made_together_share_a_notice_and_a_cannon(season, clock):
    with season.together():
        season.kill("A", "Mutts")
        season.wound("B", "mild", "Mutts")
    scene = view(season)["scene"]
    assert (scene["kind"], len(scene["lines"]), scene["cannon_at"]) == ("notice", 2, 1000)


def test_a_decision_waits_for_the_draw_before_it_and_then_keeps_the_stage(games, season, clock):
    hurt(season)
    season.roll_deaths([1, 1])
    games.broadcast.put_on_air(season.name)
    season.spin_death("A")
    season.revive("A", "Too soon")
    season.spin_death("B")
    assert "Too soon" not in json.dumps(view(season)) + season.revealed().caption()
    shown = []
    for _ in range(4):
        shown.append((clock[0], view(season)["scene"]["kind"]))
        clock[0] = on_stage(season._journal).until
    assert shown == [(1000, "spin"), (1007, "spin"), (1011, "decision"), (1015, "spin")]


def test_decisions_polls_and_rules_give_away_no_answer_or_vote(clock):
    def public(right, vote):
        with gm.open(":memory:") as games:
            season = games.new_season("Games", roster(6))
            season.start_day()
            season.ask("Which?", ["Up", "Down"], right)
            season.report("A", answer="A")
            season.open_feast()
            season.vote("A", "The feast", vote)
            season.protect("A", "Birthday")
            return view(season), season.caption(), season.rules_text()

    assert public("A", "A") == public("B", "B")


def test_a_restore_lists_the_decisions_and_the_takings_back_that_it_drops(tmp_path):
    with gm.open(tmp_path / "games.db") as games:
        season = games.new_season("Games", roster(6))
        season.fine("A", 1, "Late")
        backup = games.backup(tmp_path / "copy.db")
        season.undo()
        season.start_day()
        season.kill("B", "Mutts")
        record = view(games.restore(backup, "Games"))["season"]["record"]
    fined = "By the host's decision, A is fined 0 sponsors: “Late”."
    assert record[0] == f"Before Day 1: {fined}"
    assert record[2:] == [
        f"Dropped: Before Day 1, taken back: {fined}",
        "Dropped: Day 1: By the host's decision, B has fallen: “Mutts”.",
    ]


@pytest.mark.parametrize(("size", "who"), [(2, "A and B"), (8, "All 8")])
def test_a_crowning_leads_to_a_scene_of_every_victor(games, new, clock, size, who):
    season, everyone = new(size), list(range(1, size + 1))
    games.broadcast.put_on_air(season.name)
    season.crown("Berries")
    assert view(season)["scene"]["ruling"] == f"{who} share the victory."
    clock[0] += 4
    assert view(season)["scene"]["tributes"] == view(season)["season"]["victors"] == everyone
    assert season.caption().endswith(f"and {season.living[-1]} are the victors!")


def test_the_fallen_include_a_death_by_decree_and_leave_out_the_revived(season):
    season.kill("A", "Mutts")
    season.kill("B", "Mutts")
    season.revive("A", "A mistake")
    season.show("fallen")
    assert view(season)["scene"]["tributes"] == [2]


def test_the_protected_are_still_asked_and_close_no_scene(season):
    season.ask("Which?", ["Up", "Down"], "A")
    season.protect("A", "Birthday")
    hurt(season)
    season.lock_deaths()
    season.show("question")
    assert 1 in view(season)["scene"]["silent"]
    assert "tribute" not in closed_scenes(season.revealed()._state)


def test_a_caption_tells_of_polls_protection_and_decisions(new):
    season = new(4)
    season.open_feast()
    season.vote("A", "The feast", "A")
    assert "\nB) Stay hidden (no vote means this)\n" in season.caption()
    season.protect("B", "Birthday")
    season.kill("C", "Mutts")
    season.quiet_day("Snow")
    assert season.caption().splitlines()[2:] == [
        "🗳️ The feast",
        "A) Go to the feast: 1",
        "B) Stay hidden: 2",
        "💥 The fallen: C (by the host's decision)",
        "🛡️ Off the death wheel: B",
        "⚖️ By the host's decision, B is off the death wheel of Day 1: “Birthday”.",
        "⚖️ By the host's decision, C has fallen: “Mutts”.",
        "⚖️ By the host's decision, Day 1 ends quietly, with no more spins: “Snow”.",
        "3 tributes remain.",
        "",
        season.tribute("C").left.story,
    ]


def test_the_rules_have_what_is_on_and_nothing_that_is_off(new):
    unused = {"name": "Unused", "wheel": "death", "entries": 1, "off": True}
    season = new(**OWN_RULES | {"modifiers": [*OWN_RULES["modifiers"], unused]}, most_deaths=2)
    season.open_feast()
    text = season.rules_text()
    assert text == season.revealed().rules_text()
    for line in (
        "The death wheel takes at most 2 tributes a day.",
        "+3 for a training score of 1 to 6.",
        "−1 with 26 to 50 unspent sponsors.",
        "Uncloaked: +2, when they lack a cloak.",
        "Cloak: only given, serves as safety.",
        "A) Go to the feast (+3 on the death wheel and 1 × food)",
    ):
        assert f"\n• {line}\n" in text
    assert not [word for word in ("Unused", "fight lost", "Amended") if word in text]


def test_each_amendment_since_day_one_is_listed_with_its_day(new):
    season = new(start=False)
    season.amend_rules({"hunger": 9})
    season.start_day()
    next_day(season)
    season.amend_rules({"thirst": 1})
    season.undo()
    hurt(season)
    kill(season)
    season.amend_rules({"hunger": 4})
    assert season.rules_text().split("\n\nAmended ")[1:] == [
        "from Day 3\n"
        "• The death wheel, no longer: +9 after 2 days without food.\n"
        "• The death wheel, now: +4 after 2 days without food."
    ]


def test_every_number_and_switch_of_the_house_rules_shows_in_their_words(season):
    for key, value in season.rules:
        if isinstance(value, int):
            season.amend_rules({key: not value if isinstance(value, bool) else value + 2})
            assert "Nothing that changes play" not in season.rules_text(), key
            season.undo()


def test_rules_without_fatal_injuries_do_not_mention_them(new):
    assert "in a row kills" in new().rules_text()
    assert "in a row kills" not in new(fatal_run=0).rules_text()
