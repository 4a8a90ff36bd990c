"""A host's own Games, made in the panel."""

from playwright.sync_api import expect

import gamemaker as gm
from gamemaker.arena.rules.modifiers import MODIFIERS
from tests.arena import MILD, MODERATE, SEVERE, hurt, kill
from tests.browser.host import button, choose, settle, unfold, visit

SCORES = {"Ash": 7, "Bram": 8, "Cleo": 3, "Dov": 12, "Eli": 9, "Fay": 9, "Gus": 9, "Hal": 9}
# 87thhungergames.wixsite.com: name, wheel, entries, and what is counted.
REAL_GAME = [
    ("Low score", "injury", 1, None),
    ("Bloodbath", "injury", 2, "run to the Cornucopia"),
    ("Won", "injury", 1, "fight won"),
    ("Lost", "injury", 3, "fight lost"),
    *((f"Open {s}", "injury", 1, f"{s} wound still open") for s in ("mild", "moderate", "severe")),
    ("Low score", "death", 1, None),
    ("Bloodbath", "death", 2, "run to the Cornucopia"),
    ("Lost", "death", 2, "fight lost"),
    ("Wrong", "death", 1, "wrong answer"),
    ("Silent", "death", 1, "missing answer"),
    ("Open mild", "death", 1, "mild wound still open"),
    ("Open moderate", "death", 2, "moderate wound still open"),
    ("Open severe", "death", 3, "severe wound still open"),
    ("Treated moderate", "death", 1, "moderate wound treated today"),
    ("Treated severe", "death", 2, "severe wound treated today"),
]


def make(page, name, wheel, entries, counted):
    page.get_by_label("Modifier's name").fill(name)
    if wheel == "injury":
        page.get_by_role("radiogroup", name="On", exact=True).get_by_text("injury").click()
    if entries != 1:
        page.get_by_role("spinbutton", name="Entries", exact=True).fill(str(entries))
        page.keyboard.press("Enter")
    if counted:
        choose(page, "Counted", f"for each {counted}")
    else:
        choose(page, "When", "Training score")
        settle(page)
        page.get_by_label("Modifier's name").click()  # Escape could clear the choice.
        choose(page, "Training score", "at most", exact_label=True)
        page.get_by_label("Training score: number").fill("7")
        page.keyboard.press("Enter")
        expect(page.get_by_text("+1 Ash and Cleo")).to_be_visible()
    button(page, "Add the modifier").click()
    expect(page.get_by_label("Modifier's name")).to_have_value("")
    settle(page)


def totals(wheel):
    return [wheel.entries[name] for name in ("Ash", "Bram", "Cleo", "Dov", "Eli")]


def test_a_real_game_is_built_with_no_file_and_gives_the_totals_worked_by_hand(page, panel):
    roster = [{"name": name, "training_score": score} for name, score in SCORES.items()]
    season = panel.games.new_season("Games", roster)
    page.goto(f"{panel.url}/rules")
    page.get_by_text("Switch built-in lines off").click()
    for line in (*MODIFIERS["death"], *MODIFIERS["injury"]):
        if line.name != "alive":
            page.locator(".st-key-gm-form-lines").get_by_text(line.label, exact=True).click()
    button(page, "Save the lines").click()
    expect(page.get_by_text("The lines are saved.")).to_be_visible()
    unfold(page, "Switch built-in lines off")
    unfold(page, "Make a modifier")
    assert (len(season.rules.death_lines_off), len(season.rules.injury_lines_off)) == (11, 1)
    for row in REAL_GAME:
        make(page, *row)
    assert len(season.rules.modifiers) == len(REAL_GAME)

    season.start_day()
    season.report("Ash", cornucopia=True)
    season.fight("Bram", "Ash", "heads")
    assert totals(season.injury_wheel()) == [1 + 1 + 2 + 3, 1 + 1, 1 + 1, 1, 1]
    hurt(season, {"Ash": SEVERE, "Bram": MODERATE, "Cleo": MILD, "Dov": SEVERE, "Eli": MODERATE})
    assert totals(season.death_wheel()) == [1 + 1 + 2 + 2, 1, 1 + 1, 1, 1]
    kill(season)
    season.start_day()
    season.ask("Which berries?", ["Blue", "Black"], "A")
    for name, answer in {"Ash": "B", "Bram": "A", "Dov": "A", "Eli": "A"}.items():
        season.report(name, answer=answer)
    for name in ("Dov", "Eli"):
        season.add_sponsors(name, 20)
        season.treat(name, buy=True)
    season.fight("Cleo", "Bram", "heads")
    assert totals(season.injury_wheel()) == [1 + 1 + 1, 1 + 3 + 1, 1 + 1 + 1 + 1, 1, 1]
    by_hand = [1 + 1 + 1 + 3, 1 + 2 + 2, 1 + 1 + 1 + 1, 1 + 2, 1 + 1]
    assert totals(season.death_wheel()) == by_hand

    visit(page, "Wheel odds")
    for name, total in zip(SCORES, by_hand, strict=False):
        row = page.get_by_role("row").filter(has=page.get_by_role("cell", name=name, exact=True))
        expect(row.first.get_by_role("cell").nth(1)).to_have_text(str(total))


def test_rules_are_saved_as_a_file_that_starts_one_season_and_amends_another(page, panel, tmp_path):
    knife = {"name": "Knife", "wheel": "death", "entries": -1, "when": {"holds": "knife"}}
    rules = gm.house_rules({"items": {"knife": {}}, "modifiers": [knife]})
    panel.games.new_season("First", rules=rules)
    page.goto(f"{panel.url}/rules")
    page.get_by_text("Share these rules as a file").click()
    with page.expect_download() as download:
        button(page, "Download the rules").click()
    download.value.save_as(tmp_path / "rules.toml")

    (tmp_path / "other.toml").write_text("hunger = 4", "utf-8")
    page.locator("input[type=file]").set_input_files(tmp_path / "other.toml")
    expect(page.get_by_text("Removes the item “knife”.")).to_be_visible()
    assert panel.games.season("First").rules == rules
    button(page, "Use these rules").click()
    expect(page.get_by_text("The house rules are saved.")).to_be_visible()
    assert panel.games.season("First").rules == gm.house_rules({"hunger": 4})

    visit(page, "Seasons")
    button(page, "Start a new season").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("Name", exact=True).fill("Second")
    dialog.get_by_text("From a rules file").click()
    dialog.locator("input[type=file]").set_input_files(tmp_path / "rules.toml")
    expect(dialog.get_by_text("rules.toml")).to_be_visible()
    settle(page)
    button(page, "Create the season").click()
    expect(page.get_by_role("heading", name="Tributes")).to_be_visible()
    assert panel.games.season("Second").rules == rules
