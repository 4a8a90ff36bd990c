"""The editors of a host's own rules, without a browser."""

import gamemaker as gm
from gamemaker.arena.rules.own import FACTS
from tests.unit.core.test_own_modifiers import KNIFE, UNARMED, modifier


def editor(tab):
    return tab("rules")


def press(page, label, number):
    [each for each in page.app.button if each.label == label][number].click()
    return page.run()


def editing(tab, number, entries):
    return press(editor(tab), "Edit", number).fill("number_input", "Entries", entries).run()


def test_a_modifier_is_made_as_a_sentence_beside_whom_it_would_touch(new, tab):
    season = new(items=KNIFE)
    season.fight("A", "B", "heads")
    page = editor(tab).open("Make a modifier").fill("text_input", "Modifier's name", "Mine")
    page.fill("selectbox", "Counted", "for each fight lost")
    page.fill("multiselect", "When", ["Lacks an item"]).run()
    assert "“Lacks an item” is not finished" in page.text
    page.fill("selectbox", "Lacks an item", "knife").run()
    assert "On the death wheel, +1 for each fight lost, when they lack a knife." in page.text
    assert "<b>+1</b> B<" in page.text
    page.press("Add the modifier")
    assert season.death_wheel().frame()["Mine"]["B"] == 1


def test_editing_a_modifier_keeps_every_kind_of_condition(new, tab):
    when = {"day": {"at_least": 2, "at_most": 4}, "sponsors": {"at_most": 3}, "fights_won": 1}
    when |= {"open_mild": True, "no_answer": False, "holds": "food", "lacks": "water"}
    season = new(modifiers=[modifier(when=when, per=[*FACTS][-1], off=True)])
    [before] = season.rules.modifiers
    editing(tab, 0, 7).press("Save the modifier")
    [after] = season.rules.modifiers
    assert (after.limits, after.packed, after.per) == (before.limits, before.packed, before.per)
    assert (after.entries, after.off) == (7, True)


def test_modifiers_are_reordered_switched_off_and_removed(new, tab):
    season = new(modifiers=[modifier(name) for name in "XYZ"])
    page = editor(tab).press("Down").press("Switch off")
    press(page, "Remove", 2).press("Remove it")
    assert [(m.name, m.off) for m in season.rules.modifiers] == [("Y", True), ("X", False)]


def test_a_built_in_line_is_switched_off_and_on(new, tab):
    season = new(death_lines_off=["thirst", "fights"])
    page = (
        editor(tab)
        .open("Switch built-in lines off")
        .fill("toggle", "Hunger", False)
        .fill("toggle", "Thirst", True)
        .run()
    )
    page.press("Save the lines")
    assert season.rules.death_lines_off == ("hunger", "fights")


def test_two_hosts_keep_their_own_modifiers_and_clash_over_the_same_one(new, tab):
    season = new(modifiers=[modifier("X"), modifier("Y")])
    hosts = [editing(tab, 0, 5), editing(tab, 1, 6), editing(tab, 0, 7)]
    for host in hosts:
        host.press("Save the modifier")
    assert [each.entries for each in season.rules.modifiers] == [5, 6]
    assert "Entries: theirs is “5”, and yours is “7”." in hosts[2].text
    hosts[2].press("Keep mine").press("Save the modifier")
    assert [each.entries for each in season.rules.modifiers] == [7, 6]


def test_an_edit_outlives_the_removal_of_its_modifier(new, tab):
    season = new(modifiers=[modifier("X")])
    page = editing(tab, 0, 5)
    season.amend_rules({"modifiers": []})
    assert "removed or renamed" in page.press("Save the modifier").text
    page.press("Add the modifier")
    assert [(m.name, m.entries) for m in season.rules.modifiers] == [("X", 5)]


def pricing(tab, item, price):
    page = (
        editor(tab).open("Make or change an item").fill("selectbox", "Make or change", item).run()
    )
    return page.fill("number_input", "Price", price).run()


def test_two_hosts_keep_their_own_items_and_clash_over_the_same_one(new, tab):
    season = new(items=KNIFE)
    hosts = [pricing(tab, "food", 5), pricing(tab, "knife", 6), pricing(tab, "knife", 7)]
    for host in hosts:
        host.press("Save the item")
    assert [season.rules.catalogue[item].price for item in ("food", "knife")] == [5, 6]
    assert "Price: theirs is “6”, and yours is “7”." in hosts[2].text


def test_a_weapon_is_an_item_and_its_modifier_in_one_step(season, tab):
    before = season.revision
    page = (
        editor(tab)
        .open("Make or change an item")
        .fill("text_input", "Item's name", "Axe")
        .fill("radio", "Kind", "A weapon")
    )
    page.fill("checkbox", "Sponsors can buy it", False).run()
    assert "On the death wheel, −1, when they hold an axe." in page.text
    page.press("Add the item")
    assert (season.revision, season.rules.items["axe"].price) == (before + 1, None)
    season.give("A", "axe")
    assert season.death_wheel().frame()["Axe"]["A"] == -1


def test_removing_an_item_says_first_what_uses_it(new, tab):
    season = new(modifiers=[UNARMED], prices={"knife": 4})
    season.give("A", "knife")
    page = pricing(tab, "knife", 4).press("Remove the item")
    assert "taken from A, with no refund. The modifier “Beaten while unarmed” will" in page.text
    page.press("Remove it")
    assert (season.rules, season.tribute("A").pack) == (gm.house_rules(), {})


def test_a_pace_is_proposed_and_set_in_one_press(new, tab):
    season = new(24)
    page = editor(tab).open("Pace")
    page.fill("number_input", "How many days should the Games last, in all?", 15).run()
    assert "The deaths of Day 1 never use a table." in page.text
    assert "the Games end about Day 15: between" in page.text
    page.press("Use this pace")
    assert season.rules == gm.house_rules("two-weeks")


def test_a_table_has_a_box_for_each_total_and_follows_its_dice(new, tab):
    season = new(8)
    page = editor(tab).open("Pace")
    page.fill("toggle", "A table: deaths for each roll, from Day 2", True).run()
    for total in range(1, 7):
        page.fill("number_input", f"Roll {total}", 0)
    page.run().press("Save the house rules")
    assert "has only zeros" in page.text
    page.fill("number_input", "Roll 6", 2).run().press("Save the house rules")
    assert season.rules.deaths_by_roll == (0, 0, 0, 0, 0, 2)
    page.fill("number_input", "Dice for the deaths of later days", 10**9).run()
    assert "Make it 10 or less" in page.text
    page.fill("number_input", "Dice for the deaths of later days", 2).run()
    page.fill("number_input", "Roll 7", 1).run().press("Save the house rules")
    assert season.rules.deaths_by_roll == (0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2)
    assert not page.app.session_state["session"].unsaved
    page.fill("toggle", "A table: deaths for each roll, from Day 2", False).run()
    page.press("Save the house rules")
    assert season.rules.deaths_by_roll == ()


def test_the_rules_download_says_what_it_would_leave_out(new, tab):
    new()
    page = editor(tab).open("Make a modifier").fill("text_input", "Modifier's name", "Mine").run()
    assert "Still to save: A new modifier." in page.text
