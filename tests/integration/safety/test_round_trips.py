"""Whatever we write, we read, whatever was typed into it."""

import csv
import io
import re
from contextlib import suppress

import openpyxl
import pandas as pd
import pytest
from hypothesis import example, given, reject, settings
from hypothesis import strategies as st

import gamemaker as gm
from gamemaker.common.text import tidy
from gamemaker.files.exports import csv_file, csv_text
from gamemaker.files.formulas import guarded, unguarded
from gamemaker.files.rules_file import rules_file
from gamemaker.host import invitations
from gamemaker.host.invitations import links_table
from gamemaker.services.exports import exported
from tests.arena import draw_the_rest, picture, roster
from tests.unit.files.odd_text import odd_text


def own_rules(item, gift, modifier):
    return {
        "items": {item: {"price": 1, "serves_as": ["safety", "food"]}},
        "prices": {gift: 2},
        "modifiers": [{"name": modifier, "wheel": "death", "entries": 1, "when": {"holds": item}}],
    }


def typed_everywhere(games, text):
    """Offer the text to every field. Return the season, and how many of them took it."""
    season = games.new_season("Games", roster(8), seed=1)
    season = games.season("Games", author=tidy(text)[:80])
    steps = [
        lambda: season.rename(text),
        lambda: season.edit_tribute("A", name=text),
        lambda: season.edit_tribute("B", handle=text, district=text, pronouns=text),
        lambda: season.seat_tables(days=1)[0].play_bots("easy"),
        lambda: season.amend_rules(own_rules(text, f"{text}s", text)),
        lambda: season.set_alliance(text, ["B", "C"]),
        lambda: season.bring_lines(f"{text} {{name}} {text}".encode(errors="replace")),
        season.start_day,
        lambda: season.ask(text, {text: text, "2": f"{text}?"}, text),
        lambda: season.report("B", answer=text),
        lambda: season.import_replies(f"{text}: ate".encode(errors="replace"), confirm={text: "C"}),
        lambda: season.add_sponsors("B", 9, text),
        lambda: season.buy("B", text, 4),
        lambda: season.pass_item("B", "C", text),
        lambda: season.use("B", text),
        lambda: season.discard("B", text),
        lambda: season.open_poll(f"{text}?", [text, {"text": "No", "item": text}]),
        lambda: season.vote("C", f"{text}?", text),
        lambda: season.twist(text, 1),
        lambda: season.award("C", text, 1),
        lambda: season.request("C", words=text),
        lambda: season.answer_request(1, False, text),
        lambda: season.substitute("D", name=f"{text}!", handle=f"@{text}!"),
        lambda: season.withdraw("E", text),
        lambda: season.fine("B", 1, text),
        lambda: season.kill("F", text),
        lambda: season.retell(season.tales()[-1].number, text) if season.tales() else None,
        lambda: correct(season, text),
        lambda: (season.witness(text), season.give_word(text), season.roll_injuries()),
        lambda: season.overrule(text),
        lambda: (season.witness(f"in {text}"[:9]), season.give_word("ember")),
        lambda: season.give_word("ember"),
        lambda: draw_the_rest(season),
        lambda: games.questions.add(text, [text, "No"]),
    ]
    taken = 0
    for step in steps:
        with suppress(gm.RuleError, gm.InputError):
            step()
            taken += 1
    return season, taken / len(steps)


def correct(season, reason):
    with season.correction(1, reason):
        season.add_sponsors("C", 1, reason)


def test_nearly_every_field_takes_the_text_that_is_tried(games):
    assert typed_everywhere(games, "a \x7f b")[1] > 0.9


@settings(max_examples=25)
@given(odd_text)
@example("a \x07 b")
@example("a \x7f b")
@example("\u200b# e\u200b\u0301")
@example("J\u030c")
@example("İ" * 45)
def test_a_season_its_rules_and_its_proofs_are_read_as_they_were_written(text):
    with gm.open(":memory:") as games, gm.open(":memory:") as elsewhere:
        season, _ = typed_everywhere(games, text)
        written = exported(season._journal, season, ".json")
        copy = elsewhere.import_season(written)
        assert (picture(copy), exported(copy._journal, copy, ".json")) == (picture(season), written)
        assert gm.house_rules(rules_file(season.rules).encode()) == season.rules
        for receipt in season.receipts():
            assert gm.verify(receipt.proof.encode()).receipt == receipt.text
        book = openpyxl.load_workbook(io.BytesIO(exported(season._journal, season, ".xlsx")))
        assert {*season.living} <= {cell.value for row in book["Tributes"] for cell in row}
        assert all(question.text == tidy(question.text) for question in games.questions)


@settings(max_examples=300)
@given(odd_text, odd_text, odd_text)
@example("a." * 40, "preset", "a\\")
def test_a_rules_file_is_read_as_it_was_written(item, gift, modifier):
    try:
        rules = gm.house_rules(own_rules(f"{item}."[:80], f"{gift}!", f"{modifier}?"))
    except gm.RuleError:
        reject()
    assert gm.house_rules(rules_file(rules).encode()) == rules


@settings(max_examples=100)
@given(st.lists(odd_text, min_size=4, max_size=4))
@example(["=1+1", "a;=1+1;", "@rue", "'-a"])
@example(["Rue|\u2800", "", "", ""])
@example(["]\xa0.", "", "", ""])
@pytest.mark.filterwarnings("ignore::gamemaker.RosterWarning")
def test_a_printed_roster_is_read_as_it_was_written(texts):
    columns = ["name", "alliance", "handle", "pronouns"]
    cells = [text.encode(errors="replace").decode() for text in texts]
    try:
        written = gm.read_roster(
            csv_file(pd.DataFrame([cells, ["Cato", "", "", ""]], columns=columns))
        )
    except gm.InputError:
        reject()
    pd.testing.assert_frame_equal(gm.read_roster(csv_file(written)), written)


def test_a_roster_gives_back_the_names_that_we_guarded():
    names = ["=Rue", "a;=1+1;", "'-Cato"]
    assert gm.read_roster(csv_file(gm.read_roster(names)))["name"].tolist() == names


def formulas_in(written, separator):
    cells = (cell for row in csv.reader(io.StringIO(written), delimiter=separator) for cell in row)
    return [cell for cell in cells if re.match(r'[ "]*([=+\-]|@[\w.]*+.)', cell)]


@pytest.mark.parametrize("separator", ",;\t")
@settings(max_examples=150)
@given(st.lists(odd_text, min_size=3, max_size=3))
@example(["a;=1+1;", 'a,;"=1+1";', "a\t@SUM(1)"])
@example(["@rue", "a;", "a\n=1+1"])
def test_no_cell_of_a_csv_is_a_formula_whatever_it_is_split_at(separator, texts):
    first, second, heading = (text.encode(errors="replace").decode() for text in texts)
    table = pd.DataFrame([[first, second], [second, first]], columns=["name", f"{heading}."])
    assert formulas_in(csv_text(table).replace("\r", "\n"), separator) == []
    assert unguarded(guarded(first)) == first


@pytest.mark.parametrize("separator", ",;")
def test_the_panels_downloads_hold_no_formula(games, separator):
    season, _ = typed_everywhere(games, "a;=1+1;")
    season.invite(season.living[0])
    links = links_table(invitations.links(season._journal, "http://localhost"))
    for written in (links, exported(season._journal, season, ".csv")):
        assert "a;'=1+1;" in written.decode()
        found = formulas_in(written.decode("utf-8-sig"), separator)
        assert [cell for cell in found if not re.fullmatch(r"-\d+", cell)] == []
