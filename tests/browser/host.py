"""What a host does in the browser."""

from playwright.sync_api import TimeoutError, expect

from gamemaker.host import extras
from tests.browser import waiting
from tests.browser.waiting import settle

expect.set_options(timeout=60_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def until(page, happened):
    waiting.until(page, happened)
    settle(page)


def behind(page, url):
    """Open a panel that does not notice what others do, as in the moment before it would."""
    page.route("**/_panel/version", lambda route: route.abort())
    page.goto(url)
    page.get_by_role("heading", level=1).wait_for()
    settle(page)


def visit(page, title):
    if page.viewport_size["width"] < 768:
        page.get_by_test_id("stExpandSidebarButton").click()
    page.get_by_test_id("stSidebarNav").get_by_role("link", name=title).click()
    settle(page)


def open_tab(page, title):
    page.get_by_role("tab", name=title, exact=True).click()
    settle(page)


def open_step(page, title):
    """Open a step of the day, on Today, unless it is open."""
    lines = page.locator('[class*="st-key-gm-step"] button')
    lines.first.wait_for()
    settle(page)
    if (line := lines.filter(has_text=title)).count():
        line.click()
        settle(page)


def today(page, panel, step):
    page.goto(f"{panel.url}/today")
    open_step(page, step)


def unfold(page, title):
    page.locator("summary").filter(has_text=title).first.click()
    settle(page)


def switch_on(season, *chosen):
    """As in Settings, under How you play."""
    for extra in chosen:
        extras.choose(season._journal, extra, True)


def choose(page, label, option, *, exact=True, exact_label=False):
    box = page.get_by_role("combobox", name=label, exact=exact_label).filter(visible=True)
    wanted = page.get_by_role("option", name=option, exact=exact).first
    # A scroll or a redraw closes the list, so it may need opening again.
    for tries_left in (2, 1, 0):
        settle(page)
        box.click()
        box.press("ControlOrMeta+a")
        box.press_sequentially(option)
        try:
            return wanted.click(timeout=5000)
        except TimeoutError:
            if not tries_left:
                raise
    return None


def mark(page, name, field, value):
    group = page.get_by_role("group", name=f"{name}: {field}", exact=True)
    group.get_by_role("button", name=value, exact=True).click()


def type_down(page, column, values):
    """Type into a table's column, from its first row down."""
    page.locator(".dvn-scroller").click(position={"x": 60, "y": 50})
    for _ in range(column):
        settle(page)
        page.keyboard.press("ArrowRight")
    cell = page.locator("#portal input")
    for value in values:
        settle(page)
        page.keyboard.press(value[0])
        expect(cell).to_be_focused()
        page.keyboard.type(value[1:], delay=50)
        page.keyboard.press("Enter")
        expect(cell).to_have_count(0)


def draws(season):
    return [each.slot for each in season.history() if each.slot]
