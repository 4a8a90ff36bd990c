"""axe finds nothing serious in our own markup. Streamlit's is not ours to mend."""

import pytest
from playwright.sync_api import expect

import gamemaker as gm
from gamemaker_dashboard.panel.navigation import HOME, PAGES
from tests.arena import draw_the_rest, roster
from tests.browser.host import button, choose, open_step, open_tab, settle, switch_on, visit
from tests.panel import Panel

OURS = '.stHtml:has([class*="gm-"]), [class*="st-key-widget-"]'
UNDRAWN_WIDGETS = '[class*="st-key-widget-"]:not(.st-key-widget-shell) .root:empty'
WHOLE_PAGE = "html"
FIND_FAULTS = """async (within) => {
  const options = { resultTypes: ["violations"], preload: false };
  const { violations, passes } = await axe.run(within, options);
  const faults = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  return passes.length ? faults : [...faults, "axe found nothing to check"];
}"""


@pytest.fixture
def faults(axe_script, page):
    def find(within=OURS):
        expect(page.locator(UNDRAWN_WIDGETS)).to_have_count(0)
        if page.evaluate("typeof axe === 'undefined'"):
            page.evaluate(axe_script)
        return page.evaluate(FIND_FAULTS, within)

    return find


@pytest.fixture(scope="module")
def panel(axe_script, tmp_path_factory):
    with Panel(tmp_path_factory.mktemp("accessibility") / "games.db") as running:
        running.finished, running.playing = map(running.games.season, gm.add_demo(running.games))
        switch_on(running.playing, "stream", "discord", "receipts", "real_dice", "deck")
        yield running


def test_a_fault_inside_one_of_our_widgets_would_be_found(faults, page, panel):
    page.goto(f"{panel.url}/today")
    button(page, "All ate").evaluate("button => button.after(document.createElement('button'))")
    assert faults() == ["button-name: <button></button>"]


def test_every_page_and_tab_of_the_panel(faults, page, panel):
    page.goto(panel.url)
    found = {}
    for stop in PAGES.values():
        visit(page, stop.title)
        found[stop.title] = faults()
        for title in page.get_by_role("tab", selected=False).all_inner_texts():
            open_tab(page, title)
            found[f"{stop.title}, {title}"] = faults()
    visit(page, "Today")
    for step in "Question and polls", "The arena":
        open_step(page, step)
        found[step] = faults()
    visit(page, "Tributes")
    choose(page, "A dispute", "Twill Okafor")
    button(page, "Copy the explanation").wait_for()
    found["One tribute"] = faults()
    assert len(found) > 2 * len(PAGES)
    assert {place: each for place, each in found.items() if each} == {}


@pytest.mark.parametrize("width", [390, 1440])
def test_no_page_of_the_panel_can_slide_sideways(page, panel, width):
    page.set_viewport_size({"width": width, "height": 800})
    frames = page.get_by_test_id("stAppViewContainer").or_(page.get_by_test_id("stMain"))
    for name in PAGES:
        page.goto(f"{panel.url}/{name}" if name != HOME else panel.url)
        page.get_by_role("heading", level=1).wait_for()
        settle(page)
        spare = frames.evaluate_all("all => all.map(each => each.scrollWidth - each.clientWidth)")
        assert spare == [0, 0], name


def test_a_table_from_the_pick_to_the_win(faults, page, panel):
    match = panel.games.new_match("Game", list("ABCDEFGHI"), seed=1, pick=True)
    page.goto(f"{panel.url}/training?table={match.id}")
    page.get_by_text("I place for everyone").click()
    settle(page)

    def faults_of_the_table():
        expect(page.locator(".felt")).to_have_attribute("data-revision", str(match.revision))
        return faults()

    assert faults_of_the_table() == []
    while not (match.view().last_turn and any(each.tokens for each in match.view().table)):
        match.play(match.legal_actions()[0])
    assert faults_of_the_table() == []
    match.play_bots("easy")
    assert faults_of_the_table() == []


@pytest.mark.parametrize("path", ["/", "/overlay"])
def test_the_viewers_pages(faults, page, panel, path):
    panel.games.broadcast.put_on_air(panel.playing.name)
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(panel.stream_url + path)
    expect(page.locator("canvas[data-scene]")).to_be_visible()
    assert faults(WHOLE_PAGE) == []
    for fold in page.locator("summary").filter(visible=True).all():
        fold.click()
    assert faults(WHOLE_PAGE) == []


def test_the_checker_with_a_good_proof_and_a_bad_one(faults, page, panel, games):
    season = games.new_season("Games", roster(4))
    season.start_day()
    season.witness("The first comment")
    season.give_word("lantern")
    draw_the_rest(season)
    page.goto(f"{panel.stream_url}/verify")
    proof = season.receipts()[0].proof
    for text, verdict in [(proof, "holds"), (proof.replace("lantern", "lamp"), "does not hold")]:
        page.get_by_label("Paste a proof").fill(text)
        expect(page.locator("#headline")).to_contain_text(verdict)
        assert faults(WHOLE_PAGE) == []


def test_the_exported_review(faults, page, panel, tmp_path):
    file = tmp_path / "review.html"
    file.write_text(panel.finished.review_html(), "utf-8")
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(file.as_uri())
    assert faults(WHOLE_PAGE) == []


def test_the_passcode_page(faults, page, tmp_path):
    with Panel(tmp_path / "games.db", "--passcode", "open-sesame") as locked:
        page.goto(locked.url)
        expect(button(page, "Enter the control room")).to_be_visible()
        assert faults(WHOLE_PAGE) == []
