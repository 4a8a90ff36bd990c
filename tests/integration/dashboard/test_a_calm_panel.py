"""One place for each job, one gold button, and nothing that was not asked for."""

import pytest

import gamemaker as gm
from gamemaker.common import palette
from gamemaker.host.extras import choose
from gamemaker_dashboard.panel.navigation import PAGES
from gamemaker_dashboard.panel.sections.training.table import FOLD
from tests.arena import draw_the_rest, feed, hurt, kill, next_day, roster
from tests.integration.dashboard.test_links import buttons, widget

EXTRAS = {
    "stream": ("settings", "OBS"),
    "discord": ("settings", "Discord"),
    "receipts": ("spin", "Use a receipt"),
    "real_dice": ("spin", "Real dice"),
    "deck": ("training", "The deck"),
}


def in_sight(tab):
    def offers(page):
        return [each.label for each in (*page.app.tabs, *page.app.button)]

    pages = {name: offers(tab(name)) for name in ("settings", "spin")}
    pages["training"] = offers(tab("training").open(FOLD))
    return [extra for extra, (page, label) in EXTRAS.items() if label in pages[page]]


def test_the_demos_pages_have_at_most_24_tabs_between_them(games, tab):
    gm.add_demo(games)
    titles = {(page, each.label) for page in PAGES for each in tab(page).app.tabs}
    assert ("today", "Everyone") in titles
    assert len(titles) <= 24


def test_a_new_season_asks_how_the_host_plays_and_shows_only_that(games, tab):
    page = tab("seasons").press("Start my Games").fill("text_input", "Name", "Games")
    page.fill("radio", "Where do the orders come from?", "links")
    page.fill("checkbox", "I stream the spins", True).run().press("Create the season")
    season = games.season("Games")
    season.add_tributes(roster(4))
    season.start_day()
    season.ask("Which?", ["Up", "Down"])
    assert in_sight(tab) == ["stream"]
    assert tab("today").gold() == ["Send the links"]


def test_each_extra_appears_once_it_is_switched_on(season, tab):
    assert in_sight(tab) == []
    settings = tab("settings")
    for label in [each.label for each in settings.app.toggle]:
        settings.fill("toggle", label, True).run()
    assert in_sight(tab) == list(EXTRAS)


def test_a_season_that_was_never_asked_keeps_what_it_has_used(games, season, tab):
    games.broadcast.put_on_air(season.name)
    games.broadcast.take_off_air()
    season.witness("The first comment")
    season.give_word("lantern")
    while season.next_step.wheel == "injury":
        getattr(season, season.next_step.action)()
    season.fight("A", "B", "heads")
    season.skip_ahead()
    assert in_sight(tab) == ["stream", "receipts", "real_dice"]
    choose(games.season(season.name).journal, "real_dice", False)
    assert "real_dice" not in in_sight(tab)


def test_sponsors_has_one_gold_button_also_while_a_paste_is_previewed(season, tab):
    page = tab("sponsors")
    assert page.gold() == ["Add sponsors"]
    page.fill("text_area", "Paste comments or a tally", "fan_one\nI sponsor A\n2hReply").run()
    assert page.gold() == ["Record what is clear"]


def test_a_day_that_is_played_again_asks_for_its_posts_again(season, tab):
    hurt(season)
    kill(season)
    season.skip_ahead()
    tab("posts")
    assert tab("spin").gold() == ["Start Day 2"]
    season.overrule("A slip")
    draw_the_rest(season)
    season.skip_ahead()
    assert tab("spin").gold() == ["Make tonight's posts"]


def test_the_gold_button_is_always_the_real_next_thing(season, tab):
    today = tab("today")
    assert today.gold() == ["Save the question"]
    assert today.press("No question today").gold() == []
    season.report("A", ate=True)
    assert today.run().gold() == ["Bring in the replies"]
    feed(season)
    assert today.run().gold() == ["On to the arena"]
    assert today.press("On to the arena").gold() == ["Go to Spin"]
    hurt(season)
    kill(season)
    season.skip_ahead()
    assert today.run().gold() == tab("spin").gold() == ["Make tonight's posts"]
    assert "<h1>Posts" in today.press("Make tonight's posts").text
    assert tab("today").gold() == tab("spin").gold() == ["Start Day 2"]


def test_spin_opens_on_the_next_wheel_which_viewers_cannot_see_yet(games, season, tab):
    season.ask("Which?", ["Up", "Down"], "A")
    games.broadcast.put_on_air(season.name)
    assert widget(tab("spin"), "stage")["preview"]["wheel"] == "injury"
    hurt(season)
    season.skip_ahead()
    spin = tab("spin")
    stage = widget(spin, "stage")
    held = [each["entries"] for each in stage["preview"]["slices"]]
    assert held == [*season.death_wheel().entries.values()]
    assert games.on_air.showing().view["scene"].get("wheel") != "death"
    assert "The odds" not in buttons(spin)


def test_overrule_offers_only_what_it_will_take_and_points_to_revive(season, tab):
    season.fight("A", "B", "heads")
    hurt(season)
    kill(season)
    page = tab("spin").open("Overrule or decide").fill("selectbox", "Decision", "overrule").run()
    (latest,) = page.find("selectbox", "Draw to overrule").options
    assert latest.startswith("Day 1, death 2")
    page.fill("text_input", "Public reason", "A slip").press("Overrule in public")
    assert season.next_step.slot == "Day 1, death 2"
    season.spin_death("A")
    season.start_day()
    season.skip_ahead()
    page = tab("spin").open("Overrule or decide")
    assert "Overrule a draw" not in page.find("selectbox", "Decision").options
    assert "choose Revive a tribute" in page.text


def test_a_dispute_gets_one_tributes_history_and_any_locked_wheel_in_words(season, tab):
    season.ask("Which?", ["Up", "Down"], "A")
    with season.together():
        season.report("A", answer="B", ate=True)
        season.report("B", answer="A", drank=True)
    season.fight("C", "A", "heads")
    next_day(season)
    with season.correction(1, "Misread"):
        season.report("A", answer="A")
    history = tab("history").fill("selectbox", "A dispute? Show only", 1).run()
    assert all(words in history.text for words in ("A ate.", "fight against A", "Misread"))
    assert "B drank" not in history.text.partition("Undo takes back")[2]
    page = history.press("Explain their wheels")
    faced = page.find("selectbox", "Explain a wheel, to copy and send").options
    assert faced == ["Day 1, death wheel", "Day 1, injury wheel"]
    wheel, told = season.death_wheel(1), widget(page, "copy")["text"]
    assert f"A had {wheel.entries['A']} of its {sum(wheel.entries.values())} entries" in told
    assert all(str(line) in told for line in wheel.lines["A"])
    assert "It landed on G and H.\nTyped in by the host." in told
    assert f"correction would make that {wheel.entries['A'] - 2}" in told


def test_sponsors_says_who_leads_in_a_sentence(season, tab):
    for name in "ABCDEF":
        season.add_sponsors(name, 30)
    assert "6 tributes share the lead in unspent sponsors, with 30 each." in tab("sponsors").text


@pytest.mark.parametrize("picked", [["A", "B"], ["C", "B", "A"]])
def test_a_tribute_has_one_colour_in_every_chart(season, picked):
    next_day(season)
    for chart in gm.charts.balances, gm.charts.approval_by_day, gm.charts.win_chances:
        colours = {trace.name: trace.line.color for trace in chart(season, picked).data}
        assert (colours["A"], colours["B"]) == palette.TRIBUTE_COLOURS[:2]
