"""Every word of a roster is read, left out with a note, or asked about."""

import json
import random
from dataclasses import asdict

import pytest

import gamemaker as gm
from gamemaker.roster import preview_roster
from gamemaker.roster.checks import RosterPreview
from gamemaker.roster.reading import RosterRow
from tests.folders import INPUTS
from tests.unit.files.samples import workbook

HARD = INPUTS / "hard"
EXPECTED = json.loads((HARD / "expected.json").read_text("utf-8"))
NAMES = PIM, ODO, TAM, COR = ["Pim Lark", "Odo Finch", "Tamsin Reed", "Corvin Hale"]
PLACED = [RosterRow(name, district) for name, district in zip(NAMES, "1122", strict=True)]


def preview(text: str, columns: dict[str, int] | None = None) -> RosterPreview:
    """Read the text with the four names in place of its {0} to {3}."""
    return preview_roster(text.format(*NAMES).encode(), columns)


def names(text: str) -> list[str]:
    return [row.name for row in preview(text).checked()]


def noted(text: str) -> str:
    return " ".join(preview(text).notes)


@pytest.mark.parametrize("file", [f for f, case in EXPECTED.items() if case["reader"] == "roster"])
def test_each_hard_roster_ticks_the_right_tributes_and_asks_only_where_it_may(file: str) -> None:
    read, case = preview_roster(HARD / file), EXPECTED[file]
    assert case["may_ask"] or not read.problems
    offered = [c.tribute for c in read.candidates if c.entry.is_plain or "garbled" in c.entry.doubt]
    assert [{k: v for k, v in asdict(row).items() if v} for row in offered] == case["right"]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Male tributes", "Female tributes"),
        ("THE CAREERS:", "EVERYONE ELSE:"),
        ("~ girls ~", "~ boys ~"),
        ("Ladies", "Gentlemen"),
        ("Females (2)", "Males (2)"),
        ("Female", "Male"),
        ("**Wolves**", "**Foxes**"),
        ("## Wolves", "## Foxes"),
        ("=== Sea Dogs ===", "=== Hill Folk ==="),
        ("🌊 Sea Dogs 🌊", "🔥 Hill Folk 🔥"),
        ("Sea Dogs:", "Hill Folk:"),
        ("SEA DOGS", "HILL FOLK"),
        ("Team 1", "Team 2"),
        ("Team Red", "Team Blue"),
    ],
)
@pytest.mark.parametrize("line", ["{}", "- {}", "{}, 16, she/her"])
def test_a_heading_is_left_out_with_a_note(first: str, second: str, line: str) -> None:
    a, b, c, d = map(line.format, NAMES)
    text = f"{first}\n{a}\n{b}\n\n{second}\n{c}\n{d}"
    assert names(text) == NAMES
    assert first.strip("~*#=:🌊 ") in noted(text)


@pytest.mark.parametrize("headings", [("Careers", "Underdogs"), ("Upper half", "Lower half")])
def test_a_heading_that_nothing_marks_is_asked_about(headings: tuple[str, str]) -> None:
    read = preview("{}\n{{0}}\n{{1}}\n\n{}\n{{2}}\n{{3}}".format(*headings))
    assert [row.name for row in read.rows] == NAMES
    assert read.problems[-1].row == 5


@pytest.mark.parametrize(
    "seat",
    [
        *("open spot", "???", "reserved", "vacant", "[OPEN]", "(empty)", "T.B.A.", "N/A", "-"),
        *("to be announced", "Reserved for Sam", "free slot", "still open!", "no one yet"),
        "OPEN - dm me to claim",
    ],
)
@pytest.mark.parametrize(
    "layout",
    [
        "{0}\n{1}\nSEAT\n{2}\n{3}",
        "1. {0}\n2. {1}\n3. SEAT\n4. {2}\n5. {3}\n6. SEAT",
        "D1: {0} & {1}\nD2: {2} & SEAT\nD3 Male: SEAT\nD3 Female: {3}",
        "Name,District\n{0},1\n{1},1\nSEAT,2\n{2},2\n{3},3",
        "District,Female,Male\n1,{0},{1}\n2,SEAT,{2}\n3,{3},SEAT",
    ],
)
def test_an_empty_seat_is_no_tribute(seat: str, layout: str) -> None:
    assert names(layout.replace("SEAT", seat)) == NAMES


@pytest.mark.parametrize(
    "staff",
    [
        *("Stylist - Vel Moss", "Escort: Vel Moss", "Vel Moss (mentor)", "Vel Moss - Stylist"),
        *("Head Gamemaker: Vel", "Mentors: Vel Moss & Ada Roe", "District 1 Mentor: Vel Moss"),
        *("**Mentor:** Vel Moss", "- mentor = Vel Moss", "Mentors:\nVel Moss\nAda Roe"),
        "Backup: Vel Moss",
    ],
)
def test_staff_are_left_out_with_a_note(staff: str) -> None:
    text = "District 1\n{0}\n{1}\n" + staff + "\nDistrict 2\n{2}\n{3}"
    assert preview(text).checked() == PLACED
    assert "Vel" in noted(text)


@pytest.mark.parametrize(
    "word",
    [
        "n/a",
        "no alliance",
        "alone",
        "-",
        "NONE",
        "Lone wolf",
        "going solo",
        "none yet",
        "?",
        "No",
        "nah",
        "Teamless",
        "❌",
    ],
)
def test_a_word_for_no_alliance_is_no_alliance(word: str) -> None:
    for text in (
        f"Name,Team\n{{0}},No Mercy\n{{1}},{word}",
        f"Name: {{0}}\nAlliance: No Mercy\nName: {{1}}\nAlliance: {word}",
    ):
        assert [row.alliance for row in preview(text).checked()] == ["No Mercy", ""]


def test_a_list_in_data_gives_its_one_value_or_a_question() -> None:
    data = [{"name": PIM, "alliance": ["Pack"]}, {"name": ODO, "alliance": {}, "kit": [1, 2]}]
    assert preview_roster(data).checked() == [RosterRow(PIM, alliance="Pack"), RosterRow(ODO)]
    assert preview_roster([{"name": PIM, "alliance": ["A", "B"]}]).problems[0].row == 1


@pytest.mark.parametrize(
    ("layout", "fields"),
    [
        ("{name}, {age}, {pronouns}", "pronouns"),
        ("{name} | {age} | D{district}", "district"),
        ("{name} ({age}, {pronouns})", "pronouns"),
        ("{name} ({age}, D{district})", "district"),
        ("{name} [{pronouns}] (age {age})", "pronouns"),
        ("{name} - {age} - {pronouns} - District {district}", "pronouns district"),
        ("{name} / {age} / F", ""),
        ("{name} ({age}F)", ""),
        ("{name} {age} {pronouns}", "pronouns"),
        ("{name} {age}", ""),
        ("{name} D{district}", "district"),
        ("{name}, {age} years old, from District {district}", "district"),
        ("{name}: {pronouns}", "pronouns"),
        ("{name} • {pronouns} • {handle}", "pronouns handle"),
        ("D{district}: {name}, {age}, {pronouns}", "pronouns district"),
        ("{name} | Age: {age} | Weapon: sling", ""),
        ("{name} (mentor: Vel Moss)", ""),
        ("{name} played by {handle}", "handle"),
        ("{name} (played by {handle})", "handle"),
        ("{name}, played by Sam", ""),
        ("{handle} - {name}", "handle"),
        ("{handle}: {name}", "handle"),
        ("{handle} {name}", "handle"),
        ("{handle} is playing {name} (D{district})", "handle district"),
        ("{handle} → {name}", "handle"),
        ("{handle} ({name})", "handle"),
        ("Name: {name}\nDistrict: {district}\nPronouns: {pronouns}\n", "district pronouns"),
        ("District: {district}\nName: {name}\nAge: {age}", "district"),
        ("**Name:** {name}\n**Lucky charm:** a coin, a key\n**IG:** {handle}\n", "handle"),
        ("Player: Sam\nTribute: {name}\nSkills: running, hiding, knots\n", ""),
        ("Name - {name}\nAge - {age}\nDistrict - {district}\n", "district"),
        ("Name: {name} | Age: {age} | District: {district}", "district"),
        ("Name:\n{name}\nAge:\n{age}\n", ""),
        ("TRIBUTE {age}\nName: {name}\nGender: F\n", ""),
        ("{name}\nAge: {age}\nWeapon: sling\n", ""),
        ("**{name}**\n- Age: {age}\n- Pet: cat\n- Pronouns: {pronouns}\n", "pronouns"),
        ("{name}\nDistrict {district}\n{age}\n{pronouns}\n", "district pronouns"),
        ("{name}\nFemale\n{age} years old\n", ""),
        ("{name}\n{handle}", "handle"),
        ("{name}/{age}/{pronouns}", "pronouns"),
        ("{name}-{age}", ""),
        ("{name} is {age}", ""),
        ("{name} *{pronouns}*", "pronouns"),
        ("{name} {{{{{pronouns}}}}}", "pronouns"),
        ("{name} <{handle}>", "handle"),
        ("{handle} plays as {name}", "handle"),
        ("{name}\n({age}, {pronouns})", "pronouns"),
        ("{name}\nAge: {age}\nReaped: yes", ""),
        ("🔥 {name} (volunteer)", ""),
        ("{age} - {name}", ""),
    ],
)
def test_details_leave_the_name_and_fill_their_fields(layout: str, fields: str) -> None:
    cast = [
        {"name": PIM, "district": "4", "pronouns": "she/her", "handle": "@sky.09"},
        {"name": ODO, "district": "7", "pronouns": "xe/xem/xyr", "handle": "@toast_"},
        {"name": TAM, "district": "11", "pronouns": "any pronouns", "handle": "@tr"},
    ]
    text = "\n".join(layout.format(**c, age=a) for c, a in zip(cast, (16, 12, 18), strict=True))
    expected = [RosterRow(c["name"], **{key: c[key] for key in fields.split()}) for c in cast]
    assert preview(text).checked() == expected


def test_rows_that_hold_several_tributes_share_one_note() -> None:
    assert preview("District 1: {0} & {1}\nDistrict 2: {2} & {3}").notes == [
        "Several tributes were read from rows 1 and 2."
    ]


def test_a_detail_that_is_not_kept_is_named_in_a_note() -> None:
    assert preview("{0} (16)\nName: {1}\nWeapon: sling").notes == [
        "A roster does not keep “age”, so it was left out for row 1.",
        "A roster does not keep “weapon”, so it was left out for row 2.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "{0} & {1}\n{2} & {3}",
        "1. {0} + {1}\n2. {2} + {3}",
        "{0} and {1}\n{2}\n{3}",
        "{0}, {1} and {2}\n{3}",
        "{0} (16) & {1} (14)\n{2} (18) & {3} (17)",
        "Girls: {0}, {1}\nBoys: {2}, {3}",
        "{0} vs {1}\n{2} vs {3}",
        "{0}; {1}; {2}; {3}",
        "{0} / {1}\n{2} / {3}",
        "{0}  {1}\n{2}  {3}",
        "{0} w/ {1}\n{2} w/ {3}",
        "{0}, {1}, {2}, and {3}.",
    ],
)
def test_several_tributes_on_a_line_are_split(text: str) -> None:
    assert names(text) == NAMES


def test_first_names_in_pairs_are_split_and_a_long_line_is_read_to_its_end() -> None:
    assert names("Pim & Odo\nTam & Cor") == ["Pim", "Odo", "Tam", "Cor"]
    assert len(names(", ".join(f"Runner{n}x" for n in range(200)))) == 200


@pytest.mark.parametrize(
    "text",
    [
        "1 {0}\n1 {1}\n2 {2}\n2 {3}",
        "{0} 1\n{1} 1\n{2} 2\n{3} 2",
        "District Name\n1 {0}\n1 {1}\n2 {2}\n2 {3}",
        "Tribute name Age District\n{0} 16 D1\n{1} 12 D1\n{2} 12 D2\n{3} 13 D2",
        "# Name District\n1 {0} 1\n2 {1} 1\n3 {2} 2\n4 {3} 2",
        "Name,District\n1,{0},1\n2,{1},1\n3,{2},2\n4,{3},2",
        "District\tName\n2\t1\t{0}\n3\t1\t{1}\n4\t2\t{2}\n5\t2\t{3}",
        "\tName\tDistrict\n{0}\t1\n{1}\t1\n{2}\t2\n{3}\t2",
        "D1 Boy,D1 Girl,D2 Boy,D2 Girl\n{0},{1},{2},{3}",
        "1M\t1F\t2M\t2F\n{0}\t{1}\t{2}\t{3}",
        "Time,Male (District 1),Girl (D1),D2 Tribute 1,D2 Tribute 2\n5 May,{0},{1},{2},{3}",
        "D1 Boy\n{0}\nD1 Girl\n{1}\nD2 Boy\n{2}\nD2 Girl\n{3}",
        "District 1 - Luxury\n{0}\n{1}\nDistrict 2 (Masonry)\n{2}\n{3}",
        "District: 1\n{0}\n{1}\n\nDistrict: 2\n{2}\n{3}",
        "{0} & {1} (D1)\n{2} and {3} - District 2",
        "Name,District,Role\n{0},1,Tribute\n{1},1,\nBOYS,,\n{2},2,\n{3},2,",
        "District,Name\n1,{0}\n,{1}\n2,TBD\n,{2}\n,{3}",
        "1st District\n{0}\n{1}\nDISTRICT II\n{2}\n{3}",
        "D1 {0}/{1}\nD2 {2}/{3}",
        "D1 - {0} (M) {1} (F)\nD2 - {2} (M) {3} (F)",
        "District,Tributes\n1,{0} & {1}\n2,{2} / {3}",
        "District,Boys,Girls,Mentor\n1,{0},{1},Vel\n2,{2},{3},Ada",
        "District,First tribute,Second tribute\n1,{0},{1}\n2,{2},{3}",
        "District 1,,District 2,\nMale,Female,Male,Female\n{0},{1},{2},{3}",
        "D1A,D1B,District 2 #1,Who is the District 2 girl?\n{0},{1},{2},{3}",
        "Name,District\n{0} (16),1\n{1} (12),1\n{2} (D2),2\n{3},2",
        "Name,District\n{0} 16,1\n{1} 12,1\n{2} 13,2\n{3} 18,2",
        "Name\tDistrict\nT1\t{0}\t1\nT2\t{1}\t1\nT3\t{2}\t2\nT4\t{3}\t2",
        "#,Name,District\n{0},1\n{1},1\n{2},2\n{3},2",
        "Name - District\n{0} - 1\n{1} - 1\n{2} - 2\n{3} - 2",
        "Name District\n1. {0} 1\n2. {1} 1\n3. {2} 2\n4. {3} 2",
    ],
)
def test_cells_find_their_columns(text: str) -> None:
    assert preview(text).checked() == PLACED


@pytest.mark.parametrize(
    "text",
    ["@pim\n@o.do\n@tam", "@pim, @o.do, @tam", "1. @pim\n2. @o.do @tam", "@pim, @o.do\n@tam,"],
)
def test_a_handle_alone_is_also_the_name(text: str) -> None:
    assert preview(text).checked() == [RosterRow(n, handle=f"@{n}") for n in ("pim", "o.do", "tam")]


@pytest.mark.parametrize(
    "name",
    [
        "Open Sky",
        "Lost Boy",
        "President Snow",
        "Sam M",
        "Han Solo",
        "Pim (Pip) Lark",
        "Jean-Luc de la Tour",
        "Mentor",
        "JJ",
        "Will Turner",
        "Ludwig van Beethoven",
        "Maria dos Santos e Silva",
        "Winnie the Pooh",
    ],
)
def test_a_name_that_only_looks_odd_is_kept(name: str) -> None:
    cast = [PIM, name, ODO]
    table = "Name,District\n" + "".join(f"{each},1\n" for each in cast)
    assert names("\n".join(cast)) == names(table) == cast
    assert [row.name for row in preview_roster(workbook(zip(cast))).checked()] == cast


@pytest.mark.parametrize(
    "name", ["Salt and Pepper", "Agent 47", "R2 D2", "AC/DC", "peeta mellark", "50 Cent", "007"]
)
def test_a_name_unlike_the_others_is_asked_about_until_something_vouches_for_it(name: str) -> None:
    cast = [PIM, name, ODO]
    assert [problem.row for problem in preview("\n".join(cast)).problems] == [2]
    table = "Name,District,Score\n" + "".join(f"{each},1,7\n" for each in cast)
    assert names(f"{PIM}\nName: {name}\n{ODO}") == names(table) == cast


def test_capitals_numbered_names_and_data_are_literal() -> None:
    assert names("PIM LARK\nODO\n\nTAMSIN\nCORVIN") == ["PIM LARK", "ODO", "TAMSIN", "CORVIN"]
    assert names("Tribute 1\nTribute 2\nTribute 3") == ["Tribute 1", "Tribute 2", "Tribute 3"]
    literal = ["TBD", "GIRLS", "Age: 16", "Pim & Odo", "Rue (12, she/her)"]
    assert [row.name for row in preview_roster(literal).checked()] == literal


@pytest.mark.parametrize(
    ("text", "row", "settled"),
    [
        ("{0}\n{1} (the tall one)\n{2}", 2, "{0}\nName: {1} (the tall one)\n{2}"),
        ("{0}\nMac & Cheese\n{2}", 2, "{0}\nName: Mac & Cheese\n{2}"),
        ("{0}\nsend me your forms by friday\n{2}", 2, "{0}\n{2}"),
        ("WOLVES\n{0}\n{1}", 1, "WOLVES:\n{0}\n{1}"),
        ("WOLVES\n{0}\n{1}", 1, "Name: WOLVES\n{0}\n{1}"),
        ("{0}\nMentor Vel Moss\n{1}", 2, "{0}\nMentor: Vel Moss\n{1}"),
        ("4 {0}\n11 {1}\n7 {2}", 1, "D4 {0}\nD11 {1}\nD7 {2}"),
        ("{0} (9)\n{1} (11)", 1, "{0} (score 9)\n{1} (score 11)"),
        ("@sky chose {0}\n@toast as {1}", 1, "@sky {0}\n@toast as {1}"),
        ("Sam as {0}\n{1}", 1, "{0}\n{1}"),
        ("Name Alliance\n{0} Sea Dogs", 2, "Name, Alliance\n{0}, Sea Dogs"),
        ("Name,Alliance\n{0},yes", 2, "Name,Alliance\n{0},Pack"),
        ("Name,Alliance\n{0},no thanks", 2, "Name,Alliance\n{0},No Thanks"),
        ("Name,Alliance\n{0},doesn't have one", 2, "Name,Alliance\n{0},"),
        ("Name,Role\n{0},Tribute\nVel,Mentor", 3, "Name,Role\n{0},Tribute"),
        ("Name,District\n{0} (D4),1", 2, "Name,District\n{0},1"),
        ("Name,Score\n{0},1\nnot you again,2", 3, "Name,Score\n{0},1\nName: not you again,2"),
        (
            "Name: {0}\nAge: 16\nBrave\n\nName: {1}\nAge: 12",
            3,
            "Name: {0}\nAge: 16\nNote: Brave\n\nName: {1}\nAge: 12",
        ),
        (
            "Name,District\n{0},1\nOuter ring,\n{1},2",
            3,
            "Name,District\n{0},1\nOuter ring:,\n{1},2",
        ),
        ("Name,District\n{0} & {1},1", 2, "Name,District\n{0},1\n{1},1"),
    ],
)
def test_a_doubt_names_its_row_and_its_cure_settles_it(text: str, row: int, settled: str) -> None:
    assert preview(text).problems[0].row == row
    assert preview(settled).checked()


@pytest.mark.parametrize(
    "remark",
    [
        *("https://forms.example/abc", "#hungergames #rp", "(edited)", "etc."),
        *("Sign-ups close Friday!", "someone pls join", "random NPC", "24"),
        *("Coach Vel Moss", "FULL", "Updated 5 May", "[name]"),
        *("still looking", "waiting for reply", "don't know yet", "Mentored by Vel Moss"),
    ],
)
@pytest.mark.parametrize(
    "layout", ["{0}\n{1}\nREMARK\n{2}", "Name,D\n{0},1\n{1},1\nREMARK,2\n{2},2"]
)
def test_a_remark_among_names_is_asked_about(remark: str, layout: str) -> None:
    (problem,) = preview(layout.replace("REMARK", remark)).problems
    assert remark in str(problem)


def test_numbers_under_the_name_header_wait_for_the_host_to_choose_the_columns() -> None:
    text = "Name,District\n1,{0}\n2,{1}"
    assert [problem.row for problem in preview(text).problems] == [2, 3]
    assert preview(text, {"name": 1, "district": 0}).checked()[1] == RosterRow(ODO, "2")


def test_a_stray_word_set_off_from_a_name_is_never_passed_over_or_kept_in_silence() -> None:
    chance = random.Random(15)
    layouts = ["{}", "- {}", "{} (16, she/her)", "{} | D4", "D1 Male: {}", "@x as {}", "{}, 17"]
    strays = ["{} ({})", "{} - {}", "{} | {}", "{}, {}", "{} [{}]", "{}: {}"]
    for _ in range(300):
        layout, at = chance.choice(layouts), chance.randrange(len(NAMES))
        word = "".join(chance.choices("bcdgklqrwz", k=6))
        lines = [layout.format(name) for name in NAMES]
        assert names("\n".join(lines)) == NAMES
        lines[at] = chance.choice(strays).format(lines[at], word)
        read = preview("\n".join(lines))
        assert read.problems or word in " ".join(read.notes), lines


def test_a_name_that_could_be_a_header_is_a_name_among_its_like():
    names = [f"Tribute {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWX"]
    assert gm.read_roster("\n".join(names).encode())["name"].tolist() == names
