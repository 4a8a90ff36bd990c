import re

import pytest

import gamemaker as gm
from gamemaker_dashboard.panel.navigation import PAGES
from gamemaker_dashboard.server import runtime
from tests.arena import MILD, ODD_NAME, OWN_RULES, draw_the_rest, entries, hurt, next_day, roster

COMMAND = re.compile(r"--[a-z]+-?host|run\.py|terminal")


def empty_file(games):
    pass


def empty_roster(games):
    games.new_season("Games")


def unscored_roster(games):
    games.new_season("Games", ["Ash", "Wren"])


def mid_games(games):
    gm.add_demo(games)


def day_over(games):
    draw_the_rest(games.season(gm.add_demo(games)[1]))


def finished(games):
    games.delete_season(gm.add_demo(games)[1])


def bent_rules(games):
    """Day 2 of a host's own Games, with a poll, a protected tribute and a revived one."""
    season = games.new_season("Games", roster(8), rules=OWN_RULES)
    season.start_day()
    next_day(season)
    season.open_poll(ODD_NAME, [{"text": ODD_NAME, "entries": 2, "item": "relic"}, "Hide"])
    season.give("B", "cloak")
    season.protect("A", "Immunity")
    season.kill("C", "Mutts")
    season.lock_injuries()
    season.revive("H", "A twist")
    return season


def all_protected(games):
    season = games.new_season("Games", roster(2))
    season.start_day()
    hurt(season)
    for name in season.living:
        season.protect(name, "Truce")
    season.lock_deaths()


def quiet_day(games):
    bent_rules(games).quiet_day("A holiday")


def crowned(games):
    bent_rules(games).crown("The berries")


@pytest.mark.parametrize(
    "prepare",
    [
        *(empty_file, empty_roster, unscored_roster, mid_games, day_over, finished),
        *(bent_rules, all_protected, quiet_day, crowned),
    ],
)
def test_every_page_opens_at_every_stage_of_a_season(games, tab, prepare):
    prepare(games)
    for page in PAGES:
        opened = tab(page)
        for _ in opened.everything():
            assert "<h1>" in opened.text
            assert 'class="gm-help"' in opened.text
            assert not COMMAND.search(opened.text)
    if len((tributes := tab("tributes")).app.selectbox):
        for name in tributes.app.selectbox[0].options[::15]:
            assert f"<h2>{name}</h2>" in tributes.choose(name).text
        assert list(tributes.everything())


@pytest.mark.parametrize(
    ("prepare", "page", "words"),
    [
        *(
            (empty_roster, page, "no tributes yet")
            for page in ("today", "sponsors", "odds", "spin")
        ),
        *((unscored_roster, page, "score for Ash and Wren") for page in ("today", "odds")),
    ],
)
def test_a_page_that_needs_the_roster_says_so_and_leads_there(games, tab, prepare, page, words):
    prepare(games)
    opened = tab(page)
    assert words in opened.text
    assert 'role="alert"' not in opened.text
    assert "<h1>Tributes" in opened.press("Go to Tributes").text


@pytest.mark.parametrize(
    ("prepare", "page", "words"),
    [
        (bent_rules, "today", "Protected, and off the death wheel: A."),
        (bent_rules, "spin", "Revived after the injury wheel was locked, so off it: H."),
        (bent_rules, "odds", "Unarmed"),
        (all_protected, "odds", "Nobody is on this wheel."),
        (quiet_day, "today", "Day 2 has ended quietly"),
        (quiet_day, "odds", "ended Day 2 quietly before the death wheel was spun"),
        (crowned, "today", "The host crowned A, B, D, E, F and H on Day 2."),
        (crowned, "review", "◆ </b>Fell by the host"),
        (crowned, "seasons", "Won by 6 joint victors on Day 2"),
    ],
)
def test_a_page_tells_what_the_host_decided(games, tab, prepare, page, words):
    prepare(games)
    shown = tab(page).text
    assert words in shown


def test_a_refused_form_keeps_what_was_typed(season, tab):
    today = tab("today").fill("text_input", "Question", "Which berries?")
    today.press("Save the question")
    assert "needs 2 to 4 options" in today.text
    assert today.find("text_input", "Question").value == "Which berries?"


def test_today_treats_a_wound_from_the_pack(season, tab):
    hurt(season, {"A": MILD})
    today, gifts = tab("today").open("The arena"), tab("sponsors").open("Gifts and awards")
    assert today.find("button", "Buy and treat").disabled
    gifts.fill("selectbox", "Gift for", "A").fill("selectbox", "Gift", "bandage")
    gifts.press("Give for free")
    today.run().press("Treat")
    assert season.tribute("A").wounds == ()


def test_a_purchase_that_loses_a_tier_is_warned_of_first(season, tab):
    season.add_sponsors("A", 26)
    page = tab("sponsors").open("Gifts and awards").fill("selectbox", "Gift for", "A")
    page.fill("selectbox", "Gift", "food").run()
    assert "no longer over 25. Death entries go from 2 to 3" in page.text


def test_backpacks_go_to_those_who_ran_for_the_cornucopia(season, tab):
    season.report("B", cornucopia=True)
    page = (
        tab("sponsors")
        .open("Gifts and awards")
        .fill("multiselect", "What each holds", ["food", "water"])
    )
    page.press("Hand out the backpacks").fill("selectbox", "To", "A").press("Pass it on")
    assert [each.pack for each in season.tributes()[:3]] == [{"food": 1}, {"water": 1}, {}]


def test_alliances_twists_withdrawals_and_fights_each_have_their_place(season, tab):
    page = tab("tributes").open("Alliances").fill("text_input", "Its name", "Pair")
    page.fill("multiselect", "Members", ["A", "B"]).press("Save the alliance")
    page = tab("spin").open("Overrule or decide").fill("selectbox", "Decision", "withdraw").run()
    page.fill("selectbox", "Who is leaving", "H").press("Withdraw")
    today = tab("today").open("The arena").fill("text_input", "Twist", "Mutts")
    today.press("Add the twist").fill("multiselect", "Heads", ["Pair (alliance)"])
    today.fill("multiselect", "Tails", ["C"]).fill("selectbox", "Coin", "tails").press("Fight")
    assert [entries(season, "B", each) for each in ("alliance", "twists", "fights")] == [-1, 2, 2]
    assert "H" not in season.living


def test_a_question_from_the_bank_fills_the_form(games, season, tab):
    banked = list(games.questions)[3]
    today = tab("today").fill("selectbox", "From the question bank", banked.text).run()
    today.press("Save the question")
    assert season.question() == banked


def test_the_rules_form_amends_the_season(season, tab):
    page = (
        tab("rules")
        .open("Food, water and wounds", "Death wheel")
        .fill("number_input", "Entries for hunger", 4)
    )
    page.fill("toggle", "Thirst grows every day", True).run().press("Save the house rules")
    assert season.rules == gm.house_rules({"hunger": 4, "thirst_grows": True})
    page.press("Reset to Long Games").press("Use Long Games")
    assert season.rules == gm.house_rules("long-games")


def test_every_kind_of_correction_previews_without_saving(games, tab):
    season = games.season(gm.add_demo(games)[1])
    before = season.revision
    page = tab("history").open("Correct a day")
    for kind in page.find("selectbox", "What was wrong").options:
        page.fill("selectbox", "What was wrong", kind).run()
        if any(each.label == "Tribute" for each in page.app.selectbox):
            page.fill("selectbox", "Tribute", season.living[0]).run()
    assert season.revision == before


def test_the_passcode_and_its_qr_code_show_only_when_asked_for(games, season, tab):
    runtime.start(runtime.Runtime(games, [], ["http://192.0.2.5:8474"], "open-sesame"))
    page = tab("settings").open("Phones and co-hosts")
    assert "open-sesame" not in page.text
    page.fill("toggle", "Show the QR code for my phone or a co-host", True).run()
    assert "open-sesame" in page.text
    assert "data:image/png" in page.text


def test_a_roster_without_scores_leads_to_training_days_and_not_to_day_one(games, tab):
    unscored_roster(games)
    opened = tab("tributes")
    assert "Start Day 1" not in [each.label for each in opened.app.button]
    assert "<h1>Training Days" in opened.press("Play Training Days").text


@pytest.mark.parametrize(
    ("choice", "stands"),
    [("Keep mine", ("Mine?", "Under", ())), ("Use theirs", ("Theirs?", "Down", ("A",)))],
)
def test_a_draft_that_clashes_with_a_co_hosts_save_waits_for_a_choice(season, tab, choice, stands):
    season.ask("Which?", ["Up", "Down"])
    today = tab("today").open("Question and polls").fill("text_input", "Question", "Mine?")
    today.fill("text_input", "Option B", "Under").run()
    season.ask("Theirs?", ["Up", "Down"], "A")
    today.press("Save the question").press("Save the question")
    assert "theirs is “Theirs?”, and yours is “Mine?”" in today.text
    assert season.question().text == "Theirs?"
    today.press(choice).press("Save the question")
    asked = season.question()
    assert (asked.text, asked.options["B"], asked.correct) == stands


def test_the_bank_does_not_replace_a_question_unasked(games, season, tab):
    first = next(iter(games.questions))
    page = (
        tab("rules")
        .open("Write or change a question")
        .fill("text_input", "Question", first.text.upper())
    )
    page.fill("text_input", "Option A", "Up").fill("text_input", "Option B", "Down")
    assert "already has that question" in page.press("Save to the bank").text
    assert next(iter(games.questions)) == first


def test_a_name_that_ends_in_a_full_stop_takes_no_second_one_in_the_panel(games, tab):
    names = [row | {"name": f"{row['name']} Jr."} for row in roster(16)]
    season = games.new_season("Games", names, seed=2)
    with pytest.raises(gm.RuleError, match=r"called Nobody Jr\. "):
        season.tribute("Nobody Jr.")
    season.start_day()
    draw_the_rest(season)
    assert re.search(r"The fallen: [^<]*Jr\.<", tab("today").text)
