from playwright.sync_api import expect

from gamemaker.files.decks import own_deck_file
from tests.arena import ODD_NAME, roster
from tests.browser.host import button, choose, open_tab, settle, until, visit


def press(page, move, **how):
    """Press a move, and wait for the table that follows it."""
    drawn = page.locator(".felt").get_attribute("data-revision")
    move.click(**how)
    expect(page.locator(".felt")).not_to_have_attribute("data-revision", drawn)


def test_a_game_against_bots_is_played_to_its_end_and_carried_into_the_arena(page, panel):
    season = panel.games.new_season("Games", roster(24), seed=1)
    panel.games.broadcast.put_on_air("Games")
    page.goto(f"{panel.url}/training")
    button(page, "Seat the roster").click()
    button(page, "Play").first.click()
    open_tab(page, "Players and bots")
    for seat in range(2, 7):
        choose(page, f"Seat {seat} is played by", "Easy bot")
        expect(page.get_by_role("option")).to_have_count(0)
    button(page, "Save the seats").click()
    expect(page.get_by_text("The seats are saved.")).to_be_visible()

    table = season.tables[0]
    press(page, button(page, "Play as District 12 Female"))
    while not table.over:
        press(page, page.locator(".felt button").first)
    expect(page.locator(".ask")).to_contain_text(table.winners[0])
    for lying in table.view().last_turn:
        for score in lying.result.scores:
            expect(page.locator(".results")).to_contain_text(str(score))

    button(page, "All tables").click()
    button(page, "Type in results").first.click()
    for seat in range(1, 7):
        page.get_by_label(f"Approval of seat {seat}").fill(str(seat))
    button(page, "Save the results").click()
    expect(page.get_by_text("The results are saved.")).to_be_visible()
    button(page, "Let bots finish all").click()
    button(page, "Play to the end").click()
    expect(page.get_by_text("The bots have finished.")).to_be_visible(timeout=60_000)
    settle(page)
    button(page, "Apply to the roster").click()
    button(page, "Reveal the scores on stage").click()
    expect(page.get_by_text("The scores are on stage.")).to_be_visible()

    scores = {each.name: each.training_score for each in season.tributes()}
    assert scores == season.ladder()["training_score"].to_dict()
    assert len(scores) == 24
    assert scores[table.winners[0]] == 11
    assert [scores[name] for name in season.tables[1].players] == [6, 7, 8, 9, 10, 11]


def test_people_share_a_phone_behind_a_cover_and_by_keyboard(page, panel):
    match = panel.games.new_match("Game", ["Ash", ODD_NAME], seed=1)
    first = match.to_act
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(f"{panel.url}/training?table={match.id}")
    button(page, "Show my tokens").click()
    press(page, button(page, "Place the 6 on card 2"))
    expect(page.locator(".ask")).to_contain_text(f"Pass the device to {match.to_act}")
    expect(page.get_by_role("img", name=f"{first}: face down")).to_be_visible()
    expect(page.locator(".token.up")).to_have_count(0)

    for label in ("Show my tokens", "Place the 1 on card 1"):
        expect(button(page, label)).to_be_visible()
        page.keyboard.press("Tab")
        expect(button(page, label)).to_be_focused()
        page.keyboard.press("Enter")
    expect(page.locator(".ask")).to_contain_text(f"Pass the device to {first}")
    assert page.locator(".felt").evaluate("felt => felt.scrollWidth <= felt.clientWidth")


def test_a_slow_double_click_does_not_move_for_the_next_player(page, panel):
    match = panel.games.new_match("Game", ["Ash", "Wren"], seed=1)
    page.goto(f"{panel.url}/training?table={match.id}")
    page.get_by_text("I place for everyone").click()
    move = button(page, "Place the 3 on card 1")
    press(page, move)
    move.dispatch_event("click", {"detail": 2})
    press(page, button(page, "Place the 3 on card 2"))
    assert [len(lying.tokens) for lying in match.view().table] == [1, 1]


def test_a_table_that_arrives_late_shows_the_newest_drawing(page, panel):
    match, held = panel.games.new_match("Game", ["Ash", "Wren"], seed=1), []
    page.route("**/panel/table.js", lambda route: held.append(route))
    page.goto(f"{panel.url}/training?table={match.id}")
    page.get_by_text("I place for everyone").click()
    until(page, lambda: held)
    held[0].continue_()
    expect(button(page, "Place the 3 on card 1")).to_be_visible()


def test_a_faulty_deck_is_explained_and_a_mended_one_is_played_with(page, panel):
    def load(text):
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text}
        page.locator("input[type=file]").set_input_files(file)

    page.goto(panel.url)
    visit(page, "Training Days")
    open_tab(page, "The deck")
    page.get_by_text("Play with your own cards").click()
    load(own_deck_file().replace(b"district = 1\n", b"district = 0\n", 1))
    expect(page.get_by_text("The card “District 1 Female”, field “district”")).to_be_visible()
    # The refusal is drawn before the fresh uploader is.
    settle(page)
    load(own_deck_file().replace(b"District 1 Female", b"<i>Glimmer</i>"))
    expect(page.locator(".tribute").first).to_contain_text("<i>Glimmer</i>")
    open_tab(page, "Friendly game")
    button(page, "Start the game").click()
    expect(button(page, "Play as <i>Glimmer</i>")).to_be_visible()
