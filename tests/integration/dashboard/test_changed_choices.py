"""The panel's forms, when a choice would change its meaning or could not count."""

import pytest

from tests.arena import hurt, next_day, roster
from tests.unit.players.orders import report

KEEP, CLEAR = "Keep them: it means the same", "Clear them: it means something else"


@pytest.fixture
def season(games):
    season = games.new_season("Games", roster(8))
    season.start_day()
    season.ask("Where?", ["Tree", "Lake"], "A")
    return season


def asking(tab):
    return tab("today").open("Question and polls")


@pytest.mark.parametrize(("said", "answer"), [(KEEP, "A"), (CLEAR, "")])
def test_the_host_says_what_becomes_of_an_answer_even_one_that_has_just_arrived(
    tab, season, said, answer
):
    today = asking(tab).fill("text_input", "Option A", "Trees").run()
    season.player("A").send([report(answer="A")])
    today.press("Save the question")
    assert "Say what becomes of the answers" in today.text
    today.fill("radio", "This changes the wording of 1 answer so far", said).run()
    today.press("Save the question")
    assert (season.question().options["A"], season.tribute("A").answer) == ("Trees", answer)


def test_swapping_a_polls_options_asks_nothing_and_moves_all_that_they_carry(tab, season):
    season.open_poll("Flood", ["Cave", {"text": "Cliff", "entries": 4, "item": "food"}], "A")
    season.vote("A", "Flood", "Cave")
    today = tab("today").open("Question and polls", "Polls and the feast")
    for field in today.app.text_input:
        if field.value in ("Cave", "Cliff"):
            field.set_value("Cliff" if field.value == "Cave" else "Cave")
    today.run().press("Save the poll")
    (poll,) = season.polls()
    assert [(o.text, o.entries, o.item) for o in poll.options.values()] == [
        ("Cliff", 4, "food"),
        ("Cave", 0, ""),
    ]
    assert (poll.votes, poll.silence) == ({"A": "B"}, "B")


def test_the_right_mark_stays_with_words_that_only_pass_through_anothers(tab, season):
    today = asking(tab)
    for words in "", "Lake", "Lakeside":
        today.fill("text_input", "Option A", words).run()
    today.press("Save the question")
    assert (season.question().options["A"], season.question().correct) == ("Lakeside", ("A",))


@pytest.mark.parametrize(("said", "votes"), [(KEEP, {"A": "A"}), (CLEAR, {})])
def test_the_host_says_what_becomes_of_a_vote_whose_cost_changes(tab, season, said, votes):
    season.open_poll("Flood", ["Cave", "Cliff"])
    season.vote("A", "Flood", "Cave")
    today = (
        tab("today")
        .open("Question and polls", "Polls and the feast")
        .fill("number_input", "Entries for A", 30)
        .run()
    )
    today.fill("radio", "This changes the wording or the cost of 1 vote so far", said).run()
    today.press("Save the poll")
    assert (season.polls()[0].options["A"].entries, season.polls()[0].votes) == (30, votes)


@pytest.mark.parametrize(
    ("button", "options"),
    [("Keep mine", ["Cave", "Lake"]), ("Use theirs", ["Fish", "Nuts", "Egg"])],
)
def test_a_clashing_question_is_chosen_whole(tab, season, button, options):
    today = asking(tab).fill("text_input", "Option A", "Cave").run()
    season.ask("Eat?", ["Fish", "Nuts", "Egg"], "C")
    today.run().press(button).press("Save the question")
    asked = season.question()
    assert [*asked.options.values()] == options
    assert (asked.text, asked.correct) == (
        ("Eat?", ("C",)) if "Egg" in options else ("Where?", ("A",))
    )


def correcting_an_alliance(tab):
    history = tab("history").open("Correct a day")
    history.fill("selectbox", "What was wrong", "An alliance was different").run()
    return history.fill("text_input", "Reason", "Late").run()


def test_two_hosts_who_correct_one_alliance_lose_no_member_unasked(tab, season):
    season.set_alliance("Pack", ["A", "B"])
    next_day(season)
    history = correcting_an_alliance(tab).fill("selectbox", "Alliance", "Pack").run()
    history.fill("multiselect", "Members", ["A", "B", "C"]).fill("text_input", "Reason", "Late")
    history.run()
    with season.correction(1, "Late too"):
        season.set_alliance("Pack", ["A", "B", "D"])
    history.press("Save the correction")
    assert season.alliances == {"Pack": ["A", "B", "D"]}
    assert "theirs is “A, B and D”, and yours is “A, B and C”" in history.text
    history.press("Keep mine").press("Save the correction")
    assert season.alliances == {"Pack": ["A", "B", "C"]}


def test_two_hosts_who_add_one_forgotten_alliance_can_merge_it(tab, season):
    next_day(season)
    history = correcting_an_alliance(tab).fill("text_input", "Its name", "Pack")
    history.fill("multiselect", "Members", ["A", "C"]).run()
    with season.correction(1, "Late too"):
        season.set_alliance("pack", ["A", "B"])
    history.press("Save the correction").fill("radio", "Its members", "Stay, and these join them")
    history.run().press("Save the correction")
    assert season.alliances == {"pack": ["A", "B", "C"]}


def test_an_attack_that_is_accepted_after_the_lock_is_said_to_wait_and_does(tab, season):
    season.request("A", "attack", "B")
    hurt(season)
    season.lock_deaths()
    today = tab("today").open("The arena")
    assert "If you accept, the fight is held tomorrow" in today.text
    assert "Each loser" not in today.press("Accept").text
    season.roll_deaths([1, 1])
    for name in "GH":
        season.spin_death(name)
    season.start_day()
    today.run().open("The arena").press("Set up the fight").press("Fight")
    assert season.history()[-1].slot == "Day 2, fight 1"


def test_a_house_rule_whose_line_is_off_says_so(tab, season):
    season.amend_rules({"death_lines_off": ["fights"]})
    rules = tab("rules").open("Death wheel")
    assert [each.label for each in rules.app.number_input if "no effect" in each.label] == [
        "For each fight lost (no effect: its line is switched off)"
    ]


def test_an_injury_wheel_that_closes_orders_is_locked_by_a_press_of_its_own(tab, season):
    went = {"name": "Bloodbath", "wheel": "injury", "entries": 2, "when": {"cornucopia": True}}
    season.amend_rules({"modifiers": [went]})
    spin = tab("spin")
    assert "locking it closes their orders" in spin.text
    spin.press("Lock the injury wheel")
    assert (season.player("A").view()["open"], season.next_step.action) == (False, "roll_injuries")
    assert spin.find("button", "Roll for injuries")


def test_day_one_asks_before_it_starts_without_a_tables_result(tab, games):
    season = games.new_season("Games", roster(4))
    (table,) = season.seat_tables()
    table.type_results(dict(zip("ABCD", (4, 3, 2, 1), strict=True)))
    season.apply_ladder()
    table.type_results(dict(zip("BACD", (4, 3, 2, 1), strict=True)))
    today = tab("today").press("Start Day 1")
    assert (season.day, "results of B and A" in today.text) == (0, True)
    today.press("Start without them")
    assert season.day == 1


def test_an_earlier_player_can_be_chosen_for_erasure(tab, season):
    season.request("A", words="First")
    season.substitute("A", handle="@second")
    season.request("A", words="Second")
    players = tab("tributes").open("Erase a player's details")
    players.fill("selectbox", "The player of", "A, until Day 1 (player 1)")
    players.fill("checkbox", "I know that this cannot be undone", True).press("Erase for good")
    assert [each.words for each in season.requests()] == ["[erased]", "Second"]


def test_a_player_can_be_erased_by_their_handle(tab, season):
    season.substitute("A", handle="@second")
    season.request("A", words="Second")
    players = tab("tributes").open("Erase a player's details")
    players.fill("text_input", "Or the handle of one who is not listed", "@second")
    players.fill("checkbox", "I know that this cannot be undone", True).press("Erase for good")
    assert [each.words for each in season.requests()] == ["[erased]"]
