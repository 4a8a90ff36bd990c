import pytest
from playwright.sync_api import expect

from tests.arena import MILD, hurt, next_day, roster
from tests.browser.host import button, draws, settle, unfold, until, visit
from tests.browser.waiting import checks

MOST_TABS = 120


def reach(page, target):
    """Press Tab until the target has the focus."""
    expect(target).to_be_enabled()
    for _ in range(MOST_TABS):
        if target.evaluate("target => target.matches(':focus')"):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {target}.")


def press(page, target, key="Enter"):
    reach(page, target)
    page.keyboard.press(key)
    settle(page)


def test_a_whole_day_is_played_from_the_keyboard(page, panel):
    panel.games.broadcast.spin_seconds = 30
    season = panel.games.new_season("Games", roster(6), seed=1)
    season.start_day()
    next_day(season, {"A": MILD})
    season.add_sponsors("A", 10)
    page.goto(f"{panel.url}/today")

    for label, words in {"Question": "Which?", "Option A": "Blue", "Option B": "Black"}.items():
        reach(page, page.get_by_label(label, exact=True))
        page.keyboard.type(words)
    press(page, page.get_by_role("checkbox", name="B is right"), "Space")
    press(page, button(page, "Save the question"))
    reach(page, page.get_by_role("group", name="A: Answer").get_by_role("button", name="A"))
    for key in ("Enter", "ArrowDown", "ArrowDown", "Space"):
        page.keyboard.press(key)
    for label in (
        "The rest answered B",
        "All ate",
        "All drank",
        "On to the arena",
        "Buy and treat",
    ):
        press(page, button(page, label))
    expect(page.get_by_role("heading", name="Open wounds")).to_have_count(0)
    reports = [(each.answer, each.ate, each.drank) for each in season.tributes() if not each.left]
    assert reports == [(answer, True, True) for answer in "ABAB"]
    assert season.question().correct == ("B",)

    press(page, button(page, "Go to Spin"))
    reach(page, button(page, season.next_step.words))
    while (step := season.next_step).wheel:
        if step.action == "roll_deaths":
            expect(button(page, "Lock the death wheel")).to_be_focused()
            page.keyboard.press("Enter")
        expect(button(page, step.words)).to_be_focused()
        page.keyboard.press("Enter" if step.dice else "Space")
        expect(button(page, step.words)).to_have_count(0)
        if step.dice:
            season.skip_ahead()
        else:
            expect(page.locator(".st-key-gm-controls")).to_be_focused()
            page.keyboard.press("Tab")
            expect(button(page, "Skip ahead")).to_be_focused()
            page.keyboard.press("Enter")
    expect(page.locator(".st-key-gm-controls button:focus")).to_contain_text("Make tonight's posts")


def test_a_held_key_draws_once(page, panel):
    season = panel.games.new_season("Games", roster(8), seed=1)
    season.start_day()
    hurt(season)
    season.roll_deaths([2, 2])
    page.goto(f"{panel.url}/spin")
    expect(page.locator("canvas[data-scene=wheel]")).to_be_visible()
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)
    settle(page)
    reach(page, button(page, "Spin for death 1 of 4"))
    page.keyboard.down("Enter")
    expect(button(page, "Spin for death 2 of 4")).to_be_focused()
    page.keyboard.down("Enter")
    settle(page)
    assert draws(season)[-1] == "Day 1, death 1"


def test_enter_from_nowhere_goes_to_the_next_step_without_drawing(page, panel):
    season = panel.games.new_season("Games", roster(8), seed=1)
    season.start_day()
    page.goto(f"{panel.url}/today")
    checks(page, 1)  # The script that looks at the file also listens to the keys.
    visit(page, "Spin")
    step = button(page, "Roll for injuries")
    for leave in (lambda: None, page.get_by_role("heading", name="Spin").click):
        expect(step).to_be_enabled()
        settle(page)
        leave()
        page.keyboard.press("Enter")
        expect(step).to_be_focused()
    settle(page)
    assert draws(season) == []


def test_the_spin_length_keeps_the_focus_and_follows_a_co_host(page, panel):
    panel.games.new_season("Games", roster(4))
    page.goto(f"{panel.url}/spin")
    unfold(page, "Sound and spin length")
    reach(page, page.get_by_role("slider"))
    for seconds in (6, 5, 4):
        page.keyboard.press("ArrowLeft")
        expect(page.get_by_text(f"{seconds} s", exact=True)).to_be_visible()
        until(page, lambda seconds=seconds: panel.games.broadcast.spin_seconds == seconds)
    panel.games.broadcast.spin_seconds = 12
    expect(page.get_by_text("12 s", exact=True)).to_be_visible()
