import hashlib
import json
import re
from argparse import Namespace

import pytest
from playwright.sync_api import expect

import gamemaker as gm
from gamemaker_dashboard.cli import jobs
from gamemaker_dashboard.web.stream.checker import checker_page
from tests.arena import ODD_NAME, SEVERE, draw_the_rest, hurt, kill, roster
from tests.folders import ROOT
from tests.unit.files.oversized import NO_PROOFS

DOC = ROOT / "docs" / "checking-a-draw.md"
HOLDS, FAILS = "The proof holds", "The proof does not hold"
UNCHECKED = "Nothing was checked"
ABANDONED = "This receipt is marked as abandoned"


@pytest.fixture
def checker(page, tmp_path):
    """The page as a file, without the browser's own cryptography."""
    file = tmp_path / "check.html"
    file.write_text(checker_page(), "utf-8")
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto(file.as_uri())
    return page


def verdict(checker, text):
    checker.get_by_label("Paste a proof").fill(text)
    return checker.locator("#headline").text_content()


def vector():
    doc = DOC.read_text("utf-8")
    blocks = re.findall(r"```text\n(.*?)\n```", doc, re.DOTALL)
    code, seal, *results = blocks[-1].split("\n")
    return {
        "format": "gamemaker-proof-1",
        "receipt": blocks[0],
        "code": code.removeprefix("code: "),
        "secret": bytes(range(32)).hex(),
        "word": "lantern",
        "seal": seal.removeprefix("seal: "),
        "abandoned": False,
        "results": results,
    }


def witness(season):
    season.witness(word_from="the first comment")
    season.give_word("lantern")


def test_the_documented_vector_holds_when_chosen_as_a_file(checker, tmp_path):
    proof, file = vector(), tmp_path / "proof.json"
    file.write_text(json.dumps(proof, ensure_ascii=False), "utf-8-sig")
    checker.get_by_label("Choose a proof").set_input_files(file)
    expect(checker.locator("#headline")).to_have_text(HOLDS)
    expect(checker.locator("#code")).to_have_text(proof["code"])
    expect(checker.locator("#word")).to_have_text("lantern")
    expect(checker.locator("#results li")).to_have_text(proof["results"])
    expect(checker.locator("#entries li").nth(1)).to_have_text("6 × Zoë")
    assert "provably" not in checker.content().lower()


def test_any_change_fails_both_verifiers(checker):
    proof = vector()
    gm.verify(json.dumps(proof).encode())
    results, receipt = proof["results"], proof["receipt"].replace("3 x Ash", "4 x Ash")
    changes = [
        {"receipt": receipt},
        {"receipt": receipt, "code": hashlib.sha256(receipt.encode()).hexdigest()},
        {"word": "lanterns"},
        {"secret": "00" * 32},
        {"results": [*results[:-1], "Day 1, death 3: Bram"]},
        {"results": [*results[:-1], "Day 1, death 3: Bram"], "abandoned": True},
        {"results": ["Day 1, death dice: 4 6", *results[1:]]},
        {"results": [*results, "Day 1, death 4: Bram"]},
        {"results": results[:-1]},
    ]
    for text in (json.dumps(proof | change) for change in changes):
        assert verdict(checker, text) == FAILS, text
        expect(checker.locator("#details")).to_be_hidden()
        with pytest.raises(gm.InputError, match="does NOT hold"):
            gm.verify(text.encode())


def test_what_is_no_proof_is_never_called_a_failed_one(checker, tmp_path):
    proof, file = vector(), tmp_path / "wrong"
    changes = {"results": None}, {"format": "other"}, {"secret": "0"}, {"word": "a" * 1001}
    texts = [*(json.dumps(proof | change) for change in changes), "null", "[]", "{", "words"]
    wrong = [*(text.encode() for text in texts), b"", *(make() for make in NO_PROOFS.values())]
    for content in wrong:
        assert verdict(checker, json.dumps(proof)) == HOLDS
        file.write_bytes(content)
        checker.get_by_label("Choose a proof").set_input_files(file)
        expect(checker.locator("#headline")).to_have_text(UNCHECKED)
        expect(checker.locator("#details")).to_be_hidden()
        assert len(checker.get_by_label("Paste a proof").input_value()) < 20_000
        with pytest.raises(gm.InputError, match=UNCHECKED):
            gm.verify(file)


def test_a_long_paste_is_judged_without_being_laid_out(checker):
    assert verdict(checker, json.dumps(vector()) + " " * 50_000) == HOLDS
    assert verdict(checker, "a b\n" * 600_000) == UNCHECKED
    assert checker.get_by_label("Paste a proof").input_value() == ""


def test_the_largest_wheel_with_the_longest_names_is_not_too_large(checker, games, tmp_path):
    names = [{"name": f"{'🔥' * 77}{n}", "training_score": 1} for n in range(500)]
    season, file = games.new_season("Games", names), tmp_path / "proof.json"
    season.start_day()
    witness(season)
    season.roll_injuries()
    season.overrule("The stream was down")
    file.write_text(season.receipts()[0].proof, "utf-8")
    checker.get_by_label("Choose a proof").set_input_files(file)
    expect(checker.locator("#entries li")).to_have_count(500)
    assert gm.verify(file).abandoned


def test_every_proof_of_a_whole_season_holds_and_names_stay_text(checker, games):
    season = games.new_season("<i>Ours</i>", [{"name": ODD_NAME, "training_score": 3}, *roster(23)])
    while not season.victor:
        if not season.next_step.wheel:
            season.start_day()
        wheel = season.next_step.wheel
        witness(season)
        while season.next_step.wheel == wheel:
            getattr(season, season.next_step.action)()
    for receipt in reversed(season.receipts()):
        assert verdict(checker, receipt.proof) == HOLDS, receipt.proof
    expect(checker.locator("#entries")).to_contain_text(ODD_NAME)


def test_a_third_injury_is_checked_without_a_severity(checker, new):
    season = new(12)
    for _ in range(2):
        hurt(season, dict.fromkeys("ABCDEF", SEVERE))
        kill(season)
        season.start_day()
    witness(season)
    draw_the_rest(season)
    [receipt] = season.receipts()
    assert "\nFatal: 1 2 3 4 5 6\n" in receipt.text
    assert verdict(checker, receipt.proof) == HOLDS


def test_an_abandoned_receipt_is_called_so_and_its_successor_holds(checker, season):
    hurt(season)
    season.witness(word_from="the first comment")
    season.withdraw("A", reason="left")
    witness(season)
    season.roll_deaths()
    season.spin_death()
    season.withdraw(season.living[0], reason="left")
    witness(season)
    draw_the_rest(season)
    verdicts = [verdict(checker, receipt.proof) for receipt in season.receipts()]
    assert verdicts == [ABANDONED, ABANDONED, HOLDS]


def test_calling_a_proof_abandoned_hides_no_result_in_either_checker(checker, tmp_path, capsys):
    proof, file = vector(), tmp_path / "proof.json"
    results = proof["results"]
    file.write_text(json.dumps(proof | {"abandoned": True, "results": results[:2]}), "utf-8")
    shown = [*results[:2], *(f"{line} (said not to have been drawn)" for line in results[2:])]
    assert verdict(checker, file.read_text("utf-8")) == ABANDONED
    assert checker.locator("#results li").all_text_contents() == shown
    expect(checker.locator("#reason")).to_contain_text("only the host's claim")
    jobs.verify(Namespace(file=file))
    printed = capsys.readouterr().out
    assert "\n".join(shown) in printed
    assert "only the host's claim" in printed
