"""From an applicant's phone, on a host's own computer."""

from playwright.sync_api import expect

from tests.browser.host import button
from tests.panel import eventually, is_open


def test_an_applicants_page_turns_into_their_players_page_by_itself(panel, page):
    season = panel.games.new_season("Games")
    season.sign_up("Cato")
    season.open_sign_ups(["Why?"])
    eventually(lambda: is_open(panel.player_port))
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(panel.player_url)
    page.get_by_role("link", name="Sign-ups are open").click()
    page.get_by_label("Your tribute's name").fill("Rue")
    page.get_by_label("Why?").fill("To win")
    button(page, "Put my name in").click()
    expect(page.get_by_text("Your name is in")).to_be_visible()
    assert (season.applicants()[1].district, season.applicants()[1].notes) == ("", "Why? To win")
    page.wait_for_load_state()
    season.close_sign_ups()
    page.goto(f"{panel.player_url}/join")
    page.get_by_role("link", name="Open your page").click()
    expect(page.get_by_text("Your name is in")).to_be_visible()
    page.wait_for_load_state()
    season.reap(2)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page).to_have_title("Rue · Games")
    assert page.url.endswith(season.invitations["Rue"])
    expect(page.get_by_text("You were chosen")).to_be_visible()
    season.overrule("Too early")
    expect(page.get_by_text("Your name is in")).to_be_visible()

    page.goto(panel.player_url)
    panel.games.new_season("Next").open_sign_ups()
    page.get_by_role("link", name="Sign-ups are open for Next").click()
    page.wait_for_url("**/join")
    expect(page.locator("#back")).to_be_hidden()
