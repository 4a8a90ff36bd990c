import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.chance.proof import Witness
from gamemaker.services.stage import on_stage
from gamemaker_dashboard.cli import main
from tests.arena import MILD, ODD_NAME, draw_the_rest, hurt, next_day, roster
from tests.folders import ROOT

MANUAL = (ROOT / "docs" / "checking-a-draw.md").read_text("utf-8")


def witness(season, word="Lantern"):
    receipt = season.witness("the first comment")
    season.give_word(word)
    return receipt


def verified(receipt):
    return gm.verify(receipt.proof.encode())


@pytest.fixture
def proof(games, monkeypatch):
    monkeypatch.setattr("secrets.token_bytes", lambda size: bytes(range(size)))
    names = ["Ash", "Zoë", "Wren", "Bram"]
    season = games.new_season("Test vector", [{"name": n, "training_score": 11} for n in names])
    season.start_day()
    season.report("Zoë", cornucopia=True)
    hurt(season)
    witness(season)
    draw_the_rest(season)
    return json.loads(season.receipts()[0].proof)


def test_a_real_season_gives_the_manuals_test_vector(proof):
    receipt, vector = re.findall(r"```text\n(.*?)\n```", MANUAL, re.DOTALL)
    assert proof["receipt"] == receipt
    assert [f"code: {proof['code']}", f"seal: {proof['seal']}", *proof["results"]] == (
        vector.split("\n")
    )


@pytest.mark.parametrize(
    "change",
    [
        lambda p: {"receipt": p["receipt"].replace("6 x Zoë", "5 x Zoë")},
        lambda p: {"receipt": "nonsense"},
        lambda p: {"word": "lanterns"},
        lambda p: {"secret": "0" * 64},
        lambda p: {"results": p["results"][:-1]},
        lambda p: {"results": [*p["results"][:-1], "Day 1, death 3: Bram"], "abandoned": True},
    ],
)
def test_a_changed_proof_does_not_hold(proof, change):
    with pytest.raises(gm.InputError, match="does NOT hold"):
        gm.verify(json.dumps(proof | change(proof)).encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_line_checks_a_proof_however_it_was_saved(proof, tmp_path, capsys, encoding):
    path = tmp_path / "proof.json"
    path.write_text(json.dumps(proof, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    assert main(["verify", str(path)]) == 0
    assert proof["code"] in capsys.readouterr().out
    path.write_text("{}")
    assert main(["verify", str(path)]) == 1


def test_a_number_in_the_biased_tail_is_drawn_again(monkeypatch):
    attempts = [b"\xff" * 32, (7).to_bytes(8)]
    monkeypatch.setattr(Witness, "_mac", lambda self, label, attempt: attempts[attempt])
    assert Witness("00", "", "").chance.below("any", 6) == 1


@settings(max_examples=12)
@given(st.integers(2, 9), st.sampled_from([0, 3]), st.booleans(), st.text("abcé ", min_size=1))
def test_every_wheel_of_a_witnessed_season_verifies(size, finalists, counts, word):
    rules = {"preset": "long-games", "finalists": finalists, "fatal_injury_counts": counts}
    with gm.open(":memory:") as games:
        season = games.new_season("Games", roster(size), rules=rules | {"fatal_run": 2})
        season.edit_tribute("A", name=f"3 x {ODD_NAME}")
        while not season.victor:
            if season.next_step.dice:
                witness(season, f"a{word}")
            getattr(season, season.next_step.action)()
        season.edit_tribute("B", name="Renamed")
        assert {verified(receipt).abandoned for receipt in season.receipts()} == {False}


def test_a_witnessed_wheel_waits_for_its_word_and_takes_nothing_typed(season):
    with pytest.raises(gm.RuleError, match="has no receipt"):
        season.give_word("early")
    receipt = season.witness("the chat")
    assert (receipt.proof, season.next_step.needs) == (None, "word")
    for refused, cause in [
        (season.roll_injuries, "waiting for its word"),
        (lambda: season.witness("again"), "already has its receipt"),
        (season.undo, "never crosses a receipt"),
        (lambda: season.amend_rules({"injury_dice": 2}), "fixed the rules"),
    ]:
        with pytest.raises(gm.RuleError, match=cause):
            refused()
    season.give_word("one")
    with pytest.raises(gm.RuleError, match="already “one”"):
        season.give_word("two")
    with pytest.raises(gm.RuleError, match="no typed-in draw"):
        season.roll_injuries([1])
    season.roll_injuries()
    for typed in ({"landed": "A"}, {"severity_die": 1}):
        with pytest.raises(gm.RuleError, match="no typed-in draw"):
            season.spin_injury(**typed)


@pytest.mark.parametrize(
    "upset", [lambda s: s.withdraw(s.living[0], "private"), lambda s: s.overrule("wrong wheel")]
)
def test_a_withdrawal_or_an_overrule_abandons_the_receipt_in_public(new, upset):
    season = new(20)
    hurt(season)
    witness(season)
    season.roll_deaths()
    fallen = season.spin_death()
    upset(season)
    view = on_stage(season._journal).view
    assert "was abandoned" in view["season"]["record"][-1] == view["scene"]["lines"][-1]
    assert verified(season.receipts()[0]).results[-1] == f"Day 1, death 1: {fallen}"
    with pytest.raises(gm.RuleError, match="Issue a new one"):
        season.spin_death()
    assert "Dice: 0" in witness(season).text
    draw_the_rest(season)
    assert [verified(each).abandoned for each in season.receipts()] == [True, False]
    assert "was given receipt" in " ".join(map(str, season.history()))
    with pytest.raises(gm.RuleError, match="No wheel is waiting"):
        season.witness("the chat")


def test_the_next_step_says_what_a_witnessed_wheel_still_needs(season):
    needs = [season.next_step.needs]
    season.witness("the chat")
    for step in (lambda: season.give_word("one"), lambda: season.withdraw("A")):
        needs.append(season.next_step.needs)
        step()
    assert [*needs, season.next_step.needs] == ["", "word", "", "receipt"]
    with pytest.raises(gm.RuleError, match="never crosses a receipt"):
        season.undo()


def test_an_injury_receipt_says_for_whom_a_wound_is_fatal(new):
    season = new(fatal_run=2)
    next_day(season, {"B": MILD, "D": MILD})
    assert "\nFatal: 2 4\n" in witness(season).text


def test_the_rules_are_free_again_once_the_witnessed_injuries_are_drawn(season):
    witness(season)
    while season.next_step.wheel == "injury":
        getattr(season, season.next_step.action)()
    season.amend_rules({"alone": 5})
    assert season.rules.alone == 5
